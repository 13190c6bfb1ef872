"""What the local judge gains from 30, 100 and 300 of a project's labels: [FILE [METRIC]]

The file is one that `nilai judge:measure` reads. Each fit is tested on rows of other groups.
"""

import asyncio
import sys
from pathlib import Path

import numpy as np
from harness import print_table

from nilai.judge.local import LocalJudge
from nilai.records import Sample
from nilai.review.judge_accuracy import read_labelled
from nilai.review.teaching import Lesson, deciding_reading
from nilai.stats.agreement import balanced_accuracy
from nilai.stats.calibration import fit_scaling

DEFAULT = Path(__file__).with_name("judge-sets") / "relevancy" / "apps-en.jsonl"
SPLITS = 40


async def read(rows):
    judge = LocalJudge()
    readings = [
        await deciding_reading(row.task, judge, Sample(row.id, **row.given), None) for row in rows
    ]
    features = [reading.features[reading.deciding] for reading in readings]
    return Lesson(np.array(features, float), readings[0].readout.astype(float))


def accuracies(lesson, truths, groups, count, chance):
    """As shipped, rescaled and refitted, on the groups that have no row among `count` labels."""
    names = sorted(set(groups))
    rank = dict(zip(names, chance.permutation(len(names)), strict=True))
    labelled = np.argsort([rank[group] for group in groups])[:count]
    tested = ~np.isin(groups, groups[labelled])
    scaling = fit_scaling(lesson.scores[labelled], truths[labelled])
    readout = Lesson(lesson.features[labelled], lesson.shipped).fit(truths[labelled])
    verdicts = lesson.scores >= 0.5, scaling(lesson.scores) >= 0.5, lesson.features @ readout >= 0
    return [balanced_accuracy(each[tested], truths[tested]) for each in verdicts]


def main(path=DEFAULT, metric=None):
    rows = read_labelled(Path(path), metric)
    lesson = asyncio.run(read(rows))
    truths = np.array([row.expected == "true" for row in rows])
    groups = np.array([row.group for row in rows])
    chance, table = np.random.default_rng(0), []
    for count in (30, 100, 300):
        if count + 40 <= len(rows):
            splits = [accuracies(lesson, truths, groups, count, chance) for _ in range(SPLITS)]
            table.append([count, *np.mean(splits, axis=0).tolist()])
    print_table(["Labels", "As shipped", "Rescaled", "Refitted"], table)


if __name__ == "__main__":
    main(*sys.argv[1:])
