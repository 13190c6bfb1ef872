import json
import random
import threading
from collections import Counter
from pathlib import Path

import pytest
from support.provider import Provider
from support.scoring import Scripted

import nilai
from nilai.experiments.variants import parse_factors

APP = """
import os, nilai

@nilai.flow
def answer(n):
    context = nilai.context()
    if n == 3 and context["prompt"] == os.environ.get("FAILING_HOST"):
        raise OSError("down")
    return n if context["prompt"].startswith("good") or n % 4 == 0 else -1

@nilai.evaluator
def right(input, output):
    return input == output
"""
CASES = [{"input": n} for n in range(40)]


@pytest.fixture
def flow(cli, write):
    write("app.py", APP)
    write("nilai.toml", 'app = "app.py"\nevaluators = ["right"]\n')
    write("cases.json", CASES)
    return lambda *flags, status=0: cli(
        "eval:flow", "answer", "--input", "cases.json", *flags, status=status
    )


def values_of(document, run_ids):
    return [each["values"] for each in document["variants"] if each["runId"] in run_ids]


def test_each_combination_runs_and_the_best_are_named(flow):
    found = flow("--vary", "prompt=bad,good", "--vary", "k=1,2", "--json").json
    assert len(found["variants"]) == 4
    best = [{"prompt": "good", "k": "1"}, {"prompt": "good", "k": "2"}]
    assert values_of(found, found["best"]) == best


def test_a_stored_experiment_is_shown_and_deleted_by_its_id(flow, cli):
    found = flow("--vary", "prompt=bad,good", "--json").json
    assert cli("eval:show", found["experimentId"], "--json", status=0).json == found
    assert nilai.load_experiment("prompt=bad").best == found["best"]
    cli("eval:delete", found["experimentId"], status=0)
    assert cli("eval:list", "--json").json == []


def test_config_names_an_experiment_with_prompts_from_files(flow, write, project, monkeypatch):
    write("prompts/kind.txt", "good, and kind")
    write("prompts/rude.txt", "bad")
    write("nilai.toml", 'app = "app.py"\n[experiments.tone]\nprompt = ["@prompts/*.txt"]')
    found = flow("--experiment", "tone", "-e", "right", "--json").json
    assert values_of(found, found["best"]) == [{"prompt": "kind"}]


@pytest.mark.parametrize(
    ("flag", "values"),
    [
        ("k=3, 5", [3, 5]),
        ("k=0.5,true,null", [0.5, True, None]),
        ("k=3.9,3.10", ["3.9", "3.10"]),
        ("k=007,1", ["007", "1"]),
        ('k=["a, b", "1"]', ["a, b", "1"]),
        ("k=@a.txt,@@budi", [Path("a.txt"), "@budi"]),
        ("k=a=b,c", ["a=b", "c"]),
    ],
)
def test_values_are_read_as_they_were_typed(flag, values):
    assert parse_factors([flag]) == {"k": values}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--vary", "prompt"], "NAME=A,B"),
        (["--vary", "prompt=a,,b"], "empty value"),
        (["--vary", "prompt=a"], "2 to 200 variants"),
        (["--vary", "prompt=a,a"], "twice"),
        (["--vary", "prompt=a,@absent.txt"], "absent.txt"),
        (["--vary", "prompt=a,b", "--metric", "rigt"], "Did you mean 'right'?"),
        (["--vary", "prompt=a,b", "--report", "r.pdf"], "r.pdf"),
        (["--experiment", "absent"], "[experiments.absent]"),
        (["--race"], "nothing to vary"),
    ],
)
def test_a_wrong_experiment_is_refused_and_leaves_no_run(flow, cli, flags, message):
    assert message in flow(*flags, status=2).stderr
    assert cli("eval:list", "--json").json == []


def test_one_wrong_model_leaves_no_run_of_the_others():
    with pytest.raises(nilai.UsageError):
        nilai.evaluate(None, ["Hi"], [], vary={"model": ["ollama/a", "nowhere/b"]})
    with pytest.raises(nilai.UsageError, match="no runs yet"):
        nilai.load_run()


def test_the_values_join_the_context_and_the_model_is_the_default_of_generate(write):
    seen = []

    def app(query):
        seen.append(nilai.context())
        return nilai.generate_sync(prompt=query).text

    vary = {"model": ["own/a", "own/b"], "prompt": {"long": write("p.txt", "Be brief.")}}
    with Provider() as provider:
        write("nilai.toml", f'[providers.own]\nbase_url = "{provider.url}"')
        found = nilai.evaluate(app, ["Hi"], [], vary=vary, context={"user": 1})
    assert [call.body["model"] for call in provider.calls] == ["a", "b"]
    assert seen[1] == {"user": 1, "model": "own/b", "prompt": "Be brief."}
    assert found.variants[1].values == {"model": "own/b", "prompt": "long"}


def test_identical_answers_are_judged_once():
    def app(n):
        return f"Answer {n}, {nilai.context()['v'] if n < 5 else 'as always'}"

    judge = Scripted(lambda state, question: True)
    polite = nilai.criterion("It is polite.")
    nilai.evaluate(app, CASES, [polite], judge=judge, vary={"v": ["a", "b", "c"]})
    assert len(judge.states) == 35 + 5 * 3


def test_an_experiment_resumes_like_a_run(flow, cli, monkeypatch):
    monkeypatch.setenv("FAILING_HOST", "good")
    first = flow("--vary", "prompt=good,bad", "--json", status=3).json
    monkeypatch.delenv("FAILING_HOST")
    second = cli("eval:resume", "--json", status=0).json
    assert [each["runId"] for each in second["variants"]] == [
        each["runId"] for each in first["variants"]
    ]
    assert second["variants"][0]["quality"] == 1


def test_a_variant_that_has_not_begun_is_held_to_the_code_of_the_others(flow, cli, write):
    stopping = APP.replace('raise OSError("down")', "pass").replace(
        "    return n if",
        '    if context["prompt"] == "z": raise nilai.StopRun("No.")\n    return n if',
    )
    write("app.py", stopping)
    flow("--vary", "prompt=good,z", status=3)
    write("app.py", APP)
    assert "the app's code" in cli("eval:resume", status=2).stderr


@pytest.mark.parametrize(("variants", "status"), [("bad,good", 0), ("bad,worse", 1)])
def test_a_gate_needs_one_of_the_best_to_pass(flow, variants, status):
    flow("--vary", f"prompt={variants}", "--gate", "right>=0.9", status=status)


def test_each_variant_has_a_file_and_all_share_a_report(flow, project):
    flow("--vary", "prompt=bad,good", "-o", "out.json", "--report", "report.md")
    assert len(json.loads((project / "out-2.json").read_text())) == 40
    assert "prompt=good is clearly the best" in (project / "report.md").read_text()


def test_a_dry_run_counts_the_whole_grid(flow):
    assert flow("--vary", "prompt=a,b,c", "--dry-run", "--json").json["appCalls"] == 120


class Racer:
    """An app whose variants are right at the rate that they are named for."""

    def __init__(self):
        self.calls, self.is_broken = Counter(), threading.Event()

    async def __call__(self, n):
        rate = nilai.context()["rate"]
        if self.is_broken.is_set() and self.calls.total() >= 150:
            raise nilai.StopRun("No credit.")
        self.calls.update([(rate, n)])
        return random.Random(f"{rate} {n}").random() < rate


def is_true(output):
    return output


RACE = {"cases": [{"input": n} for n in range(300)], "vary": {"rate": [0.3, 0.9, 0.5]}}


def test_a_race_stops_spending_on_variants_that_are_behind():
    app = Racer()
    found = nilai.evaluate(app, evaluators=[is_true], race=True, **RACE)
    assert [each.standing for each in found.variants] == ["stopped", "leader", "stopped"]
    assert (found.is_sound, found.variants[1].cases) == (True, 300)
    assert app.calls.total() < 900 / 2


def test_a_race_resumes_and_asks_for_no_answer_twice():
    app = Racer()
    app.is_broken.set()
    with pytest.raises(nilai.StopRun, match="Experiment exp-"):
        nilai.evaluate(app, evaluators=[is_true], race=True, concurrency=1, **RACE)
    app.is_broken.clear()
    found = nilai.resume("latest", app, [is_true])
    assert (found.is_sound, found.leader.values) == (True, {"rate": "0.9"})
    assert (set(app.calls.values()), app.calls.total() < 900 / 2) == ({1}, True)


def test_a_label_names_the_newest_experiment_or_run_that_has_it(flow, cli):
    flow("--vary", "prompt=good,bad", "--limit", "2", "--label", "week")
    newest = flow("--vary", "prompt=good,bad", "--limit", "2", "--label", "week", "--json").json
    assert cli("eval:show", "week", "--json").json["experimentId"] == newest["experimentId"]
    assert nilai.load_experiment("week").id == newest["experimentId"]
    deleted = cli("eval:delete", "week", "--json").json["deleted"]
    assert sorted(deleted) == sorted(each["runId"] for each in newest["variants"])
    run = flow("--context", '{"prompt": "good"}', "--limit", "2", "--label", "week", "--json").json
    assert cli("eval:show", "week", "--json").json["runId"] == run["runId"]
