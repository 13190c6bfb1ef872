"""The cases of a run that an address stands for. Its page, its API and its exports all ask here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

from fastapi import Query

from nilai.errors import UsageError
from nilai.records import Result
from nilai.results.grades import scorer_of
from nilai.results.run import Run
from nilai.run_records import RunRecord
from nilai.store.result_lists import (
    SPENDING,
    Filter,
    Metric,
    Order,
    ScoreRange,
    Show,
    SortKey,
    find_positions,
)
from nilai.store.results import results_at
from nilai.web.ui.state import Offset, Search, UiState

_BATCH = 200


@dataclass
class CaseQuery:
    show: Show = "all"
    metric: Annotated[str, Query(description="`show` looks at this metric alone.")] = ""
    score: Annotated[str, Query(description="The metric that `least` and `most` bound.")] = ""
    least: float | None = None
    most: float | None = None
    tag: str = ""
    key: Annotated[str, Query(description="A key of the metadata, which must have `value`.")] = ""
    value: str = ""
    cause: Annotated[int | None, Query(ge=1, description="A failure group, from 1.")] = None
    q: Search = ""
    order: Order = "dataset"
    sort: Annotated[str, Query(description="A metric, .seconds, .app_cost or .judge_cost.")] = ""
    pick: Annotated[list[Offset] | None, Query(description="Only these positions.")] = None
    offset: Offset = 0

    @property
    def has_range(self) -> bool:
        return bool(self.score) and (self.least is not None or self.most is not None)

    @property
    def is_filtered(self) -> bool:
        narrowing = (self.has_range, self.tag, self.key and self.value, self.cause, self.q.strip())
        return self.show != "all" or any(narrowing)

    @property
    def is_selective(self) -> bool:
        return self.is_filtered or bool(self.pick)

    @property
    def sorted_by(self) -> str | None:
        return (self.sort or self.metric) if self.order in ("low", "high") else None

    def matches(self, ui: UiState, record: RunRecord) -> list[int]:
        """The positions that pass every filter, in order."""
        scores = ScoreRange(_metric(record, self.score), self.least, self.most)
        wanted = Filter(
            show=self.show,
            metric=_metric(record, self.metric) if self.metric else None,
            scores=scores if self.has_range else None,
            search=self.q.strip(),
        )
        positions = find_positions(ui.store, record.id, wanted, self.order, self._sort_key(record))
        for group in self._groups(ui, record):
            members = set(group)
            positions = [position for position in positions if position in members]
        return positions

    def _sort_key(self, record: RunRecord) -> SortKey | None:
        name = self.sorted_by
        if name == "":
            raise UsageError(f"The order {self.order!r} needs a metric to sort by.")
        if name is None:
            return None
        return name[1:] if name[0] == "." and name[1:] in SPENDING else _metric(record, name)

    def _groups(self, ui: UiState, record: RunRecord) -> Iterator[Iterable[int]]:
        for key, value in (("tag", self.tag), (self.key, self.value)):
            if key and value:
                run = ui.run(record.id)
                yield run.positions_in(key, value) if key in run.groupings() else ()
        if self.cause:
            causes = ui.worked_out(ui.run(record.id), Run.failure_groups, patience=None) or []
            yield causes[self.cause - 1].positions if self.cause <= len(causes) else ()

    def selection(self, ui: UiState, record: RunRecord) -> list[int]:
        """The ticked cases, or without a tick all that match."""
        return sorted(set(self.pick)) if self.pick else self.matches(ui, record)

    def results(self, ui: UiState, record: RunRecord) -> Iterator[Result]:
        """Those of the selection, in the order of the run."""
        positions = sorted(self.selection(ui, record))
        for start in range(0, len(positions), _BATCH):
            yield from results_at(ui.store, record.id, positions[start : start + _BATCH])


def _metric(record: RunRecord, name: str) -> Metric:
    owner = scorer_of(name, record.spec).name
    return Metric(owner, name[len(owner) + 1 :])
