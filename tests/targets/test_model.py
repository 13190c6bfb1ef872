import json

import pytest
from support.provider import Provider, tool_calls

import nilai
from nilai.datasets.dataset import Dataset
from nilai.records import Case


def user(text):
    return {"role": "user", "content": [{"text": text}]}


def reply(body):
    if "tools" in body:
        return tool_calls(("weather", {"city": "Bogor"}))
    return (
        '{"city": "Jakarta"}'
        if "response_format" in body
        else f"{body['model']} at {body.get('temperature')}"
    )


@pytest.fixture
def provider(monkeypatch):
    with Provider(chat=reply) as served:
        monkeypatch.setenv("OLLAMA_HOST", served.url)
        yield served


def test_each_kind_of_request_gives_an_output_that_can_be_scored(cli, provider):
    history = [user("Hi"), {"role": "model", "content": [{"text": "Hello"}]}, user("Capital?")]
    requests = [
        Case("Hi", "m at None"),
        Case({"messages": history, "config": {"temperature": 0.5}}, "m at 0.5"),
        Case({"messages": history, "output": {"schema": {"type": "object"}}}, {"city": "Jakarta"}),
        Case({"messages": history, "tools": [{"name": "weather", "description": "Forecasts"}]}),
        Case({"messages": history, "docs": [{"content": [{"text": "Jakarta is the capital."}]}]}),
        Case({"request": ["not one"]}),
    ]
    Dataset.create("prompts", requests, type="model")
    summary = cli(
        "eval:model", "ollama/m", "--input", "prompts", "-e", "deep_equal", "--json", status=3
    ).json

    assert (
        summary["metrics"]["deep_equal"]["scored"],
        summary["metrics"]["deep_equal"]["mean"],
    ) == (3, 1)
    *_, tool, documented, wrong = (result.sample for result in nilai.load_run().results())
    assert tool.output[0]["toolRequest"]["input"] == {"city": "Bogor"}
    assert (documented.context, tool.context) == (["Jakarta is the capital."], None)
    assert "GenerateRequest" in wrong.error


def test_a_list_of_messages_is_a_request(cli, write, provider):
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hi"}]
    rows = write("evals.json", [{"input": messages, "ideal": "m at None"}])
    ran = cli("eval:model", "ollama/m", "--input", rows, "-e", "exact_match", "--json", status=0)
    assert ran.json["metrics"]["exact_match"]["mean"] == 1


def test_one_command_runs_each_model_with_each_config(cli, write, project, provider):
    write("prompts.json", [{"input": {"messages": [user("Hi")], "config": {"temperature": 9}}}])
    configs = ("--config", "{temperature: 0}", "--config", "{temperature: 1}")
    arguments = ("--input", "prompts.json", "-e", "none", "-o", "out.json", "--json")
    summaries = cli("eval:model", "ollama/a", "ollama/b", *configs, *arguments, status=0).json

    assert len({summary["runId"] for summary in summaries}) == 4
    outputs = [
        json.loads((project / f"out-{number}.json").read_text())[0]["output"]
        for number in (1, 2, 3, 4)
    ]
    assert outputs == ["a at 0", "a at 1", "b at 0", "b at 1"]


@pytest.mark.parametrize(
    "wrong", [("nowhere/b",), ("--config", "[]"), ("--config", "{stream: true}")]
)
def test_a_mistake_in_any_model_or_config_is_found_before_the_first_call(
    cli, write, provider, wrong
):
    write("prompts.json", ["Hi"])
    cli(
        "eval:model",
        "ollama/a",
        "--config",
        "{}",
        *wrong,
        "--input",
        "prompts.json",
        "-e",
        "none",
        status=2,
    )
    assert not provider.calls
