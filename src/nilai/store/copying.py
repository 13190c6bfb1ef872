"""Copies a whole store into an empty one, of either kind."""

from collections.abc import Generator
from contextlib import closing
from typing import Any

from sqlalchemy import Table, select, update

from nilai.errors import UsageError
from nilai.store.database import Store, upsert
from nilai.store.runs import runs
from nilai.store.schema import all_tables

_Page = tuple[Table, list[tuple[Any, ...]]]

_PAGE = 256


def copy_store(source: Store, destination: Store) -> dict[str, int]:
    """All or nothing, from one moment of the source. Returns the number of rows in each table."""
    tables = all_tables().sorted_tables
    counts = dict.fromkeys((table.name for table in tables), 0)
    with destination.writing() as writing, closing(_pages(source, tables)) as pages:
        if any(writing.execute(select(table).limit(1)).first() for table in tables):
            raise UsageError(
                f"The store {destination.name} is not empty. Copy into a new folder or database."
            )
        for table, rows in pages:
            upsert(writing, table, rows)
            counts[table.name] += len(rows)
        # Whoever is working on a run holds the original, not the copy.
        writing.execute(update(runs).values(holder=None))
    return counts


def _pages(source: Store, tables: list[Table]) -> Generator[_Page, None, None]:
    """Apart from the writing, so that an error names the store that it came from."""
    with source.snapshot() as reading:
        for table in tables:
            found = reading.execute(select(table).execution_options(yield_per=_PAGE))
            for rows in found.partitions():
                yield table, [tuple(row) for row in rows]
