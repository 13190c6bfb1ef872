import pytest
from support.scored_runs import quality, scored_run, stored_run

import nilai

EIGHT_OF_TEN = [1] * 8 + [0] * 2


@pytest.mark.parametrize(
    ("gate", "passes"),
    [
        ("quality>=0.8", True),
        ("quality > 0.8", False),
        ("quality<=.8", True),
        ("genkitEval/quality.mean>=0.81", False),
        ("quality.passRate>=80%", True),
        ("quality.pass_rate>=0.9", False),
        ("quality.lower>=0.45", True),
        ("quality.lower>=0.5", False),
        ("quality.upper<0.9", False),
    ],
)
def test_a_gate_tests_the_figure_that_it_names(gate, passes):
    assert scored_run(EIGHT_OF_TEN, gates=[gate]).passed is passes


def test_the_exit_status_follows_the_gates(score, cli, write):
    assert "PASS quality>=0.8" in score(EIGHT_OF_TEN, "--gate", "quality>=0.8", status=0).stdout
    failed = score(
        EIGHT_OF_TEN, "--gate", "quality>=0.5", "--gate", "quality>=0.9", "--json", status=1
    )
    assert [gate["passed"] for gate in failed.json["gates"]] == [True, False]
    cli("eval:show", status=1)
    cli("eval:show", "--gate", "quality>=0.7", status=0)
    cli("eval:show", "--gate", "qualty>=0.7", status=2)
    write("nilai.toml", 'app = "app.py"\nevaluators = ["quality"]\ngates = ["quality>=0.9"]')
    score(EIGHT_OF_TEN, status=1)
    score(EIGHT_OF_TEN, "--gate", "none", status=0)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--gate", "quality"], "keep the quotes"),
        (["--gate", "quality=>0.8"], "Cannot read the gate"),
        (["--gate", "quality>=0,8"], "Cannot read the gate"),
        (["--gate", "quality>=1e999"], "Cannot read the gate"),
        (["--gate", "qualty>=0.8"], "Did you mean 'quality'"),
        (["--gate", "quality.median>=0.8"], "mean, passRate, lower or upper"),
        (["--gate", "quality.passRate>=90"], "0.9 or 90%"),
        (["--baseline", "latest"], "no runs yet"),
        (["--baseline", "main.json"], "There is no file main.json"),
        (["--baseline", "rows.json", "--report", "report.pdf"], "End its name in"),
        (["--baseline", "rows.json", "--fail-on-regression"], "none of this run's metrics"),
        (["--fail-on-regression"], "Add --baseline"),
    ],
)
def test_a_bad_rule_exits_2_before_anything_runs(score, cli, flags, message):
    assert message in score(EIGHT_OF_TEN, *flags, status=2).stderr
    assert cli("eval:list", "--json").json == []


def test_python_checks_its_gates_before_the_first_call():
    calls = []
    with pytest.raises(nilai.UsageError, match="names no metric"):
        nilai.evaluate(calls.append, ["a"], [quality()], gates=["faithfulness>=0.8"])
    assert calls == []


def test_no_gate_passes_on_the_cases_that_did_not_error(score):
    half = [1, "error"] * 5
    document = score(half, "--gate", "quality>=0.8", "--json", status=3).json
    assert (document["metrics"]["quality"]["mean"], document["gates"][0]["passed"]) == (1, False)
    score(half, "--gate", "quality>=0.8", "--max-errors", 5, status=0)
    score(half, "--gate", "quality<0.8", "--max-errors", 5, status=1)
    score(["error"] * 2, "--gate", "quality>=0", "--max-errors", 5, status=1)


def test_no_gate_passes_on_an_unfinished_run(cli):
    def app(number):
        if number:
            raise nilai.StopRun("No credit.")
        return 1

    with pytest.raises(nilai.StopRun):
        nilai.evaluate(app, [0, 1, 2], [quality()], gates=["quality>=0"], concurrency=1)
    assert "FAIL quality>=0: the run is unfinished" in cli("eval:show", status=3).stdout


def test_a_gate_fails_if_more_than_a_tenth_was_skipped(score):
    gate = ("--gate", "quality>=0.8")
    score([1] * 9 + ["skip"], *gate, status=0)
    assert "2 of 10 were skipped" in score([1] * 8 + ["skip"] * 2, *gate, status=1).stdout
    score([1] * 8 + ["skip"] * 2, *gate, "--max-skipped", 0.2, status=0)
    score(["skip"] * 3, *gate, "--max-skipped", 1, status=1)


def test_a_named_score_that_most_cases_lack_counts_as_skipped():
    run = scored_run(
        [{"a": 1, "b": 1}, {"a": 1}, {"a": 1}],
        gates=["quality/a>=1", "quality/b>=1", "quality/c>=0"],
    )
    assert [gate.passed for gate in run.gates] == [True, False, False]


def test_rounding_neither_fails_a_gate_nor_hides_why_one_failed():
    assert scored_run([0.1, 0.7], gates=["quality>=0.4"]).passed
    assert scored_run([0.7996], gates=["quality>=0.8"]).gates[0].reason == "the mean is 0.7996"


@pytest.fixture
def timed():
    return stored_run(
        {"quality": [1] * 18 + [0] * 2},
        seconds=[0.1] * 18 + [5, 5],
        cost=[0.002] * 20,
        tags=[["en"]] * 16 + [["id", "a = b"]] * 4,
    )


@pytest.mark.parametrize(
    ("gate", "passes"),
    [
        ("latency<1", True),
        ("latency.p50<0.2", True),
        ("latency.p95<2", False),
        ("latency[en].p95<2", True),
        ("latency.p95[id]<2", False),
        ("cost<0.003", True),
        ("cost.total<0.03", False),
        ("quality.p5>=1", False),
        ("quality[tag=en]>=1", True),
        ("quality[id].passRate>=0.8", False),
        ("quality[tag=a = b]>=0.5", True),
    ],
)
def test_a_gate_takes_percentiles_cost_and_tags(timed, gate, passes):
    assert timed.gated(gate).passed is passes


def test_a_gate_on_a_tag_that_no_case_has_fails(timed):
    [gate] = timed.gated("quality[eng]>=0").gates
    assert (gate.passed, gate.reason) == (False, "no case has the tag 'eng'. Did you mean 'en'?")


def test_an_unknown_price_fails_a_gate_on_cost():
    run = stored_run({"quality": [1] * 20}, cost=[0.001] * 19 + [None], gates=["cost.total<1"])
    assert (run.passed, run.gates[0].reason) == (False, "the cost is unknown for 1 of 20")
    assert run.summary.cost is None


def test_a_run_that_calls_no_app_has_no_latency_to_gate(score):
    assert "calls the app" in score([1], "--gate", "latency.p95<2", status=2).stderr


def test_text_among_numbers_is_errored(score):
    document = score([1.0] + ["zero"] * 99, "--gate", "quality>=0.9", "--json", status=3).json
    metric = document["metrics"]["quality"]
    assert (metric["scored"], metric["errored"], document["gates"][0]["passed"]) == (1, 99, False)


def test_a_pass_rate_that_rests_on_a_few_verdicts_fails_its_gate():
    run = scored_run([True] + [0.0] * 9, rule={"threshold": None}, gates=["quality.passRate>=1"])
    assert not run.passed
