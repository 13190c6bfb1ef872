"""Human review: labels on a run's outputs, and the two queues that pick what to label next."""

import time
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from nilai.errors import UsageError
from nilai.records import ABSENT, Document, Result, Sample
from nilai.results.run import Run
from nilai.store.database import Store, column_text
from nilai.store.labels import Label, delete_label, find_labels, save_labels
from nilai.store.results import iter_results, results, results_at
from nilai.store.runs import find_run
from nilai.values import encode, fingerprint

if TYPE_CHECKING:
    from nilai.run_records import EvaluatorInfo

CLOSE, RANDOM, IMPORTED_RANDOM = "close", "random", "imported random"
MAX_NOTE = 10_000
_PAGE = 200


def output_key(sample: Sample) -> str:
    """Names what a reviewer saw. Other passages can make the same words right or wrong, so they are part of it."""
    given = [None if value is ABSENT else value for value in (sample.input, sample.output)]
    return fingerprint([*given, [Document.of(item).text for item in sample.context or ()]])


def seen(sample: Sample) -> str:
    return encode(Sample(sample.case_id, sample.input, sample.output, sample.context)).decode()


def has_output(result: Result) -> bool:
    return result.sample.error is None and result.sample.output is not ABSENT


def origin_of(run: Run) -> str:
    """The run that made these outputs. A sample drawn from it is as good for any rescoring of it."""
    origin, parent = run.id, run.record.spec.rescored_from
    while parent:
        origin = parent
        try:
            parent = find_run(run.store, origin).spec.rescored_from
        except UsageError:  # It was deleted.
            break
    return origin


def checked_note(note: str, where: str) -> str:
    if len(note) > MAX_NOTE:
        raise UsageError(f"{where} has {len(note):,} characters. Shorten it to {MAX_NOTE:,}.")
    return column_text(note)


def keeping_draw(label: Label, earlier: Label | None) -> Label:
    """A case that was drawn at random stays in the sample when its label is changed."""
    if (
        earlier
        and earlier.queue in (RANDOM, IMPORTED_RANDOM)
        and label.queue not in (RANDOM, IMPORTED_RANDOM)
    ):
        return label._replace(queue=earlier.queue, run_id=earlier.run_id, position=earlier.position)
    return label


def set_label(
    run: Run,
    result: Result,
    passed: bool | None,
    *,
    note: str = "",
    metric: str = "",
    queue: str = "",
) -> None:
    """None removes the label. With no `metric` it is a verdict on the whole answer."""
    if not has_output(result):
        raise UsageError(
            f"Case {result.sample.case_id!r} has no output to label. Retry it with eval:resume."
        )
    key, metric = output_key(result.sample), metric and run.metric_named(metric)
    if passed is None:
        delete_label(run.store, key, metric)
        return
    note = checked_note(note, "The note")
    label = Label(key, metric, passed, note, time.time(), queue, origin_of(run), result.position)
    earlier = find_labels(run.store, [key]).get(key, {}).get(metric)
    save_labels(run.store, [(keeping_draw(label, earlier), seen(result.sample))])


def labels_of(store: Store, samples: Iterable[Sample]) -> list[dict[str, Label]]:
    """For each sample, its labels by metric."""
    keys = [output_key(sample) for sample in samples]
    found = find_labels(store, keys)
    return [found.get(key, {}) for key in keys]


def labelled_results(run: Run) -> Iterator[tuple[Result, dict[str, Label]]]:
    """Every finished result that has an output, with its labels."""
    known = find_labels(run.store)
    for result in iter_results(run.store, run.id, ~results.c.pending):
        if has_output(result):
            yield result, known.get(output_key(result.sample), {})


def review_queue(run: Run, queue: str, *, metric: str = "", limit: int = 20) -> list[Result]:
    """The next outputs that have no label for `metric`: the judge's close calls first, or in random order."""
    if queue not in (CLOSE, RANDOM):
        raise UsageError(f"There is no queue {queue!r}. Choose from: {CLOSE}, {RANDOM}.")
    metric = metric and run.metric_named(metric)
    positions = iter(random_order(run) if queue == RANDOM else _close_calls_first(run, metric))
    waiting: dict[str, Result] = {}
    while len(waiting) < limit and (page := list(islice(positions, _PAGE))):
        found = [result for result in results_at(run.store, run.id, page) if has_output(result)]
        for result, labels in zip(
            found, labels_of(run.store, (each.sample for each in found)), strict=True
        ):
            if metric not in labels:
                waiting.setdefault(output_key(result.sample), result)
    return list(waiting.values())[:limit]


def random_order(run: Run) -> list[int]:
    """Shuffled by the cases alone, so that the next run over them draws the same ones and can reuse their labels."""
    import numpy as np

    # SplitMix64, since numpy does not promise the same shuffle in its next release.
    seed = int(fingerprint(run.record.spec.cases_digest or origin_of(run), size=4), 16)
    keys = (np.arange(run.record.total, dtype=np.uint64) + np.uint64(seed)) * np.uint64(
        0x9E3779B97F4A7C15
    )
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        keys = (keys ^ (keys >> np.uint64(shift))) * np.uint64(factor)
    return np.argsort(keys).tolist()  # type: ignore[no-any-return]


def random_sample(run: Run, labels: Mapping[int, Label], scored: Container[int]) -> list[int]:
    """Of these labelled positions, those that chance alone picked from the `scored` ones.

    The random queue passes over what has a label already. Leaving those out would leave out the close calls, so every
    label counts up to the last case that the queue showed, and on from there until a case has none.
    """
    origin = origin_of(run)
    drawn = [label for label in labels.values() if label.run_id == origin]
    shown = {label.position for label in drawn if label.queue == RANDOM}
    order = [position for position in random_order(run) if position in scored]
    reached = max((rank + 1 for rank, position in enumerate(order) if position in shown), default=0)
    picked = {*order[:reached], *takewhile(labels.__contains__, order[reached:])}
    picked.update(
        label.position
        for label in drawn
        if label.queue == IMPORTED_RANDOM and label.position is not None
    )
    return [position for position in labels if position in picked]


def judged_metrics(run: Run) -> Sequence["EvaluatorInfo"]:
    """The evaluators that give one number with a pass mark, the judged ones if there are any."""
    marked = [
        info
        for info in run.record.spec.evaluators
        if info.threshold is not None and info.name in run.metrics
    ]
    return [info for info in marked if info.judge_identity] or marked


def _close_calls_first(run: Run, metric: str) -> list[int]:
    import numpy as np

    distance = np.full(run.record.total, np.inf)
    for info in run.record.spec.evaluators if metric else judged_metrics(run):
        scores = run.sheet.metrics.get(info.name)
        if scores and info.threshold is not None and metric in ("", info.name):
            positions, values = np.asarray(run.sheet.positions), np.asarray(scores.values)
            known = positions < len(distance)  # A watch may have grown since.
            np.fmin.at(distance, positions[known], np.abs(values[known] - info.threshold))
    return np.argsort(distance, kind="stable").tolist()  # type: ignore[no-any-return]
