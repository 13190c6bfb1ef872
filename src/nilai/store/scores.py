"""A run's scores in bulk, for totals and comparison."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct
from sqlalchemy import Integer, Select, cast, func, select

from nilai.records import Result
from nilai.store.database import Store
from nilai.store.results import iter_results, results, scores

_BATCH = 20_000
_SAMPLES_A_BATCH = 500
_GRADE = (scores.c.position, scores.c.value, cast(scores.c.passed, Integer))
_Query: TypeAlias = "Select[*tuple[Any, ...]]"


class Counts(Struct):
    """Of one named score of one evaluator. Skips and errors are under the empty name."""

    scored: int = 0
    skipped: int = 0
    errored: int = 0
    zeros: int = 0
    ones: int = 0
    numbers: int = 0
    passes: int = 0
    verdicts: int = 0
    uncertain: int = 0
    escalated: int = 0


def score_counts(store: Store, run_id: str) -> dict[str, dict[str, Counts]]:
    """By evaluator, then by score id."""
    column, count = scores.c, func.count()
    query = select(
        column.evaluator,
        column.score_id,
        *(count.filter(column.state == state) for state in ("scored", "skipped", "errored")),
        *(count.filter(column.value == value) for value in (0, 1)),
        func.count(column.value),
        count.filter(column.passed),
        func.count(column.passed),
        count.filter(column.uncertain),
        count.filter(column.escalated),
    ).where(column.run_id == run_id)
    found: dict[str, dict[str, Counts]] = {}
    with store.reading() as connection:
        key = (column.evaluator, column.score_id)
        for evaluator, score_id, *counts in connection.execute(query.group_by(*key).order_by(*key)):
            found.setdefault(evaluator, {})[score_id] = Counts(*counts)
    return found


def commonest_labels(
    store: Store, run_id: str, evaluator: str, score_id: str, state: str, most: int
) -> dict[str, int]:
    """The scores that are text, or the reasons for skipping, each with its count."""
    label, count = scores.c.label, func.count()
    query = _of_metric(select(label, count), run_id, evaluator, score_id, state).where(
        label.is_not(None)
    )
    with store.reading() as connection:
        rows = connection.execute(query.group_by(label).order_by(count.desc(), label).limit(most))
        return {row[0]: row[1] for row in rows}


def scored_rows(
    store: Store, run_id: str, evaluator: str, score_id: str
) -> Iterator[Sequence[Any]]:
    """Batches of (position, value or None, passed as 0, 1 or None), in order."""
    return _batches(store, _of_metric(select(*_GRADE), run_id, evaluator, score_id, "scored"))


def outcome_rows(
    store: Store, run_id: str, evaluator: str, score_id: str
) -> Iterator[Sequence[Any]]:
    """As `scored_rows`, in any state, and going on with (state, uncertain, escalated)."""
    query = select(*_GRADE, scores.c.state, scores.c.uncertain, scores.c.escalated)
    return _batches(store, query.filter_by(run_id=run_id, evaluator=evaluator, score_id=score_id))


def positions_in_state(store: Store, run_id: str, evaluator: str, state: str) -> list[int]:
    """Where an evaluator "skipped" or "errored"."""
    with store.reading() as connection:
        return list(
            connection.scalars(_of_metric(select(scores.c.position), run_id, evaluator, "", state))
        )


def finished_cases(store: Store, run_id: str) -> Iterator[Sequence[Any]]:
    """Batches of (position, case id, 1 if the app gave no answer), in order."""
    query = select(results.c.position, results.c.case_id, cast(results.c.inference_error, Integer))
    return _batches(store, query.where(results.c.run_id == run_id, ~results.c.pending))


class Tagged(Struct):
    """The part of a sample that it can be grouped by."""

    tags: list[str] = []
    metadata: dict[str, Any] = {}


def tagged_positions(store: Store, run_id: str) -> Iterator[tuple[int, Tagged]]:
    decode = msgspec.json.Decoder(Tagged).decode
    query = select(results.c.position, results.c.sample).where(
        results.c.run_id == run_id, ~results.c.pending
    )
    for rows in _batches(store, query, _SAMPLES_A_BATCH):
        for position, sample in rows:
            yield position, decode(sample)


def failures_with_context(store: Store, run_id: str) -> Iterator[Result]:
    """Perhaps also a few without: the search of their JSON only spares decoding the rest."""
    return iter_results(
        store, run_id, results.c.failed, ~results.c.pending, results.c.sample.contains('"context":')
    )


def _of_metric(query: _Query, run_id: str, evaluator: str, score_id: str, state: str) -> _Query:
    column = scores.c
    metric = (column.evaluator == evaluator, column.score_id == score_id)
    return query.where(column.run_id == run_id, *metric, column.state == state)


def _batches(store: Store, query: _Query, size: int = _BATCH) -> Iterator[Sequence[Any]]:
    """The first column is a position. Rows are the driver's own tuples, since wrapping each is a fifth of the work."""
    position, after = query.selected_columns[0], -1
    while True:
        page = query.where(position > after).order_by(position).limit(size)
        with store.reading() as connection, connection.execute(page) as result:
            rows = result.cursor.fetchall()
        if rows:
            yield rows
        if len(rows) < size:
            return
        after = rows[-1][0]
