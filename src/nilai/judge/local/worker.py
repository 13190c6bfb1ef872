"""The one thread of a process on which the local judge thinks, so that no caller's event loop is ever blocked.

It has an event loop of its own. Callers from any loop hand it coroutines, and what those ask of a model is batched.
"""

import asyncio
import atexit
import os
import threading
from collections import deque
from collections.abc import Coroutine, Sequence
from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from nilai.judge.local.catalog import Model
from nilai.judge.local.encoder import Encoder
from nilai.judge.local.layout import T5Config, Tokens
from nilai.judge.local.runtime import Precision, gpu_providers

Value = TypeVar("Value")

# On a CPU, a larger batch falls out of the cache and runs slower.
_CPU_BATCH_TOKENS = 320
_GPU_BATCH_TOKENS = 8192
_TURNS_TO_GATHER = 4
_LOOP_TURNS_BETWEEN_BATCHES = 8  # Enough for a cancellation or a finished read to travel through nested tasks.


class _Job:
    """Sequences that one caller awaits from one model."""

    def __init__(self, encoder: Encoder, sequences: Sequence[Tokens]) -> None:
        self.encoder = encoder
        self.sequences = sequences
        self.waiting = sorted(range(len(sequences)), key=lambda index: len(sequences[index].ids))
        # T5's decoder costs a batch the same whatever its size, so such a job waits a little for company.
        self.is_costly_to_start = isinstance(encoder.config, T5Config)
        self.turns_to_yield = _TURNS_TO_GATHER if self.is_costly_to_start else 0
        self.rows: dict[int, NDArray[Any]] = {}
        self.result: asyncio.Future[NDArray[Any]] = asyncio.get_running_loop().create_future()

    @property
    def next_length(self) -> int:
        return len(self.sequences[self.waiting[-1]].ids)


class Worker:
    def __init__(self) -> None:
        self._encoders: dict[tuple[Model, Precision], Encoder] = {}
        self._jobs: deque[_Job] = deque()
        self._draining: asyncio.Task[None] | None = None
        self._in_model = threading.Lock()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._serve, name="nilai-judge", daemon=True)
        self._thread.start()
        # A daemon thread that is inside onnxruntime when the interpreter ends would abort the process.
        atexit.register(self._in_model.acquire, timeout=10)

    def _serve(self) -> None:
        # Held by this frame, the models are not freed piece by piece at exit, which takes half a second.
        self._loop.run_forever()

    async def submit(self, work: Coroutine[Any, Any, Value]) -> Value:
        """Await `work` from any event loop. Cancelling the caller cancels it."""
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop))

    def encoder(self, model: Model, precision: Precision) -> Encoder:
        """Loaded on first use. That happens on this thread, since onnxruntime alters its floating-point mode."""
        if (model, precision) not in self._encoders:
            if threading.current_thread() is not self._thread:
                return asyncio.run_coroutine_threadsafe(self._load(model, precision), self._loop).result()
            self._encoders[model, precision] = Encoder(model, precision)
        return self._encoders[model, precision]

    async def _load(self, model: Model, precision: Precision) -> Encoder:
        return self.encoder(model, precision)

    async def run(self, encoder: Encoder, sequences: Sequence[Tokens]) -> NDArray[Any]:
        job = _Job(encoder, sequences)
        self._jobs.append(job)
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await job.result

    async def _drain(self) -> None:
        most_tokens = _GPU_BATCH_TOKENS if gpu_providers() else _CPU_BATCH_TOKENS
        while True:
            for _ in range(_LOOP_TURNS_BETWEEN_BATCHES):
                await asyncio.sleep(0)
            self._jobs = deque(job for job in self._jobs if not job.result.done())
            if not self._jobs:
                return
            first = self._jobs[0]
            if first.turns_to_yield and any(job.encoder is not first.encoder for job in self._jobs):
                first.turns_to_yield -= 1
            else:
                self._run_batch(self._take_batch(most_tokens * (2 if first.is_costly_to_start else 1)))
            self._jobs.rotate(-1)  # Jobs take turns, so that a huge one holds up no other.

    def _take_batch(self, most_tokens: int) -> list[tuple[_Job, int]]:
        """The first job's longest sequence, and others of about its length for the same model."""
        first = self._jobs[0]
        length, room = first.next_length, max(most_tokens, first.next_length)
        batch: list[tuple[_Job, int]] = []
        for job in self._jobs:
            while job.encoder is first.encoder and job.waiting and length / 2 <= job.next_length <= length * 2:
                if job.next_length > room:
                    return batch
                room -= job.next_length
                batch.append((job, job.waiting.pop()))
        return batch

    def _run_batch(self, batch: list[tuple[_Job, int]]) -> None:
        try:
            with self._in_model:
                rows = batch[0][0].encoder.run([job.sequences[index] for job, index in batch])
        except Exception as error:  # Its callers must hear of it, and the other jobs go on.
            for failed in {job for job, _ in batch}:
                failed.result.set_exception(error)
            return
        for (job, index), row in zip(batch, rows, strict=True):
            job.rows[index] = row
            if len(job.rows) == len(job.sequences):
                job.result.set_result(np.stack([job.rows[place] for place in range(len(job.rows))]))


_creating = threading.Lock()


def shared_worker() -> Worker:
    with _creating:
        return _worker_of(os.getpid())


@cache
def _worker_of(process_id: int) -> Worker:
    """A forked process inherits its parent's worker, but not that worker's thread."""
    return Worker()
