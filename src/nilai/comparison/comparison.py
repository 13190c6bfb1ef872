"""Did the change make it better? Two runs, paired case by case."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from nilai.comparison.baseline import check_comparable, mismatches
from nilai.comparison.pairing import MetricChange, MetricTest, Side, decide
from nilai.errors import UsageError, nearest_hint
from nilai.records import Result
from nilai.results.gates import GateResult, unsoundness
from nilai.results.number_format import counted, decimals_for, number, signed, span
from nilai.results.run import Run
from nilai.results.summary import (
    evaluator_counts,
    evaluator_info,
    is_quantity,
    metric_name,
    named_scores,
)
from nilai.store.results import results_at
from nilai.values import clip

Kind = Literal["worse", "better", "same"]

_IDS_SHOWN = 5
_CASES_IN_JSON = 100
_NO_ANSWER_WEIGHT = 20
# The cases behind a verdict come before those that moved on a metric by chance.
_VERDICT_WEIGHT = 3


@dataclass
class CaseChange:
    """With repeats, the two results are those that show the change best."""

    case_id: str
    kind: Kind
    baseline: Result
    candidate: Result
    metrics: list[str]


def compare_runs(baseline: Run, candidate: Run, *, allow_mismatch: bool = False) -> "Comparison":
    if not allow_mismatch:
        check_comparable(baseline.record, candidate.record.spec)
    return Comparison(baseline, candidate)


class Comparison:
    def __init__(self, baseline: Run, candidate: Run) -> None:
        self.baseline, self.candidate = baseline, candidate
        self.mismatches = mismatches(baseline.record.spec, candidate.record.spec)
        before, after = self._sides = Side(baseline), Side(candidate)
        self._ids = list(dict.fromkeys(filter(set(before.case_ids).__contains__, after.case_ids)))
        self.paired = len(self._ids)
        numbers = {case_id: place for place, case_id in enumerate(self._ids)}
        self.only_in_baseline, self.only_in_candidate = before.pair(numbers), after.pair(numbers)

        old, new = self._evaluators = [
            evaluator_counts(run.store, run.record) for run in (baseline, candidate)
        ]
        self._tests: dict[str, MetricTest] = {}
        for name in filter(old.__contains__, new):
            # A file from another tool does not say which way a metric points.
            info = max(
                (evaluator_info(run.record, name) for run in (candidate, baseline)),
                key=lambda i: bool(i.identity),
            )
            scored = {
                score_id: counts
                for side in (old, new)
                for score_id, counts in side[name].items()
                if counts.scored
            }
            for score_id in named_scores(scored):
                sides = before.scores(name, score_id), after.scores(name, score_id)
                quantity = score_id in scored and is_quantity(info, scored[score_id])
                test = MetricTest(
                    *sides, info.direction, quantity, candidate.record.spec.max_skipped
                )
                self._tests[metric_name(name, score_id)] = test
        decide(list(self._tests.values()))
        self.metrics = {name: test.change for name, test in self._tests.items()}

        answers = _NO_ANSWER_WEIGHT * np.sign(before.unanswered - after.unanswered)
        weights = [
            _VERDICT_WEIGHT if change.verdict == "worse" else 1 for change in self.metrics.values()
        ]
        gains = np.array(
            [
                answers,
                *(w * test.gains for w, test in zip(weights, self._tests.values(), strict=True)),
            ]
        )
        losses = np.minimum(gains, 0).sum(axis=0)
        # No gain on one metric hides a loss on another.
        self._gains = np.where(losses < 0, losses, gains.sum(axis=0))
        self.newly_unanswered = int((answers < 0).sum())
        self.counts = {
            kind: int(_of_kind(self._gains, kind).sum()) for kind in ("worse", "better", "same")
        }

    def __getitem__(self, metric: str) -> MetricChange:
        return self._test(metric).change

    def _test(self, metric: str) -> MetricTest:
        name = metric if metric in self._tests else metric.removeprefix("genkitEval/")
        if name not in self._tests:
            raise UsageError(
                f"The runs share no metric {metric!r}. {nearest_hint(name, self._tests)}"
            )
        return self._tests[name]

    def _having(self, verdict: str) -> list[str]:
        return [name for name, change in self.metrics.items() if change.verdict == verdict]

    @property
    def verdict(self) -> str:
        if self._having("worse"):
            return "mixed" if self._having("better") else "worse"
        return next(
            (each for each in ("better", "no clear change") if self._having(each)), "not comparable"
        )

    @property
    def headline(self) -> str:
        clauses = [
            f"{way} on {', '.join(names)}"
            for way in ("worse", "better")
            if (names := self._having(way))
        ]
        if clauses:
            return f"The candidate is {'; '.join(clauses)}."
        if self.verdict == "no clear change":
            return "No clear change."
        return (
            "The runs have no scores to compare." if self.paired else "The runs share no case id."
        )

    @property
    def gate(self) -> GateResult:
        """What --fail-on-regression tests. Having nothing to compare is no pass."""
        reason = unsoundness(self.candidate.summary, self.candidate.record.spec.max_errors)
        passed = reason is None and self.verdict in ("better", "no clear change")
        return GateResult(
            "no regression", passed, None, reason or self.headline[0].lower() + self.headline[1:-1]
        )

    @property
    def notes(self) -> list[str]:
        return list(self._notes())

    def _notes(self) -> Iterator[str]:
        for reason in self.mismatches:
            yield f"Compared although {reason}. That alone may explain a difference."
        old, new = self._evaluators
        sides = (
            (
                "baseline",
                self.baseline,
                self.only_in_baseline,
                [name for name in old if name not in new],
            ),
            (
                "candidate",
                self.candidate,
                self.only_in_candidate,
                [name for name in new if name not in old],
            ),
        )
        for role, run, ids, evaluators in sides:
            spec = run.record.spec
            if unknown := [
                info.name
                for info in spec.evaluators
                if not info.identity and info.name in old and info.name in new
            ]:
                yield f"The {role} does not say which judge or evaluator version scored {', '.join(unknown)}."
            if run.summary.unfinished:
                yield f"The {role} is unfinished, with {run.summary.unfinished:,} to go."
            if ids:
                listed = ", ".join(clip(case_id, 40) for case_id in ids[:_IDS_SHOWN])
                more = f" and {len(ids) - _IDS_SHOWN:,} more" if len(ids) > _IDS_SHOWN else ""
                yield f"{counted(len(ids), 'case')} only in the {role}, and left out: {listed}{more}."
            if evaluators:
                yield f"Only the {role} has {', '.join(evaluators)}."
        if self.newly_unanswered:
            yield f"The app newly errors on {counted(self.newly_unanswered, 'case')}."
        then, now = self.baseline.record.spec, self.candidate.record.spec
        if then.dataset_id == now.dataset_id and then.dataset_version != now.dataset_version:
            yield f"The dataset went from version {then.dataset_version} to {now.dataset_version}: cases may differ."

    def cases(
        self, kind: Kind | None = None, metric: str | None = None, offset: int = 0, limit: int = 20
    ) -> list[CaseChange]:
        """The cases that got worse, worst first; then those that got better, best first; then the rest."""
        gains = self._gains if metric is None else self._test(metric).gains
        order = np.lexsort((-np.abs(gains), gains == 0, gains >= 0))
        chosen = order if kind is None else order[_of_kind(gains, kind)[order]]
        return [self._case(case, gains[case]) for case in chosen[offset : offset + limit].tolist()]

    def _case(self, case: int, gain: float) -> CaseChange:
        old, new = (
            results_at(side.run.store, side.run.id, side.positions_of(case)) for side in self._sides
        )
        moved = [name for name, test in self._tests.items() if test.gains[case]]
        if gain < 0:
            return CaseChange(
                self._ids[case], "worse", min(old, key=_badness), max(new, key=_badness), moved
            )
        kind: Kind = "better" if gain else "same"
        return CaseChange(
            self._ids[case], kind, max(old, key=_badness), min(new, key=_badness), moved
        )

    def to_json(self) -> dict[str, Any]:
        worst = np.argsort(self._gains, kind="stable")[: min(_CASES_IN_JSON, self.counts["worse"])]
        return {
            "baseline": self.baseline.id,
            "candidate": self.candidate.id,
            "verdict": self.verdict,
            "paired": self.paired,
            "metrics": self.metrics,
            "cases": self.counts,
            "worstCases": [self._ids[case] for case in worst],
            "onlyInBaseline": self.only_in_baseline,
            "onlyInCandidate": self.only_in_candidate,
            "notes": self.notes,
        }

    def __repr__(self) -> str:
        lines = [f"{self.headline} ({counted(self.paired, 'paired case')})"]
        for name, change in self.metrics.items():
            places = decimals_for(change.interval)
            means = f"{number(change.baseline, places)} -> {number(change.candidate, places)}"
            difference = (
                f"{signed(change.difference, places)} ({span(change.interval, places, sign=True)})"
            )
            lines.append(
                f"  {name}: {means}, {difference}, {change.verdict}. {change.advice or ''}".rstrip()
            )
        return "\n".join([*lines, *(f"  {note}" for note in self.notes)])


def _of_kind(gains: Any, kind: str) -> Any:
    return np.sign(gains) == {"worse": -1, "same": 0, "better": 1}[kind]


def _badness(result: Result) -> tuple[bool, int]:
    return result.errored, sum(
        outcome.passed is False or outcome.state != "scored" for outcome in result.outcomes
    )
