"""A T5 model as an ONNX graph that stops before the first word of its reply."""

from pathlib import Path

import numpy as np
from safetensors import safe_open

from nilai.judge.local.attention import Attention
from nilai.judge.local.graph import Floats, Graph, rotate
from nilai.judge.local.layout import T5Config
from nilai.judge.local.runtime import Precision


def build(weights_file: Path, config: T5Config, precision: Precision, folder: Path) -> None:
    """Write graph.onnx, weights.bin, words.npy and replies.npy into `folder`."""
    with (folder / "weights.bin").open("wb") as weights:
        builder = _Builder(Graph(weights, precision), weights_file, config)
        inputs = dict(builder.attention.inputs) | {
            "distances": (np.int64, ["length", "length"]),
            "places": (np.int64, ["texts", "length"]),
        }
        builder.graph.save(folder / "graph.onnx", inputs, builder.first_step(builder.encoded()))
    for file, name in (("words.npy", "shared"), ("replies.npy", "lm_head")):
        np.save(folder / file, builder.weight(name).astype(np.float16 if precision == "int8" else np.float32))


class _Builder:
    def __init__(self, graph: Graph, weights_file: Path, config: T5Config) -> None:
        self.graph = graph
        self.op = graph.op
        self.config = config
        self.attention = Attention(graph, config.num_attention_heads, config.hidden_size)
        self._weights_file = weights_file

    def weight(self, name: str) -> Floats:
        # An open file keeps in memory all that was read from it, and this one has gigabytes.
        with safe_open(self._weights_file, "np") as tensors:
            return np.asarray(tensors.get_tensor(f"{name}.weight"), np.float32)

    def encoded(self) -> str:
        """The last state of each token of the prompts."""
        table = self.weight("encoder.block.0.layer.0.SelfAttention.relative_attention_bias").T
        bias = self.op("Add", self.op("Gather", table[:, None], "distances", axis=2), "mask")
        size, states = self.attention.head_size, "words"
        for number in range(self.config.num_layers):
            layer = f"encoder.block.{number}.layer."
            query, key, value, mix = (self.weight(f"{layer}0.SelfAttention.{part}") for part in "qkvo")
            together = np.concatenate([query, key, rotate(value.T, size).T])
            projected = self.graph.product(self._norm(states, f"{layer}0.layer_norm"), together)
            queries, keys, values = self.attention.split(projected)
            scores = self.op("Add", self.op("FusedMatMul", queries, keys, transB=1), bias)
            update = self.graph.product(self.attention.attend(scores, values), rotate(mix, size), is_rotated=True)
            states = self._feed_forward(self.op("Add", states, update), f"{layer}1.")
        return self._norm(states, "encoder.final_layer_norm")

    def first_step(self, encoded: str) -> str:
        """For each text, the state from which the reply's first word would be chosen."""
        prompts = self.op("Gather", encoded, "places")
        mask = self.op("Squeeze", "mask", np.array([0], np.int64))
        shape = self.op("Concat", self.op("Shape", "places", end=1), np.array([1], np.int64), axis=0)
        states = self.op("Expand", self.weight("shared")[self.config.decoder_start_token_id], shape)
        for number in range(self.config.num_decoder_layers):
            layer = f"decoder.block.{number}.layer."
            # A first word can attend only to itself, which leaves two products, and those are one.
            alone = self.weight(f"{layer}0.SelfAttention.o") @ self.weight(f"{layer}0.SelfAttention.v")
            states = self.op("Add", states, self.graph.product(self._norm(states, f"{layer}0.layer_norm"), alone))
            states = self.op("Add", states, self._look_back(states, prompts, mask, f"{layer}1."))
            states = self._feed_forward(states, f"{layer}2.")
        return self._norm(states, "decoder.final_layer_norm")

    def _look_back(self, states: str, prompts: str, mask: str, layer: str) -> str:
        """Attention to the prompts. With one query, it is cheaper to project that than each key and value."""
        graph, heads, width = self.graph, self.attention.heads, self.attention.width
        query, key, value, mix = (self.weight(f"{layer}EncDecAttention.{part}") for part in "qkvo")
        own_columns = np.repeat(np.eye(heads, dtype=np.float32), self.attention.head_size, axis=1)

        queries = graph.reshape(graph.product(self._norm(states, f"{layer}layer_norm"), query), -1, 1, width)
        sought = graph.product(graph.reshape(self.op("Mul", queries, own_columns), -1, width), key.T)
        # This way round, the order of the sums does not depend on the batch's length.
        scores = self.op("FusedMatMul", prompts, graph.reshape(sought, -1, heads, width), transB=1)
        scores = self.op("Transpose", scores, perm=[0, 2, 1])
        found = self.op("MatMul", self.op("Softmax", self.op("Add", scores, mask)), prompts)
        values = graph.reshape(graph.product(graph.reshape(found, -1, width), value), -1, heads, width)
        joined = self.op("ReduceSum", self.op("Mul", values, own_columns), np.array([1], np.int64), keepdims=0)
        return graph.product(joined, mix)

    def _feed_forward(self, states: str, layer: str) -> str:
        gate, inner, outer = (self.weight(f"{layer}DenseReluDense.{part}") for part in ("wi_0", "wi_1", "wo"))
        gates, values = self.graph.products(self._norm(states, f"{layer}layer_norm"), gate, inner)
        return self.op("Add", states, self.graph.product(self.op("Mul", self.op("FastGelu", gates), values), outer))

    def _norm(self, states: str, name: str) -> str:
        return self.op(
            "SimplifiedLayerNormalization", states, self.weight(name), epsilon=self.config.layer_norm_epsilon
        )
