"""eval:compare and eval:prefer."""

import sys
from typing import Unpack

import click

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.foreground import in_foreground, telling
from nilai.cli.output import note, print_json, say
from nilai.cli.reporting import exit_status, tell
from nilai.comparison.baseline import mismatches, open_run, run_before
from nilai.comparison.comparison import compare_runs
from nilai.comparison.preference import CRITERION, Contest, Preference
from nilai.options import Options
from nilai.project import Project
from nilai.reports import check_report
from nilai.reports.findings import Findings
from nilai.results.files import FILE_KIND
from nilai.results.number_format import counted, percent
from nilai.results.run import Run
from nilai.running import Runner
from nilai.values import clip

_CASES_SHOWN = 10
_HEADLINES = {
    "better": "The judge prefers the candidate",
    "worse": "The judge prefers the baseline",
}


@click.command(cls=options.WithAppCommand)
@click.argument("first", metavar="[BASELINE]", required=False)
@click.argument("candidate", default="latest")
@options.flags("fail_on_regression", "allow_mismatch")
@click.option(
    "--rescore",
    is_flag=True,
    help="If the runs were not scored alike, score their saved answers again.",
)
@options.flags("max_errors", "reports", "judge")
@options.project
def eval_compare(
    first: str | None, candidate: str, rescore: bool, as_json: bool, **given: Unpack[Options]
) -> None:
    """Tell whether CANDIDATE is better than BASELINE. Each is a run or a file from --output.

    CANDIDATE defaults to the latest run, and BASELINE to the one before it.
    """
    reports = given.pop("reports")
    fail_on_regression, allow_mismatch = (
        given.pop("fail_on_regression"),
        given.pop("allow_mismatch"),
    )
    for path in reports:
        check_report(path)
    with Project(**given) as project:
        after = open_run(project.store, candidate)
        before = run_before(after) if first is None else open_run(project.store, first)
        if rescore and mismatches(before.record.spec, after.record.spec):
            names = [info.name for info in after.record.spec.evaluators]
            judge = given["judge"] or after.record.spec.settings.get("judge")
            alike = project.with_options(evaluators=names, judge=judge, gates=[])
            before = _rescored(alike, before)
            if mismatches(before.record.spec, after.record.spec):
                after = _rescored(alike, after)
        after = after.gated(max_errors=given["max_errors"])
        comparison = compare_runs(before, after, allow_mismatch=bool(allow_mismatch))
        findings = Findings(
            comparison=comparison, gates=[comparison.gate] if fail_on_regression else []
        )
        tell(
            findings, comparison.to_json() | {"gates": findings.gates} if as_json else None, reports
        )
    sys.exit(exit_status(after.is_sound or not fail_on_regression, findings))


def _rescored(project: Project, run: Run) -> Run:
    runner = Runner(project, note)
    is_file = run.record.spec.origin == FILE_KIND
    job = runner.plan(None, run.id) if is_file else runner.plan_rescore(run.id)
    made = in_foreground(runner, job)
    note(f"Scored {run.id} again, as run {made.id}.")
    return made


@click.command()
@click.argument("first", metavar="BASELINE")
@click.argument("candidate", default="latest")
@click.option(
    "--criterion", default=CRITERION, metavar="QUESTION", help="What makes one answer the better."
)
@click.option("--use-reference", is_flag=True, help="Show the judge each case's reference.")
@options.flags("max_errors")
@options.stacked(options.judging, options.timeout, options.store, options.as_json)
def eval_prefer(
    first: str,
    candidate: str,
    criterion: str,
    use_reference: bool,
    as_json: bool,
    **given: Unpack[Options],
) -> None:
    """Ask the judge, case by case and in both orders, whether CANDIDATE answered better than BASELINE."""
    with Project(**given) as project:
        contest = Contest(project, first, candidate, None)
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
