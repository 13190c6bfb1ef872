"""The pages of runs: the list with its trends, a new run, its progress and its results."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from nilai.records import Result
from nilai.reports.run_blocks import run_remarks
from nilai.results.run import Run
from nilai.review.labelling import labels_of
from nilai.run_records import RunRecord
from nilai.store.browsing import run_targets, trace_row
from nilai.store.datasets import list_datasets
from nilai.store.results import results_at
from nilai.store.runs import list_runs
from nilai.store.watches import watch_series
from nilai.web.ui.charts import Line, timeline, trend
from nilai.web.ui.rendering import Paging, render
from nilai.web.ui.state import PAGE_SIZE, CaseQuery, Offset, TheUi, UiState

router = APIRouter()

_TREND_RUNS = 30
_GROUPINGS_OFFERED = 20


@router.get("/")
async def home() -> Response:
    return RedirectResponse("/evaluate")


def _trends(runs: Sequence[Run | None], like: RunRecord) -> dict[str, Line]:
    """Of the runs, given newest first, that have the same target as `like` and are not under way."""
    alike = [
        run
        for run in runs
        if run and run.record.spec.target == like.spec.target and run.record.status != "running"
        if run.record.spec.kind != "watch"
    ][:_TREND_RUNS]
    lines = {
        name: trend(alike[::-1], name)
        for name in dict.fromkeys(name for run in alike for name in run.metrics)
    }
    return {name: line for name, line in lines.items() if len(line.dots) > 1}


@router.get("/evaluate")
def runs(request: Request, ui: TheUi, target: str = "", offset: Offset = 0) -> Response:
    records = list_runs(ui.store, target=target or None, offset=offset, limit=PAGE_SIZE + 1)
    shown = records[:PAGE_SIZE]
    totals = [latest.value for latest in ui.runs_at_once(shown)]
    return render(
        request,
        "runs.html",
        rows=list(zip(shown, totals, strict=True)),
        trends=_trends(totals, shown[0]) if shown else {},
        targets=run_targets(ui.store),
        paging=Paging(offset, len(shown), len(records) > PAGE_SIZE),
    )


@router.get("/evaluate/new")
def new_run(request: Request, ui: TheUi, dataset: str = "", like: str = "") -> Response:
    earlier = ui.record(like).spec if like else None
    datasets = {info.id: info for info in list_datasets(ui.store)}
    if "@" in dataset:
        datasets = {dataset: ui.dataset(dataset).info, **datasets}
    chosen = dataset or (earlier.dataset_id if earlier else None) or next(iter(datasets), "")
    info = datasets.get(chosen)
    kind = earlier.kind if earlier else info.type if info else "flow"
    target = earlier.target if earlier else info.target if info else None
    return render(
        request,
        "new_run.html",
        datasets=datasets,
        chosen=chosen,
        kind=kind,
        target=target,
        earlier=earlier,
    )


@router.get("/evaluate/{reference}/progress")
def progress(request: Request, ui: TheUi, reference: str) -> Response:
    record = ui.record(reference)
    ((run, is_current),) = ui.runs_at_once([record])
    return render(request, "progress.html", record=record, run=run, is_current=is_current)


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
    same_target = list_runs(ui.store, target=record.spec.target, limit=_TREND_RUNS)
    others = [
        each
        for each in same_target
        if each.id != record.id and each.spec.target == record.spec.target
    ]
    (run, is_current), *totals = ui.runs_at_once([record, *others])
    positions = ui.positions(record, query, PAGE_SIZE + 1)
    results = results_at(ui.store, record.id, positions[:PAGE_SIZE])
    history = sorted(
        filter(None, [run, *(each.value for each in totals)]), key=lambda each: -each.record.created
    )
    return render(
        request,
        "run.html",
        groups=_slowly(ui, run, ("groups", by), lambda run: run.breakdown(by)) if by else None,
        groupings=_groupings(results),
        unstable=_slowly(ui, run, "unstable", lambda run: run.unstable(PAGE_SIZE))
        if record.spec.repeats > 1
        else None,
        record=record,
        run=run,
        is_current=is_current,
        remarks=run_remarks(run) if run else [],
        trends=_trends(history, record),
        watched=_watched(ui, record),
        baseline=next(
            (
                each
                for each in others
                if each.created < record.created and each.spec.kind != "watch"
            ),
            None,
        ),
        query=query,
        rows=list(
            zip(results, labels_of(ui.store, (result.sample for result in results)), strict=True)
        ),
        paging=Paging(
            query.offset, len(results), len(positions) > PAGE_SIZE, _total(record, run, query)
        ),
        opened=None if case is None else _opened(ui, ui.result(record, case)),
    )


def _slowly(
    ui: UiState, run: Run | None, what: Hashable, compute: Callable[[Run], object]
) -> object:
    if run is None:
        return None
    return ui.slow.get(
        (run.id, what), ui.stamps([run.record])[run.id], partial(compute, run), run.record.done
    ).value


def _groupings(results: Sequence[Result]) -> list[str]:
    keys = (
        key
        for result in results
        for key in (*["tag"] * bool(result.sample.tags), *result.sample.metadata)
    )
    return list(dict.fromkeys(keys))[:_GROUPINGS_OFFERED]


def _watched(ui: UiState, record: RunRecord) -> dict[str, Line]:
    if record.spec.kind != "watch":
        return {}
    series = ui.slow.get(
        ("watch", record.id), record.done, partial(watch_series, ui.store, record.id), record.done
    ).value
    return {name: timeline(points) for name, points in (series or {}).items()}


def _total(record: RunRecord, run: Run | None, query: CaseQuery) -> int | None:
    if run is None or query.q or query.metric or record.status != "finished":
        return None
    summary = run.summary
    counts = {
        "failed": summary.failed_cases,
        "errored": summary.errored_cases,
        "uncertain": summary.uncertain_cases,
    }
    return record.total if query.show == "all" else counts.get(query.show)


def _opened(ui: UiState, result: Result) -> dict[str, Any]:
    trace_id = next(iter(result.sample.trace_ids), None)
    return {
        "result": result,
        "label": labels_of(ui.store, [result.sample])[0].get(""),
        "trace_id": trace_id if trace_id and trace_row(ui.store, trace_id) else None,
        "datasets": list_datasets(ui.store),
    }
