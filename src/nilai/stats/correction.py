"""Prediction-powered inference: a pass rate from a judge's scores on all cases and true labels on a random few."""

from typing import NamedTuple

from nilai.stats.intervals import Interval, share_interval
from nilai.stats.paired import Floats

# Squared errors that a small sample may have missed. Without them, a judge that was right so far would seem perfect.
_UNSEEN_ERRORS = 0.5


class Corrected(NamedTuple):
    rate: float
    interval: Interval
    worth: float  # How many labels alone would give an interval as short.


def corrected_rate(labels: Floats, their_scores: Floats, all_scores: Floats, cases: int) -> Corrected:
    """The labels' mean, moved by how far the judge thinks the sample is from the whole run.

    The judge gets the weight that its agreement with the labels earns, so a useless one costs next to nothing.
    `all_scores` includes the labelled ones, and is longer than `cases` if cases were repeated.
    """
    count, mean = len(labels), float(labels.mean())
    centred = their_scores - their_scores.mean()
    # A sample whose scores hardly vary says little about the weight, so the run's own spread is its floor.
    spread = max(float(centred @ centred), count * float(all_scores.var()) / 2)
    weight = max(0.0, float(centred @ labels) / spread) if spread > 1e-12 else 0.0
    shift = float(all_scores.mean() - their_scores.mean())
    rate = min(1.0, max(0.0, mean + weight * shift))
    errors = labels - mean - weight * centred
    padded = (count * rate + 1) / (count + 2)
    label_variance = padded * (1 - padded)
    error_variance = min((float(errors @ errors) + _UNSEEN_ERRORS) / max(1, count - 2), label_variance * 1.25)
    variance = error_variance * (1 / count - 1 / len(all_scores)) + label_variance / cases
    worth = label_variance / variance if weight else min(count, cases)
    return Corrected(rate, share_interval(rate * worth, worth), worth)
