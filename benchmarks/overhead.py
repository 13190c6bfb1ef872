"""The harness alone: start-up, and an instant app with three evaluators, beside pydantic-evals."""

import json
import shutil
import sys
import tempfile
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
    times = side_by_side(
        {name: lambda command=command: timed(command) for name, command in commands.items()}, 7
    )
    theirs = times["`import pydantic_evals`"].seconds
    rows = [
        (name, f"{each.seconds:.3f}", f"{each.seconds / theirs:.0%}")
        for name, each in times.items()
    ]
    print_table(["Start-up", "Seconds", "Share of the peer's"], rows)


def runs(peer: str, folder: Path, count: int) -> list[tuple[object, ...]]:
    write_cases(folder / "cases.json", count)

    def ours(command):
        shutil.rmtree(folder / ".nilai", ignore_errors=True)
        return timed(command, cwd=folder)

    cli = [
        *NILAI,
        "eval:flow",
        "shout",
        "--app",
        "app.py",
        "--input",
        "cases.json",
        "-e",
        "equals,mentions,short",
    ]
    contenders = {
        "nilai, command": lambda: ours(cli),
        "nilai, Python": lambda: ours([sys.executable, "ours.py", str(count)]),
    }
    for at_once in PEER_CONCURRENCY:
        contenders[f"pydantic-evals, {at_once} at once"] = lambda n=at_once: timed(
            [peer, "peer.py", str(n)], cwd=folder
        )
    times = side_by_side(contenders)
    best = min(
        (name for name in times if name.startswith("pydantic")),
        key=lambda name: times[name].seconds,
    )
    shown = {name: times[name] for name in ("nilai, command", "nilai, Python", best)}
    return [
        (
            f"{count:,}",
            name,
            each.seconds,
            f"{each.megabytes:.0f}",
            f"{times[best].seconds / each.seconds:.1f}x",
        )
        for name, each in shown.items()
    ]


def main() -> None:
    peer = peer_python("pydantic-evals")
    start_up(peer)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in {"app.py": APP, "ours.py": OURS, "peer.py": PEER}.items():
            (folder / file).write_text(text)
        rows = [row for count in (1_000, 10_000) for row in runs(peer, folder, count)]
    print_table(["Cases", "Tool", "Seconds", "Peak MB", "Speed against the peer"], rows)


if __name__ == "__main__":
    main()
