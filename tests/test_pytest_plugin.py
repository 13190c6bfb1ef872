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
