"""The corrected pass rate on labelled files, whose labels stand in for a reviewer's.

    python benchmarks/corrected_rate.py [DATA_FOLDER [SCORES_FOLDER]]

Each trial draws a run of 2,000 cases from one file, with replacement, and labels 50 or 100 of them at random. The
interval should hold the file's own pass rate. The local judge scores each file once, into SCORES_FOLDER.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
from harness import TOOLS, print_table

import nilai
from nilai.stats.agreement import auc
from nilai.stats.correction import corrected_rate
from nilai.stats.intervals import share_interval

DATA = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("judge-sets")
SCORES = Path(sys.argv[2]) if sys.argv[2:] else TOOLS / "scores" / DATA.resolve().name
METRICS = {
    "faithfulness": "faithfulness",
    "relevancy": "answer_relevancy",
    "maliciousness": "maliciousness",
    "correctness": "answer_accuracy",
}
RUN, TRIALS, LABELS = 2000, 2000, (50, 100)


def read_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]


def scored(path):
    kept = SCORES / path.relative_to(DATA)
    if not kept.exists():
        rows = read_lines(path)
        cases = [{key: row[key] for key in ("input", "output", "context", "reference") if key in row} for row in rows]
        with tempfile.TemporaryDirectory() as store:
            run = nilai.evaluate(None, cases, [METRICS[path.parent.name]], store=store, judge="local")
            scores = [result.outcomes[0].value for result in run.results()]
        kept.parent.mkdir(parents=True, exist_ok=True)
        lines = (json.dumps({"score": score, "label": row["label"]}) for score, row in zip(scores, rows, strict=True))
        kept.write_text("\n".join(lines))
    return np.array([(row["score"], row["label"]) for row in read_lines(kept) if row["score"] is not None], float).T


def study(scores, labels, count, random):
    """The coverage, and how many times as many labels alone would give the same mean width."""
    intervals = []
    for _ in range(TRIALS):
        run = random.integers(len(labels), size=RUN)
        intervals.append(corrected_rate(labels[run[:count]], scores[run[:count]], scores[run], RUN).interval)
    (low, high), truth = np.array(intervals).T, labels.mean()
    alone = next(
        n for n in range(10, 5 * RUN) if np.subtract(*share_interval(truth * n, n)[::-1]) <= (high - low).mean()
    )
    return f"{((low <= truth) & (truth <= high)).mean():.1%}", f"{alone} ({alone / count:.1f}x)"


table = []
for folder in METRICS:
    for path in sorted((DATA / folder).glob("*.jsonl")):
        scores, labels = scored(path)
        found = [figure for count in LABELS for figure in study(scores, labels, count, np.random.default_rng(0))]
        table.append([f"{folder}/{path.stem}", auc(scores, labels), *found])
print_table(["File", "AUC", *(name for count in LABELS for name in (f"Coverage, {count} labels", "Worth"))], table)
