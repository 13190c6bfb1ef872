"""Starting, following and reading runs."""

from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field

from nilai.datasets.dataset import Dataset
from nilai.errors import UsageError
from nilai.formats.genkit_rows import result_row
from nilai.records import ABSENT, Case, Result, Sample
from nilai.reports import write_report
from nilai.results.files import export_run
from nilai.results.run import Run
from nilai.store.datasets import NoSuchDataset
from nilai.store.results import results_at
from nilai.store.run_edits import remove_run, rename_run
from nilai.store.runs import list_runs, request_stop
from nilai.web.security import json_response
from nilai.web.ui.api.bodies import Body, Format, download
from nilai.web.ui.api.run_options import NewRun, Rerun, Rescoring, Resumption, options_of
from nilai.web.ui.cases import CaseQuery
from nilai.web.ui.state import PAGE_SIZE, Limit, Offset, TheUi
from nilai.web.ui.tasks import RepeatRun, RescoreRun, ResumeRun, StartRun

router = APIRouter(tags=["Evaluations"])

Cases = Annotated[CaseQuery, Depends()]


class Renaming(Body):
    label: str | None


class Collection(Body):
    dataset: str = Field(description="It is created if it does not exist.")
    output_as_reference: bool = False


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
    options = options_of(body)
    if not body.flow and "model" not in options:
        raise UsageError("Choose either a flow or a model.")
    reply = ui.processes.call(StartRun(body.flow, body.config or {}, body.dataset, options))
    return json_response(reply) if options.get("dry_run") else _started(reply)


@router.get("/runs/{run}", summary="Read a run's progress, totals and gates")
def read(ui: TheUi, run: str) -> Response:
    return json_response(about(ui.run(run)))


@router.patch("/runs/{run}", summary="Give a run another label")
def rename(ui: TheUi, run: str, body: Renaming) -> Response:
    record = rename_run(ui.store, ui.record(run).id, body.label)
    return json_response({"runId": record.id, "label": record.spec.label})


@router.delete("/runs", summary="Delete runs. If one is under way, none is deleted")
def delete(ui: TheUi, references: Annotated[list[str], Query(alias="id")]) -> Response:
    records = {record.id: record for record in map(ui.record, references)}
    for record in records.values():
        if record.status == "running":
            raise UsageError(f"Run {record.id} is in progress. Wait for it, or cancel it first.")
    for run_id in records:
        remove_run(ui.store, run_id)
    return json_response({"deleted": list(records)})


@router.get("/runs/{run}/cases", summary="List results, filtered and sorted")
def cases(ui: TheUi, run: str, query: Cases, limit: Limit = PAGE_SIZE) -> Response:
    record = ui.record(run)
    positions = query.selection(ui, record)[query.offset : query.offset + limit]
    return json_response([case_of(each) for each in results_at(ui.store, record.id, positions)])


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
def resume(ui: TheUi, run: str, body: Resumption | None = None) -> Response:
    options = options_of(body) if body else {}
    return _started(ui.processes.call(ResumeRun(ui.record(run).id, options)))


@router.post("/runs/{run}/rescore", summary="Score a run's answers again", status_code=202)
def rescore(
    ui: TheUi,
    run: str,
    body: Rescoring | None = None,
    like: Annotated[str, Query(description="Use the evaluators and judge of this run.")] = "",
) -> Response:
    options = options_of(body) if body else {}
    if not options.get("evaluators"):
        options.pop("evaluators", None)  # The run's own.
    task = RescoreRun(ui.record(run).id, options, ui.record(like).spec if like else None)
    return _started(ui.processes.call(task))


@router.post("/runs/{run}/rerun", summary="Run today's code on a run's cases", status_code=202)
def rerun(ui: TheUi, run: str, query: Cases, body: Rerun | None = None) -> Response:
    record = ui.record(run)
    options = options_of(body) if body else {}
    if query.is_selective:
        case_ids = dict.fromkeys(result.sample.case_id for result in query.results(ui, record))
        if not case_ids:
            raise UsageError("No case matches, so there is nothing to run.")
        options["case_ids"] = list(case_ids)
    return _started(ui.processes.call(RepeatRun(record.id, options)))


@router.post("/runs/{run}/examples", summary="Add a run's cases to a dataset")
def collect(ui: TheUi, run: str, query: Cases, body: Collection) -> Response:
    record = ui.record(run)
    samples = (result.sample for result in query.results(ui, record))
    examples = [_example(sample, body.output_as_reference) for sample in samples]
    try:
        dataset = ui.dataset(body.dataset)
    except NoSuchDataset:
        is_model = record.spec.target_kind == "model"
        dataset = Dataset.create(body.dataset, type="model" if is_model else "flow", store=ui.store)
    added = dataset.collect(examples).counts["added"]
    return json_response({"dataset": dataset.info, "added": added, "known": len(examples) - added})


def _example(sample: Sample, output_as_reference: bool) -> Case:
    for name in ("input", "output") if output_as_reference else ("input",):
        if getattr(sample, name) is ABSENT:
            raise UsageError(f"Case {sample.case_id!r} has no {name}, so nothing was added.")
    example = sample.as_example()
    if output_as_reference:
        example.reference = sample.output
    return example


@router.get("/runs/{run}/export", summary="Download the results that match, or the run's report")
def export(
    ui: TheUi, run: str, query: Cases, format: Format | Literal["html", "md", "xml"] = "json"
) -> Response:
    found = ui.run(run)
    name = f"{found.id}.{format}"
    if format in ("html", "md", "xml"):
        return download(name, lambda path: write_report(path, found))
    results = query.results(ui, found.record) if query.is_selective else found.results()
    return download(name, partial(export_run, found.record, results, list(found.metrics)))
