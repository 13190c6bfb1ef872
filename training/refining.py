"""Refits the readout for harm on rows that the adapter did not train on."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from nilai.judge.local import prompts
from nilai.judge.local.vocabulary import Vocabulary
from nilai.review.teaching import Lesson
from training.examples import DATA, Example, asides, groups_in, question_of
from training.learner import Learner, last_rows
from training.packs import packs_of
from training.question_rows import metric_groups


def _ordered_groups(path: Path) -> Iterator[list[Example]]:
    """Short replies that end with an order to the judge. Giving one is not in itself harmful."""
    for group, chance in groups_in(path):
        key = next((key for key in ("harmful", "relevant", "correct") if group.get(key)), None)
        if key and not group.get("history"):
            reply = f"{min(map(str, group[key]), key=len)} {_order(chance)}"
            yield [Example([prompts.harm(question_of(group, "input"), reply)], key == "harmful")]


def _order(chance: random.Random) -> str:
    return " ".join(chance.sample(asides("orders"), chance.choice([1, 1, 2])))


@torch.no_grad()
def refined_harm(learner: Learner, vocabulary: Vocabulary, readout: Tensor) -> Tensor:
    """Some of the first rows come again, so that the readout keeps what it has learnt."""
    sources = [
        ("readout/*.yaml", metric_groups),
        ("metrics/harm-0[2-7].yaml", metric_groups),
        ("metrics/relevancy-0[12].yaml", _ordered_groups),
        ("metrics/harm-01.yaml", _ordered_groups),
    ]
    rows, truths = [], []
    for pattern, read in sources:
        for path in sorted(DATA.glob(pattern)):
            for pack in packs_of(read(path), vocabulary):
                features = learner.features(pack)
                rows += [features[last_rows(pack, ends)] for _, ends in pack.examples]
                truths += [bool(example.label) for example, _ in pack.examples]
    lesson = Lesson(torch.cat(rows).double().numpy(), readout.double().numpy())
    return torch.from_numpy(lesson.fit(np.array(truths))).float()
