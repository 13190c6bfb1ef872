"""The rules behind "no score hides a failure", each on seeded random inputs.

Those on gates are in comparison/test_evidence.py, and those on secrets in tracing/test_masking.py.
"""

import asyncio
import builtins
import gc
import logging
import os
import random
import signal
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from support.scoring import Scripted

import nilai


def wrapped(value, rng):
    """The value at some depth in lists and objects."""
    for _ in range(rng.randrange(4)):
        value = rng.choice([[value], ("a", value), {"answer": value}])
    return value


def test_what_is_no_answer_never_gets_a_grade():
    rng = random.Random(1)
    objects = [object(), threading.Lock(), ValueError("down"), len, os]
    outputs = [wrapped(rng.choice(objects), rng) for _ in range(40)]
    outputs += [f"<{tag}>Perhaps Bogor" for tag in ("think", "thinking", "reasoning")]
    cases = [{"input": number} for number in range(len(outputs))]
    run = nilai.evaluate(lambda number: outputs[number], cases, [lambda output: True])
    assert (run["<lambda>"].scored, run["<lambda>"].errored) == (0, len(outputs))


def test_a_blank_answer_in_any_wrapping_is_no_evidence_of_faithfulness():
    rng = random.Random(1)
    outputs = [{"answer": [rng.choice(["", " \n", "\u200b", None, [], {}])]} for _ in range(10)]
    rows = [{"input": "Hi", "output": output, "context": ["A fact."]} for output in outputs]
    run = nilai.evaluate(None, rows, ["faithfulness"], judge=Scripted(lambda *_: 1))
    assert run["faithfulness"].skipped == len(rows)


@pytest.mark.parametrize("seed", range(4))
def test_a_resume_refuses_exactly_when_a_file_that_was_read_has_changed(seed, write):
    rng = random.Random(seed)
    names = [f"{rng.choice(['', 'data/', 'a b/é/'])}{number}.txt" for number in range(6)]
    for_app, for_evaluator = names[:2], names[2:4]

    def app(number):
        return 1 / number and [Path(name).read_text() for name in for_app]

    def check(output):
        return all(Path(name).read_bytes() for name in for_evaluator)

    for name in names:
        write(name, "old")
    run = nilai.evaluate(app, [{"input": 0}, {"input": 1}], [check])
    for name in rng.sample(names, 3):
        write(name, "new")
        if name in for_app + for_evaluator:
            with pytest.raises(nilai.UsageError, match=f"the file {name}"):
                nilai.resume(run, app, [check])
        else:
            nilai.resume(run, app, [check])
        write(name, "old")


@pytest.mark.parametrize("seed", range(4))
def test_no_broken_run_leaves_its_own_input_with_fewer_rows_or_scores(seed):
    rng = random.Random(seed)
    file = f"base.{rng.choice(['json', 'jsonl', 'csv'])}"
    rows = [{"input": f"q{number}", "output": "a"} for number in range(rng.randrange(5, 30))]
    nilai.evaluate(None, rows, [lambda output: True], output=file)
    before, broken = Path(file).read_bytes(), rng.choice(rows)["input"]

    def check(input):
        if input == broken:
            raise (nilai.StopRun if seed % 2 else OSError)("down")
        return True

    try:
        assert not nilai.evaluate(None, file, [check], output=file).passed
    except nilai.StopRun:
        assert seed % 2
    assert Path(file).read_bytes() == before


@pytest.mark.parametrize("file", ["base.json", "base.csv"])
def test_a_file_that_is_scored_again_keeps_the_scores_of_other_evaluators(file):
    rows = [{"input": "Hi", "output": output, "reference": "a"} for output in ("a", "ab")]
    first = nilai.evaluate(None, rows, ["exact_match", "contains"], output=file)
    nilai.evaluate(None, file, ["contains", "token_f1"], output=file)
    comparison = nilai.compare(file, first)
    assert set(comparison.baseline.metrics) == {"exact_match", "contains", "token_f1"}
    assert (comparison["exact_match"].baseline, comparison.mismatches) == (0.5, [])


@pytest.mark.parametrize(
    ("command", "status"),
    [
        (["flow:batchRun", "down", "cases.json", "--output", "sheet.csv"], 3),
        (["dataset:export", "empty", "sheet.csv"], 2),
        (["labels:export", "sheet.csv"], 2),
        (["labels:export", "sheet.csv", "--queue", "random"], 2),
    ],
)
def test_a_command_with_nothing_to_write_replaces_no_file(cli, write, command, status):
    write("app.py", "import nilai\n@nilai.flow\ndef down(question): raise OSError")
    write("nilai.toml", 'app = "app.py"')
    write("cases.json", '["Hi"]')
    write("sheet.csv", filled := "input,output,label\nHi,Halo,pass\n")
    nilai.Dataset.create("empty", [])
    nilai.evaluate(None, "sheet.csv", ["valid_json"])
    assert "sheet.csv" in cli(*command, status=status).stderr
    assert Path("sheet.csv").read_text() == filled


@pytest.mark.parametrize(
    "command",
    [
        ["labels:export", "cases.csv"],
        ["eval:flow", "echo", "--input", "cases.json", "-e", "none", "--output", "cases.csv"],
        ["flow:batchRun", "echo", "cases.csv", "--output", "cases.json"],
        *(["flow:run", "echo", "Hi", "--output", name] for name in ("app.py", "cases.json")),
    ],
)
def test_a_slip_in_the_name_of_a_file_costs_neither_the_cases_nor_the_app(cli, write, command):
    write("app.py", "import nilai\n@nilai.flow\ndef echo(text): return text")
    write("nilai.toml", 'app = "app.py"')
    write("cases.csv", "input\nHi\n")
    write("cases.json", '[{"input": "Hi"}]')
    for answer in ("Hi", "[1, 2]", "Hi"):
        cli("flow:run", "echo", answer, "--output", "answer.json", status=0)
    before = Path(command[-1]).read_bytes()
    assert command[-1] in cli(*command, status=2).stderr
    assert Path(command[-1]).read_bytes() == before


def test_a_subset_replaces_only_a_file_with_no_more_results():
    rows = [{"input": number, "output": "1"} for number in range(5)]
    for limit in (2, 2, 4):
        nilai.evaluate(None, rows, ["valid_json"], limit=limit, output="out.jsonl")
    with pytest.raises(nilai.UsageError, match="holds 4 results, and this subset has only 3"):
        nilai.evaluate(None, rows, ["valid_json"], limit=3, output="out.jsonl")
    assert len(Path("out.jsonl").read_text().splitlines()) == 4


def test_a_regression_does_not_become_its_own_baseline():
    def run(output, **options):
        rows = [{"input": number, "output": output} for number in range(10)]
        return nilai.evaluate(None, rows, ["valid_json"], output="base.json", **options)

    run("no JSON")
    gated = {"baseline": "base.json", "fail_on_regression": True}
    verdicts = [run(output, **gated).passed for output in ("1", "no JSON", "no JSON")]
    assert verdicts == [True, False, False]


def state_of_the_process():
    classes = (threading.Thread, threading.Condition, threading.Semaphore)
    classes += (ThreadPoolExecutor, Future, asyncio.BaseEventLoop, asyncio.Lock)
    handlers = [signal.getsignal(number) for number in signal.Signals]
    methods = [dict(vars(each)) for each in classes]
    settings = dict(os.environ), list(sys.path), os.getcwd(), list(logging.root.handlers)
    settings += sys.getrecursionlimit(), gc.get_threshold()
    return handlers, methods, settings, builtins.open, random.getstate()


@pytest.mark.parametrize("seed", range(4))
def test_however_a_run_ends_the_process_is_as_it_was(seed):
    rng = random.Random(seed)
    endings = [None, None, OSError(), SystemExit(), nilai.StopRun("No credit.")]
    plan = rng.choices(endings, k=4)

    def app(number):
        with ThreadPoolExecutor(1) as pool:
            if ending := pool.submit(plan.__getitem__, number).result():
                raise ending
        return number

    evaluators = [lambda output: True, nilai.get_evaluator("jsonata", expression="$")]
    before = state_of_the_process()
    with suppress(nilai.StopRun):
        nilai.evaluate(app, [{"input": number} for number in range(4)], evaluators)
    assert state_of_the_process() == before
