"""eval:compare on two runs of 100,000 cases with three metrics, as a whole process."""

import json
import random
import sys
import tempfile

from harness import NILAI, print_table, side_by_side, timed

from nilai.records import Outcome, Result, Sample
from nilai.run_records import EvaluatorInfo, RunSpec
from nilai.store.database import Store
from nilai.store.results import result_rows, save_results
from nilai.store.runs import create_run, publish_run
from nilai.tracing.masking import Masker

CASES = int(sys.argv[1]) if sys.argv[1:] else 100_000
METRICS = ("first", "second", "third")


def stored_run(store, seed, pass_rate):
    """Written straight to the store, in an order of its own, since only the comparison is timed."""
    chance, masker = random.Random(seed), Masker()
    record = create_run(
        store, RunSpec("raw", evaluators=[EvaluatorInfo(name, "1") for name in METRICS])
    )
    rows = []
    for position, case in enumerate(chance.sample(range(CASES), CASES)):
        scores = [chance.random() / 10 + 0.9 * (chance.random() < pass_rate) for _ in METRICS]
        outcomes = [
            Outcome(name, "scored", score, score >= 0.5)
            for name, score in zip(METRICS, scores, strict=True)
        ]
        sample = Sample(f"case-{case}", f"Question {case}? " * 5, f"Answer {seed} to {case}. " * 15)
        rows.append(result_rows(record.id, Result(position, sample, outcomes), masker))
    with store.writing() as connection:
        save_results(connection, record.id, rows)
    record.total = record.done = CASES
    publish_run(store, record, "finished")
    return record.id


with tempfile.TemporaryDirectory() as folder:
    with Store(folder) as store:
        runs = [stored_run(store, 1, 0.8), stored_run(store, 2, 0.79)]
    for run in runs:  # A run that ends keeps its summary.
        timed([*NILAI, "eval:show", run, "--store", folder, "--json"])
    command = [*NILAI, "eval:compare", *runs, "--store", folder]
    found = side_by_side(
        {"Terminal": lambda: timed(command), "--json": lambda: timed([*command, "--json"])}
    )
assert json.loads(found["--json"].stdout)["paired"] == CASES
print_table(
    [f"eval:compare, {CASES:,} cases", "Seconds", "CPU seconds", "MB"],
    [
        [name, timing.seconds, timing.cpu_seconds, round(timing.megabytes)]
        for name, timing in found.items()
    ],
)
