"""Pages of results and traces, filtered and sorted, for people to look through."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Select, exists, func, select

from nilai.records import Sample, Span, Trace
from nilai.store.database import Store, column_text
from nilai.store.results import results, scores
from nilai.store.runs import runs
from nilai.store.search import mentions
from nilai.store.traces import arrivals, spans, traces

Show = Literal["all", "failed", "errored", "uncertain", "skipped"]
Order = Literal["dataset", "worst", "low", "high"]

_NEWEST = 2000


class Metric(NamedTuple):
    evaluator: str
    score_id: str = ""


def find_positions(
    store: Store,
    run_id: str,
    *,
    show: Show,
    order: Order,
    metric: Metric | None,
    search: str,
    offset: int,
    limit: int,
) -> list[int]:
    """With a `metric`, `show` looks at that metric alone, and "low" and "high" sort by it."""
    of_run = results.c.run_id == run_id
    wanted = [mentions(store, results.c.sample, search, Sample)] if search else []
    if metric or show in ("uncertain", "skipped"):
        query = _by_scores(run_id, show, order, metric)
        if wanted or order == "worst":
            query = query.where(of_run, results.c.position == scores.c.position, *wanted)
    else:
        flags = [] if show == "all" else [results.c[show]]
        ranks = [results.c.errored.desc(), results.c.severity.desc()] if order == "worst" else []
        query = (
            select(results.c.position)
            .where(of_run, *flags, *wanted)
            .order_by(*ranks, results.c.position)
        )
    with store.reading() as connection:
        return list(connection.scalars(query.offset(offset).limit(limit)))


def _by_scores(run_id: str, show: Show, order: Order, metric: Metric | None) -> Select[Any]:
    column = scores.c
    conditions: dict[Show, list[ColumnElement[bool]]] = {
        "all": [],
        "failed": [column.passed.is_(False)],
        "errored": [column.state == "errored"],
        "skipped": [column.state == "skipped"],
        "uncertain": [column.uncertain],
    }
    query = select(column.position).where(column.run_id == run_id, *conditions[show])
    if metric:  # Skips and errors are kept under the empty score id.
        ids = {column_text(metric.score_id), ""}
        query = query.where(
            column.evaluator == column_text(metric.evaluator), column.score_id.in_(ids)
        )
    ranks: dict[Order, ColumnElement[Any]] = {
        "worst": -results.c.severity,
        "low": column.value,
        "high": -column.value,
    }
    rank = ranks.get(order, func.abs(column.value - 0.5) if show == "uncertain" else None)
    if not metric:
        query, rank = query.group_by(column.position), None if rank is None else func.min(rank)
    return query.order_by(*([] if rank is None else [rank.nulls_last()]), column.position)


def last_writes(store: Store, run_ids: Sequence[str]) -> dict[str, float | None]:
    """When each run's results could last have changed."""
    with store.reading() as connection:
        return {
            row.id: row.heartbeat
            for row in connection.execute(select(runs).where(runs.c.id.in_(run_ids)))
        }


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
