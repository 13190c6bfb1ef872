"""Apps and configs that misbehave, and the limits on them."""

import sys
from pathlib import Path

import pytest
from support.programs import require

import nilai
from nilai.blocking import run_blocking
from nilai.errors import ExtractionError, NilaiError
from nilai.genkit.actions import run_evaluator
from nilai.genkit.connect import open_genkit_app
from nilai.genkit.reflection import Call, decode
from nilai.genkit.tools_config import genkit_extractors
from nilai.records import Span, Trace
from nilai.tracing.capture import Capture

NOISE = [
    "not JSON",
    "[" * 5000,
    '""',
    '{"id": {}, "params": 1}',
    '{"method": "runActionState", "id": ID}',
]


def test_an_odd_message_fails_only_its_own_call(caplog):
    with open_genkit_app([sys.executable, str(Path(__file__).parent / "apps" / "odd.py")]) as app:

        def root_after(*messages):
            run_blocking(app.flow("odd").run(messages, capture := Capture()))
            return capture.trace().root

        assert (
            root_after('{"id": ID, "error": {"message": "No.", "data": {"details": "why"}}}').error
            == "No."
        )
        assert root_after('{"id": ID, "error": "Bare.", "data": 1}').error == "Bare."
        assert "cannot be read" in root_after('{"id": ID, "result": "text"}').error
        assert (
            root_after(
                *NOISE, '{"id": ID, "result": {"result": "A", "telemetry": {"traceId": []}}}'
            ).output
            == "A"
        )
        for result in ("5", "[{}]", '[{"evaluation": {"details": "text"}}]'):
            row = {"input": [f'{{"id": ID, "result": {{"result": {result}}}}}']}
            with pytest.raises(NilaiError, match="evaluator's reply cannot be read"):
                run_blocking(run_evaluator(app._host, "/evaluator/odd", row))
    assert not caplog.records


def test_a_reply_that_was_cut_short_is_an_error_and_not_an_empty_output():
    (call := Call({})).finish(decode(b'{"result": "The answ'))
    assert "cannot be read" in call.error


def test_an_app_that_never_connects_is_given_up(cli, monkeypatch):
    monkeypatch.setattr("nilai.genkit.host._START_SECONDS", 0.2)
    finished = cli(
        "flow:run", "qaFlow", "--", sys.executable, "-c", "import time; time.sleep(600)", status=2
    )
    assert "No Genkit app connected within 0.2 s" in finished.stderr


def test_an_extractor_that_never_returns_is_stopped(write, project, monkeypatch):
    require("node")
    entry = '{ flowName: "qa", extractors: { output: () => { while (true); } } }'
    write("genkit-tools.conf.js", f"module.exports = {{ evaluators: [{entry}] }};")
    with genkit_extractors(project) as extractors:
        monkeypatch.setattr("nilai.genkit.tools_config._PATIENCE_SECONDS", 0.1)
        for _ in range(2):
            with pytest.raises(ExtractionError, match=r"stopped after 0\.1 s"):
                extractors["qa"]["output"](Trace("t", [Span("t", "s", "qa")]))


def test_a_request_too_large_for_go_fails_only_its_own_case(cli, write, monkeypatch):
    monkeypatch.setenv("ODD_VERSION", "go/1.9.0")
    answer = '{"id": ID, "result": {"result": "A"}}'
    write("cases.json", [{"input": [answer + " " * size]} for size in (40_000, 30_000)])
    app = [sys.executable, Path(__file__).parent / "apps" / "odd.py"]
    cli("eval:flow", "odd", "--input", "cases.json", "-e", "none", "--", *app, status=3)
    large, small = (result.sample for result in nilai.load_run().results())
    assert "Genkit for Go takes at most 32 KiB" in large.error
    assert small.output == "A"


@pytest.mark.parametrize("language", ["js", "py"])
def test_the_older_protocol_takes_a_large_request(language, request, cli, write, monkeypatch):
    monkeypatch.setenv("NILAI_GENKIT_V1", "1")
    write("package.json", "{}")
    question = "x" * 1_100_000
    write("cases.json", [{"input": question}])
    app = request.getfixturevalue(language)
    cli("eval:flow", "qaFlow", "--input", "cases.json", "-e", "none", *app, status=0)
    assert question in next(nilai.load_run().results()).sample.output
