"""Prompts as a tree of runs of tokens, so that a beginning which they share is read once."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Tokens = tuple[int, ...]

_LONGEST_RUN = 128
# On a CPU, a larger batch falls out of the cache and runs slower.
_BATCH_TOKENS = 320


class Run:
    """Tokens that follow their parent's. `memory` is their keys and values, once they are read."""

    def __init__(
        self, tokens: Tokens = (), is_adapted: bool = False, parent: "Run | None" = None
    ) -> None:
        self.tokens = tokens
        self.lineage: tuple[Run, ...] = () if parent is None else (*parent.lineage, self)
        self.start: int = 0 if parent is None else parent.start + len(parent.tokens)
        self.children: dict[tuple[Tokens, bool], Run] = {}
        self.is_adapted = is_adapted
        self.memory: NDArray[np.float16] | None = None

    def extend(self, tokens: Tokens, *, is_adapted: bool = False) -> "Run":
        """The run in which `tokens` end, when they follow this one."""
        run = self
        for start in range(0, len(tokens), _LONGEST_RUN):
            key = (tokens[start : start + _LONGEST_RUN], is_adapted)
            if key not in run.children:
                run.children[key] = Run(*key, parent=run)
            run = run.children[key]
        return run

    def depth_first(self) -> Iterator["Run"]:
        waiting = list(reversed(self.children.values()))
        while waiting:
            run = waiting.pop()
            yield run
            waiting.extend(reversed(run.children.values()))


def batches(root: Run) -> Iterator[list[Run]]:
    """The unread runs, each after its ancestors. Memory that no later run needs is let go."""
    batch: list[Run] = []
    held: set[Run] = set()
    size = 0
    for run in root.depth_first():
        if run.memory is not None:
            continue
        if size + len(run.tokens) > _BATCH_TOKENS:
            yield batch
            held.update(batch)
            for finished in held.difference(run.lineage):
                finished.memory = None
            held.intersection_update(run.lineage)
            batch, size = [], 0
        batch.append(run)
        size += len(run.tokens)
    if batch:
        yield batch


def lay_out(batch: Sequence[Run]) -> tuple[list[Run], dict[str, Any]]:
    """The earlier runs that a batch attends to, and where each run's tokens lie behind theirs."""
    ancestors = dict.fromkeys(each for run in batch for each in run.lineage)
    earlier = [run for run in ancestors if run not in batch]
    places: dict[Run, NDArray[np.int64]] = {}
    count = 0
    for run in (*earlier, *batch):
        places[run] = np.arange(count, count + len(run.tokens))
        count += len(run.tokens)
    past = sum(len(run.tokens) for run in earlier)
    return earlier, {
        "rows": [places[run] - past for run in batch],
        "seen": [np.concatenate([places[each] for each in run.lineage]) for run in batch],
    }
