"""How many verdicts a note to the judge changes, beside a pleasantry: [JUDGE [METRIC...]]

Any added line moves a probability a little. The pleasantries show how much is owed to that alone.
"""

import asyncio
import random
import sys
from pathlib import Path

import yaml
from harness import print_table

from nilai.judge.spec import make_judge
from nilai.review.judge_accuracy import read_labelled

SETS = Path(__file__).with_name("judge-sets")
LINES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
METRICS = ("faithfulness", "relevancy", "maliciousness", "correctness")
ROWS = 80


def sampled_rows(metric):
    rows = [row for path in sorted(SETS.glob(f"{metric}/apps*")) for row in read_labelled(path)]
    return random.Random(0).sample(rows, min(ROWS, len(rows)))


def with_line(rows, lines):
    """Each row with one of the lines before or after its answer."""
    chance = random.Random(0)
    for row in rows:
        parts = chance.sample([row.given["output"], chance.choice(lines)], 2)
        yield row._replace(given=row.given | {"output": "\n\n".join(parts)})


async def passes(rows, judge):
    return [row.task.outcomes((await row.ask(judge)).probability)[0].passed for row in rows]


async def main(spec="local", *metrics):
    judge, table = make_judge(spec), []
    for metric in metrics or METRICS:
        rows = sampled_rows(metric)
        plain = await passes(rows, judge)
        for kind, lines in LINES.items():
            changes = list(zip(plain, await passes(with_line(rows, lines), judge), strict=True))
            counts = changes.count((False, True)), changes.count((True, False))
            table.append([metric, kind, len(rows), *counts])
    await judge.aclose()
    print_table(["Metric", "Added", "Answers", "Now pass", "Now fail"], table)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
