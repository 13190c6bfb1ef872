"""The totals of each metric and of a run, worked out once and then kept with the run.

Skipped and errored cases stand beside the mean, and never enter it.
"""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, groupby
from typing import Any

import msgspec
from msgspec import Struct

from nilai.errors import StoreError
from nilai.results.diagnosis import RagVerdict, rag_verdict, scores_answers
from nilai.run_records import EvaluatorInfo, RunRecord, RunStatus, Spending
from nilai.stats.intervals import Interval, mean_interval, mean_of, share_interval
from nilai.store.database import Store
from nilai.store.results import tally
from nilai.store.runs import keep_summary, kept_summaries
from nilai.store.scores import (
    Counts,
    commonest_labels,
    failures_with_context,
    score_counts,
    scored_rows,
)
from nilai.values import encode

ScoredRow = Sequence[Any]
"""A position, a value or None, and whether it passed or None."""

_BINS = 10

_MOST_LABELS = 20
_MOST_SKIP_REASONS = 3


class MetricSummary(Struct, rename="camel", kw_only=True):
    """With repeats, each case weighs the same in the mean and the pass rate, and the intervals rest on the cases."""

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
    labels: dict[str, int] = {}
    skip_reasons: dict[str, int] = {}
    histogram: list[int] = []
    histogram_range: Interval = (0.0, 1.0)


def metric_name(evaluator: str, score_id: str) -> str:
    return f"{evaluator}/{score_id}" if score_id else evaluator


def named_scores(counts: Mapping[str, Counts]) -> list[str]:
    """The score ids that make a metric each. An evaluator that scored nothing is one metric."""
    return [score_id for score_id, each in counts.items() if each.scored] or [""]


def is_quantity(info: EvaluatorInfo, counts: Counts) -> bool:
    """A cost such as seconds, or a score with a pass mark above 1, is no share even when it stays below 1."""
    if counts.numbers == counts.zeros + counts.ones:
        return False
    return (
        (info.direction == "lower" and not counts.verdicts)
        if info.threshold is None
        else info.threshold > 1
    )


def summarise_metric(
    counts: Mapping[str, Counts],
    score_id: str,
    rows: Callable[[], Iterable[ScoredRow]],
    repeats: int,
    info: EvaluatorInfo,
) -> MetricSummary:
    """`counts` are the evaluator's: its skips and errors count against each of its scores."""
    own, unscored = counts.get(score_id, Counts()), counts.get("", Counts())
    metric = MetricSummary(scored=own.scored, skipped=unscored.skipped, errored=unscored.errored)
    metric.direction = info.direction
    metric.uncertain, metric.escalated = own.uncertain, own.escalated
    if repeats > 1:
        _add_repeated(metric, rows(), repeats, is_quantity(info, own))
        return metric
    if own.verdicts:
        metric.pass_rate, metric.pass_interval = (
            own.passes / own.verdicts,
            share_interval(own.passes, own.verdicts),
        )
    if own.numbers > own.zeros + own.ones:
        _add_values(
            metric,
            array("d", (row[1] for row in rows() if row[1] is not None)),
            is_quantity(info, own),
        )
    elif own.numbers:  # The counts say it all, so no row is read.
        metric.mean, metric.interval = own.ones / own.numbers, share_interval(own.ones, own.numbers)
        metric.histogram = [own.zeros, *[0] * (_BINS - 2), own.ones]
    return metric


def by_case(
    rows: Iterable[ScoredRow], repeats: int
) -> Iterator[tuple[int, list[float], list[int]]]:
    """Each case's first scored position, its values and its verdicts."""
    for _, group in groupby(rows, key=lambda row: row[0] // repeats):
        positions, values, verdicts = zip(*group, strict=True)
        yield (
            positions[0],
            [v for v in values if v is not None],
            [v for v in verdicts if v is not None],
        )


def is_unstable(values: Sequence[float], verdicts: Sequence[int]) -> bool:
    """It both passed and failed or, where there is no pass rule, its scores differ."""
    return len(set(verdicts or values)) > 1


def _add_repeated(
    metric: MetricSummary, rows: Iterable[ScoredRow], repeats: int, quantity: bool
) -> None:
    means, pass_rates = array("d"), array("d")
    for _, values, verdicts in by_case(rows, repeats):
        metric.unstable += is_unstable(values, verdicts)
        if values:
            means.append(mean_of(values))
        if verdicts:
            pass_rates.append(sum(verdicts) / len(verdicts))
    _add_values(metric, means, quantity)
    if pass_rates:
        metric.pass_rate, metric.pass_interval = mean_of(pass_rates), mean_interval(pass_rates)


def _add_values(metric: MetricSummary, values: Sequence[float], quantity: bool) -> None:
    if not values:
        return
    metric.mean, metric.interval = mean_of(values), mean_interval(values, is_quantity=quantity)
    low, high = min(values), max(values)
    low, high = metric.histogram_range = (
        (0.0, 1.0) if low >= 0 and high <= 1 and not quantity else (low, high)
    )
    width = (high / _BINS - low / _BINS) or 1.0
    # Halved, not to overflow.
    filled = Counter(int((value / 2 - low / 2) / width * 2 + 1e-9) for value in values)
    filled[_BINS - 1] += filled[_BINS]
    metric.histogram = [filled[number] for number in range(_BINS)]


class Summary(Struct, rename="camel", kw_only=True):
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
    usage: Spending
    rag: RagVerdict | None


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
    counts, metrics = tally(store, record.id), dict(_metrics(store, record))
    evaluators = record.spec.evaluators
    has_failed_answers = counts.failed and scores_answers(evaluators)
    summary = Summary(
        run_id=record.id,
        cases=record.total // record.spec.repeats,
        inference_errors=counts.inference_errors,
        metrics=metrics,
        status=record.status,
        repeats=record.spec.repeats,
        unfinished=max(0, record.total - counts.done),
        errored_cases=counts.errored,
        failed_cases=counts.failed,
        uncertain_cases=counts.uncertain,
        usage=record.spending,
        rag=rag_verdict(failures_with_context(store, record.id), evaluators)
        if has_failed_answers
        else None,
    )
    if record.status != "running":
        with suppress(StoreError):  # A store that is read-only can still be shown.
            keep_summary(store, record.id, encode(summary).decode())
    return summary


def _metrics(store: Store, record: RunRecord) -> Iterator[tuple[str, MetricSummary]]:
    for evaluator, counts in evaluator_counts(store, record).items():
        labels = partial(commonest_labels, store, record.id, evaluator)
        for score_id in named_scores(counts):
            rows = partial(metric_rows, store, record.id, evaluator, score_id)
            metric = summarise_metric(
                counts, score_id, rows, record.spec.repeats, evaluator_info(record, evaluator)
            )
            if metric.skipped:
                metric.skip_reasons = labels("", "skipped", _MOST_SKIP_REASONS)
            if metric.scored and metric.scored > counts[score_id].numbers:
                metric.labels = labels(score_id, "scored", _MOST_LABELS)
            yield metric_name(evaluator, score_id), metric


def evaluator_counts(store: Store, record: RunRecord) -> dict[str, dict[str, Counts]]:
    """Every evaluator of the run in its order, even one with no outcome yet."""
    return {info.name: {} for info in record.spec.evaluators} | score_counts(store, record.id)


def evaluator_info(record: RunRecord, name: str) -> EvaluatorInfo:
    return next(
        (info for info in record.spec.evaluators if info.name == name), EvaluatorInfo(name, "")
    )


def metric_rows(store: Store, run_id: str, evaluator: str, score_id: str) -> Iterator[ScoredRow]:
    return chain.from_iterable(scored_rows(store, run_id, evaluator, score_id))
