"""The loaded models, and the one thread of a process on which they run.

No caller's event loop is ever blocked. Callers take turns, a batch at a time, so a huge request
holds up no other, and a cancelled one stops costing work.
"""

import asyncio
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from typing import TypeVar

import numpy as np

from nilai.judge.local.catalog import DECODER, EMBEDDER, Model
from nilai.judge.local.decoder import Decoder
from nilai.judge.local.encoder import Encoder
from nilai.judge.local.prompts import Prompt
from nilai.judge.local.runtime import Floats, Precision

Value = TypeVar("Value")

_TEXTS_IN_A_TURN = 32


@cache
def _thread_of(process_id: int) -> ThreadPoolExecutor:
    """A forked process inherits its parent's executor, but not that executor's thread."""
    return ThreadPoolExecutor(1, thread_name_prefix="nilai-judge")


async def _in_turn(work: Callable[[], Value]) -> Value:
    return await asyncio.wrap_future(_thread_of(os.getpid()).submit(work))


# These three are called only on the models' thread, whose floating-point mode onnxruntime alters.
_decoder = cache(lambda precision: Decoder(DECODER, precision))
_encoder = cache(Encoder)


@lru_cache(maxsize=8192)  # Retrieved passages come again and again.
def _embedding(text: str, precision: Precision) -> Floats:
    return _encoder(EMBEDDER, precision).embed(text)


class Models:
    """Each is loaded on first use."""

    def __init__(self, precision: Precision) -> None:
        self._precision = precision
        self._decoder: Decoder | None = None

    def load(self, model: Model) -> None:
        """Blocks."""
        if model == DECODER.model:
            self.decoder()
        else:
            _thread_of(os.getpid()).submit(_encoder, model, self._precision).result()

    def decoder(self) -> Decoder:
        """Blocks until it is loaded, but then waits for no other caller."""
        if self._decoder is None:
            self._decoder = _thread_of(os.getpid()).submit(_decoder, self._precision).result()
        return self._decoder

    async def last_states(self, prompts: Sequence[Prompt], adapter: Mapping[str, Floats]) -> Floats:
        decoder = await _in_turn(lambda: _decoder(self._precision))
        steps = decoder.read(prompts, adapter)
        states: dict[int, Floats] = {}
        while len(states) < len(prompts):
            states |= await _in_turn(lambda: next(steps))
        return np.stack([states[place] for place in range(len(prompts))])

    async def embed(self, texts: Sequence[str]) -> Floats:
        def embed_all(turn: Sequence[str]) -> list[Floats]:
            return [_embedding(text, self._precision) for text in turn]

        vectors: list[Floats] = []
        for start in range(0, len(texts), _TEXTS_IN_A_TURN):
            vectors += await _in_turn(partial(embed_all, texts[start : start + _TEXTS_IN_A_TURN]))
        return np.array(vectors)

    async def entailment(self, model: Model, premise: str, hypothesis: str) -> float:
        encoder = await _in_turn(lambda: _encoder(model, self._precision))
        return await _in_turn(lambda: encoder.entailment(premise, hypothesis))
