"""Finds the same cases in two runs.

Two cases are the same if they have the same id, input and reference. Cases with no id of their
own may share an input, and their occurrence numbers shift when a row is moved or deleted. So
those are told apart by all else that they hold, and by their order only as a last resort.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nilai.records import Result
from nilai.results.run import Run
from nilai.results.sheet import identifying
from nilai.results.summary import grouped
from nilai.stats.paired import Floats
from nilai.store.result_lists import case_ids_at
from nilai.store.results import results_at

Indices = NDArray[np.intp]
Keys = NDArray[np.uint64]

NONE = -1
"""In place of an index."""

_MIXER = np.uint64(0x9E3779B97F4A7C15)


class Cases:
    """A run's cases in order. Identical ones make one unit, which counts once."""

    def __init__(self, run: Run, calls_app: bool) -> None:
        self.run, self.sheet = run, run.sheet
        self._first_rows = self._case_of_row = np.arange(len(self.sheet))
        if self.sheet.cases:
            self._first_rows, self._case_of_row = _in_order_seen(np.asarray(self.sheet.cases))
        self.first_positions = np.asarray(self.sheet.positions)[self._first_rows]
        distinct, self.unit_of_case = np.unique(
            self.keys(*identifying(self.sheet.digests, calls_app)), return_inverse=True
        )
        self.units = len(distinct)
        self._unit_of_row = self.unit_of_case[self._case_of_row]

    def __len__(self) -> int:
        return len(self._first_rows)

    def keys(self, *columns: bytearray) -> Keys:
        """For each case, one number that stands for these digests."""
        mixed = np.zeros(len(self.sheet), np.uint64)
        for column in columns:
            mixed = mixed * _MIXER + np.frombuffer(column, np.uint64)
        return mixed[self._first_rows]

    def keys_by(self, fields: Sequence[str]) -> Keys:
        return self.keys(*(getattr(self.sheet.digests, field) for field in fields))

    def means(self, values: NDArray[Any]) -> Floats:
        """Each unit's mean over its rows, or NaN. A last NaN lets NONE serve as an index."""
        is_known = ~np.isnan(values)
        units = self._unit_of_row[is_known]
        sums = np.bincount(units, values[is_known], self.units + 1)
        with np.errstate(invalid="ignore"):
            return sums / np.bincount(units, minlength=self.units + 1)

    def positions(self, case: int) -> list[int]:
        """One for each repeat."""
        return self._repeats[case] if self.sheet.cases else [self.sheet.positions[case]]

    @cached_property
    def _repeats(self) -> list[list[int]]:
        return grouped(self._case_of_row.tolist(), self.sheet.positions)

    def results(self, case: int) -> list[Result]:
        return results_at(self.run.store, self.run.id, self.positions(case))

    def ids(self, cases: Indices) -> list[str]:
        return case_ids_at(self.run.store, self.run.id, self.first_positions[cases].tolist())


def _in_order_seen(keys: Keys) -> tuple[Indices, Indices]:
    """Where each distinct key first comes, and each key's number among them."""
    _, firsts, numbers = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(firsts)
    return firsts[order], np.argsort(order)[numbers]


def match(before: Cases, after: Cases, calls_app: bool) -> Indices:
    """For each case of `after`, the same case of `before`, or NONE."""
    partners = np.full(len(after), NONE)
    is_free = np.ones(len(before), bool)

    def pair(fields: Sequence[str], *, in_order: bool) -> None:
        """Cases that these fields do not tell apart pair `in_order`, or else not at all."""
        old, new = np.flatnonzero(is_free), np.flatnonzero(partners == NONE)
        if not (len(old) and len(new)):
            return
        old_keys, new_keys = (side.keys_by(["name", "input", *fields]) for side in (before, after))
        if in_order:
            old_at, new_at = _common(_numbered(old_keys[old]), _numbered(new_keys[new]))
            old, new = old[old_at], new[new_at]
        else:
            old, new = _common(old_keys, new_keys)
        old_reference, new_reference = before.keys_by(["reference"]), after.keys_by(["reference"])
        agree = _agree(old_reference[old], new_reference[new])
        is_new = is_free[old] & (partners[new] == NONE) & agree
        partners[new[is_new]] = old[is_new]
        is_free[old[is_new]] = False

    pair(["reference"], in_order=False)
    if calls_app:  # Then a context is the app's work, and may differ.
        pair(["reference", "metadata"], in_order=True)
        pair(["reference"], in_order=True)
    else:
        pair(["reference", "context"], in_order=False)
        pair(["reference", "context", "metadata", "output"], in_order=True)
        pair(["reference", "context", "metadata"], in_order=True)
        pair(["reference", "metadata"], in_order=False)
    pair([], in_order=False)
    return partners


def _agree(old: Keys, new: Keys) -> NDArray[np.bool_]:
    """A reference that only one run has does not make another case."""
    return (old == new) | (old == 0) | (new == 0)  # type: ignore[no-any-return]


def _common(old: Keys, new: Keys) -> tuple[Indices, Indices]:
    """The places of the keys that each side has exactly once."""
    distinct, numbers = np.unique(np.concatenate([old, new]), return_inverse=True)
    sides = numbers[: len(old)], numbers[len(old) :]
    old_counts, new_counts = (np.bincount(side, minlength=len(distinct)) for side in sides)
    new_at = np.flatnonzero(((old_counts == 1) & (new_counts == 1))[sides[1]])
    place_in_old = np.empty(len(distinct), np.intp)
    place_in_old[sides[0]] = np.arange(len(old))
    return place_in_old[sides[1][new_at]], new_at


def _numbered(keys: Keys) -> Keys:
    """Equal keys made distinct by how many came before."""
    order = np.argsort(keys, kind="stable")
    ordered = keys[order]
    occurrences = np.empty(len(keys), np.uint64)
    occurrences[order] = np.arange(len(keys)) - np.searchsorted(ordered, ordered)
    return keys + occurrences


class Pairing:
    """Two runs lined up. A place is a distinct pair of cases, or a case that only one run has.

    `old_units` and `new_units` have each place's unit in the two runs, or NONE. The pairs come
    first. If the candidate is a deliberate subset, the baseline's other cases get no place.
    """

    def __init__(self, baseline: Run, candidate: Run) -> None:
        spec = candidate.record.spec
        calls_app = baseline.record.spec.calls_app or spec.calls_app
        before, after = self.sides = Cases(baseline, calls_app), Cases(candidate, calls_app)
        partners = match(before, after, calls_app)
        self.new_cases = np.flatnonzero(partners != NONE)
        self.old_cases = partners[self.new_cases]
        links = before.unit_of_case[self.old_cases] * after.units
        links += after.unit_of_case[self.new_cases]
        distinct, self.place_of_pair = np.unique(links, return_inverse=True)
        self.distinct_pairs = len(distinct)
        old, new = np.divmod(distinct, max(1, after.units))
        gone, added = _unused(old, before.units), _unused(new, after.units)
        self.only_before = np.flatnonzero(gone[before.unit_of_case])
        self.only_after = np.flatnonzero(added[after.unit_of_case])
        self.is_subset = bool(spec.subset or spec.dropped)
        gone_units, added_units = np.flatnonzero(gone & (not self.is_subset)), np.flatnonzero(added)
        self.old_units = np.concatenate([old, gone_units, np.full(len(added_units), NONE)])
        self.new_units = np.concatenate([new, np.full(len(gone_units), NONE), added_units])

    @cached_property
    def changed(self) -> int:
        """How many cases are left out although both runs have their id."""
        before, after = (side.keys_by(["id"]) for side in self.sides)
        return int(np.isin(after[self.only_after], before[self.only_before]).sum())


def _unused(used: Indices, count: int) -> NDArray[np.bool_]:
    return np.bincount(used, minlength=count) == 0  # type: ignore[no-any-return]
