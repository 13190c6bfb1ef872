"""A data file that the app or an evaluator reads is a part of its version."""

import os
import sqlite3
import subprocess
from contextlib import closing
from contextvars import Context
from functools import cache
from pathlib import Path

import pytest

import nilai

APP = """
import asyncio, json, os, sqlite3, string, nilai
from contextlib import closing
from pathlib import Path
{setup}

def read():
    return {reading}

@nilai.flow
def f(n):
    if n == 0 and "IS_UP" not in os.environ:
        raise OSError("down")
    with open("calls.log", "a+") as log:
        log.write(str(n))
    Path("calls.log").read_text(), Path(".env").read_text()
    return "Halo" if "IN_EVALUATOR" in os.environ else str(read())

@nilai.evaluator
def check(output):
    return "IN_EVALUATOR" not in os.environ or output in str(read())
"""
CASES = '[{"input": 0}, {"input": 1}]'
READINGS = {
    "open": ("", "Path('data/prompt.txt').read_text()"),
    "folder": ("", "sorted(os.listdir('data'))"),
    "import": ("T = string.Template(Path('data', 'prompt.txt').read_text())", "T.template"),
    "database": (
        "def ask():\n  with closing(sqlite3.connect('data/t.db')) as db:\n"
        "    return db.execute('select * from t').fetchall()",
        "ask()",
    ),
}


def put_data(write, text):
    write("data/prompt.txt", text)
    write(f"data/{text}.md", "")
    with closing(sqlite3.connect("data/t.db")) as database:
        database.executescript(f"create table if not exists t (a); insert into t values ('{text}')")


@pytest.fixture(params=READINGS)
def start(request, cli, write):
    setup, reading = READINGS[request.param]
    write("app.py", APP.format(setup=setup, reading=reading))
    write("nilai.toml", 'app = "app.py"\nevaluators = ["check"]')
    write(".env", "KEY=old")
    put_data(write, "Halo")
    return lambda *flags, status=3: cli("eval:flow", "f", CASES, *flags, status=status)


@pytest.mark.parametrize("reader", ["IN_APP", "IN_EVALUATOR"])
def test_a_resume_refuses_after_the_data_has_changed(start, cli, write, monkeypatch, reader):
    monkeypatch.setenv(reader, "1")
    start()
    put_data(write, "Pagi")
    monkeypatch.setenv("IS_UP", "1")
    assert "the file data" in cli("eval:resume", status=2).stderr
    cli("eval:resume", "--allow-changes", status=0)


def test_a_log_a_key_or_a_new_date_stops_no_resume(start, cli, write, monkeypatch):
    start("--output", "results.json")
    write("calls.log", "other"), write(".env", "KEY=new"), write("unread.txt", "other")
    os.utime("data/prompt.txt", (0, 0))
    monkeypatch.setenv("IS_UP", "1")
    cli("eval:resume", status=0)


def test_a_baseline_that_was_scored_with_other_data_is_refused_before_the_run(
    start, cli, write, monkeypatch
):
    monkeypatch.setenv("IS_UP", "1"), monkeypatch.setenv("IN_EVALUATOR", "1")
    start("--output", "base.json", status=0)
    put_data(write, "Pagi")
    refused = start("--baseline", "base.json", status=2)
    assert len(cli("eval:list", "--json").json) == 1
    [advice] = [line.split()[1:] for line in refused.stderr.splitlines() if "  nilai " in line]
    cli(*advice, status=0)
    start("--baseline", "base.json", status=0)


def test_a_file_that_is_kept_in_memory_counts_in_later_runs_too(write):
    words = cache(lambda: Path("words.txt").read_text())
    rows, check = [{"input": "Hi", "output": "a"}], lambda output: output in words()
    write("words.txt", "a")
    _, second = (nilai.evaluate(None, rows, [check]) for _ in range(2))
    write("words.txt", "b")
    words.cache_clear()
    with pytest.raises(nilai.UsageError, match=r"the file words\.txt changed"):
        nilai.compare(second, nilai.evaluate(None, rows, [check]))


def test_a_file_that_an_answer_names_is_no_part_of_the_evaluator(write):
    def score(text):
        write("out/1.txt", text)
        rows = [{"input": "Hi", "output": "out/1.txt"}]
        return nilai.evaluate(None, rows, [lambda output: Path(output).read_text() == "a"])

    assert nilai.compare(score("a"), score("b")).counts["worse"] == 1


def test_a_run_stops_when_someone_edits_its_prompt(write):
    def app(n):
        if n == 1:
            Context().run(write, "prompt.txt", "22")  # Outside the case.
        return Path("prompt.txt").read_text()

    write("prompt.txt", "1")
    run = nilai.evaluate(app, [{"input": n} for n in range(50)], [], concurrency=1)
    assert "The file prompt.txt changed during the run" in run.record.stop_reason
    with pytest.raises(nilai.UsageError, match=r"the file prompt\.txt"):
        nilai.resume(run, app)


def test_what_the_apps_own_program_writes_stops_nothing():
    def app(n):
        subprocess.run(f"echo {10**n} > out.txt", shell=True, check=True)
        return Path("out.txt").read_text()

    run = nilai.evaluate(app, [{"input": n} for n in range(4)], [], concurrency=1)
    assert (run.record.status, run.record.spec.files) == ("finished", {})


@pytest.mark.parametrize("start", ["open"], indirect=True)
def test_what_a_worker_reads_counts_too(start, cli, write):
    start("--workers", "1")
    put_data(write, "Pagi")
    assert "the file data/prompt.txt" in cli("eval:resume", status=2).stderr
