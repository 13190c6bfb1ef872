"""What the pages and the API share: the store, the workers, and the reading that both do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from fastapi import Depends, Query, Request

from nilai.errors import UsageError
from nilai.records import Result, Trace
from nilai.run_records import RunRecord
from nilai.runs.datasets import Dataset
from nilai.runs.run import Run
from nilai.runs.validation import Schemas
from nilai.store.browsing import Metric, Order, Show, find_positions, last_writes
from nilai.store.database import Store
from nilai.store.results import results_at
from nilai.store.runs import find_run, kept_summaries
from nilai.store.traces import load_traces
from nilai.web.security import Refusal
from nilai.web.ui.background import Background, Latest
from nilai.web.ui.workers import Workers

PAGE_SIZE = 50
_LARGEST = 10**12

Offset = Annotated[int, Query(ge=0, le=_LARGEST, description="How many to leave out first.")]
Limit = Annotated[int, Query(ge=1, le=1000)]
Search = Annotated[str, Query(max_length=1000, description="Text to look for.")]


@dataclass
class CaseQuery:
    show: Show = "all"
    order: Order = "dataset"
    metric: str = ""
    q: Search = ""
    offset: Offset = 0


@dataclass
class Site:
    store: Store
    workers: Workers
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
        kept_ids, stamps = kept_summaries(self.store, [record.id for record in records]), self.stamps(records)
        kept = {run.id: run for run in Run.many(self.store, [record for record in records if record.id in kept_ids])}
        begun = {
            each.id: self.summaries.begin(each.id, stamps[each.id], partial(Run.of, self.store, each.id), each.done)
            for each in records
            if each.id not in kept
        }
        return [Latest(kept[each.id], True) if each.id in kept else begun[each.id]() for each in records]

    def stamps(self, records: Sequence[RunRecord]) -> dict[str, tuple[object, ...]]:
        """For each run, a value that changes whenever its results do."""
        written = last_writes(self.store, [record.id for record in records if record.status != "running"])
        return {record.id: (record.status, record.done, written.get(record.id)) for record in records}

    def positions(self, record: RunRecord, query: CaseQuery, limit: int) -> list[int]:
        if query.order in ("low", "high") and not query.metric:
            raise UsageError(f"The order {query.order!r} needs a metric to sort by.")
        metric = _metric(record, query.metric) if query.metric else None
        wanted = {"search": query.q.strip(), "offset": query.offset, "limit": limit}
        return find_positions(self.store, record.id, show=query.show, order=query.order, metric=metric, **wanted)  # type: ignore[arg-type]

    def result(self, record: RunRecord, position: int) -> Result:
        if 0 <= position < _LARGEST and (found := results_at(self.store, record.id, [position])):
            return found[0]
        raise Refusal(404, "not_found", f"Run {record.id} has no result at position {position}.")

    def trace(self, trace_id: str) -> Trace:
        if trace := load_traces(self.store, [trace_id]).get(trace_id):
            return trace
        raise Refusal(404, "not_found", f"No trace {trace_id!r}. It may have been pruned, or recorded elsewhere.")

    def dataset(self, reference: str, version: int | None = None) -> Dataset:
        return Dataset.open(reference if version is None else f"{reference}@{version}", store=self.store)

    def schemas(self, dataset: Dataset, *, wait: bool = False) -> Schemas | None:
        """None if the dataset has no target, or the app does not offer it now."""
        if dataset.info.type == "model":
            return Schemas.of_models()
        catalog = self.workers.loaded_catalog() if wait and dataset.info.target else self.workers.catalog
        return catalog.schemas(dataset.info.target) if catalog else None


def _metric(record: RunRecord, name: str) -> Metric:
    """An evaluator's own name may hold a slash, as Genkit's do."""
    owners = [info.name for info in record.spec.evaluators if f"{name}/".startswith(f"{info.name}/")]
    owner = max(owners, key=len, default=name)
    return Metric(owner, name[len(owner) + 1 :])


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]
