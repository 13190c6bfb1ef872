"""BERT, RoBERTa and DeBERTa-v3 encoders as ONNX graphs, straight from their safetensors."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from nilai.judge.local.runtime import Floats, Precision

if TYPE_CHECKING:
    from nilai.judge.local.graph import Graph, Inputs

Affine = tuple[Floats, Floats]  # A weight and a bias.


class EncoderConfig(Struct):
    """The part of config.json that the graph needs. A Literal names all that it implements."""

    model_type: Literal["bert", "roberta", "xlm-roberta", "deberta-v2"]
    hidden_size: int
    num_attention_heads: int
    num_hidden_layers: int
    max_position_embeddings: int
    layer_norm_eps: float
    architectures: list[str] = []
    id2label: dict[int, str] = {}
    pad_token_id: int = 0
    type_vocab_size: int = 0
    hidden_act: Literal["gelu"] = "gelu"
    position_embedding_type: Literal["absolute"] = "absolute"
    position_buckets: int = 0
    position_biased_input: bool = True
    share_att_key: bool = False
    conv_kernel_size: Literal[0] = 0

    def __post_init__(self) -> None:
        is_v3 = self.share_att_key and self.position_buckets > 0 and not self.position_biased_input
        if self.is_deberta and not is_v3:
            raise ValueError("Of the DeBERTa family, only v3 is supported")

    @property
    def is_deberta(self) -> bool:
        return self.model_type == "deberta-v2"

    @property
    def is_classifier(self) -> bool:
        return any(name.endswith("ForSequenceClassification") for name in self.architectures)

    @property
    def first_position(self) -> int:
        return self.pad_token_id + 1 if self.model_type.endswith("roberta") else 0

    @property
    def window(self) -> int:
        return min(512, self.max_position_embeddings - self.first_position)

    def places(self, segments: list[int]) -> dict[str, NDArray[np.int64]]:
        """The graph's inputs that say where each token stands."""
        positions = np.arange(len(segments))
        if self.is_deberta:
            return {"distances": self._distance_rows(positions[:, None] - positions)}
        return {
            "positions": positions + self.first_position,
            "segments": np.minimum(segments, self.type_vocab_size - 1),
        }

    def _distance_rows(self, distances: NDArray[np.int64]) -> NDArray[np.int64]:
        """The row of DeBERTa's table for each distance. Far distances share rows."""
        near, apart = self.position_buckets // 2, np.abs(distances)
        farthest = np.log((self.max_position_embeddings - 1) / near)
        growth = np.log(np.maximum(apart, near) / near) / farthest
        buckets = np.sign(distances) * (np.minimum(apart, near) + np.ceil(growth * (near - 1)))
        rows = np.clip(buckets + self.position_buckets, 0, 2 * self.position_buckets - 1)
        return np.asarray(rows, np.int64)


def build(source: Path, config: EncoderConfig, precision: Precision, folder: Path) -> None:
    """Write graph.onnx, weights.bin and words.npy into `folder`."""
    from nilai.judge.local.graph import converting

    with converting(source, precision, folder) as (graph, tensors):
        builder = _Builder(graph, tensors, config)
        graph.save(folder / "graph.onnx", builder.inputs(), [builder.output()])
        # Most of a multilingual model is this table, of which only the rows in use reach memory.
        words = builder.tensor("embeddings.word_embeddings.weight")
        np.save(folder / "words.npy", words.astype(np.float16))


class _Builder:
    def __init__(self, graph: "Graph", tensors: Any, config: EncoderConfig) -> None:
        self.graph = graph
        self.op = graph.op
        self.config = config
        self.tensors = tensors
        stored: list[str] = tensors.keys()
        self.names = {
            name.removeprefix("deberta.").removeprefix("roberta.").removeprefix("bert."): name
            for name in stored
        }
        self.head_size = config.hidden_size // config.num_attention_heads

    def inputs(self) -> "Inputs":
        if self.config.is_deberta:
            return {"words": (np.float32, 2), "distances": (np.int64, 2)}
        return {"words": (np.float32, 2), "positions": (np.int64, 1), "segments": (np.int64, 1)}

    def output(self) -> str:
        """One row: a classifier's logits, or else the mean of the tokens' last states."""
        states = self._embeddings()
        for number in range(self.config.num_hidden_layers):
            states = self._layer(states, f"encoder.layer.{number}.")
        if not self.config.is_classifier:
            return self.op("ReduceMean", states, np.array([0]))
        is_roberta = "classifier.out_proj.weight" in self.names
        first = self.op("Gather", states, np.array([0]))
        pooler = self._affine("classifier.dense" if is_roberta else "pooler.dense")
        pooled = self.op("Gemm", first, *pooler, transB=1)
        pooled = self.op("Gelu" if self.config.is_deberta else "Tanh", pooled)
        head = self._affine("classifier.out_proj" if is_roberta else "classifier")
        return self.op("Gemm", pooled, *head, transB=1)

    def tensor(self, name: str) -> Floats:
        return np.asarray(self.tensors.get_tensor(self.names[name]), np.float32)

    def _affine(self, name: str) -> Affine:
        return self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def _dense(self, rows: str, name: str) -> str:
        weight, bias = self._affine(name)
        return self.op("Add", *self.graph.products(rows, weight), bias)

    def _norm(self, states: str, name: str) -> str:
        epsilon = self.config.layer_norm_eps
        return self.op("LayerNormalization", states, *self._affine(name), epsilon=epsilon)

    def _embeddings(self) -> str:
        states = "words"
        if not self.config.is_deberta:
            for table, index in (("position", "positions"), ("token_type", "segments")):
                rows = self.tensor(f"embeddings.{table}_embeddings.weight")
                states = self.op("Add", states, self.op("Gather", rows, index))
        return self._norm(states, "embeddings.LayerNorm")

    def _layer(self, states: str, prefix: str) -> str:
        attended = self._attention(states, f"{prefix}attention.self.")
        update = self._dense(attended, f"{prefix}attention.output.dense")
        states = self._norm(self.op("Add", states, update), f"{prefix}attention.output.LayerNorm")
        inner = self.op("Gelu", self._dense(states, f"{prefix}intermediate.dense"))
        update = self._dense(inner, f"{prefix}output.dense")
        return self._norm(self.op("Add", states, update), f"{prefix}output.LayerNorm")

    def _by_head(self, rows: str) -> str:
        heads = self.graph.reshape(rows, 0, -1, self.head_size)
        return self.op("Transpose", heads, perm=[1, 0, 2])

    def _attention(self, states: str, prefix: str) -> str:
        suffix = "_proj" if self.config.is_deberta else ""
        query, key, value = (f"{prefix}{part}{suffix}" for part in ("query", "key", "value"))
        queries, keys, values = (self._by_head(self._dense(states, n)) for n in (query, key, value))
        scores = self.op("FusedMatMul", queries, keys, transB=1)
        if self.config.is_deberta:
            rows = self.op("Expand", "distances", self.op("Shape", scores))
            keys_by_distance = self.op("MatMul", queries, self._distance_table(key))
            scores = self.op(
                "Add", scores, self.op("GatherElements", keys_by_distance, rows, axis=2)
            )
            queries_by_distance = self.op("MatMul", keys, self._distance_table(query))
            turned = self.op("Transpose", queries_by_distance, perm=[0, 2, 1])
            scores = self.op("Add", scores, self.op("GatherElements", turned, rows, axis=1))
        scale = np.float32((self.head_size * (3 if self.config.is_deberta else 1)) ** -0.5)
        attended = self.op("MatMul", self.op("Softmax", self.op("Mul", scores, scale)), values)
        return self.graph.reshape(self.op("Transpose", attended, perm=[1, 0, 2]), 0, -1)

    def _distance_table(self, projection: str) -> Floats:
        """DeBERTa's embedding of each distance, as a query or a key of each head."""
        table = self.tensor("encoder.rel_embeddings.weight")
        gain, shift = self._affine("encoder.LayerNorm")
        spread = np.sqrt(table.var(axis=1, keepdims=True) + self.config.layer_norm_eps)
        table = (table - table.mean(axis=1, keepdims=True)) / spread * gain + shift
        weight, bias = self._affine(projection)
        projected = (table @ weight.T + bias).reshape(len(table), -1, self.head_size)
        return np.ascontiguousarray(projected.transpose(1, 2, 0))
