"""The trained weights: an adapter for the decoder, and linear readouts of its last state."""

from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from nilai.judge.local.catalog import WEIGHTS
from nilai.judge.local.prompts import Kind
from nilai.judge.local.runtime import Floats

_ADAPTERS: dict[Kind, str] = {
    "support": "support",
    "harm": "metrics",
    "relevance": "metrics",
    "agreement": "metrics",
    "boolean": "questions",
    "choice": "questions",
    "score": "questions",
}
# The readouts were calibrated on rows like their training rows. On text from other sources, those
# of the metrics are too sure, so their log-odds are scaled down. No answer changes sides.
_CAUTION = {"support": 0.6, "harm": 0.6, "relevance": 0.6, "agreement": 0.6}


class Weights:
    """One of the files that `python -m training` writes."""

    def __init__(self, path: Path) -> None:
        tensors = {name: values.astype(np.float32) for name, values in load_file(path).items()}
        self._mean, self._spread = tensors["mean"], tensors["spread"]
        self.adapter = _named("adapter.", tensors)
        readouts = _named("readout.", tensors)
        self.readouts = {name: row * _CAUTION.get(name, 1) for name, row in readouts.items()}

    def features(self, states: Floats) -> Floats:
        """Standardised states, each with a last value of 1 for the readout's bias."""
        scaled = states / np.sqrt(np.square(states).mean(axis=1, keepdims=True))
        return np.pad((scaled - self._mean) / self._spread, ((0, 0), (0, 1)), constant_values=1)


def _named(prefix: str, tensors: dict[str, Floats]) -> dict[str, Floats]:
    return {name.removeprefix(prefix): tensors[name] for name in tensors if name.startswith(prefix)}


_load = cache(Weights)


def weights_for(kind: Kind) -> Weights:
    return _load(WEIGHTS / f"{_ADAPTERS[kind]}.safetensors")


def log_odds(features: Floats, readout: Floats) -> Floats:
    # A matrix product would round a row differently beside other rows.
    return np.asarray((features * readout).sum(axis=-1, dtype=np.float64))


def probability(log_odds: float) -> float:
    return float(np.exp(-np.logaddexp(0, -log_odds)))
