"""Starting, following and reading runs."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import Field

from nilai.engine.plan import MAX_REPEATS, Choices
from nilai.errors import UsageError
from nilai.formats.export import result_row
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


class NewRun(Body):
    flow: str | None = None
    model: str | None = Field(None, description="PROVIDER/MODEL, or a model of the Genkit app.")
    config: JsonObject = None
    dataset: str = Field(description="ID or ID@VERSION.")
    evaluators: Names = Field([], description="With none, the app is run and nothing is scored.")
    judge: str | None = None
    context: JsonObject = None
    repeats: int = Field(1, ge=1, le=MAX_REPEATS)
    label: str | None = Field(None, max_length=200, pattern=r"^[^\x00]*$")


class Resumption(Body):
    context: JsonObject = None
    allow_changes: bool = False


class Rescoring(Body):
    evaluators: Names | None = Field(default=None, description="The run's own, if left out.")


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
    if bool(body.flow) == bool(body.model):
        raise UsageError("Choose either a flow or a model.")
    choices = Choices(body.evaluators, body.judge or None, body.context)
    task = StartRun(
        body.flow,
        body.model,
        body.config or {},
        body.dataset,
        choices,
        body.repeats,
        body.label or None,
    )
    return _started(ui.processes.call(task))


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
    return _started(
        ui.processes.call(ResumeRun(ui.record(run).id, body.context, body.allow_changes))
    )


@router.post(
    "/runs/{run}/rescore", summary="Score a run's answers again, in a new run", status_code=202
)
def rescore(ui: TheUi, run: str, body: Rescoring = Rescoring()) -> Response:  # noqa: B008
    return _started(ui.processes.call(RescoreRun(ui.record(run).id, body.evaluators or None)))


@router.get("/runs/{run}/export", summary="Download the results, or a report")
def export(ui: TheUi, run: str, format: Format | Literal["html", "md", "xml"] = "json") -> Response:
    found = ui.run(run)
    if format in ("html", "md", "xml"):
        return download(f"{found.id}.{format}", lambda path: write_report(path, found))
    return download(f"{found.id}.{format}", found.export)
