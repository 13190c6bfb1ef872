"""Tests on the differences between two runs over the same cases."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nilai.stats.intervals import Interval, Z, piling, unseen_share

Floats = NDArray[np.float64]

ALPHA = 0.05
POWER = 0.8
_UNSEEN_FLIPS = 0.75  # Of the allowance for one run, since a flip may go either way.
_NEGLIGIBLE = 0.01
_ROUNDING = 1e-12
_NORMAL = NormalDist()


class Difference(NamedTuple):
    mean: float
    interval: Interval
    p_value: float
    pairs: int
    deviation: float  # Of one pair's difference.
    step: float  # By how much a case that moves would move.


def paired_difference(before: Floats, after: Floats, *, is_quantity: bool = False) -> Difference:
    """The mean of `after - before`.

    One imagined step up and one down join the data. For passes and failures that is Bonett and
    Price's interval, which holds when few cases change. For smooth numbers it widens the interval
    about as Student's t does.
    """
    count, changes = len(before), after - before
    changes[np.abs(changes) <= _ROUNDING * np.abs(before) + 1e-300] = 0
    scale = float(np.abs(changes).max()) or 1.0  # So that no power overflows.
    scaled, sizes = changes / scale, np.abs(changes / scale)
    is_share = (
        not is_quantity
        and min(before.min(), after.min()) >= 0
        and max(before.max(), after.max()) <= 1
    )
    step = float(is_share)
    if sizes.any():
        step = math.sqrt((sizes * sizes * sizes).sum() / sizes.sum())
    mean, centre = float(scaled.mean()), float(scaled.sum()) / (count + 2)
    error = math.sqrt(((scaled - centre) ** 2).sum() + 2 * (step**2 + centre**2)) / (count + 2)
    p_value = 2 * _NORMAL.cdf(-abs(centre) / error) if error else 1.0
    low, high = scale * min(mean, centre - Z * error), scale * max(mean, centre + Z * error)
    flip = piling(float(before.mean()), float(before.var())) if is_share else 0.0
    if is_share:
        # A rare case may flip though none of these did. That hides only a negligible shift.
        unseen = _UNSEEN_FLIPS * unseen_share(count) * flip
        if abs(scale * mean) < min(unseen, _NEGLIGIBLE):
            low, high, p_value = min(low, 0), max(high, 0), 1.0
        low = max(-1.0, low if low > 0 else min(low, scale * mean - unseen))
        high = min(1.0, high if high < 0 else max(high, scale * mean + unseen))
    return Difference(
        scale * mean,
        (low, high),
        p_value,
        count,
        scale * float(scaled.std()),
        max(scale * step, flip),
    )


def significant(p_values: Sequence[float]) -> list[bool]:
    """Holm's rule: the chance of any false alarm among all these tests is at most 5%."""
    found = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] >= ALPHA / (len(p_values) - rank):
            break
        found[index] = True
    return found


def detectable_change(difference: Difference, tests: int) -> float:
    """The smallest true change that this many cases would show four times in five."""
    errors = _errors_needed(tests)
    # A change brings variance of its own, which matters when the runs now hardly differ.
    from_its_steps = errors**2 * difference.step / (difference.pairs + errors**2)
    return max(errors * difference.deviation / math.sqrt(difference.pairs), from_its_steps)


def cases_needed(difference: Difference, tests: int, change: float) -> int:
    """How many cases would show a true change of this size four times in five."""
    relative_variance = max((difference.deviation / change) ** 2, difference.step / change - 1)
    return math.ceil(_errors_needed(tests) ** 2 * relative_variance)


def _errors_needed(tests: int) -> float:
    return _NORMAL.inv_cdf(1 - ALPHA / (2 * tests)) + _NORMAL.inv_cdf(POWER)
