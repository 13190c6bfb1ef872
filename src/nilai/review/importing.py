"""Labels from a file: a filled sheet, an export, or a table of the user's own."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import chain, count
from os import fspath
from pathlib import PurePath
from typing import Any, NamedTuple
from unicodedata import normalize

from nilai.errors import InputError
from nilai.formats.cells import Cells, as_passages
from nilai.formats.disk import FilePath
from nilai.formats.rows import read_rows
from nilai.records import ABSENT, Result, Sample
from nilai.results.run import Run
from nilai.review import labelling
from nilai.review.labelling import DISPUTED, IMPORTED_RANDOM, checked_labeller, output_key
from nilai.store.database import Store, column_text
from nilai.store.labels import Label, Slot, find_labels, save_labels
from nilai.store.results import results_at
from nilai.values import as_text, fingerprint

_LABELLER_COLUMNS = ("labeller", "labeler", "annotator", "reviewer", "rater", "penilai")
_COLUMNS = (
    *("testCaseId", "id", "repeat", "input", "output", "context"),
    *("label", "passed", "note", "metric", *_LABELLER_COLUMNS),
    *("settles", "outputKey", "picked", "labelledAt"),
)
_WORDS = {
    True: ("pass", "passed", "good", "ok", "correct", "lulus", "benar", "baik"),
    False: ("fail", "failed", "bad", "wrong", "incorrect", "gagal", "salah", "buruk"),
}
_TRUTHS = {
    True: ("true", "1", "1.0", "yes", "y", "ya"),
    False: ("false", "0", "0.0", "no", "n", "tidak"),
}
_NO_NAME = ""
_SAME_MOMENT_SECONDS = 0.001


class Imported(NamedTuple):
    saved: int
    blank: int
    unmatched: list[str]  # Each row that was left out, and why.
    labellers: list[str]
    disputed: int  # Of the outputs in the file, those on which the labellers now disagree.
    file_labeller: str | None = None  # What rows with no labeller were given: the file's name.


class _Draw(NamedTuple):
    queue: str
    run_id: str | None
    position: int | None


class _Row(NamedTuple):
    where: str
    fields: dict[str, Any]
    metric: str
    passed: bool

    def text(self, column: str) -> str:
        value = self.fields.get(column)
        return "" if value is None else column_text(as_text(value)).strip()

    @property
    def case_id(self) -> str | None:
        given = self.fields.get("testCaseId", self.fields.get("id"))
        return None if given is None else as_text(given)

    @property
    def key(self) -> str:
        return self.text("outputKey").removeprefix("k")

    @property
    def labeller(self) -> str:
        name = next(filter(None, map(self.text, _LABELLER_COLUMNS)), None)
        return checked_labeller(name) if name else _NO_NAME

    @property
    def draw(self) -> _Draw | None:
        match self.text("picked").split("@"):
            case [queue, run_id, position] if position.isdecimal() and len(position) < 16:
                return _Draw(queue, run_id, int(position))
        return None

    @property
    def settles(self) -> bool:
        is_from_disputes = self.draw is not None and self.draw.queue == DISPUTED
        return is_from_disputes or self.text("settles").lower() in _TRUTHS[True]

    @property
    def created(self) -> float | None:
        with suppress(ValueError, OverflowError, OSError):
            return datetime.fromisoformat(self.text("labelledAt")).timestamp()
        return None

    @property
    def sample(self) -> Sample:
        context = self.fields.get("context")
        if isinstance(context, str):
            context = as_passages(context)
        input, output = (self.fields.get(name, ABSENT) for name in ("input", "output"))
        return Sample(self.case_id or "", input, output, context if type(context) is list else None)

    @property
    def lookup(self) -> str | None:
        """What finds its case in a run: the id, or else the input."""
        if self.case_id is not None:
            return _by_id(self.case_id)
        return _by_input(self.fields["input"]) if "input" in self.fields else None


class _Found(NamedTuple):
    label: Label
    sample: Sample
    where: str


def import_labels(
    store: Store,
    path: FilePath,
    *,
    run: Run | None,
    metric: str = "",
    is_random: bool = False,
    name: str | None = None,
    labeller: str | None = None,
    only_own: bool = False,
    encoding: str | None = None,
    sheets: Sequence[str] = (),
) -> Imported:
    """Save the file's labels or, if a row is malformed, none.

    `run` has the outputs that rows name by id. Rows that name no labeller get `labeller`, or else
    the file's name. With `only_own`, a row may name nobody else.
    """
    name = name or fspath(path)
    table = read_rows(path, columns=_COLUMNS, name=name, encoding=encoding, sheets=sheets)
    rows, blank = _read(table, name, run, metric)
    default = checked_labeller(labeller) if labeller else _NO_NAME
    for row in rows if only_own else ():
        if row.labeller not in (_NO_NAME, default):
            raise InputError(f"{row.where} is by {row.labeller}. This key labels as {default}.")
    found, left_out = _labels_in(rows, _Outputs(store, run, rows), default, is_random)
    known = {label.slot: label for label in find_labels(store)}
    file_labeller = _name_for_file(PurePath(name).name, found, known)
    kept = []
    for label, sample, where in found:
        label = label._replace(labeller=label.labeller or file_labeller)
        earlier = known.get(label.slot)
        if earlier and earlier.created > label.created + _SAME_MOMENT_SECONDS:
            if _differs(label, earlier):
                left_out.append(f"{where}: {label.labeller} has labelled this output again since")
                continue
            label = earlier
        kept.append((labelling.keeping_draw(label, earlier), labelling.seen(sample)))
    save_labels(store, kept)
    verdicts = labelling.find_verdicts(store)
    subjects = {(label.output_key, label.metric) for label, _ in kept}
    disputed = sum(verdicts[key][about].passed is None for key, about in subjects)
    labellers = sorted({label.labeller for label, _ in kept})
    made_up = file_labeller if file_labeller in labellers else None
    return Imported(len(kept), blank, left_out, labellers, disputed, made_up)


def _labels_in(
    rows: list[_Row], outputs: "_Outputs", labeller: str, is_random: bool
) -> tuple[list[_Found], list[str]]:
    """Also says which rows fit no output."""
    masker, now = outputs.store.masker, time.time()
    origin = labelling.origin_of(outputs.run) if outputs.run else None
    found: dict[Slot, _Found] = {}
    left_out = []
    for row in rows:
        result = outputs.match(row)
        stands_alone = outputs.run is None and {"input", "output"} <= row.fields.keys()
        if not (result or row.key or stands_alone):
            left_out.append(f"{row.where}: {outputs.why_unmatched(row)}")
            continue
        if result:
            sample, position = result.sample, result.position
        else:
            sample, position = masker.case(row.sample), None
        slot = Slot(
            row.key or output_key(sample), row.metric, row.labeller or labeller, row.settles
        )
        if slot in found and found[slot].label.passed != row.passed:
            raise InputError(
                f"{found[slot].where} and {row.where} label the same output, one pass and one "
                "fail. Keep one, or name each row's labeller in a column 'labeller'."
            )
        note = labelling.checked_note(row.text("note"), f"{row.where}: the note", masker)
        draw = row.draw or _Draw(IMPORTED_RANDOM if is_random else "", origin, position)
        label = Label(*slot, row.passed, note, min(row.created or now, now), *draw)
        found[slot] = _Found(label, sample, row.where)
    return list(found.values()), left_out


def _differs(label: Label, earlier: Label) -> bool:
    return label.passed != earlier.passed or earlier.note not in ("", label.note)


def _name_for_file(file_name: str, found: list[_Found], known: Mapping[Slot, Label]) -> str:
    """Two people may both send labels.csv, so a file that would change a label gets a number."""
    unnamed = [each.label for each in found if each.label.labeller == _NO_NAME]

    def changes_nothing(name: str) -> bool:
        pairs = ((label, known.get(label.slot._replace(labeller=name))) for label in unnamed)
        return not any(earlier and _differs(label, earlier) for label, earlier in pairs)

    first = checked_labeller(file_name)
    names = chain([first], (f"{first} ({number})" for number in count(2)))
    return next(filter(changes_nothing, names))


def _read(
    table: Iterable[tuple[str, Any]], name: str, run: Run | None, metric: str
) -> tuple[list[_Row], int]:
    """The rows that have a label, and the number that have none."""
    rows, blank = [], 0
    metrics = run.metrics if run else {}
    for where, fields in table:
        if not isinstance(fields, dict):
            example = '{"testCaseId": "a", "label": "pass"}'
            raise InputError(f"{where}: a label is an object such as {example}.")
        given = fields.get("passed", fields.get("label"))
        if given is None or not as_text(given).strip():
            blank += 1
            continue
        about = column_text(as_text(fields.get("metric") or metric).strip())
        if about and run and not fields.get("outputKey"):
            about = run.metric_named(about)
        is_lower = about in metrics and metrics[about].direction == "lower"
        is_unclear = is_lower and "passed" not in fields
        passed = _verdict(as_text(given), where, about if is_unclear else None)
        if isinstance(fields, Cells) and "input" in fields and "output" in fields.header:
            fields = {"output": ""} | fields  # A table leaves out an empty cell.
        rows.append(_Row(where, fields, about, passed))
    if not rows:
        raise InputError(f"{name} has no labels. Write pass or fail in a column named 'label'.")
    return rows, blank


def _verdict(text: str, where: str, lower_metric: str | None) -> bool:
    word = normalize("NFKC", text).strip().rstrip(".!").casefold()
    for passed in (True, False):
        if word in _TRUTHS[passed] and lower_metric:
            raise InputError(
                f"{where}: lower is better for {lower_metric}, so the label {text!r} could mean "
                "either verdict. Write pass or fail, or name the column 'passed'."
            )
        if word in _WORDS[passed] or word in _TRUTHS[passed]:
            return passed
    raise InputError(f"{where}: the label {text[:40]!r} is neither pass nor fail.")


def _comparable(value: Any) -> str:
    """A table holds every value as text, and a spreadsheet may change its spacing."""
    return "".join(as_text(value).split())


def _by_id(case_id: str) -> str:
    return f"id {case_id}"


def _by_input(input: Any) -> str:
    return fingerprint(_comparable(input))


class _Outputs:
    """Finds the result that a row is about."""

    def __init__(self, store: Store, run: Run | None, rows: list[_Row]) -> None:
        self.run, self.store = run, store
        self._candidates: dict[str | None, list[Result]] = defaultdict(list)
        wanted = {row.lookup for row in rows if not row.draw}
        for lookup, result in self._lookups(any(row.case_id is None for row in rows), wanted):
            self._candidates[lookup].append(Result(result.position, result.sample))

    def _lookups(self, by_input: bool, wanted: set[str | None]) -> Iterator[tuple[str, Result]]:
        for result in self.run.results() if self.run and wanted else ():
            lookups = {_by_id(result.sample.case_id)}
            if by_input and result.sample.input is not ABSENT:
                lookups.add(_by_input(result.sample.input))
            if labelling.has_output(result):
                yield from ((lookup, result) for lookup in lookups if lookup in wanted)

    def match(self, row: _Row) -> Result | None:
        candidates = self._candidates.get(row.lookup, [])
        if draw := row.draw:
            candidates = results_at(self.store, draw.run_id or "", [draw.position or 0])
        if row.key:
            return next((each for each in candidates if output_key(each.sample) == row.key), None)
        if "output" in row.fields:
            output = _comparable(row.fields["output"])
            candidates = [each for each in candidates if _comparable(each.sample.output) == output]
        if repeat := row.text("repeat"):
            candidates = [each for each in candidates if str(each.sample.repeat) == repeat]
        if len({output_key(each.sample) for each in candidates}) > 1:
            passages = _passages_key(row.sample)
            candidates = [each for each in candidates if _passages_key(each.sample) == passages]
            if "output" not in row.fields or not candidates:
                raise InputError(
                    f"{row.where} fits several outputs. Add its 'testCaseId', 'output' or 'repeat'."
                )
        return next(iter(candidates), None)

    def why_unmatched(self, row: _Row) -> str:
        if self.run is None:
            return "there is no run to find its output in"
        if row.lookup is None:
            return "it has neither a testCaseId nor an input"
        if row.lookup in self._candidates:
            return f"run {self.run.id} has another output for this case"
        case = "this input" if row.case_id is None else repr(row.case_id)
        return f"run {self.run.id} has no output for {case}"


def _passages_key(sample: Sample) -> str:
    return output_key(Sample("", context=sample.context))
