"""Calibrates the readouts on held-out rows, and writes the file that the judge loads."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.torch import save
from torch import Tensor
from torch.nn import functional

from nilai.review.teaching import Lesson
from training.examples import Example
from training.learner import Learner, last_rows
from training.packs import Pack


class Outcome(NamedTuple):
    """The logits of a held-out case's options, or else of its one yes or no."""

    logits: Tensor
    label: int


@torch.no_grad()
def export(learner: Learner, held_out: Sequence[Pack], refits: Sequence[Pack], path: Path) -> None:
    outcomes: dict[str, list[Outcome]] = defaultdict(list)
    for pack in held_out:
        features = learner.features(pack)
        read = [
            (example, features[last_rows(pack, ends)] @ learner.readout(example.prompts[0].kind))
            for example, ends in pack.examples
        ]
        for example, logits in read:
            kind = example.prompts[0].kind
            if kind == "support":
                outcomes[kind] += _whole_replies(example, logits, read)
            else:
                outcomes[kind].append(Outcome(logits, example.label))

    tensors = {"mean": learner.mean, "spread": learner.spread}
    for kind, found in outcomes.items():
        slope, shift = _scaling(found)
        tensors[f"readout.{kind}"] = learner.readout(kind) * slope
        tensors[f"readout.{kind}"][-1] += shift
        right = sum(_guess(logits * slope + shift) == label for logits, label in found)
        print(f"{kind}: {right} of {len(found)} right, slope {slope:.2f}, shift {shift:.2f}")
    tensors |= _refitted(learner, refits, tensors)
    if "support" in outcomes:
        tensors["readout.fact"] = learner.readout("fact").clone()
    for name, weight in learner.network.upper.named_parameters():
        tensors[f"adapter.{name}"] = weight.half()
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(save(tensors))


def _refitted(
    learner: Learner, packs: Sequence[Pack], tensors: Mapping[str, Tensor]
) -> dict[str, Tensor]:
    """The readouts that the packs have rows for, as a project's own labels would refit them."""
    rows, truths = defaultdict(list), defaultdict(list)
    for pack in packs:
        features = learner.features(pack)
        for example, ends in pack.examples:
            name = f"readout.{example.prompts[0].kind}"
            rows[name].append(features[last_rows(pack, ends)])
            truths[name].append(bool(example.label))
    readouts = {}
    for name, own in rows.items():
        lesson = Lesson(torch.cat(own).double().numpy(), tensors[name].double().numpy())
        readouts[name] = torch.from_numpy(lesson.fit(np.array(truths[name]))).float()
    return readouts


def _whole_replies(
    example: Example, logits: Tensor, read: Sequence[tuple[Example, Tensor]]
) -> list[Outcome]:
    """A reply is scored by its weakest sentence. Each flaw gives a flawed reply and a sound one."""
    if example.flaw is None:
        return []
    given = example.prompts[0].given
    sound = [own for other, own in read if other.label and other.prompts[0].given == given]
    if not sound:
        return []
    weakest = torch.cat(sound).amin(0, keepdim=True)
    return [Outcome(weakest, 1), Outcome(torch.minimum(weakest, logits), 0)]


def _guess(logits: Tensor) -> int:
    return int(logits[0] >= 0) if len(logits) == 1 else int(logits.argmax())


@torch.enable_grad()
def _scaling(outcomes: Sequence[Outcome]) -> tuple[float, float]:
    """The slope and the shift of the logits that fit best. A shift does not move a choice."""
    scaling = torch.tensor([1.0, 0.0], requires_grad=True)
    optimiser = torch.optim.LBFGS([scaling], line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        total = (scaling - torch.tensor([1.0, 0.0])).square().sum()
        for logits, label in outcomes:
            scaled = logits * scaling[0] + scaling[1]
            options = functional.pad(scaled, (1, 0)) if len(logits) == 1 else scaled
            total = total - options.log_softmax(0)[label]
        total.backward()
        return total

    optimiser.step(loss)
    slope, shift = scaling.tolist()
    return slope, shift
