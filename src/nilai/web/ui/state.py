"""What the pages and the API share: the store, the app's processes, and the reading that both do.

Work that may be too slow to hold a page for runs in the background. The page comes without it, and
asks again.
"""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future, wait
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
from nilai.store.browsing import Metric, Order, Show, find_positions, last_writes
from nilai.store.database import Store
from nilai.store.results import results_at
from nilai.store.runs import find_run, kept_summaries
from nilai.store.traces import load_traces
from nilai.web.security import Refusal
from nilai.web.ui.process_pool import ProcessPool

T = TypeVar("T")

QUICK_CASES = 1000
"""Work on this few cases is waited for."""

_QUICK_SECONDS = 5
_PATIENCE_SECONDS = 0.06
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
    awaited_until: float
    future: Future[Any] = field(default_factory=Future)
    rests_until: float = float("inf")


class Background:
    def __init__(self, most_kept: int) -> None:
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._most_kept = most_kept
        self._lock = threading.Lock()

    def get(
        self, key: Hashable, stamp: Hashable, compute: Callable[[], T], cases: int
    ) -> Latest[T]:
        """What `compute` gives, or gave for an earlier `stamp`. It runs again only when the stamp changes."""
        return self.begin(key, stamp, compute, cases)()

    def begin(
        self, key: Hashable, stamp: Hashable, compute: Callable[[], T], cases: int
    ) -> Callable[[], Latest[T]]:
        """`get` in two steps, so that the waits for several can overlap."""
        is_quick, now = cases <= QUICK_CASES, time.monotonic()
        with self._lock:
            entry = self._entries.pop(key, None)
            if entry is None or (entry.stamp != stamp and now >= entry.rests_until):
                earlier = entry.future.result() if entry and not entry.future.exception() else None
                entry = _Entry(
                    stamp, earlier, now + (_QUICK_SECONDS if is_quick else _PATIENCE_SECONDS)
                )
                threading.Thread(target=_fill, args=(entry, compute, is_quick), daemon=True).start()
            self._entries[key] = entry
            while len(self._entries) > self._most_kept:
                self._entries.popitem(last=False)
        return partial(self._collect, key, stamp, entry)

    def _collect(self, key: Hashable, stamp: Hashable, entry: _Entry) -> Latest[Any]:
        if not wait([entry.future], max(0, entry.awaited_until - time.monotonic())).done:
            return Latest(entry.earlier, False)
        if entry.future.exception():  # It is told once, and then tried again.
            with self._lock:
                self._entries.pop(key, None)
        return Latest(entry.future.result(), entry.stamp == stamp)


def _fill(entry: _Entry, compute: Callable[[], Any], is_quick: bool) -> None:
    started = time.monotonic()
    try:
        settle = partial(entry.future.set_result, compute())
    except Exception as error:
        settle = partial(entry.future.set_exception, error)
    spent = time.monotonic() - started
    entry.rests_until = (
        0 if is_quick or spent < _PATIENCE_SECONDS else time.monotonic() + spent * _REST_FACTOR
    )
    settle()


@dataclass
class CaseQuery:
    show: Show = "all"
    order: Order = "dataset"
    metric: str = ""
    q: Search = ""
    offset: Offset = 0


@dataclass
class UiState:
    store: Store
    processes: ProcessPool
    judge: str
    judge_error: str | None = None
    needs_key: bool = False
    summaries: Background = field(default_factory=lambda: Background(500))
    slow: Background = field(default_factory=lambda: Background(16))

    def record(self, reference: str) -> RunRecord:
        try:
            return find_run(self.store, reference)
        except UsageError as error:
            raise Refusal(404, "not_found", str(error)) from None

    def run(self, reference: str) -> Run:
        return Run.many(self.store, [self.record(reference)])[0]

    def runs_at_once(self, records: Sequence[RunRecord]) -> list[Latest[Run]]:
        """Totals that are kept or quick to add up. Those of a large run under way may be a little old, or absent."""
        kept_ids, stamps = (
            kept_summaries(self.store, [record.id for record in records]),
            self.stamps(records),
        )
        kept = {
            run.id: run
            for run in Run.many(self.store, [record for record in records if record.id in kept_ids])
        }
        begun = {
            each.id: self.summaries.begin(
                each.id, stamps[each.id], partial(Run.of, self.store, each.id), each.done
            )
            for each in records
            if each.id not in kept
        }
        return [
            Latest(kept[each.id], True) if each.id in kept else begun[each.id]() for each in records
        ]

    def stamps(self, records: Sequence[RunRecord]) -> dict[str, tuple[object, ...]]:
        """For each run, a value that changes whenever its results do."""
        written = last_writes(
            self.store, [record.id for record in records if record.status != "running"]
        )
        return {
            record.id: (record.status, record.done, written.get(record.id)) for record in records
        }

    def positions(self, record: RunRecord, query: CaseQuery, limit: int) -> list[int]:
        if query.order in ("low", "high") and not query.metric:
            raise UsageError(f"The order {query.order!r} needs a metric to sort by.")
        metric = _metric(record, query.metric) if query.metric else None
        wanted = {"search": query.q.strip(), "offset": query.offset, "limit": limit}
        return find_positions(
            self.store,
            record.id,
            show=query.show,
            order=query.order,
            metric=metric,
            **wanted,  # type: ignore[arg-type]
        )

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
        if dataset.info.type == "model":
            return Schemas.of_models()
        catalog = (
            self.processes.loaded_catalog()
            if wait and dataset.info.target
            else self.processes.catalog
        )
        return catalog.schemas(dataset.info.target) if catalog else None


def _metric(record: RunRecord, name: str) -> Metric:
    """An evaluator's own name may hold a slash, as Genkit's do."""
    owners = [
        info.name for info in record.spec.evaluators if f"{name}/".startswith(f"{info.name}/")
    ]
    owner = max(owners, key=len, default=name)
    return Metric(owner, name[len(owner) + 1 :])


async def _site(request: Request) -> UiState:
    ui: UiState = request.app.state.ui
    return ui


TheUi = Annotated[UiState, Depends(_site)]
