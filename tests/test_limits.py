"""The limits of docs/limits.md on runs, evaluators and reports. Costly ones run under a cap."""

import json
import resource
import sqlite3
from contextlib import closing

import pytest
from support.processes import run_nilai

import nilai
from nilai.store import database

APP = """
import nilai

@nilai.flow
def echo(text):
    return text
"""
ECHO = ("eval:flow", "echo", "--app", "app.py", "-e", "none")


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.fixture
def capped(write):
    """Runs a command with 1 GiB of memory and 30 seconds of CPU."""

    def run(*args, status):
        finished = run_nilai(*args, preexec_fn=cap)
        assert (finished.returncode, "Traceback" in finished.stderr) == (status, False), (
            finished.stderr
        )
        return finished

    write("app.py", APP)
    return run


@pytest.fixture
def outcomes(capped, write, project):
    def score(evaluators, rows):
        capped("eval:run", write("rows.json", rows), "-e", evaluators, "-o", "out.json", status=3)
        return [
            metric
            for row in json.loads((project / "out.json").read_text())
            for metric in row["metrics"]
        ]

    return score


@pytest.mark.parametrize(
    ("flag", "most"), [("--concurrency", 4096), ("--repeats", 1000), ("--workers", 256)]
)
def test_a_count_past_its_limit_is_refused_with_the_limit(cli, write, flag, most):
    write("app.py", APP)
    assert str(most) in cli(*ECHO, '["a"]', flag, most + 1, status=2).stderr


def test_the_most_repeats_and_concurrency_fit(capped):
    finished = capped(
        *ECHO, '["a", "b"]', "--repeats", 1000, "--concurrency", 4096, "--json", status=0
    )
    assert json.loads(finished.stdout)["unfinished"] == 0


def test_a_locked_store_is_waited_for_and_then_named(cli, write, monkeypatch):
    write("app.py", APP)
    cli(*ECHO, '["a"]', status=0)
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.1)
    with closing(sqlite3.connect(".nilai/nilai.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Another process has held it" in cli(*ECHO, '["a"]', status=2).stderr


def test_a_database_that_stays_down_stops_the_run_and_it_resumes(postgres, monkeypatch):
    monkeypatch.setattr(database, "_OUTAGE_SECONDS", 0.2)
    monkeypatch.setattr("nilai.store.runs.LEASE_SECONDS", 0.1)
    location, crashes = postgres.new_database(), [postgres.crash]

    def app(text):
        return crashes and crashes.pop()()

    try:
        with pytest.raises(nilai.StopRun, match="Cannot reach the store"):
            nilai.evaluate(app, ["a", "b"], [], store=location, concurrency=1)
    finally:
        postgres.start()
    assert nilai.resume("latest", app, store=location).summary.unfinished == 0


def test_expected_tool_calls(outcomes):
    def row(count):
        calls = [{"name": "get", "arguments": {"page": number % 2}} for number in range(count)]
        return {"input": count, "output": "Done", "expectedTools": calls, "toolCalls": calls[::-1]}

    within, past = outcomes("tool_correctness", [row(500), row(501)])
    assert (within["score"], "up to 500 calls" in past["error"]) == (1, True)


def test_turns_of_a_conversation():
    run = nilai.evaluate(str, [{"input": {"turns": ["Hi"] * count}} for count in (1000, 1001)], [])
    within, past = (result.sample for result in run.results())
    assert (len(within.output), "1,000" in past.error) == (1000, True)


def test_jsonata_expressions(outcomes):
    expressions = [
        "$count([1..1000]) = 1000",
        "$count([1..2000000])",
        "($f := function($n) { 1 + $f($n) }; $f(1))",
    ]
    found = outcomes(
        "jsonata", [{"input": 1, "output": {}, "reference": each} for each in expressions]
    )
    assert [metric["status"] for metric in found] == ["PASS", "UNKNOWN", "UNKNOWN"]


def test_long_outputs_and_many_groups_make_a_diff_and_a_markdown_report(capped, write, project):
    long = {word: " ".join(f"{word}{n % 7} x" for n in range(100_000)) for word in "ab"}
    for name, word in (("old", "a"), ("new", "b")):
        rows = [
            {
                "input": n,
                "output": word if n else long[word],
                "reference": "a" if n else long["a"],
                "group": "g" * 50 + str(n),
            }
            for n in range(1000)
        ]
        nilai.evaluate(None, rows, ["exact_match"]).export(f"{name}.json")
    capped(
        "eval:show",
        "--baseline",
        "old.json",
        "--by",
        "group",
        "--report",
        "r.md",
        "--report",
        "r.html",
        status=0,
    )
    report = (project / "r.md").read_text()
    assert len(report) < 60_100 and "The rest is left out" in report
    assert "<del>a0 </del>x <del>a1 </del>" in (project / "r.html").read_text()


def test_a_protobuf_file_to_import(capped, project):
    with (project / "spans.pb").open("wb") as file:
        file.truncate(2 << 30)
    assert "over 256 MiB" in capped("import", "spans.pb", status=2).stderr


def test_the_ids_of_datasets_and_examples():
    dataset = nilai.Dataset.create("d" * 100, [{"testCaseId": "e" * 500, "input": 1}])
    with pytest.raises(nilai.UsageError, match="up to 100"):
        nilai.Dataset.create("d" * 101)
    with pytest.raises(nilai.UsageError, match="up to 500"):
        dataset.merge([{"input": 2}, {"testCaseId": "e" * 501, "input": 3}])
    assert [len(each) for each in nilai.Dataset.all()] == [1]


@pytest.mark.parametrize(
    "command",
    [
        ("eval:list", "--limit", 10**30),
        ("eval:extractData", "echo", "--maxRows", 10**30),
        ("eval:show", "not \udcff text"),
        ("dataset:show", "not \udcff text"),
        ("flow:run", "echo", "--app", "~nobody-here/app.py"),
    ],
)
def test_an_absurd_argument_is_refused_without_a_traceback(capped, command):
    capped(*command, status=2)
