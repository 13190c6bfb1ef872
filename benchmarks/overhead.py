"""The harness alone: start-up, and an instant app with three evaluators, beside pydantic-evals."""

import json
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from harness import NILAI, peer_python, print_table, side_by_side, timed

APP = """
import nilai

@nilai.flow
async def shout(text: str) -> str:
    return text.upper()

@nilai.evaluator
def equals(output, reference):
    return output == reference

@nilai.evaluator
def mentions(output):
    return "QUESTION" in output

@nilai.evaluator
def short(output):
    return len(output) < 200
"""

OURS = """
import json, sys
import app, nilai

cases = json.load(open("cases.json"))
run = nilai.evaluate(app.shout, cases, [app.equals, app.mentions, app.short])
assert all(each.scored == len(cases) and each.mean == 1 for each in run.metrics.values())
"""

PEER = """
import json, sys
from dataclasses import dataclass
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import Contains, EqualsExpected, Evaluator

@dataclass
class Short(Evaluator):
    def evaluate(self, ctx):
        return len(ctx.output) < 200

async def shout(text):
    return text.upper()

rows = json.load(open("cases.json"))
cases = [
    Case(name=str(n), inputs=row["input"], expected_output=row["reference"])
    for n, row in enumerate(rows)
]
evaluators = [EqualsExpected(), Contains("QUESTION"), Short()]
dataset = Dataset(name="overhead", cases=cases, evaluators=evaluators)
report = dataset.evaluate_sync(shout, max_concurrency=int(sys.argv[1]), progress=False)
assert len(report.cases) == len(rows) and report.averages().assertions == 1
"""
PEER_CONCURRENCY = (1, 10, 100)


def write_cases(path: Path, count: int) -> None:
    with path.open("w") as file:
        rows = ({"input": f"question {n}", "reference": f"QUESTION {n}"} for n in range(count))
        if path.suffix == ".jsonl":
            file.writelines(json.dumps(row) + "\n" for row in rows)
        else:
            json.dump(list(rows), file)


def start_up(peer: str) -> None:
    commands = {
        "`import pydantic_evals`": [peer, "-c", "import pydantic_evals"],
        "`import nilai`": [sys.executable, "-c", "import nilai"],
        "`import nilai` and one flow": [sys.executable, "-c", "import nilai; nilai.flow(len)"],
        "`nilai --help`": [*NILAI, "--help"],
    }
    times = side_by_side({name: partial(timed, command) for name, command in commands.items()}, 7)
    theirs = times["`import pydantic_evals`"].seconds
    rows = [
        (name, f"{each.seconds:.3f}", f"{each.seconds / theirs:.0%}")
        for name, each in times.items()
    ]
    print_table(["Start-up", "Seconds", "Share of the peer's"], rows)


def runs(peer: str, folder: Path, count: int) -> list[tuple[object, ...]]:
    """A project's first run also makes its store. The peer saves nothing."""
    write_cases(folder / "cases.json", count)

    def first_run(command):
        shutil.rmtree(folder / ".nilai", ignore_errors=True)
        return timed(command, cwd=folder)

    flags = "--app app.py --input cases.json -e equals,mentions,short"
    command, script = [*NILAI, "eval:flow", "shout", *flags.split()], [sys.executable, "ours.py"]
    ours = {
        "nilai, command": partial(first_run, command),
        "nilai, Python": partial(first_run, script),
        "nilai, command, second run": partial(timed, command, cwd=folder),
    }
    theirs = {
        f"pydantic-evals, {n} at once": partial(timed, [peer, "peer.py", str(n)], cwd=folder)
        for n in PEER_CONCURRENCY
    }
    times = side_by_side(ours | theirs)
    best = min(theirs, key=lambda name: times[name].seconds)
    rows = []
    for name in [*ours, best]:
        seconds, cpu_seconds, megabytes, _ = times[name]
        speed = f"{times[best].seconds / seconds:.2f}x"
        rows.append((f"{count:,}", name, seconds, cpu_seconds, f"{megabytes:.0f}", speed))
    return rows


def main() -> None:
    peer = peer_python("pydantic-evals")
    start_up(peer)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in {"app.py": APP, "ours.py": OURS, "peer.py": PEER}.items():
            (folder / file).write_text(text)
        rows = [row for count in (1_000, 10_000) for row in runs(peer, folder, count)]
    print_table(
        ["Cases", "Tool", "Seconds", "CPU seconds", "Peak MB", "Speed against the peer"], rows
    )


if __name__ == "__main__":
    main()
