"""95% intervals that hold for few cases, and at 0% or 100%."""

import math
from collections.abc import Sequence
from operator import mul

Interval = tuple[float, float]

Z = 1.959963984540054


def share_interval(hits: float, count: float) -> Interval:
    """Agresti and Coull's interval. Wilson's is shorter, but its coverage dips below 93%."""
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


def percentile(ordered: Sequence[float], rank: float) -> float:
    """Of values in rising order. Between two of them it is interpolated, as numpy does."""
    below, share = divmod((len(ordered) - 1) * rank / 100, 1)
    low = ordered[int(below)]
    return low * (1 - share) + ordered[int(below) + 1] * share if share else low


def mean_interval(values: Sequence[float], *, is_quantity: bool = False) -> Interval | None:
    """For the mean of independent values. One number with no known bounds gives None.

    Values that all lie from 0 to 1 are taken to be bound to that range, unless they are a
    quantity such as seconds.
    """
    count, mean, least, most = len(values), mean_of(values), min(values), max(values)
    if values.count(0) + values.count(1) == count:
        return share_interval(values.count(1), count)
    is_share = least >= 0 and most <= 1 and not is_quantity
    if count == 1:
        return (0.0, 1.0) if is_share else None
    scale = max(most - mean, mean - least) or 1.0  # So that no power overflows.
    deviations = [(value - mean) / scale for value in values]
    squares = list(map(mul, deviations, deviations))
    variance, third = sum(squares) / count, sum(map(mul, squares, deviations)) / count
    skew = third / variance if variance else 0.0
    squared_t = _student(count - 1) ** 2 / (count - 1)
    if not is_share:
        # A sample understates an open tail, and one outlier must not pull in the other end.
        below, above = (
            _reach(squared_t, variance, lean * (1.5 if lean > 0 else 0.3)) for lean in (-skew, skew)
        )
        low = max(mean - scale * below, 0.0 if least >= 0 else -math.inf)
        high = mean + scale * above
        return (low, high) if math.isfinite(high - low) else None
    # The nearer scores are to passes and failures, the less there is to learn of their variance.
    like_passes = min(1.0, variance * scale * scale / (mean * (1 - mean) or 1))
    factor = like_passes * Z * Z / (count + Z * Z / 2) + (1 - like_passes) * squared_t
    below, above = (scale * _reach(factor, variance, lean) for lean in (-skew, skew))
    # Twenty scores near 1 hardly vary, yet say no more than twenty passes.
    unseen = unseen_share(count) * piling(mean, variance * scale * scale)
    return max(0.0, mean - max(below, unseen * mean)), min(
        1.0, mean + max(above, unseen * (1 - mean))
    )


def _reach(factor: float, variance: float, lean: float) -> float:
    """How far the interval reaches on one side: d, where d² = factor * (variance + lean * d).

    As in Wilson's interval, the variance is taken at the end rather than at the estimate. It grows
    with the mean at the rate of the third moment over the second, so it leans towards a long tail.
    """
    shift = factor * lean / 2
    return shift + math.sqrt(shift * shift + factor * variance)


def piling(mean: float, variance: float) -> float:
    """0 for scores in the middle of 0..1, and 1 at its ends. Equal scores may hide anything."""
    return math.sqrt(4 * variance + (2 * mean - 1) ** 2) if variance > 1e-24 else 1.0


def unseen_share(count: int) -> float:
    """How many cases could fail, though none of these did."""
    return Z * Z / (count + Z * Z)


def _student(degrees: int) -> float:
    """The 97.5% point of Student's t, by its series in 1/degrees."""
    if degrees < 3:
        return (12.7062, 4.3027)[degrees - 1]
    return (
        Z + 2.37227 / degrees + 2.82250 / degrees**2 + 2.55585 / degrees**3 + 1.58953 / degrees**4
    )
