"""Comparing runs, and labelling their outputs."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from nilai.formats.export import write_rows
from nilai.reports import write_report
from nilai.runs.calibration import calibrate
from nilai.runs.compare import compare_runs
from nilai.runs.label_files import import_labels, label_rows
from nilai.runs.review import labels_of, review_queue, set_label
from nilai.runs.run import Run
from nilai.web.security import json_response
from nilai.web.ui.api.bodies import UPLOAD, Body, Format, Upload, download
from nilai.web.ui.api.runs import case_of
from nilai.web.ui.site import Limit, Site, TheSite

router = APIRouter(tags=["Comparison and review"])

Queue = Literal["close", "random"]
AllowMismatch = Annotated[bool, Query(alias="allowMismatch", description="Compare although the scoring differs.")]


class Verdict(Body):
    passed: bool | None = Field(description="Null removes the label.")
    note: str = ""
    metric: str = Field("", description="Left out, the verdict is on the whole answer.")
    queue: Queue | Literal[""] = Field("", description="The queue that offered the case, if one did.")


@router.get("/compare", summary="Compare a candidate run with a baseline")
def compare(site: TheSite, baseline: str, candidate: str, allow_mismatch: AllowMismatch = False) -> Response:
    return json_response(compare_runs(site.run(baseline), site.run(candidate), allow_mismatch=allow_mismatch).to_json())


@router.get("/runs/{run}/queue", summary="List the next cases to label")
def next_cases(site: TheSite, run: str, queue: Queue = "close", metric: str = "", limit: Limit = 20) -> Response:
    return json_response([case_of(result) for result in review_queue(site.run(run), queue, metric=metric, limit=limit)])


def _run_at_once(site: Site, reference: str) -> Run:
    """A label needs only the names of the metrics, so totals that are a little old will do."""
    return site.runs_at_once([site.record(reference)])[0].value or site.run(reference)


@router.put("/runs/{run}/cases/{position}/label", summary="Label an output pass or fail")
def label(site: TheSite, run: str, position: int, body: Verdict) -> Response:
    found = _run_at_once(site, run)
    result = site.result(found.record, position)
    set_label(found, result, body.passed, note=body.note, metric=body.metric, queue=body.queue)
    labels = labels_of(site.store, [result.sample])[0].values()
    return json_response([{"metric": each.metric, "passed": each.passed, "note": each.note} for each in labels])


@router.get("/runs/{run}/calibration", summary="Check the judge against the labels, saving nothing")
def calibration(site: TheSite, run: str, format: Literal["json", "html"] = "json") -> Response:
    found = site.run(run)
    reports = calibrate(found, save=False)
    if format == "json":
        return json_response(reports)
    return download(f"{found.id}-calibration.html", lambda path: write_report(path, reports))


@router.get("/labels/export", summary="Download every label")
def export(site: TheSite, format: Format = "csv") -> Response:
    return download(f"labels.{format}", lambda path: write_rows(path, label_rows(site.store)))


@router.post("/labels/import", summary="Read labels from a file", openapi_extra=UPLOAD)
def import_file(
    site: TheSite,
    upload: Upload,
    run: Annotated[str | None, Query(description="The run whose outputs the rows name by id.")] = None,
    metric: str = "",
    random: Annotated[bool, Query(description="The rows are a random sample of the run.")] = False,
) -> Response:
    (path, name), found = upload, site.run(run) if run else None
    return json_response(
        import_labels(site.store, path, run=found, metric=metric, is_random=random, name=name)._asdict()
    )
