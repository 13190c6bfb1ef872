"""Each workflow command as a whole process, and its Python twin, on a small and a large dataset."""

import contextlib
import importlib
import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import NILAI, print_table, timed
from overhead import APP, write_cases

import nilai

SIZES = (20, 20_000)
EVALUATORS = ["equals", "mentions", "short"]

# Each works on what the earlier ones left behind.
COMMANDS = (
    "flow:run shout hello",
    "flow:batchRun shout cases.json --label batch -o answers.json",
    "eval:extractData shout --label batch -o rows.json",
    "dataset:create questions cases.json",
    "dataset:validate questions --flow shout",
    "dataset:export questions questions.csv",
    "eval:run rows.json",
    "eval:flow shout --input questions",
    "eval:rescore",
    "eval:resume",
    "eval:compare",
    "eval:list",
    "eval:show",
    "eval:show -o results.json",
    "eval:show -o results.csv",
    "eval:show -o results.xlsx",
    "eval:show --report report.html",
    "eval:show --report report.xml",
    "store:copy .nilai copy",
    "prune --older-than 1h",
)


def python_calls() -> dict[str, Callable[[], object]]:
    app = importlib.import_module("app")
    runs: list[nilai.Run] = []
    return {
        "Dataset.create": lambda: nilai.Dataset.create("in-python", "cases.json"),
        "evaluate, raw": lambda: nilai.evaluate(None, "rows.json", EVALUATORS),
        "evaluate": lambda: runs.append(nilai.evaluate(app.shout, "in-python", EVALUATORS)),
        "rescore": lambda: runs.append(nilai.rescore(runs[0])),
        "compare": lambda: nilai.compare(*runs),
        "load_run": nilai.load_run,
        "Run.results": lambda: sum(1 for _ in runs[0].results()),
        "Run.export": lambda: runs[0].export("results.json"),
    }


def measure(folder: Path, count: int) -> dict[str, float]:
    (folder / "app.py").write_text(APP)
    (folder / "nilai.toml").write_text(f'app = "app.py"\nevaluators = {json.dumps(EVALUATORS)}')
    write_cases(folder / "cases.json", count)
    seconds = {f"`nilai {command}`": timed([*NILAI, *command.split()], cwd=folder).seconds for command in COMMANDS}
    sys.path.insert(0, str(folder))
    with contextlib.chdir(folder):
        for name, call in python_calls().items():
            started = time.perf_counter()
            call()
            seconds[f"Python: `{name}`"] = time.perf_counter() - started
    return seconds


def main() -> None:
    columns = []
    for count in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            columns.append(measure(Path(folder), count))
    rows = [(name, *(column[name] for column in columns)) for name in columns[0]]
    print_table(["Seconds", *(f"{count:,} cases" for count in SIZES)], rows)


if __name__ == "__main__":
    main()
