"""The pages of one run: its progress, and its results."""

from functools import partial
from typing import Annotated, Any, NamedTuple
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Depends, Request, Response

from nilai.errors import UsageError
from nilai.records import Result, Trace
from nilai.reports.run_blocks import toned_remarks
from nilai.results.breakdown import Group
from nilai.results.failures import FailureGroup
from nilai.results.run import Run
from nilai.review.labelling import WHOLE_ANSWER, Verdict, labels_of
from nilai.run_records import RunRecord
from nilai.store.datasets import list_datasets
from nilai.store.results import results_at
from nilai.store.runs import list_runs
from nilai.store.traces import load_traces
from nilai.store.watches import watch_series
from nilai.web.ui.cases import CaseQuery
from nilai.web.ui.charts import TREND_RUNS, Line, timeline, trends
from nilai.web.ui.rendering import Paging, render
from nilai.web.ui.reviewing import labelled_at_once
from nilai.web.ui.state import PAGE_SIZE, TheUi, UiState

router = APIRouter()

_CAUSES_SECONDS = 0.05  # They read every failure, so a large run does not wait for them.


class OpenCase(NamedTuple):
    result: Result
    verdict: Verdict | None
    trace: Trace | None


@router.get("/evaluate/{reference}/progress")
def progress(request: Request, ui: TheUi, reference: str) -> Response:
    record = ui.record(reference)
    ((run, is_current),) = ui.runs_at_once([record])

    def details(**query: Any) -> str:
        given = {name: value for name, value in query.items() if value}
        return f"/evaluate/{quote(record.id, safe='')}?{urlencode(given)}"

    return render(
        request, "progress.html", record=record, run=run, is_current=is_current, details=details
    )


@router.get("/evaluate/{reference}")
def run_page(
    request: Request,
    ui: TheUi,
    reference: str,
    query: Annotated[CaseQuery, Depends()],
    case: int | None = None,
    by: str = "",
) -> Response:
    record = ui.record(reference)
    others = _runs_of_same_target(ui, record)
    (run, is_current), *totals = ui.runs_at_once([record, *others])
    history = [each for each in (run, *(latest.value for latest in totals)) if each]
    history.sort(key=lambda each: -each.record.created)
    earlier = (each for each in others if each.created < record.created)

    positions = query.matches(ui, record)
    results = results_at(ui.store, record.id, positions[query.offset : query.offset + PAGE_SIZE])
    labels = labels_of(ui.store, (result.sample for result in results))
    return render(
        request,
        "run.html",
        record=record,
        run=run,
        is_current=is_current,
        trends=trends(history, record),
        watched=_watched(ui, record),
        baseline=next(earlier, None),
        query=query,
        matches=len(positions),
        rows=list(zip(results, labels, strict=True)),
        paging=Paging.of(query.offset, len(positions)),
        opened=None if case is None else _opened(ui, ui.result(record, case)),
        labelled=labelled_at_once(ui, run),
        lesson=ui.teaching.of(record.id),
        datasets=list_datasets(ui.store),
        **_analyses(ui, run, by),
    )


def _runs_of_same_target(ui: UiState, record: RunRecord) -> list[RunRecord]:
    target = record.spec.target
    return [
        each
        for each in list_runs(ui.store, target=target, limit=TREND_RUNS)
        if each.id != record.id and each.spec.target == target and each.spec.origin != "watch"
    ]


def _analyses(ui: UiState, run: Run | None, by: str) -> dict[str, Any]:
    """The parts of the page that read the whole run. Each is None until it is ready."""
    if run is None:
        return {"remarks": [], "groupings": {}, "groups": None, "causes": None, "unstable": None}
    return {
        "remarks": list(toned_remarks(run)),
        "groupings": ui.worked_out(run, Run.groupings) or {},
        "groups": ui.worked_out(run, _breakdown, by) if by else None,
        "unstable": ui.worked_out(run, Run.unstable, PAGE_SIZE),
        "causes": _causes(ui, run),
    }


def _causes(ui: UiState, run: Run) -> list[FailureGroup] | None:
    has_trouble = run.summary.failed_cases or run.summary.errored_cases
    if not has_trouble or run.record.status == "running":
        return []
    return ui.worked_out(run, Run.failure_groups, patience=_CAUSES_SECONDS)


def _breakdown(run: Run, by: str) -> dict[str, Group] | str:
    """The groups, or the reason why there are none."""
    try:
        return run.breakdown(by, PAGE_SIZE)
    except UsageError as error:
        return str(error)


def _watched(ui: UiState, record: RunRecord) -> dict[str, Line]:
    if record.spec.origin != "watch":
        return {}
    read = partial(watch_series, ui.store, record.id)
    series = ui.slow.get(("watch", record.id), record.done, read, record.done).value or {}
    return {name: timeline(points) for name, points in series.items()}


def _opened(ui: UiState, result: Result) -> OpenCase:
    traces = load_traces(ui.store, result.sample.trace_ids[:1])
    verdict = labels_of(ui.store, [result.sample])[0].get(WHOLE_ANSWER)
    return OpenCase(result, verdict, next(iter(traces.values()), None))
