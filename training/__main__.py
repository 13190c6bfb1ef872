"""Makes every weight that ships with the local judge. Usage: python -m training [ADAPTER...]

It takes about an hour on two cores, and goes on from where it was stopped. It keeps about 15 GB in
.tools/training; delete that folder to start afresh.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch

from nilai.judge.local.catalog import DECODER, WEIGHTS, fetch
from nilai.judge.local.vocabulary import Vocabulary
from training.bound_rows import bound_question_groups, bound_reply_groups
from training.derived_rows import derived_groups, ordered_groups
from training.examples import DATA, Example
from training.export import export
from training.fitting import fit
from training.learner import Learner
from training.network import Network
from training.packs import Pack, packs_of
from training.question_rows import metric_groups, question_groups
from training.support_rows import (
    after_flaw_groups,
    changed_figure_groups,
    plain_groups,
    support_groups,
)

WORK = Path(__file__).parents[1] / ".tools" / "training"

# Files of rows, each with the function that makes examples of them.
Sources = Sequence[tuple[str, Callable[[Path], Iterator[list[Example]]]]]


class Course(NamedTuple):
    """Each pass goes over the rows of the passes before it, and over its own."""

    passes: Sequence[Sources]
    held_out: Sources


COURSES = {
    "support": Course(
        passes=[
            [("first/support/*", support_groups)],
            [
                ("first/support/*", changed_figure_groups),
                ("first/support/*", after_flaw_groups),
                ("second/support/*", support_groups),
                ("second/formal/*", plain_groups),
                ("bounds.yaml", bound_reply_groups),
            ],
        ],
        held_out=[("held_out/support/*", support_groups), ("held_out/formal/*", plain_groups)],
    ),
    "questions": Course(
        passes=[
            [
                ("first/metrics/*", metric_groups),
                ("first/questions/*", question_groups),
                ("first/questions/built-in-*", question_groups),  # Twice, since they are few.
                ("first/[ms]*/*", derived_groups),
            ],
            [
                ("second/metrics/*", metric_groups),
                ("second/questions/*", question_groups),
                ("first/metrics/[hr]*-01.yaml", ordered_groups),
                ("bounds.yaml", bound_question_groups),
            ],
        ],
        held_out=[("held_out/metrics/*", metric_groups), ("held_out/questions/*", question_groups)],
    ),
}


def packs_in(sources: Sources, vocabulary: Vocabulary) -> list[Pack]:
    return [
        pack
        for pattern, read in sources
        for path in sorted(DATA.glob(pattern))
        for pack in packs_of(read(path), vocabulary)
    ]


def main(adapters: Sequence[str]) -> None:
    files = fetch(DECODER.model)
    vocabulary = Vocabulary(files["tokenizer.json"], DECODER)
    WORK.mkdir(parents=True, exist_ok=True)
    for adapter in adapters:
        torch.manual_seed(0)
        network = Network(files, DECODER.model.weights, DECODER.layers, DECODER.adapted_from)
        learner = Learner(network, WORK)
        course = COURSES[adapter]
        packs: list[Pack] = []
        for number, sources in enumerate(course.passes):
            packs += packs_in(sources, vocabulary)
            fit(learner, packs, WORK / f"{adapter}-{number}.pt", is_first=number == 0)
        export(learner, packs_in(course.held_out, vocabulary), WEIGHTS / f"{adapter}.safetensors")


if __name__ == "__main__":
    main(sys.argv[1:] or list(COURSES))
