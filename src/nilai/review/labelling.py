"""Labels on a run's outputs: who gave them, and what they come to."""

import getpass
import os
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from unicodedata import normalize

from nilai.errors import UsageError
from nilai.records import ABSENT, Document, Result, Sample
from nilai.results.run import Run
from nilai.results.sheet_reading import positions_like
from nilai.store.database import Store, column_text
from nilai.store.labels import Label, Slot, delete_label, find_labels, iter_labels, save_labels
from nilai.store.results import results_at
from nilai.store.runs import find_run
from nilai.tracing.masking import Masker
from nilai.values import encode, fingerprint

RANDOM, CLOSE, SECOND, DISPUTED = QUEUES = ("random", "close", "second", "disputed")
IMPORTED_RANDOM = "imported random"
WHOLE_ANSWER = ""
"""In place of a metric's name, for a label that is about no metric in particular."""

LABELLER_VARIABLE = "NILAI_LABELLER"
MAX_NOTE = 10_000
MAX_NAME = 300
_PAGE = 200


@dataclass
class Verdict:
    """Everyone's labels on one output and one metric, oldest first."""

    labels: list[Label] = field(default_factory=list)

    @property
    def opinions(self) -> list[Label]:
        return [label for label in self.labels if not label.settles]

    @property
    def settlement(self) -> Label | None:
        return next((label for label in reversed(self.labels) if label.settles), None)

    @property
    def share(self) -> float:
        """1 for a pass and 0 for a failure. In an open disagreement, the share who pass it."""
        counted = [self.settlement] if self.settlement else self.opinions
        return sum(label.passed for label in counted) / len(counted)

    @property
    def passed(self) -> bool | None:
        """None while the labellers disagree and nobody has settled it."""
        return {0.0: False, 1.0: True}.get(self.share)

    def by(self, labeller: str, *, settles: bool = False) -> Label | None:
        wanted = (labeller, settles)
        return next((each for each in self.labels if (each.labeller, each.settles) == wanted), None)


Verdicts = dict[str, Verdict]
"""Those of one output, by metric."""


def output_key(sample: Sample) -> str:
    """Names what a reviewer saw. Other passages can make the same words right or wrong."""
    given = [None if value is ABSENT else value for value in (sample.input, sample.output)]
    return fingerprint([*given, [Document.of(item).text for item in sample.context or ()]])


def seen(sample: Sample) -> str:
    return encode(Sample(sample.case_id, sample.input, sample.output, sample.context)).decode()


def has_output(result: Result) -> bool:
    return result.sample.error is None and result.sample.output is not ABSENT


def origin_of(run: Run) -> str:
    """The run that made these outputs. A sample drawn from it is as good for any rescoring."""
    origin, parent = run.id, run.record.spec.rescored_from
    while parent:
        origin = parent
        try:
            parent = find_run(run.store, origin).spec.rescored_from
        except UsageError:  # It was deleted.
            break
    return origin


def default_labeller() -> str:
    """NILAI_LABELLER, or else the name of this computer's user."""
    with suppress(KeyError, OSError):  # A container's user may have no name.
        return checked_labeller(os.environ.get(LABELLER_VARIABLE, "").strip() or getpass.getuser())
    return "unnamed"


def checked_labeller(name: str) -> str:
    """In lower case, so that Sari and sari are one person."""
    words = normalize("NFC", column_text(name)).lower().split()
    if not words or len(name) > MAX_NAME:
        raise UsageError(f"A labeller's name has 1 to {MAX_NAME} characters.")
    return " ".join(words)


def checked_note(note: str, where: str, masker: Masker) -> str:
    if len(note) > MAX_NOTE:
        raise UsageError(f"{where} has {len(note):,} characters. Shorten it to {MAX_NOTE:,}.")
    return column_text(masker.text(note))


def keeping_draw(label: Label, earlier: Label | None) -> Label:
    """A case that was drawn at random stays in the sample when its label is changed."""
    drawn = (RANDOM, IMPORTED_RANDOM)
    if earlier and earlier.queue in drawn and label.queue not in drawn:
        return label._replace(queue=earlier.queue, run_id=earlier.run_id, position=earlier.position)
    return label


def set_label(
    run: Run,
    result: Result,
    passed: bool | None,
    *,
    note: str = "",
    metric: str = WHOLE_ANSWER,
    queue: str = "",
    labeller: str | None = None,
) -> None:
    """None removes this labeller's label. One from the disputed queue settles the disagreement."""
    if not has_output(result):
        raise UsageError(
            f"Case {result.sample.case_id!r} has no output to label. Retry it with eval:resume."
        )
    name = checked_labeller(labeller) if labeller else default_labeller()
    key = output_key(result.sample)
    slot = Slot(key, metric and run.metric_named(metric), name, queue == DISPUTED)
    if passed is None:
        delete_label(run.store, slot)
        return
    note = checked_note(note, "The note", run.store.masker)
    label = Label(*slot, passed, note, time.time(), queue, origin_of(run), result.position)
    earlier = next((each for each in find_labels(run.store, [key]) if each.slot == slot), None)
    save_labels(run.store, [(keeping_draw(label, earlier), seen(result.sample))])


def find_verdicts(store: Store, output_keys: Sequence[str] | None = None) -> dict[str, Verdicts]:
    """By output. With no keys, all of them."""
    found: dict[str, Verdicts] = defaultdict(dict)
    for label in find_labels(store, output_keys):
        found[label.output_key].setdefault(label.metric, Verdict()).labels.append(label)
    return dict(found)


def labels_of(store: Store, samples: Iterable[Sample]) -> list[Verdicts]:
    keys = [output_key(sample) for sample in samples]
    found = find_verdicts(store, keys)
    return [found.get(key, {}) for key in keys]


def verdicts_in(run: Run) -> dict[str, dict[int, Verdict]]:
    """By metric, then by position. Only the results that may have a label are read."""
    known = find_verdicts(run.store)
    shown = {text for _, text in iter_labels(run.store)}
    likely = positions_like(run.sheet, shown) if shown else []
    found: dict[str, dict[int, Verdict]] = defaultdict(dict)
    for start in range(0, len(likely), _PAGE):
        page = results_at(run.store, run.id, likely[start : start + _PAGE])
        for result in filter(has_output, page):
            for metric, verdict in known.get(output_key(result.sample), {}).items():
                found[metric][result.position] = verdict
    return dict(found)


def labelled_results(run: Run) -> Iterator[tuple[Result, Verdicts]]:
    """Every finished result that has an output, with its labels."""
    known = find_verdicts(run.store)
    for result in run.results():
        if has_output(result) and not result.pending:
            yield result, known.get(output_key(result.sample), {})
