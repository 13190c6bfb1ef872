"""The fitted coefficients that turn the models' raw outputs into honest log-odds.

A head is one weighted sum of named features. scripts/fit_judge.py writes them all to coefficients.json.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

COEFFICIENTS = Path(__file__).with_name("coefficients.json")

Features = Mapping[str, ArrayLike]


class Heads:
    def __init__(self, weights: Mapping[str, Mapping[str, float]]) -> None:
        self.weights = weights

    def log_odds(self, head: str, features: Features) -> float:
        """Of a yes."""
        return float(self.logits(head, {**features, "bias": 1.0}))

    def logits(self, head: str, features: Features) -> NDArray[np.float64]:
        """Each feature has a value for each option."""
        weights = self.weights[head]
        return np.asarray(sum(weights[name] * np.asarray(values, np.float64) for name, values in features.items()))


@cache
def fitted_heads() -> Heads:
    return Heads(msgspec.json.decode(COEFFICIENTS.read_bytes()))
