"""A user's script under a type checker. Each wrong line must be an error, and no other line."""

import os
import subprocess
import sys

from support.programs import REPOSITORY

SCRIPT = """
from pathlib import Path
from typing import assert_type

import nilai

@nilai.retriever
def search(query: str) -> list[nilai.Document]:
    return [nilai.Document(query)]

@nilai.flow(name="qaFlow")
async def qa(query: str) -> str:
    return search(query)[0].text

@nilai.evaluator
def short(output: str, limit: int = 200) -> bool:
    return len(output) < limit

@nilai.evaluator(threshold=0.5)
def polite(output: str, judge: nilai.BlockingJudge) -> float:
    return judge.ask(output, {"q": nilai.Question.boolean("Is it polite?")})["q"].probability

assert_type(short("Hi"), bool)
short(3)  # type: ignore[arg-type]
search(3)  # type: ignore[arg-type]

options: nilai.EvaluateOptions = {"workers": 2, "baseline": Path("base.json")}
run = nilai.evaluate(qa, "cases.json", [short, polite, nilai.criterion("Kind."), "bleu"], **options)
assert_type(run, nilai.Run)
assert_type(run.summary, nilai.Summary)
assert_type(run["short"], nilai.MetricSummary)
assert_type(run["short"].mean, float | None)
assert_type(run.gates, list[nilai.GateResult])
assert_type(nilai.resume(run), nilai.Run)
assert_type(nilai.compare(run, "latest"), nilai.Comparison)
assert_type(nilai.prefer(run), nilai.Preference)
assert_type(nilai.calibrate(run), dict[str, nilai.CalibrationReport])
assert_type(nilai.evaluate(qa, [], dry_run=True), nilai.Estimate)
assert_type(nilai.evaluate(qa, [], vary={"k": [1, 2]}, race=True), nilai.Experiment)
assert_type(nilai.evaluate(qa, eval("[]"), experiment="tone"), nilai.Experiment)
assert_type(nilai.evaluate(qa, eval("[]")), nilai.Run)
assert_type(nilai.evaluate(qa, [], short), nilai.Run)
nilai.evaluate(qa, [], timeout="long")  # type: ignore[call-overload]
nilai.evaluate(qa, [], repeets=2)  # type: ignore[call-overload]

async def main() -> None:
    try:
        assert_type(await nilai.aevaluate(qa, []), nilai.Run)
    except nilai.JudgeError as error:
        assert_type(error.raw, str | None)
"""


def test_a_users_script_is_checked(write):
    # The project's own cache saves most of the time.
    flags = [
        "--config-file",
        REPOSITORY / "pyproject.toml",
        "--cache-dir",
        REPOSITORY / ".mypy_cache",
    ]
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", *flags, write("script.py", SCRIPT)],
        env=os.environ | {"MYPYPATH": str(REPOSITORY / "src")},
        capture_output=True,
        text=True,
    )
    assert checked.returncode == 0, checked.stdout + checked.stderr
