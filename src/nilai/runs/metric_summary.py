"""One metric's totals. Skipped and errored cases stand beside the mean, and never enter it."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct

from nilai.run_records import EvaluatorInfo
from nilai.stats.intervals import Interval, mean_interval, mean_of, share_interval
from nilai.store.scores import Counts

ScoredRow = Sequence[Any]
"""A position, a value or None, and whether it passed or None."""

_BINS = 10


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
    return (info.direction == "lower" and not counts.verdicts) if info.threshold is None else info.threshold > 1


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
        metric.pass_rate, metric.pass_interval = own.passes / own.verdicts, share_interval(own.passes, own.verdicts)
    if own.numbers > own.zeros + own.ones:
        _add_values(metric, array("d", (row[1] for row in rows() if row[1] is not None)), is_quantity(info, own))
    elif own.numbers:  # The counts say it all, so no row is read.
        metric.mean, metric.interval = own.ones / own.numbers, share_interval(own.ones, own.numbers)
        metric.histogram = [own.zeros, *[0] * (_BINS - 2), own.ones]
    return metric


def by_case(rows: Iterable[ScoredRow], repeats: int) -> Iterator[tuple[int, list[float], list[int]]]:
    """Each case's first scored position, its values and its verdicts."""
    for _, group in groupby(rows, key=lambda row: row[0] // repeats):
        positions, values, verdicts = zip(*group, strict=True)
        yield positions[0], [v for v in values if v is not None], [v for v in verdicts if v is not None]


def is_unstable(values: Sequence[float], verdicts: Sequence[int]) -> bool:
    """It both passed and failed or, where there is no pass rule, its scores differ."""
    return len(set(verdicts or values)) > 1


def _add_repeated(metric: MetricSummary, rows: Iterable[ScoredRow], repeats: int, quantity: bool) -> None:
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
    low, high = metric.histogram_range = (0.0, 1.0) if low >= 0 and high <= 1 and not quantity else (low, high)
    width = (high / _BINS - low / _BINS) or 1.0
    filled = Counter(int((value / 2 - low / 2) / width * 2 + 1e-9) for value in values)  # Halved, not to overflow.
    filled[_BINS - 1] += filled[_BINS]
    metric.histogram = [filled[number] for number in range(_BINS)]
