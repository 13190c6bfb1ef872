"""The queues that pick what to label next, and the random sample that they leave behind."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, takewhile

import numpy as np
from numpy.typing import NDArray

from nilai.errors import UsageError
from nilai.records import Result
from nilai.results.run import Run
from nilai.review.labelling import (
    CLOSE,
    DISPUTED,
    IMPORTED_RANDOM,
    QUEUES,
    RANDOM,
    SECOND,
    WHOLE_ANSWER,
    Verdict,
    default_labeller,
    has_output,
    labels_of,
    origin_of,
    output_key,
    verdicts_in,
)
from nilai.run_records import EvaluatorInfo
from nilai.store.results import results_at
from nilai.values import fingerprint

Positions = NDArray[np.intp]

_PAGE = 50


def is_waiting(verdict: Verdict | None, queue: str, labeller: str) -> bool:
    """Whether an output with these labels is in this labeller's queue."""
    if verdict is None:
        return queue in (RANDOM, CLOSE)
    if queue == SECOND:
        return verdict.by(labeller) is None and verdict.settlement is None
    return queue == DISPUTED and verdict.passed is None


def review_queue(
    run: Run,
    queue: str,
    *,
    metric: str = WHOLE_ANSWER,
    limit: int = 20,
    labeller: str | None = None,
    positions: Iterable[int] | None = None,
) -> list[Result]:
    """The next outputs to label. `positions` spares a search, if the caller knows where to look."""
    metric, labeller = metric and run.metric_named(metric), labeller or default_labeller()
    if positions is None:
        positions = queue_order(run, queue, metric)
        if queue in (SECOND, DISPUTED):
            positions = filter(verdicts_in(run).get(metric, {}).__contains__, positions)
    remaining = iter(positions)
    waiting: dict[str, Result] = {}
    while len(waiting) < limit and (page := list(islice(remaining, _PAGE))):
        found = list(filter(has_output, results_at(run.store, run.id, page)))
        labels = labels_of(run.store, (result.sample for result in found))
        for result, verdicts in zip(found, labels, strict=True):
            if is_waiting(verdicts.get(metric), queue, labeller):
                waiting.setdefault(output_key(result.sample), result)
    return list(waiting.values())[:limit]


def queue_order(run: Run, queue: str, metric: str) -> list[int]:
    """Every position of the run, labelled or not."""
    if queue not in QUEUES:
        raise UsageError(f"There is no queue {queue!r}. Choose from: {', '.join(QUEUES)}.")
    order = _close_calls_first(run, metric) if queue == CLOSE else _random_order(run)
    positions: list[int] = order.tolist()
    return positions


def _random_order(run: Run) -> Positions:
    """Shuffled by the cases alone, so that the next run draws the same ones and reuses labels."""
    # SplitMix64, since numpy does not promise the same shuffle in its next release.
    seed = int(fingerprint(run.record.spec.cases_digest or origin_of(run), size=4), 16)
    keys = np.arange(run.record.total, dtype=np.uint64) + np.uint64(seed)
    keys *= np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        keys = (keys ^ (keys >> np.uint64(shift))) * np.uint64(factor)
    return np.argsort(keys)


def random_sample(
    run: Run, verdicts: Mapping[int, Verdict], scored: Positions
) -> dict[int, Verdict]:
    """Those of the verdicts that chance alone picked from the `scored` positions.

    The random queue passes over what has a label already. Leaving those out would leave out the
    close calls. So every label counts up to the last case that the queue showed, and on from there
    until a case has none.
    """
    origin = origin_of(run)
    labels = [label for verdict in verdicts.values() for label in verdict.labels]

    def drawn_by(queue: str) -> list[int]:
        own = (each for each in labels if (each.run_id, each.queue) == (origin, queue))
        return [label.position for label in own if label.position is not None]

    order = _random_order(run)
    order = order[np.isin(order, scored)]
    reached = int(np.flatnonzero(np.isin(order, drawn_by(RANDOM))).max(initial=-1)) + 1
    picked = {*order[:reached], *takewhile(verdicts.__contains__, order[reached:])}
    picked.update(scored[np.isin(scored, drawn_by(IMPORTED_RANDOM))])
    return {position: verdict for position, verdict in verdicts.items() if position in picked}


def judged_metrics(run: Run) -> Sequence[EvaluatorInfo]:
    """The evaluators that give one number with a pass mark, the judged ones if there are any."""
    evaluators = run.record.spec.evaluators
    marked = [
        each for each in evaluators if each.threshold is not None and each.name in run.metrics
    ]
    return [info for info in marked if info.judge_identity] or marked


def _close_calls_first(run: Run, metric: str) -> Positions:
    distance = np.full(run.record.total, np.inf)
    for info in run.record.spec.evaluators if metric else judged_metrics(run):
        scores = run.sheet.metrics.get(info.name)
        if scores and info.threshold is not None and metric in (WHOLE_ANSWER, info.name):
            positions, values = np.asarray(run.sheet.positions), np.asarray(scores.values)
            known = positions < len(distance)  # A watch may have grown since.
            np.fmin.at(distance, positions[known], np.abs(values[known] - info.threshold))
    return np.argsort(distance, kind="stable")
