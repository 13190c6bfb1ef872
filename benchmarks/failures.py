"""How well grouping recovers nine planted causes of failure, and how its time grows."""

import sys
import tempfile
import time
from pathlib import Path

from harness import NILAI, print_table, timed
from sklearn.metrics import adjusted_rand_score

import nilai

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.planted import found_causes, planted_rows


def same(output, reference):
    return output == reference


def measured(language, failures):
    cases, planted = planted_rows(language, failures, passes=failures, seed=failures)
    with tempfile.TemporaryDirectory() as folder:
        run = nilai.evaluate(None, cases, [same], store=folder, max_errors=failures)
        started, cpu = time.perf_counter(), time.process_time()
        groups = run.failure_groups()
        seconds = [time.perf_counter() - started, time.process_time() - cpu]
        command = timed([*NILAI, "eval:show", "--store", folder])
    agreement = adjusted_rand_score(*found_causes(groups, planted))
    return [language, f"{failures:,}", len(groups), agreement, *seconds, command.seconds]


print_table(
    ["Language", "Failures", "Groups", "Adjusted Rand index", "Seconds", "CPU", "eval:show"],
    [measured(language, count) for language in ("en", "id") for count in (50, 1000, 10_000)],
)
