"""What the judge's methods may ask of the models, for one request."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nilai.errors import StopRun
from nilai.judge.local.catalog import EMBEDDER, PROMPTED, RANKER, Model
from nilai.judge.local.heads import Heads
from nilai.judge.local.languages import Reach
from nilai.judge.local.layout import ModelConfig
from nilai.judge.local.runtime import Precision
from nilai.judge.local.worker import Worker

Pair = tuple[str, str]
Numbers = NDArray[np.float64]


class Inference(NamedTuple):
    """For each premise and hypothesis: the log-odds that one entails the other, and that it contradicts it."""

    entails: Numbers
    contradicts: Numbers


class Reader:
    """Runs on the worker's thread. `entailment_model` is a user's replacement for all of the judge's own."""

    def __init__(
        self, worker: Worker, precision: Precision, heads: Heads, entailment_model: Model | None = None
    ) -> None:
        self.heads = heads
        self._worker = worker
        self._precision = precision
        self._entailment_model = entailment_model

    def may_prompt(self, reach: Reach) -> bool:
        """The model that takes instructions knows only English."""
        return reach.is_english and self._entailment_model is None

    async def infer(self, model: Model, pairs: Sequence[Pair]) -> Inference:
        """A model with only two labels takes whatever is not entailed as contradicted."""
        model = self._entailment_model or model
        labels = self._labels(model)
        yes = next((index for index, label in labels.items() if label.startswith("entail")), None)
        if yes is None or len(labels) < 2:
            raise StopRun(f"{model.source} is no entailment model: its labels are {', '.join(labels.values())}.")
        no = next((index for index, label in labels.items() if label.startswith("contradict")), None)
        best = [rows[_log_odds(rows, yes).argmax()] for rows in await self.outputs(model, pairs)]
        logits = np.array(best, np.float64).reshape(len(pairs), len(labels))
        entails = _log_odds(logits, yes)
        return Inference(entails, -entails if no is None else _log_odds(logits, no))

    async def entails(self, model: Model, premise: str, hypothesis: str) -> float:
        return float((await self.infer(model, [(premise, hypothesis)])).entails[0])

    async def reply(self, text: str, question: str, replies: Sequence[str]) -> Numbers:
        """The log-probability of each one-word reply among them, where the text is most in favour of the first."""
        (states,) = await self.outputs(PROMPTED, [(text, question)])
        logits = states @ self._worker.encoder(PROMPTED, self._precision).reply_vectors(replies).T
        logs = logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)
        return np.asarray(logs[logs[:, 0].argmax()])

    async def rank(self, pairs: Sequence[Pair]) -> Numbers:
        """For each query and text: the log-odds that the text answers the query."""
        return np.array([rows.max() for rows in await self.outputs(RANKER, pairs)], np.float64)

    async def embed(self, texts: Sequence[str]) -> Numbers:
        """A vector of length 1 for each text."""
        outputs = await self.outputs(EMBEDDER, [(text, None) for text in texts])
        vectors = np.array([rows.mean(axis=0) for rows in outputs], np.float64)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))

    async def outputs(self, model: Model, inputs: Sequence[tuple[str, str | None]]) -> list[NDArray[Any]]:
        """For each input, a row for each of its windows: just one, unless it is longer than the model's."""
        if not inputs:
            return []
        encoder = self._worker.encoder(model, self._precision)
        rows = {texts: known for texts in inputs if (known := encoder.remembered.get(texts)) is not None}
        if new := [texts for texts in dict.fromkeys(inputs) if texts not in rows]:
            windows = {texts: encoder.windows(*texts) for texts in new}
            read = await self._worker.run(encoder, [tokens for texts in new for tokens in windows[texts]])
            for texts, each in zip(
                new, np.split(read, np.cumsum([len(windows[texts]) for texts in new])), strict=False
            ):
                rows[texts] = each
                encoder.remember(texts, each)
        return [rows[texts] for texts in inputs]

    def _labels(self, model: Model) -> dict[int, str]:
        config = self._worker.encoder(model, self._precision).config
        labels = config.id2label if isinstance(config, ModelConfig) else {}
        return {index: label.lower() for index, label in labels.items()}


def _log_odds(logits: NDArray[Any], label: int) -> Numbers:
    return np.asarray(logits[:, label] - np.logaddexp.reduce(np.delete(logits, label, axis=1), axis=1))
