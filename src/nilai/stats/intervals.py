"""Confidence intervals."""

import math
from collections.abc import Sequence


def mean_interval(values: Sequence[float]) -> tuple[float, float]:
    """A 95% interval for the mean: Wilson's for values from 0 to 1, else the normal one."""
    count, z = len(values), 1.96
    mean = math.fsum(values) / count
    if min(values) >= 0 and max(values) <= 1:
        centre = (mean + z * z / (2 * count)) / (1 + z * z / count)
        half = z * math.sqrt(mean * (1 - mean) / count + z * z / (4 * count * count)) / (1 + z * z / count)
        return max(0.0, min(mean, centre - half)), min(1.0, max(mean, centre + half))
    half = z * math.sqrt(math.fsum((value - mean) ** 2 for value in values) / max(1, count - 1) / count)
    return mean - half, mean + half
