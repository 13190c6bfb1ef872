"""What a command does with a finished run.

It compares and gates the run, shows the findings, writes files and chooses the exit status.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

import click
import msgspec

from nilai.cli import options
from nilai.cli.foreground import FromFlags
from nilai.cli.output import console, note, print_json
from nilai.comparison.baseline import check_comparable, open_run, run_before
from nilai.errors import UsageError
from nilai.formats.export import check_output
from nilai.project import Project
from nilai.reports import check_report, write_report
from nilai.reports.blocks import TERMINAL
from nilai.reports.findings import Findings
from nilai.results.gates import parse_gates
from nilai.results.run import Run
from nilai.run_records import RunRecord, RunSpec
from nilai.web.links import run_link

report_option = click.option(
    "--report",
    "reports",
    type=options.FILE,
    metavar="FILE",
    multiple=True,
    help="Write a report: .html, .md, or .xml for JUnit. Repeatable.",
)
regression_options = options.stacked(
    click.option(
        "--fail-on-regression",
        is_flag=True,
        help="Exit 1 if a metric is clearly worse than the baseline's.",
    ),
    click.option(
        "--allow-mismatch",
        is_flag=True,
        help="Compare although a judge or an evaluator has changed.",
    ),
)

_UNSTABLE_IN_JSON = 1000

finishing_options = options.stacked(
    options.output,
    options.output_format,
    report_option,
    click.option(
        "--by",
        metavar="tag|KEY",
        multiple=True,
        help="Break the metrics down by tag, or by a key of the metadata.",
    ),
    click.option(
        "--gate",
        "gates",
        metavar="'METRIC>=N'",
        multiple=True,
        callback=lambda ctx, param, given: list(given) or None,
        help="Exit 1 unless this holds. Also METRIC.passRate, .lower and .upper. Repeatable.",
    ),
    click.option(
        "--max-skipped",
        type=click.FloatRange(0, 1),
        metavar="SHARE",
        help="The share of cases that a gated metric may skip.  [default: 0.1]",
    ),
    click.option(
        "--baseline",
        metavar="RUN_OR_FILE",
        help="Compare with a run, 'latest', or a file from --output.",
    ),
    regression_options,
)


def tell(findings: Findings, document: Any | None, reports: Sequence[Path]) -> None:
    """`document` is printed as JSON in place of the text."""
    if document is not None:
        print_json(document)
    else:
        from nilai.reports.terminal import Terminal

        # The gates come last, next to the prompt.
        Terminal(console()).show(
            [*findings.figures(TERMINAL), *findings.cases(TERMINAL), *findings.verdicts()]
        )
    for path in reports:
        write_report(path, findings)
        note(f"Wrote {path}")


def exit_status(is_sound: bool, findings: Findings) -> int:
    return 3 if not is_sound else 0 if all(gate.passed for gate in findings.gates) else 1


@dataclass
class Finishing(FromFlags):
    as_json: bool = False
    output: Path | None = None
    output_format: str | None = None
    reports: Sequence[Path] = ()
    by: Sequence[str] = ()
    baseline: str | None = None
    fail_on_regression: bool = False
    allow_mismatch: bool = False
    baseline_run: Run | None = None

    def check(self, project: Project) -> None:
        """Refuse now what would otherwise fail after the run was paid for."""
        if self.output:
            check_output(self.output, self.output_format)
        for path in self.reports:
            check_report(path)
        parse_gates(project.settings.gates)
        if self.baseline is None:
            if self.fail_on_regression:
                raise UsageError(
                    "--fail-on-regression needs a run to compare with. Add --baseline RUN_OR_FILE."
                )
            return
        # It is read now, since this run will be the latest, and --output may replace the baseline's file.
        self.baseline_run = open_run(project.store, self.baseline)
        project.checks.append(partial(self._check_baseline, self.baseline_run.record))

    def _check_baseline(self, baseline: RunRecord, spec: RunSpec) -> None:
        names = {info.name for info in spec.evaluators}
        if self.fail_on_regression and names.isdisjoint(
            info.name for info in baseline.spec.evaluators
        ):
            raise UsageError(
                f"The baseline {baseline.id} has none of this run's metrics, so it can show no regression."
            )
        if not self.allow_mismatch:
            check_comparable(baseline, spec)

    def numbered(self, number: int) -> Self:
        """For one of several runs, each with files of its own."""
        output, *reports = (
            path and path.with_stem(f"{path.stem}-{number}")
            for path in (self.output, *self.reports)
        )
        return replace(self, output=output, reports=[path for path in reports if path])

    def finish(self, run: Run) -> int:
        """Returns the exit status."""
        if self.output:
            run.export(self.output, self.output_format)
        findings = Findings(run, gates=run.gates)
        for key in self.by:
            try:
                findings.breakdowns[key] = run.breakdown(key)
            except UsageError as error:  # The run is done, and its own figures still count.
                note(str(error))
        if baseline := self._baseline_for(run):
            from nilai.comparison.comparison import compare_runs

            findings.comparison = compare_runs(baseline, run, allow_mismatch=self.allow_mismatch)
            findings.gates += [findings.comparison.gate] if self.fail_on_regression else []
        tell(findings, _document(run, findings) if self.as_json else None, self.reports)
        if self.output:
            note(f"Wrote {self.output}")
        if not self.as_json:
            note(f"\nWith `nilai start`: {run_link(run.store.name, run.id)}")
        if run.record.stop_reason:
            note(f"The run stopped: {run.record.stop_reason}")
        if not run.is_sound:
            note(f"To finish it and retry its errors: nilai eval:resume {run.id}")
        return exit_status(run.is_sound, findings)

    def _baseline_for(self, run: Run) -> Run | None:
        """For a run that existed already, "latest" is the one before it."""
        found = self.baseline_run
        if found and self.baseline == "latest" and found.record.created >= run.record.created:
            return run_before(run)
        return found


def _document(run: Run, findings: Findings) -> dict[str, Any]:
    parts = {
        "gates": findings.gates,
        "comparison": findings.comparison and findings.comparison.to_json(),
        "breakdowns": findings.breakdowns,
        "unstableCases": run.unstable(_UNSTABLE_IN_JSON),
    }
    return {
        **msgspec.to_builtins(run.summary),
        **{key: part for key, part in parts.items() if part},
    }
