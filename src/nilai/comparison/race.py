"""A race: the variants run the same cases in rounds, and one that is clearly behind stops."""

import random
from collections.abc import Iterator, Sequence

import numpy as np

from nilai.comparison.quality import Quality
from nilai.results.run import Run
from nilai.stats.race import is_behind

_SMALLEST_ROUND = 10
_GROWTH = 0.15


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
