"""eval:compare and eval:prefer."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.foreground import telling
from nilai.cli.output import note, print_json, say
from nilai.cli.reporting import exit_status, regression_options, report_option, tell
from nilai.comparison.baseline import mismatches, open_run, run_before
from nilai.comparison.comparison import compare_runs
from nilai.comparison.preference import CRITERION, Contest, Preference
from nilai.project import Project
from nilai.reports import check_report
from nilai.reports.findings import Findings
from nilai.results.files import FILE_KIND
from nilai.results.number_format import counted, percent
from nilai.results.run import Run
from nilai.values import clip

_CASES_SHOWN = 10
_HEADLINES = {
    "better": "The judge prefers the candidate",
    "worse": "The judge prefers the baseline",
}


@click.command(cls=options.WithAppCommand)
@click.argument("baseline", required=False)
@click.argument("candidate", default="latest")
@regression_options
@click.option(
    "--rescore",
    is_flag=True,
    help="If the runs were not scored alike, score their saved answers again.",
)
@click.option(
    "--max-errors",
    type=click.IntRange(0),
    metavar="N",
    help="Let the candidate pass with N errored cases.",
)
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
        findings = Findings(
            comparison=comparison, gates=[comparison.gate] if fail_on_regression else []
        )
        tell(
            findings, comparison.to_json() | {"gates": findings.gates} if as_json else None, reports
        )
    sys.exit(exit_status(after.is_sound or not fail_on_regression, findings))


def _rescored(project: Project, run: Run, evaluators: list[str], judge: str | None) -> Run:
    from nilai.cli.foreground import Execution
    from nilai.engine.plan import Choices, plan_run
    from nilai.engine.resume import plan_rescore

    choices, is_file = Choices(evaluators, judge), run.record.spec.kind == FILE_KIND
    made = Execution().run(
        plan_run(project, None, run.id, choices)
        if is_file
        else plan_rescore(project, run.id, choices)
    )
    note(f"Scored {run.id} again, as run {made.id}.")
    return made


@click.command()
@click.argument("baseline")
@click.argument("candidate", default="latest")
@click.option(
    "--criterion", default=CRITERION, metavar="QUESTION", help="What makes one answer the better."
)
@click.option("--use-reference", is_flag=True, help="Show the judge each case's reference.")
@click.option(
    "--max-errors", type=click.IntRange(0), metavar="N", help="Exit 0 with up to N errored cases."
)
@options.stacked(options.judging, options.timeout, options.store, options.as_json)
def eval_prefer(
    baseline: str, candidate: str, criterion: str, use_reference: bool, as_json: bool, **flags: Any
) -> None:
    """Ask the judge, case by case and in both orders, whether CANDIDATE answered better than BASELINE."""
    with Project(**flags) as project:
        contest = Contest(project, baseline, candidate, None)
        with telling(lambda: f"{len(contest.decided):,}/{contest.candidate.record.total:,} cases"):
            preference = run_blocking(contest.decide(criterion, use_reference))
    if as_json:
        print_json(preference)
    else:
        _show(preference)
    sys.exit(3 if preference.errored > project.settings.max_errors else 0)


def _show(found: Preference) -> None:
    low, high = found.interval or (None, None)
    say(
        f"{_HEADLINES.get(found.verdict, 'No clear preference')}: the candidate's win rate is "
        f"{percent(found.win_rate)} (95% interval {percent(low)} to {percent(high)}; a tie is half a win)."
    )
    say(f"Candidate {found.candidate} against baseline {found.baseline}")
    say(
        f"Won {found.wins:,}, lost {found.losses:,}, tied {found.ties:,}, errored {found.errored:,}."
    )
    if found.follows_order:
        say(
            f"In {counted(found.follows_order, 'case')} the judge picked by position, which counts as a tie."
        )
    if found.unmatched:
        say(
            f"Left out, as only one run has them with this input: {counted(found.unmatched, 'case')}."
        )
    for title, winner in (("Lost", "baseline"), ("Errored", None)):
        for case in [case for case in found.cases if case.winner == winner][:_CASES_SHOWN]:
            say(f"  {title}: {case.test_case_id}  {clip(case.reason or '', 160)}".rstrip())
