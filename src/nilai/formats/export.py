"""Writes rows to a file, in any export format."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from nilai.errors import InputError, UsageError
from nilai.formats.disk import FilePath, atomic_write
from nilai.formats.genkit_rows import case_row, result_row
from nilai.records import Case, Result
from nilai.run_records import EVALUATOR_PREFIX
from nilai.values import encode, indented

EXPORT_FORMATS = ("json", "jsonl", "csv", "tsv", "xlsx")


def check_output(path: FilePath, format: str | None = None) -> str:
    """Fail now if `path` could not be written later. Gives `format`, or else the extension's."""
    suffix = Path(path).suffix.lower().lstrip(".").replace("ndjson", "jsonl")
    chosen = (format or suffix or "json").lower()
    if chosen not in EXPORT_FORMATS:
        raise UsageError(
            f"Cannot write {path} as {chosen!r}. Choose from: {', '.join(EXPORT_FORMATS)}."
        )
    check_writable(path)
    if suffix in ("xlsx", "xlsm") and os.path.isfile(path):
        _check_has_one_sheet(Path(path))
    return chosen


def _check_has_one_sheet(path: Path) -> None:
    """An export is one sheet, so it would lose any others."""
    from nilai.formats.flat_rows import OVERFLOW_SHEET
    from nilai.formats.workbooks import open_workbook

    filled: list[str] = []
    with suppress(InputError), open_workbook(path, str(path)) as book:
        titles = [title for title in book.titles if title != OVERFLOW_SHEET]
        filled = [title for title in titles if next(book.lines(title), None)]
    if len(filled) > 1:
        raise UsageError(
            f"Cannot write {path}: its sheets {', '.join(map(repr, filled))} would be lost. "
            "Name another file."
        )


def check_writable(path: FilePath) -> None:
    if os.path.isdir(path):
        raise UsageError(f"Cannot write {path}: it is a folder. Give a file name.")
    if os.path.exists(path) and not os.path.isfile(path):
        return
    folder = next(parent for parent in Path(path).resolve().parents if os.path.exists(parent))
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise UsageError(f"Cannot write {path}: {folder} is not a folder that you can write to.")


def write_results(
    path: FilePath,
    results: Iterable[Result],
    *,
    metrics: Sequence[str] = (),
    format: str | None = None,
    stamps: Mapping[str, Mapping[str, Any]] = {},
) -> None:
    """`metrics` orders a table's columns. A metric that it leaves out still gets its own.

    `stamps` has further fields for each score of an evaluator, by its name.
    """

    def stamped(result: Result) -> dict[str, Any]:
        row = result_row(result)
        for outcome, metric in zip(result.outcomes, row["metrics"], strict=True):
            metric.update(stamps.get(outcome.evaluator, ()))
        return row

    write_rows(path, map(stamped, results), format, metrics=metrics)


def write_cases(path: FilePath, cases: Iterable[Case], format: str | None = None) -> None:
    write_rows(path, map(case_row, cases), format)


def write_rows(
    path: FilePath,
    rows: Iterable[dict[str, Any]],
    format: str | None = None,
    *,
    metrics: Sequence[str] = (),
) -> None:
    """Write objects of any shape, so that `read_rows` gives them back."""
    chosen = check_output(path, format)
    if chosen == "json":
        with atomic_write(path) as file:
            file.writelines(json_array(rows))
    elif chosen == "jsonl":
        with atomic_write(path) as file:
            file.writelines(encode(row) + b"\n" for row in rows)
    else:
        from nilai.formats.table_export import write_table

        write_table(path, rows, chosen, [EVALUATOR_PREFIX + metric for metric in metrics])


def write_json(path: FilePath, value: Any) -> None:
    with atomic_write(path) as file:
        file.write(indented(value) + b"\n")


def json_array(rows: Iterable[Any]) -> Iterator[bytes]:
    """An indented JSON array, in pieces."""
    opening = b"[\n  "
    for row in rows:
        yield opening + indented(row).replace(b"\n", b"\n  ")
        opening = b",\n  "
    yield b"\n]\n" if opening.startswith(b",") else b"[]\n"
