"""The totals of each metric and of a run, worked out once and then kept with the run.

Skipped and errored cases stand beside the mean, and never enter it.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import filterfalse, pairwise
from typing import TypeVar

import msgspec
from msgspec import Struct

from nilai.errors import StoreError
from nilai.results.diagnosis import RagVerdict, rag_verdict, scores_answers
from nilai.results.sheet import (
    ERRORED,
    FAILED,
    LACKING,
    PASSED,
    SCORED,
    SKIPPED,
    Scores,
    Sheet,
    packed,
)
from nilai.results.sheet_reading import read_sheet
from nilai.run_records import RunRecord, RunStatus, Spending
from nilai.stats.intervals import Interval, mean_interval, mean_of, percentile, share_interval
from nilai.store.database import Store
from nilai.store.result_lists import failures_with_context
from nilai.store.results import tally
from nilai.store.runs import keep_summary, kept_summaries
from nilai.values import encode

T = TypeVar("T")
Rows = Sequence[int] | None
"""Some rows of a sheet, or None for all of them."""

_BINS = 10


class MetricSummary(Struct, rename="camel", kw_only=True):
    """With repeats, each case weighs the same. The intervals count identical cases once."""

    scored: int = 0
    skipped: int = 0
    errored: int = 0
    mean: float | None = None
    interval: Interval | None = None
    pass_rate: float | None = None
    pass_interval: Interval | None = None
    direction: str = "higher"
    uncertain: int = 0
    escalated: int = 0
    unstable: int = 0  # Cases whose repeats disagree.
    verdicts: int = 0  # The scores that pass or fail.
    mixed: int = 0  # Errored, because they are of another kind than the numbers among them.
    labels: dict[str, int] = {}
    skip_reasons: dict[str, int] = {}
    histogram: list[int] = []
    histogram_range: Interval = (0.0, 1.0)
    distinct: "MetricSummary | None" = None  # If any cases are identical: with each counted once.


class Amounts(Struct):
    """The seconds or the US dollars that the app spent on its calls."""

    total: float
    mean: float
    p50: float
    p95: float


class Summary(Struct, rename="camel", kw_only=True):
    """`latency` and `cost` are None unless they are known for every answer."""

    run_id: str
    cases: int
    inference_errors: int
    metrics: dict[str, MetricSummary]
    status: RunStatus
    repeats: int
    unfinished: int
    errored_cases: int
    failed_cases: int
    uncertain_cases: int
    copies: int  # Cases that are identical to an earlier one.
    usage: Spending
    latency: Amounts | None
    cost: Amounts | None
    rag: RagVerdict | None


def pick(column: Sequence[T], rows: Rows) -> Sequence[T]:
    return column if rows is None else list(map(column.__getitem__, rows))


def numbers_in(values: Iterable[float]) -> list[float]:
    return list(filterfalse(math.isnan, values))


def grouped(keys: Iterable[int], column: Iterable[T]) -> list[list[T]]:
    """The items that share a key, such as the repeats of a case."""
    groups: dict[int, list[T]] = defaultdict(list)
    for key, item in zip(keys, column, strict=True):
        groups[key].append(item)
    return list(groups.values())


def group_means(keys: Iterable[int], values: Iterable[float]) -> list[float]:
    return [mean_of(numbers) for numbers in map(numbers_in, grouped(keys, values)) if numbers]


def verdicts_in(states: Iterable[int]) -> list[bool]:
    return [state == PASSED for state in states if state >= FAILED]


def is_unstable(values: Iterable[float], states: Iterable[int]) -> bool:
    """It both passed and failed or, where there is no pass rule, its scores differ."""
    return len(set(verdicts_in(states) or numbers_in(values))) > 1


def summarise_metric(sheet: Sheet, scores: Scores, rows: Rows = None) -> MetricSummary:
    states, values = bytes(pick(scores.states, rows)), pick(scores.values, rows)
    metric = _counted(states, scores)
    if any(scores.uncertain) or any(scores.escalated):
        metric.uncertain = sum(pick(scores.uncertain, rows))
        metric.escalated = sum(pick(scores.escalated, rows))
    if sheet.cases:
        cases = pick(sheet.cases, rows)
        _add_averages(metric, cases, values, states, scores)
        metric.unstable = sum(map(is_unstable, grouped(cases, values), grouped(cases, states)))
    else:
        _add_values(metric, numbers_in(values), scores)
        if metric.verdicts:
            metric.pass_rate = states.count(PASSED) / metric.verdicts
            metric.pass_interval = share_interval(states.count(PASSED), metric.verdicts)
    if sheet.originals:
        originals = pick(sheet.originals, rows)
        distinct = metric.distinct = _counted(bytes(map(min, grouped(originals, states))), scores)
        distinct.skipped = len(set(originals)) - distinct.scored - distinct.errored
        _add_averages(distinct, originals, values, states, scores)
        metric.interval = _around(metric.mean, distinct.interval)
        metric.pass_interval = _around(metric.pass_rate, distinct.pass_interval)
    if rows is None:
        metric.labels, metric.skip_reasons = scores.labels, scores.skip_reasons
        metric.mixed = scores.mixed
    return metric


def _counted(states: bytes, scores: Scores) -> MetricSummary:
    verdicts = states.count(FAILED) + states.count(PASSED)
    return MetricSummary(
        scored=states.count(SCORED) + verdicts,
        skipped=states.count(SKIPPED),
        errored=states.count(ERRORED),
        verdicts=verdicts,
        direction=scores.info.direction,
    )


def _around(mean: float | None, interval: Interval | None) -> Interval | None:
    if mean is None or interval is None:
        return None
    return min(mean, interval[0]), max(mean, interval[1])


def _add_averages(
    metric: MetricSummary,
    keys: Sequence[int],
    values: Sequence[float],
    states: bytes,
    scores: Scores,
) -> None:
    """The rows that share a key are averaged first."""
    _add_values(metric, group_means(keys, values), scores)
    if pass_rates := [mean_of(each) for each in map(verdicts_in, grouped(keys, states)) if each]:
        metric.pass_rate, metric.pass_interval = mean_of(pass_rates), mean_interval(pass_rates)


def _add_values(metric: MetricSummary, values: list[float], scores: Scores) -> None:
    if not values:
        return
    metric.mean = mean_of(values)
    metric.interval = mean_interval(values, is_quantity=scores.is_quantity)
    values.sort()
    if values[0] < 0 or values[-1] > 1 or scores.is_quantity:
        metric.histogram_range = values[0], values[-1]
    low, high = metric.histogram_range
    width = (high / _BINS - low / _BINS) or 1.0
    # Halved, not to overflow.
    edges = [2 * (low / 2 + width / 2 * (number - 1e-9)) for number in range(1, _BINS)]
    starts = [0, *(bisect_left(values, edge) for edge in edges), len(values)]
    metric.histogram = [end - start for start, end in pairwise(starts)]


def amounts_of(scores: Scores) -> Amounts | None:
    values = sorted(numbers_in(scores.values))
    if not values or LACKING in scores.states:
        return None
    middle, tail = percentile(values, 50), percentile(values, 95)
    return Amounts(math.fsum(values), mean_of(values), middle, tail)


def summaries(store: Store, records: Sequence[RunRecord]) -> list[Summary]:
    kept = kept_summaries(store, [record.id for record in records])
    return [
        _decoded(kept.get(record.id), record) or _summarise_and_keep(store, record)
        for record in records
    ]


def _decoded(kept: str | None, record: RunRecord) -> Summary | None:
    with suppress(msgspec.DecodeError):  # Another release kept it.
        if kept and (summary := msgspec.json.decode(kept, type=Summary)).status == record.status:
            return summary
    return None


def _summarise_and_keep(store: Store, record: RunRecord) -> Summary:
    sheet, counts, spec = read_sheet(store, record), tally(store, record.id), record.spec
    rag = None
    if counts.failed and scores_answers(spec.evaluators):
        rag = rag_verdict(failures_with_context(store, record.id), spec.evaluators)
    summary = Summary(
        run_id=record.id,
        cases=record.total // spec.repeats,
        inference_errors=sum(sheet.unanswered),
        metrics={name: summarise_metric(sheet, each) for name, each in sheet.metrics.items()},
        status=record.status,
        repeats=spec.repeats,
        unfinished=max(0, record.total - len(sheet)),
        errored_cases=sum(sheet.errored),
        failed_cases=counts.failed,
        uncertain_cases=counts.uncertain,
        copies=count_cases(sheet) - len(set(sheet.originals)) if sheet.originals else 0,
        usage=record.spending,
        latency=amounts_of(sheet.latency),
        cost=amounts_of(sheet.cost),
        rag=rag,
    )
    if record.status == "finished":
        with suppress(StoreError):  # A store that is read-only can still be shown.
            keep_summary(store, record.id, encode(summary).decode(), packed(sheet))
    return summary


def count_cases(sheet: Sheet, rows: Rows = None) -> int:
    if sheet.cases:
        return len(set(pick(sheet.cases, rows)))
    return len(sheet if rows is None else rows)
