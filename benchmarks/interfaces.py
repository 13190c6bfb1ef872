"""The workflow through commands, the JSON API, the pages and Python, on small and large data."""

import contextlib
import importlib
import json
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import NILAI, print_table, timed
from overhead import APP, write_cases
from ui_pages import fetch, served
from ui_pages import measure as measure_page

import nilai

SIZES = (20, 20_000)
EVALUATORS = ["equals", "mentions", "short"]

# Each works on what the earlier ones left behind.
COMMANDS = (
    "flow:run shout hello",
    "flow:batchRun shout cases.json --label batch -o answers.json",
    "eval:extractData shout --label batch -o rows.json",
    "dataset:create questions cases.json --target shout",
    "dataset:validate questions",
    "dataset:export questions questions.csv",
    "eval:run rows.json",
    "eval:flow shout --input questions",
    "eval:rescore",
    "eval:resume",
    "eval:compare",
    "eval:list",
    "eval:show",
    "eval:show -o results.json",
    "eval:compare results.json",
    "eval:show -o results.csv",
    "eval:show -o results.xlsx",
    "eval:show --report report.html",
    "eval:show --report report.xml",
    "store:copy .nilai copy",
    "prune --older-than 1h",
)
REQUESTS = (
    "datasets/questions/examples",
    "datasets/questions/validation",
    "datasets/questions/export",
    "runs",
    "runs/latest",
    "runs/latest/cases",
    "runs/latest/queue",
    "runs/latest/export",
    "compare?baseline={baseline}&candidate=latest",
    "traces",
)
PAGES = (
    "/evaluate",
    "/evaluate/latest",
    "/evaluate/latest/review",
    "/compare",
    "/datasets/questions",
    "/traces",
)


def run_to_its_end(url: str, body: object) -> None:
    run = f"{url.partition('/api/')[0]}/api/runs/{json.loads(fetch(url, body))['runId']}"
    while json.loads(fetch(run))["status"] == "running":
        time.sleep(0.1)


def over_http(url: str) -> dict[str, float]:
    api = f"{url}/api/"
    baseline = json.loads(fetch(api + "runs/latest"))["id"]
    new_run = {"flow": "shout", "dataset": "questions", "evaluators": EVALUATORS}
    calls = {
        "POST /api/flows/run": partial(
            fetch, api + "flows/run", {"flow": "shout", "input": "hello"}
        ),
        "POST /api/runs": partial(run_to_its_end, api + "runs", new_run),
        "POST /api/runs/latest/rescore": partial(run_to_its_end, api + "runs/latest/rescore", {}),
        **{
            f"GET /api/{path.partition('?')[0]}": partial(
                fetch, api + path.format(baseline=baseline)
            )
            for path in REQUESTS
        },
    }
    requests = {f"HTTP: `{name}`": seconds_for(call) for name, call in calls.items()}
    return requests | {
        f"Page, until whole: `{path}`": measure_page(url + path)[1] / 1000 for path in PAGES
    }


def seconds_for(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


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
    seconds = {
        f"`nilai {command}`": timed([*NILAI, *command.split()], cwd=folder).seconds
        for command in COMMANDS
    }
    with served(folder) as url:
        seconds |= over_http(url)
    sys.path.insert(0, str(folder))
    with contextlib.chdir(folder):
        return seconds | {
            f"Python: `{name}`": seconds_for(call) for name, call in python_calls().items()
        }


def main() -> None:
    columns = []
    for count in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            columns.append(measure(Path(folder), count))
    rows = [(name, *(column[name] for column in columns)) for name in columns[0]]
    print_table(["Seconds", *(f"{count:,} cases" for count in SIZES)], rows)


if __name__ == "__main__":
    main()
