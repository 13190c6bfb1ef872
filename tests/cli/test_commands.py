"""Genkit's commands, and each line of its table of edge cases."""

import json

import pytest
from support.processes import run_nilai
from support.provider import Provider

from nilai.cli.main import COMMANDS

APP = """
import nilai

@nilai.retriever
def facts(query):
    return [nilai.Document("Dogs were domesticated from wolves")]

@nilai.flow
def qaFlow(query: str) -> str:
    print("noise from the app")
    if query == "boom":
        raise ValueError("it broke")
    facts(query)
    return query.upper()

@nilai.flow
def echo(value):
    return value

@nilai.flow
def whoami():
    return nilai.context()["auth"]["uid"]

@nilai.flow
def outer(query):
    return "outer " + qaFlow(query)

@nilai.flow
def spell(word):
    yield from word

@nilai.evaluator
def short(output: str) -> bool:
    return len(output) < 5
"""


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


def counts(metric):
    return metric["scored"], metric["skipped"], metric["errored"]


def test_a_run_gives_genkits_rows_and_a_summary(evaluate):
    summary, rows = evaluate(
        [{"testCaseId": "a", "input": "dog", "reference": "DOG"}, {"input": "wolves"}]
    )
    assert (summary["cases"], summary["inferenceErrors"]) == (2, 0)
    assert (summary["metrics"]["short"]["mean"], summary["metrics"]["short"]["passRate"]) == (
        0.5,
        0.5,
    )
    assert counts(summary["metrics"]["deep_equal"]) == (1, 1, 0)
    first = rows[0]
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


def test_flow_run_prints_and_writes_the_bare_result(cli, project):
    shown = cli("flow:run", "qaFlow", '"dog"', "--output", "o.json", "-w", status=0).stdout
    assert (shown, json.loads((project / "o.json").read_text())) == ("DOG\n", "DOG")


def test_flow_run_passes_the_context(cli):
    finished = cli("flow:run", "whoami", "-c", '{"auth": {"uid": "u1"}}', "--json", status=0)
    assert finished.json["result"] == "u1"


def test_flow_run_streams(cli):
    assert cli("flow:run", "spell", "abc", "--stream", status=0).stderr.startswith("abc\n")


def test_flow_run_shows_the_flows_error(cli):
    assert "it broke" in cli("flow:run", "qaFlow", "boom", status=3).stderr


@pytest.fixture
def batch(cli, write, project):
    write("inputs.json", [f"q{n}" for n in range(120)] + ["boom"])
    command = "--non-interactive flow:batchRun qaFlow inputs.json --label mine --output b.json"
    cli(*command.split(), status=3)
    return json.loads((project / "b.json").read_text())


def test_a_batch_writes_each_answer_or_error(batch):
    assert (len(batch), batch[7]) == (121, {"input": "q7", "output": "Q7"})
    assert "error" in batch[-1]


def test_the_newest_call_is_extracted_even_from_inside_another_flow(cli, batch):
    cli("flow:run", "outer", "nested", status=0)
    newest = cli("eval:extractData", "qaFlow", "--maxRows", 1, status=0).json
    assert [(row["input"], row["output"]) for row in newest] == [("nested", "NESTED")]


def test_a_mistyped_label_of_traces_gets_a_hint(cli, batch):
    refused = cli("eval:extractData", "qaFlow", "--label", "mien", status=2)
    assert "Did you mean 'mine'?" in refused.stderr


def test_a_batchs_traces_are_scored_and_only_that_run_is_listed(cli, batch):
    cli("eval:extractData", "qaFlow", "--label", "mine", "--output", "rows.json", status=3)
    command = "eval:run rows.json -e short --batchSize 4 --force --json"
    summary = cli(*command.split(), status=3).json
    assert counts(summary["metrics"]["short"]) == (120, 0, 1)
    assert [run["runId"] for run in cli("eval:list", "--json").json] == [summary["runId"]]
    assert cli("eval:show", summary["runId"][-6:], "--json").json == summary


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


def test_piped_output_on_a_cp1252_console_has_no_error_and_no_control_codes(write):
    write("cases.json", ["\x1b[31m你好 [bold]panjang"])
    arguments = ("eval:flow", "qaFlow", "--input", "cases.json", "-e", "short")
    shown = run_nilai(*arguments, env={"PYTHONIOENCODING": "cp1252"}, encoding="cp1252")
    assert (
        shown.returncode,
        "\x1b" in shown.stdout + shown.stderr,
        "[BOLD]PANJANG" in shown.stdout,
    ) == (
        0,
        False,
        True,
    )
    extracted = run_nilai(
        "eval:extractData", "qaFlow", env={"PYTHONIOENCODING": "cp1252"}, encoding="cp1252"
    )
    assert "你好" in json.loads(extracted.stdout)[0]["input"]


def test_json_output_is_one_document_whatever_the_app_prints(write):
    write(
        "app.py",
        "import os, nilai\nprint('loading')\n@nilai.flow\ndef f(x): return os.system('echo child')",
    )
    assert (
        json.loads(run_nilai("eval:flow", "f", '["a"]', "-e", "none", "--json").stdout)["cases"]
        == 1
    )


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_takes_json(cli, command):
    assert "--json" in cli(command, "--help", status=0).stdout


def test_shell_completion_offers_commands():
    env = {"_NILAI_COMPLETE": "bash_complete", "COMP_WORDS": "nilai eval:f", "COMP_CWORD": "1"}
    assert run_nilai(env=env).stdout.split() == ["plain,eval:flow"]


def test_a_file_that_the_app_leaves_open_keeps_what_was_written(write, project):
    app = """
import nilai

log = open("log.txt", "w")

@nilai.flow
def echo(text):
    log.write(text)
    return text

@nilai.evaluator
def is_short(output):
    return len(output) < 9
"""
    write("app.py", app)
    write("cases.json", '["kept"]')
    run_nilai("eval:flow", "echo", "--app", "app.py", "--input", "cases.json", "-e", "is_short")
    assert (project / "log.txt").read_text() == "kept"
