"""Comparing, breaking down and ranking large runs with three metrics, in Python and the CLI."""

import json
import random
import sys
import tempfile
import time

from harness import NILAI, print_table, timed

import nilai
from nilai.records import Outcome, Result, Sample
from nilai.run_records import EvaluatorInfo, RunSpec
from nilai.store.database import Store
from nilai.store.results import add_results
from nilai.store.runs import create_run, publish_run

CASES = int(sys.argv[1]) if sys.argv[1:] else 100_000
METRICS = ("first", "second", "third")


def stored_run(store, cases, seed, pass_rate, **variant):
    """Written straight to the store, in an order of its own, since only the analysis is timed."""
    chance, infos = random.Random(seed), [EvaluatorInfo(name, "1") for name in METRICS]
    record = create_run(store, RunSpec(evaluators=infos, variant=variant))
    results = []
    for position, case in enumerate(chance.sample(range(cases), cases)):
        scores = {
            name: chance.random() / 10 + 0.9 * (chance.random() < pass_rate) for name in METRICS
        }
        outcomes = [Outcome(name, "scored", each, each >= 0.5) for name, each in scores.items()]
        sample = Sample(f"case-{case}", f"Question {case}? " * 5, f"Answer {seed} to {case}. " * 15)
        sample.tags = [f"topic {case % 20}"]
        results.append(Result(position, sample, outcomes, seconds=chance.random(), app_cost=0.001))
    add_results(store, record.id, results)
    record.total = record.done = cases
    publish_run(store, record, "finished")
    return nilai.Run.of(store, record.id).id  # A run that ends keeps its summary and its sheet.


def in_python(work):
    """The median of three, in seconds and CPU seconds."""
    timings = []
    for _ in range(3):
        started, cpu = time.perf_counter(), time.process_time()
        work()
        timings.append([time.perf_counter() - started, time.process_time() - cpu])
    return sorted(timings)[1]


def as_command(*arguments):
    timing = timed([*NILAI, *arguments, "--store", folder, "--json"])
    assert json.loads(timing.stdout)
    return [timing.seconds, timing.cpu_seconds]


with tempfile.TemporaryDirectory() as folder:
    with Store(folder) as store:
        two = [stored_run(store, CASES, 1, 0.8), stored_run(store, CASES, 2, 0.79)]
        twelve = [
            stored_run(store, CASES // 10, n, 0.7 + n / 100, prompt=f"v{n // 3}", model=f"m{n % 3}")
            for n in range(12)
        ]
    rows = [
        [
            f"Compare two runs of {CASES:,}",
            *in_python(lambda: nilai.compare(*two, store=folder).cases()),
            *as_command("eval:compare", *two),
        ],
        [
            f"Break down {CASES:,} by 20 tags",
            *in_python(lambda: nilai.load_run(two[0], store=folder).breakdown()),
            *as_command("eval:show", two[0], "--by", "tag"),
        ],
        [
            f"Rank 12 runs of {CASES // 10:,}",
            *in_python(lambda: repr(nilai.compare(*twelve, store=folder))),
            *as_command("eval:compare", *twelve),
        ],
    ]
print_table(["Seconds", "Python", "CPU", "Command", "CPU"], rows)
