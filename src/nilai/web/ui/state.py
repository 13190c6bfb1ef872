"""What the pages and the API share: the store, the app's processes, and the reading that both do.

Slow work runs in the background. If it is not soon done, the page comes without it and asks again.
"""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from fastapi import Depends, Query, Request

from nilai.datasets.dataset import Dataset
from nilai.datasets.validation import Schemas
from nilai.errors import UsageError
from nilai.records import Result, Trace
from nilai.results.run import Run
from nilai.run_records import RunRecord
from nilai.store.database import Store
from nilai.store.results import results_at
from nilai.store.runs import find_run, kept_summaries, last_writes, variants_named
from nilai.store.traces import load_traces
from nilai.web.security import Refusal
from nilai.web.ui.process_pool import ProcessPool
from nilai.web.ui.teaching import Teaching

T = TypeVar("T")

QUICK_CASES = 1000
"""Work on this few cases is waited for."""

_QUICK_SECONDS = 5
_PATIENCE_SECONDS = 0.3
_CHEAP_SECONDS = 0.06
_REST_FACTOR = 4  # What keeps changing is worked on for a fifth of the time at most.

PAGE_SIZE = 50
_LARGEST = 10**12

Offset = Annotated[int, Query(ge=0, le=_LARGEST, description="How many to leave out first.")]
Limit = Annotated[int, Query(ge=1, le=1000)]
Search = Annotated[str, Query(max_length=1000, description="Text to look for.")]


class Latest(NamedTuple, Generic[T]):
    value: T | None
    is_current: bool


@dataclass
class _Entry:
    stamp: Hashable
    earlier: Any
    began: float
    is_quick: bool
    future: Future[Any] = field(default_factory=Future)
    rests_until: float = float("inf")


class Background:
    def __init__(self, most_kept: int) -> None:
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._most_kept = most_kept
        self._lock = threading.Lock()

    def get(
        self,
        key: Hashable,
        stamp: Hashable,
        compute: Callable[[], T],
        cases: int,
        patience: float | None = _PATIENCE_SECONDS,
    ) -> Latest[T]:
        """What `compute` gives, or gave for an earlier `stamp`. It runs again when that changes.

        Work on many cases is waited for until `patience` seconds after it began.
        """
        return self.begin(key, stamp, compute, cases)(patience)

    def begin(
        self, key: Hashable, stamp: Hashable, compute: Callable[[], T], cases: int
    ) -> Callable[[float | None], Latest[T]]:
        """`get` in two steps, so that the waits for several can overlap."""
        now = time.monotonic()
        with self._lock:
            entry = self._entries.pop(key, None)
            if entry is None or (entry.stamp != stamp and now >= entry.rests_until):
                earlier = entry.future.result() if entry and not entry.future.exception() else None
                entry = _Entry(stamp, earlier, began=now, is_quick=cases <= QUICK_CASES)
                threading.Thread(target=_fill, args=(entry, compute), daemon=True).start()
            self._entries[key] = entry
            while len(self._entries) > self._most_kept:
                self._entries.popitem(last=False)
        return partial(self._collect, key, stamp, entry)

    def _collect(
        self, key: Hashable, stamp: Hashable, entry: _Entry, patience: float | None
    ) -> Latest[Any]:
        timeout = None
        if patience is not None:
            deadline = entry.began + (_QUICK_SECONDS if entry.is_quick else patience)
            timeout = max(0, deadline - time.monotonic())
        if not wait([entry.future], timeout).done:
            return Latest(entry.earlier, False)
        if entry.future.exception():  # It is told once, and then tried again.
            with self._lock:
                self._entries.pop(key, None)
        return Latest(entry.future.result(), entry.stamp == stamp)


def _fill(entry: _Entry, compute: Callable[[], Any]) -> None:
    try:
        settle = partial(entry.future.set_result, compute())
    except Exception as error:
        settle = partial(entry.future.set_exception, error)
    spent = time.monotonic() - entry.began
    is_cheap = entry.is_quick or spent < _CHEAP_SECONDS
    entry.rests_until = 0 if is_cheap else time.monotonic() + spent * _REST_FACTOR
    settle()


@dataclass
class UiState:
    store: Store
    processes: ProcessPool
    judge: str
    judge_error: str | None = None
    needs_key: bool = False
    summaries: Background = field(default_factory=lambda: Background(500))
    slow: Background = field(default_factory=lambda: Background(32))
    teaching: Teaching = field(default_factory=Teaching)

    def record(self, reference: str) -> RunRecord:
        try:
            return find_run(self.store, reference)
        except UsageError as error:
            raise Refusal(404, "not_found", str(error)) from None

    def existing(self, run_ids: Sequence[str]) -> list[RunRecord]:
        """Those of the runs that are still there, oldest first."""
        found = {}
        for run_id in run_ids:
            with suppress(UsageError):
                record = find_run(self.store, run_id)
                found[record.id] = record
        return sorted(found.values(), key=lambda record: record.created)

    def variants(self, experiment_id: str) -> list[RunRecord]:
        with suppress(UsageError):
            if records := variants_named(self.store, experiment_id):
                return records
        raise Refusal(404, "not_found", f"No experiment {experiment_id!r}.")

    def run(self, reference: str) -> Run:
        return Run.many(self.store, [self.record(reference)])[0]

    def runs_at_once(self, records: Sequence[RunRecord]) -> list[Latest[Run]]:
        """The totals of a large run that is under way may be a little old, or absent."""
        kept_ids = kept_summaries(self.store, [record.id for record in records])
        finished = Run.many(self.store, [record for record in records if record.id in kept_ids])
        found = {run.id: Latest(run, True) for run in finished}
        stamps = self.stamps(records)
        begun = {}
        for record in records:
            if record.id not in found:
                stamp = (stamps[record.id], record.spec.label)
                add_up = partial(Run.of, self.store, record.id)
                begun[record.id] = self.summaries.begin(record.id, stamp, add_up, record.done)
        found |= {run_id: collect(_CHEAP_SECONDS) for run_id, collect in begun.items()}
        return [found[record.id] for record in records]

    def stamps(self, records: Sequence[RunRecord]) -> dict[str, tuple[object, ...]]:
        """For each run, a value that changes whenever its results do."""
        written = last_writes(
            self.store, [record.id for record in records if record.status != "running"]
        )
        return {
            record.id: (record.status, record.done, written.get(record.id)) for record in records
        }

    def worked_out(
        self,
        run: Run,
        compute: Callable[..., T],
        *arguments: Hashable,
        patience: float | None = _PATIENCE_SECONDS,
    ) -> T | None:
        """What `compute` gives for a run, kept while the run stays the same.

        For a large run it is None until it is ready, unless there is no limit to the `patience`.
        """
        key, stamp = (run.id, compute, arguments), self.stamps([run.record])[run.id]
        work = partial(compute, run, *arguments)
        return self.slow.get(key, stamp, work, run.record.done, patience).value

    def result(self, record: RunRecord, position: int) -> Result:
        if 0 <= position < _LARGEST and (found := results_at(self.store, record.id, [position])):
            return found[0]
        raise Refusal(404, "not_found", f"Run {record.id} has no result at position {position}.")

    def trace(self, trace_id: str) -> Trace:
        if trace := load_traces(self.store, [trace_id]).get(trace_id):
            return trace
        raise Refusal(
            404,
            "not_found",
            f"No trace {trace_id!r}. It may have been pruned, or recorded elsewhere.",
        )

    def dataset(self, reference: str, version: int | None = None) -> Dataset:
        return Dataset.open(
            reference if version is None else f"{reference}@{version}", store=self.store
        )

    def schemas(self, dataset: Dataset, *, wait: bool = False) -> Schemas | None:
        """None if the dataset has no target, or the app does not offer it now."""
        if own := dataset.own_schemas:
            return own
        if dataset.info.type == "model":
            return Schemas.of_models()
        must_load = wait and dataset.info.target
        catalog = self.processes.loaded_catalog() if must_load else self.processes.catalog
        return catalog.schemas(dataset.info.target) if catalog else None


async def _state_of(request: Request) -> UiState:
    ui: UiState = request.app.state.ui
    return ui


TheUi = Annotated[UiState, Depends(_state_of)]
