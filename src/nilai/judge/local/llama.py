"""The lower layers of a Llama-style decoder as an ONNX graph, straight from its safetensors.

A batch is several runs of tokens, end to end. Each run attends to its own list of earlier tokens,
so its result never depends on what else is in the batch.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from msgspec import Struct

from nilai.judge.local.catalog import DecoderModel
from nilai.judge.local.runtime import Floats, Precision

if TYPE_CHECKING:
    from nilai.judge.local.graph import Graph, Inputs

# The projections that an adapter may change.
ADAPTED = ("self_attn.q_proj", "self_attn.o_proj", "mlp.down_proj")


class DecoderConfig(Struct):
    """The part of config.json that the graph needs. A Literal names all that it implements."""

    model_type: Literal["smollm3", "llama"]
    hidden_size: int
    num_attention_heads: int
    num_key_value_heads: int
    rms_norm_eps: float
    rope_theta: float
    rope_scaling: None = None
    no_rope_layers: list[int] = []

    @property
    def head_size(self) -> int:
        return self.hidden_size // self.num_attention_heads

    def has_positions(self, layer: int) -> bool:
        return not self.no_rope_layers or bool(self.no_rope_layers[layer])

    def rotations(self, positions: np.ndarray) -> tuple[Floats, Floats]:
        """The cosines and the signed sines that turn the two halves of each head."""
        half = self.head_size // 2
        angles = positions[:, None, None, None] * self.rope_theta ** (-np.arange(half) / half)
        sines = np.sin(angles) * np.array([[-1], [1]])
        return np.cos(angles).astype(np.float32), sines.astype(np.float32)


def build(
    source: Path, config: DecoderConfig, entry: DecoderModel, precision: Precision, folder: Path
) -> None:
    """Write graph.onnx, weights.bin and words.npy into `folder`."""
    from nilai.judge.local.graph import converting

    with converting(source, precision, folder) as (graph, tensors):
        builder = _Builder(graph, tensors, config, entry)
        graph.save(folder / "graph.onnx", builder.inputs(), builder.outputs())
        # Outside the graph, only the rows of this table that are in use reach memory.
        words = tensors.get_tensor("model.embed_tokens.weight")
        np.save(folder / "words.npy", words.astype(np.float16))


class _Builder:
    """The upper layers take a low-rank adapter as inputs, and apply it to the marked tokens."""

    def __init__(
        self, graph: "Graph", tensors: Any, config: DecoderConfig, entry: DecoderModel
    ) -> None:
        self.graph = graph
        self.op = graph.op
        self.tensors = tensors
        self.config = config
        self.layers = entry.layers
        self.adapted_from = entry.adapted_from

    def inputs(self) -> "Inputs":
        declared: dict[str, tuple[type, int]] = {
            "words": (np.float32, 2),
            "cosines": (np.float32, 4),
            "sines": (np.float32, 4),
            "is_adapted": (np.float32, 2),
            "picks": (np.int64, 1),
        }
        for layer in range(self.layers):
            declared[f"past.{layer}"] = (np.float16, 4)
        for layer in range(self.adapted_from, self.layers):
            for name in ADAPTED:
                declared[f"{layer}.{name}.down"] = (np.float32, 2)
                declared[f"{layer}.{name}.up"] = (np.float32, 2)
        return declared

    def outputs(self) -> list[str]:
        """The picked tokens' last states, and every token's keys and values."""
        states = "words"
        memories = []
        for layer in range(self.layers):
            attended, memory = self._attention(states, layer)
            memories.append(self.op("Unsqueeze", memory, np.array([0])))
            is_adapted = "is_adapted"
            if layer == self.layers - 1:  # Nothing reads the other tokens' final states.
                attended, states, is_adapted = map(self._pick, (attended, states, is_adapted))
            (update,) = self._project(attended, layer, is_adapted, "self_attn.o_proj")
            states = self._feed_forward(self.op("Add", states, update), layer, is_adapted)
        return [states, self.op("Concat", *memories, axis=0)]

    def _pick(self, rows: str) -> str:
        return self.op("Gather", rows, "picks")

    def _weight(self, layer: int, name: str) -> Floats:
        stored = self.tensors.get_tensor(f"model.layers.{layer}.{name}.weight")
        return np.asarray(stored, np.float32)

    def _norm(self, states: str, layer: int, name: str) -> str:
        gain = self._weight(layer, name)
        epsilon = self.config.rms_norm_eps
        return self.op("SimplifiedLayerNormalization", states, gain, epsilon=epsilon)

    def _project(self, rows: str, layer: int, is_adapted: str, *names: str) -> list[str]:
        results = self.graph.products(rows, *(self._weight(layer, name) for name in names))
        for place, name in enumerate(names):
            if layer >= self.adapted_from and name in ADAPTED:
                narrow = self.op("MatMul", rows, f"{layer}.{name}.down")
                change = self.op("MatMul", self.op("Mul", narrow, is_adapted), f"{layer}.{name}.up")
                results[place] = self.op("Add", results[place], change)
        return results

    def _feed_forward(self, states: str, layer: int, is_adapted: str) -> str:
        normed = self._norm(states, layer, "post_attention_layernorm")
        gate, up = self._project(normed, layer, is_adapted, "mlp.gate_proj", "mlp.up_proj")
        inner = self.op("Mul", self.op("QuickGelu", gate, alpha=1.0), up)
        (update,) = self._project(inner, layer, is_adapted, "mlp.down_proj")
        return self.op("Add", states, update)

    def _attention(self, states: str, layer: int) -> tuple[str, str]:
        """Each token's attended values, and its own keys and values."""
        normed = self._norm(states, layer, "input_layernorm")
        names = ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")
        queries, keys, values = self._project(normed, layer, "is_adapted", *names)
        if self.config.has_positions(layer):
            queries, keys = self._turn(queries), self._turn(keys)
        groups, size = self.config.num_key_value_heads, self.config.head_size
        memory = self.graph.reshape(self.op("Concat", keys, values, axis=1), 0, 2, groups, size)
        memory = self.graph.cast(self.op("Transpose", memory, perm=[1, 2, 0, 3]), np.float16)
        known = self.op("Concat", f"past.{layer}", memory, axis=2)
        keys, values = (self.op("Gather", known, np.int64(part)) for part in range(2))
        attended = self.graph.for_each(
            ["rows", "seen"], lambda rows, seen: self._attend(queries, keys, values, rows, seen)
        )
        return attended, memory

    def _turn(self, heads: str) -> str:
        halves = self.graph.reshape(heads, 0, -1, 2, self.config.head_size // 2)
        swapped = self.op("Gather", halves, np.array([1, 0]), axis=2)
        turned = self.op("Add", self.op("Mul", halves, "cosines"), self.op("Mul", swapped, "sines"))
        return self.graph.reshape(turned, 0, -1)

    def _attend(self, queries: str, keys: str, values: str, rows: str, seen: str) -> str:
        """One run of tokens. `seen` lists its ancestors' tokens in order, and then its own."""
        op, reshape = self.op, self.graph.reshape
        groups, size = self.config.num_key_value_heads, self.config.head_size
        keys, values = (
            self.graph.cast(op("Gather", part, seen, axis=1), np.float32) for part in (keys, values)
        )
        sharing = self.config.num_attention_heads // groups
        own = reshape(op("Gather", queries, rows), 0, groups, sharing, size)
        own = reshape(op("Transpose", own, perm=[1, 2, 0, 3]), groups, -1, size)
        scores = op("FusedMatMul", own, keys, transB=1, alpha=size**-0.5)

        length, span = op("Shape", rows), op("Shape", seen)
        shape = op("Concat", length, span, axis=0)
        first_unseen = op("Add", op("Sub", span, length), np.int64(1))
        mask = op("Trilu", op("Expand", np.float32(-1e9), shape), first_unseen)
        by_head = op("Reshape", scores, op("Concat", np.array([-1]), shape, axis=0))
        weights = op("Reshape", op("Softmax", op("Add", by_head, mask)), op("Shape", scores))
        attended = reshape(op("MatMul", weights, values), groups * sharing, -1, size)
        return reshape(op("Transpose", attended, perm=[1, 0, 2]), 0, -1)
