"""Makes every weight that ships with the local judge. Usage: python -m training [ADAPTER...]

It takes about an hour on two cores, and goes on from where it was stopped. It keeps about 15 GB in
.tools/training; delete that folder to start afresh.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import torch

from nilai.judge.local.catalog import DECODER, WEIGHTS, fetch
from nilai.judge.local.vocabulary import Vocabulary
from training.derived_rows import derived_groups
from training.examples import DATA
from training.export import export
from training.fitting import fit
from training.learner import Learner
from training.network import Network
from training.packs import Pack, packs_of
from training.question_rows import metric_groups, question_groups
from training.support_rows import support_groups

WORK = Path(__file__).parents[1] / ".tools" / "training"
# For each adapter: the files of rows, and what makes examples of them.
READERS = {
    "support": [("support/*.yaml", support_groups)],
    "questions": [
        ("metrics/*.yaml", metric_groups),
        ("questions/*.yaml", question_groups),
        ("questions/built-in-*.yaml", question_groups),  # Twice, since there are few of them.
        ("[ms]*/*.yaml", derived_groups),
    ],
}


def packs_in(folder: Path, adapter: str, vocabulary: Vocabulary) -> list[Pack]:
    return [
        pack
        for pattern, read in READERS[adapter]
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
        fit(learner, packs_in(DATA, adapter, vocabulary), 1, WORK / f"{adapter}.pt")
        held_out = packs_in(DATA / "held_out", adapter, vocabulary)
        export(learner, held_out, WEIGHTS / f"{adapter}.safetensors")


if __name__ == "__main__":
    main(sys.argv[1:] or list(READERS))
