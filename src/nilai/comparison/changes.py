"""Tests how one metric differs between two runs, and whether there is enough evidence to tell."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from msgspec import Struct

from nilai.comparison.pairing import NONE, Cases, Indices, Pairing
from nilai.results.number_format import counted, decimals_for, number
from nilai.results.sheet import ERRORED, FAILED, PASSED, SCORED, Scores
from nilai.stats.intervals import Interval
from nilai.stats.paired import (
    ALPHA,
    Difference,
    Floats,
    cases_needed,
    detectable_change,
    paired_difference,
    significant,
)

Verdict = Literal["better", "worse", "more", "less", "no clear change", "not comparable"]

# A probability that keeps its verdict must move this far before its case counts as changed.
_LEAST_MOVE = 0.1
_ROUNDING = 1e-9
# With fewer cases, even a loss on every one of them could be chance.
_FEWEST_CASES = 6


class MetricChange(Struct, rename="camel", kw_only=True):
    """The figures are over the `paired` distinct cases, which both runs scored.

    `difference` is the candidate's mean minus the baseline's. Tokens, time and cost are spending,
    and their verdict is "more" or "less". `doubt` says why a regression cannot be ruled out.
    """

    direction: str
    is_spending: bool = False
    verdict: Verdict = "not comparable"
    paired: int = 0
    baseline: float | None = None
    candidate: float | None = None
    difference: float | None = None
    interval: Interval | None = None
    p_value: float | None = None
    worse: int = 0
    better: int = 0
    unscored: int = 0
    newly_errored: int = 0
    newly_skipped: int = 0
    detectable: float | None = None
    cases_for_half: int | None = None  # How many cases would show half of the detectable change.
    advice: str | None = None
    doubt: str | None = None


class CaseScores(NamedTuple):
    """One metric at each place, averaged over the repeats. NaN is nothing to average."""

    value: Floats
    passed: Floats
    scored: Floats  # This and the next are shares of the repeats.
    errored: Floats

    @classmethod
    def of(cls, cases: Cases, scores: Scores | None, units: Indices) -> "CaseScores":
        if scores is None:
            nothing, zeros = np.full(len(units), np.nan), np.zeros(len(units))
            return cls(nothing, nothing, zeros, zeros)
        states = np.frombuffer(scores.states, np.uint8)
        verdicts = np.where(states >= FAILED, states == PASSED, np.nan)
        columns = (np.asarray(scores.values), verdicts, states >= SCORED, states == ERRORED)
        value, passed, scored, errored = (cases.means(column)[units] for column in columns)
        return cls(value, passed, np.nan_to_num(scored), np.nan_to_num(errored))


class MetricTest:
    """For each place, `gains` is below 0 if it got worse and above 0 if it got better.

    `by_verdicts` compares passes and failures, as is always done for scores that are text.
    """

    def __init__(self, pairing: Pairing, name: str, *, by_verdicts: bool = False) -> None:
        old_side, new_side = pairing.sides
        old, new = old_side.sheet.metrics.get(name), new_side.sheet.metrics.get(name)
        before = CaseScores.of(old_side, old, pairing.old_units)
        after = CaseScores.of(new_side, new, pairing.new_units)
        # A file from another tool does not say which way a metric points.
        info = max((each.info for each in (new, old) if each), key=lambda i: bool(i.identity))
        direction = info.direction
        self._is_quantity = any(each.is_quantity for each in (old, new) if each)
        if by_verdicts or (np.isnan(before.value).all() and np.isnan(after.value).all()):
            before, after = (side._replace(value=side.passed) for side in (before, after))
            direction, self._is_quantity = "higher", False
        self.change = MetricChange(direction=direction)
        self._pairing, self._before, self._after = pairing, before, after
        self._sign = 1 if direction == "higher" else -1
        self._has_old, self._has_new = ~np.isnan(before.value), ~np.isnan(after.value)
        self.is_paired = self._has_old & self._has_new
        self.is_scored = (before.scored > 0) & (after.scored > 0)
        # In every repeat or in some.
        self._is_lost = self._has_old & (after.scored < before.scored)
        has_errors = (before.errored > 0) | (after.errored > 0)
        self.is_unscored = ~self.is_paired & (self._has_old | self._has_new | has_errors)
        self._is_share, self._range = self._scale()
        self._difference = self._paired_difference()
        self.gains = self._gains()
        self._count()

    def _scale(self) -> tuple[bool, float]:
        seen = np.concatenate([self._before.value[self._has_old], self._after.value[self._has_new]])
        low, high = (seen.min(), seen.max()) if len(seen) else (0, 1)
        if low >= 0 and high <= 1 and not self._is_quantity:
            return True, 1.0
        return False, float(high - low) or 1.0

    def _paired_difference(self) -> Difference | None:
        old, new = self._before.value[self.is_paired], self._after.value[self.is_paired]
        if not len(old):
            return None
        change, found = self.change, paired_difference(old, new, is_quantity=self._is_quantity)
        change.baseline, change.candidate = float(old.mean()), float(new.mean())
        change.paired, change.difference = found.pairs, found.mean
        change.interval, change.p_value = found.interval, found.p_value
        return found

    def _gains(self) -> Floats:
        before, after = self._before, self._after
        moves = np.where(self.is_paired, self._sign * (after.value - before.value), 0) / self._range
        flips = np.nan_to_num(after.passed - before.passed)
        is_probability = self._is_share & ~np.isnan(after.passed)
        least = np.where(is_probability, _LEAST_MOVE - _ROUNDING, _ROUNDING)
        has_moved = self.is_paired & ((flips != 0) | (np.abs(moves) >= least))
        return np.where(has_moved, moves + flips, 0)

    def _count(self) -> None:
        change, before, after = self.change, self._before, self._after
        pairs = self._pairing.place_of_pair
        is_lost = (after.scored < before.scored)[pairs]
        has_new_errors = (after.errored > before.errored)[pairs]
        change.worse = int((self.gains[pairs] < 0).sum())
        change.better = int((self.gains[pairs] > 0).sum())
        change.unscored = int(self.is_unscored[pairs].sum())
        change.newly_errored = int(has_new_errors.sum())
        change.newly_skipped = int((is_lost & ~has_new_errors).sum())

    def _gloomy_differences(self, is_unknown: np.ndarray) -> Iterator[Difference]:
        """The test again, as if the candidate had lost on each of these places.

        The largest loss is not always the clearest, since it also adds to the variance. So losses
        of the size that is seen elsewhere are tried too.
        """
        if not is_unknown.any():
            return
        before, after = self._before, self._after
        shift = float(self._is_share and self._sign < 0)  # So that a share's best is 1.
        old, new = shift + self._sign * before.value, shift + self._sign * after.value
        kept = np.divide(after.scored, before.scored, np.ones(len(old)), where=self.is_paired)
        kept = np.where(self._has_new, np.minimum(kept, 1), 0)
        floor, ceiling = (0, 1) if self._is_share else (-np.inf, np.inf)
        drops = (old - new)[self.is_paired & (new < old)]
        usual = [float(drops.mean()), 2 * float(drops.mean())] if len(drops) else []
        counts = self.is_paired | is_unknown
        for loss in (self._range, *usual):
            highest = np.minimum(np.nan_to_num(new, nan=1) + loss, ceiling)
            then = np.where(self._has_old, old, highest)
            now = kept * np.nan_to_num(new) + (1 - kept) * np.maximum(then - loss, floor)
            yield paired_difference(then[counts], now[counts], is_quantity=not self._is_share)

    def p_value(self) -> float:
        """A gain must hold even if each case that the candidate ran but did not score is a loss."""
        found = self._difference
        if found is None:
            return 1.0
        if self._sign * found.mean <= 0 or self.change.is_spending:
            return found.p_value
        gloomy = self._gloomy_differences(self._is_lost & (self._pairing.new_units != NONE))
        return max([found.p_value, *(each.p_value if each.mean > 0 else 1 for each in gloomy)])

    @cached_property
    def hidden_loss(self) -> float:
        """The least p-value of a loss if every unknown went against the candidate.

        A new case that passes, and scores about as well as the baseline's mean, is no loss.
        """
        lead = self._sign * (self._after.value - (self.change.baseline or 0)) / self._range
        is_fine = (self._after.passed == 1) & (lead > -_LEAST_MOVE)
        is_known = is_fine & (self._pairing.old_units == NONE)
        gloomy = self._gloomy_differences((self.is_unscored | self._is_lost) & ~is_known)
        return min((each.p_value for each in gloomy if each.mean < 0), default=1.0)

    def decide(self, is_significant: bool, tests: int) -> None:
        change, found = self.change, self._difference
        if found is None:
            return
        if is_significant:
            has_gained = self._sign * found.mean > 0
            if change.is_spending:
                change.verdict = "less" if has_gained else "more"
            else:
                change.verdict = "better" if has_gained else "worse"
            return
        change.verdict = "no clear change"
        if found.step:
            change.detectable = detectable_change(found, tests)
            change.cases_for_half = cases_needed(found, tests, change.detectable / 2)
        change.advice = None if change.is_spending else self._advice(tests)

    def _advice(self, tests: int) -> str:
        change = self.change
        low, high = sorted(self._sign * end for end in change.interval or (0, 0))
        if low > 0 and (change.newly_errored or change.newly_skipped):
            return "The scored cases gained, but those that are no longer scored could undo that."
        if change.detectable is None or change.cases_for_half is None:
            return "No score moved."
        places = decimals_for((0, change.detectable / 2))
        whole, half = number(change.detectable, places), number(change.detectable / 2, places)
        advice = (
            f"{counted(change.paired, 'case')} can show a change of {whole}. "
            f"To show one of {half}, use about {_rounded_up(change.cases_for_half):,} cases."
        )
        if low > 0 or high < 0:
            return f"One of {tests} metrics may move this far by chance. {advice}"
        return advice

    def doubt(self, could_be_worse: bool, max_lost: float) -> str | None:
        """Why the paired cases cannot rule out a regression, if so."""
        change, unknown = self.change, int(self.is_unscored.sum())
        if change.verdict == "worse":
            return None
        total, had = change.paired + unknown, int(self._has_old.sum())
        lost = int((self._has_old & ~self._has_new).sum())
        if change.paired * 2 < total:
            return f"only {change.paired:,} of {counted(total, 'case')} have a score in both runs"
        if lost > max_lost * had:
            return (
                f"the candidate has no score for {lost:,} of the baseline's {counted(had, 'case')}"
            )
        if could_be_worse:
            count = int((self.is_unscored | self._is_lost).sum())
            return f"{counted(count, 'case')} that a run did not score could hide a regression"
        if change.paired < _FEWEST_CASES and np.sign(self.gains).sum() < 0:
            return f"{counted(change.paired, 'distinct case')} cannot show whether a loss is chance"
        return None


def decide(tests: Sequence[MetricTest]) -> None:
    """Give each metric its verdict, allowing for how many were tested."""
    testable = [test for test in tests if test.change.paired]
    found = significant([test.p_value() for test in testable])
    for test, is_significant in zip(testable, found, strict=True):
        test.decide(is_significant, len(testable))


def add_doubts(tests: Sequence[MetricTest], max_lost: float) -> None:
    plain = [1.0 if test.change.p_value is None else test.change.p_value for test in tests]
    found = significant(list(map(min, plain, (test.hidden_loss for test in tests))))
    for test, is_significant in zip(tests, found, strict=True):
        test.change.doubt = test.doubt(is_significant and test.hidden_loss < ALPHA, max_lost)


def _rounded_up(count: int) -> int:
    unit: int = 10 ** max(0, len(str(count)) - 2)
    return -(-count // unit) * unit
