"""A grid of variants beside the same runs made one by one, in Python and with the command."""

import shutil
import sys
import tempfile
from pathlib import Path

from harness import NILAI, Timing, print_table, side_by_side, timed
from overhead import write_cases

CASES = 2000
VARIANTS = [f"v{number}" for number in range(6)]

APP = """
import nilai

@nilai.flow
async def shout(text: str) -> str:
    return text.upper() if text[-1] > nilai.context()["prompt"][-1] else text

@nilai.evaluator
def equals(output, reference):
    return output == reference
"""
START = "import app, nilai; arguments = app.shout, 'cases.json', [app.equals]"
GRID = f"{START}; nilai.evaluate(*arguments, vary={{'prompt': {VARIANTS}}})"
RUNS = f"{START}; [nilai.evaluate(*arguments, context={{'prompt': v}}) for v in {VARIANTS}]"
COMMAND = [*NILAI, "eval:flow", "shout", "--app", "app.py", "--input", "cases.json", "-e", "equals"]


def in_a_new_store(folder: Path, *commands: list[str]) -> Timing:
    shutil.rmtree(folder / ".nilai", ignore_errors=True)
    times = [timed(command, cwd=folder) for command in commands]
    return Timing(sum(t.seconds for t in times), sum(t.cpu_seconds for t in times), 0, "")


def row(folder: Path, name: str, grid: list[str], runs: list[list[str]]) -> list[object]:
    times = side_by_side(
        {
            "grid": lambda: in_a_new_store(folder, grid),
            "runs": lambda: in_a_new_store(folder, *runs),
        }
    )
    together, apart = times["grid"], times["runs"]
    ratios = together.seconds / apart.seconds, together.cpu_seconds / apart.cpu_seconds
    return [name, together.seconds, apart.seconds, *ratios]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "app.py").write_text(APP)
        write_cases(folder / "cases.json", CASES)
        grid = [*COMMAND, "--vary", f"prompt={','.join(VARIANTS)}"]
        runs = [[*COMMAND, "--context", f'{{"prompt": "{each}"}}'] for each in VARIANTS]
        rows = [
            row(folder, "Python", [sys.executable, "-c", GRID], [[sys.executable, "-c", RUNS]]),
            row(folder, "Command", grid, runs),
        ]
    title = f"{len(VARIANTS)} variants of {CASES:,} cases"
    print_table([title, "Grid, seconds", "One by one", "Ratio", "Ratio of CPU time"], rows)


if __name__ == "__main__":
    main()
