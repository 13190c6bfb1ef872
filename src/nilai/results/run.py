"""A stored run, as Python users and the commands see it."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from nilai.errors import UsageError, nearest_hint
from nilai.formats.disk import FilePath
from nilai.records import Outcome, Result
from nilai.results.breakdown import (
    Group,
    Unstable,
    break_down,
    groupings,
    rows_in,
    unstable_cases,
)
from nilai.results.files import export_over_input, export_run
from nilai.results.gates import GateResult, apply_gates, check_gates, unsoundness
from nilai.results.number_format import counted, decimals_for, number, span
from nilai.results.overwriting import check_no_loss, holds_results, is_same_file
from nilai.results.sheet import ERRORED, Sheet
from nilai.results.sheet_reading import sheet_of
from nilai.results.summary import MetricSummary, Summary, pick, summaries
from nilai.run_records import RunRecord, metric_name
from nilai.store.database import Store
from nilai.store.result_lists import Filter, case_ids_at, find_positions
from nilai.store.results import iter_results, worst_results
from nilai.store.run_edits import replace_results
from nilai.store.runs import find_run

if TYPE_CHECKING:
    import pandas

    from nilai.comparison.comparison import Comparison
    from nilai.results.failures import FailureGroup


class Displayed:
    """A result that shows itself as the tables of its report."""

    _tables_of: ClassVar[Callable[[object, str], str]]
    """Takes a result and a format. `reports` sets it, since results know nothing of reports."""

    def _repr_html_(self) -> str:
        """For Jupyter."""
        return Displayed._tables_of(self, "html")


@dataclass(repr=False)
class Run(Displayed):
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
        name = metric_name(metric, self.metrics)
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

    @cached_property
    def sheet(self) -> Sheet:
        return sheet_of(self.store, self.record)

    def breakdown(self, by: str = "tag", most: int | None = None) -> dict[str, Group]:
        """The metrics for each tag, or for each value of a key of the cases' metadata.

        With `most`, only that many groups are given: the largest.
        """
        return break_down(self.sheet, by, most)

    def groupings(self) -> dict[str, list[str]]:
        """What `breakdown` can group by, each with its commonest values."""
        return groupings(self.sheet)

    def positions_in(self, by: str, group: str) -> list[int]:
        """The positions of the results in one group of a breakdown."""
        return list(pick(self.sheet.positions, rows_in(self, by, group)))

    def unstable(self, limit: int = 1000) -> list[Unstable]:
        """The cases whose repeats disagree, once for each metric on which they do."""
        if not any(metric.unstable for metric in self.metrics.values()):
            return []
        found = unstable_cases(self.sheet, limit)
        ids = case_ids_at(self.store, self.id, [case.position for case in found])
        return [replace(case, case_id=each) for case, each in zip(found, ids, strict=True)]

    def closest_calls(self, count: int = 5) -> list[str]:
        """The ids of the cases that the judge is least sure of."""
        positions = find_positions(self.store, self.id, Filter(show="uncertain"))
        most = count * self.summary.repeats
        return list(dict.fromkeys(case_ids_at(self.store, self.id, positions[:most])))[:count]

    def failure_groups(self) -> list["FailureGroup"]:
        """The failed and errored results by their likely cause, the largest group first."""
        from nilai.results.failures import failure_groups

        return failure_groups(self)

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each case, or each repeat of one, and a column for each metric."""
        from nilai.results.frames import to_pandas

        return to_pandas(self)

    def export(self, path: FilePath, format: str | None = None) -> None:
        """Write Genkit's result rows. The extension picks the format.

        A run that is unfinished, or all errors, does not replace a file that holds more.
        """
        if self.summary.unfinished or self.summary.errored_cases == self.summary.cases:
            check_no_loss(path, self.summary)
        spec = self.record.spec
        is_input = not spec.calls_app and is_same_file(path, spec.source) and holds_results(path)
        if is_input and format is None:
            export_over_input(self.record, self.results(), list(self.metrics), path)
        else:
            export_run(self.record, self.results(), list(self.metrics), path, format)

    @property
    def is_sound(self) -> bool:
        """Finished, with no more errors than were allowed."""
        return unsoundness(self.summary, self.record.spec.max_errors) is None

    @property
    def gates(self) -> list[GateResult]:
        gates = apply_gates(self)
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
        """The same run under other rules. The rest stay as they were, and nothing is saved."""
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
            mean = f"{number(metric.mean, places)} ({span(metric.interval, places)})"
            counts = f"{metric.scored} scored, {metric.skipped} skipped, {metric.errored} errored"
            lines.append(f"  {name}: {'no mean' if metric.mean is None else mean}; {counts}")
        for gate in self.gates:
            verdict = "passed" if gate.passed else "FAILED"
            lines.append(f"  Gate {gate.gate} {verdict}: {gate.reason}")
        return "\n".join(lines)


def with_one_kind(run: Run) -> Run:
    """A metric has one kind of score, and only a whole run shows which scores are the odd ones.

    This saves them as errors, so that results, exports and pages agree with the summary.
    """
    if not any(metric.mixed for metric in run.metrics.values()):
        return run
    replace_results(run.store, run.id, _corrected(run))
    return Run.of(run.store, run.id)


def _corrected(run: Run) -> Iterator[Result]:
    rows = {position: row for row, position in enumerate(run.sheet.positions)}
    for result in run.results():
        if (row := rows.get(result.position)) is None:
            continue
        scored = [outcome for outcome in result.outcomes if outcome.state == "scored"]
        odd = [each for each in scored if run.sheet.metrics[each.metric].states[row] == ERRORED]
        errors = {outcome.evaluator: _as_error(outcome) for outcome in odd}
        if errors:  # As with any error, the evaluator's other scores for this case go too.
            kept = [outcome for outcome in result.outcomes if outcome.evaluator not in errors]
            result.outcomes = [*kept, *errors.values()]
            yield result


def _as_error(outcome: Outcome) -> Outcome:
    reason = (
        f"{outcome.metric} gave {outcome.value!r:.80} here, but numbers for other cases. "
        "Return one kind of score."
    )
    return Outcome(outcome.evaluator, "errored", reason=reason)
