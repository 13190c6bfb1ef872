"""The loop that trains one adapter. It goes on from where it was stopped."""

import random
import time
from collections.abc import Sequence
from pathlib import Path

import torch

from training.learner import Learner
from training.packs import Pack

_RATES = 5e-4, 1e-4  # The adapter's, and the readouts'.
_WARM_UP_PACKS = 30
_RISING_STEPS = 15
_STEPS_BETWEEN_SAVES = 25
_USUAL_EXAMPLES = 25


def fit(
    learner: Learner, packs: Sequence[Pack], checkpoint: Path, stride: float, *, is_first: bool
) -> None:
    """One pass over the packs. `stride` scales the size of its steps."""
    steps = random.Random(0).sample(packs, len(packs))
    groups = learner.network.parameters(), [learner.shared, *learner.own.values()]
    optimiser = torch.optim.AdamW([{"params": group} for group in groups], betas=(0.9, 0.99))

    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        learner.load_state_dict(saved["learner"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    elif is_first:
        learner.warm_up(steps[-_WARM_UP_PACKS:])

    losses, examples = 0.0, 0
    for step, pack in enumerate(steps[done:], done + 1):
        pace = stride * min(step / _RISING_STEPS, 1.02 - step / len(steps))
        for group, rate in zip(optimiser.param_groups, _RATES, strict=True):
            group["lr"] = rate * pace
        loss = learner.loss(pack)
        optimiser.zero_grad()
        (loss / _USUAL_EXAMPLES).backward()
        torch.nn.utils.clip_grad_norm_(learner.network.parameters(), 1.0)
        optimiser.step()
        losses += loss.item()
        examples += len(pack.examples)

        if step % _STEPS_BETWEEN_SAVES == 0 or step == len(steps):
            state = {"learner": learner.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save(state | {"done": step}, checkpoint.with_suffix(".draft"))
            checkpoint.with_suffix(".draft").replace(checkpoint)
            now = time.strftime("%X")
            print(f"{now} step {step} of {len(steps)}, loss {losses / examples:.3f}", flush=True)
            losses, examples = 0.0, 0
