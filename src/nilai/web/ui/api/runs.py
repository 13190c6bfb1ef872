"""Starting, following and reading runs."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import Field, create_model

from nilai.errors import UsageError
from nilai.formats.export import result_row
from nilai.options import (
    EvaluateOptions,
    Form,
    Options,
    ResumeOptions,
    RunOptions,
    checked,
    described,
)
from nilai.records import Result
from nilai.reports import write_report
from nilai.results.run import Run
from nilai.store.results import results_at
from nilai.store.runs import list_runs, request_stop
from nilai.web.security import json_response
from nilai.web.ui.api.bodies import Body, Format, JsonObject, Names, download
from nilai.web.ui.state import PAGE_SIZE, CaseQuery, Limit, Offset, TheUi
from nilai.web.ui.tasks import RescoreRun, ResumeRun, StartRun

router = APIRouter(tags=["Evaluations"])


_FIELD_TYPES: dict[Form, Any] = {
    "switch": bool,
    "whole": int,
    "number": float,
    "text": Annotated[str, Field(max_length=2000, pattern=r"^[^\x00]*$")],
    "texts": list[str],
    "names": Names,
    "pairs": dict[str, str],
    "object": JsonObject,
}


def _options_body(group: type, *more: str) -> type[Body]:
    """A body with a field for each run option that a request may set."""
    options = described(group) | {name: described()[name] for name in more}
    fields: dict[str, Any] = {
        name: (_FIELD_TYPES[option.form] | None, Field(None, description=option.help))
        for name, option in options.items()
        if not option.is_local
    }
    return create_model(group.__name__, __base__=Body, **fields)


def _options_of(body: Body) -> Options:
    """A form sends an empty text for a field that was left out."""
    return checked({name: value for name, value in body if name in described() and value != ""})


if TYPE_CHECKING:
    _NewRunOptions = Body
    Resumption = Body
    Rescoring = Body
else:
    _NewRunOptions = _options_body(EvaluateOptions, "dry_run")
    Resumption = _options_body(ResumeOptions)
    Rescoring = _options_body(RunOptions, "evaluators")


class NewRun(_NewRunOptions):
    flow: str | None = Field(None, description="Without one, `model` answers the cases itself.")
    config: JsonObject = None
    dataset: str = Field(description="ID or ID@VERSION.")
    evaluators: Names = Field([], description="With none, the app is run and nothing is scored.")


def about(run: Run) -> dict[str, Any]:
    record = run.record
    progress = {
        "status": record.status,
        "done": record.done,
        "total": record.total,
        "stopReason": record.stop_reason,
    }
    return {
        "id": run.id,
        "created": record.created,
        **progress,
        "spec": record.spec,
        "summary": run.summary,
        "gates": run.gates,
    }


def case_of(result: Result) -> dict[str, Any]:
    return {"position": result.position, **result_row(result)}


def _started(run_id: str) -> Response:
    return json_response({"runId": run_id}, 202)


@router.get("/runs", summary="List the runs, newest first")
def runs(
    ui: TheUi, target: str | None = None, offset: Offset = 0, limit: Limit = PAGE_SIZE
) -> Response:
    records = list_runs(ui.store, target=target, offset=offset, limit=limit)
    return json_response([about(run) for run in Run.many(ui.store, records)])


@router.post("/runs", summary="Start a run of a flow or a model", status_code=202)
def start(ui: TheUi, body: NewRun) -> Response:
    options = _options_of(body)
    if not body.flow and "model" not in options:
        raise UsageError("Choose either a flow or a model.")
    reply = ui.processes.call(StartRun(body.flow, body.config or {}, body.dataset, options))
    return json_response(reply) if options.get("dry_run") else _started(reply)


@router.get("/runs/{run}", summary="Read a run's progress, totals and gates")
def read(ui: TheUi, run: str) -> Response:
    return json_response(about(ui.run(run)))


@router.get("/runs/{run}/cases", summary="List results, filtered and sorted")
def cases(
    ui: TheUi, run: str, query: Annotated[CaseQuery, Depends()], limit: Limit = PAGE_SIZE
) -> Response:
    record = ui.record(run)
    return json_response(
        [
            case_of(each)
            for each in results_at(ui.store, record.id, ui.positions(record, query, limit))
        ]
    )


@router.get("/runs/{run}/cases/{position}", summary="Read one result")
def case(ui: TheUi, run: str, position: int) -> Response:
    return json_response(case_of(ui.result(ui.record(run), position)))


@router.get(
    "/runs/{run}/breakdown", summary="Give the totals for each tag, or each value of a metadata key"
)
def breakdown(ui: TheUi, run: str, by: str = "tag") -> Response:
    return json_response(ui.run(run).breakdown(by))


@router.post(
    "/runs/{run}/cancel", summary="Stop a run, whichever process holds it", status_code=202
)
def cancel(ui: TheUi, run: str) -> Response:
    record = ui.record(run)
    request_stop(ui.store, record.id)
    ui.processes.end_if_stuck(record.id)
    return _started(record.id)


@router.post("/runs/{run}/resume", summary="Finish a run and retry its errors", status_code=202)
def resume(ui: TheUi, run: str, body: Resumption = Resumption()) -> Response:  # noqa: B008
    return _started(ui.processes.call(ResumeRun(ui.record(run).id, _options_of(body))))


@router.post(
    "/runs/{run}/rescore", summary="Score a run's answers again, in a new run", status_code=202
)
def rescore(ui: TheUi, run: str, body: Rescoring = Rescoring()) -> Response:  # noqa: B008
    options = _options_of(body)
    options["evaluators"] = options.get("evaluators") or None  # The run's own.
    return _started(ui.processes.call(RescoreRun(ui.record(run).id, options)))


@router.get("/runs/{run}/export", summary="Download the results, or a report")
def export(ui: TheUi, run: str, format: Format | Literal["html", "md", "xml"] = "json") -> Response:
    found = ui.run(run)
    if format in ("html", "md", "xml"):
        return download(f"{found.id}.{format}", lambda path: write_report(path, found))
    return download(f"{found.id}.{format}", found.export)
