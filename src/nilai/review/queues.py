"""The queues that pick what to label next, and the random sample that they leave behind."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import islice, takewhile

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
    find_verdicts,
    has_output,
    labels_of,
    origin_of,
    output_key,
)
from nilai.run_records import EvaluatorInfo
from nilai.store.results import results_at
from nilai.values import fingerprint

_PAGE = 200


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
    remaining = iter(queue_order(run, queue, metric) if positions is None else positions)
    if queue in (SECOND, DISPUTED):
        everything = find_verdicts(run.store).values()
        limit = min(
            limit, sum(is_waiting(each.get(metric), queue, labeller) for each in everything)
        )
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
    return _close_calls_first(run, metric) if queue == CLOSE else random_order(run)


def random_order(run: Run) -> list[int]:
    """Shuffled by the cases alone, so that the next run draws the same ones and reuses labels."""
    import numpy as np

    # SplitMix64, since numpy does not promise the same shuffle in its next release.
    seed = int(fingerprint(run.record.spec.cases_digest or origin_of(run), size=4), 16)
    keys = np.arange(run.record.total, dtype=np.uint64) + np.uint64(seed)
    keys *= np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        keys = (keys ^ (keys >> np.uint64(shift))) * np.uint64(factor)
    order: list[int] = np.argsort(keys).tolist()
    return order


def random_sample(run: Run, verdicts: Mapping[int, Verdict], scored: Container[int]) -> list[int]:
    """Of these labelled positions, those that chance alone picked from the `scored` ones.

    The random queue passes over what has a label already. Leaving those out would leave out the
    close calls. So every label counts up to the last case that the queue showed, and on from there
    until a case has none.
    """
    origin = origin_of(run)
    drawn: dict[str, set[int | None]] = {RANDOM: set(), IMPORTED_RANDOM: set()}
    for verdict in verdicts.values():
        for label in verdict.labels:
            if label.run_id == origin and label.queue in drawn:
                drawn[label.queue].add(label.position)
    order = [position for position in random_order(run) if position in scored]
    shown = (rank + 1 for rank, position in enumerate(order) if position in drawn[RANDOM])
    reached = max(shown, default=0)
    picked = {*order[:reached], *takewhile(verdicts.__contains__, order[reached:])}
    return [each for each in verdicts if each in picked or each in drawn[IMPORTED_RANDOM]]


def judged_metrics(run: Run) -> Sequence[EvaluatorInfo]:
    """The evaluators that give one number with a pass mark, the judged ones if there are any."""
    evaluators = run.record.spec.evaluators
    marked = [
        each for each in evaluators if each.threshold is not None and each.name in run.metrics
    ]
    return [info for info in marked if info.judge_identity] or marked


def _close_calls_first(run: Run, metric: str) -> list[int]:
    import numpy as np

    distance = np.full(run.record.total, np.inf)
    for info in run.record.spec.evaluators if metric else judged_metrics(run):
        scores = run.sheet.metrics.get(info.name)
        if scores and info.threshold is not None and metric in (WHOLE_ANSWER, info.name):
            positions, values = np.asarray(run.sheet.positions), np.asarray(scores.values)
            known = positions < len(distance)  # A watch may have grown since.
            np.fmin.at(distance, positions[known], np.abs(values[known] - info.threshold))
    order: list[int] = np.argsort(distance, kind="stable").tolist()
    return order
