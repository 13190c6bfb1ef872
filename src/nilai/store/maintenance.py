"""Work on a whole store: removing what is old, and copying it into an empty one."""

from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Table, delete, exists, func, select, update

from nilai.errors import StoreError, UsageError
from nilai.store.answers import answers
from nilai.store.database import Store, upsert
from nilai.store.datasets import examples
from nilai.store.results import cases, delete_abandoned_runs, delete_run, results
from nilai.store.runs import runs
from nilai.store.schema import all_tables
from nilai.store.traces import arrivals, spans, traces

_PAGE = 500
_Page = tuple[Table, list[tuple[Any, ...]]]


class Pruned(NamedTuple):
    traces: int
    kept_traces: int  # Old enough to go, but referred to.
    cached_answers: int


class _Reference(msgspec.Struct, rename="camel"):
    trace_ids: list[str] = []


def prune(store: Store, before: int, *, dry_run: bool = False) -> Pruned:
    """Keeps what a run or a dataset refers to. `before` is in epoch nanoseconds."""
    if not dry_run:
        delete_abandoned_runs(store)
    # flow:batchRun keeps a run only so that it can resume. Once finished, only its traces matter.
    is_spent = (
        (runs.c.kind == "batch") & (runs.c.status == "finished") & (runs.c.created < before / 1e9)
    )
    referred_to = set(_references(store, ~is_spent))
    has_run = exists().where(runs.c.id == traces.c.run_id, ~is_spent).label("has_run")
    old = (
        select(traces.c.id, has_run)
        .where(traces.c.started < before)
        .order_by(traces.c.id)
        .limit(_PAGE)
    )
    removed = kept = 0
    after = ""
    while True:
        # A page at a time, so that a run or the receiver can write in between.
        with store.writing() as connection:
            if not (page := connection.execute(old.where(traces.c.id > after)).all()):
                break
            ids = [row.id for row in page if not row.has_run and row.id not in referred_to]
            if not dry_run:
                for column in (spans.c.trace_id, arrivals.c.trace_id, traces.c.id):
                    connection.execute(delete(column.table).where(column.in_(ids)))
        removed += len(ids)
        kept += len(page) - len(ids)
        after = page[-1].id

    with store.writing() as connection:
        cached = connection.scalar(select(func.count()).where(answers.c.created < before)) or 0
        if dry_run:
            return Pruned(removed, kept, cached)
        connection.execute(delete(answers).where(answers.c.created < before))
        spent = connection.scalars(select(runs.c.id).where(is_spent)).all()
    for run_id in spent:
        delete_run(store, run_id)
    if removed or cached:
        _give_space_back(store)
    return Pruned(removed, kept, cached)


def _references(store: Store, is_kept: ColumnElement[bool]) -> Iterator[str]:
    decode = msgspec.json.Decoder(_Reference).decode
    kept_runs = select(runs.c.id).where(is_kept)
    queries = (
        select(cases.c.data).where(cases.c.run_id.in_(kept_runs)),
        select(results.c.sample).where(results.c.run_id.in_(kept_runs)),
        select(examples.c.data).where(examples.c.trace_id.is_not(None)),
    )
    with store.reading() as connection:
        for query in queries:
            for data in connection.execution_options(yield_per=_PAGE).scalars(query):
                yield from decode(data).trace_ids


def _give_space_back(store: Store) -> None:
    """SQLite keeps deleted text in freed pages. A rewrite would block a run in progress."""
    if store.is_postgres:
        return
    with suppress(StoreError), store.reading() as connection:
        if not connection.scalar(select(func.count()).where(runs.c.status == "running")):
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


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
