"""eval:compare and eval:prefer."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import Unpack

import click
from msgspec.structs import replace

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.foreground import in_foreground, progress_lines
from nilai.cli.output import note, print_json, say
from nilai.cli.reporting import exit_status, show_findings
from nilai.comparison.baseline import mismatches, open_run, run_before, scoring_options
from nilai.comparison.comparison import Comparison, compare_runs
from nilai.comparison.preference import CRITERION, Contest, Preference
from nilai.comparison.ranking import Ranking, rank_runs
from nilai.options import Options
from nilai.project import Project
from nilai.reports import check_report
from nilai.reports.findings import Findings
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
@click.argument("named", metavar="[BASELINE] [CANDIDATE]...", nargs=-1)
@options.flags("fail_on_regression", "allow_mismatch")
@click.option(
    "--rescore",
    is_flag=True,
    help="If the runs were not scored alike, score their saved answers again.",
)
@click.option("--metric", "ranked_by", metavar="NAME", help="Rank the runs by this metric alone.")
@options.flags("max_errors", "reports", "judge")
@options.project
def eval_compare(
    named: Sequence[str],
    rescore: bool,
    ranked_by: str | None,
    as_json: bool,
    **given: Unpack[Options],
) -> None:
    """Tell whether CANDIDATE is better than BASELINE, or rank three or more runs.

    Each is a run or a file from --output. CANDIDATE defaults to the latest run, and BASELINE to
    the one before it.
    """
    reports, is_gated = given.pop("reports"), given.pop("fail_on_regression")
    allow_mismatch = bool(given.pop("allow_mismatch"))
    for path in reports:
        check_report(path)
    with Project(**given) as project:
        runs = _opened(project, named)
        if rescore:
            runs = _scored_alike(project, runs)
        runs = [run.gated(max_errors=given["max_errors"]) for run in runs]
        compare = partial(compare_runs, runs[0], allow_mismatch=allow_mismatch)
        shown: Comparison | Ranking
        if len(runs) == 2 and not ranked_by:
            shown = compare(runs[1])
            gates = [shown.gate] if is_gated else []
        else:
            shown = rank_runs(runs, ranked_by, allow_mismatch=allow_mismatch)
            gated = runs[1:] if is_gated else []
            gates = [replace(compare(run).gate, gate=f"no regression in {run.id}") for run in gated]
        findings = Findings.of(shown)
        findings.gates = gates
        show_findings(findings, shown.to_json() | {"gates": gates} if as_json else None, reports)
    sys.exit(exit_status(not is_gated or all(run.is_sound for run in runs[1:]), findings))


def _opened(project: Project, named: Sequence[str]) -> list[Run]:
    runs = [open_run(project.store, each) for each in named]
    if len(runs) < 2:
        runs.append(open_run(project.store, "latest"))
    return runs if len(runs) > 1 else [run_before(runs[0]), *runs]


def _scored_alike(project: Project, runs: list[Run]) -> list[Run]:
    """Like the last run. It is scored again too if today's evaluators differ from its own."""
    last = runs[-1]
    kept = scoring_options(last.record.spec)
    kept["judge"] = project.options.get("judge") or kept.get("judge")
    alike = project.with_options(**kept, gates=[])

    def differs(run: Run, other: Run) -> bool:
        return bool(mismatches(run.record.spec, other.record.spec))

    runs = [_rescored(alike, run) if differs(run, last) else run for run in runs]
    if today := next((run for run in runs if differs(run, last)), None):
        return [_rescored(alike, run) if differs(run, today) else run for run in runs]
    return runs


def _rescored(project: Project, run: Run) -> Run:
    runner = Runner(project, note)
    is_file = run.record.spec.origin == "file"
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
    """Ask the judge, case by case, whether CANDIDATE answered better than BASELINE."""
    with Project(**given) as project:
        contest = Contest(project, first, candidate, None)
        total = contest.candidate.record.total
        with progress_lines(lambda: f"{len(contest.decided):,}/{total:,} cases"):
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
        f"{percent(found.win_rate)} "
        f"(95% interval {percent(low)} to {percent(high)}; a tie is half a win)."
    )
    say(f"Candidate {found.candidate} against baseline {found.baseline}")
    say(
        f"Won {found.wins:,}, lost {found.losses:,}, tied {found.ties:,}, "
        f"errored {found.errored:,}."
    )
    if found.follows_order:
        say(
            f"In {counted(found.follows_order, 'case')} the judge picked by position, "
            "which counts as a tie."
        )
    if found.unmatched:
        say(f"Left out, as only one run has them: {counted(found.unmatched, 'case')}.")
    for title, winner in (("Lost", "baseline"), ("Errored", None)):
        for case in [case for case in found.cases if case.winner == winner][:_CASES_SHOWN]:
            say(f"  {title}: {case.test_case_id}  {clip(case.reason or '', 160)}".rstrip())
