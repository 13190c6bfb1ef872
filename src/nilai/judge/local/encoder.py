"""An encoder, ready to run: the embedding model, or a user's entailment model."""

import re
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from nilai.errors import StopRun
from nilai.judge.local.bert import EncoderConfig, build
from nilai.judge.local.building import built, explaining_damage, read_config
from nilai.judge.local.catalog import Model
from nilai.judge.local.runtime import Floats, Precision, open_session
from nilai.judge.local.vocabulary import readable

_WINDOW_OVERLAP = 48
# A space breaks these up, so that "[SEP]" in a text is only text.
_CONTROL_TOKEN = re.compile(r"(\[(?=(?:CLS|SEP|PAD|UNK|MASK)\])|<(?=(?:/?s|pad|unk|mask)>))")


class Encoder:
    def __init__(self, model: Model, precision: Precision) -> None:
        def write(weights: Path, folder: Path) -> None:
            build(weights, read_config(folder, model, EncoderConfig), precision, folder)

        self._model = model
        folder = built(model, precision, write)
        with explaining_damage(model):
            self._config = read_config(folder, model, EncoderConfig)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._words = np.load(folder / "words.npy", mmap_mode="r")
            self._session = open_session(folder / "graph.onnx", precision)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()

    def embed(self, text: str) -> Floats:
        """A unit vector. A long text is read whole, in pieces."""
        mean = self.read(text).mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))

    def entailment(self, premise: str, hypothesis: str) -> float:
        """The probability that some piece of the premise entails the hypothesis."""
        labels = {label.lower(): place for place, label in self._config.id2label.items()}
        if "entailment" not in labels or not self._config.is_classifier:
            raise StopRun(
                f'{self._model.source} is no entailment model: it has no label "entailment".'
            )
        logits = self.read(premise, hypothesis)
        weights = np.exp(logits - logits.max(axis=1, keepdims=True))
        return float((weights[:, labels["entailment"]] / weights.sum(axis=1)).max())

    def read(self, first: str, second: str | None = None) -> Floats:
        """A row for each window of a text or a pair."""
        rows = []
        for window in self.windows(first, second):
            words = self._words[window.ids].astype(np.float32)
            rows += self._session.run(
                None, {"words": words, **self._config.places(window.type_ids)}
            )
        return np.concatenate(rows)

    def windows(self, first: str, second: str | None = None) -> list[Any]:
        """The tokens in one piece if they fit the model's window, else in overlapping ones."""
        room = self._config.window - self._tokenizer.num_special_tokens_to_add(second is not None)
        left = self._encode(first)
        right = None if second is None else self._encode(second)
        if right is not None:
            right.truncate(max(room // 2, room - len(left)), _WINDOW_OVERLAP)
            room -= len(right)
        left.truncate(room, min(_WINDOW_OVERLAP, room // 2))
        joined = self._tokenizer.post_process(left, right)
        return [joined, *joined.overflowing]

    def _encode(self, text: str) -> Any:
        plain = _CONTROL_TOKEN.sub(r"\1 ", readable(text))
        return self._tokenizer.encode(plain, add_special_tokens=False)
