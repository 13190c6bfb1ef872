"""A stored run, as Python users and the commands see it."""

from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from nilai.errors import UsageError, nearest_hint
from nilai.records import Result
from nilai.run_records import RunRecord
from nilai.runs.summary import MetricSummary, Summary, summarise
from nilai.store.database import Store
from nilai.store.results import iter_results, worst_results
from nilai.store.runs import find_run


@dataclass(repr=False)
class Run:
    store: Store
    record: RunRecord
    summary: Summary

    @classmethod
    def of(cls, store: Store, reference: str) -> "Run":
        record = find_run(store, reference)
        return cls(store, record, summarise(store, record))

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def metrics(self) -> dict[str, MetricSummary]:
        return self.summary.metrics

    def __getitem__(self, metric: str) -> MetricSummary:
        name = metric if metric in self.metrics else metric.removeprefix("genkitEval/")
        if name not in self.metrics:
            raise UsageError(f"Run {self.id} has no metric {metric!r}. {nearest_hint(name, self.metrics)}")
        return self.metrics[name]

    def results(self) -> Iterator[Result]:
        """Every result in dataset order, read from the store as it is needed."""
        return iter_results(self.store, self.id)

    def worst(self, count: int = 5) -> list[Result]:
        return worst_results(self.store, self.id, count)

    def export(self, path: str | PathLike[str], format: str | None = None) -> None:
        """Write Genkit's result rows. The extension picks the format."""
        from nilai.formats.export import write_results

        write_results(Path(path), self.results(), metrics=list(self.metrics), format=format)

    @property
    def is_sound(self) -> bool:
        """Finished, with no more errors than were allowed."""
        return not self.summary.unfinished and self.summary.errored_cases <= self.record.spec.max_errors

    def __repr__(self) -> str:
        summary = self.summary
        lines = [f"Run {self.id}: {summary.cases} cases, {summary.errored_cases} with errors, {summary.status}"]
        for name, metric in self.metrics.items():
            mean = "no mean" if metric.mean is None else f"mean {metric.mean:.3f}"
            lines.append(
                f"  {name}: {mean} ({metric.scored} scored, {metric.skipped} skipped, {metric.errored} errored)"
            )
        return "\n".join(lines)
