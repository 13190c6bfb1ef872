"""Saves a run's results in small batches.

It has a thread of its own, so that a blocked app cannot hold results back.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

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

_FLUSH_SECONDS = 0.2
_HEARTBEAT_SECONDS = 1
_BATCH_CHARACTERS = 1_000_000
_BACKLOG_CHARACTERS = 8_000_000
_ROW_OVERHEAD = 500
_UNSAVABLE = (ArithmeticError, RecursionError, TypeError, ValueError)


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
        self._results: dict[int, ResultRows] = {}
        # Most are replaced by their scored result before the next write, so their rows can wait.
        self._answers: dict[int, tuple[Result, Masker]] = {}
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

    def save(self, result: Result, traces: Sequence[Trace]) -> Result:
        """Returns what is saved. A value that the store cannot hold is an error of its case."""
        try:
            self._add(result, traces)
        except _UNSAVABLE as error:
            result = _unsaved(result, f"The result cannot be saved: {describe(error)}")
            self._add(result, ())
        return result

    def _add(self, result: Result, traces: Sequence[Trace]) -> None:
        run_id, label = self._record.id, self._record.spec.label
        masker, traces = self._maskers.take(result, traces)
        rows = None if result.pending else result_rows(run_id, result, masker)
        added, size = [], _ROW_OVERHEAD + (rows.size if rows else 0)
        for trace in traces:
            added.append(trace_rows(trace, label, run_id))
            size += added[-1].size
        with self._lock:
            if rows:
                self._results[result.position] = rows
                self._answers.pop(result.position, None)
            else:
                self._answers[result.position] = result, masker
            self._traces += added
            self._size += size
        if self._size > _BATCH_CHARACTERS and not self._wake.is_set():
            self._wake.set()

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
                    results, answers, traces = self._results, self._answers, self._traces
                    self._results, self._answers, self._traces, self._size = {}, {}, [], 0
                for position, (answer, masker) in answers.items():
                    with suppress(*_UNSAVABLE):  # Its scored result will say so.
                        results[position] = result_rows(self._record.id, answer, masker)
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


def _unsaved(result: Result, cause: str) -> Result:
    sample = replace(result.sample, output=ABSENT, context=None, trace_ids=[], error=cause)
    names = dict.fromkeys(outcome.evaluator for outcome in result.outcomes)
    outcomes = [Outcome(name, "errored", reason=cause) for name in names]
    return replace(result, sample=sample, outcomes=outcomes)
