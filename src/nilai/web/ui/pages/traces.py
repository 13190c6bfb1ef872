"""The pages of traces, and the two playgrounds."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request, Response

from nilai.records import Span, Trace
from nilai.store.datasets import DatasetVersion, list_datasets
from nilai.store.trace_lists import (
    TraceRow,
    count_traces,
    newest_trace,
    outlines,
    recent_trace_names,
    trace_row,
)
from nilai.tracing.exchange import TracedExchange, exchange_of
from nilai.web.ui.api.traces import TraceQuery
from nilai.web.ui.charts import Scale
from nilai.web.ui.rendering import Paging, render
from nilai.web.ui.reviewing import TheReviewer
from nilai.web.ui.state import PAGE_SIZE, QUICK_CASES, Offset, TheUi, UiState

router = APIRouter()

_SPANS_SHOWN = 300
_LEAST_REFRESH_MS = 2000
_REFRESH_MS_A_SPAN = 5


class Node(NamedTuple):
    span: Span
    depth: int


class Listed(NamedTuple):
    row: TraceRow
    exchange: TracedExchange
    spans: int


@dataclass
class TraceView:
    trace: Trace
    exchange: TracedExchange
    run_id: str | None
    nodes: list[Node]
    paging: Paging
    selected: Span
    datasets: list[DatasetVersion]

    @property
    def clock(self) -> Scale:
        return Scale(self.trace.spans[0].start, max(span.end for span in self.trace.spans))

    @property
    def has_errors(self) -> bool:
        return any(span.error is not None for span in self.trace.spans)

    @property
    def refresh_ms(self) -> int | None:
        """An exporter may send more spans at any time. A run's own trace is whole."""
        if self.run_id:
            return None
        return max(_LEAST_REFRESH_MS, len(self.trace.spans) * _REFRESH_MS_A_SPAN)


def in_tree_order(trace: Trace) -> Iterator[Node]:
    """Every span once, under its parent. One with no parent here, or in a cycle, starts a tree."""
    children: dict[str | None, list[Span]] = defaultdict(list)
    for span in trace.spans:
        children[span.parent_id].append(span)
    known, placed = {span.id for span in trace.spans}, set[str]()
    orphans = [span for span in trace.spans if span.parent_id not in known]
    for top in (trace.root, *orphans, *trace.spans):
        waiting = [Node(top, 0)]
        while waiting:
            span, depth = node = waiting.pop()
            if span.id not in placed:
                placed.add(span.id)
                yield node
                waiting += (Node(child, depth + 1) for child in reversed(children[span.id]))


def _trace_view(ui: UiState, trace_id: str, span_id: str | None, offset: int) -> TraceView:
    trace, row = ui.trace(trace_id), trace_row(ui.store, trace_id)
    exchange = exchange_of(trace)
    return TraceView(
        trace=trace,
        exchange=exchange,
        run_id=row.run_id if row else None,
        nodes=list(islice(in_tree_order(trace), offset, offset + _SPANS_SHOWN)),
        paging=Paging.of(offset, len(trace.spans), _SPANS_SHOWN),
        selected=next((span for span in trace.spans if span.id == span_id), exchange.call),
        datasets=list_datasets(ui.store),
    )


@router.get("/traces")
def traces(request: Request, ui: TheUi, query: Annotated[TraceQuery, Depends()]) -> Response:
    find = partial(query.find, ui.store, PAGE_SIZE + 1)
    found: list[TraceRow] | None
    if query.q.strip() or query.name:  # It may have to read every span.
        size = count_traces(ui.store, QUICK_CASES + 1)
        found = ui.slow.get(("traces", repr(query)), newest_trace(ui.store), find, size).value
    else:
        found = find()
    rows = {row.id: row for row in (found or [])[:PAGE_SIZE]}
    loaded = outlines(ui.store, list(rows), _SPANS_SHOWN)
    listed = [Listed(rows[trace.id], exchange_of(trace), size) for trace, size in loaded]
    names, labels = recent_trace_names(ui.store)
    return render(
        request,
        "traces.html",
        query=query,
        rows=listed,
        is_searching=found is None,
        names=sorted({*names, *(each.exchange.call.name for each in listed)}),
        labels=labels,
        paging=Paging(query.offset, len(rows), len(found or ()) > PAGE_SIZE),
    )


@router.get("/traces/{trace_id}")
def trace(
    request: Request, ui: TheUi, trace_id: str, span: str | None = None, offset: Offset = 0
) -> Response:
    return render(request, "trace.html", view=_trace_view(ui, trace_id, span, offset))


@router.get("/playground")
def flow_playground(
    request: Request,
    ui: TheUi,
    me: TheReviewer,
    flow: str = "",
    trace: str = "",
    span: str | None = None,
    offset: Offset = 0,
) -> Response:
    view = _trace_view(ui, trace, span, offset) if trace else None
    catalog = ui.processes.catalog
    if view and not flow:
        flow = view.exchange.call.name
    if catalog and not flow:
        flow = next(iter(catalog.flows), "")
    is_calling = ui.processes.is_calling(me.name)
    return render(request, "playground.html", flow=flow, view=view, is_calling=is_calling)


@router.get("/playground/judge")
def judge_playground(request: Request, ui: TheUi) -> Response:
    return render(
        request, "judge.html", judge=ui.judge, judge_error=ui.judge_error, needs_key=ui.needs_key
    )


@router.get("/api")
def api_reference(request: Request) -> Response:
    return render(request, "api.html", paths=request.app.openapi()["paths"])
