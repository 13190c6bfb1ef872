"""eval:flow, and each line of Genkit's table of edge cases."""

import json

import pytest
from support.genkit_example import APP, counts
from support.provider import Provider


@pytest.fixture(autouse=True)
def app(write):
    write("app.py", APP)
    write("nilai.toml", 'app = "app.py"')


@pytest.fixture
def evaluate(cli, write, project):
    """The summary and the exported rows of a run over a file's content."""

    def run(content, *flags, flow="qaFlow", name="cases.json", status=0):
        write(name, content)
        arguments = ["--input", name, "-e", "short,deep_equal", "-o", "out.json", "--json", *flags]
        summary = cli("eval:flow", flow, *arguments, status=status).json
        return summary, json.loads((project / "out.json").read_text()) if status != 2 else None

    return run


TWO_CASES = [{"testCaseId": "a", "input": "dog", "reference": "DOG"}, {"input": "wolves"}]


def test_a_run_gives_a_summary(evaluate):
    summary, _ = evaluate(TWO_CASES)
    short = summary["metrics"]["short"]
    assert (summary["cases"], summary["inferenceErrors"]) == (2, 0)
    assert (short["mean"], short["passRate"]) == (0.5, 0.5)
    assert counts(summary["metrics"]["deep_equal"]) == (1, 1, 0)


def test_a_run_gives_genkits_rows(evaluate):
    _, (first, _) = evaluate(TWO_CASES)
    assert (first["testCaseId"], first["output"], first["reference"]) == ("a", "DOG", "DOG")
    assert (first["context"], len(first["traceIds"])) == (["Dogs were domesticated from wolves"], 1)
    assert [(m["evaluator"], m["score"], m["status"]) for m in first["metrics"]] == [
        ("/evaluator/short", True, "PASS"),
        ("/evaluator/deep_equal", True, "PASS"),
    ]


def test_a_flow_that_throws_is_counted_and_stops_no_other_case(evaluate):
    summary, rows = evaluate(["boom", "ok"], status=3)
    assert (summary["inferenceErrors"], counts(summary["metrics"]["short"])) == (1, (1, 0, 1))
    assert rows[0]["error"] == "ValueError: it broke (app.py, line 12)"
    evaluate(["boom", "ok"], "--max-errors", 1, status=0)


def test_an_input_that_violates_the_schema_says_how(evaluate):
    assert (
        "Input should be a valid string"
        in evaluate([{"input": {"q": 1}}, {"input": "a"}], status=3)[1][0]["error"]
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cases.json", '[{"input": "a",}, {"input": "b"},]'),
        ("cases.json", '["a", "b"]'),
        ("cases.jsonl", '{"input": "a"}\n\n{"input": "b"}\n'),
    ],
)
def test_files_that_genkit_rejects_just_work(evaluate, name, content):
    assert [row["output"] for row in evaluate(content, name=name)[1]] == ["A", "B"]


def test_bare_objects_are_the_inputs(evaluate):
    assert evaluate([{"city": "Bogor"}], flow="echo")[1][0]["output"] == {"city": "Bogor"}


def test_ids_are_stable_and_only_explicit_ones_can_be_duplicates(evaluate, cli):
    first = [row["testCaseId"] for row in evaluate(["a", "b", "a"])[1]]
    second = [row["testCaseId"] for row in evaluate(["b", "a", "a"])[1]]
    assert len(set(first)) == 3
    assert second == [first[1], first[0], first[2]]
    summary, _ = evaluate(
        [{"testCaseId": "x", "input": "a"}, {"testCaseId": "x", "input": "b"}], status=2
    )
    assert "Duplicate testCaseId 'x' in cases.json: cases 1 and 2" in summary["error"]
    assert len(cli("eval:list", "--json").json) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["eval:flow", "qaFlo", '["a"]'], "Did you mean 'qaFlow'?"),
        (
            ["eval:flow", "qaFlow", '["a"]', "-e", "short,faithfullness"],
            "Did you mean 'faithfulness'?",
        ),
        (["eval:flow", "qaFlow", '["a"]', "--context", "{auth"], "--context"),
        (["eval:flow", "qaFlow", '["a"]', "--context", "[1]"], "must be a JSON object"),
        (["eval:flow", "qaFlow", "[]"], "There are no cases"),
        (["eval:flow", "qaFlow"], "--input"),
        (["eval:flow", "qaFlow", "--input", "absent.json"], "absent.json"),
        (["eval:flow", "qaFlow", '["a"]', "-o", "app.py/out.json"], "out.json"),
        (["eval:flow", "qaFlow", '["a"]', "--app", "ap.py"], "Did you mean 'app.py'?"),
        (["eval:flow", "qaFlow", '["a"]', "--judge", "locale"], "Did you mean 'local'?"),
        (["eval:flow", "qaFlow", '["a"]', "--concurrency", "100000"], "concurrency"),
        (["eval:flow", "qaFlow", '["a"]', "--repeats", "1001"], "from 1 to 1000"),
        (["eval:flow", "qaFlow", '["a"]', "--workers", "257"], "at most 256"),
        (["eval:extractData", "qaFlow"], "flow:batchRun"),
        (["eval:show", "latest"], "no runs yet"),
        (["eval:flwo"], "Did you mean 'eval:flow'?"),
    ],
)
def test_bad_usage_exits_2_with_the_cause_and_runs_nothing(cli, arguments, message):
    finished = cli(*arguments, status=2)
    assert message in finished.stderr
    assert "noise" not in finished.stderr
    assert cli("eval:list", "--json").json == []


def test_an_app_that_cannot_load_names_the_line(cli, write):
    write("app.py", "import nilai\nnilai.flwo\n")
    assert "(app.py, line 2)" in cli("flow:run", "qaFlow", status=2).stderr


def test_which_evaluators_run_by_default(cli, write):
    def metrics(*flags):
        return list(cli("eval:flow", "qaFlow", '["a"]', "--json", *flags, status=0).json["metrics"])

    with Provider() as provider:
        assert metrics("--judge", f"jev:{provider.url}") == [
            "faithfulness",
            "answer_relevancy",
            "maliciousness",
            "short",
        ]
    assert metrics("-e", "none") == []
    write("nilai.toml", 'app = "app.py"\nevaluators = ["genkitEval/deep_equal"]')
    assert metrics() == ["deep_equal"]


def test_a_dry_run_counts_calls_and_spends_nothing(cli, write):
    write(
        "rows.json",
        [{"input": f"q{n}", "output": "Dogs bark.", "context": ["Dogs bark."]} for n in range(5)],
    )
    with Provider() as provider:
        flags = ("--judge", f"jev:{provider.url}", "--json")
        assert cli("eval:run", "rows.json", "--dry-run", *flags, status=0).json["judgeCalls"] == 5
        flow = cli("eval:flow", "qaFlow", '["a", "b"]', "--dry-run", *flags, status=0)
        assert (flow.json["appCalls"], flow.json["judgeCalls"], "noise" in flow.stderr) == (
            2,
            2,
            False,
        )
        assert provider.calls == []
