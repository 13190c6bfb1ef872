"""A resume refuses whenever something that can change a result has changed."""

import asyncio
import json
import math
import threading

import pytest
from support.provider import Provider

import nilai

APP = """
import importlib, os, nilai
from prompts import GREETING

@nilai.flow
def f(n):
    if n == 0 and "SHOP_URL" not in os.environ:
        raise OSError("down")
    return GREETING + importlib.import_module("end" + "ing").ENDING
"""
CONTEXT = {"auth": {"uid": "ayu", "token": "tok-1234567890"}, "tenant": "bogor"}


@pytest.fixture
def resume(cli, write, monkeypatch):
    write("app.py", APP)
    write("prompts.py", "GREETING = 'Halo'")
    write("ending.py", "ENDING = '!'")
    flags = ("--app", "app.py", "-e", "none", "--context", json.dumps(CONTEXT))
    cli("eval:flow", "f", '[{"input": 0}, {"input": 1}]', *flags, status=3)
    monkeypatch.setenv("SHOP_URL", "1")
    return lambda context=CONTEXT, *flags: cli("eval:resume", "-c", json.dumps(context), *flags)


@pytest.mark.parametrize(
    ("file", "text", "status"),
    [
        ("prompts.py", "GREETING = 'Selamat pagi'", 2),
        ("ending.py", "ENDING = ', Kak.'", 2),
        ("ending.py", "ENDING = '!'  # Only a comment is new.", 0),
        ("unused.py", "ANYTHING = 1", 0),
    ],
)
def test_a_file_counts_if_the_app_loaded_it(resume, write, file, text, status):
    write(file, text)
    assert resume().status == status


@pytest.mark.parametrize("auth", [{"uid": "budi"}, {"token": "tok-0987654321"}])
def test_a_masked_part_of_the_context_counts(resume, auth):
    context = CONTEXT | {"auth": CONTEXT["auth"] | auth}
    assert "the context" in resume(context).stderr
    assert resume(context, "--allow-changes").status == 0


def test_the_order_of_the_contexts_keys_does_not_count(resume):
    assert resume(dict(reversed(CONTEXT.items()))).status == 0


def test_the_address_of_the_model_counts(write):
    config = 'model = "own/m"\n[providers.own]\nbase_url = "{}"'
    with Provider() as first, Provider() as second:
        write("nilai.toml", config.format(first.url))
        run = nilai.evaluate(None, ["a", "b", "c"], [], model="own/m", max_tokens=1)
        write("nilai.toml", config.format(second.url))
        with pytest.raises(nilai.UsageError, match="a provider's address"):
            nilai.resume(run)


def test_each_variant_gets_its_own_values_beside_the_credentials_given_again():
    def app(query):
        return f"{nilai.context()['v']} {len(nilai.context()['auth']['token'])}"

    def stop(output):
        raise nilai.StopRun("No credit.")

    with pytest.raises(nilai.StopRun):
        nilai.evaluate(app, ["a"], [stop], context=CONTEXT, vary={"v": [1, 2]})
    found = nilai.resume("latest", app, [], context=CONTEXT)
    assert [next(run.results()).sample.output for run in found.runs] == ["1 14", "2 14"]


def circular():
    loop = []
    loop.append(loop)
    return loop


@pytest.mark.parametrize(
    "make", [lambda: math.factorial(2000), lambda: {"a": [-(10**5000)]}, circular, lambda: "\ud800"]
)
def test_an_odd_value_is_only_its_own_cases_affair(make):
    def app(n):
        return make() if n == 1 else n

    def itself(input):
        return nilai.Score(1, details={"odd": make()}) if input == 2 else 1

    run = nilai.evaluate(app, [{"input": n} for n in range(4)], [itself], output="out.json")
    results = list(run.results())
    assert (run.summary.unfinished, results[0].errored, results[3].errored) == (0, False, False)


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
    assert "The app's code or environment changed after 1 of 2 answers." in cli("eval:show").stdout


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
