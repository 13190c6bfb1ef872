"""A race: the variants run the same cases in rounds, and one that is clearly behind stops.

The test for that stays valid however often it is looked at.
Before each case, a gambler bets that a variant will score below its rivals, and picks the rivals
by the cases so far. If the variant is truly the best, no such bet gains on average. By Ville's
inequality the gambler then ever has 20 times the first stake in at most 5% of races. As there is
one gambler for each variant, the number of rivals needs no correction.
"""

import math
import random
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from nilai.comparison.quality import Quality
from nilai.results.run import Run
from nilai.stats.paired import ALPHA, Floats

_SMALLEST_ROUND = 10
_GROWTH = 0.15
# The money is split evenly among these bets, since the size of the gap is not known.
_BETS = np.array([0.3, 0.5, 0.7])
# How fast the bets move to the rivals that have done best.
_FOCUS = 1.0


def rounds(cases: int) -> Iterator[list[int]]:
    """The numbers of each round's cases. They are shuffled, as a file may be sorted by topic."""
    order = list(range(cases))
    random.Random(cases).shuffle(order)
    done = 0
    while done < cases:
        size = max(_SMALLEST_ROUND, round(done * _GROWTH))
        yield order[done : done + size]
        done += size


def fallen_behind(runs: Sequence[Run], metric: str | None = None) -> set[str]:
    """The ids of the runs to stop, given all of a race's runs. One always goes on."""
    quality = Quality(runs, metric)
    scores = quality.sign * quality.values[:, _in_race_order(quality)]
    if np.isnan(scores).all():
        return set()
    if quality.is_share:
        scores += quality.sign < 0
    else:
        low, high = np.nanmin(scores), np.nanmax(scores)
        scores = (scores - low) / ((high - low) or 1)
    flags = zip(runs, is_behind(scores), strict=True)
    behind = {run.id for run, is_out in flags if is_out and not run.record.spec.dropped}
    racing = sum(not run.record.spec.dropped for run in runs)
    return behind if len(behind) < racing else set()


def _in_race_order(quality: Quality) -> np.ndarray:
    """The columns, by when each was first run."""
    cases = quality.largest
    record = cases.run.record
    order = [case for each in rounds(record.total // record.spec.repeats) for case in each]
    turns = np.argsort(order)[cases.first_positions // record.spec.repeats]
    first_turns = np.full(cases.units, len(order))
    np.minimum.at(first_turns, cases.unit_of_case, turns)
    return np.argsort(first_turns)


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
