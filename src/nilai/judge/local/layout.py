"""A model's shape, and how a batch of token sequences is laid out for its graph."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from msgspec import Struct, field
from numpy.typing import NDArray

# Attention sums whole vector registers, so with this step a text's result does not depend on its batch.
_LENGTH_STEP = 16


class Tokens(NamedTuple):
    ids: list[int]
    segments: list[int]


class ModelConfig(Struct):
    """The part of config.json that the graphs need. A Literal names the only variant that they implement."""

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
        if self.is_deberta and (self.position_biased_input or not self.share_att_key or self.position_buckets < 1):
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


class T5Config(Struct):
    model_type: Literal["t5"]
    feed_forward_proj: Literal["gated-gelu"]
    hidden_size: int = field(name="d_model")
    num_attention_heads: int = field(name="num_heads")
    num_layers: int
    num_decoder_layers: int
    layer_norm_epsilon: float
    decoder_start_token_id: int
    relative_attention_num_buckets: int
    relative_attention_max_distance: int

    @property
    def window(self) -> int:
        return 640  # Its positions are relative, and it was tuned on longer prompts than this.


def feeds(batch: Sequence[Tokens], config: ModelConfig | T5Config, words: NDArray[Any]) -> dict[str, NDArray[Any]]:
    lengths = np.array([len(tokens.ids) for tokens in batch], np.int64)
    length = -(-int(lengths.max()) // _LENGTH_STEP) * _LENGTH_STEP
    firsts = lengths.cumsum() - lengths
    heads = np.arange(config.num_attention_heads, dtype=np.int64)
    columns = np.arange(length, dtype=np.int64)
    is_token = columns < lengths[:, None]
    token_at = np.where(is_token, firsts[:, None] + columns, 0)
    inputs: dict[str, NDArray[Any]] = {
        "words": words[np.concatenate([tokens.ids for tokens in batch])].astype(np.float32),
        # A token's projection holds a query, a key and a value for each head.
        "grid": token_at * 3 * len(heads) + heads[:, None, None],
        "ungrid": np.flatnonzero(is_token)[:, None] + heads * is_token.size,
        "mask": np.where(is_token, 0, -1e9).astype(np.float32)[None, :, None, :],
    }
    if isinstance(config, T5Config):
        return inputs | {"places": token_at, "distances": _t5_distance_rows(columns - columns[:, None], config)}
    if config.is_classifier:
        inputs["firsts"] = firsts
    if config.is_deberta:
        inputs["distances"] = _distance_rows(length, config)
    else:
        inputs["positions"] = np.nonzero(is_token)[1] + config.first_position
        segments = np.concatenate([tokens.segments for tokens in batch])
        inputs["segments"] = np.minimum(segments, config.type_vocab_size - 1)
    return inputs


def _distance_rows(length: int, config: ModelConfig) -> NDArray[np.int64]:
    """The table's row for each distance from length - 1 down to -length. Far distances share rows."""
    distances = np.arange(length - 1, -length - 1, -1)
    near = config.position_buckets // 2
    growth = np.log(np.maximum(np.abs(distances), near) / near) / np.log((config.max_position_embeddings - 1) / near)
    buckets = np.where(np.abs(distances) <= near, distances, np.sign(distances) * (np.ceil(growth * (near - 1)) + near))
    return np.asarray(np.clip(buckets + config.position_buckets, 0, 2 * config.position_buckets), np.int64)


def _t5_distance_rows(distances: NDArray[np.int64], config: T5Config) -> NDArray[np.int64]:
    """Half of the table is for each direction, and half of that for the nearest tokens."""
    half = config.relative_attention_num_buckets // 2
    near, apart = half // 2, np.abs(distances)
    far_from = np.geomspace(near, config.relative_attention_max_distance, half - near + 1)[1:-1].round(6)
    return np.asarray(
        np.minimum(apart, near) + far_from.searchsorted(apart, "right") + half * (distances > 0), np.int64
    )
