"""What a run's labels say: the corrected pass rate, and who agrees with whom."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from nilai.records import Outcome
from nilai.results.run import Run
from nilai.review.labelling import WHOLE_ANSWER, Verdict, find_verdicts, has_output, output_key
from nilai.review.queues import random_sample
from nilai.run_records import EvaluatorInfo
from nilai.stats.intervals import Interval, share_interval

LEAST_SAMPLE = 10
WANTED_MARGIN = 0.05


class Judged(NamedTuple):
    """What the metrics made of one output."""

    chance: float  # Of a pass. It need only rank the outputs.
    passed: bool | None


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


@dataclass
class Outputs:
    """The part of a run that labels are set against, by position. It is slow to read."""

    keys: dict[int, str] = field(default_factory=dict)
    judged: dict[str, dict[int, Judged]] = field(default_factory=lambda: defaultdict(dict))

    @cached_property
    def distinct(self) -> set[str]:
        return set(self.keys.values())

    @classmethod
    def of(cls, run: Run) -> "Outputs":
        found, infos = cls(), {info.name: info for info in run.record.spec.evaluators}
        for result in run.results():
            if result.pending or not has_output(result):
                continue
            found.keys[result.position] = output_key(result.sample)
            parts = []
            for outcome in result.outcomes:
                if outcome.passed is not None:
                    parts.append(_judged(outcome, infos.get(outcome.evaluator)))
                    found.judged[outcome.metric][result.position] = parts[-1]
            found.judged[WHOLE_ANSWER][result.position] = _whole(parts, result.errored)
        return found


def _judged(outcome: Outcome, info: EvaluatorInfo | None) -> Judged:
    value = outcome.value
    if info and info.threshold is not None and isinstance(value, float) and 0 <= value <= 1:
        return Judged(value if info.direction == "higher" else 1 - value, outcome.passed)
    return Judged(float(outcome.passed or 0), outcome.passed)


def _whole(parts: list[Judged], has_error: bool) -> Judged:
    """An answer is as good as its worst metric. With an error it can fail, but it cannot pass."""
    passed = all(part.passed for part in parts)
    if passed and (has_error or not parts):
        return Judged(0.5, None)
    return Judged(min(part.chance for part in parts), passed)


def standings(run: Run, outputs: Outputs | None = None) -> dict[str, Standing]:
    """For each metric that has labels in this run. Whole answers are under the empty name."""
    known = find_verdicts(run.store)
    if not known:
        return {}
    outputs = outputs or Outputs.of(run)
    labelled: dict[str, dict[int, Verdict]] = defaultdict(dict)
    for position, key in outputs.keys.items():
        for metric, verdict in known.get(key, {}).items():
            labelled[metric][position] = verdict
    return {
        metric: _standing(run, labelled[metric], outputs.judged.get(metric, {}))
        for metric in (WHOLE_ANSWER, *run.metrics)
        if metric in labelled
    }


def _standing(run: Run, verdicts: dict[int, Verdict], judged: dict[int, Judged]) -> Standing:
    once = distinct(verdicts)
    of_judge = {position: judged[position].passed for position in once if position in judged}
    scored = {position: each for position, each in verdicts.items() if position in judged}
    sample = {position: scored[position] for position in random_sample(run, scored, judged)}
    rate = pass_rate(run, sample, judged)
    return Standing(
        labelled=len(once),
        disputed=sum(verdict.passed is None for verdict in once.values()),
        settled=sum(verdict.settlement is not None for verdict in once.values()),
        random_labels=len(sample),
        more_labels=rate.more_labels if rate else min(LEAST_SAMPLE, len(judged)) - len(sample),
        pass_rate=rate,
        with_judge=_match({position: each.passed for position, each in once.items()}, of_judge),
        labellers=_labellers(once, of_judge),
    )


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
    from nilai.stats.agreement import cohens_kappa

    both = [(verdict, other.get(position)) for position, verdict in one.items()]
    pairs = [(left, right) for left, right in both if left is not None and right is not None]
    if not pairs:
        return None
    agreed = sum(left == right for left, right in pairs)
    interval = share_interval(agreed, len(pairs))
    return Match(len(pairs), agreed / len(pairs), interval, cohens_kappa(pairs))


def pass_rate(
    run: Run, sample: Mapping[int, Verdict], judged: Mapping[int, Judged]
) -> PassRate | None:
    """None until the random `sample` is large enough.

    An open disagreement counts as the share who pass it. To leave it out would drop hard cases.
    """
    import numpy as np

    from nilai.stats.calibration import corrected_rate

    if not sample or len(sample) < min(LEAST_SAMPLE, len(judged)):
        return None
    labels = np.array([verdict.share for verdict in sample.values()])
    their_chances = np.array([judged[position].chance for position in sample])
    all_chances = np.array([each.chance for each in judged.values()])
    if any(info.calibration and info.calibration.readout for info in run.record.spec.evaluators):
        # A taught judge may have learnt these very labels, and would seem better than it is.
        their_chances, all_chances = np.full(len(sample), 0.5), np.full(len(judged), 0.5)
    cases = len({position // run.summary.repeats for position in judged})
    found = corrected_rate(labels, their_chances, all_chances, cases)
    wanted, margin = found.labels_for(WANTED_MARGIN)
    verdicts = [each.passed for each in judged.values() if each.passed is not None]
    alone, evidence = float(labels.mean()), min(len(sample), cases)
    return PassRate(
        labels=len(sample),
        cases=cases,
        judged=sum(verdicts) / len(verdicts) if verdicts else None,
        labels_alone=alone,
        labels_alone_interval=share_interval(alone * evidence, evidence),
        corrected=found.rate,
        interval=found.interval,
        worth_labels=round(found.worth),
        more_labels=max(0, wanted - len(sample)),
        margin=margin,
    )
