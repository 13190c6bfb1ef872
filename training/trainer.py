"""Takes an adapter through its course."""

from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

import torch

from nilai.judge.local.catalog import DecoderModel, fetch
from nilai.judge.local.vocabulary import Vocabulary
from training.courses import Course, Sources
from training.examples import DATA
from training.export import export
from training.fitting import fit
from training.learner import Learner
from training.network import Network
from training.packs import Pack, packs_of


class Trainer:
    """Whatever it finds already done in the folder `work`, it does not do again."""

    def __init__(self, decoder: DecoderModel, work: Path) -> None:
        self._decoder = decoder
        self._work = work
        self._files = fetch(decoder.model)
        self._vocabulary = Vocabulary(self._files["tokenizer.json"], decoder)
        work.mkdir(parents=True, exist_ok=True)

    def train(self, course: Course, result: Path) -> None:
        torch.manual_seed(0)
        learner = Learner(Network(self._files, self._decoder), self._work)
        states = []
        for number, (stride, sources) in enumerate(course.passes):
            checkpoint = self._work / f"{result.stem}-{number}.pt"
            fit(learner, self._packs(sources), checkpoint, stride, is_first=number == 0)
            states.append(deepcopy(learner.state_dict()))
        learner.load_state_dict(_mean_of(states))
        export(learner, self._packs(course.held_out), self._packs(course.refits), result)

    def _packs(self, sources: Sources) -> list[Pack]:
        return [
            pack
            for pattern, read in sources
            for path in sorted(DATA.glob(pattern))
            for pack in packs_of(read(path), self._vocabulary)
        ]


def _mean_of(states: Sequence[dict[str, torch.Tensor]]) -> dict[str, torch.Tensor]:
    """The mean of the passes leans less on the style of the training rows than the last does."""
    return {key: torch.stack([each[key] for each in states]).mean(0) for key in states[0]}
