"""import."""

import sys
from pathlib import Path
from typing import Any

import click

from nilai.cli import options
from nilai.cli.output import note, print_json, say
from nilai.errors import InputError
from nilai.runs.importing import Importer
from nilai.runs.project import Project

_KINDS = ("datasets", "runs", "traces")
_MOST_SHOWN = 10


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@options.store
@options.as_json
def import_(paths: tuple[Path, ...], as_json: bool, **flags: Any) -> None:
    """Bring in a .genkit folder (datasets, runs and traces), OTLP files, or a folder of them. Safe to repeat."""
    with Project(**flags) as project:
        importer = Importer(project.store)
        for path in paths:
            importer.bring(path)
    found, new, problems = importer.imported.found, importer.imported.new, importer.imported.problems
    if problems and not found.total():
        raise InputError(problems[0])
    if as_json:
        counts = {kind: {"found": found[kind], "new": new[kind]} for kind in _KINDS}
        print_json({**counts, "problems": problems, "notes": importer.imported.notes})
    else:
        lines = [
            f"{kind.capitalize()}: {found[kind]:,} found, {new[kind]:,} new or changed"
            for kind in _KINDS
            if found[kind]
        ]
        say("\n".join([*lines, *importer.imported.notes]) or "There was nothing to import.")
    if problems:
        note("\n".join([f"Not imported ({len(problems):,}):", *(f"  {problem}" for problem in problems[:_MOST_SHOWN])]))
        sys.exit(3)
