"""How a run stands at a glance: its colour, and its change from the run before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nilai.results.files import scorer_version
from nilai.results.number_format import number
from nilai.results.run import Run
from nilai.run_records import RunRecord


def unscored(run: Run) -> list[str]:
    """The metrics that skipped at least half of the cases, and so say little about the run."""
    return [name for name, metric in run.metrics.items() if metric.skipped >= metric.scored]


def has_verdicts(run: Run) -> bool:
    return any(metric.pass_rate is not None for metric in run.metrics.values())


def tone(run: Run) -> str:
    summary = run.summary
    if summary.errored_cases or summary.unfinished:
        return "error"
    if summary.failed_cases or not run.passed:
        return "fail"
    if unscored(run):
        return "error"
    return "pass" if has_verdicts(run) else "plain"


def _scorers(record: RunRecord, metric: str) -> list[str]:
    owners = (info for info in record.spec.evaluators if f"{metric}/".startswith(f"{info.name}/"))
    return list(map(scorer_version, owners))


def basis(record: RunRecord, metric: str) -> tuple[str, ...]:
    """Equal for two runs whose means can be compared: the same cases, scored in the same way."""
    return (record.spec.cases_digest, *_scorers(record, metric))


class Change(NamedTuple):
    size: float
    tone: str
    title: str


@dataclass
class RunRow:
    """`run` is None while the totals are added up. `earlier` is newest first."""

    record: RunRecord
    run: Run | None
    earlier: Sequence[Run]

    def change(self, name: str) -> Change | None:
        """It has a colour only if both runs scored the same cases."""
        metric = self.run.metrics.get(name) if self.run else None
        before = self._previous(name)
        then = before.metrics[name] if before else None
        if not (metric and before and then) or metric.mean is None or then.mean is None:
            return None
        size = metric.mean - then.mean
        title = f"From {number(then.mean)} in {before.record.spec.label or before.id}"
        if not self._has_same_cases(before) or then.scored != metric.scored:
            return Change(size, "", f"{title}, whose scored cases may differ")
        gain = round(-size if metric.direction == "lower" else size, 2)
        if gain == 0:
            return Change(size, "", title)
        return Change(size, "pass" if gain > 0 else "fail", title)

    def _previous(self, name: str) -> Run | None:
        """Of the finished runs with the same target and scoring, best one with the same cases."""
        alike = [run for run in self.earlier if self._is_alike(run, name)]
        return next(filter(self._has_same_cases, alike), alike[0] if alike else None)

    def _is_alike(self, run: Run, metric: str) -> bool:
        ours, theirs = self.record, run.record
        return (
            theirs.status == ours.status == "finished"
            and theirs.spec.target == ours.spec.target
            and theirs.spec.subset == ours.spec.subset
            and theirs.spec.variant == ours.spec.variant
            and metric in run.metrics
            and _scorers(theirs, metric) == _scorers(ours, metric)
        )

    def _has_same_cases(self, run: Run) -> bool:
        return run.record.spec.cases_digest == self.record.spec.cases_digest
