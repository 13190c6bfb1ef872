"""The app, its flows and their traces."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Response
from msgspec.structs import replace

from nilai.records import ABSENT
from nilai.store.database import Store
from nilai.store.trace_lists import TraceRow, find_traces
from nilai.tracing.filters import parse_moment
from nilai.values import fingerprint
from nilai.web.security import json_response
from nilai.web.ui.api.bodies import Body, JsonObject, ReadAs
from nilai.web.ui.app_process import Catalog
from nilai.web.ui.reviewing import Reviewer, TheReviewer
from nilai.web.ui.state import PAGE_SIZE, Limit, Offset, Search, TheUi, UiState
from nilai.web.ui.tasks import RunFlow

router = APIRouter(tags=["App and traces"])

_GRACE_SECONDS = 5


@dataclass
class TraceQuery:
    name: str = ""
    label: str = ""
    status: Literal["all", "failed", "ok"] = "all"
    origin: Literal["all", "runs", "other"] = "all"
    since: Annotated[str, Query(description="An age such as 12h, or a date.")] = ""
    q: Search = ""
    offset: Offset = 0

    def find(self, store: Store, limit: int) -> list[TraceRow]:
        return find_traces(
            store,
            name=self.name,
            label=self.label,
            status=self.status,
            origin=self.origin,
            since=parse_moment(self.since, "since") if self.since else 0,
            search=self.q.strip(),
            offset=self.offset,
            limit=limit,
        )


class FlowCall(Body):
    flow: str
    input: Any = None
    input_as: ReadAs = "text"
    context: JsonObject = None


def visible_catalog(ui: UiState, me: Reviewer) -> Catalog | None:
    """A key for labelling sees nothing of the app's code."""
    return Catalog() if me.only_labels else ui.processes.catalog


def app_status(catalog: Catalog | None) -> dict[str, Any]:
    offered = replace(catalog or Catalog(), files=[])
    state = "broken" if offered.error else "ready"
    if catalog is None:
        state = "loading"
    fields = {"flows": offered.flows, "models": offered.models, "evaluators": offered.evaluators}
    return {
        "state": state,
        "error": offered.error,
        "revision": fingerprint([state, offered], size=6),
        **fields,
    }


@router.get("/app", summary="Tell whether the app has loaded, and what it offers")
async def app(ui: TheUi, me: TheReviewer) -> Response:
    return json_response(app_status(visible_catalog(ui, me)))


@router.post("/app/reload", summary="Load the app again")
def reload(ui: TheUi) -> Response:
    ui.processes.reload()
    return json_response(app_status(ui.processes.loaded_catalog()))


@router.post("/flows/run", summary="Run a flow once and save its trace")
def run_flow(ui: TheUi, me: TheReviewer, body: FlowCall) -> Response:
    catalog = ui.processes.loaded_catalog()
    schemas = catalog.schemas(body.flow)
    task = RunFlow(body.flow, body.typed("input", schemas.input if schemas else None), body.context)
    root = ui.trace(ui.processes.call(task, catalog.timeout + _GRACE_SECONDS, me.name)).root
    if root.error is not None:
        return json_response({"traceId": root.trace_id, "error": root.error})
    result = None if root.output is ABSENT else root.output
    return json_response({"traceId": root.trace_id, "result": result})


@router.post("/flows/cancel", summary="End your calls to flows that have not answered")
def cancel_flows(ui: TheUi, me: TheReviewer) -> Response:
    return json_response({"cancelled": ui.processes.cancel(me.name)})


@router.get("/traces", summary="List traces, newest first")
def traces(
    ui: TheUi, query: Annotated[TraceQuery, Depends()], limit: Limit = PAGE_SIZE
) -> Response:
    names = ("id", "name", "start", "end", "failed", "label", "runId")
    return json_response(
        [dict(zip(names, row, strict=True)) for row in query.find(ui.store, limit)]
    )


@router.get("/traces/{trace}", summary="Read a trace with all its spans")
def trace(ui: TheUi, trace: str) -> Response:
    return json_response(ui.trace(trace))
