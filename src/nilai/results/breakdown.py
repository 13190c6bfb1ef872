"""A run's figures for parts of it: by tag or metadata, and the cases whose repeats disagree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from heapq import nsmallest
from typing import Any

from msgspec import Struct

from nilai.errors import UsageError, nearest_hint
from nilai.results.summary import (
    MetricSummary,
    by_case,
    evaluator_counts,
    evaluator_info,
    is_unstable,
    metric_name,
    metric_rows,
    named_scores,
    summarise_metric,
)
from nilai.run_records import RunRecord
from nilai.store.database import Store
from nilai.store.results import results_at
from nilai.store.scores import Counts, Tagged, outcome_rows, tagged_positions
from nilai.values import as_text

MAX_GROUPS = 1000
UNGROUPED = "(none)"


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


def break_down(store: Store, record: RunRecord, by: str) -> dict[str, Group]:
    """`by` is "tag" or a key of the cases' metadata. A case with several values is in each of their groups."""
    repeats, members = record.spec.repeats, _members(store, record, by)
    groups = {
        name: Group(len({at // repeats for at in positions}), {})
        for name, positions in members.items()
    }
    for evaluator, counts in evaluator_counts(store, record).items():
        info = evaluator_info(record, evaluator)
        outcomes = {
            score_id: {
                row[0]: row
                for rows in outcome_rows(store, record.id, evaluator, score_id)
                for row in rows
            }
            for score_id in {"", *counts}
        }
        for name, positions in members.items():
            own = {
                score_id: list(filter(None, map(rows.get, positions)))
                for score_id, rows in outcomes.items()
            }
            own_counts = {score_id: _counts(rows) for score_id, rows in own.items()}
            for score_id in named_scores(counts):
                scored = partial(iter, [row[:3] for row in own[score_id] if row[3] == "scored"])
                metric = summarise_metric(own_counts, score_id, scored, repeats, info)
                groups[name].metrics[metric_name(evaluator, score_id)] = metric
    return groups


def _members(store: Store, record: RunRecord, by: str) -> dict[str, list[int]]:
    """Each group's positions, by its name in order."""
    members: dict[str, list[int]] = defaultdict(list)
    for position, sample in tagged_positions(store, record.id):
        for name in _group_names(sample, by):
            members[name].append(position)
        if len(members) > MAX_GROUPS:
            raise UsageError(
                f"{by!r} has more than {MAX_GROUPS:,} values. Break down by a key that cases share."
            )
    if members.keys() == {UNGROUPED}:
        samples = (sample for _, sample in tagged_positions(store, record.id))
        keys = {
            key for sample in samples for key in (*sample.metadata, *["tag"] * bool(sample.tags))
        }
        raise UsageError(
            f"No case of run {record.id} has a {by!r} to group by. {nearest_hint(by, keys)}"
        )
    return {
        name: members[name]
        for name in sorted(members, key=lambda name: (name == UNGROUPED, name.casefold()))
    }


def _counts(rows: Sequence[Sequence[Any]]) -> Counts:
    if not rows:
        return Counts()
    _, values, verdicts, states, uncertain, escalated = zip(*rows, strict=True)
    return Counts(
        scored=states.count("scored"),
        skipped=states.count("skipped"),
        errored=states.count("errored"),
        zeros=values.count(0),
        ones=values.count(1),
        numbers=len(rows) - values.count(None),
        passes=verdicts.count(1),
        verdicts=len(rows) - verdicts.count(None),
        uncertain=sum(uncertain),
        escalated=sum(escalated),
    )


def _group_names(sample: Tagged, by: str) -> list[str]:
    key = by if by in sample.metadata else by.removeprefix("metadata.")
    value: Any = sample.tags if by in ("tag", "tags") and sample.tags else sample.metadata.get(key)
    names = (
        as_text(item)
        for item in (value if isinstance(value, list) else [value])
        if item not in (None, "")
    )
    return list(dict.fromkeys(names)) or [UNGROUPED]


def unstable_cases(store: Store, record: RunRecord, limit: int) -> list[Unstable]:
    """Those that come closest to a coin's toss first, then those with no pass rule by the range of their scores."""

    def every() -> Iterator[Unstable]:
        for evaluator, counts in evaluator_counts(store, record).items():
            for score_id in named_scores(counts):
                name, rows = (
                    metric_name(evaluator, score_id),
                    metric_rows(store, record.id, evaluator, score_id),
                )
                for position, values, verdicts in by_case(rows, record.spec.repeats):
                    if is_unstable(values, verdicts):
                        low, high = min(values, default=None), max(values, default=None)
                        yield Unstable("", position, name, sum(verdicts), len(verdicts), low, high)

    def rank(case: Unstable) -> tuple[float, float, int]:
        lean = abs(case.passes / case.trials - 0.5) if case.trials else 1
        return lean, (case.low or 0) - (case.high or 0), case.position

    found = nsmallest(limit, every(), key=rank) if record.spec.repeats > 1 else []
    ids = {
        each.position: each.sample.case_id
        for each in results_at(store, record.id, [c.position for c in found])
    }
    for case in found:
        case.case_id = ids[case.position]
    return found
