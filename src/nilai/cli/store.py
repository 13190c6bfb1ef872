"""import, prune and store:copy."""

import sys
from pathlib import Path
from typing import Unpack

import click

from nilai.cli import options
from nilai.cli.output import note, print_json, say
from nilai.errors import InputError, UsageError
from nilai.genkit.importing import Importer
from nilai.options import ProjectOptions
from nilai.project import Project
from nilai.store import maintenance
from nilai.store.database import FILE_NAME, Store
from nilai.tracing.filters import parse_moment

_KINDS = ("datasets", "runs", "traces")
_MOST_SHOWN = 10


@click.command()
@click.argument(
    "paths",
    metavar="PATH...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
@options.store
@options.as_json
def import_(paths: tuple[Path, ...], as_json: bool, **given: Unpack[ProjectOptions]) -> None:
    """Bring in a .genkit folder, OTLP files, or a folder of them. It is safe to repeat."""
    with Project(**given) as project:
        importer = Importer(project.store)
        for path in paths:
            importer.bring(path)
    imported = importer.imported
    found, new, problems = imported.found, imported.new, imported.problems
    if problems and not found.total():
        raise InputError(problems[0])
    if as_json:
        counts = {kind: {"found": found[kind], "new": new[kind]} for kind in _KINDS}
        print_json({**counts, "problems": problems, "notes": imported.notes})
    else:
        lines = [
            f"{kind.capitalize()}: {found[kind]:,} found, {new[kind]:,} new or changed"
            for kind in _KINDS
            if found[kind]
        ]
        say("\n".join([*lines, *imported.notes]) or "There was nothing to import.")
    if problems:
        note(f"Not imported ({len(problems):,}):")
        for problem in problems[:_MOST_SHOWN]:
            note(f"  {problem}")
        sys.exit(3)


@click.command()
@click.option(
    "--older-than",
    default="30d",
    show_default=True,
    metavar="WHEN",
    help="An age (12h, 7d) or an ISO time.",
)
@click.option("--dry-run", is_flag=True, help="Count what would go, and remove nothing.")
@options.store
@options.as_json
def prune(older_than: str, dry_run: bool, as_json: bool, **given: Unpack[ProjectOptions]) -> None:
    """Remove old traces and cached judge answers. Traces of a run or a dataset are kept."""
    before = parse_moment(older_than, "--older-than")
    with Project(**given) as project:
        pruned = maintenance.prune(project.store, before, dry_run=dry_run)
    if as_json:
        counts = {
            "traces": pruned.traces,
            "keptTraces": pruned.kept_traces,
            "cachedAnswers": pruned.cached_answers,
        }
        print_json({**counts, "dryRun": dry_run})
        return
    verb = "Would remove" if dry_run else "Removed"
    say(f"{verb} {pruned.traces:,} traces and {pruned.cached_answers:,} cached answers.")
    if pruned.kept_traces:
        say(f"{pruned.kept_traces:,} traces of that age stay, as a run or a dataset uses them.")


@click.command()
@click.argument("source")
@click.argument("destination")
@options.as_json
def store_copy(source: str, destination: str, as_json: bool) -> None:
    """Copy SOURCE into a new or empty DESTINATION. Each is a folder or a PostgreSQL URL."""
    if "://" not in source and not Path(source, FILE_NAME).is_file():
        raise UsageError(f"There is no store at {source}. A project's store is its .nilai folder.")
    with Store(source) as original, Store(destination) as copy:
        counts = maintenance.copy_store(original, copy)
    if as_json:
        print_json({"rows": counts})
    else:
        say(f"Copied {sum(counts.values()):,} rows, with {counts['runs']:,} runs, to {copy.name}.")
