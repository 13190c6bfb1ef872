"""Saves a run's results in small batches.

It has a thread of its own, so that a blocked app cannot hold results back.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import replace

from nilai.errors import describe
from nilai.records import ABSENT, Outcome, Result, Trace
from nilai.run_records import RunRecord
from nilai.store.database import Store, patiently
from nilai.store.results import (
    ResultRows,
    result_rows,
    save_batch,
)
from nilai.store.runs import Lease
from nilai.store.traces import TraceRows, trace_rows
from nilai.tracing.masking import CaseMaskers, Masker
from nilai.values import encode

_FLUSH_SECONDS = 0.2
_HEARTBEAT_SECONDS = 1
_BATCH_CHARACTERS = 1_000_000
_BACKLOG_CHARACTERS = 8_000_000
_ROW_OVERHEAD = 500
_MOST_WAITING = 64
_UNSAVABLE = (ArithmeticError, RecursionError, TypeError, ValueError)
_decode_trace = msgspec.json.Decoder(Trace).decode


class Writer:
    """The writing thread calls `on_stop` when someone cancels the run, or the store fails."""

    def __init__(
        self,
        store: Store,
        record: RunRecord,
        lease: Lease,
        masker: Masker,
        on_stop: Callable[[str], None],
        update_record: Callable[[], None],
    ) -> None:
        self._store, self._record, self._lease = store, record, lease
        self._maskers, self._on_stop = CaseMaskers(masker), on_stop
        self._update_record = update_record
        self._lock = threading.Lock()
        # Rows are quicker to make many at a time, and most answers are scored by then. The user's
        # masking function may be slow, so with one nothing waits.
        self._most_waiting = 1 if masker.own else _MOST_WAITING
        self._waiting: dict[int, tuple[Result, list[bytes]]] = {}
        self._results: dict[int, ResultRows] = {}
        self._traces: list[TraceRows] = []
        self._size = 0
        self._wake = threading.Event()
        self._closing = False
        self.replaces: set[int] = set()
        """Positions whose earlier scores must go when their new result is saved."""
        self.error: Exception | None = None
        self._thread = threading.Thread(
            target=self._write_until_closed, name="nilai-writer", daemon=True
        )
        self._thread.start()

    def save(self, result: Result, traces: Sequence[Trace]) -> None:
        """A value that the store cannot hold is an error of its case."""
        try:
            copies = list(map(encode, traces))  # An evaluator may yet change the trace itself.
        except _UNSAVABLE as error:
            result, copies = _unsaved(result, error), []
        with self._lock:
            _, earlier = self._waiting.get(result.position, (None, []))
            self._waiting[result.position] = result, earlier + copies
            self._size += sum(map(len, copies))
            if len(self._waiting) >= self._most_waiting:
                self._make_rows()
        if self._size > _BATCH_CHARACTERS and not self._wake.is_set():
            self._wake.set()

    def _make_rows(self) -> None:
        for position in list(self._waiting):
            result, copies = self._waiting.pop(position)
            try:
                self._add_rows(result, list(map(_decode_trace, copies)))
            except _UNSAVABLE as error:
                self._add_rows(_unsaved(result, error), ())

    def _add_rows(self, result: Result, traces: Sequence[Trace]) -> None:
        run_id, label = self._record.id, self._record.spec.label
        result, traces = self._maskers.masked(result, traces)
        rows = result_rows(run_id, result)
        self._traces += [trace_rows(trace, label, run_id) for trace in traces]
        self._results[result.position] = rows
        self._size += _ROW_OVERHEAD + rows.size

    async def keep_up(self) -> None:
        """Wait while too much is unsaved, so that memory stays flat when the store is slow."""
        while self._size > _BACKLOG_CHARACTERS and self.error is None:
            await asyncio.sleep(0.005)

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        self._thread.join()

    def _write_until_closed(self) -> None:
        last_write = time.monotonic()
        try:
            while True:
                self._wake.wait(_FLUSH_SECONDS)
                self._wake.clear()
                is_last = self._closing
                with self._lock:
                    self._make_rows()
                    results, traces = self._results, self._traces
                    self._results, self._traces, self._size = {}, [], 0
                if results or traces or time.monotonic() - last_write > _HEARTBEAT_SECONDS:
                    patiently(self._write, results, traces)
                    last_write = time.monotonic()
                if is_last:
                    return
        except Exception as error:
            self.error = error
            self._on_stop(str(error))

    def _write(self, results: dict[int, ResultRows], traces: list[TraceRows]) -> None:
        stale = [position for position in results if position in self.replaces]
        rows = list(results.values())
        self._update_record()  # It is saved with each batch, since the process may be killed.
        if save_batch(self._store, self._record.id, self._lease, rows, traces, stale):
            self._on_stop("Cancelled.")
        self.replaces.difference_update(stale)


def _unsaved(result: Result, error: Exception) -> Result:
    cause = f"The result cannot be saved: {describe(error)}"
    sample = replace(result.sample, output=ABSENT, context=None, trace_ids=[], error=cause)
    names = dict.fromkeys(outcome.evaluator for outcome in result.outcomes)
    outcomes = [Outcome(name, "errored", reason=cause) for name in names]
    return replace(result, sample=sample, outcomes=outcomes)
