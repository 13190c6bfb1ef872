"""Corrects a judge with labels.

Platt scaling is a line in log-odds that turns a judge's probabilities into the ones that labels
bear out. Prediction-powered inference gives a pass rate from a judge's scores on all cases and true
labels on a random few.
"""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nilai.stats.intervals import Interval, share_interval
from nilai.stats.paired import Floats

Truths = NDArray[np.bool_]

_SUREST = 1 - 1e-4
"""A judge that says 0 or 1 is taken to mean this much, so that its log-odds are finite."""

_FOLDS, _ROUNDS = 5, 4
# With few labels the line stays near the one that changes nothing.
_UNCHANGED = np.array([1.0, 0.0])
_PULL = np.array([0.5, 0.1])

# Mistakes that a small sample may have missed. Without them, a lucky judge would seem perfect.
_UNSEEN_MISTAKES = 1


class Scaling(NamedTuple):
    slope: float
    intercept: float

    def __call__(self, scores: Floats | float) -> Floats:
        return probabilities(self.slope * _log_odds(scores) + self.intercept)


def _log_odds(scores: Floats | float) -> Floats:
    held = np.clip(scores, 1 - _SUREST, _SUREST)
    return np.asarray(np.log(held / (1 - held)))


def probabilities(log_odds: Floats) -> Floats:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def fit_scaling(scores: Floats, truths: Truths) -> Scaling:
    """Logistic regression by Newton's method, which from even odds climbs without overshooting."""
    inputs, line = _inputs(scores), np.zeros(2)
    for _ in range(50):
        predicted = probabilities(inputs @ line)
        gradient = inputs.T @ (truths - predicted) - _PULL * (line - _UNCHANGED)
        step = np.linalg.solve(_curvature(inputs, predicted), gradient)
        line += step
        if np.abs(step).max() < 1e-7:
            break
    return Scaling(round(float(line[0]), 6), round(float(line[1]), 6))


def _inputs(scores: Floats) -> Floats:
    return np.column_stack([_log_odds(scores), np.ones(len(scores))])


def _curvature(inputs: Floats, predicted: Floats) -> Floats:
    return np.asarray((inputs.T * predicted * (1 - predicted)) @ inputs + np.diag(_PULL))


def leverages(scaling: Scaling, scores: Floats) -> Floats:
    """For each score that the scaling was fitted to, the share of its error that the fit took."""
    inputs, predicted = _inputs(scores), scaling(scores)
    pulls = np.linalg.solve(_curvature(inputs, predicted), inputs.T).T
    return np.asarray(predicted * (1 - predicted) * (pulls * inputs).sum(axis=1))


def cross_validated(scores: Floats, truths: Truths) -> Floats:
    """Each score as scaled by fits that never saw its label, averaged over seeded splits."""
    random, total = np.random.default_rng(0), np.zeros(len(scores))
    for _ in range(_ROUNDS):
        fold_of = random.permutation(len(scores)) % _FOLDS
        for fold in range(_FOLDS):
            held_out = fold_of == fold
            total[held_out] += fit_scaling(scores[~held_out], truths[~held_out])(scores[held_out])
    return total / _ROUNDS


class Escalation(NamedTuple):
    threshold: float
    share: float
    accuracy: float


def fewest_escalations(
    scores: Floats, errors: Floats, later_errors: Floats, wanted: float
) -> Escalation | None:
    """The lowest threshold that reaches the accuracy, if less sure answers go to a second judge.

    `errors` and `later_errors` are each case's chance of a wrong verdict from either judge.
    """
    sureness = np.maximum(scores, 1 - scores)
    for threshold in [*np.arange(50, 100) / 100, *np.arange(991, 1000) / 1000, _SUREST, 1.0]:
        escalated = sureness < threshold
        accuracy = 1 - float(np.where(escalated, later_errors, errors).mean())
        if accuracy >= wanted - 1e-12:
            return Escalation(float(threshold), float(escalated.mean()), accuracy)
    return None


class Corrected(NamedTuple):
    """A pass rate, with what it takes to tell how more labels would narrow its interval."""

    rate: float
    labels: int
    outputs: int
    cases: int
    error_share: float  # The part of the labels' variance that the judge does not explain.

    @property
    def worth(self) -> float:
        """How many labels alone would give an interval as short."""
        return self._worth(self.labels)

    @property
    def interval(self) -> Interval:
        return self._interval(self.labels)

    def labels_for(self, margin: float) -> tuple[int, float]:
        """The fewest labels that reach `margin`, or else all; and the margin that they give."""
        counts = range(self.labels, self.outputs)
        count = self.labels + bisect_left(counts, True, key=lambda n: self._margin(n) <= margin)
        return count, self._margin(count)

    def _worth(self, labels: int) -> float:
        return 1 / (self.error_share * (1 / labels - 1 / self.outputs) + 1 / self.cases)

    def _interval(self, labels: int) -> Interval:
        worth = self._worth(labels)
        return share_interval(self.rate * worth, worth)

    def _margin(self, labels: int) -> float:
        low, high = self._interval(labels)
        return (high - low) / 2


def corrected_rate(
    labels: Floats, their_scores: Floats, all_scores: Floats, cases: int
) -> Corrected:
    """The mean prediction over the run, plus the mean by which the labels differ from theirs.

    Scores are chances of a pass. They are first scaled to fit the labels, so a useless judge costs
    next to nothing. `all_scores` includes the labelled ones, and is longer than `cases` if cases
    were repeated.
    """
    count, scaling = len(labels), fit_scaling(their_scores, labels > 0.5)
    errors = labels - scaling(their_scores)
    rate = float(np.clip(scaling(all_scores).mean() + errors.mean(), 0, 1))
    held_out = errors / (1 - leverages(scaling, their_scores))
    padded = (count * rate + 1) / (count + 2)
    error_variance = (float(held_out @ held_out) + _UNSEEN_MISTAKES) / count
    error_share = min(error_variance / (padded * (1 - padded)), 1.1)
    return Corrected(rate, count, len(all_scores), cases, error_share)
