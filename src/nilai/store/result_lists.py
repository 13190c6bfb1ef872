"""A run's results in bulk: those that match a filter, in order, or all of them for totals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, case, func, null, or_, select

from nilai.records import Outcome, Result, Sample
from nilai.store.database import AnySelect, Store, column_text, mentions, rows_among
from nilai.store.results import (
    cases,
    decode_outcomes,
    decode_sample,
    iter_results,
    pages_in_order,
    results,
    scores,
)
from nilai.store.traces import spans, traces
from nilai.tracing.masking import MASK
from nilai.values import as_text

Show = Literal["all", "failed", "errored", "uncertain", "skipped"]
Order = Literal["dataset", "worst", "low", "high"]

SPENDING = ("seconds", "app_cost", "judge_cost")

_PART_OF_AN_ID = re.compile(r"[0-9a-f-]+", re.IGNORECASE)
_INTACT = '"isIntact":true'


class Metric(NamedTuple):
    evaluator: str
    score_id: str = ""


SortKey = Metric | str


class ScoreRange(NamedTuple):
    metric: Metric
    least: float | None
    most: float | None


@dataclass(frozen=True)
class Filter:
    show: Show = "all"
    metric: Metric | None = None  # `show` looks at this metric alone.
    scores: ScoreRange | None = None
    search: str = ""


def find_positions(
    store: Store, run_id: str, wanted: Filter, order: Order = "dataset", by: SortKey | None = None
) -> list[int]:
    """All that match. The orders "low" and "high" sort `by` a metric or one of `SPENDING`."""
    query = select(results.c.position).where(
        results.c.run_id == run_id, *_conditions(run_id, wanted)
    )
    query = _ordered(query, run_id, wanted, order, by).order_by(results.c.position)
    if wanted.search:
        return list(_mentioning(store, query, wanted.search))
    return [row[0] for row in _rows(store, query)]


def _rows(store: Store, query: AnySelect) -> Iterator[Sequence[Any]]:
    with store.reading() as connection, connection.execute(query) as result:
        while rows := result.cursor.fetchmany(1000):
            yield from rows


def _scores_of(run_id: str, metric: Metric | None) -> AnySelect:
    query = select(scores.c.position).where(scores.c.run_id == run_id)
    if metric is None:
        return query
    # Skips and errors are kept under the empty score id.
    ids = {column_text(metric.score_id), ""}
    return query.where(
        scores.c.evaluator == column_text(metric.evaluator), scores.c.score_id.in_(ids)
    )


def _conditions(run_id: str, wanted: Filter) -> Iterator[ColumnElement[bool]]:
    if wanted.show == "skipped" or (wanted.metric and wanted.show != "all"):
        states = {
            "failed": scores.c.passed.is_(False),
            "errored": scores.c.state == "errored",
            "skipped": scores.c.state == "skipped",
            "uncertain": scores.c.uncertain,
        }
        yield results.c.position.in_(_scores_of(run_id, wanted.metric).where(states[wanted.show]))
    elif wanted.show != "all":
        yield results.c[wanted.show]
    if wanted.scores:
        metric, least, most = wanted.scores
        within = _scores_of(run_id, metric).where(scores.c.state == "scored")
        if least is not None:
            within = within.where(scores.c.value >= least)
        if most is not None:
            within = within.where(scores.c.value <= most)
        yield results.c.position.in_(within)


def _ordered(
    query: AnySelect, run_id: str, wanted: Filter, order: Order, by: SortKey | None
) -> AnySelect:
    rank: ColumnElement[Any]
    if order == "worst":
        return query.order_by(results.c.errored.desc(), results.c.severity.desc())
    if order in ("low", "high"):
        if isinstance(by, str):
            spent = results.c[by]
            return query.order_by((spent if order == "low" else -spent).nulls_last())
        rank = scores.c.value if order == "low" else -scores.c.value
        ranks = _scores_of(run_id, by).where(scores.c.state == "scored")
    elif wanted.show == "uncertain":  # The closest calls come first.
        rank = func.min(func.abs(scores.c.value - 0.5))
        ranks = _scores_of(run_id, wanted.metric).where(scores.c.uncertain)
        ranks = ranks.group_by(scores.c.position)
    else:
        return query
    ranked = ranks.add_columns(rank.label("rank")).subquery()
    joined = query.outerjoin(ranked, ranked.c.position == results.c.position)
    return joined.order_by(ranked.c.rank.nulls_last())


def _mentioning(store: Store, query: AnySelect, text: str) -> Iterator[int]:
    """A search finds what a page shows: a case's text, its evaluators' reasons, and its whole id.

    The stored JSON also has ids and scores, so a match that may lie in those is read to make sure.
    """
    in_sample = mentions(store, results.c.sample, text, Sample)
    in_outcomes = mentions(store, results.c.outcomes, text, Outcome)
    stored: list[ColumnElement[Any]] = [results.c.sample, results.c.outcomes]
    if not _PART_OF_AN_ID.fullmatch(text):
        stored = [case((in_sample, null()), else_=column) for column in stored]
    candidates = query.add_columns(*stored).where(or_(in_sample, in_outcomes))
    for position, sample, outcomes in _rows(store, candidates):
        if sample is None or _shows(sample, outcomes, text.lower()):
            yield position


def _shows(sample_json: str, outcomes_json: str, text: str) -> bool:
    sample = decode_sample(sample_json)
    fields = (sample.input, sample.output, sample.reference, sample.context, sample.error)
    reasons = (outcome.reason for outcome in decode_outcomes(outcomes_json))
    shown = (*fields, sample.tags, sample.metadata, *reasons)
    texts = (as_text(value).lower() for value in shown if value not in (None, msgspec.UNSET))
    return text == sample.case_id.lower() or any(text in each for each in texts)


def finished_pages(store: Store, run_id: str) -> Iterator[Sequence[Any]]:
    """Pages of (position, errored, seconds, app's cost, outcomes as JSON, sample as JSON)."""
    column = results.c
    spent = (column.seconds, column.app_cost)
    query = select(column.position, column.errored, *spent, column.outcomes, column.sample)
    return pages_in_order(store, query.where(column.run_id == run_id, ~column.pending))


def case_ids_at(store: Store, run_id: str, positions: Sequence[int]) -> list[str]:
    query = select(results.c.position, results.c.case_id).where(results.c.run_id == run_id)
    with store.reading() as connection:
        rows = rows_among(connection, query, results.c.position, positions)
        found = {row.position: row.case_id for row in rows}
    return [found[position] for position in positions]


def failures_with_context(store: Store, run_id: str) -> Iterator[Result]:
    """Perhaps also a few without: the search of their JSON only spares decoding the rest."""
    has_context = results.c.sample.contains('"context":')
    return iter_results(store, run_id, results.c.failed, ~results.c.pending, has_context)


def troubled_results(store: Store, run_id: str) -> Iterator[Result]:
    """Those that failed a metric or have an error."""
    return iter_results(store, run_id, results.c.failed | results.c.errored, ~results.c.pending)


def marked_records(store: Store, *, are_intact: bool) -> Iterator[str]:
    """As JSON: the cases whose authors wrote the mark, or else the records that were masked."""
    if are_intact:
        queries = [select(cases.c.data).where(cases.c.data.contains(_INTACT))]
    else:
        is_masked = results.c.sample.contains(MASK) & ~results.c.sample.contains(_INTACT)
        outside_runs = select(traces.c.id).where(traces.c.run_id.is_(None))
        is_outside = spans.c.trace_id.in_(outside_runs)
        queries = [
            select(results.c.sample).where(is_masked),
            select(spans.c.data).where(spans.c.data.contains(MASK), is_outside),
        ]
    with store.reading() as connection:
        for query in queries:
            yield from connection.scalars(query)
