"""Pages of traces, filtered and searched, for people to look through."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import exists, func, select

from nilai.records import Span, Trace
from nilai.store.database import Store, column_text, mentions
from nilai.store.traces import arrivals, has_span, load_traces, spans, traces, traces_of_spans

_NEWEST = 2000


class TraceRow(NamedTuple):
    """It describes the root, but `failed` is true if any span failed."""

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
    """Newest first. `name` and `search` look at every span."""
    column = traces.c
    query = select(traces).where(column.started >= since)
    if name:
        query = query.where(has_span(column.id, name))
    if label:
        query = query.where(column.label == column_text(label))
    if status != "all":
        query = query.where(column.failed == (status == "failed"))
    if origin != "all":
        query = query.where(column.run_id.is_not(None) == (origin == "runs"))
    query = query.order_by(column.started.desc()).offset(offset).limit(limit)
    with store.reading() as connection:
        if search:
            # A common word fills the page from the newest traces. For a rare one, a single pass
            # over all spans is much quicker than looking up each trace's.
            is_match = mentions(store, spans.c.data, search, Span)
            starts = select(column.started).order_by(column.started.desc())
            cutoff = connection.scalar(starts.offset(_NEWEST).limit(1))
            has_match = exists().where(spans.c.trace_id == column.id, is_match)
            rows = connection.execute(query.where(column.started >= (cutoff or 0), has_match)).all()
            if len(rows) == limit or cutoff is None:
                return [TraceRow(*row) for row in rows]
            query = query.where(column.id.in_(select(spans.c.trace_id).where(is_match)))
        return [TraceRow(*row) for row in connection.execute(query)]


def trace_row(store: Store, trace_id: str) -> TraceRow | None:
    with store.reading() as connection:
        row = connection.execute(select(traces).filter_by(id=column_text(trace_id))).first()
    return None if row is None else TraceRow(*row)


def outlines(store: Store, trace_ids: Sequence[str], most_spans: int) -> list[tuple[Trace, int]]:
    """Each trace with its number of spans. Of a larger one, only its root and flows are read."""
    counted = select(spans.c.trace_id, func.count()).where(spans.c.trace_id.in_(trace_ids))
    with store.reading() as connection:
        sizes = dict(connection.execute(counted.group_by(spans.c.trace_id)).all())
    found = traces_of_spans(
        store,
        spans.c.trace_id.in_([key for key, size in sizes.items() if size > most_spans]),
        spans.c.trace_id == traces.c.id,
        (spans.c.name == traces.c.name) | (spans.c.kind == "flow"),
    )
    found |= load_traces(store, [key for key in sizes if key not in found])
    return [(found[key], sizes[key]) for key in trace_ids if key in found and key in sizes]


def recent_trace_names(store: Store) -> tuple[list[str], list[str]]:
    """The names of the newest traces and of the flows inside them, and their labels."""
    newest = select(traces).order_by(traces.c.started.desc()).limit(_NEWEST).subquery()
    flows = select(spans.c.name).where(spans.c.trace_id == newest.c.id, spans.c.kind == "flow")
    with store.reading() as connection:
        pairs = connection.execute(select(newest.c.name, newest.c.label).distinct()).all()
        names = {*connection.scalars(flows.distinct()), *(name for name, _ in pairs)}
    return sorted(names), sorted({label for _, label in pairs if label})


def newest_trace(store: Store) -> tuple[int | None, ...]:
    """Changes when a trace is recorded or received."""
    times = (traces.c.started, arrivals.c.received)
    with store.reading() as connection:
        return tuple(connection.scalar(select(func.max(time))) for time in times)


def count_traces(store: Store, at_most: int) -> int:
    some = select(traces.c.id).limit(at_most).subquery()
    with store.reading() as connection:
        return connection.scalar(select(func.count()).select_from(some)) or 0
