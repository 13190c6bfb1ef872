"""A run's figures for parts of it: by tag or metadata, and the cases whose repeats disagree."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest, nsmallest
from itertools import compress
from typing import TYPE_CHECKING

from msgspec import Struct

from nilai.errors import UsageError, nearest_hint
from nilai.results.sheet import OTHER_GROUPS, Sheet
from nilai.results.sheet_reading import find_value
from nilai.results.summary import (
    MetricSummary,
    count_cases,
    grouped,
    is_unstable,
    numbers_in,
    pick,
    summarise_metric,
    verdicts_in,
)

if TYPE_CHECKING:
    from nilai.results.run import Run

UNGROUPED = "(none)"

_VALUES_OFFERED = 20


class Group(Struct):
    cases: int
    metrics: dict[str, MetricSummary]


class Unstable(Struct, rename="camel"):
    """`trials` counts the verdicts, and is 0 for a metric with no pass rule."""

    case_id: str
    position: int
    metric: str
    passes: int
    trials: int
    low: float | None
    high: float | None


def groupings(sheet: Sheet) -> dict[str, list[str]]:
    """Each key that the cases can be grouped by, with its commonest values."""
    return {key: _largest(members) for key, members in sheet.groups.items()}


def _largest(members: Mapping[str, Sequence[int]]) -> list[str]:
    names = (name for name in members if name != OTHER_GROUPS)
    return nlargest(_VALUES_OFFERED, names, key=lambda name: len(members[name]))


def _key(sheet: Sheet, by: str) -> str:
    """`by` is "tag" or a key of the metadata."""
    for key in (by, by.removeprefix("metadata."), "tag" if by == "tags" else by):
        if key in sheet.groups:
            return key
    raise UsageError(f"No case has a {by!r} to group by. {nearest_hint(by, sheet.groups)}")


def rows_in(run: "Run", by: str, name: str) -> Sequence[int]:
    sheet = run.sheet
    groups = group_rows(sheet, by)
    if name in groups or OTHER_GROUPS not in groups:
        return groups.get(name, ())
    positions = set(find_value(run.store, run.id, _key(sheet, by), name))
    return [row for row in groups[OTHER_GROUPS] if sheet.positions[row] in positions]


def group_rows(sheet: Sheet, by: str) -> dict[str, Sequence[int]]:
    """The rows of each group, in the order of the names."""
    members = sheet.groups[_key(sheet, by)]
    names = sorted(members, key=lambda name: (name == OTHER_GROUPS, name.casefold()))
    found: dict[str, Sequence[int]] = {name: members[name] for name in names}
    is_left = bytearray([True]) * len(sheet)
    for rows in members.values():
        for row in rows:
            is_left[row] = False
    if left := list(compress(range(len(sheet)), is_left)):
        found[UNGROUPED] = sorted([*found.pop(UNGROUPED, ()), *left])
    return found


def break_down(sheet: Sheet, by: str, most: int | None = None) -> dict[str, Group]:
    def group(rows: Sequence[int]) -> Group:
        metrics = sheet.metrics.items()
        figures = {name: summarise_metric(sheet, scores, rows) for name, scores in metrics}
        return Group(count_cases(sheet, rows), figures)

    members = group_rows(sheet, by)
    if most is not None and len(members) > most:
        members.pop(OTHER_GROUPS, None)
        largest = set(nsmallest(most, members, key=lambda name: -len(members[name])))
        members = {name: rows for name, rows in members.items() if name in largest}
    return {name: group(list(rows)) for name, rows in members.items()}


def unstable_cases(sheet: Sheet, limit: int) -> list[Unstable]:
    """The nearest to a coin's toss come first, then those with no pass rule. Ids are left empty."""

    def rank(case: Unstable) -> tuple[float, float, int]:
        lean = abs(case.passes / case.trials - 0.5) if case.trials else 1
        return lean, (case.low or 0) - (case.high or 0), case.position

    return nsmallest(limit, _every_unstable(sheet), key=rank)


def _every_unstable(sheet: Sheet) -> Iterator[Unstable]:
    for rows in grouped(sheet.cases, range(len(sheet))) if sheet.cases else ():
        for name, scores in sheet.metrics.items():
            values, states = numbers_in(pick(scores.values, rows)), pick(scores.states, rows)
            if is_unstable(values, states):
                verdicts, position = verdicts_in(states), sheet.positions[rows[0]]
                low, high = min(values, default=None), max(values, default=None)
                yield Unstable("", position, name, sum(verdicts), len(verdicts), low, high)
