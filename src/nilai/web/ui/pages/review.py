"""The page that lets a person label a run."""

from functools import partial

from fastapi import APIRouter, Request, Response

from nilai.results.run import Run
from nilai.review.labelling import labels_of, review_queue
from nilai.store.labels import count_labels
from nilai.store.results import results_at
from nilai.web.ui.api.review import Queue
from nilai.web.ui.rendering import render
from nilai.web.ui.state import QUICK_CASES, Offset, TheUi

router = APIRouter()

_QUEUE_BATCH = 100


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
