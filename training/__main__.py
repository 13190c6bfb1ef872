"""Makes every weight that ships with the local judge. Usage: python -m training [ADAPTER...]

It takes about an hour on two cores, and goes on from where it was stopped. It keeps about 15 GB in
.tools/training; delete that folder to start afresh.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import torch

from nilai.judge.local.catalog import DECODER, WEIGHTS, fetch
from nilai.judge.local.vocabulary import Vocabulary
from training.derived_rows import derived_groups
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
# For each adapter and each stage of its training: the files of rows, and what makes examples.
STAGES = {
    "support": [
        [("support/*.yaml", support_groups)],
        [("support/*.yaml", changed_figure_groups), ("support/*-03.yaml", support_groups)],
        [
            ("support/*.yaml", after_flaw_groups),
            ("known/*.yaml", plain_groups),
            ("known/*.yaml", plain_groups),  # Twice, since they are few.
            ("support/[ai]*-05.yaml", support_groups),
        ],
    ],
    "questions": [
        [
            ("metrics/*.yaml", metric_groups),
            ("questions/*.yaml", question_groups),
            ("questions/built-in-*.yaml", question_groups),  # Twice, since they are few.
            ("[ms]*/*.yaml", derived_groups),
        ]
    ],
}

Stage = Sequence[tuple[str, Callable[[Path], Iterator[list[Example]]]]]


def packs_in(folder: Path, stage: Stage, vocabulary: Vocabulary) -> list[Pack]:
    return [
        pack
        for pattern, read in stage
        for path in sorted(folder.glob(pattern))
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
        for number, stage in enumerate(STAGES[adapter]):
            checkpoint = WORK / f"{adapter}-{number}.pt"
            fit(learner, packs_in(DATA, stage, vocabulary), checkpoint, is_first=number == 0)
        held_out = packs_in(DATA / "held_out", STAGES[adapter][0], vocabulary)
        export(learner, held_out, WEIGHTS / f"{adapter}.safetensors")


if __name__ == "__main__":
    main(sys.argv[1:] or list(STAGES))
