"""Scores, dialogues and long names, as a reader sees them."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console
from support.scored_runs import rows_of, scored_run

import nilai
from nilai.comparison.diff import diff_outputs
from nilai.reports.blocks import Table, cells
from nilai.reports.terminal import Terminal
from nilai.results.chats import answer_preview, preview
from nilai.results.grades import grade
from nilai.run_records import EvaluatorInfo, RunSpec

DIALOGUE = [
    {"role": "user", "content": "Halo, saya Sari."},
    {"role": "assistant", "content": "Halo, Kak Sari!"},
    {"role": "user", "content": [{"type": "text", "text": "Siapa nama saya?"}]},
]
LONG_NAME = "the_answer_apologises_and_offers_a_replacement_or_a_refund"


@pytest.fixture
def everywhere(cli, project):
    """The latest run in the terminal and in each report."""

    def show():
        names = ("r.md", "r.html", "r.xml")
        shown = cli("eval:show", *(f"--report={name}" for name in names)).stdout
        return [shown, *((project / name).read_text("utf-8") for name in names)]

    return show


@given(st.integers(1, 999), st.floats(-0.01, 0.01), st.sampled_from(["higher", "lower"]))
def test_a_score_reads_as_on_its_own_side_of_the_threshold(thousandths, gap, direction):
    threshold = thousandths / 1000
    rule = {"threshold": threshold, "direction": direction}
    [outcome] = nilai.Evaluator(lambda output: 0, name="m", **rule).outcomes(threshold + gap)
    shown = float(grade(outcome, RunSpec(evaluators=[EvaluatorInfo("m", "1", **rule)])))
    assert (shown >= threshold) == (outcome.value >= threshold)


@pytest.mark.parametrize(
    ("info", "value", "shown"),
    [
        (EvaluatorInfo("latency", "1", direction="lower", settings={"budget": 2}), 2.004, "2.004"),
        (
            EvaluatorInfo("tokens", "1", direction="lower", settings={"budget": 1e3}),
            1000.4,
            "1,000.4",
        ),
        (EvaluatorInfo("own_verdict", "1"), 0.799, "0.799"),
    ],
)
def test_a_failure_with_no_threshold_does_not_read_as_its_limit(info, value, shown):
    assert (
        grade(nilai.Outcome(info.name, "scored", value, False), RunSpec(evaluators=[info])) == shown
    )


def test_every_report_shows_a_near_miss_and_the_threshold_that_it_missed(everywhere):
    scored_run([0.798], rule={"threshold": 0.8})
    for text in everywhere():
        assert "0.798 (must be at least 0.8)" in text
        assert "0.80" not in text


def test_every_report_says_which_failures_the_judge_is_unsure_of(everywhere):
    doubting = nilai.Evaluator(
        lambda output: nilai.Score(output, uncertain=output > 0.3), name="quality", threshold=0.5
    )
    nilai.evaluate(None, rows_of([0.41, 0.02]), [doubting])
    for text in everywhere():
        assert "0.41 (the judge is unsure)" in text
        assert "0.02 (the judge" not in text


def test_the_closest_calls_are_named_even_if_they_pass(cli):
    doubting = nilai.Evaluator(
        lambda output: nilai.Score(output, uncertain=output < 0.75), name="quality", threshold=0.5
    )
    scores = [0.99, 0.7, 0.51, 0.6, 0.55, 0.65, 0.72, 0.74]
    rows = [{"testCaseId": f"c{score}", "input": "?", "output": score} for score in scores]
    nilai.evaluate(None, rows, [doubting])
    shown = " ".join(cli("eval:show").stdout.split())
    assert "unsure of 7 cases: c0.51, c0.55, c0.6, c0.65, c0.7 and 2 more." in shown


@pytest.mark.parametrize(("failures", "heading"), [(3, "3 failed"), (18, "5 of 18 failed")])
def test_a_list_of_worst_cases_says_when_it_is_cut(cli, failures, heading):
    scored_run([0.1] * failures, rule={"threshold": 0.5})
    assert f"Worst cases {heading}" in " ".join(cli("eval:show").stdout.split())


def test_a_mean_reads_neither_as_perfect_nor_as_meeting_a_gate_that_it_misses(cli):
    scored_run([1] * 299 + [0])
    scored_run([0.797, 0.799], gates=["quality>=0.8"])
    assert re.findall(r"quality ([\d.]+)", cli("eval:list").stdout) == ["0.798", "0.997"]


@pytest.mark.parametrize(
    ("value", "line"),
    [
        (DIALOGUE, "Siapa nama saya? (after 2 messages)"),
        ({"messages": DIALOGUE[:1]}, "Halo, saya Sari."),
        ([{"role": "user", "parts": [{"text": "Hi"}]}], "Hi"),
        ({"turns": ["Hi", {"input": "Bye", "reference": "x"}]}, "Hi → Bye"),
        ({"q": "Why?", "history": DIALOGUE[:1]}, "q: Why?; history: Halo, saya Sari."),
        ({"role": "admin", "content": "x"}, '{"role": "admin", "content": "x"}'),
    ],
)
def test_a_dialogue_on_one_line(value, line):
    assert preview(value) == line


def test_a_conversations_replies_on_one_line():
    sample = nilai.Sample("c", {"turns": ["Hi", "Bye"]}, ["Hello", "See you"])
    assert answer_preview(sample) == "Hello → See you"


def test_no_report_shows_a_dialogue_as_json(everywhere):
    rows = [{"input": DIALOGUE, "output": f"Budi {n}", "reference": "Sari"} for n in range(7)]
    nilai.evaluate(None, rows, ["contains"])
    for text in everywhere():
        assert "Halo, Kak Sari" in text
        assert not re.search(r'role("|&#34;|&quot;):', text)


def test_a_long_conversation_keeps_the_turn_that_failed(cli):
    turns = [f"Question {n}" for n in range(1, 21)]
    row = {"input": {"turns": turns}, "output": ["Fine"] * 3 + ["Rude"] + ["Fine"] * 16}
    nilai.evaluate(None, [row], [nilai.Evaluator(lambda output: output == "Fine", name="polite")])
    shown = cli("eval:show").stdout
    assert re.search(r"user, turn 4 +Question 4\n +assistant +Rude\n +… +\(26 messages left", shown)


def test_an_agents_many_messages_do_not_fill_the_terminal(cli):
    steps = [{"role": "assistant", "content": f"Step {n}"} for n in range(50)]
    nilai.evaluate(None, [{"input": "Go", "output": steps}], [lambda output: False])
    assert re.search(r"user +Go\n +… +\(46 messages left out", cli("eval:show").stdout)


def test_a_run_of_some_cases_says_so(score):
    assert "1 case (only --limit 1)" in score([0.9, 0.1], "--limit", 1).stdout


def lines_of(table, width):
    return [line.plain for line in Terminal(Console(width=width)).lines([table])]


@pytest.mark.parametrize("width", [40, 50, 60])
def test_a_long_name_wraps_between_its_words(width):
    lines = lines_of(Table(["Metric", "Mean"], [cells(LONG_NAME, "0.50")]), width)
    assert max(map(cell_len, lines)) <= width
    assert re.findall("[a-z]+", " ".join(lines[1:])) == LONG_NAME.split("_")


def test_long_names_as_headers_wrap_too():
    lines = lines_of(Table(["Variant", LONG_NAME, LONG_NAME], [cells("a", "0.50", "0.75")]), 80)
    assert max(map(cell_len, lines)) <= 80
    assert lines[-1].split() == ["a", "0.50", "0.75"]


@given(st.text("ab_/ 配\n", max_size=60), st.integers(10, 30))
def test_wrapping_loses_nothing_and_fits(text, width):
    lines = lines_of(Table([""], [cells(text)]), width)
    assert max(map(cell_len, lines)) <= width
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_a_long_name_may_wrap_in_the_page_and_stays_text(everywhere):
    scored_run([0.1], rule={"name": f"<b>{LONG_NAME}"})
    assert "&lt;b&gt;the_<wbr>answer_<wbr>apologises" in everywhere()[2]


def test_the_list_of_runs_shows_failed_cases_and_gates(cli):
    scored_run([0.9, 0.1], gates=["quality>=0.8"])
    assert "2 cases, 1 failed, gate quality>=0.8 failed" in cli("eval:list").stdout


def test_the_worst_cases_show_a_repeated_case_once(cli):
    nilai.evaluate(str.upper, ["a", "b"], [lambda output: False], repeats=5)
    assert re.findall(r"  input +(\w)", cli("eval:show").stdout) == ["a", "b"]


def test_a_changed_conversation_is_compared_turn_by_turn():
    before, after = (
        nilai.Sample("c", {"turns": ["Hi", "Bye"]}, ["Hello", last]) for last in ("Ciao", "No")
    )
    assert diff_outputs(before, after)[1] == [("Turn 1: Hello\nTurn 2: ", False), ("No", True)]


def test_a_tie_is_not_told_as_a_choice(project):
    runs = [scored_run([0.9, 0.1, score], label=f"v{score}") for score in (0.9, 0.8, 0.7)]
    nilai.write_report("r.html", nilai.Ranking(runs))
    assert "<h1>v0.9 leads, but not clearly</h1>" in (project / "r.html").read_text("utf-8")
