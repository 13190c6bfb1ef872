"""A run's scores in bulk, for totals and comparison."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from msgspec import Struct
from sqlalchemy import Integer, Select, cast, func, select

from nilai.records import Result
from nilai.store.database import Store
from nilai.store.results import iter_results, results, scores

_BATCH = 20_000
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


def commonest_labels(store: Store, run_id: str, evaluator: str, score_id: str, state: str, most: int) -> dict[str, int]:
    """The scores that are text, or the reasons for skipping, each with its count."""
    label, count = scores.c.label, func.count()
    query = _of_metric(select(label, count), run_id, evaluator, score_id, state).where(label.is_not(None))
    with store.reading() as connection:
        rows = connection.execute(query.group_by(label).order_by(count.desc(), label).limit(most))
        return {row[0]: row[1] for row in rows}


def scored_rows(store: Store, run_id: str, evaluator: str, score_id: str) -> Iterator[Sequence[Any]]:
    """Batches of (position, value or None, passed as 0, 1 or None), in order."""
    columns = select(scores.c.position, scores.c.value, cast(scores.c.passed, Integer))
    return _batches(store, _of_metric(columns, run_id, evaluator, score_id, "scored").order_by(scores.c.position))


def positions_in_state(store: Store, run_id: str, evaluator: str, state: str) -> list[int]:
    """Where an evaluator "skipped" or "errored"."""
    with store.reading() as connection:
        return list(connection.scalars(_of_metric(select(scores.c.position), run_id, evaluator, "", state)))


def finished_cases(store: Store, run_id: str) -> Iterator[Sequence[Any]]:
    """Batches of (position, case id, 1 if the app gave no answer), in order."""
    query = select(results.c.position, results.c.case_id, cast(results.c.inference_error, Integer))
    return _batches(store, query.where(results.c.run_id == run_id, ~results.c.pending).order_by(results.c.position))


def failures_with_context(store: Store, run_id: str) -> Iterator[Result]:
    """Perhaps also a few without: the search of their JSON only spares decoding the rest."""
    return iter_results(store, run_id, results.c.failed, ~results.c.pending, results.c.sample.contains('"context":'))


def _of_metric(query: _Query, run_id: str, evaluator: str, score_id: str, state: str) -> _Query:
    column = scores.c
    metric = (column.evaluator == evaluator, column.score_id == score_id)
    return query.where(column.run_id == run_id, *metric, column.state == state)


def _batches(store: Store, query: _Query) -> Iterator[Sequence[Any]]:
    with store.reading() as connection:
        yield from connection.execution_options(yield_per=_BATCH).execute(query).partitions()
