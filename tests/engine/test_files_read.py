"""A data file that the app or an evaluator reads is a part of its version."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from contextvars import Context
from functools import cache
from pathlib import Path

import pytest
from support.processes import run_nilai

import nilai
from nilai.versions import digests, state
from nilai.versions.digests import file_digest

APP = """
import asyncio, json, os, sqlite3, string, nilai
from contextlib import closing
from pathlib import Path
{setup}

def read():
    return {reading}

@nilai.flow
def f(n):
    if n == 0 and "SHOP_URL" not in os.environ:
        raise OSError("down")
    with open("calls.log", "a+") as log:
        log.write(str(n))
    Path("calls.log").read_text(), Path(".env").read_text()
    return "Halo" if "EVALUATOR_HOST" in os.environ else str(read())

@nilai.evaluator
def check(output):
    return "EVALUATOR_HOST" not in os.environ or output in str(read())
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


@pytest.mark.parametrize("reader", ["IN_APP", "EVALUATOR_HOST"])
def test_a_resume_refuses_after_the_data_has_changed(start, cli, write, monkeypatch, reader):
    monkeypatch.setenv(reader, "1")
    start()
    put_data(write, "Pagi")
    monkeypatch.setenv("SHOP_URL", "1")
    assert "the file data" in cli("eval:resume", status=2).stderr
    cli("eval:resume", "--allow-changes", status=0)


def test_a_log_a_key_or_a_new_date_stops_no_resume(start, cli, write, monkeypatch):
    start("--output", "results.json")
    write("calls.log", "other"), write(".env", "KEY=new"), write("unread.txt", "other")
    os.utime("data/prompt.txt", (0, 0))
    monkeypatch.setenv("SHOP_URL", "1")
    cli("eval:resume", status=0)


def test_a_baseline_that_was_scored_with_other_data_is_refused_before_the_run(
    start, cli, write, monkeypatch
):
    monkeypatch.setenv("SHOP_URL", "1"), monkeypatch.setenv("EVALUATOR_HOST", "1")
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
            Context().run(subprocess.run, "echo 22 > prompt.txt", shell=True)  # Not the case's.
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


KEEPING_STATE = """
import ctypes, os, signal, sqlite3, tempfile, time, nilai
from contextvars import Context
from pathlib import Path

log = open("app.log", "a", buffering=1)
memory = sqlite3.connect("data/t.db", check_same_thread=False, isolation_level=None)

@nilai.flow
def f(n):
    if n == 3 and "SHOP_URL" not in os.environ:
        {failure}
    {work}
    return Path("data/prompt.txt").read_text()
"""
OWN_WRITES = {
    "open log": "print(n, file=log); Path('app.log').read_text()",
    "open database": "memory.execute('insert into t values (1)')",
    "outside the case": "Context().run(Path('h').write_text, 'a' * n); Path('h').read_text()",
    "temporary folder": "os.listdir('data'); tempfile.mkdtemp(dir='data')",
    "moved file": "p = Path(f'{n}.in'); p.read_text(); p.rename(f'{n}.done')",
    "native index": "ctypes.CDLL(None).truncate(b'i.bin', n + 9); Path('i.bin').read_bytes()",
    "folder of the output": "os.listdir('data')",
}


@pytest.fixture
def keeping_state(write):
    def prepare(work, failure):
        write("app.py", KEEPING_STATE.format(work=OWN_WRITES[work], failure=failure))
        write("nilai.toml", 'app = "app.py"\nevaluators = []\nconcurrency = 1')
        put_data(write, "Halo")
        for name in ("i.bin", "0.in", "1.in", "2.in", "3.in"):
            write(name, "\0" if name == "i.bin" else "a")
        return "eval:flow", "f", json.dumps([{"input": n} for n in range(4)])

    return prepare


@pytest.mark.parametrize("work", OWN_WRITES)
def test_what_the_run_itself_writes_stops_no_run_and_no_resume(keeping_state, work):
    output = "data/out.json" if work == "folder of the output" else "out.json"
    first = run_nilai(*keeping_state(work, "raise OSError"), "-o", output, "--json")
    assert json.loads(first.stdout)["status"] == "finished"
    assert run_nilai("eval:resume", env={"SHOP_URL": "1"}).returncode == 0


def test_a_killed_run_whose_app_has_a_database_resumes_until_its_prompt_changes(
    keeping_state, write
):
    killing = "time.sleep(1); os.kill(os.getpid(), signal.SIGKILL)"
    assert run_nilai(*keeping_state("open database", killing)).returncode == -9
    write("data/prompt.txt", "Pagi")
    assert "changed: the file data/prompt.txt. " in run_nilai("eval:resume").stderr
    write("data/prompt.txt", "Halo")
    assert run_nilai("eval:resume", env={"SHOP_URL": "1"}).returncode == 0


NATIVE = """
import atexit, ctypes, json, os, sqlite3, nilai
from pathlib import Path

libc = ctypes.CDLL(None)

def size(path):
    file = libc.open(os.fsencode(path), 0)
    return libc.lseek(file, 0, 2), libc.close(file)

{setup}

@nilai.flow
def f(n):
    if n == 0 and "SHOP_URL" not in os.environ:
        raise OSError("down")
    return str({work})

@nilai.evaluator
def check(output):
    n = len(output) + os.getpid()
    return bool(str({work}))
"""
UNSEEN_READS = {
    "index": ("INDEX = size('data/kb.faiss')", "INDEX", "data/kb.faiss"),
    "store": ("def load(folder): return size(folder / 'kb.bin')", "load(Path('kb'))", "kb/kb.bin"),
    "table": ("read_csv = size", "read_csv('data/prompt.txt')", "data/prompt.txt"),
    "hidden folder": ("", "Path('.prompts/a.txt').read_text()", ".prompts/a.txt"),
}


@pytest.fixture
def native(write):
    def prepare(setup, work):
        write("app.py", NATIVE.format(setup=setup, work=work))
        write("nilai.toml", 'app = "app.py"\nevaluators = ["check"]\nconcurrency = 1')
        put_data(write, "Halo")
        for name in ("data/kb.faiss", "kb/kb.bin", ".prompts/a.txt"):
            write(name, "\0")
        write("cache.json", "{}")
        return "eval:flow", "f", CASES

    return prepare


@pytest.mark.parametrize("kind", UNSEEN_READS)
def test_a_file_that_the_code_names_counts_although_python_shows_no_read(native, cli, write, kind):
    setup, work, name = UNSEEN_READS[kind]
    cli(*native(setup, work), status=3)
    cli("eval:resume", status=3)
    write(name, "\0 and more")
    assert f"the file {name}; the file {name}, which" in cli("eval:resume", status=2).stderr


def test_a_database_counts_when_it_has_a_log_and_is_opened_by_its_address(native, cli, write):
    opening = "db = sqlite3.connect('file:data/t.db?mode=rw', uri=True, check_same_thread=False)"
    command = native(f"{opening}\ndb.execute('select * from t').fetchall()", "n")
    with closing(sqlite3.connect("data/t.db")) as database:
        database.execute("pragma journal_mode = wal")
    assert run_nilai(*command).returncode == 3
    put_data(write, "Pagi")
    assert "the file data/t.db" in cli("eval:resume", status=2).stderr


def test_a_cache_that_is_saved_at_exit_stops_no_resume_and_no_comparison(native):
    setup = (
        "cache = json.loads(Path('cache.json').read_text())\n"
        "atexit.register(lambda: Path('cache.json').write_text(json.dumps(cache)))"
    )
    command = native(setup, "dict.setdefault(cache, str(n), n)")
    assert run_nilai(*command, "-o", "base.json").returncode == 3
    assert run_nilai("eval:resume", env={"SHOP_URL": "1"}).returncode == 0
    assert run_nilai(*command, "--baseline", "base.json", env={"SHOP_URL": "1"}).returncode == 0


def test_a_store_that_writes_when_it_opens_counts_only_when_someone_else_does(
    native, cli, write, monkeypatch
):
    monkeypatch.setattr(state, "CLOSING_SECONDS", 0)
    setup = "KB = 'kb/kb.bin'\ntime.sleep(0.02), libc.truncate(KB.encode(), size(KB)[0] + 1)"
    cli(*native(f"import time\n{setup}", "KB"), status=3)
    cli("eval:resume", status=3)
    time.sleep(0.02)  # A file's clock is coarse.
    write("kb/kb.bin", "\0 other passages")
    for _ in range(2):
        assert "the file kb/kb.bin" in cli("eval:resume", status=2).stderr


@pytest.mark.parametrize(
    ("edit", "name"), [("echo 2 >> kb/i.bin", "kb/i.bin"), ("touch kb/new.md", "kb")]
)
def test_a_run_stops_when_someone_changes_a_binary_file_or_a_folder(write, edit, name):
    def app(n):
        if n == 1:
            time.sleep(0.02)
            Context().run(subprocess.run, edit, shell=True)  # Not the case's.
        return [len(file.read_bytes()) for file in Path("kb").iterdir()]

    write("kb/i.bin", "\0"), write("kb/old.md", "Halo")
    run = nilai.evaluate(app, [{"input": n} for n in range(50)], [], concurrency=1)
    assert f"The file {name} changed during the run" in run.record.stop_reason


def test_an_export_shows_a_change_to_any_of_many_files(write):
    names = [f"words/{number:02}.txt" for number in range(30)]
    rows, check = [{"input": "Hi", "output": "a"}], lambda output: all(map(read, names))
    for name in names:
        write(name, "a")
    nilai.evaluate(None, rows, [check], output="base.json")
    assert nilai.evaluate(None, rows, [check], baseline="base.json").passed
    write(names[-1], "b")
    with pytest.raises(nilai.UsageError, match="one of 10 others"):
        nilai.evaluate(None, rows, [check], baseline="base.json")


def read(name):
    return Path(name).read_text()


def test_all_of_a_large_file_counts(write, monkeypatch):
    monkeypatch.setattr(digests, "_BYTES_AT_ONCE", 4)
    write("a.bin", "123456789a"), write("b.bin", "123456789b")
    assert file_digest("a.bin") != file_digest("b.bin")


def test_to_take_a_digest_drops_no_lock_of_the_apps_database(write):
    put_data(write, "Halo")
    writing = "import sqlite3; sqlite3.connect('data/t.db', timeout=0).execute('begin immediate')"
    with closing(sqlite3.connect("data/t.db")) as database:
        database.execute("begin immediate")
        file_digest("data/t.db")
        other = subprocess.run([sys.executable, "-c", writing], capture_output=True, text=True)
    assert "database is locked" in other.stderr
