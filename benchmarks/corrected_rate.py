"""The corrected pass rate on labelled files, whose labels stand in for a reviewer's.

    python benchmarks/corrected_rate.py [DATA_FOLDER | ANSWERS.jsonl...]

Each trial draws a run of 2,000 cases from one file, with replacement, and labels 50 or 100 of them
at random. The interval should hold the file's own rate. The local judge scores the half of each
file that it was not fitted on, unless given what `nilai judge:measure --held-out --output` wrote.
"""

import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from harness import NILAI, print_table, timed

from nilai.formats.rows import read_rows
from nilai.stats.agreement import auc
from nilai.stats.calibration import corrected_rate
from nilai.stats.intervals import share_interval

FOLDERS = ("faithfulness", "relevancy", "maliciousness", "correctness")
RUN, TRIALS, LABELS = 2000, 2000, (50, 100)


def answers(source):
    if source.is_file():
        return [row for _, row in read_rows(source)]
    with tempfile.TemporaryDirectory() as scratch:
        written, folders = Path(scratch, "answers.jsonl"), [source / name for name in FOLDERS]
        timed(
            [
                *NILAI,
                "judge:measure",
                *folders,
                "--judge",
                "local",
                "--held-out",
                "--output",
                written,
            ]
        )
        return answers(written)


def study(scores, labels, count, random):
    """The coverage, and how many times as many labels alone would give the same mean width."""
    intervals = []
    for _ in range(TRIALS):
        run = random.integers(len(labels), size=RUN)
        intervals.append(
            corrected_rate(labels[run[:count]], scores[run[:count]], scores[run], RUN).interval
        )
    (low, high), truth = np.array(intervals).T, labels.mean()
    alone = next(
        n
        for n in range(10, 5 * RUN)
        if np.subtract(*share_interval(truth * n, n)[::-1]) <= (high - low).mean()
    )
    return f"{((low <= truth) & (truth <= high)).mean():.1%}", f"{alone} ({alone / count:.1f}x)"


by_file = defaultdict(list)
for source in map(Path, sys.argv[1:] or [Path(__file__).with_name("judge-sets")]):
    for row in answers(source):
        name = "/".join(Path(row["file"]).with_suffix("").parts[-2:])
        by_file[name].append((row["probabilities"]["true"], row["expected"] == "true"))
table = []
for name, pairs in by_file.items():
    scores, labels = np.array(pairs, float).T
    found = [
        figure
        for count in LABELS
        for figure in study(scores, labels, count, np.random.default_rng(0))
    ]
    table.append([name, len(pairs), auc(scores, labels), *found])
headers = [name for count in LABELS for name in (f"Coverage, {count} labels", "Worth")]
print_table(["File", "Rows", "AUC", *headers], table)
