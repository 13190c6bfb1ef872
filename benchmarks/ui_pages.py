"""How long each page of the UI takes with two runs of 100,000 cases, at rest and beside a run.

Pass a folder to keep the store there for the next time. Add --at-rest to start no judged run.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import Request, urlopen

from harness import NILAI, print_table, timed

CASES = 100_000
ROUNDS = 5

APP = """
import os, zlib
import nilai

def share(text):
    return zlib.crc32(text.encode()) % 1000 / 999

@nilai.retriever
def search(query: str) -> list[str]:
    leaving = f"Parcels for {query[-7:-1]} leave the warehouse in Bandung"
    return [f"{leaving} within {n} working days. " * 3 for n in (2, 5)]

@nilai.flow
async def answer(query: str) -> str:
    ending = os.environ.get("ENDING", "") + " We send a tracking number by email once it ships."
    return search(query)[0][:75] + ending

@nilai.evaluator(threshold=0.5)
async def grounded(output: str) -> nilai.Score:
    value = share(output) ** 0.3
    return nilai.Score(value, "The context supports the answer.", uncertain=0.4 < value < 0.6)

@nilai.evaluator(threshold=0.5)
async def relevant(input: str) -> float:
    return share(input) ** 0.2

@nilai.evaluator
async def short(output: str) -> bool:
    return len(output) < 200
"""


def fill(folder: Path) -> None:
    (folder / "app.py").write_text(APP)
    (folder / "nilai.toml").write_text('app = "app.py"')
    rows = (
        {
            "input": f"When does my parcel leave, order {n:06}?",
            "tags": [f"shop{n % 5}"],
            "customer": f"c{n % 5000}",
        }
        for n in range(CASES)
    )
    (folder / "cases.jsonl").write_text("\n".join(map(json.dumps, rows)))
    timed([*NILAI, "dataset:create", "orders", "cases.jsonl", "--target", "answer"], cwd=folder)
    for ending in ("", " Thank you."):
        command = [
            *NILAI,
            "eval:flow",
            "answer",
            "--input",
            "orders",
            "-e",
            "grounded,relevant,short",
        ]
        timed(command, cwd=folder, env={"ENDING": ending})


def fetch(url: str, body: object = None) -> str:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, {"Content-Type": "application/json"})) as response:
        return response.read().decode()


def pages(url: str) -> dict[str, str]:
    new, old = [
        run["id"] for run in json.loads(fetch(f"{url}/api/runs")) if run["status"] == "finished"
    ][:2]
    trace = json.loads(fetch(f"{url}/api/runs/{new}/cases/5"))["traceIds"][0]
    run = f"/evaluate/{new}"
    return {
        "Evaluations": "/evaluate",
        "Run": run,
        "Run, a case open": f"{run}?case={CASES * 3 // 4}",
        "Run, last page": f"{run}?offset={CASES - 50}",
        "Run, failed": f"{run}?show=failed",
        "Run, errored (none)": f"{run}?show=errored",
        "Run, uncertain": f"{run}?show=uncertain",
        "Run, worst first": f"{run}?order=worst",
        "Run, by a metric": f"{run}?order=low&sort=grounded",
        "Run, search to the end": f"{run}?q=order+{CASES - 1:06}",
        "Run, search a common word": f"{run}?q=parcel",
        "Run, search a number": f"{run}?q=4321",
        "Run, a range of scores": f"{run}?score=grounded&most=0.7",
        "Run, one tag": f"{run}?tag=shop1",
        "Run, a failure group": f"{run}?cause=1",
        "Run, by latency": f"{run}?order=high&sort=.seconds",
        "Run, by tag": f"{run}?by=tag",
        "Run, by 5,000 values": f"{run}?by=customer",
        "Review, close calls": f"{run}/review?queue=close",
        "Review, random": f"{run}/review?queue=random",
        "Compare": f"/compare?baseline={old}&candidate={new}",
        "Ranking": f"/compare/many?run={old}&run={new}",
        "New evaluation": "/evaluate/new",
        "Datasets": "/datasets",
        "Dataset": "/datasets/orders",
        "Dataset, search to the end": f"/datasets/orders?q={CASES - 1:06}",
        "Traces": "/traces",
        "Traces, errors (none)": "/traces?status=failed",
        "Traces, search to the end": "/traces?q=nowhere",
        "Trace": f"/traces/{trace}",
        "Playground": "/playground",
    }


def milliseconds(url: str) -> float:
    started = time.perf_counter()
    fetch(url)
    return 1000 * (time.perf_counter() - started)


def measure(url: str) -> list[float]:
    """The first visit, the time until the page was whole, and the median of further visits."""
    started = time.perf_counter()
    is_partial = "data-pending" in fetch(url)
    first = whole = 1000 * (time.perf_counter() - started)
    while is_partial:
        time.sleep(0.1)
        is_partial, whole = "data-pending" in fetch(url), 1000 * (time.perf_counter() - started)
    return [first, whole, statistics.median(milliseconds(url) for _ in range(ROUNDS))]


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Gives the address of `nilai start`, once the app has loaded."""
    with subprocess.Popen(
        [*NILAI, "start", "--port", "0"], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stdout.readline().split()[-1].replace("localhost", "127.0.0.1")
            while json.loads(fetch(f"{url}/api/app"))["state"] == "loading":
                time.sleep(0.1)
            yield url
        finally:
            server.terminate()


def start_judging(url: str) -> str:
    asked = {
        "flow": "answer",
        "dataset": "orders",
        "evaluators": ["faithfulness"],
        "judge": "local",
    }
    run_id = json.loads(fetch(f"{url}/api/runs", asked))["runId"]
    while not json.loads(fetch(f"{url}/api/runs/{run_id}"))["done"]:
        time.sleep(0.5)
    return run_id


def main(folder: Path, at_rest: bool) -> None:
    if not (folder / ".nilai").exists():
        fill(folder)
    headers = ["Page (ms)", "First visit", "Until whole", "Again"]
    with served(folder) as url:
        paths = pages(url)
        times = {name: measure(url + path) for name, path in paths.items()}
        if not at_rest:
            headers += ["While judging", "While judging, slowest"]
            paths["The run being judged"] = f"/evaluate/{start_judging(url)}"
            for name, path in paths.items():
                during = [milliseconds(url + path) for _ in range(ROUNDS)]
                times[name] = [*times.get(name, [None] * 3), statistics.median(during), max(during)]
    rows = [
        [name, *("-" if ms is None else f"{ms:,.0f}" for ms in row)] for name, row in times.items()
    ]
    print_table(headers, rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?")
    parser.add_argument("--at-rest", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(arguments.folder or scratch), arguments.at_rest)
