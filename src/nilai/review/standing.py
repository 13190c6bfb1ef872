"""What a run's labels say: the corrected pass rate, and who agrees with whom."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from nilai.results.run import Run
from nilai.results.sheet import FAILED, PASSED, Scores, Sheet
from nilai.review.labelling import WHOLE_ANSWER, Verdict, verdicts_in
from nilai.review.queues import Positions, random_sample
from nilai.stats.agreement import cohens_kappa
from nilai.stats.calibration import corrected_rate
from nilai.stats.intervals import Interval, share_interval
from nilai.stats.paired import Floats

LEAST_SAMPLE = 10
WANTED_MARGIN = 0.05


class Judged(NamedTuple):
    """What the metrics made of the outputs at these positions, which are in order."""

    positions: Positions
    chances: Floats  # Of a pass. They need only rank the outputs.
    passed: Floats  # 1 or 0, and NaN for no verdict.

    def verdicts_at(self, wanted: Iterable[int]) -> dict[int, bool]:
        rows = np.isin(self.positions, list(wanted)) & ~np.isnan(self.passed)
        passed = (self.passed[rows] == 1).tolist()
        return dict(zip(self.positions[rows].tolist(), passed, strict=True))


class PassRate(Struct, rename="camel"):
    """`more_labels` would bring the interval to about `margin` on each side."""

    labels: int
    cases: int
    judged: float | None
    labels_alone: float
    labels_alone_interval: Interval
    corrected: float
    interval: Interval
    worth_labels: int
    more_labels: int
    margin: float


class Match(Struct, rename="camel"):
    """Two sets of verdicts on the same outputs. `kappa` is Cohen's: 0 by chance, and 1 at best."""

    outputs: int
    agreement: float
    interval: Interval
    kappa: float | None


class Labeller(Struct, rename="camel"):
    labels: int
    passes: int
    with_judge: Match | None
    with_others: dict[str, Match]


class Standing(Struct, rename="camel"):
    """The labels on one metric, or on whole answers. Each count is of outputs."""

    labelled: int = 0
    disputed: int = 0
    settled: int = 0
    random_labels: int = 0
    more_labels: int = LEAST_SAMPLE  # For a first pass rate, and after that for a narrow one.
    pass_rate: PassRate | None = None
    with_judge: Match | None = None  # Of the verdicts that stand.
    labellers: dict[str, Labeller] = {}


def standings(
    run: Run, verdicts: Mapping[str, dict[int, Verdict]] | None = None
) -> dict[str, Standing]:
    """For each metric that has labels in this run. Whole answers are under the empty name."""
    verdicts = verdicts_in(run) if verdicts is None else verdicts
    return {
        metric: _standing(run, verdicts[metric], _judged(run.sheet, metric))
        for metric in (WHOLE_ANSWER, *run.metrics)
        if metric in verdicts
    }


def _judged(sheet: Sheet, metric: str) -> Judged:
    """A whole answer is as good as its worst metric. With an error it can fail, but not pass."""
    positions = np.asarray(sheet.positions)
    if metric != WHOLE_ANSWER:
        chances, passed = _grades(sheet.metrics[metric])
        rows = ~np.isnan(passed)
        return Judged(positions[rows], chances[rows], passed[rows])
    worst = np.full((2, len(sheet)), np.nan)
    for scores in sheet.metrics.values():
        if not scores.info.is_spending:
            worst = np.fmin(worst, _grades(scores))
    chances, passed = worst
    passed[(np.asarray(sheet.errored) > 0) & (passed == 1)] = np.nan
    chances[np.isnan(passed)] = 0.5
    has_output = np.frombuffer(sheet.digests.output, np.uint64) > 0
    rows = has_output & (np.asarray(sheet.unanswered) == 0)
    return Judged(positions[rows], chances[rows], passed[rows])


def _grades(scores: Scores) -> tuple[Floats, Floats]:
    """Each row's chance of a pass, and its verdict. Both are NaN where there is no verdict."""
    states, values = np.asarray(scores.states), np.asarray(scores.values)
    passed = np.where(states >= FAILED, states == PASSED, np.nan)
    is_probability = (states >= FAILED) & (values >= 0) & (values <= 1)
    if scores.info.threshold is None or scores.is_quantity:
        return passed, passed
    chances = values if scores.info.direction == "higher" else 1 - values
    return np.where(is_probability, chances, passed), passed


def _standing(run: Run, verdicts: dict[int, Verdict], judged: Judged) -> Standing:
    once = distinct(verdicts)
    of_judge = judged.verdicts_at(once)
    sample = random_sample(run, verdicts, judged.positions)
    rate = pass_rate(run, sample, judged)
    return Standing(
        labelled=len(once),
        disputed=sum(verdict.passed is None for verdict in once.values()),
        settled=sum(verdict.settlement is not None for verdict in once.values()),
        random_labels=len(sample),
        more_labels=rate.more_labels if rate else _least_sample(judged) - len(sample),
        pass_rate=rate,
        with_judge=_match({position: each.passed for position, each in once.items()}, of_judge),
        labellers=_labellers(once, of_judge),
    )


def _least_sample(judged: Judged) -> int:
    return min(LEAST_SAMPLE, len(judged.positions))


def distinct(verdicts: Mapping[int, Verdict]) -> dict[int, Verdict]:
    """An output that occurs twice in a run is one piece of evidence."""
    by_key = {verdict.labels[0].output_key: position for position, verdict in verdicts.items()}
    return {position: verdicts[position] for position in by_key.values()}


def _labellers(
    verdicts: dict[int, Verdict], of_judge: Mapping[int, bool | None]
) -> dict[str, Labeller]:
    opinions: dict[str, dict[int, bool]] = defaultdict(dict)
    for position, verdict in verdicts.items():
        for label in verdict.opinions:
            opinions[label.labeller][position] = label.passed
    found = {
        name: Labeller(len(given), sum(given.values()), _match(given, of_judge), {})
        for name, given in sorted(opinions.items())
    }
    for one, other in combinations(found, 2):
        if match := _match(opinions[one], opinions[other]):
            found[one].with_others[other] = found[other].with_others[one] = match
    return found


def _match(one: Mapping[int, bool | None], other: Mapping[int, bool | None]) -> Match | None:
    both = [(verdict, other.get(position)) for position, verdict in one.items()]
    pairs = [(left, right) for left, right in both if left is not None and right is not None]
    if not pairs:
        return None
    agreed = sum(left == right for left, right in pairs)
    interval = share_interval(agreed, len(pairs))
    return Match(len(pairs), agreed / len(pairs), interval, cohens_kappa(pairs))


def pass_rate(run: Run, sample: Mapping[int, Verdict], judged: Judged) -> PassRate | None:
    """None until the random `sample` is large enough.

    An open disagreement counts as the share who pass it. To leave it out would drop hard cases.
    """
    if not sample or len(sample) < _least_sample(judged):
        return None
    labels = np.array([verdict.share for verdict in sample.values()])
    chances = judged.chances
    if any(info.calibration and info.calibration.readout for info in run.record.spec.evaluators):
        # A taught judge may have learnt these very labels, and would seem better than it is.
        chances = np.full(len(chances), 0.5)
    their_chances = chances[np.searchsorted(judged.positions, list(sample))]
    cases = 1 + int(np.count_nonzero(np.diff(judged.positions // run.summary.repeats)))
    found = corrected_rate(labels, their_chances, chances, cases)
    wanted, margin = found.labels_for(WANTED_MARGIN)
    verdicts = judged.passed[~np.isnan(judged.passed)]
    alone, evidence = float(labels.mean()), min(len(sample), cases)
    return PassRate(
        labels=len(sample),
        cases=cases,
        judged=float(verdicts.mean()) if len(verdicts) else None,
        labels_alone=alone,
        labels_alone_interval=share_interval(alone * evidence, evidence),
        corrected=found.rate,
        interval=found.interval,
        worth_labels=round(found.worth),
        more_labels=max(0, wanted - len(sample)),
        margin=margin,
    )
