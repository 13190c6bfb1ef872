"""The pages that compare two runs, and that let a person label one."""

from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response

from nilai.comparison.baseline import Mismatch
from nilai.comparison.comparison import Comparison, compare_runs
from nilai.comparison.diff import diff_outputs
from nilai.results.run import Run
from nilai.review.labelling import labels_of, review_queue
from nilai.store.labels import count_labels
from nilai.store.results import results_at
from nilai.store.runs import list_runs
from nilai.web.ui.api.review import AllowMismatch, Queue
from nilai.web.ui.rendering import Paging, render
from nilai.web.ui.state import QUICK_CASES, Offset, TheUi, UiState

router = APIRouter()

_RUNS_OFFERED = 200
_CHANGES_SHOWN = 20
_QUEUE_BATCH = 100


def _compared(
    ui: UiState, baseline: str, candidate: str, allow_mismatch: bool
) -> Comparison | Mismatch:
    try:
        return compare_runs(ui.run(baseline), ui.run(candidate), allow_mismatch=allow_mismatch)
    except Mismatch as mismatch:
        return mismatch


@router.get("/compare")
def compare(
    request: Request,
    ui: TheUi,
    baseline: str = "",
    candidate: str = "",
    allow_mismatch: AllowMismatch = False,
    kind: Literal["worse", "better", "same"] | None = None,
    metric: str | None = None,
    offset: Offset = 0,
) -> Response:
    offered = list_runs(ui.store, limit=_RUNS_OFFERED)
    if len(offered) < 2 and not (baseline and candidate):
        return render(request, "compare.html", runs=[], pair=None)
    new = ui.record(candidate) if candidate else offered[0]
    others = [each for each in offered if each.id != new.id]
    earlier = (
        each
        for each in others
        if each.created < new.created and each.spec.target == new.spec.target
    )
    old = ui.record(baseline) if baseline else next(earlier, others[0])

    stamp, key = tuple(ui.stamps([old, new]).values()), ("compare", old.id, new.id, allow_mismatch)
    found, is_current = ui.slow.get(
        key, stamp, partial(_compared, ui, old.id, new.id, allow_mismatch), old.done + new.done
    )
    comparison = found if isinstance(found, Comparison) else None
    changes = (
        comparison.cases(kind, metric or None, offset, _CHANGES_SHOWN + 1) if comparison else []
    )
    shown = changes[:_CHANGES_SHOWN]
    total = (
        None if metric or not comparison else comparison.counts[kind] if kind else comparison.paired
    )
    return render(
        request,
        "compare.html",
        runs=list({record.id: record for record in (*offered, old, new)}.values()),
        pair=(old, new),
        comparison=comparison,
        mismatch=found if isinstance(found, Mismatch) else None,
        is_current=is_current,
        changes=[
            (each, diff_outputs(each.baseline.sample, each.candidate.sample)) for each in shown
        ],
        paging=Paging(offset, len(shown), len(changes) > _CHANGES_SHOWN, total, _CHANGES_SHOWN),
    )


def _queued(run: Run, queue: str, metric: str) -> list[int]:
    return [
        result.position for result in review_queue(run, queue, metric=metric, limit=_QUEUE_BATCH)
    ]


@router.get("/evaluate/{reference}/review")
def review(
    request: Request,
    ui: TheUi,
    reference: str,
    queue: Queue = "close",
    metric: str = "",
    skipped: Offset = 0,
    case: int | None = None,
    last: int | None = None,
) -> Response:
    record, labelled = ui.record(reference), count_labels(ui.store)
    run = ui.runs_at_once([record])[0].value
    # Ordering a large run takes a while, so a batch is kept until half of it has been labelled.
    batch = labelled if record.total <= QUICK_CASES else labelled // (_QUEUE_BATCH // 2)
    stamp, positions, is_current = (ui.stamps([record])[record.id], batch), None, False
    if run:
        key = ("queue", record.id, queue, metric := metric and run.metric_named(metric))
        positions, is_current = ui.slow.get(
            key, stamp, partial(_queued, run, queue, metric), record.total
        )
    queued = results_at(ui.store, record.id, positions or [])
    known = labels_of(ui.store, (each.sample for each in queued))
    waiting = [result for result, labels in zip(queued, known, strict=True) if metric not in labels]
    result = next(iter(waiting[skipped:]), None) if case is None else ui.result(record, case)
    return render(
        request,
        "review.html",
        record=record,
        run=run,
        queue=queue,
        metric=metric,
        result=result,
        label=labels_of(ui.store, [result.sample])[0].get(metric) if result else None,
        is_waiting=result is None and not is_current,
        remaining=len(waiting),
        has_more=len(queued) == _QUEUE_BATCH,
        labelled=labelled,
        skipped=skipped,
        last=last,
    )
