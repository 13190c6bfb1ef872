"""Ways in which evaluation tools fail, each through a whole run. The parts have their own tests."""

import asyncio
import itertools
import json
import subprocess
import sys
from dataclasses import dataclass
from datetime import date

import httpx
import pydantic
import pytest
from aiohttp import web
from support.otlp import chain, request
from support.provider import Provider, failure
from support.web import serving

import nilai
from nilai.web.serving import guarded_app

ROW = {"input": "Who barks?", "output": "Dogs bark.", "context": ["Dogs bark."]}


@pytest.fixture
def provider():
    with Provider() as started:
        yield started


@pytest.fixture
def judged(cli, write, provider):
    def run(rows, *flags, status):
        write("rows.json", rows)
        return cli("eval:run", "rows.json", "--judge", f"jev:{provider.url}", *flags, status=status)

    return run


def numbered(count):
    return [ROW | {"input": f"Who barks at {number}?"} for number in range(count)]


def test_no_gate_passes_on_the_half_of_the_replies_that_could_be_read(judged, provider):
    turn = itertools.count()
    provider.respond = lambda call: web.Response(text="Fine!") if next(turn) % 2 else None
    found = judged(
        numbered(10), "-e", "faithfulness", "--gate", "faithfulness>=0.5", "--json", status=3
    ).json
    metric = found["metrics"]["faithfulness"]
    assert (
        metric["scored"],
        metric["errored"],
        metric["passRate"],
        found["gates"][0]["passed"],
    ) == (5, 5, 1, False)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda answers: {},
        lambda answers: answers | {"unasked": {"type": "boolean", "probability": 1}},
        lambda answers: {name: {"type": "refusal"} for name in answers},
        lambda answers: {name: {"type": "boolean", "probability": 7} for name in answers},
    ],
    ids=["fewer", "more", "declined", "out of range"],
)
def test_a_faulty_reply_is_an_errored_outcome_that_keeps_the_reply(provider, spoil):
    provider.respond = lambda call: {
        "answers": spoil(provider.usual_reply(call)["answers"]),
        "mark": "as sent",
    }
    run = nilai.evaluate(None, [ROW], ["faithfulness"], judge=f"jev:{provider.url}")
    [[outcome]] = [result.outcomes for result in run.results()]
    assert (outcome.state, outcome.value, outcome.passed, run["faithfulness"].mean) == (
        "errored",
        None,
        None,
        None,
    )
    assert "as sent" in outcome.details["raw"]


def test_a_case_whose_retriever_found_nothing_is_kept_and_unsupported():
    search = nilai.retriever(lambda query: [])
    run = nilai.evaluate(lambda query: search(query) or "Dogs bark.", ["Who?"], ["faithfulness"])
    assert (run["faithfulness"].scored, run["faithfulness"].pass_rate) == (1, 0)


def test_the_summary_says_why_faithfulness_skipped_a_case_with_no_context(
    cli, write, judged, provider
):
    write("app.py", "import nilai\n@nilai.flow\ndef f(query): return 'Dogs bark.'")
    flow = cli(
        "eval:flow", "f", '["Who?"]', "--app", "app.py", "--judge", f"jev:{provider.url}", status=0
    )
    raw = judged([{"input": "Who?", "output": "Dogs bark."}], status=0)
    skipped = "faithfulness skipped 1: The case has no context:"
    assert f"{skipped} no retriever ran" in flow.stdout
    assert f"{skipped} the row has no such column" in raw.stdout


def test_an_empty_zero_or_false_output_is_scored_and_exported_like_any_other(judged, project):
    rows = [ROW | {"output": value, "reference": value} for value in ("", 0, False)]
    names = "deep_equal,exact_match,faithfulness,answer_relevancy,maliciousness,answer_accuracy"
    found = judged(rows, "-e", names, "--json", "-o", "out.json", status=0).json["metrics"]
    blank_is_no_evidence = found.pop("faithfulness")
    assert (blank_is_no_evidence["scored"], blank_is_no_evidence["skipped"]) == (2, 1)
    assert [metric["scored"] for metric in found.values()] == [3] * 5
    assert found["deep_equal"]["mean"] == 1
    assert (
        repr([row["output"] for row in json.loads((project / "out.json").read_text())])
        == "['', 0, False]"
    )


@pytest.mark.parametrize(
    ("answer", "stop"),
    [("Harganya Rp 10.000, dll", "."), ("长城长21196.18公里", "。"), ("ราคา 1,250.50 บาท", ".")],
)
def test_an_answer_in_any_script_is_one_whole_claim_and_stays_readable(
    provider, project, monkeypatch, answer, stop
):
    monkeypatch.setenv("OLLAMA_BASE_URL", provider.url)
    rows = [ROW | {"output": output} for output in (answer, answer + stop)]
    run = nilai.evaluate(None, rows, ["faithfulness"], judge="ollama/m")
    for result in run.results():
        [claim] = result.outcomes[0].details["claims"]
        assert result.sample.output[claim["start"] : claim["end"]] == result.sample.output
    prompts = [call.body["messages"][-1]["content"] for call in provider.calls]
    assert prompts and all(answer in prompt and "\\u" not in prompt for prompt in prompts)
    for name in ("out.json", "out.jsonl", "out.csv"):
        run.export(name)
        text = (project / name).read_text(encoding="utf-8")
        assert answer in text and "\\u" not in text


def test_no_credit_stops_the_run_at_once_with_the_cause(judged, provider):
    provider.respond = lambda call: failure(402, "Top up your balance.")
    assert "Top up your balance" in judged(numbered(1000), status=3).stderr
    assert len(provider.calls) < 150


def test_the_display_names_a_server_that_never_answers_until_the_deadline_ends_it(
    judged, provider, monkeypatch
):
    monkeypatch.setattr("nilai.cli.foreground._LINE_SECONDS", 0.05)
    provider.delay = 3600
    finished = judged([ROW], "-e", "faithfulness", "--timeout", 3, status=3)
    assert any(
        "waiting for" in line and provider.url[7:] in line for line in finished.stderr.splitlines()
    )
    assert "no answer in 3 s" in finished.stdout


def test_the_async_api_works_inside_a_server_and_leaves_asyncio_as_it_was():
    def of_asyncio():
        return [
            dict(vars(each))
            for each in (asyncio, asyncio.events, asyncio.tasks, asyncio.BaseEventLoop)
        ]

    app, before = guarded_app((), body_limit=0), of_asyncio()

    @app.get("/mean")
    async def mean():
        run = await nilai.aevaluate(str.upper, [{"input": "a", "reference": "A"}], ["deep_equal"])
        return run["deep_equal"].mean

    with serving(app) as url:
        assert httpx.get(f"{url}/mean", trust_env=False, timeout=120).json() == 1
    assert of_asyncio() == before


def test_odd_outputs_export_as_strict_json_and_a_new_process_gives_the_same_summary(cli, project):
    @dataclass
    class Point:
        x: float

    class Model(pydantic.BaseModel):
        day: date

    outputs = [
        Point(float("inf")),
        Model(day=date(2027, 1, 2)),
        date(2027, 1, 2),
        b"\xff",
        float("nan"),
    ]
    run = nilai.evaluate(
        lambda n: outputs[n], list(range(5)), [lambda output: len(str(output)) / 20]
    )
    run.export("out.json")
    rows = json.loads((project / "out.json").read_text(), parse_constant=pytest.fail)
    assert [row["output"] for row in rows] == [
        {"x": "Infinity"},
        {"day": "2027-01-02"},
        "2027-01-02",
        "/w==",
        None,
    ]
    code = "import nilai; print(nilai.load_run().summary)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == str(
        run.summary
    )


def test_a_trace_whose_content_was_not_captured_never_reaches_the_judge(cli, write, provider):
    spans = request(chain(1, "Who?", "__REDACTED__"), chain(2, "Who barks?", "Dogs bark."))
    cli("import", write("spans.json", spans), status=0)
    cli("eval:extractData", "qa", "-o", "rows.json", status=3)
    found = cli("eval:run", "rows.json", "--judge", f"jev:{provider.url}", "--json", status=3).json
    assert (found["inferenceErrors"], found["metrics"]["maliciousness"]["errored"]) == (1, 1)
    assert [call.body["state"]["answer"] for call in provider.calls] == ["Dogs bark."]
