"""The pages on which people label a run."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from nilai.records import Result
from nilai.results.run import Run
from nilai.review.labelling import (
    CLOSE,
    DISPUTED,
    RANDOM,
    SECOND,
    Verdict,
    labels_of,
)
from nilai.review.queues import is_waiting, queue_order, review_queue
from nilai.review.standing import distinct
from nilai.store.runs import list_runs
from nilai.store.traces import load_traces
from nilai.web.ui.api.labels import Queue
from nilai.web.ui.rendering import Paging, render
from nilai.web.ui.reviewing import RunLabels, TheReviewer, labelled_at_once
from nilai.web.ui.state import PAGE_SIZE, Latest, Offset, TheUi, UiState

router = APIRouter()


@dataclass
class Place:
    """`skipped` is how far into the queue's order the reviewer has gone."""

    queue: Queue = "random"
    metric: str = ""
    skipped: Offset = 0
    case: int | None = None
    last: int | None = None


@dataclass
class Desk:
    """What one reviewer has before them. The counts of a large run come a little later."""

    result: Result | None = None
    verdict: Verdict | None = None
    after_skip: int = 0
    counts: Counter[str] | None = None
    is_ready: bool = False


@router.get("/review")
def runs_to_review(request: Request, ui: TheUi, offset: Offset = 0) -> Response:
    records = list_runs(ui.store, offset=offset, limit=PAGE_SIZE + 1)
    shown = records[:PAGE_SIZE]
    paging = Paging(offset, len(shown), len(records) > PAGE_SIZE)
    return render(request, "reviews.html", records=shown, paging=paging)


@router.get("/evaluate/{reference}/review")
def review(
    request: Request,
    ui: TheUi,
    me: TheReviewer,
    reference: str,
    place: Annotated[Place, Depends()],
) -> Response:
    record = ui.record(reference)
    run, desk = ui.runs_at_once([record])[0].value, Desk()
    labelled = labelled_at_once(ui, run)
    if run:
        place.metric = place.metric and run.metric_named(place.metric)
        desk = _desk(ui, run, place, me.name, labelled)
    traces = load_traces(ui.store, desk.result.sample.trace_ids[:1]) if desk.result else {}
    return render(
        request,
        "review.html",
        record=record,
        run=run,
        place=place,
        desk=desk,
        trace=next(iter(traces.values()), None),
        labelled=labelled,
        lesson=ui.teaching.of(record.id),
    )


def _desk(ui: UiState, run: Run, place: Place, labeller: str, labelled: Latest[RunLabels]) -> Desk:
    queue, metric = place.queue, place.metric
    order = ui.worked_out(run, queue_order, CLOSE if queue == CLOSE else RANDOM, metric)
    if order is None:
        return Desk()
    verdicts = labelled.value.verdicts.get(metric, {}) if labelled.value else {}
    desk = Desk(after_skip=place.skipped, is_ready=labelled.is_current)
    if labelled.value:
        desk.counts = _counts(run, verdicts, labeller)
    ahead = (at for at in order[place.skipped :] if is_waiting(verdicts.get(at), queue, labeller))
    if place.case is None:
        found = review_queue(run, queue, metric=metric, limit=1, labeller=labeller, positions=ahead)
        desk.result = next(iter(found), None)
    else:
        desk.result = ui.result(run.record, place.case)
    if desk.result:
        desk.verdict = labels_of(ui.store, [desk.result.sample])[0].get(metric)
        if is_waiting(desk.verdict, queue, labeller) and desk.result.position in order:
            desk.after_skip = max(place.skipped, order.index(desk.result.position) + 1)
    return desk


def _counts(run: Run, verdicts: dict[int, Verdict], labeller: str) -> Counter[str]:
    """How many outputs wait in each queue."""
    unlabelled = run.record.done - run.summary.inference_errors - len(verdicts)
    counts = Counter(dict.fromkeys((RANDOM, CLOSE), max(0, unlabelled)))
    for verdict in distinct(verdicts).values():
        counts.update(queue for queue in (SECOND, DISPUTED) if is_waiting(verdict, queue, labeller))
    return counts
