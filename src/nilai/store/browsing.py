"""Pages of runs and traces, filtered and sorted, for people to look through."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import exists, func, select

from nilai.records import Span, Trace
from nilai.run_records import RunRecord
from nilai.store.database import Store, column_text
from nilai.store.runs import list_runs, runs
from nilai.store.search import mentions
from nilai.store.traces import arrivals, spans, traces

_NEWEST = 2000


def last_writes(store: Store, run_ids: Sequence[str]) -> dict[str, float | None]:
    """When each run's results could last have changed."""
    with store.reading() as connection:
        return {
            row.id: row.heartbeat
            for row in connection.execute(select(runs).where(runs.c.id.in_(run_ids)))
        }


def search_runs(
    store: Store, text: str, target: str | None, offset: int, limit: int
) -> list[RunRecord]:
    """Those with `text` in their id, label, target or source, newest first."""
    if not text:
        return list_runs(store, target=target, offset=offset, limit=limit)
    found = [
        record
        for record in list_runs(store, target=target)
        if text.casefold() in _names_of(record).casefold()
    ]
    return found[offset : offset + limit]


def _names_of(record: RunRecord) -> str:
    spec = record.spec
    return "\n".join(filter(None, (record.id, spec.label, spec.target, spec.source)))


def run_targets(store: Store) -> list[str]:
    query = select(runs.c.target).where(
        runs.c.target.is_not(None), runs.c.kind != "batch", runs.c.status != "preparing"
    )
    with store.reading() as connection:
        return sorted(connection.scalars(query.distinct()))


class TraceRow(NamedTuple):
    id: str
    name: str
    started: int
    ended: int
    failed: bool
    label: str | None
    run_id: str | None


def find_traces(
    store: Store,
    *,
    name: str = "",
    label: str = "",
    status: Literal["all", "failed", "ok"] = "all",
    origin: Literal["all", "runs", "other"] = "all",
    since: int = 0,
    search: str = "",
    offset: int = 0,
    limit: int,
) -> list[TraceRow]:
    """Newest first. `search` looks in every span, ids included."""
    column = traces.c
    query = select(*(column[field] for field in TraceRow._fields)).where(column.started >= since)
    for field, value in ((column.name, name), (column.label, label)):
        query = query.where(field == column_text(value)) if value else query
    if status != "all":
        query = query.where(column.failed == (status == "failed"))
    if origin != "all":
        query = query.where(
            column.run_id.is_not(None) if origin == "runs" else column.run_id.is_(None)
        )
    query = query.order_by(column.started.desc()).offset(offset).limit(limit)
    with store.reading() as connection:
        if search:
            # A common word fills the page from the newest traces. For a rare one, a single pass over all spans is
            # much quicker than looking up each trace's.
            is_match = mentions(store, spans.c.data, search, Span)
            cutoff = connection.scalar(
                select(column.started).order_by(column.started.desc()).offset(_NEWEST).limit(1)
            )
            has_match = exists().where(spans.c.trace_id == column.id, is_match)
            rows = connection.execute(query.where(column.started >= (cutoff or 0), has_match)).all()
            if len(rows) == limit or cutoff is None:
                return [TraceRow(*row) for row in rows]
            query = query.where(column.id.in_(select(spans.c.trace_id).where(is_match)))
        return [TraceRow(*row) for row in connection.execute(query)]


def trace_row(store: Store, trace_id: str) -> TraceRow | None:
    query = select(*(traces.c[field] for field in TraceRow._fields)).where(
        traces.c.id == column_text(trace_id)
    )
    with store.reading() as connection:
        row = connection.execute(query).first()
    return None if row is None else TraceRow(*row)


def roots_and_sizes(store: Store, trace_ids: Sequence[str]) -> dict[str, tuple[Span, int]]:
    """Each trace's root and its number of spans, without reading the others."""
    wanted = spans.c.trace_id.in_(trace_ids)
    like_root = select(spans.c.data).where(
        wanted, traces.c.id == spans.c.trace_id, traces.c.name == spans.c.name
    )
    with store.reading() as connection:
        candidates = [
            msgspec.json.decode(data, type=Span) for data in connection.scalars(like_root)
        ]
        sizes = connection.execute(
            select(spans.c.trace_id, func.count()).where(wanted).group_by(spans.c.trace_id)
        )
        grouped = {
            key: (Trace(key, [s for s in candidates if s.trace_id == key]), size)
            for key, size in sizes
        }
    return {key: (trace.root, size) for key, (trace, size) in grouped.items() if trace.spans}


def recent_trace_names(store: Store, among: int = 5000) -> tuple[list[str], list[str]]:
    """The names and the labels of the newest traces."""
    newest = (
        select(traces.c.name, traces.c.label)
        .order_by(traces.c.started.desc())
        .limit(among)
        .subquery()
    )
    with store.reading() as connection:
        pairs = connection.execute(select(newest).distinct()).all()
    return sorted({name for name, _ in pairs}), sorted({label for _, label in pairs if label})


def newest_trace(store: Store) -> tuple[int | None, ...]:
    """Changes when a trace is recorded or received."""
    with store.reading() as connection:
        return tuple(
            connection.scalar(select(func.max(time)))
            for time in (traces.c.started, arrivals.c.received)
        )


def count_traces(store: Store, at_most: int) -> int:
    with store.reading() as connection:
        return (
            connection.scalar(
                select(func.count()).select_from(select(traces.c.id).limit(at_most).subquery())
            )
            or 0
        )
