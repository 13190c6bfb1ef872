"""Labels on their way out: every label as rows, and a queue as a sheet for someone to fill in."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from nilai.errors import InputError, UsageError
from nilai.formats.disk import FilePath, atomic_write
from nilai.formats.export import check_output, write_rows
from nilai.formats.genkit_rows import sample_row
from nilai.formats.json_text import readable
from nilai.formats.rows import read_rows
from nilai.records import Document, Sample
from nilai.results.number_format import counted
from nilai.results.run import Run
from nilai.review.labelling import DISPUTED, Verdict, labels_of, origin_of, output_key
from nilai.review.queues import review_queue
from nilai.store.database import Store
from nilai.store.labels import iter_labels, labels_stamp
from nilai.values import as_text

_WORDS = {True: "pass", False: "fail"}
# In the order of the sheet. Those of no width are hidden, and tie each row to its output.
_WIDTHS = {
    "testCaseId": 14,
    "input": 40,
    "context": 70,
    "output": 50,
    "reference": 30,
    "opinions": 30,
    "label": 10,
    "note": 30,
    "metric": 16,
    "outputKey": 0,
    "picked": 0,
}
_CELL_CHARACTERS = 16_000  # A cell holds 32,767 units, and a character may take two.
_CUT = "\n[{:,} more characters do not fit in a cell. The review page shows them.]"


def label_rows(store: Store) -> Iterator[dict[str, Any]]:
    for label, seen in iter_labels(store):
        row = _shown(msgspec.json.decode(seen, type=Sample))
        row |= {"label": _WORDS[label.passed], "note": label.note, "metric": label.metric}
        row["labeller"] = label.labeller
        if label.settles:
            row["settles"] = True
        row |= _ties(label.output_key, label.queue, label.run_id, label.position)
        yield row | {"labelledAt": datetime.fromtimestamp(label.created, UTC).isoformat()}


def check_no_labels_lost(path: FilePath, written: int) -> None:
    """Refuse to replace a sheet that someone has filled in, or a larger export."""
    labelled = []
    with suppress(InputError):  # There is no such file, or it is no table.
        rows = (row for _, row in read_rows(path, columns=("label", "labelledAt")))
        labelled = [row for row in rows if isinstance(row, dict) and row.get("label")]
    if len(labelled) > written or not all(row.get("labelledAt") for row in labelled):
        raise UsageError(
            f"{path} holds {counted(len(labelled), 'label')}, which writing would replace. "
            f"Name another file. To keep them in the store: nilai labels:import {path}"
        )


def export_labels(store: Store, path: FilePath, format: str) -> int:
    """Returns the number of labels."""
    count = labels_stamp(store).total
    check_no_labels_lost(path, count)
    if not count and os.path.isfile(path):
        raise UsageError(f"The store has no labels, so {path} is left as it was.")
    write_rows(path, label_rows(store), format)
    return count


def write_sheet(
    run: Run,
    path: FilePath,
    queue: str,
    *,
    metric: str,
    limit: int,
    labeller: str | None,
    format: str | None = None,
) -> int:
    """Returns the number of rows. It leaves out the judge's scores, which would sway a person."""
    format, metric = check_output(path, format), metric and run.metric_named(metric)
    check_no_labels_lost(path, 0)
    results = review_queue(run, queue, metric=metric, limit=limit, labeller=labeller)
    origin, rows = origin_of(run), []
    for result in results:
        sample = result.sample
        row = _shown(sample)
        if queue == DISPUTED:
            row["opinions"] = _opinions(labels_of(run.store, [sample])[0][metric])
        row |= {"label": "", "note": "", "metric": metric}
        rows.append(row | _ties(output_key(sample), queue, origin, result.position))
    if format == "xlsx":
        _write_workbook(path, rows)
    else:
        write_rows(path, rows, format)
    return len(rows)


def _shown(sample: Sample) -> dict[str, Any]:
    fields = (sample.case_id, sample.input, sample.output, sample.context, sample.reference)
    row = sample_row(Sample(*fields))
    del row["traceIds"]
    return row


def _ties(key: str, queue: str, run_id: str | None, position: int | None) -> dict[str, str]:
    # The prefix keeps a spreadsheet from reading the digest as a number.
    return {"outputKey": f"k{key}", "picked": f"{queue}@{run_id}@{position}" if queue else ""}


def _opinions(verdict: Verdict) -> str:
    lines = (f"{each.labeller}: {_WORDS[each.passed]}. {each.note}" for each in verdict.opinions)
    return "\n".join(line.strip() for line in lines)


def _write_workbook(path: FilePath, rows: Sequence[dict[str, Any]]) -> None:
    import xlsxwriter

    filled = {column for row in rows for column, value in row.items() if value != ""}
    columns = [name for name in _WIDTHS if name in filled | {"input", "output", "label", "note"}]
    with (
        atomic_write(path) as file,
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        xlsxwriter.Workbook(file, {"tmpdir": scratch}) as workbook,
    ):
        text = {"text_wrap": True, "valign": "top", "num_format": "@", "bottom": 4}
        given, asked = (workbook.add_format(text | more) for more in ({}, {"bg_color": "#FFF8DC"}))
        heading = workbook.add_format({"bold": True, "bg_color": "#E8E8F0"})
        sheet = workbook.add_worksheet("Labels")
        sheet.freeze_panes(1, 0)
        for place, name in enumerate(columns):
            sheet.set_column(place, place, _WIDTHS[name] or 10, None, {"hidden": not _WIDTHS[name]})
            sheet.write_string(0, place, name, heading)
            style = asked if name in ("label", "note") else given
            for number, row in enumerate(rows, 1):
                if cell := _cell(name, row.get(name, "")):
                    sheet.write_string(number, place, cell, style)
                else:
                    sheet.write_blank(number, place, None, style)
        place = columns.index("label")
        choice = {"validate": "list", "source": list(_WORDS.values())}
        sheet.data_validation(1, place, max(len(rows), 1), place, choice)


def _cell(column: str, value: Any) -> str:
    """Text for a person to read. An import goes by the hidden key, and does not read it back."""
    if column == "context" and isinstance(value, list):
        passages = (Document.of(item).text for item in value)
        text = "\n\n".join(f"[{number}] {each}" for number, each in enumerate(passages, 1))
    else:
        text = _prose(value)
    if text.startswith("<r>"):  # XlsxWriter would take it for markup.
        text = f" {text}"
    extra = len(text) - _CELL_CHARACTERS
    return text if extra <= 0 else text[:_CELL_CHARACTERS] + _CUT.format(extra)


def _prose(value: Any) -> str:
    """Messages as a dialogue, and an object's fields each on a line."""
    if isinstance(value, dict) and value.keys() == {"role", "content"}:
        return f"{as_text(value['role']).capitalize()}: {_prose(value['content'])}"
    if isinstance(value, dict) and value:
        return "\n".join(f"{name}: {_prose(part)}" for name, part in value.items())
    if isinstance(value, list) and value:
        return "\n\n".join(map(_prose, value))
    return readable(value)
