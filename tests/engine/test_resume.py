"""A resume refuses whenever something that can change a result has changed."""

import json
import math

import pytest
from support.provider import Provider

import nilai

APP = """
import importlib, os, nilai
from prompts import GREETING

@nilai.flow
def f(n):
    if n == 0 and "IS_UP" not in os.environ:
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
    monkeypatch.setenv("IS_UP", "1")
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
