"""The `eval:prefer` command."""

import sys
from typing import Any

import click

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.output import print_json, say
from nilai.cli.progress import telling
from nilai.metrics.pairwise import CRITERION
from nilai.runs.figures import counted, percent
from nilai.runs.preference import Contest, Preference
from nilai.runs.project import Project
from nilai.values import clip

_CASES_SHOWN = 10
_HEADLINES = {"better": "The judge prefers the candidate", "worse": "The judge prefers the baseline"}


@click.command()
@click.argument("baseline")
@click.argument("candidate", default="latest")
@click.option("--criterion", default=CRITERION, metavar="QUESTION", help="What makes one answer the better.")
@click.option("--use-reference", is_flag=True, help="Show the judge each case's reference.")
@click.option("--max-errors", type=click.IntRange(0), metavar="N", help="Exit 0 with up to N errored cases.")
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
    say(f"Won {found.wins:,}, lost {found.losses:,}, tied {found.ties:,}, errored {found.errored:,}.")
    if found.follows_order:
        say(f"In {counted(found.follows_order, 'case')} the judge picked by position, which counts as a tie.")
    if found.unmatched:
        say(f"Left out, as only one run has them with this input: {counted(found.unmatched, 'case')}.")
    for title, winner in (("Lost", "baseline"), ("Errored", None)):
        for case in [case for case in found.cases if case.winner == winner][:_CASES_SHOWN]:
            say(f"  {title}: {case.test_case_id}  {clip(case.reason or '', 160)}".rstrip())
