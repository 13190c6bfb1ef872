"""BERT, RoBERTa and DeBERTa-v3 encoders as ONNX graphs, straight from their safetensors."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from nilai.judge.local.attention import Attention
from nilai.judge.local.graph import Floats, Graph, Inputs, rotate
from nilai.judge.local.layout import ModelConfig
from nilai.judge.local.runtime import Precision


def build(weights_file: Path, config: ModelConfig, precision: Precision, folder: Path) -> None:
    """Write graph.onnx, weights.bin and words.npy into `folder`."""
    with safe_open(weights_file, "np") as tensors, (folder / "weights.bin").open("wb") as weights:
        builder = _Builder(Graph(weights, precision), tensors, config)
        builder.graph.save(folder / "graph.onnx", builder.inputs(), builder.output())
        # Most of a multilingual model is this table. Outside the graph, only the rows in use reach memory.
        words = tensors.get_tensor(builder.names["embeddings.word_embeddings.weight"])
        np.save(folder / "words.npy", words.astype(np.float16) if precision == "int8" else words)


class _Builder:
    def __init__(self, graph: Graph, tensors: Any, config: ModelConfig) -> None:
        self.graph = graph
        self.op = graph.op
        self.config = config
        self.tensors = tensors
        stored: list[str] = tensors.keys()
        self.names = {n.removeprefix("deberta.").removeprefix("roberta.").removeprefix("bert."): n for n in stored}
        self.attention = Attention(graph, config.num_attention_heads, config.hidden_size)
        self.head_size = self.attention.head_size

    def inputs(self) -> Inputs:
        shared = dict(self.attention.inputs)
        if self.config.is_classifier:
            shared["firsts"] = (np.int64, ["texts"])
        if self.config.is_deberta:
            return shared | {"distances": (np.int64, ["span"])}
        return shared | {"positions": (np.int64, ["tokens"]), "segments": (np.int64, ["tokens"])}

    def output(self) -> str:
        """A classifier's logits for each text, or else the last state of each token."""
        states = self._embeddings()
        for number in range(self.config.num_hidden_layers):
            is_last = number == self.config.num_hidden_layers - 1
            states = self._layer(states, f"encoder.layer.{number}.", only_firsts=is_last and self.config.is_classifier)
        if not self.config.is_classifier:
            return states
        is_roberta = "classifier.out_proj.weight" in self.names
        pooled = self._exact(states, "classifier.dense" if is_roberta else "pooler.dense")
        if self.config.is_deberta:
            pooled = self.op("BiasGelu", pooled, np.zeros(self.config.hidden_size, np.float32))
        else:
            pooled = self.op("Tanh", pooled)
        return self._exact(pooled, "classifier.out_proj" if is_roberta else "classifier")

    def _tensor(self, name: str) -> Floats:
        return np.asarray(self.tensors.get_tensor(self.names[name]), np.float32)

    def _pair(self, name: str) -> tuple[Floats, Floats]:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _exact(self, rows: str, name: str) -> str:
        weight, bias = self._pair(name)
        # One product for each text: a matrix of many rows would be summed in another order than a single row.
        single_rows = self.graph.reshape(rows, -1, 1, weight.shape[1])
        products = self.op("Mul", single_rows, weight)
        return self.op("Add", self.op("ReduceSum", products, np.array([2], np.int64), keepdims=0), bias)

    def _embeddings(self) -> str:
        states = "words"
        if not self.config.is_deberta:
            for table, index in (("position", "positions"), ("token_type", "segments")):
                rows = self.op("Gather", self._tensor(f"embeddings.{table}_embeddings.weight"), index)
                states = self.op("Add", states, rows)
        norm = self._pair("embeddings.LayerNorm")
        return self.op("LayerNormalization", states, *norm, epsilon=self.config.layer_norm_eps)

    def _layer(self, states: str, prefix: str, *, only_firsts: bool) -> str:
        attended = self._attention(states, f"{prefix}attention.self.")
        if only_firsts:  # The classifier reads nothing else.
            attended, states = self.op("Gather", attended, "firsts"), self.op("Gather", states, "firsts")
        weight, bias = self._pair(f"{prefix}attention.output.dense")
        mixed = self.graph.product(attended, rotate(weight, self.head_size), is_rotated=True)
        states = self._add_and_norm(mixed, bias, states, f"{prefix}attention.output.LayerNorm")

        weight, bias = self._pair(f"{prefix}intermediate.dense")
        inner = self.op("BiasGelu", self.graph.product(states, weight), bias)
        weight, bias = self._pair(f"{prefix}output.dense")
        return self._add_and_norm(self.graph.product(inner, weight), bias, states, f"{prefix}output.LayerNorm")

    def _add_and_norm(self, update: str, bias: Floats, states: str, norm: str) -> str:
        summed = self.op("Add", self.op("Add", update, bias), states)
        return self.op("LayerNormalization", summed, *self._pair(norm), epsilon=self.config.layer_norm_eps)

    def _attention(self, states: str, prefix: str) -> str:
        """The attended values of each token, rotated within each head."""
        suffix = "_proj" if self.config.is_deberta else ""
        query, key, value = (self._pair(f"{prefix}{part}{suffix}") for part in ("query", "key", "value"))
        scale = np.float32((self.head_size * (3 if self.config.is_deberta else 1)) ** -0.5)
        query = (query[0] * scale, query[1] * scale)
        value = (rotate(value[0].T, self.head_size).T, rotate(value[1], self.head_size))
        weight, bias = (np.concatenate(parts) for parts in zip(query, key, value, strict=True))
        queries, keys, values = self.attention.split(self.op("Add", self.graph.product(states, weight), bias))
        scores = self.op("FusedMatMul", queries, keys, transB=1)
        if self.config.is_deberta:
            to_positions = self._relative_scores(queries, key, mirrored=False)
            from_positions = self._relative_scores(keys, query, mirrored=True)
            scores = self.op("Add", scores, to_positions)
            scores = self.op("Add", scores, self.op("Transpose", from_positions, perm=[0, 1, 3, 2]))
        return self.attention.attend(self.op("Add", scores, "mask"), values)

    def _relative_scores(self, content: str, projection: tuple[Floats, Floats], *, mirrored: bool) -> str:
        """Each token against its distance to each other token. The table of distances is projected here, once."""
        table = self._tensor("encoder.rel_embeddings.weight")
        gain, shift = self._pair("encoder.LayerNorm")
        spread = np.sqrt(table.var(axis=1, keepdims=True) + self.config.layer_norm_eps)
        table = ((table - table.mean(axis=1, keepdims=True)) / spread * gain + shift) @ projection[0].T + projection[1]
        # Row r holds distance r - buckets; one more row makes the table symmetric, so that it can be mirrored.
        table = np.concatenate([table, table[-1:]])[:: -1 if mirrored else 1]
        by_head = table.reshape(len(table), 1, -1, self.head_size).transpose(2, 1, 0, 3)
        scores = self.op("FusedMatMul", content, self.op("Gather", by_head, "distances", axis=2), transB=1)

        # Row i needs the columns from length - 1 - i on. Reading the rows one column short shifts each into place.
        last_axis = np.array([-1], np.int64)
        length = self.op("Shape", "grid", start=2)
        short_row = self.op("Add", self.op("Add", length, length), last_axis)
        start = self.op("Add", length, last_axis)
        end = self.op("Add", start, self.op("Mul", length, short_row))
        flat = self.op("Slice", self.graph.reshape(scores, 0, 0, -1), start, end, last_axis)
        shifted = self.op("Reshape", flat, self.op("Concat", self.op("Shape", "grid"), short_row, axis=0))
        return self.op("Slice", shifted, np.array([0], np.int64), length, last_axis)
