"""Saves results in small batches, on a thread of its own so that a blocked app cannot hold them back."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence

from nilai.records import Result, Trace
from nilai.run_records import RunRecord
from nilai.store.database import Store, patiently
from nilai.store.results import ResultRows, result_rows, save_results
from nilai.store.runs import Lease
from nilai.store.traces import TraceRows, save_traces, trace_rows
from nilai.tracing.masking import Masker

_FLUSH_SECONDS = 0.2
_HEARTBEAT_SECONDS = 1
_BATCH_CHARACTERS = 1_000_000
_BACKLOG_CHARACTERS = 8_000_000
_ROW_OVERHEAD = 500


class Writer:
    """`on_stop` is called from the writing thread when someone cancels the run, or the store fails."""

    def __init__(
        self, store: Store, record: RunRecord, lease: Lease, masker: Masker, on_stop: Callable[[str], None]
    ) -> None:
        self._store, self._record, self._lease, self._masker, self._on_stop = store, record, lease, masker, on_stop
        self._lock = threading.Lock()
        self._results: dict[int, ResultRows] = {}
        self._traces: list[TraceRows] = []
        self._size = 0
        self._wake = threading.Event()
        self._closing = False
        self.replaces: set[int] = set()
        """Positions whose earlier scores must go when their new result is saved."""
        self.error: Exception | None = None
        self._thread = threading.Thread(target=self._write_until_closed, name="nilai-writer", daemon=True)
        self._thread.start()

    def save(self, result: Result, traces: Sequence[Trace]) -> None:
        record = self._record
        rows = result_rows(record.id, result, self._masker)
        added = [trace_rows(trace, self._masker, label=record.spec.label, run_id=record.id) for trace in traces]
        size = rows.size + _ROW_OVERHEAD + sum(trace.size for trace in added)
        with self._lock:
            self._results[result.position] = rows
            self._traces += added
            self._size += size
        if self._size > _BATCH_CHARACTERS and not self._wake.is_set():
            self._wake.set()

    async def keep_up(self) -> None:
        """Wait while too much is unsaved, so that memory stays flat when the store is the slow part."""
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
                    results, traces = self._results, self._traces
                    self._results, self._traces, self._size = {}, [], 0
                if results or time.monotonic() - last_write > _HEARTBEAT_SECONDS:
                    patiently(self._write, results, traces)
                    last_write = time.monotonic()
                if is_last:
                    return
        except Exception as error:
            self.error = error
            self._on_stop(str(error))

    def _write(self, results: dict[int, ResultRows], traces: list[TraceRows]) -> None:
        stale = [position for position in results if position in self.replaces]
        with self._store.writing() as connection:
            if self._lease.renew(connection):
                self._on_stop("Cancelled.")
            save_results(connection, self._record.id, list(results.values()), stale)
            save_traces(connection, traces)
        self.replaces.difference_update(stale)
