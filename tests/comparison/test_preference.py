import asyncio

import pytest
from support.provider import Provider
from support.scoring import Scripted

import nilai
from nilai.comparison.preference import Contest
from nilai.project import Project

CASES = [{"input": f"q{number}", "reference": "SECRET"} for number in range(20)]


def longer(state, question):
    return "first" if len(state["first answer"]) > len(state["second answer"]) else "second"


@pytest.fixture
def runs():
    return nilai.evaluate(lambda text: text, CASES, []), nilai.evaluate(
        lambda text: f"{text}!", CASES[::-1], []
    )


def test_each_pair_is_asked_in_both_orders_and_without_the_reference(runs):
    judge = Scripted(longer)
    found = nilai.prefer(*runs, judge=judge)
    assert (found.wins, found.losses, found.win_rate, found.verdict) == (20, 0, 1, "better")
    assert [state for state in judge.states if state["question"] == "q3"] in (
        [
            both := [
                {"question": "q3", "first answer": a, "second answer": b}
                for a, b in (("q3", "q3!"), ("q3!", "q3"))
            ],
            both[::-1],
        ]
    )
    assert nilai.prefer(*runs[::-1], judge=judge).verdict == "worse"


def test_a_local_judge_decides_case_by_case_so_that_progress_can_be_shown(runs):
    done_before = set()

    def watching(state, question):
        done_before.add(len(contest.decided))
        return "tie"

    judge = Scripted(watching)
    judge.is_local = True
    with Project() as project:
        contest = Contest(project, *runs, judge)
        asyncio.run(contest.decide("Which is better?", use_reference=False))
    assert done_before == set(range(20))


def test_a_judge_that_always_picks_the_first_gives_only_ties(runs):
    found = nilai.prefer(*runs, judge=Scripted(lambda state, question: "first"))
    assert (found.ties, found.follows_order, found.win_rate, found.verdict) == (
        20,
        20,
        0.5,
        "no clear change",
    )


def test_equal_answers_cost_no_call_and_errors_and_strays_stay_out_of_the_rate(runs):
    other = nilai.evaluate(lambda text: {"q0": "q0", "q1": ""}[text], CASES[:3], [])
    judge = Scripted(longer)
    found = nilai.prefer(runs[0], other, judge=judge)
    assert (found.ties, found.losses, found.errored, found.unmatched, found.win_rate) == (
        1,
        1,
        1,
        17,
        0.25,
    )
    assert len(judge.states) == 2


def test_the_command_reports_the_preference_and_a_rerun_asks_nothing(cli, runs):
    with Provider(
        judge=lambda state, question: float(longer(state, question) == "first") * 0.9 + 0.02
    ) as provider:
        command = ("eval:prefer", runs[0].id, "--judge", f"jev:{provider.url}")
        assert "The judge prefers the candidate" in cli(*command, status=0).stdout
        assert cli(*command, "--json", status=0).json["winRate"] == 1
    assert len(provider.calls) == 40


def test_the_local_judge_prefers_the_answer_to_the_question(cli):
    cases = ["What is the capital of France?"]
    baseline = nilai.evaluate(lambda text: "I like bananas.", cases, [])
    nilai.evaluate(lambda text: "The capital of France is Paris.", cases, [])
    found = cli("eval:prefer", baseline.id, "--json", status=0).json
    assert (found["wins"], found["errored"]) == (1, 0)
