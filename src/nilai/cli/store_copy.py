"""store:copy."""

from pathlib import Path

import click

from nilai.cli import options
from nilai.cli.output import print_json, say
from nilai.errors import UsageError
from nilai.store.copying import copy_store
from nilai.store.database import FILE_NAME, Store


@click.command()
@click.argument("source")
@click.argument("destination")
@options.as_json
def store_copy(source: str, destination: str, as_json: bool) -> None:
    """Copy all of SOURCE into DESTINATION, which must be new or empty. Each is a folder or a PostgreSQL URL."""
    if "://" not in source and not Path(source, FILE_NAME).is_file():
        raise UsageError(f"There is no store at {source}. A project's store is its .nilai folder.")
    with Store(source) as original, Store(destination) as copy:
        counts = copy_store(original, copy)
    if as_json:
        print_json({"rows": counts})
    else:
        say(f"Copied {sum(counts.values()):,} rows, with {counts['runs']:,} runs, to {copy.name}.")
