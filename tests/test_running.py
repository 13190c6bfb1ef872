import asyncio
import contextlib
import gc
import json
import os
import re
import shlex
import subprocess
import sys
import time

import pytest
from support.provider import Provider
from support.scoring import Scripted

import nilai
from nilai.options import EvaluateOptions, described

ROWS = [{"input": f"q{n}", "output": f"Dogs bark {n} times."} for n in range(5)]


def right(output, reference):
    return output == reference


@pytest.mark.parametrize("name", described(EvaluateOptions))
def test_no_option_takes_just_anything(name):
    with pytest.raises(nilai.UsageError):
        nilai.evaluate(str, ["a"], ["faithfulness"], **{name: 1j})


def test_python_gates_on_a_baseline_and_writes_the_files(project):
    cases = [{"input": str(n), "reference": str(n)} for n in range(30)]
    nilai.evaluate(str, cases, [right], output="base.json")
    files = {"baseline": "base.json", "reports": ["report.md"]}
    run = nilai.evaluate(repr, cases, [right], fail_on_regression=True, **files)
    assert (run.comparison.counts["worse"], run.passed) == (30, False)
    assert "right" in (project / "report.md").read_text()


def test_a_dry_run_in_python_calls_nothing():
    calls = []
    estimate = nilai.evaluate(calls.append, ["a", "b"], [], dry_run=True, repeats=3)
    assert (estimate.app_calls, calls) == (6, [])


def test_the_model_option_is_the_default_of_generate_or_else_the_target(write):
    def flow(query):
        return nilai.generate_sync(prompt=query).text

    with Provider() as provider:
        write("nilai.toml", f'model = "own/a"\n[providers.own]\nbase_url = "{provider.url}"')
        nilai.evaluate(flow, ["Hi"], [], model="own/b")
        nilai.evaluate(None, ["Hi"], [], model="own/c")
        nilai.evaluate(flow, ["Hi"], [])
    assert [call.body["model"] for call in provider.calls] == ["b", "c", "a"]


def test_a_judge_from_python_is_recorded_as_itself_and_asked_for_again():
    run = nilai.evaluate(None, ROWS, ["maliciousness"], judge=Scripted(lambda *_: 0))
    assert run.record.spec.settings["judge"] == "scripted"
    with pytest.raises(nilai.UsageError, match="Pass it again"):
        nilai.resume(run)


def test_a_criterion_is_an_evaluator_that_a_rescore_finds_again():
    judge = Scripted(lambda state, question: "polite" in question.instructions)
    run = nilai.evaluate(None, ROWS, nilai.criterion("The answer is polite."), judge=judge)
    assert run["the_answer_is_polite"].pass_rate == 1
    again = nilai.rescore(run, judge=judge)
    assert again.record.spec.evaluators == run.record.spec.evaluators


def test_a_criterion_is_one_flag(cli, write):
    write("rows.json", ROWS)
    with Provider() as provider:
        flags = ("--criterion", "Sopan, tanpa janji refund", "--judge", f"jev:{provider.url}")
        metrics = cli("eval:run", "rows.json", *flags, "--json", status=0).json["metrics"]
    assert {name: each["scored"] for name, each in metrics.items()} == {
        "sopan_tanpa_janji_refund": 5
    }


def test_the_advice_on_a_mismatch_works_for_a_criterion(cli, write):
    write("rows.json", ROWS)
    command = ("eval:run", "rows.json", "--criterion", "It's kind.")
    with Provider() as first, Provider() as second:
        cli(*command, "--judge", f"jev:{first.url}", "-o", "base.json", status=0)
        again = (*command, "--judge", f"jev:{second.url}", "--baseline", "base.json")
        [advice] = re.findall("^  nilai (.*)", cli(*again, status=2).stderr, re.MULTILINE)
        cli(*shlex.split(advice), status=0)
        cli(*again, status=0)


def test_a_label_names_the_newest_run_that_has_it(score, cli):
    score([1], "--label", "v1.2")
    second = score([0], "--label", "v1.2", "--json").json["runId"]
    score([1])
    assert cli("eval:show", "v1.2", "--json").json["runId"] == second


def test_a_run_is_renamed(score, cli):
    run_id = score([1], "--label", "old", "--json").json["runId"]
    cli("eval:rename", "old", "new", status=0)
    assert nilai.load_run("new").id == run_id
    cli("eval:show", "old", status=2)
    cli("eval:rename", "new", "latest", status=2)


def test_runs_are_deleted_all_or_none(score, cli):
    for label in "abc":
        score([1], "--label", f"run {label}")
    cli("eval:delete", "run a", "run z", status=2)
    cli("eval:delete", "run b", status=0)
    nilai.delete_run("run c")
    assert [run["label"] for run in cli("eval:list", "--json").json] == ["run a"]


@pytest.mark.parametrize("output", ["base.json", "other.json"])
@pytest.mark.parametrize("fault", ["StopRun", "NilaiError"])
def test_a_broken_run_leaves_a_file_that_holds_more(project, output, fault):
    def judged(output):
        raise getattr(nilai, fault)("The judge is down.")

    for name in ("base.json", "other.json"):
        nilai.evaluate(None, ROWS, ["valid_json"], output=name)
    before = (project / output).read_bytes()
    with contextlib.suppress(nilai.StopRun):
        nilai.evaluate(None, "base.json", [judged], output=output)
    assert (project / output).read_bytes() == before


def test_a_file_of_results_can_be_scored_again_in_place(project):
    nilai.evaluate(None, ROWS, ["valid_json"], output="base.json")
    nilai.evaluate(None, "base.json", [lambda output: True], output="base.json")
    rows = json.loads((project / "base.json").read_text())
    assert [row["metrics"][0]["score"] for row in rows] == [True] * 5


@pytest.mark.parametrize(
    "command",
    [
        "eval:run rows.json -o rows.json",
        "eval:run rows.json -o link.json",
        "eval:run base.xlsx -o base.xlsx",
        "eval:run base.json -o base.json --limit 1",
        "eval:run rows.json -o base.json --limit 1 --baseline base.json",
        "eval:flow f --input base.json -o ./base.json",
        "flow:batchRun f rows.json -o rows.json",
        "eval:show rows -o rows.json",
    ],
)
def test_no_command_replaces_its_own_input_with_another_kind_of_thing(cli, write, project, command):
    write("app.py", "import nilai\n@nilai.flow\ndef f(query): return query")
    write("nilai.toml", 'app = "app.py"\nevaluators = ["valid_json"]')
    (project / "link.json").symlink_to(write("rows.json", ROWS))
    run = nilai.evaluate(None, "rows.json", output="base.json", label="rows")
    run.export("base.xlsx")
    before = {path: path.read_bytes() for path in project.glob("[a-z]*.*")}
    assert "Name another file" in cli(*command.split(), status=2).stderr
    assert {path: path.read_bytes() for path in before} == before


def test_files_are_written_although_nobody_reads_the_output(write, project):
    write("rows.json", ROWS)
    reader, writer = os.pipe()
    os.close(reader)
    command = "-m nilai eval:run rows.json -e valid_json -o out.json --report report.md"
    subprocess.run([sys.executable, *command.split()], stdout=writer, stderr=writer)
    os.close(writer)
    assert (project / "out.json").exists() and (project / "report.md").exists()


BEFORE_AND_AFTER = """
import asyncio, logging, os, signal, sys, threading
from concurrent.futures import ThreadPoolExecutor
import nilai

def state():
    handlers = [signal.getsignal(number) for number in signal.Signals]
    patched = (threading.Thread.start, threading.Thread.join, ThreadPoolExecutor.submit)
    patched += (asyncio.BaseEventLoop.create_task, asyncio.BaseEventLoop.call_soon)
    return handlers, patched, list(sys.path), logging.root.handlers[:], dict(os.environ)

async def two_at_once():
    await asyncio.gather(nilai.aevaluate(str, ["a"], []), nilai.aevaluate(str, ["b"] * 50, []))

before = state()
nilai.evaluate("f", ["a"], ["valid_json"], app="src/app.py")
asyncio.run(two_at_once())
assert state() == before
for thread in set(threading.enumerate()) - {threading.current_thread()}:
    thread.join(20)
assert threading.active_count() == 1
"""


def test_evaluate_leaves_the_process_as_it_found_it(write):
    write("src/app.py", "import nilai\n@nilai.flow\ndef f(query): return query")
    subprocess.run([sys.executable, write("script.py", BEFORE_AND_AFTER)], check=True)


def test_an_unfinished_run_is_not_exported_over_a_whole_one():
    def stop(output):
        raise nilai.StopRun("No credit.")

    nilai.evaluate(None, ROWS, ["valid_json"]).export("base.csv")
    with pytest.raises(nilai.StopRun):
        nilai.evaluate(None, ROWS, [stop])
    with pytest.raises(nilai.UsageError, match="left as it was"):
        nilai.load_run().export("base.csv")


def test_the_local_judge_gets_two_cases_at_once_and_the_wait_is_not_timed():
    inside, peaks = set(), set()

    class Local(nilai.Judge):
        identity, is_local = "slow", True

        async def ask(self, state, questions):
            inside.add(state)
            await asyncio.sleep(0.1)
            peaks.add(len(inside))
            inside.remove(state)
            return {name: nilai.Answer.boolean(0.9) for name in questions}

    async def kind(output, judge):
        return (await judge.ask(output, {"q": nilai.Question.boolean("Kind?")}))["q"].probability

    run = nilai.evaluate(str, list("abcdefghijklmnopqrst"), [kind], judge=Local(), timeout=0.5)
    assert (max(peaks), run["kind"].scored) == (2, 20)


def test_a_result_has_the_time_that_the_app_took():
    [result] = nilai.rescore(
        nilai.evaluate(lambda n: time.sleep(n), [{"input": 0.05}], [])
    ).results()
    assert result.seconds >= 0.05


def test_a_run_gives_the_garbage_collector_back_as_it_was():
    before = gc.get_threshold()
    nilai.evaluate(None, ROWS, [right])
    assert gc.get_threshold() == before
