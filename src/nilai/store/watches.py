"""Which live traces a watch has taken, and its scores over time."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, String, Table, exists, func, select, tuple_

from nilai.store.database import Store, upsert
from nilai.store.results import cases, scores
from nilai.store.schema import metadata
from nilai.store.traces import arrivals, has_span

watched = Table(
    "watched",
    metadata,
    Column("run_id", String, primary_key=True),
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("trace_id", String, nullable=False, index=True),
    Column("started", BigInteger, nullable=False),
)

Cursor = tuple[int, str]

_PAGE = 200
_POINTS = 48
_STEPS = (1, 5, 15, 60, 300, 900, 3600, 6 * 3600, 86_400, 7 * 86_400)


class Taken(NamedTuple):
    position: int
    trace_id: str
    started: int
    case: str  # As JSON.


class Point(NamedTuple):
    """One metric over one stretch of time. `mean` is None if nothing in it has a number."""

    time: int  # Its start, in epoch seconds.
    mean: float | None
    scored: int
    skipped: int
    errored: int


def next_arrivals(store: Store, run_id: str, flow: str, after: Cursor, before: int) -> list[Cursor]:
    """The next traces of the flow that the run has not taken, by when their last span came."""
    is_taken = exists().where(watched.c.trace_id == arrivals.c.trace_id, watched.c.run_id == run_id)
    order = (arrivals.c.received, arrivals.c.trace_id)
    query = select(*order).where(tuple_(*order) > after, arrivals.c.received < before)
    query = query.where(has_span(arrivals.c.trace_id, flow), ~is_taken)
    query = query.order_by(*order).limit(_PAGE)
    with store.reading() as connection:
        return [(received, trace_id) for received, trace_id in connection.execute(query)]


def take(store: Store, run_id: str, taken: Sequence[Taken]) -> None:
    """Add the cases to the run, and mark their traces, in one transaction."""
    marks = [(run_id, each.position, each.trace_id, each.started) for each in taken]
    with store.writing() as connection:
        upsert(connection, cases, [(run_id, each.position, 0, each.case) for each in taken])
        upsert(connection, watched, marks)


def count_taken(store: Store, run_id: str) -> int:
    with store.reading() as connection:
        return connection.scalar(select(func.count()).where(watched.c.run_id == run_id)) or 0


def watch_series(store: Store, run_id: str) -> dict[str, list[Point]]:
    """Each metric's points in order of time, at a step that gives a few dozen of them."""
    of_run = watched.c.run_id == run_id
    with store.reading() as connection:
        first, last = connection.execute(
            select(func.min(watched.c.started), func.max(watched.c.started)).where(of_run)
        ).one()
        if first is None:
            return {}
        step = next((step for step in _STEPS if (last - first) / 1e9 / step <= _POINTS), _STEPS[-1])
        bucket = (watched.c.started // (step * 10**9)).label("bucket")
        counts = (
            func.count().filter(scores.c.state == state)
            for state in ("scored", "skipped", "errored")
        )
        rows = connection.execute(
            select(scores.c.evaluator, scores.c.score_id, bucket, func.avg(scores.c.value), *counts)
            .join_from(scores, watched, of_run & (watched.c.position == scores.c.position))
            .where(scores.c.run_id == run_id)
            .group_by(scores.c.evaluator, scores.c.score_id, "bucket")
            .order_by("bucket")
        )
        series: dict[str, list[Point]] = defaultdict(list)
        for evaluator, score_id, number, *figures in rows:
            metric = f"{evaluator}/{score_id}" if score_id else evaluator
            series[metric].append(Point(int(number) * step, *figures))
    return dict(series)
