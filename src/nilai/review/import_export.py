"""Labels to and from files."""

import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from os import PathLike, fspath
from typing import Any, NamedTuple
from unicodedata import normalize

import msgspec

from nilai.errors import InputError
from nilai.formats.cells import Cells, as_passages
from nilai.formats.export import sample_row
from nilai.formats.rows import read_rows
from nilai.records import ABSENT, Result, Sample
from nilai.results.run import Run
from nilai.review import labelling
from nilai.store.database import Store, column_text
from nilai.store.labels import Label, find_labels, iter_labels, save_labels
from nilai.tracing.masking import Masker
from nilai.values import as_text, fingerprint

_COLUMNS = (
    "testCaseId",
    "id",
    "label",
    "passed",
    "note",
    "metric",
    "input",
    "output",
    "context",
    "outputKey",
    "repeat",
)
_WORDS = {
    True: ("pass", "passed", "good", "ok", "correct", "lulus", "benar", "baik"),
    False: ("fail", "failed", "bad", "wrong", "incorrect", "gagal", "salah", "buruk"),
}
_TRUTHS = {
    True: ("true", "1", "1.0", "yes", "y", "ya"),
    False: ("false", "0", "0.0", "no", "n", "tidak"),
}


class Imported(NamedTuple):
    saved: int
    blank: int
    unmatched: list[str]  # Each row that was left out, and why.


def label_rows(store: Store) -> Iterator[dict[str, Any]]:
    for label, seen in iter_labels(store):
        row = sample_row(msgspec.json.decode(seen, type=Sample))
        del row["traceIds"]
        yield (
            row
            | _verdict_fields(label)
            | {"labelledAt": datetime.fromtimestamp(label.created, UTC).isoformat()}
        )


def queue_rows(run: Run, queue: str, metric: str, limit: int) -> Iterator[dict[str, Any]]:
    """A sheet to fill in. It leaves out the judge's scores, which would sway the reviewer."""
    metric = metric and run.metric_named(metric)
    origin = labelling.origin_of(run)
    for result in labelling.review_queue(run, queue, metric=metric, limit=limit):
        sample = result.sample
        row = sample_row(
            Sample(sample.case_id, sample.input, sample.output, sample.context, sample.reference)
        )
        del row["traceIds"]
        label = Label(
            labelling.output_key(sample), metric, False, "", 0, queue, origin, result.position
        )
        yield row | _verdict_fields(label) | {"label": ""}


def _verdict_fields(label: Label) -> dict[str, Any]:
    verdict = {
        "label": "pass" if label.passed else "fail",
        "note": label.note,
        "metric": label.metric,
    }
    picked = f"{label.queue}@{label.run_id}@{label.position}" if label.queue else ""
    # The prefix keeps a spreadsheet from reading the digest as a number.
    return verdict | {"outputKey": f"k{label.output_key}", "picked": picked}


class _Row(NamedTuple):
    where: str
    fields: dict[str, Any]
    metric: str
    passed: bool

    @property
    def case_id(self) -> str | None:
        given = self.fields.get("testCaseId", self.fields.get("id"))
        return None if given is None else as_text(given)

    @property
    def key(self) -> str:
        return as_text(self.fields.get("outputKey") or "").removeprefix("k")

    @property
    def sample(self) -> Sample:
        context = self.fields.get("context")
        context = (
            as_passages(context)
            if isinstance(context, str)
            else context
            if isinstance(context, list)
            else None
        )
        return Sample(
            self.case_id or "",
            self.fields.get("input", ABSENT),
            self.fields.get("output", ABSENT),
            context,
        )


def import_labels(
    store: Store,
    path: str | PathLike[str],
    *,
    run: Run | None,
    metric: str = "",
    is_random: bool = False,
    name: str | None = None,
) -> Imported:
    """Save all of the file's labels or, if a row is malformed, none. `run` has the outputs that rows name by id."""
    rows, blank = _read(path, name, run, metric)
    candidates = _candidates(run, [row for row in rows if is_random or not row.key]) if run else {}
    origin, known, masker, now = (
        labelling.origin_of(run) if run else None,
        find_labels(store),
        Masker(),
        time.time(),
    )
    found: dict[tuple[str, str], tuple[Label, str, str]] = {}
    unmatched = []
    for row in rows:
        result = _match(row, candidates.get(_lookup(row.case_id, row.sample.input), []))
        if (
            not result
            and not row.key
            and (row.sample.output is ABSENT or row.sample.input is ABSENT or run)
        ):
            unmatched.append(f"{row.where}: {_why_unmatched(row, run, candidates)}")
            continue
        sample = (
            result.sample if result else msgspec.json.decode(masker.json(row.sample), type=Sample)
        )
        draw = _draw(row) or (
            labelling.IMPORTED_RANDOM if is_random else "",
            origin,
            result.position if result else None,
        )
        note = labelling.checked_note(
            masker.text(as_text(row.fields.get("note") or "")), f"{row.where}: the note"
        )
        key = column_text(row.key) or labelling.output_key(sample)
        label = Label(key, row.metric, row.passed, note, now, *draw)
        if (twin := found.get((key, row.metric))) and twin[0].passed != row.passed:
            raise InputError(
                f"{twin[2]} and {row.where} label the same output, one pass and one fail. Keep one."
            )
        found[key, row.metric] = (
            labelling.keeping_draw(label, known.get(key, {}).get(row.metric)),
            labelling.seen(sample),
            row.where,
        )
    save_labels(store, (each[:2] for each in found.values()))
    return Imported(len(found), blank, unmatched)


def _read(
    path: str | PathLike[str], name: str | None, run: Run | None, metric: str
) -> tuple[list[_Row], int]:
    rows, blank = [], 0
    columns: set[str] = set()
    lower = (
        {each for each, summary in run.metrics.items() if summary.direction == "lower"}
        if run
        else set()
    )
    for where, fields in read_rows(path, columns=[*_COLUMNS, "picked"], name=name):
        if not isinstance(fields, dict):
            raise InputError(
                f'{where}: a label is an object such as {{"testCaseId": "a", "label": "pass"}}.'
            )
        columns.update(fields)
        given = fields.get("passed", fields.get("label"))
        if given is None or not as_text(given).strip():
            blank += 1
            continue
        about = column_text(as_text(fields.get("metric") or metric).strip())
        if about and run and not fields.get("outputKey"):
            about = run.metric_named(about)
        passed = _verdict(
            as_text(given),
            where,
            is_ambiguous=about in lower and "passed" not in fields,
            metric=about,
        )
        if type(fields) is Cells and "input" in fields:
            # A table leaves out an empty cell.
            fields = {"output": ""} | fields if "output" in columns else fields
        rows.append(_Row(where, fields, about, passed))
    if not rows:
        raise InputError(
            f"{name or fspath(path)} has no labels. Write pass or fail in a column named 'label'."
        )
    return rows, blank


def _verdict(text: str, where: str, *, is_ambiguous: bool, metric: str) -> bool:
    word = normalize("NFKC", text).strip().rstrip(".!").casefold()
    for passed in (True, False):
        if word in _TRUTHS[passed] and is_ambiguous:
            raise InputError(
                f"{where}: lower is better for {metric}, so the label {text!r} could mean either verdict. "
                "Write pass or fail, or name the column 'passed'."
            )
        if word in _WORDS[passed] or word in _TRUTHS[passed]:
            return passed
    raise InputError(f"{where}: the label {text[:40]!r} is neither pass nor fail.")


def _draw(row: _Row) -> tuple[str, str | None, int | None] | None:
    parts = column_text(as_text(row.fields.get("picked") or "")).split("@")
    return (
        (parts[0], parts[1], int(parts[2]))
        if len(parts) == 3 and parts[2].isdecimal() and len(parts[2]) < 16
        else None
    )


def _comparable(value: Any) -> str:
    """A table holds every value as text, and a spreadsheet may change its spacing."""
    return "".join(as_text(value).split())


def _lookup(case_id: str | None, input: Any) -> str:
    return (
        f"id {case_id}"
        if case_id is not None
        else ""
        if input is ABSENT
        else fingerprint(_comparable(input))
    )


def _candidates(run: Run, rows: list[_Row]) -> dict[str, list[Result]]:
    wanted = {_lookup(row.case_id, row.sample.input) for row in rows}
    by_input = any(row.case_id is None for row in rows)
    found = defaultdict(list)
    for result in run.results() if wanted else ():
        sample = result.sample
        for lookup in (
            _lookup(sample.case_id, ABSENT),
            _lookup(None, sample.input) if by_input else "",
        ):
            if lookup and lookup in wanted and labelling.has_output(result):
                found[lookup].append(Result(result.position, sample))
    return found


def _match(row: _Row, candidates: list[Result]) -> Result | None:
    if row.key:
        return next(
            (each for each in candidates if labelling.output_key(each.sample) == row.key), None
        )
    if (output := row.sample.output) is not ABSENT:
        candidates = [
            each for each in candidates if _comparable(each.sample.output) == _comparable(output)
        ]
    if "repeat" in row.fields:
        candidates = [
            each for each in candidates if str(each.sample.repeat) == as_text(row.fields["repeat"])
        ]
    if len({labelling.output_key(each.sample) for each in candidates}) > 1:
        passages = labelling.output_key(Sample("", context=row.sample.context))
        same = [
            each
            for each in candidates
            if labelling.output_key(Sample("", context=each.sample.context)) == passages
        ]
        if output is ABSENT or not same:
            raise InputError(
                f"{row.where} fits several outputs. Add its 'testCaseId', 'output' or 'repeat'."
            )
        candidates = same
    return next(iter(candidates), None)


def _why_unmatched(row: _Row, run: Run | None, candidates: dict[str, list[Result]]) -> str:
    if run is None:
        return "there is no run to find its output in"
    if not (lookup := _lookup(row.case_id, row.sample.input)):
        return "it has neither a testCaseId nor an input"
    if lookup in candidates:
        return f"run {run.id} has another output for this case"
    return f"run {run.id} has no output for {'this input' if row.case_id is None else repr(row.case_id)}"
