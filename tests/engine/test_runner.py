import asyncio
import json
import threading
import time
from collections import Counter

import pytest
from support.processes import run_nilai
from support.provider import Provider

import nilai
from nilai.engine.watch import plan_watch
from nilai.project import Project


@pytest.mark.parametrize("is_async", [False, True])
def test_concurrency_is_reached_and_never_exceeded(is_async):
    together, inside, peak = threading.Barrier(5, timeout=60), set(), []

    def blocking(n):
        inside.add(n)
        together.wait()
        peak.append(len(inside))
        together.wait()
        inside.remove(n)

    async def awaited(n):
        await asyncio.to_thread(blocking, n)

    run = nilai.evaluate(
        awaited if is_async else blocking, [{"input": n} for n in range(20)], [], concurrency=5
    )
    assert (run.summary.inference_errors, set(peak)) == (0, {5})


def test_an_app_that_times_out_is_not_called_again_unless_asked():
    calls = Counter()

    async def slow_at_first(query):
        calls[query] += 1
        await asyncio.sleep(60 if calls[query] == 1 else 0)

    [result] = nilai.evaluate(slow_at_first, ["a"], [], timeout=0.1).results()
    assert result.sample.error.startswith("Timed out after 0.1 s")
    assert (
        nilai.evaluate(slow_at_first, ["b"], [], timeout=0.3, retries=2).summary.inference_errors
        == 0
    )
    assert calls == {"a": 1, "b": 2}


STUCK = {
    "blocks its thread": "def f(n):\n    if n == 7: time.sleep(999)",
    "blocks the loop": "async def f(n):\n  await asyncio.sleep(0.01)\n  if n == 7: time.sleep(999)",
    "blocks a pool": "def f(n): n == 7 and ThreadPoolExecutor().submit(time.sleep, 999).result()",
    "ignores cancellation": (
        "async def f(n):\n    while n == 7:\n"
        "        try: await asyncio.sleep(999)\n        except BaseException: pass"
    ),
    "exits": "async def f(n):\n    if n == 7: raise SystemExit(1)",
}


@pytest.mark.parametrize("way", STUCK)
def test_one_stuck_case_of_100_leaves_99_saved_and_the_process_exits(write, way):
    imports = "import asyncio, time, nilai\nfrom concurrent.futures import ThreadPoolExecutor\n"
    write("app.py", f"{imports}@nilai.flow\n{STUCK[way]}")
    write("cases.json", [{"input": n} for n in range(100)])
    finished = run_nilai(
        "eval:flow",
        "f",
        "--app",
        "app.py",
        "--input",
        "cases.json",
        "-e",
        "none",
        "--timeout",
        2,
        "--json",
    )
    summary = json.loads(finished.stdout)
    assert (finished.returncode, summary["inferenceErrors"], summary["unfinished"]) == (3, 1, 0)
    assert "Traceback" not in finished.stderr


def test_a_stuck_or_broken_evaluator_costs_only_its_own_outcome():
    release = threading.Event()

    def before(output):
        return True

    def stuck(output):
        return release.wait()

    def not_a_number(output):
        return float("nan")

    async def broken(output):
        return {}["absent"]

    def after(output):
        return True

    [result] = nilai.evaluate(
        str, ["a"], [before, stuck, not_a_number, broken, after], timeout=0.5
    ).results()
    release.set()
    assert [outcome.state for outcome in result.outcomes] == [
        "scored",
        "errored",
        "errored",
        "errored",
        "scored",
    ]
    assert result.outcomes[3].reason.startswith("KeyError: 'absent' (test_runner.py, line")


def test_a_resume_makes_only_the_calls_that_failed_and_merges_them(store_location):
    calls, healthy = [], threading.Event()

    def flaky(n):
        calls.append(n)
        if n % 100 == 0 and not healthy.is_set():
            raise OSError("down")
        return n

    def halves(output):
        if output == 1 and not healthy.is_set():
            raise OSError("down")
        return {"low": output < 500, "even": output % 2 == 0}

    first = nilai.evaluate(flaky, [{"input": n} for n in range(1000)], [halves])
    assert (first["halves/low"].scored, first["halves/low"].errored) == (989, 11)
    calls.clear()
    healthy.set()
    resumed = nilai.resume(first, flaky, [halves])
    assert sorted(calls) == list(range(0, 1000, 100))
    assert (resumed.id, resumed["halves/low"].mean, resumed["halves/even"].errored) == (
        first.id,
        0.5,
        0,
    )


CHANGING = """
import nilai

@nilai.flow
def f(n):
    return 6 // {divisor}

@nilai.evaluator
def big(output):
    return output > {limit}
"""


def test_a_resume_after_the_app_changed_does_not_mix_silently(cli, write):
    write("app.py", CHANGING.format(divisor="n", limit=1))
    cli("eval:flow", "f", '[{"input": 0}, {"input": 1}]', "--app", "app.py", "-e", "big", status=3)
    write("app.py", CHANGING.format(divisor="(n + 1)", limit=1))
    assert "the app's code" in cli("eval:resume", "latest", status=2).stderr
    cli("eval:resume", "latest", "--allow-changes", status=0)
    assert "The app's code changed after 1 of 2 answers." in cli("eval:show").stdout


def test_a_resume_after_an_evaluator_changed_scores_every_case_with_the_new_one(cli, write):
    write("app.py", CHANGING.format(divisor="n", limit=1))
    write("rows.json", [{"input": 1, "output": 6}, {"input": 2, "output": "text"}])
    first = cli("eval:run", "rows.json", "--app", "app.py", "-e", "big", "--json", status=3).json
    write("app.py", CHANGING.replace("output >", "len(str(output)) >").format(divisor="n", limit=1))
    assert "the evaluator big" in cli("eval:resume", status=2).stderr
    second = cli("eval:resume", "--allow-changes", "--json", status=0).json
    assert (second["metrics"]["big"]["scored"], second["metrics"]["big"]["mean"]) == (2, 0.5)
    assert cli("eval:show", first["runId"], "--json").json == first


def test_a_resume_after_the_default_model_changed_does_not_mix_silently(cli, write, monkeypatch):
    write("app.py", CHANGING.format(divisor="n", limit=1))
    monkeypatch.setenv("NILAI_MODEL", "ollama/small")
    cli("eval:flow", "f", '[{"input": 0}, {"input": 1}]', "--app", "app.py", "-e", "big", status=3)
    monkeypatch.setenv("NILAI_MODEL", "ollama/large")
    assert "the default model" in cli("eval:resume", status=2).stderr


HELPED = """
import nilai
LIMIT = 1
output = "unrelated"
def is_big(number):
    return number > LIMIT or is_big is None
@nilai.evaluator
def big(output):
    return is_big(output)
"""


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [("LIMIT = 1", "LIMIT = 10", 2), ("number >", "number <", 2), ('"unrelated"', "0  # Note", 3)],
)
def test_an_evaluator_changes_with_the_helpers_and_constants_that_it_uses(
    cli, write, old, new, status
):
    write("app.py", HELPED)
    write("rows.json", [{"input": 1, "output": 6}, {"input": 2, "output": "text"}])
    cli("eval:run", "rows.json", "--app", "app.py", "-e", "big", status=3)
    write("app.py", HELPED.replace(old, new))
    cli("eval:resume", status=status)


def test_scoring_again_calls_no_app_and_still_sees_the_trace():
    calls = []
    first = nilai.evaluate(lambda query: calls.append(query), ["a", "b"], [])
    again = nilai.rescore(first, [lambda trace, input: trace.root.input == input])
    assert (len(calls), again["<lambda>"].mean, again.record.spec.rescored_from) == (2, 1, first.id)


SECRET_CONTEXT = ("--context", '{"auth": {"token": "tok-1234567890"}, "tenant": "bogor"}')


@pytest.fixture
def leaky_run(cli, write, monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", "sk-from-the-environment")
    write(
        "app.py",
        """
        import os, nilai

        @nilai.tool
        def call(url, password):
            raise OSError(f"{url} refused {os.environ['SHOP_API_KEY']}")

        @nilai.flow
        def f(query):
            call("/orders?t=" + nilai.context()["auth"]["token"], password="hunter2")
        """,
    )
    command = ("eval:flow", "f", '["a"]', "--app", "app.py", "-e", "none")
    return cli(*command, *SECRET_CONTEXT, status=3)


def test_credentials_reach_the_app_and_are_masked_in_its_error(leaky_run):
    assert "/orders?t=[masked] refused [masked]" in leaky_run.stdout


def test_credentials_do_not_reach_the_store(leaky_run, project):
    stored = b"".join(file.read_bytes() for file in (project / ".nilai").iterdir())
    assert b"bogor" in stored
    assert not any(secret in stored for secret in (b"tok-1234567890", b"sk-from-the", b"hunter2"))


def test_a_resume_asks_for_the_credentials_again(leaky_run, cli):
    assert "Pass --context again" in cli("eval:resume", status=2).stderr
    cli("eval:resume", *SECRET_CONTEXT, status=3)


def test_the_default_metrics_share_one_call_and_the_reference_has_its_own():
    row = {
        "input": "Who?",
        "output": "Dogs bark.",
        "context": ["Dogs bark."],
        "reference": "hounds",
        "note": "private",
    }
    with Provider() as provider:
        names = ["faithfulness", "answer_relevancy", "maliciousness", "answer_accuracy"]
        run = nilai.evaluate(None, [row], names, judge=f"jev:{provider.url}")
    sent = sorted(
        (len(call.body["questions"]), "hounds" in json.dumps(call.body)) for call in provider.calls
    )
    assert (sent, run.summary.usage.judge.calls) == ([(1, True), (3, False)], 2)
    assert "private" not in json.dumps([call.body for call in provider.calls])


def test_an_evaluator_that_is_not_async_can_ask_the_judge():
    def polite(output, judge):
        return judge.ask(output, {"q": nilai.Question.boolean("Is it polite?")})["q"].probability

    with Provider() as provider:
        assert (
            nilai.evaluate(str, ["Thanks"], [polite], judge=f"jev:{provider.url}")["polite"].mean
            == 0.95
        )


def test_a_question_without_a_name_is_an_error_and_no_endless_wait():
    async def polite(output, judge):
        return await judge.ask(output, "Is it polite?")

    with Provider() as provider:
        run = nilai.evaluate(str, ["Thanks"], [polite], judge=f"jev:{provider.url}")
    assert "questions by name" in next(run.results()).outcomes[0].reason


def test_a_judged_evaluator_is_timed_on_its_own_work_and_not_on_the_judges():
    class Slow(nilai.Judge):
        identity = "slow"

        async def ask(self, state, questions):
            await asyncio.sleep(1)
            return {name: nilai.Answer.boolean(0.9) for name in questions}

    async def stuck(judge):
        await asyncio.sleep(999)

    run = nilai.evaluate(
        str, ["Dogs bark."], ["answer_relevancy", stuck], judge=Slow(), timeout=0.4
    )
    assert (run["answer_relevancy"].scored, run["stuck"].errored) == (1, 1)


def test_answers_are_saved_while_the_judge_is_still_out():
    calls = []

    def app(query):
        calls.append(query)
        return query

    with Provider(key="right") as provider:
        with pytest.raises(nilai.StopRun, match="401"):
            nilai.evaluate(app, ["Dogs bark."], ["maliciousness"], judge=f"jev:{provider.url}")
        provider.key = None
        assert nilai.resume("latest", app)["maliciousness"].scored == 1
    assert calls == ["Dogs bark."]


def test_a_cancelled_async_run_is_left_to_resume():
    started = asyncio.Event()

    async def app(n):
        if n == 3 and not started.is_set():
            started.set()
            await asyncio.sleep(999)
        return n

    async def cancel_midway():
        running = asyncio.create_task(
            nilai.aevaluate(app, [{"input": n} for n in range(6)], [], concurrency=1)
        )
        await started.wait()
        running.cancel()
        await asyncio.wait([running])

    asyncio.run(cancel_midway())
    assert (nilai.load_run().record.status, nilai.load_run().summary.unfinished) == ("stopped", 3)
    assert nilai.resume("latest", app).summary.unfinished == 0


def test_a_flow_that_blocks_the_loop_does_not_time_out_its_neighbours():
    async def app(n):
        await asyncio.sleep(0)
        time.sleep(0.3)

    assert (
        nilai.evaluate(
            app, [{"input": n} for n in range(6)], [], timeout=1.2
        ).summary.inference_errors
        == 0
    )


def test_scoring_a_watch_again_leaves_the_original_as_the_one_that_goes_on():
    with Project(evaluators=["valid_json"]) as project:
        with plan_watch(project, "qa") as first:
            copy = nilai.rescore(first.record.id)
        with plan_watch(project, "qa") as second:
            assert second.record.id == first.record.id != copy.id
