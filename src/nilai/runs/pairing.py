"""Two runs' scores as arrays with one entry for each case that both have."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from nilai.runs.run import Run
from nilai.stats.paired import Floats
from nilai.store.scores import finished_cases, positions_in_state, scored_rows

Integers = NDArray[np.intp]


@dataclass
class CaseScores:
    """One metric, averaged over each case's repeats. A mean is NaN where there is nothing to average."""

    value: Floats
    passed: Floats
    scored: Floats  # This and the rest are shares of the repeats.
    errored: Floats


def score_arrays(run: Run, evaluator: str, score_id: str) -> tuple[Integers, Floats, Floats]:
    """The scored positions, their values and their verdicts. NaN stands for none."""
    batches = [
        np.fromiter(chain.from_iterable(rows), float) for rows in scored_rows(run.store, run.id, evaluator, score_id)
    ]
    positions, values, verdicts = np.concatenate([[], *batches]).reshape(-1, 3).T
    return positions.astype(np.intp), values, verdicts


class Side:
    """One of the two runs."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._positions: list[int] = []
        self.case_ids: list[str] = []
        self._unanswered: list[int] = []
        for rows in finished_cases(run.store, run.id):
            positions, ids, unanswered = zip(*rows, strict=True)
            self._positions += positions
            self.case_ids += ids
            self._unanswered += unanswered

    def pair(self, numbers: dict[str, int]) -> list[str]:
        """`numbers` has each shared id's place in the arrays. Returns the other ids, which share one spare place."""
        self._count = spare = len(numbers)
        positions = np.array(self._positions, np.intp)
        self._case_at = np.full(positions.max(initial=0) + 1, spare)
        self._case_at[positions] = [numbers.get(case_id, spare) for case_id in self.case_ids]
        self._trials = self._sums(positions)
        self.unanswered = self._sums(positions, np.array(self._unanswered, float)) / self._trials
        unmatched = dict.fromkeys(self.case_ids[row] for row in np.flatnonzero(self._case_at[positions] == spare))
        self._positions, self.case_ids, self._unanswered = [], [], []
        return list(unmatched)

    def positions_of(self, case: int) -> list[int]:
        return np.flatnonzero(self._case_at == case).tolist()

    def scores(self, evaluator: str, score_id: str) -> CaseScores:
        store, run_id = self.run.store, self.run.id
        positions, values, verdicts = score_arrays(self.run, evaluator, score_id)
        errored = np.array(positions_in_state(store, run_id, evaluator, "errored"), np.intp)
        shares = (self._sums(each) / self._trials for each in (positions, errored))
        return CaseScores(self._means(positions, values), self._means(positions, verdicts), *shares)

    def _means(self, positions: Integers, values: Floats) -> Floats:
        known = ~np.isnan(values)
        with np.errstate(invalid="ignore"):
            return self._sums(positions[known], values[known]) / self._sums(positions[known])

    def _sums(self, positions: Integers, weights: Floats | None = None) -> Floats:
        # A run in progress may have saved more since its cases were read.
        cases = np.where(positions < len(self._case_at), self._case_at.take(positions, mode="clip"), self._count)
        return np.bincount(cases, weights, self._count + 1)[: self._count].astype(float)
