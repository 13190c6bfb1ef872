"""Examples packed into trees of a few hundred tokens. One pack is one step of training."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from nilai.judge.local.tree import Run
from nilai.judge.local.vocabulary import Vocabulary
from nilai.values import fingerprint
from training.examples import Example
from training.network import Network

_ENOUGH_TOKENS = 520


class Pack:
    """The tokens that the adapter reads come last."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.root = Run()
        self.examples: list[tuple[Example, list[Run]]] = []

    def add(self, example: Example) -> None:
        self.examples.append((example, self.vocabulary.plant(self.root, example.prompts)))

    @property
    def size(self) -> int:
        return sum(len(run.tokens) for run in self.root.depth_first())

    @cached_property
    def spans(self) -> dict[Run, range]:
        spans, count = {}, 0
        for run in sorted(self.root.depth_first(), key=lambda run: run.is_adapted):
            spans[run] = range(count, count + len(run.tokens))
            count += len(run.tokens)
        return spans

    @cached_property
    def given(self) -> int:
        return sum(len(run.tokens) for run in self.spans if not run.is_adapted)

    def rows(self, run: Run) -> range:
        """Of an adapted run, in the network's output."""
        return range(self.spans[run].start - self.given, self.spans[run].stop - self.given)

    def states(self, network: Network, cache: Path) -> Tensor:
        return network(self.fixed(network, cache), *self._layout())

    def fixed(self, network: Network, cache: Path) -> dict[str, Tensor]:
        """Worked out once, and kept on disk."""
        tokens = [token for run in self.spans for token in run.tokens]
        path = cache / f"{fingerprint([tokens, [run.start for run in self.spans]])}.safetensors"
        if not path.exists():
            draft = path.with_suffix(".draft")
            save_file(network.read_fixed(torch.tensor(tokens), *self._layout(), self.given), draft)
            draft.replace(path)
        return load_file(path)

    def _layout(self) -> tuple[Tensor, Tensor]:
        positions = [run.start + place for run in self.spans for place in range(len(run.tokens))]
        mask = torch.zeros(len(positions), len(positions), dtype=torch.bool)
        for run, span in self.spans.items():
            for seen in map(self.spans.__getitem__, run.lineage):
                mask[span.start : span.stop, seen.start : seen.stop] = True
        return torch.tensor(positions), mask.tril()


def packs_of(groups: Iterable[list[Example]], vocabulary: Vocabulary) -> Iterator[Pack]:
    """A group stays whole, since its examples share their text."""
    pack = Pack(vocabulary)
    for group in groups:
        for example in group:
            pack.add(example)
        if pack.size >= _ENOUGH_TOKENS:
            yield pack
            pack = Pack(vocabulary)
    if pack.examples:
        yield pack
