"""A stored run, as Python users and the commands see it."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING

from msgspec.structs import replace

from nilai.errors import UsageError, nearest_hint
from nilai.records import Result
from nilai.results.gates import GateResult, apply_gates, check_gates, unsoundness
from nilai.results.number_format import counted, decimals_for, number, span
from nilai.results.summary import MetricSummary, Summary, summaries
from nilai.run_records import RunRecord
from nilai.store.database import Store
from nilai.store.results import iter_results, worst_results
from nilai.store.runs import find_run

if TYPE_CHECKING:
    from nilai.comparison.comparison import Comparison
    from nilai.results.breakdown import Group, Unstable


@dataclass(repr=False)
class Run:
    store: Store
    record: RunRecord
    summary: Summary
    comparison: "Comparison | None" = None  # With its baseline, if it was given one.
    fails_on_regression: bool = False

    @classmethod
    def of(cls, store: Store, reference: str) -> "Run":
        return cls.many(store, [find_run(store, reference)])[0]

    @classmethod
    def many(cls, store: Store, records: Sequence[RunRecord]) -> list["Run"]:
        return [cls(store, *pair) for pair in zip(records, summaries(store, records), strict=True)]

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def metrics(self) -> dict[str, MetricSummary]:
        return self.summary.metrics

    def __getitem__(self, metric: str) -> MetricSummary:
        return self.metrics[self.metric_named(metric)]

    def metric_named(self, metric: str) -> str:
        """The metric's name as this run spells it."""
        name = metric if metric in self.metrics else metric.removeprefix("genkitEval/")
        if name not in self.metrics:
            raise UsageError(
                f"Run {self.id} has no metric {metric!r}. {nearest_hint(name, self.metrics)}"
            )
        return name

    def results(self) -> Iterator[Result]:
        """Every result in dataset order, read from the store as it is needed."""
        return iter_results(self.store, self.id)

    def worst(self, count: int = 5) -> list[Result]:
        return worst_results(self.store, self.id, count)

    def breakdown(self, by: str = "tag") -> dict[str, "Group"]:
        """The metrics for each tag, or for each value of a key of the cases' metadata."""
        from nilai.results.breakdown import break_down

        return break_down(self.store, self.record, by)

    def unstable(self, limit: int = 1000) -> list["Unstable"]:
        """The cases whose repeats disagree, once for each metric on which they do."""
        from nilai.results.breakdown import unstable_cases

        return (
            unstable_cases(self.store, self.record, limit)
            if any(m.unstable for m in self.metrics.values())
            else []
        )

    def export(self, path: str | PathLike[str], format: str | None = None) -> None:
        """Write Genkit's result rows. The extension picks the format."""
        from nilai.results.files import export_run

        export_run(self.store, self.record, list(self.metrics), path, format)

    @property
    def is_sound(self) -> bool:
        """Finished, with no more errors than were allowed."""
        return unsoundness(self.summary, self.record.spec.max_errors) is None

    @property
    def gates(self) -> list[GateResult]:
        gates = apply_gates(self.summary, self.record.spec)
        if self.comparison and self.fails_on_regression:
            gates.append(self.comparison.gate)
        return gates

    @property
    def passed(self) -> bool:
        """Sound, and through every gate."""
        return self.is_sound and all(gate.passed for gate in self.gates)

    def gated(
        self, *gates: str, max_skipped: float | None = None, max_errors: int | None = None
    ) -> "Run":
        """The same run under other rules. What is left out stays as it was, and nothing is saved."""
        rules = {"gates": list(gates) or None, "max_skipped": max_skipped, "max_errors": max_errors}
        spec = replace(
            self.record.spec, **{key: rule for key, rule in rules.items() if rule is not None}
        )
        if gates:
            check_gates(spec, self.metrics)
        return dataclasses.replace(self, record=replace(self.record, spec=spec))

    def __repr__(self) -> str:
        summary = self.summary
        cases = f"{counted(summary.cases, 'case')}, {summary.errored_cases:,} with errors"
        lines = [f"Run {self.id}: {cases}, {summary.status}"]
        for name, metric in self.metrics.items():
            places = decimals_for(metric.interval)
            mean = (
                "no mean"
                if metric.mean is None
                else f"{number(metric.mean, places)} ({span(metric.interval, places)})"
            )
            lines.append(
                f"  {name}: {mean}; {metric.scored} scored, {metric.skipped} skipped, {metric.errored} errored"
            )
        lines += (
            f"  Gate {g.gate} {'passed' if g.passed else 'FAILED'}: {g.reason}" for g in self.gates
        )
        return "\n".join(lines)
