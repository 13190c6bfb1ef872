"""Labelling a run's outputs, and what follows from the labels."""

from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Query, Response
from pydantic import Field

from nilai.formats.export import write_rows
from nilai.reports import write_report
from nilai.reports.label_blocks import import_summary
from nilai.results.run import Run
from nilai.review.calibration import calibrate
from nilai.review.importing import import_labels
from nilai.review.labelling import checked_labeller, labels_of, set_label
from nilai.review.queues import review_queue
from nilai.review.sheets import label_rows, write_sheet
from nilai.review.standing import standings
from nilai.web.security import json_response
from nilai.web.ui.api.bodies import (
    UPLOAD,
    Body,
    Encoding,
    Format,
    Sheets,
    Upload,
    advice_without_flags,
    download,
)
from nilai.web.ui.api.runs import case_of
from nilai.web.ui.reviewing import NAME_COOKIE, TheReviewer
from nilai.web.ui.state import Limit, TheUi, UiState

router = APIRouter(tags=["Review"])

Queue = Literal["random", "close", "second", "disputed"]

_YEAR_SECONDS = 365 * 24 * 3600
_LABEL_FIELDS = ("metric", "passed", "note", "labeller", "settles")


class NewLabel(Body):
    passed: bool | None = Field(description="Null removes your label.")
    note: str = ""
    metric: str = Field("", description="Left out, the verdict is on the whole answer.")
    queue: Queue | Literal[""] = Field(
        "", description="The queue that offered the case. From 'disputed', the label settles it."
    )
    labeller: str | None = Field(None, description="Left out, it is whoever is signed in.")


class Name(Body):
    name: str


class Subject(Body):
    metric: str | None = Field(None, description="Left out, every judged metric that has labels.")


@router.get("/runs/{run}/queue", summary="List the next cases to label")
def next_cases(
    ui: TheUi,
    me: TheReviewer,
    run: str,
    queue: Queue = "close",
    metric: str = "",
    limit: Limit = 20,
    labeller: str | None = None,
) -> Response:
    name = me.acting_as(labeller)
    found = review_queue(ui.run(run), queue, metric=metric, limit=limit, labeller=name)
    return json_response([case_of(result) for result in found])


@router.get("/runs/{run}/sheet", summary="Download a queue as a sheet to fill in")
def sheet(
    ui: TheUi,
    me: TheReviewer,
    run: str,
    queue: Queue = "random",
    metric: str = "",
    limit: Limit = 100,
    format: Format = "xlsx",
) -> Response:
    found = ui.run(run)
    return download(
        f"{found.id}-{queue}.{format}",
        lambda path: write_sheet(found, path, queue, metric=metric, limit=limit, labeller=me.name),
    )


def _run_at_once(ui: UiState, reference: str) -> Run:
    """A label needs only the names of the metrics, so totals that are a little old will do."""
    return ui.runs_at_once([ui.record(reference)])[0].value or ui.run(reference)


@router.put("/runs/{run}/cases/{position}/label", summary="Label an output pass or fail")
def label(ui: TheUi, me: TheReviewer, run: str, position: int, body: NewLabel) -> Response:
    found, name = _run_at_once(ui, run), me.acting_as(body.labeller)
    result = ui.result(found.record, position)
    about = {"note": body.note, "metric": body.metric, "queue": body.queue}
    set_label(found, result, body.passed, labeller=name, **about)
    verdicts = labels_of(ui.store, [result.sample])[0].values()
    labels = [each for verdict in verdicts for each in verdict.labels]
    return json_response([{key: getattr(each, key) for key in _LABEL_FIELDS} for each in labels])


@router.put("/labeller", summary="Choose the name under which this browser labels")
def choose_name(body: Name) -> Response:
    name = checked_labeller(body.name)
    response = json_response({"name": name})
    response.set_cookie(NAME_COOKIE, quote(name), _YEAR_SECONDS, httponly=True)
    return response


@router.get("/runs/{run}/labels", summary="Read the corrected pass rate, and who agrees with whom")
def standing(ui: TheUi, run: str) -> Response:
    return json_response(standings(ui.run(run)))


@router.get("/runs/{run}/calibration", summary="Check the judge against the labels, saving nothing")
def calibration(ui: TheUi, run: str, format: Literal["json", "html"] = "json") -> Response:
    found = ui.run(run)
    reports = calibrate(found, save=False)
    if format == "json":
        return json_response(reports)
    return download(f"{found.id}-calibration.html", lambda path: write_report(path, reports))


@router.post("/runs/{run}/teaching", summary="Start to teach the judge", status_code=202)
def teach(ui: TheUi, run: str, body: Subject) -> Response:
    found = ui.run(run)
    ui.teaching.start(ui.processes, found.id, body.metric and found.metric_named(body.metric))
    return json_response(ui.teaching.of(found.id), 202)


@router.get("/runs/{run}/teaching", summary="Tell what the judge has learned from the labels")
def lesson(ui: TheUi, run: str) -> Response:
    return json_response(ui.teaching.of(ui.record(run).id))


@router.get("/labels/export", summary="Download every label")
def export(ui: TheUi, format: Format = "csv") -> Response:
    return download(f"labels.{format}", lambda path: write_rows(path, label_rows(ui.store)))


@router.post("/labels/import", summary="Read labels from a file", openapi_extra=UPLOAD)
def import_file(
    ui: TheUi,
    me: TheReviewer,
    upload: Upload,
    run: Annotated[str | None, Query(description="The run that has the outputs.")] = None,
    metric: str = "",
    random: Annotated[bool, Query(description="The rows are a random sample of the run.")] = False,
    labeller: Annotated[str | None, Query(description="Left out, the file's name.")] = None,
    sheet: Sheets = None,
    encoding: Encoding = None,
) -> Response:
    path, name = upload
    with advice_without_flags():
        imported = import_labels(
            ui.store,
            path,
            run=ui.run(run) if run else None,
            metric=metric,
            is_random=random,
            name=name,
            labeller=me.acting_as(labeller) if me.only_labels else labeller,
            only_own=me.only_labels,
            encoding=encoding or None,
            sheets=sheet or (),
        )
    return json_response(imported._asdict() | {"message": import_summary(imported)})
