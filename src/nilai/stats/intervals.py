"""95% intervals that hold for few cases, and at 0% or 100%."""

import math
from collections.abc import Sequence

Interval = tuple[float, float]

Z = 1.959963984540054


def share_interval(hits: float, count: float) -> Interval:
    """Agresti and Coull's interval. Wilson's is a little shorter, but its coverage dips below 93%."""
    padded = count + Z * Z
    centre = (hits + Z * Z / 2) / padded
    half = Z * math.sqrt(centre * (1 - centre) / padded)
    return max(0.0, centre - half), min(1.0, centre + half)


def mean_of(values: Sequence[float]) -> float:
    try:
        mean = math.fsum(values) / len(values)
    except OverflowError:
        mean = math.fsum(value / len(values) for value in values)
    return min(max(mean, min(values)), max(values))


def mean_interval(values: Sequence[float]) -> Interval | None:
    """For the mean of independent values. One number with no known bounds says nothing of the spread: None."""
    count, mean, least, most = len(values), mean_of(values), min(values), max(values)
    if values.count(0) + values.count(1) == count:
        return share_interval(values.count(1), count)
    is_share = least >= 0 and most <= 1
    if count == 1:
        return (0.0, 1.0) if is_share else None
    scale = max(most - mean, mean - least) or 1.0  # So that no power overflows.
    variance = math.fsum(((value - mean) / scale) ** 2 for value in values) / count
    third = math.fsum(((value - mean) / scale) ** 3 for value in values) / count
    below, above = (scale * reach for reach in _reach(count, variance, third, is_share))
    if not is_share:
        low, high = max(mean - below, 0.0 if least >= 0 else -math.inf), mean + above
        return (low, high) if math.isfinite(high - low) else None
    unseen = unseen_share(count, mean, variance * scale * scale)
    return max(0.0, mean - max(below, unseen * mean)), min(1.0, mean + max(above, unseen * (1 - mean)))


def _reach(count: int, variance: float, third: float, is_share: bool) -> tuple[float, float]:
    """How far the interval reaches below and above the mean.

    As in Wilson's interval, the variance is taken at each end rather than at the estimate. It changes with the mean
    at the rate of the third moment over the second, so the interval leans towards a long tail.
    """
    t = _student(count - 1)
    half = t * math.sqrt(variance / (count - 1))
    lean = t * t * third / variance / (2 * (count - 1)) if variance else 0.0

    def towards(lean: float) -> float:
        # A sample understates a tail that has no bound, and one outlier must not pull in the other end.
        lean *= 1 if is_share else 1.5 if lean > 0 else 0.3
        return math.hypot(half, lean) + lean

    return towards(-lean), towards(lean)


def unseen_share(count: int, mean: float, variance: float) -> float:
    """How many cases could score at the far end of 0..1, though none of these did.

    Twenty scores near 1 hardly vary, yet say no more than twenty passes. So the allowance is that of all passes or all
    failures when scores pile up at the ends, and fades as they move to the middle.
    """
    piling = math.sqrt(4 * variance + (2 * mean - 1) ** 2) if variance else 1.0
    return piling * Z * Z / (count + Z * Z)


def _student(degrees: int) -> float:
    """The 97.5% point of Student's t, by its series in 1/degrees. Importing scipy would outlast a small run."""
    if degrees < 3:
        return (12.7062, 4.3027)[degrees - 1]
    return Z + 2.37227 / degrees + 2.82250 / degrees**2 + 2.55585 / degrees**3 + 1.58953 / degrees**4
