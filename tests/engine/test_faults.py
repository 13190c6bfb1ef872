"""Kills, outages and bad disks: a run is never lost, and no case is counted twice."""

import asyncio
import json
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
import zlib
from collections import Counter
from contextlib import closing
from functools import partial

import pytest
from aiohttp import web
from sqlalchemy import func, select
from support.processes import lines_of, run_nilai, start_nilai, wait_until
from support.provider import Provider
from support.ui import started

import nilai
from nilai.run_records import RunSpec
from nilai.store.database import Store
from nilai.store.results import cases, iter_results
from nilai.store.runs import create_run, list_runs, publish_run, request_stop

APP = """
import os, time, nilai

@nilai.retriever
def search(n):
    return [f"Item {n} is in stock."]

@nilai.flow
def f(n: int) -> str:
    with open("calls", "a") as calls:
        calls.write(f"{n}\\n")
    time.sleep(0.02)
    while os.path.exists(".hold") and n >= int(open(".hold").read() or 0):
        time.sleep(0.01)
    return search(n)[0]

@nilai.evaluator
def even(input):
    return input % 2 == 0
"""
START = ("eval:flow", "f", "--input", "cases.json", "--concurrency", 4, "--json")


@pytest.fixture(autouse=True)
def app(write):
    write("app.py", APP)
    write("nilai.toml", 'app = "app.py"')
    write("cases.json", [{"input": n} for n in range(60)])


def answered(location):
    """The inputs whose answers the newest run has saved."""
    with Store(location) as store:
        return {
            result.sample.input
            for run in list_runs(store, limit=1)
            for result in iter_results(store, run.id)
        }


@pytest.mark.parametrize(
    "ending", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM], ids=lambda each: each.name
)
def test_a_run_ended_twice_resumes_to_the_same_totals(cli, write, project, ending):
    for limit, command in ((20, (*START, "-e", "even")), (40, ("eval:resume", "latest"))):
        write(".hold", str(limit))
        process = start_nilai(*command)
        wait_until(lambda limit=limit: len(answered(".nilai")) == limit, process)
        process.send_signal(ending)
        _, stderr = process.communicate()
        assert process.returncode == (-9 if ending == signal.SIGKILL else 3)
        assert "Traceback" not in stderr
        assert cli("eval:show", "--json", status=3).json["status"] == "stopped"
    for name in (".hold", "cases.json"):
        (project / name).unlink()
    even = cli("eval:resume", "latest", "--json", status=0).json["metrics"]["even"]
    assert (even["scored"], even["mean"]) == (60, 0.5)
    repeated = {int(n) for n, count in Counter(lines_of(project / "calls")).items() if count > 1}
    assert repeated <= {20, 21, 22, 23, 40, 41, 42, 43}


@pytest.mark.parametrize(
    "command", [("prune",), ("eval:flow", "f", "[1]", "-e", "none")], ids=["prune", "a new run"]
)
def test_the_cases_of_a_run_that_was_killed_while_reading_them_are_removed(
    cli, monkeypatch, command
):
    rows = "('x' * 10**4 if n < 500 else os._exit(9) for n in range(999))"
    dying = f"import os, nilai; nilai.evaluate(str, {rows}, [])"
    assert subprocess.run([sys.executable, "-c", dying]).returncode == 9
    monkeypatch.setattr("nilai.store.runs.LEASE_SECONDS", 0)
    with Store(".nilai") as store, store.reading() as connection:
        count = partial(connection.scalar, select(func.count()).select_from(cases))
        assert count() > 100
        still_reading = create_run(store, RunSpec("raw"))
        cli(*command, status=0)
        assert count() <= 1
        publish_run(store, still_reading)


def test_a_second_resume_is_refused_while_the_first_is_at_work(cli, write, project, store_location):
    write(".hold", "10")
    first = start_nilai(*START, "-e", "even")
    wait_until(lambda: len(answered(store_location)) == 10, first)
    assert f"in progress in process {first.pid}" in cli("eval:resume", status=2).stderr
    with Store(store_location) as store:
        request_stop(store, list_runs(store)[0].id)
    first.communicate()
    assert first.returncode == 3

    for name in (".hold", "calls"):
        (project / name).unlink()
    rivals = [start_nilai("eval:resume") for _ in range(3)]
    assert 0 in [rival.communicate() and rival.returncode for rival in rivals]
    assert sorted(map(int, lines_of(project / "calls"))) == list(range(10, 60))


def test_several_processes_create_and_share_one_store(cli, store_location):
    processes = [start_nilai(*START, "-e", "even") for _ in range(4)]
    assert [process.communicate() and process.returncode for process in processes] == [0] * 4
    assert [run["metrics"]["even"]["scored"] for run in cli("eval:list", "--json").json] == [60] * 4


class FaultyJudge(Provider):
    """Gives each state its own probability, and drops or delays the calls that it is told to."""

    def __init__(self):
        super().__init__(
            judge=lambda state, question: zlib.crc32(json.dumps(state).encode()) % 100 / 100
        )
        self.planned, self.done = [], Counter()

    async def _handle(self, request):
        if self.planned:
            self.done[fault := self.planned.pop()] += 1
            if fault == "drop":
                request.transport.abort()
                return web.Response()
            await asyncio.sleep(0.3)
        return await super()._handle(request)


def exported(path):
    return [
        {key: value for key, value in row.items() if key != "traceIds"}
        for row in json.loads(path.read_text())
    ]


def is_enough(faults):
    return faults.total() >= 100 and faults["kill"] >= 20 and faults["restart"] >= 5


@pytest.mark.timeout(1200)  # It starts some 40 processes, which takes long on a busy machine.
def test_after_100_faults_the_resumed_runs_equal_an_unbroken_one(cli, write, project, postgres):
    chance, location = random.Random(7), postgres.new_database()
    write("cases.json", [{"input": n} for n in range(150)])
    with FaultyJudge() as judge:
        start = (
            *START,
            "-e",
            "even,faithfulness,maliciousness",
            "--judge",
            f"jev:{judge.url}",
            "--no-cache",
        )
        cli(*start, "-o", "unbroken.json", status=0)
        faults = judge.done
        while not is_enough(faults):
            known = len(cli("eval:list", "--store", location, "--json").json)
            process = start_nilai(*start, "--store", location)
            with Store(location) as store:
                wait_until(lambda known=known, store=store: len(list_runs(store)) > known)
            saved = set()
            while process.poll() != 0:
                calls = project / "calls"
                wait_until(
                    lambda calls=calls, process=process: (
                        lines_of(calls) or process.poll() is not None
                    )
                )
                time.sleep(chance.uniform(0, 0.3))
                judge.planned += chance.choices(["drop", "delay"], k=chance.randrange(5))
                if chance.random() < 0.25 and process.poll() is None:
                    postgres.crash()
                    postgres.start()
                    faults["restart"] += 1
                time.sleep(chance.uniform(0, 0.2))
                # On a busy machine, a process that is always killed so soon may never finish.
                if not is_enough(faults):
                    process.kill()
                _, stderr = process.communicate()
                assert "Traceback" not in stderr
                assert not saved & set(map(int, lines_of(calls))), "a saved case was run again"
                if process.returncode != 0:
                    faults["kill"] += process.returncode == -9
                    saved = answered(location)
                    calls.unlink(missing_ok=True)
                    process = start_nilai("eval:resume", "--store", location)
            summary = cli(
                "eval:show", "--store", location, "-o", "resumed.json", "--json", status=0
            ).json
            assert [metric["scored"] for metric in summary["metrics"].values()] == [150] * 3
            assert exported(project / "resumed.json") == exported(project / "unbroken.json")


def test_a_full_disk_stops_the_run_clearly_and_it_resumes(cli, write):
    write("app.py", "import nilai\n@nilai.flow\ndef f(n): return str(n) * 50_000")

    def fill_up():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, 2_000_000))

    full = run_nilai(*START, "-e", "none", preexec_fn=fill_up)
    assert (full.returncode, "Free some disk space" in full.stderr, "Traceback" in full.stderr) == (
        3,
        True,
        False,
    )
    assert cli("eval:resume", "--json", status=0).json["unfinished"] == 0


def test_a_damaged_store_is_named_and_left_alone(cli, write):
    file = write(".nilai/nilai.db", "not a database" * 100)
    assert "It is damaged" in cli(*START, "-e", "even", status=2).stderr
    assert file.read_text() == "not a database" * 100


def test_a_store_from_a_newer_release_is_refused_and_left_alone(cli, project):
    nilai.evaluate(str, ["a"], []).store.close()
    with closing(sqlite3.connect(".nilai/nilai.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (project / ".nilai/nilai.db").read_bytes()
    assert "from a newer release" in cli(*START, "-e", "even", status=2).stderr
    assert (project / ".nilai/nilai.db").read_bytes() == before


def test_a_read_only_store_is_refused_before_the_app_is_called(cli, project, postgres):
    location = postgres.new_database()
    Store(location).close()
    read_only = f"{location}?options=-c%20default_transaction_read_only%3Don"
    assert "Make it writable" in cli(*START, "-e", "even", "--store", read_only, status=2).stderr

    nilai.evaluate(str, ["a"], []).store.close()
    # Root ignores file modes, but SQLite treats a later version's file as read-only too.
    with (project / ".nilai/nilai.db").open("r+b") as file:
        file.seek(18)
        file.write(b"\x03")
    assert "Make it writable" in cli(*START, "-e", "even", status=2).stderr
    assert not (project / "calls").exists()


def test_an_unreachable_database_is_named_without_its_password(cli, postgres):
    error = cli(
        "eval:list",
        "--store",
        f"postgresql://nobody:hunter2@127.0.0.1:{postgres.port}/absent",
        status=2,
    ).stderr
    assert ("Cannot reach the store" in error, "hunter2" in error) == (True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_stays_flat_with_large_outputs(write, project):
    # The app reports the peak itself: the figure from wait4 starts at that of its parent.
    write(
        "app.py",
        """
        import atexit, re, nilai

        peak = lambda: re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
        atexit.register(lambda: print(peak()))

        @nilai.flow
        def f(n):
            return f"{n:10}" * 10_000
        """,
    )
    peaks = []
    for count in (1000, 5000):
        write("cases.json", [{"input": n} for n in range(count)])
        finished = run_nilai(*START[:-1], "-e", "none", "-o", "rows.jsonl")
        assert (project / "rows.jsonl").stat().st_size > count * 100_000
        peaks.append(int(finished.stdout.split()[-1]))
        (project / "rows.jsonl").unlink()
        if count == 5000:
            with started(project) as ui:
                last_page = ui.get("/evaluate/latest?offset=4950&case=4999").raise_for_status().text
                assert f"{4999:10}" * 10_000 in last_page and len(last_page) < 400_000
        shutil.rmtree(project / ".nilai")
    assert peaks[1] < 1.3 * peaks[0]
