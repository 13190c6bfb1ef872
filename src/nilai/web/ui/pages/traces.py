"""The pages of traces, and the two playgrounds."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, Request, Response

from nilai.records import Span, Trace
from nilai.store.browsing import (
    TraceRow,
    count_traces,
    newest_trace,
    recent_trace_names,
    roots_and_sizes,
    trace_row,
)
from nilai.store.datasets import list_datasets
from nilai.web.ui.api.traces import TraceQuery
from nilai.web.ui.charts import Scale
from nilai.web.ui.rendering import Paging, render
from nilai.web.ui.state import PAGE_SIZE, QUICK_CASES, Offset, TheUi, UiState

router = APIRouter()

_SPANS_SHOWN = 300


class Node(NamedTuple):
    span: Span
    depth: int


def in_tree_order(trace: Trace) -> Iterator[Node]:
    """Every span once, under its parent. One whose parent is missing, or that is part of a cycle, starts a tree."""
    children: dict[str | None, list[Span]] = defaultdict(list)
    for span in trace.spans:
        children[span.parent_id].append(span)
    known, placed = {span.id for span in trace.spans}, set[str]()
    for top in (
        trace.root,
        *(span for span in trace.spans if span.parent_id not in known),
        *trace.spans,
    ):
        waiting = [Node(top, 0)]
        while waiting:
            node = waiting.pop()
            if node.span.id not in placed:
                placed.add(node.span.id)
                yield node
                waiting += (
                    Node(child, node.depth + 1) for child in reversed(children[node.span.id])
                )


def _trace_view(ui: UiState, trace: Trace, span_id: str | None, offset: int) -> dict[str, Any]:
    nodes, root = list(islice(in_tree_order(trace), offset, offset + _SPANS_SHOWN)), trace.root
    return {
        "trace": trace,
        "root": root,
        "row": trace_row(ui.store, trace.id),
        "nodes": nodes,
        "paging": Paging(
            offset,
            len(nodes),
            offset + len(nodes) < len(trace.spans),
            len(trace.spans),
            _SPANS_SHOWN,
        ),
        "clock": Scale(trace.spans[0].start, max(span.end for span in trace.spans)),
        "selected": next((span for span in trace.spans if span.id == span_id), root),
        "datasets": list_datasets(ui.store),
    }


@router.get("/traces")
def traces(request: Request, ui: TheUi, query: Annotated[TraceQuery, Depends()]) -> Response:
    find = partial(query.find, ui.store, PAGE_SIZE + 1)
    found: list[TraceRow] | None
    if query.q.strip():  # It may have to read every span.
        size = count_traces(ui.store, QUICK_CASES + 1)
        found = ui.slow.get(("traces", repr(query)), newest_trace(ui.store), find, size).value
    else:
        found = find()
    rows = (found or [])[:PAGE_SIZE]
    roots, (names, labels) = (
        roots_and_sizes(ui.store, [row.id for row in rows]),
        recent_trace_names(ui.store),
    )
    return render(
        request,
        "traces.html",
        query=query,
        rows=[(row, *roots[row.id]) for row in rows if row.id in roots],
        is_searching=found is None,
        names=names,
        labels=labels,
        paging=Paging(query.offset, len(rows), len(found or ()) > PAGE_SIZE),
    )


@router.get("/traces/{trace_id}")
def trace(
    request: Request, ui: TheUi, trace_id: str, span: str | None = None, offset: Offset = 0
) -> Response:
    return render(request, "trace.html", view=_trace_view(ui, ui.trace(trace_id), span, offset))


@router.get("/playground")
def flow_playground(
    request: Request,
    ui: TheUi,
    flow: str = "",
    trace: str = "",
    span: str | None = None,
    offset: Offset = 0,
) -> Response:
    view = _trace_view(ui, ui.trace(trace), span, offset) if trace else None
    return render(
        request, "playground.html", flow=flow or (view["root"].name if view else ""), view=view
    )


@router.get("/playground/judge")
def judge_playground(request: Request, ui: TheUi) -> Response:
    return render(
        request, "judge.html", judge=ui.judge, judge_error=ui.judge_error, needs_key=ui.needs_key
    )


@router.get("/api")
def api_reference(request: Request) -> Response:
    return render(request, "api.html", paths=request.app.openapi()["paths"])
