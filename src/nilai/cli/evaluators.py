"""The `evaluators` command."""

import sys
from contextlib import redirect_stdout
from typing import Unpack

import click

from nilai.cli import options
from nilai.cli.output import note, print_json, say, show
from nilai.evaluators.catalog import Entry, by_family, entry_of, facts, list_evaluators, markdown
from nilai.evaluators.registry import EvaluatorFinder
from nilai.options import ProjectOptions
from nilai.project import Project
from nilai.reports.blocks import Card, Cell


@click.command(cls=options.WithAppCommand)
@click.argument("name", required=False)
@click.option("--markdown", "as_markdown", is_flag=True, help="Print them as a reference page.")
@options.app
@options.as_json
def evaluators(
    name: str | None, as_markdown: bool, as_json: bool, **given: Unpack[ProjectOptions]
) -> None:
    """List the project's evaluators, the built-in ones and those of plugins, or describe NAME."""
    with Project(**given) as project, redirect_stdout(sys.stderr):
        own, tables = project.app.evaluators, project.settings.evaluator
        if name:
            entries = [entry_of(EvaluatorFinder(own, tables).find(name))]
        else:
            entries = list_evaluators(own, tables)
    if as_json:
        print_json(entries[0] if name else entries)
    elif as_markdown:
        say(markdown(entries))
    elif name:
        [entry] = entries
        paragraphs = (entry.name, entry.definition, entry.notes, "\n".join(facts(entry)))
        say("\n\n".join(filter(None, paragraphs)))
    else:
        _show_all(entries)
    for entry in entries:
        if entry.error:
            note(f"Not usable: {entry.error}")


def _show_all(entries: list[Entry]) -> None:
    for family, members in by_family(entries):
        fields = []
        for entry in members:
            text = f"{entry.definition} Needs {entry.all_needs}. Passes: {entry.pass_rule}."
            fields.append((Cell(f"{entry.name}{' *' * entry.is_default}"), text.lstrip()))
        show(Card(family, fields))
        say()
    say("* Runs by default. Choose with --evaluators A,B. For details: nilai evaluators NAME")
