"""Makes every weight that ships with the local judge. Usage: python -m training [ADAPTER...]

It takes about two hours on two cores, and goes on from where it was stopped. It keeps about 25 GB
in .tools/training; delete that folder to start afresh.
"""

import sys
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

import torch

from nilai.judge.local.catalog import DECODER, WEIGHTS, fetch
from nilai.judge.local.vocabulary import Vocabulary
from training.courses import COURSES, Sources
from training.examples import DATA
from training.export import export
from training.fitting import fit
from training.learner import Learner
from training.network import Network
from training.packs import Pack, packs_of

WORK = Path(__file__).parents[1] / ".tools" / "training"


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


def train(adapter: str) -> None:
    files = fetch(DECODER.model)
    vocabulary = Vocabulary(files["tokenizer.json"], DECODER)
    torch.manual_seed(0)
    network = Network(files, DECODER.model.weights, DECODER.layers, DECODER.adapted_from)
    learner = Learner(network, WORK)
    course = COURSES[adapter]

    states = []
    for number, (stride, sources) in enumerate(course.passes):
        checkpoint = WORK / f"{adapter}-{number}.pt"
        fit(learner, packs_in(sources, vocabulary), checkpoint, stride, is_first=number == 0)
        states.append(deepcopy(learner.state_dict()))
    learner.load_state_dict(mean_of(states))

    held_out, harm = packs_in(course.held_out, vocabulary), packs_in(course.harm, vocabulary)
    export(learner, held_out, harm, WEIGHTS / f"{adapter}.safetensors")


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[1:] or COURSES:
        train(name)
