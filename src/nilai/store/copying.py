"""Copies a whole store into an empty one, of either kind."""

from sqlalchemy import Connection, Table, select, update

from nilai.errors import UsageError
from nilai.store.database import Store, upsert
from nilai.store.runs import runs
from nilai.store.schema import all_tables

_PAGE = 256


def copy_store(source: Store, destination: Store) -> dict[str, int]:
    """All or nothing, from one moment of the source. Returns the number of rows in each table."""
    tables = all_tables().sorted_tables
    with source.snapshot() as reading, destination.writing() as writing:
        if any(writing.execute(select(table).limit(1)).first() for table in tables):
            raise UsageError(
                f"The store {destination.name} is not empty. Copy into a new folder or database."
            )
        counts = {table.name: _copy_table(table, reading, writing) for table in tables}
        # Whoever is working on a run holds the original, not the copy.
        writing.execute(update(runs).values(holder=None))
    return counts


def _copy_table(table: Table, reading: Connection, writing: Connection) -> int:
    count = 0
    for rows in reading.execute(select(table).execution_options(yield_per=_PAGE)).partitions():
        upsert(writing, table, [tuple(row) for row in rows])
        count += len(rows)
    return count
