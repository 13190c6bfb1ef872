"""Makes every weight that ships with the local judge. Usage: python -m training [ADAPTER...]

It takes about two hours on two cores, and goes on from where it was stopped. It keeps about 25 GB
in .tools/training; delete that folder to start afresh.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from functools import partial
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
    """Three passes train an adapter. The last is short, and takes smaller steps."""

    first: Sources
    second: Sources  # Read together with the first pass's rows.
    third: Sources
    held_out: Sources
    harm: Sources = ()  # The readout for harm is fitted to these once more, at the end.


COURSES = {
    "support": Course(
        first=[("first/support/*", support_groups)],
        second=[
            ("first/support/*", changed_figure_groups),
            ("first/support/*", after_flaw_groups),
            ("second/support/*", support_groups),
            ("second/formal/*", plain_groups),
            ("bounds.yaml", bound_reply_groups),
        ],
        third=[
            ("first/support/*", partial(changed_figure_groups, third=1)),
            ("second/support/*-1?.yaml", support_groups),
            ("second/formal/*-01.yaml", plain_groups),
            ("second/formal/desk-*", plain_groups),
            ("first/support/[ai]*-05.yaml", support_groups),
        ],
        held_out=[("held_out/support/*", support_groups), ("held_out/formal/*", plain_groups)],
    ),
    "questions": Course(
        first=[
            ("first/metrics/*", metric_groups),
            ("first/questions/*", question_groups),
            ("first/questions/built-in-*", question_groups),  # Twice, since they are few.
            ("first/[ms]*/*", derived_groups),
        ],
        second=[
            ("second/metrics/*", metric_groups),
            ("second/questions/*", question_groups),
            ("first/metrics/[hr]*-01.yaml", ordered_groups),
            ("bounds.yaml", bound_question_groups),
        ],
        third=[
            ("third/metrics/*", metric_groups),
            ("third/metrics/harm-*", metric_groups),
            ("second/metrics/*-01.yaml", metric_groups),
            ("second/questions/*-02.yaml", question_groups),
            ("first/questions/*-01.yaml", question_groups),
            ("first/metrics/relevancy-0[2-7].yaml", ordered_groups),
            ("first/metrics/harm-0[23].yaml", ordered_groups),
            ("second/questions/typed-rules-01.yaml", question_groups),
            ("bounds.yaml", bound_question_groups),
        ],
        held_out=[("held_out/metrics/*", metric_groups), ("held_out/questions/*", question_groups)],
        harm=[
            ("first/metrics/relevancy-0[2-7].yaml", ordered_groups),
            ("first/metrics/harm-0[1-3].yaml", ordered_groups),
            ("first/metrics/harm-0[2-5].yaml", metric_groups),
            ("second/metrics/harm-*-01.yaml", metric_groups),
            ("third/metrics/harm-*-0[12].yaml", metric_groups),
        ],
    ),
}


def packs_in(sources: Sources, vocabulary: Vocabulary) -> list[Pack]:
    return [
        pack
        for pattern, read in sources
        for path in sorted(DATA.glob(pattern))
        for pack in packs_of(read(path), vocabulary)
    ]


def mean_of(states: Sequence[dict[str, torch.Tensor]]) -> dict[str, torch.Tensor]:
    """The mean of the passes leans less on the style of the training rows than the last does."""
    return {key: torch.stack([each[key] for each in states]).mean(0) for key in states[0]}


def main(adapters: Sequence[str]) -> None:
    files = fetch(DECODER.model)
    vocabulary = Vocabulary(files["tokenizer.json"], DECODER)
    WORK.mkdir(parents=True, exist_ok=True)
    for adapter in adapters:
        torch.manual_seed(0)
        network = Network(files, DECODER.model.weights, DECODER.layers, DECODER.adapted_from)
        learner = Learner(network, WORK)
        course = COURSES[adapter]
        passes = [(course.first, 1.0), ([*course.first, *course.second], 1.0), (course.third, 0.4)]
        states = []
        for number, (sources, stride) in enumerate(passes):
            checkpoint = WORK / f"{adapter}-{number}.pt"
            fit(learner, packs_in(sources, vocabulary), checkpoint, stride, is_first=number == 0)
            states.append(deepcopy(learner.state_dict()))
        learner.load_state_dict(mean_of(states))
        held_out, harm = packs_in(course.held_out, vocabulary), packs_in(course.harm, vocabulary)
        export(learner, held_out, harm, WEIGHTS / f"{adapter}.safetensors")


if __name__ == "__main__":
    main(sys.argv[1:] or list(COURSES))
