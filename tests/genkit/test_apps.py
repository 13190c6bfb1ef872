"""Real Genkit apps, in JavaScript and Python."""

import asyncio
import json
import sys
import threading
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest
from support.processes import start_nilai, wait_until

from nilai.blocking import run_blocking
from nilai.errors import UsageError
from nilai.genkit.connect import open_genkit_app
from nilai.store.database import Store
from nilai.store.traces import load_traces
from nilai.store.watches import watch_series
from nilai.tracing.capture import Capture


def exported():
    return json.loads(Path("out.json").read_text(encoding="utf-8"))


def metrics_of(row):
    return {
        (metric["evaluator"].removeprefix("/evaluator/"), metric.get("scoreId")): metric
        for metric in row["metrics"]
    }


def call(target, input):
    run_blocking(target.run(input, capture := Capture()))
    return capture.trace()


@pytest.fixture(params=["js", "old_js"])
def evaluate_js(request, cli, write):
    """Runs the JavaScript app on the given cases, with two of its own evaluators."""

    def evaluate(cases, status):
        write("cases.json", cases)
        flags = ["--input", "cases.json", "-e", "genkitEval/regex,custom/shape", "-o", "out.json"]
        app = request.getfixturevalue(request.param)
        return cli("eval:flow", "qaFlow", *flags, "--json", *app, status=status)

    return evaluate


def test_a_javascript_app_is_scored_by_its_own_evaluators(evaluate_js):
    cases = [{"input": "dogs", "reference": "^Answer"}, {"input": "BOOM"}, {"input": 5}]
    finished = evaluate_js(cases, status=3)

    assert (finished.json["cases"], finished.json["inferenceErrors"]) == (3, 2)
    assert "The app is starting." in finished.stderr
    first, failed, invalid = exported()
    assert (first["output"], first["context"]) == ("Answer: dogs", ["Fact about dogs", "Cats purr"])
    scores = metrics_of(first)
    assert scores["genkitEval/regex", None]["score"] is True
    assert scores["custom/shape", "passages"]["score"] == 2
    tone = scores["custom/shape", "tone"]
    assert (tone["score"], tone["status"], tone["rationale"]) == ("plain", "PASS", "No shouting")
    assert failed["error"] == "the model failed"
    assert "must be string" in invalid["error"]


def test_each_case_of_a_javascript_app_has_its_whole_trace_and_no_process_is_left(evaluate_js):
    before = set(psutil.Process().children(recursive=True))
    inputs = [f"café {number}" for number in range(30)]
    evaluate_js([{"input": each} for each in inputs], status=0)

    rows = exported()
    assert all(metrics_of(row)["genkitEval/regex", None]["skipped"] for row in rows)
    assert [row["context"][0] for row in rows] == [f"Fact about {each}" for each in inputs]
    with Store(".nilai") as store:
        traces = load_traces(store, [row["traceIds"][0] for row in rows]).values()
    assert [len(trace.spans) for trace in traces] == [5] * 30
    calls = [span for trace in traces for span in trace.of_kind("model")]
    assert {(span.input_tokens, span.output_tokens) for span in calls} == {(12, 6)}
    assert set(psutil.Process().children(recursive=True)) <= before


def test_a_python_app_is_scored_and_a_swallowed_model_failure_is_an_error(cli, write, py):
    write(
        "cases.json",
        [{"input": "dogs", "reference": "dogs"}, {"input": "cats"}, {"input": "BOOM"}, "x" * 2**20],
    )
    write("nilai.toml", '[extractors.qaFlow]\ncontext = "factModified"')

    cli(
        "eval:flow",
        "qaFlow",
        "--input",
        "cases.json",
        "-e",
        "mentions",
        "-o",
        "out.json",
        *py,
        status=3,
    )

    scored, unreferenced, failed, large = exported()
    assert "at most 1 MiB" in large["error"]
    assert (scored["output"], scored["context"]) == ("Answer: dogs", ["Fact about dogs"])
    assert scored["metrics"][0]["score"] is True
    assert unreferenced["metrics"][0]["skipped"]
    assert "the model failed" in failed["error"]


def test_cells_take_the_types_of_the_apps_schema_and_the_context_reaches_it_but_not_the_store(
    cli, write, js
):
    write("cases.csv", "City;Days\nBandung;3\n")
    context = json.dumps({"auth": {"uid": "u1"}, "apiKey": "sk-very-secret-value"})

    cli(
        "flow:batchRun",
        "forecast",
        "cases.csv",
        "--context",
        context,
        "--output",
        "out.json",
        *js,
        status=0,
    )

    assert exported()[0]["output"] == {"text": "Rain in Bandung", "days": 3, "user": "u1"}
    assert not any(
        b"sk-very-secret-value" in path.read_bytes() for path in Path(".nilai").iterdir()
    )


def test_a_run_whose_app_dies_says_so_and_resumes(cli, write, js):
    write("cases.json", ["a", "b", "DIE", "c"])
    poison = write("poison", "")
    flags = ["--input", "cases.json", "-e", "custom/shape", "--concurrency", 1]

    assert "exited with status 7" in cli("eval:flow", "qaFlow", *flags, *js, status=3).stderr
    poison.unlink()
    prompt = write("prompts/qa.prompt", "Be brief.")
    assert "the app's code" in cli("eval:resume", "latest", status=2).stderr
    prompt.unlink()
    cli("eval:resume", "latest", "-o", "out.json", status=0)

    assert [row["output"] for row in exported()] == [
        "Answer: a",
        "Answer: b",
        "Answer: DIE",
        "Answer: c",
    ]


def test_a_call_that_hangs_times_out_alone(cli, write, js):
    write("cases.json", ["HANG", "a"])
    cli(
        "eval:flow",
        "qaFlow",
        "--input",
        "cases.json",
        "-e",
        "none",
        "--timeout",
        3,
        "-o",
        "out.json",
        *js,
        status=3,
    )
    assert ["error" in row for row in exported()] == [True, False]


def test_extractors_of_the_tools_config_apply_to_runs_and_to_stored_traces(cli, write, js):
    write(
        "genkit-tools.conf.js",
        """
        console.log("loading");
        const find = (trace, name) =>
          Object.values(trace.spans).find((span) => span.displayName === name);
        module.exports = { evaluators: [
          { actionRef: "/flow/qaFlow",
            extractors: { output: "overridden", context: { outputOf: "factModified" } } },
          { flowName: "qaFlow", extractors: {
            output: (trace) =>
              JSON.parse(find(trace, "facts").attributes["genkit:output"]).documents.length,
          } },
        ] };
        """,
    )
    write("cases.json", ["dogs"])

    cli(
        "eval:flow",
        "qaFlow",
        "--input",
        "cases.json",
        "-e",
        "none",
        "--label",
        "v1",
        "-o",
        "out.json",
        *js,
        status=0,
    )
    [extracted] = cli("eval:extractData", "qaFlow", "--label", "v1", status=0).json

    for row in (exported()[0], extracted):
        assert row["output"] == 2
        assert [document["content"] for document in row["context"]] == [
            [{"text": "Fact about dogs"}]
        ]


def test_a_broken_tools_config_is_refused(cli, write, js):
    write("genkit-tools.conf.js", "module.exports = { evaluators: [")
    assert "genkit-tools.conf.js: SyntaxError" in cli("eval:extractData", "qaFlow", status=2).stderr


@pytest.mark.parametrize("app", ["js", "old_js"])
def test_streams_tools_and_concurrent_calls(app, request):
    with open_genkit_app(request.getfixturevalue(app)[1:]) as genkit:
        forecast, chunks = genkit.flow("forecast"), []
        forecast.on_chunk = chunks.append
        [tool] = call(forecast, {"city": "Bogor", "days": 1}).of_kind("tool")
        assert (chunks, tool.name, tool.input, tool.output) == (
            ["thinking"],
            "weather",
            {"city": "Bogor"},
            "Rain in Bogor",
        )

        async def meet():  # None of these returns until all are inside the app.
            await asyncio.gather(*(genkit.flow("meet").run(8, Capture()) for _ in range(8)))

        run_blocking(asyncio.wait_for(meet(), 60))
        with pytest.raises(UsageError, match="Did you mean 'qaFlow'"):
            genkit.flow("qaFlw")


def test_requests_that_reach_the_app_directly_are_passed_on(js, write):
    source = Path(js[2]).read_text() + "\nai.defineFlow({ name: 'direct' }, async () => 'own')();"
    arrived, traces = threading.Event(), []

    def keep(batch):
        traces.extend(batch)
        arrived.set()

    with open_genkit_app([js[1], str(write("busy.cjs", source))], keep) as genkit:
        call(genkit.flow("qaFlow"), "ours")
        assert arrived.wait(60)
    assert [trace.root.output for trace in traces] == ["own"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["no-such-program-here"], "Cannot start `no-such-program-here`"),
        (
            [sys.executable, "-c", "raise SystemExit('no key is set')"],
            "exited with status 1 before a Genkit app",
        ),
    ],
)
def test_a_command_that_is_no_genkit_app_is_a_usage_error(cli, command, cause):
    assert cause in cli("flow:run", "qaFlow", '"hi"', "--", *command, status=2).stderr


def test_start_watches_the_apps_own_traffic_with_its_evaluator_and_stops_it_at_the_end(js, write):
    source = (
        Path(js[2]).read_text() + "\nai.defineFlow({ name: 'direct' }, async () => 'own')('Q');"
    )
    flags = ["--port", 0, "--watch", "direct", "-e", "custom/shape"]
    with start_nilai("start", *flags, *js[:2], write("busy.cjs", source)) as server:
        try:
            page = next(line.split()[1] for line in server.stdout if line.startswith("Watch:"))
            family = psutil.Process(server.pid).children(recursive=True)
            with Store(".nilai") as store:
                series = wait_until(lambda: watch_series(store, page.rpartition("/")[2]), server)
            assert [point.scored for point in series["custom/shape/tone"]] == [1]
            assert "<svg" in httpx.get(page).text
        finally:
            server.terminate()
    assert server.returncode == 0
    wait_until(lambda: not any(map(is_alive, family)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def request_for(text, **fields):
    return {"messages": [{"role": "user", "content": [{"text": text}]}], **fields}


def test_an_apps_model_gives_the_output_and_context_that_any_model_does(cli, write, js):
    asks_for_tool = [{"toolRequest": {"name": "weather", "input": {"city": "Bogor"}}}]
    inputs = [
        request_for("hi", config={"prefix": "Row"}, docs=[{"content": [{"text": "A doc"}]}]),
        json.dumps([{"reasoning": "Hmm."}, {"text": "Hel"}, {"text": "lo"}]),
        request_for(json.dumps([{"text": '{"a": 1}'}]), output={"format": "json"}),
        json.dumps(asks_for_tool),
        "BOOM",
    ]
    write("cases.json", [{"input": input} for input in inputs])
    flags = ["--input", "cases.json", "-e", "none", "-o", "out.json"]

    cli(
        "eval:model",
        "echo",
        *flags,
        "--config",
        "{}",
        "--config",
        '{"prefix": "Run"}',
        *js,
        status=3,
    )

    first, second = (
        json.loads(Path(f"out-{number}.json").read_text(encoding="utf-8")) for number in (1, 2)
    )
    assert [row.get("output") for row in first] == [
        "Row: hi",
        "Hello",
        {"a": 1},
        asks_for_tool,
        None,
    ]
    assert (first[0]["context"], first[-1]["error"], second[0]["output"]) == (
        ["A doc"],
        "the model failed",
        "Run: hi",
    )
    assert "Did you mean 'echo'" in cli("eval:model", "ecko", *flags, *js, status=2).stderr


def test_a_python_apps_model_is_evaluated(cli, write, py):
    write("cases.json", [{"input": "hi"}, {"input": "BOOM"}])
    cli(
        "eval:model", "echo", "--input", "cases.json", "-e", "none", "-o", "out.json", *py, status=3
    )
    answered, failed = exported()
    assert answered["output"] == "Answer: hi"
    assert "the model failed" in failed["error"]
