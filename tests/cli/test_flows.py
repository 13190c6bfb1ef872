"""flow:run, flow:batchRun and eval:extractData."""

import json

import pytest
from support.genkit_example import APP, counts


@pytest.fixture(autouse=True)
def app(write):
    write("app.py", APP)
    write("nilai.toml", 'app = "app.py"')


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
