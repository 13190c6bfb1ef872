import asyncio
import subprocess
import sys

import pytest
from support.scored_runs import quality, rows_of

SUITE = """
import pytest

def short(output):
    return len(output) < 5, f"It has {len(output)} characters."

@pytest.mark.parametrize("word", ["a", "b", "c"])
def test_one(nilai_evaluate, word):
    assert nilai_evaluate(lambda text: text.upper(), [word], [short])["short"].mean == 1

def test_several(nilai_evaluate, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    nilai_evaluate(lambda text: text.upper(), ["ok", "far too long"], [short])

def test_gated(nilai_evaluate):
    nilai_evaluate(lambda text: text.upper(), ["ok", "far too long"], [short], gates=["short>=0.5"])
"""


def run_pytest(*flags):
    command = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "-p", "nilai", *flags]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_session_stores_one_run_with_or_without_xdist(write, cli):
    write("test_app.py", SUITE)
    for flags in ([], ["-p", "xdist", "-n", "2"]):
        done = run_pytest(*flags)
        assert "1 failed, 4 passed" in done.stdout, done.stdout + done.stderr
        assert all(
            part in done.stdout
            for part in ("1 of 2 failed short.", "FAR TOO LONG", "It has 12 characters.")
        )
        assert "pytest_plugin.py" not in done.stdout
    listed = cli("eval:list", "--json").json
    assert [(run["cases"], run["failedCases"], run["status"]) for run in listed] == [
        (7, 2, "finished")
    ] * 2
    assert listed[0]["runId"] in done.stdout
    assert cli("eval:compare", "--json").json["paired"] == 7
    assert len(cli("eval:show", "--by", "test", "--json").json["breakdowns"]["test"]) == 5


def test_a_suite_that_does_not_evaluate_imports_and_stores_nothing(write, project):
    write(
        "test_plain.py",
        "import sys\ndef test_it():\n    assert not {'msgspec', 'sqlalchemy'} & set(sys.modules)",
    )
    assert "1 passed" in run_pytest().stdout
    assert not (project / ".nilai").exists()


@pytest.mark.parametrize(
    ("scores", "rule", "options", "cause"),
    [
        ([1, "error"], {}, {"gates": ["quality>=0.5"]}, "1 case errored"),
        ([1, 0], {}, {"gates": ["quality>=0.9"]}, "Gate quality>=0.9 failed: the mean is 0.50."),
        ([1, "skip"], {}, {}, "quality skipped 1 of 2"),
        ([0.1], {"threshold": None}, {}, "this test cannot fail"),
    ],
)
def test_a_test_does_not_pass_on_what_was_not_checked(scores, rule, options, cause):
    from nilai.pytest_plugin.sessions import evaluate_part
    from nilai.reports.assertions import why_failed

    run = asyncio.run(
        evaluate_part(".nilai", [].append, None, rows_of(scores), [quality(**rule)], options)
    )
    assert cause in why_failed(run).splitlines()[0]


AGAINST_A_BASELINE = """
import os, pytest

BROKEN = os.environ["BROKEN"].split()

def app(text):
    return "far too long" if text in BROKEN else text

def short(output):
    return len(output) < 5

@pytest.mark.parametrize("word", ["a", "b", "c"])
def test_small(nilai_evaluate, word):
    nilai_evaluate(app, [word], [short])

def test_large(nilai_evaluate):
    nilai_evaluate(app, [str(n) for n in range(40)], [short])
"""


def test_against_an_earlier_session_only_what_got_worse_fails(write, monkeypatch):
    write("test_app.py", AGAINST_A_BASELINE)
    monkeypatch.setenv("BROKEN", "a 1 2")
    assert "2 failed, 2 passed" in run_pytest().stdout
    monkeypatch.setenv("BROKEN", "a b 2 3")
    shown = run_pytest("--nilai-baseline", "latest").stdout
    assert "1 failed, 3 passed" in shown
    assert "FAILED test_app.py::test_small[b]" in shown


AGAINST_A_FILE = """
import nilai, pytest

def even(output):
    return output % 2 == 0

@pytest.mark.parametrize("app", [lambda n: n + 2, lambda n: 1])
def test_it(nilai_evaluate, app):
    cases = [{"input": n} for n in range(40)]
    nilai.evaluate(lambda n: n, cases, [even], output="base.json")
    nilai_evaluate(app, cases, [even], baseline="base.json")
"""


def test_the_fixture_takes_a_file_as_its_baseline(write):
    write("test_app.py", AGAINST_A_FILE)
    shown = run_pytest().stdout
    assert "1 failed, 1 passed" in shown
    assert "Gate no regression failed: the candidate is worse on even" in shown
