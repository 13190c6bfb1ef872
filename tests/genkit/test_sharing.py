"""Genkit's guide runs `start` in one terminal, and the other commands in a second."""

import os
import sys
from pathlib import Path

import pytest
from support.processes import start_nilai, wait_until

import nilai

NOTICES = Path(".nilai", "apps")


@pytest.fixture
def first_terminal(js, write):
    app = write("app.cjs", Path(js[2]).read_text())
    with start_nilai("start", "--port", 0, *js[:2], app) as server:
        try:
            wait_until(lambda: list(NOTICES.glob("*.json")), server)
            yield server
        finally:
            server.terminate()
            server.communicate()


def test_the_second_terminal_evaluates_the_running_app(first_terminal, cli, write):
    write("cases.json", [{"input": "dogs"}, {"input": "HANG"}, {"input": 5}])
    flags = ["--input", "cases.json", "-e", "custom/shape", "--timeout", 5]
    finished = cli("eval:flow", "qaFlow", *flags, status=3)
    assert "The app is starting" not in finished.stderr
    answered, stuck, misfit = nilai.load_run().results()
    assert answered.sample.output == "Answer: dogs"
    assert answered.sample.context == ["Fact about dogs", "Cats purr"]
    assert [outcome.value for outcome in answered.outcomes] == [2, "plain"]
    assert "Timed out" in stuck.sample.error
    assert "must be string" in misfit.sample.error


def test_the_second_terminal_streams_from_it_by_a_private_notice(first_terminal, cli):
    streamed = cli("flow:run", "forecast", '{"city": "Bogor", "days": 1}', "--stream", status=0)
    assert "thinking" in streamed.stdout + streamed.stderr
    [notice] = NOTICES.iterdir()
    assert sys.platform == "win32" or not os.stat(notice).st_mode & 0o077


def test_the_second_terminal_follows_the_app_until_it_is_stopped(first_terminal, cli, write):
    write("app.cjs", Path("app.cjs").read_text().replace('"Answer"', '"Jawaban"'))
    wait_until(lambda: len(list(NOTICES.glob("*.json"))) > 1, first_terminal)
    assert "Jawaban: dogs" in cli("flow:run", "qaFlow", '"dogs"', status=0).stdout

    first_terminal.terminate()
    first_terminal.wait()
    assert "No flow 'qaFlow'" in cli("flow:run", "qaFlow", '"dogs"', status=2).stderr
    assert not NOTICES.exists()
