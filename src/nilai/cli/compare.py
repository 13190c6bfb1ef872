"""eval:compare."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from nilai.cli import options
from nilai.cli.output import note
from nilai.cli.telling import exit_status, regression_options, report_option, tell
from nilai.reports import check_report
from nilai.reports.findings import Findings
from nilai.runs.baselines import mismatches, open_run, run_before
from nilai.runs.compare import compare_runs
from nilai.runs.project import Project
from nilai.runs.run import Run
from nilai.runs.run_files import FILE_KIND


@click.command(cls=options.WithAppCommand)
@click.argument("baseline", required=False)
@click.argument("candidate", default="latest")
@regression_options
@click.option("--rescore", is_flag=True, help="If the runs were not scored alike, score their saved answers again.")
@click.option("--max-errors", type=click.IntRange(0), metavar="N", help="Let the candidate pass with N errored cases.")
@report_option
@options.project
@options.judge
def eval_compare(
    baseline: str | None,
    candidate: str,
    fail_on_regression: bool,
    allow_mismatch: bool,
    rescore: bool,
    max_errors: int | None,
    reports: Sequence[Path],
    as_json: bool,
    **flags: Any,
) -> None:
    """Tell whether CANDIDATE is better than BASELINE. Each is a run or a file from --output.

    CANDIDATE defaults to the latest run, and BASELINE to the one before it.
    """
    for path in reports:
        check_report(path)
    with Project(**flags, gates=[]) as project:
        after = open_run(project.store, candidate)
        before = run_before(after) if baseline is None else open_run(project.store, baseline)
        if rescore and mismatches(before.record.spec, after.record.spec):
            names = [info.name for info in after.record.spec.evaluators]
            judge = flags["judge"] or after.record.spec.settings.get("judge")
            before = _rescored(project, before, names, judge)
            if mismatches(before.record.spec, after.record.spec):
                after = _rescored(project, after, names, judge)
        after = after.gated(max_errors=max_errors)
        comparison = compare_runs(before, after, allow_mismatch=allow_mismatch)
        findings = Findings(comparison=comparison, gates=[comparison.gate] if fail_on_regression else [])
        tell(findings, comparison.to_json() | {"gates": findings.gates} if as_json else None, reports)
    sys.exit(exit_status(after.is_sound or not fail_on_regression, findings))


def _rescored(project: Project, run: Run, evaluators: list[str], judge: str | None) -> Run:
    from nilai.cli.executing import Execution
    from nilai.runs.planning import plan_run
    from nilai.runs.recipes import Choices
    from nilai.runs.resuming import plan_rescore

    choices, is_file = Choices(evaluators, judge), run.record.spec.kind == FILE_KIND
    made = Execution().run(
        plan_run(project, None, run.id, choices) if is_file else plan_rescore(project, run.id, choices)
    )
    note(f"Scored {run.id} again, as run {made.id}.")
    return made
