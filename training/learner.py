"""An adapter and its readouts, and the loss that trains them together."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import torch
from torch import Tensor, nn
from torch.nn import functional

from nilai.judge.local.prompts import Kind, Prompt
from nilai.judge.local.tree import Run
from training.examples import Example
from training.network import Network
from training.packs import Pack

_RIDGE = 3000.0
_SMOOTHING = 0.02
_SIDE_TASK_WEIGHT = 0.3
_TWIN_WEIGHT = 0.5
# Beside the kinds of question: does a sentence state a fact, and is it sound up to this token?
_READOUTS = (*get_args(Kind), "fact", "token")


class Learner(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, network: Network, cache: Path) -> None:
        super().__init__()
        self.network = network
        self.cache = cache
        width = network.config.hidden_size
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))
        # Each kind's readout is the shared one plus its own change. The last weight is the bias.
        self.shared = nn.Parameter(torch.zeros(width + 1))
        self.own = nn.ParameterDict({name: torch.zeros(width + 1) for name in _READOUTS})

    def readout(self, name: str) -> Tensor:
        return self.own[name] + self.shared if name in get_args(Kind) else self.own[name]

    def features(self, pack: Pack) -> Tensor:
        standard = (pack.states(self.network, self.cache) - self.mean) / self.spread
        return functional.pad(standard, (0, 1), value=1.0)

    @torch.no_grad()
    def warm_up(self, packs: Sequence[Pack]) -> None:
        """Fit the shared readout to the plain model, so that the first steps have a direction."""
        rows, targets = [], []
        for pack in packs:
            states = pack.states(self.network, self.cache)
            for example, ends in pack.examples:
                rows.append(states[last_rows(pack, ends)])
                targets.append(_truths(example))
        states, signs = torch.cat(rows), torch.cat(targets) * 2 - 1
        self.mean, self.spread = states.mean(0), states.std(0)
        standard = (states - self.mean) / self.spread
        gram = standard.T @ standard + _RIDGE * torch.eye(len(self.mean))
        self.shared[:-1] = torch.linalg.solve(gram, standard.T @ signs)
        self.shared[-1] = signs.mean()
        self.shared *= 2

    def loss(self, pack: Pack) -> Tensor:
        """Summed over the pack's examples."""
        features = self.features(pack)
        total = torch.zeros(())
        read: dict[Prompt, Tensor] = {}
        for example, ends in pack.examples:
            last = features[last_rows(pack, ends)]
            logits = last @ self.readout(example.prompts[0].kind)
            read[example.prompts[0]] = logits
            total = total + _answer_loss(logits, example)
            if example.twin is not None:
                total = total + _TWIN_WEIGHT * functional.smooth_l1_loss(logits, read[example.twin])
            if example.states_fact is not None:
                fact = _binary_loss(last @ self.readout("fact"), float(example.states_fact))
                tokens = self._token_loss(features, pack, example, sentence=ends[0].lineage[-2])
                total = total + _SIDE_TASK_WEIGHT * (fact + tokens)
        return total

    def _token_loss(self, features: Tensor, pack: Pack, example: Example, sentence: Run) -> Tensor:
        """Teaches the model where a flaw is, which takes fewer examples than the verdict alone."""
        logits = features[pack.rows(sentence)] @ self.readout("token")
        if example.flaw is None:
            return _binary_loss(logits if example.label else logits[-1:], example.label)
        end = len(pack.vocabulary.encode(f'"{example.flaw[1]}'))
        return _binary_loss(logits[min(end, len(logits)) - 1 :], 0)


def last_rows(pack: Pack, ends: Sequence[Run]) -> list[int]:
    return [pack.rows(end)[-1] for end in ends]


def _truths(example: Example) -> Tensor:
    """Whether the answer to each of its prompts is yes."""
    if len(example.prompts) == 1:
        return torch.tensor([float(example.label)])
    return torch.eye(len(example.prompts))[example.label]


def _binary_loss(logits: Tensor, truths: Tensor | float) -> Tensor:
    smoothed = truths * (1 - _SMOOTHING) + _SMOOTHING / 2
    return functional.binary_cross_entropy_with_logits(logits, torch.ones_like(logits) * smoothed)


def _answer_loss(logits: Tensor, example: Example) -> Tensor:
    truths = _truths(example)
    if len(logits) == 1:
        return _binary_loss(logits, truths)
    # Each option is also judged alone, so that the judge can tell when none of them fits.
    alone = _binary_loss(logits, truths)
    if example.prompts[0].kind == "score":  # A near level is less wrong than a far one.
        truths = functional.softmax(-3.0 * (torch.arange(len(logits)) - example.label).abs(), 0)
    return functional.cross_entropy(logits, truths) + 0.5 * alone
