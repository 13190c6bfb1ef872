"""Prediction-powered inference: a pass rate from a judge's scores on all cases and true labels on a random few."""

from typing import NamedTuple

import numpy as np

from nilai.stats.intervals import Interval, share_interval
from nilai.stats.paired import Floats
from nilai.stats.scaling import fit_scaling, leverages

# Mistakes that a small sample may have missed. Without them, a judge that was right so far would seem perfect.
_UNSEEN_MISTAKES = 1


class Corrected(NamedTuple):
    rate: float
    interval: Interval
    worth: float  # How many labels alone would give an interval as short.


def corrected_rate(labels: Floats, their_scores: Floats, all_scores: Floats, cases: int) -> Corrected:
    """The mean prediction over the whole run, plus the mean by which the labels differ from their predictions.

    Scores are chances of a pass. They are first scaled to fit the labels, so a useless judge costs next to nothing.
    `all_scores` includes the labelled ones, and is longer than `cases` if cases were repeated.
    """
    count, scaling = len(labels), fit_scaling(their_scores, labels > 0.5)
    errors = labels - scaling(their_scores)
    rate = float(np.clip(scaling(all_scores).mean() + errors.mean(), 0, 1))
    held_out = errors / (1 - leverages(scaling, their_scores))
    padded = (count * rate + 1) / (count + 2)
    label_variance = padded * (1 - padded)
    error_variance = min((float(held_out @ held_out) + _UNSEEN_MISTAKES) / count, label_variance * 1.1)
    worth = label_variance / (error_variance * (1 / count - 1 / len(all_scores)) + label_variance / cases)
    return Corrected(rate, share_interval(rate * worth, worth), worth)
