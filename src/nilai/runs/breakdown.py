"""A run's figures for parts of it: by tag or metadata, and the cases whose repeats disagree."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from heapq import nsmallest
from typing import Any

from msgspec import Struct

from nilai.errors import UsageError, nearest_hint
from nilai.records import Outcome, Result, Sample
from nilai.run_records import RunRecord
from nilai.runs.metric_summary import (
    MetricSummary,
    ScoredRow,
    by_case,
    is_unstable,
    metric_name,
    named_scores,
    summarise_metric,
)
from nilai.runs.summary import evaluator_counts, evaluator_info, metric_rows
from nilai.store.database import Store, column_text
from nilai.store.results import iter_results, results, results_at
from nilai.store.scores import Counts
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


@dataclass
class _Members:
    cases: set[int] = field(default_factory=set)
    counts: dict[str, dict[str, Counts]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(Counts)))
    rows: dict[tuple[str, str], list[ScoredRow]] = field(default_factory=lambda: defaultdict(list))

    def add(self, result: Result, repeats: int) -> None:
        self.cases.add(result.position // repeats)
        for outcome in result.outcomes:
            score_id = column_text(outcome.score_id or "")
            number = None if outcome.value is None or isinstance(outcome.value, str) else float(outcome.value)
            _count(self.counts[outcome.evaluator][score_id], outcome, number)
            if outcome.state == "scored":
                self.rows[outcome.evaluator, score_id].append((result.position, number, outcome.passed))


def _count(counts: Counts, outcome: Outcome, number: float | None) -> None:
    setattr(counts, outcome.state, getattr(counts, outcome.state) + 1)
    counts.zeros += number == 0
    counts.ones += number == 1
    counts.numbers += number is not None
    counts.passes += outcome.passed is True
    counts.verdicts += outcome.passed is not None
    counts.uncertain += outcome.uncertain
    counts.escalated += outcome.escalated


def break_down(store: Store, record: RunRecord, by: str) -> dict[str, Group]:
    """`by` is "tag" or a key of the cases' metadata. A case with several values is in each of their groups."""
    groups: dict[str, _Members] = defaultdict(_Members)
    keys: set[str] = set()
    for result in iter_results(store, record.id, ~results.c.pending):
        keys.update(result.sample.metadata, ["tag"] if result.sample.tags else [])
        for name in group_names(result.sample, by):
            groups[name].add(result, record.spec.repeats)
        if len(groups) > MAX_GROUPS:
            raise UsageError(f"{by!r} has more than {MAX_GROUPS:,} values. Break down by a key that cases share.")
    if groups.keys() == {UNGROUPED}:
        raise UsageError(f"No case of run {record.id} has a {by!r} to group by. {nearest_hint(by, keys)}")
    metrics = [(name, key) for name, counts in evaluator_counts(store, record).items() for key in named_scores(counts)]

    def summarised(members: _Members) -> Iterator[tuple[str, MetricSummary]]:
        for evaluator, score_id in metrics:
            rows, info = partial(iter, members.rows[evaluator, score_id]), evaluator_info(record, evaluator)
            metric = summarise_metric(members.counts[evaluator], score_id, rows, record.spec.repeats, info)
            yield metric_name(evaluator, score_id), metric

    names = sorted(groups, key=lambda name: (name == UNGROUPED, name.casefold()))
    return {name: Group(len(groups[name].cases), dict(summarised(groups[name]))) for name in names}


def group_names(sample: Sample, by: str) -> list[str]:
    key = by if by in sample.metadata else by.removeprefix("metadata.")
    value: Any = sample.tags if by in ("tag", "tags") and sample.tags else sample.metadata.get(key)
    names = (as_text(item) for item in (value if isinstance(value, list) else [value]) if item not in (None, ""))
    return list(dict.fromkeys(names)) or [UNGROUPED]


def unstable_cases(store: Store, record: RunRecord, limit: int) -> list[Unstable]:
    """Those that come closest to a coin's toss first, then those with no pass rule by the range of their scores."""

    def every() -> Iterator[Unstable]:
        for evaluator, counts in evaluator_counts(store, record).items():
            for score_id in named_scores(counts):
                name, rows = metric_name(evaluator, score_id), metric_rows(store, record.id, evaluator, score_id)
                for position, values, verdicts in by_case(rows, record.spec.repeats):
                    if is_unstable(values, verdicts):
                        low, high = min(values, default=None), max(values, default=None)
                        yield Unstable("", position, name, sum(verdicts), len(verdicts), low, high)

    def rank(case: Unstable) -> tuple[float, float, int]:
        lean = abs(case.passes / case.trials - 0.5) if case.trials else 1
        return lean, (case.low or 0) - (case.high or 0), case.position

    found = nsmallest(limit, every(), key=rank) if record.spec.repeats > 1 else []
    ids = {each.position: each.sample.case_id for each in results_at(store, record.id, [c.position for c in found])}
    for case in found:
        case.case_id = ids[case.position]
    return found
