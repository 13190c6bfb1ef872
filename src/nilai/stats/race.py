"""A test of whether a variant is behind, which stays valid however often it is looked at.

Before each case, a gambler bets that a variant will score below its rivals, and picks the rivals
by the cases so far. If the variant is truly the best, no such bet gains on average. By Ville's
inequality the gambler then ever has 20 times the first stake in at most 5% of races. As there is
one gambler for each variant, the number of rivals needs no correction.
"""

import math

import numpy as np
from numpy.typing import NDArray

from nilai.stats.paired import ALPHA, Floats

# The money is split evenly among these bets, since the size of the gap is not known.
_BETS = np.array([0.3, 0.5, 0.7])
# How fast the bets move to the rivals that have done best.
_FOCUS = 1.0


def is_behind(scores: Floats) -> NDArray[np.bool_]:
    """`scores` has a row for each variant and a column for each case, in the order they ran.

    A score is from 0 to 1, higher is better, and NaN is no score. The order must be random.
    """
    is_known, known = ~np.isnan(scores), np.nan_to_num(scores)
    average = known.sum(axis=0) / np.maximum(1, is_known.sum(axis=0))
    advantage = np.where(is_known, known - average, 0)
    lead_so_far = _FOCUS * (np.cumsum(advantage, axis=1) - advantage)
    behind = np.zeros(len(scores), bool)
    for variant in range(len(scores)):
        is_rival = is_known & is_known[variant]
        is_rival[variant] = False
        cases = is_rival.any(axis=0)
        leads = np.where(is_rival, lead_so_far, -np.inf)[:, cases]
        weights = np.exp(leads - leads.max(axis=0))
        rivals = (weights * known[:, cases]).sum(axis=0) / weights.sum(axis=0)
        behind[variant] = _wins(rivals - known[variant, cases])
    return behind


def _wins(gaps: Floats) -> bool:
    """Whether bets on these gaps being positive ever grew enough."""
    log_wealths = np.cumsum(np.log1p(np.outer(_BETS, gaps)), axis=1)
    log_wealth = np.logaddexp.reduce(log_wealths, axis=0) - math.log(len(_BETS))
    return bool((log_wealth >= -math.log(ALPHA)).any())
