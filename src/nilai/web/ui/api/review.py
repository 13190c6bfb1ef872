"""Comparing runs, and labelling their outputs."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from nilai.comparison.comparison import compare_runs
from nilai.formats.export import write_rows
from nilai.reports import write_report
from nilai.results.run import Run
from nilai.review.calibration import calibrate
from nilai.review.import_export import import_labels, label_rows
from nilai.review.labelling import labels_of, review_queue, set_label
from nilai.web.security import json_response
from nilai.web.ui.api.bodies import UPLOAD, Body, Format, Upload, download
from nilai.web.ui.api.runs import case_of
from nilai.web.ui.state import Limit, TheUi, UiState

router = APIRouter(tags=["Comparison and review"])

Queue = Literal["close", "random"]
AllowMismatch = Annotated[
    bool, Query(alias="allowMismatch", description="Compare although the scoring differs.")
]


class Verdict(Body):
    passed: bool | None = Field(description="Null removes the label.")
    note: str = ""
    metric: str = Field("", description="Left out, the verdict is on the whole answer.")
    queue: Queue | Literal[""] = Field(
        "", description="The queue that offered the case, if one did."
    )


@router.get("/compare", summary="Compare a candidate run with a baseline")
def compare(
    ui: TheUi, baseline: str, candidate: str, allow_mismatch: AllowMismatch = False
) -> Response:
    return json_response(
        compare_runs(ui.run(baseline), ui.run(candidate), allow_mismatch=allow_mismatch).to_json()
    )


@router.get("/runs/{run}/queue", summary="List the next cases to label")
def next_cases(
    ui: TheUi, run: str, queue: Queue = "close", metric: str = "", limit: Limit = 20
) -> Response:
    return json_response(
        [case_of(result) for result in review_queue(ui.run(run), queue, metric=metric, limit=limit)]
    )


def _run_at_once(ui: UiState, reference: str) -> Run:
    """A label needs only the names of the metrics, so totals that are a little old will do."""
    return ui.runs_at_once([ui.record(reference)])[0].value or ui.run(reference)


@router.put("/runs/{run}/cases/{position}/label", summary="Label an output pass or fail")
def label(ui: TheUi, run: str, position: int, body: Verdict) -> Response:
    found = _run_at_once(ui, run)
    result = ui.result(found.record, position)
    set_label(found, result, body.passed, note=body.note, metric=body.metric, queue=body.queue)
    labels = labels_of(ui.store, [result.sample])[0].values()
    return json_response(
        [{"metric": each.metric, "passed": each.passed, "note": each.note} for each in labels]
    )


@router.get("/runs/{run}/calibration", summary="Check the judge against the labels, saving nothing")
def calibration(ui: TheUi, run: str, format: Literal["json", "html"] = "json") -> Response:
    found = ui.run(run)
    reports = calibrate(found, save=False)
    if format == "json":
        return json_response(reports)
    return download(f"{found.id}-calibration.html", lambda path: write_report(path, reports))


@router.get("/labels/export", summary="Download every label")
def export(ui: TheUi, format: Format = "csv") -> Response:
    return download(f"labels.{format}", lambda path: write_rows(path, label_rows(ui.store)))


@router.post("/labels/import", summary="Read labels from a file", openapi_extra=UPLOAD)
def import_file(
    ui: TheUi,
    upload: Upload,
    run: Annotated[
        str | None, Query(description="The run whose outputs the rows name by id.")
    ] = None,
    metric: str = "",
    random: Annotated[bool, Query(description="The rows are a random sample of the run.")] = False,
) -> Response:
    (path, name), found = upload, ui.run(run) if run else None
    return json_response(
        import_labels(
            ui.store, path, run=found, metric=metric, is_random=random, name=name
        )._asdict()
    )
