"""What every architecture's graph does with a batch.

Its tokens lie end to end, with no padding, and only attention sees them as a padded grid.
"""

from typing import NamedTuple

import numpy as np

from nilai.judge.local.graph import Graph, Inputs


class Attention(NamedTuple):
    graph: Graph
    heads: int
    width: int

    @property
    def head_size(self) -> int:
        return self.width // self.heads

    @property
    def inputs(self) -> Inputs:
        """As `layout.feeds` fills them."""
        return {
            "words": (np.float32, ["tokens", self.width]),
            "grid": (np.int64, ["heads", "texts", "length"]),
            "ungrid": (np.int64, ["tokens", "heads"]),
            "mask": (np.float32, [1, "texts", 1, "length"]),
        }

    def split(self, projected: str) -> list[str]:
        """The grids of queries, keys and values, from each token's projection to all three."""
        op, by_head = self.graph.op, self.graph.reshape(projected, -1, self.head_size)
        return [op("Gather", by_head, op("Add", "grid", np.int64(part * self.heads))) for part in range(3)]

    def attend(self, scores: str, values: str) -> str:
        """A row for each token. The scores must hold the mask."""
        op = self.graph.op
        attended = self.graph.reshape(op("MatMul", op("Softmax", scores), values), -1, self.head_size)
        return self.graph.reshape(op("Gather", attended, "ungrid"), -1, self.width)
