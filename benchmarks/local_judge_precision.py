"""How many of the local judge's verdicts differ between int8 and float32: [FILES_OR_FOLDERS] [--limit ROWS_A_FILE]"""

import argparse
import asyncio
import random
from pathlib import Path

from harness import print_table

from nilai.judge.local import LocalJudge
from nilai.review.judge_accuracy import ask_rows, labelled_files, predicted, read_labelled


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "paths", nargs="*", type=Path, default=[Path(__file__).with_name("judge-sets")]
    )
    parser.add_argument("--limit", type=int, default=6)
    arguments = parser.parse_args()
    rows = []
    for path in labelled_files(arguments.paths):
        held_out = [row for row in read_labelled(path) if row.is_held_out]
        rows += random.Random(0).sample(held_out, min(arguments.limit, len(held_out)))

    exact, rounded = (
        asyncio.run(ask_rows(LocalJudge(precision=each), rows, lambda: None))
        for each in ("float32", "int8")
    )
    changed = sum(predicted(a) != predicted(b) for a, b in zip(exact, rounded, strict=True))
    shifts = [
        abs(a.probabilities[a.choice] - b.probabilities[a.choice])
        for a, b in zip(exact, rounded, strict=True)
    ]
    print_table(
        ["Rows", "Verdicts changed", "Mean shift in probability"],
        [[len(rows), f"{changed} ({changed / len(rows):.1%})", f"{sum(shifts) / len(rows):.3f}"]],
    )


if __name__ == "__main__":
    main()
