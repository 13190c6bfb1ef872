"""Pairs the scores of two runs case by case, and tests how each metric differs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from nilai.results.number_format import counted, decimals_for, number
from nilai.results.run import Run
from nilai.stats.intervals import Interval
from nilai.stats.paired import (
    Difference,
    Floats,
    cases_needed,
    detectable_change,
    paired_difference,
    significant,
)
from nilai.store.scores import finished_cases, positions_in_state, scored_rows

Integers = NDArray[np.intp]

Verdict = Literal["better", "worse", "no clear change", "not comparable"]

# A probability that keeps its verdict must move this far before its case counts as changed.
_LEAST_MOVE = 0.1
_ROUNDING = 1e-9
_LOSS_WEIGHT = 3


@dataclass
class CaseScores:
    """One metric, averaged over each case's repeats. A mean is NaN where there is nothing to average."""

    value: Floats
    passed: Floats
    scored: Floats  # This and the rest are shares of the repeats.
    errored: Floats


def score_arrays(run: Run, evaluator: str, score_id: str) -> tuple[Integers, Floats, Floats]:
    """The scored positions, their values and their verdicts. NaN stands for none."""
    batches = [
        np.fromiter(chain.from_iterable(rows), float)
        for rows in scored_rows(run.store, run.id, evaluator, score_id)
    ]
    positions, values, verdicts = np.concatenate([[], *batches]).reshape(-1, 3).T
    return positions.astype(np.intp), values, verdicts


class Side:
    """One of the two runs."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._positions: list[int] = []
        self.case_ids: list[str] = []
        self._unanswered: list[int] = []
        for rows in finished_cases(run.store, run.id):
            positions, ids, unanswered = zip(*rows, strict=True)
            self._positions += positions
            self.case_ids += ids
            self._unanswered += unanswered

    def pair(self, numbers: dict[str, int]) -> list[str]:
        """`numbers` has each shared id's place in the arrays. Returns the other ids, which share one spare place."""
        self._count = spare = len(numbers)
        positions = np.array(self._positions, np.intp)
        self._case_at = np.full(positions.max(initial=0) + 1, spare)
        self._case_at[positions] = [numbers.get(case_id, spare) for case_id in self.case_ids]
        self._trials = self._sums(positions)
        self.unanswered = self._sums(positions, np.array(self._unanswered, float)) / self._trials
        unmatched = dict.fromkeys(
            self.case_ids[row] for row in np.flatnonzero(self._case_at[positions] == spare)
        )
        self._positions, self.case_ids, self._unanswered = [], [], []
        return list(unmatched)

    def positions_of(self, case: int) -> list[int]:
        return np.flatnonzero(self._case_at == case).tolist()

    def scores(self, evaluator: str, score_id: str) -> CaseScores:
        store, run_id = self.run.store, self.run.id
        positions, values, verdicts = score_arrays(self.run, evaluator, score_id)
        errored = np.array(positions_in_state(store, run_id, evaluator, "errored"), np.intp)
        shares = (self._sums(each) / self._trials for each in (positions, errored))
        return CaseScores(self._means(positions, values), self._means(positions, verdicts), *shares)

    def _means(self, positions: Integers, values: Floats) -> Floats:
        known = ~np.isnan(values)
        with np.errstate(invalid="ignore"):
            return self._sums(positions[known], values[known]) / self._sums(positions[known])

    def _sums(self, positions: Integers, weights: Floats | None = None) -> Floats:
        # A run in progress may have saved more since its cases were read.
        cases = np.where(
            positions < len(self._case_at), self._case_at.take(positions, mode="clip"), self._count
        )
        return np.bincount(cases, weights, self._count + 1)[: self._count].astype(float)


class MetricChange(Struct, rename="camel", kw_only=True):
    """The figures are over the `paired` cases, which both runs scored. `difference` is candidate minus baseline."""

    direction: str
    verdict: Verdict = "not comparable"
    paired: int = 0
    baseline: float | None = None
    candidate: float | None = None
    difference: float | None = None
    interval: Interval | None = None
    p_value: float | None = None
    worse: int = 0
    better: int = 0
    newly_errored: int = 0
    newly_skipped: int = 0
    detectable: float | None = None
    cases_for_half: int | None = None  # How many cases would show half of the detectable change.
    advice: str | None = None


class MetricTest:
    """`gains` says of each case how much better it got: below 0 for worse, and 0 if it hardly moved."""

    def __init__(
        self,
        before: CaseScores,
        after: CaseScores,
        direction: str,
        is_quantity: bool,
        max_lost: float,
    ) -> None:
        old, new = before.value, after.value
        # Scores that are text are compared by their verdicts.
        if np.isnan(old).all() and np.isnan(new).all():
            old, new, direction, is_quantity = before.passed, after.passed, "higher", False
        self.change = change = MetricChange(direction=direction)
        self._sign = 1 if direction == "higher" else -1
        both = ~np.isnan(old) & ~np.isnan(new)
        lost = before.scored - after.scored
        errored = (after.errored > before.errored) & (lost >= 0)
        change.newly_errored, change.newly_skipped = (
            int(errored.sum()),
            int(((lost > 0) & ~errored).sum()),
        )

        self._difference: Difference | None = None
        if both.any():
            self._difference = difference = paired_difference(
                old[both], new[both], is_quantity=is_quantity
            )
            change.paired, change.difference, change.interval = (
                difference.pairs,
                difference.mean,
                difference.interval,
            )
            change.baseline, change.candidate = float(old[both].mean()), float(new[both].mean())
            change.p_value = difference.p_value

        # Moves as a share of the scores' range, so that a lost case can count as the worst move of all.
        low, high = 0.0, 1.0
        if both.any():
            low, high = min(old[both].min(), new[both].min()), max(old[both].max(), new[both].max())
        is_share = low >= 0 and high <= 1 and not is_quantity
        moves = np.where(both, self._sign * (new - old), 0) / (1 if is_share else (high - low) or 1)
        flips = np.nan_to_num(after.passed - before.passed)
        least = np.where(is_share & ~np.isnan(after.passed), _LEAST_MOVE - _ROUNDING, _ROUNDING)
        gains = np.where((flips != 0) | (np.abs(moves) >= least), moves + flips, 0)
        self.gains: Floats = np.where(
            errored | (lost > 0), -_LOSS_WEIGHT - errored, np.where(lost < 0, 1, gains)
        )
        change.worse, change.better = int((self.gains < 0).sum()), int((self.gains > 0).sum())

        self._evidence = [(self._sign * d.mean, d.p_value) for d in [self._difference] if d]
        self._lost_too_many = bool(
            lost.sum() > max_lost * before.scored.sum() and not (lost < 0).any()
        )
        if lost.sum() > 0:
            counted_in = (before.scored > 0) | (after.scored > 0)
            with_losses = (moves * np.minimum(before.scored, after.scored) - lost)[counted_in]
            guarded = paired_difference(np.zeros_like(with_losses), with_losses)
            self._evidence.append((guarded.mean, guarded.p_value))

    @property
    def is_testable(self) -> bool:
        return bool(self._evidence)

    @property
    def p_value(self) -> float:
        """Worse with or without the lost cases is worse. Better must hold both ways."""
        against = [p_value for gain, p_value in self._evidence if gain < 0]
        return min(against) if against else max(p_value for _, p_value in self._evidence)

    def decide(self, is_significant: bool, tests: int) -> None:
        change, difference = self.change, self._difference
        leans_worse = any(gain < 0 for gain, _ in self._evidence)
        if self._lost_too_many or (leans_worse and (is_significant or difference is None)):
            change.verdict = "worse"
        elif difference:
            change.verdict = "better" if is_significant else "no clear change"
        if difference and change.verdict == "no clear change" and difference.step:
            change.detectable = detectable_change(difference, tests)
            change.cases_for_half = cases_needed(difference, tests, change.detectable / 2)
        change.advice = self._advice(tests)

    def _advice(self, tests: int) -> str | None:
        change = self.change
        low, high = sorted(self._sign * end for end in change.interval or (0, 0))
        has_losses = len(self._evidence) > bool(self._difference)
        if change.verdict == "worse" and has_losses and high >= 0:
            return "Worse because of the cases that are no longer scored."
        if change.verdict != "no clear change":
            return None
        if has_losses and low > 0:
            return "The scored cases gained, but not clearly once those that are no longer scored count against them."
        if change.detectable is None or change.cases_for_half is None:
            return "No score moved."
        places = decimals_for((0, change.detectable / 2))
        chance = (
            f"One of {tests} metrics may move this far by chance. " if low > 0 or high < 0 else ""
        )
        whole, half = number(change.detectable, places), number(change.detectable / 2, places)
        return (
            f"{chance}{counted(change.paired, 'case')} can detect a change of {whole}; "
            f"one of {half} needs about {_rounded_up(change.cases_for_half):,}."
        )


def decide(tests: Sequence[MetricTest]) -> None:
    """Give each metric its verdict, allowing for how many were tested."""
    testable = [test for test in tests if test.is_testable]
    for test, found in zip(testable, significant([test.p_value for test in testable]), strict=True):
        test.decide(found, len(testable))


def _rounded_up(count: int) -> int:
    unit: int = 10 ** max(0, len(str(count)) - 2)
    return -(-count // unit) * unit
