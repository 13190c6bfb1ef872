"""How well predictions agree with labels."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Bin(NamedTuple):
    """The predictions in one range of confidence, and how often they came true."""

    low: float
    high: float
    cases: int
    confidence: float
    observed: float


def auc(scores: ArrayLike, labels: ArrayLike) -> float | None:
    """The chance that a true case outscores a false one, with ties as half. It needs both."""
    values, truth = np.asarray(scores, float), np.asarray(labels, bool)
    true, false = values[truth], np.sort(values[~truth])
    if not len(true) or not len(false):
        return None
    beaten = np.searchsorted(false, true, "left") + np.searchsorted(false, true, "right")
    return float(beaten.sum() / (2 * len(true) * len(false)))


def balanced_accuracy(
    predicted: Sequence[Hashable] | ArrayLike, expected: Sequence[Hashable] | ArrayLike
) -> float:
    """The mean recall over the classes that occur in `expected`."""
    guesses, truths = np.asarray(predicted, object).tolist(), np.asarray(expected, object).tolist()
    hits = Counter(truth for guess, truth in zip(guesses, truths, strict=True) if guess == truth)
    return float(np.mean([hits[truth] / count for truth, count in Counter(truths).items()]))


def cohens_kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """Agreement beyond chance. None if both sides always give the same one verdict."""
    left, right = np.array(pairs, float).T
    by_chance = left.mean() * right.mean() + (1 - left.mean()) * (1 - right.mean())
    if by_chance == 1:
        return None
    return float(((left == right).mean() - by_chance) / (1 - by_chance))


def reliability_bins(confidences: ArrayLike, correct: ArrayLike, bins: int = 10) -> list[Bin]:
    """Bins of equal width, without the empty ones."""
    claimed, observed = np.asarray(confidences, float), np.asarray(correct, float)
    index = np.minimum((claimed * bins).astype(int), bins - 1)
    found = []
    for number in np.unique(index).tolist():
        inside = index == number
        means = float(claimed[inside].mean()), float(observed[inside].mean())
        found.append(Bin(number / bins, (number + 1) / bins, int(inside.sum()), *means))
    return found


def calibration_error(confidences: ArrayLike, correct: ArrayLike, bins: int = 10) -> float:
    """The expected calibration error: the mean gap between confidence and what was observed."""
    filled = reliability_bins(confidences, correct, bins)
    return sum(each.cases * abs(each.confidence - each.observed) for each in filled) / sum(
        b.cases for b in filled
    )


def group_bootstrap(
    statistic: Callable[[NDArray[np.intp]], float | None],
    groups: Sequence[Hashable],
    *,
    rounds: int = 1000,
) -> tuple[float, float] | None:
    """A seeded 95% interval for a statistic of row numbers. A group is drawn as a whole."""
    numbers: dict[Hashable, int] = {}
    group_of = np.array([numbers.setdefault(group, len(numbers)) for group in groups])
    rows, random = np.arange(len(group_of)), np.random.default_rng(0)
    found = []
    for _ in range(rounds if len(numbers) > 1 else 0):
        draws = np.bincount(
            random.integers(len(numbers), size=len(numbers)), minlength=len(numbers)
        )
        if (value := statistic(np.repeat(rows, draws[group_of]))) is not None:
            found.append(value)
    if not found:
        return None
    low, high = np.quantile(found, [0.025, 0.975])
    return float(low), float(high)
