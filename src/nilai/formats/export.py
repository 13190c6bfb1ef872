"""Results, samples and cases as Genkit's rows, in any export format."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from nilai.errors import InputError, UsageError
from nilai.formats.disk import PathLike, atomic_write
from nilai.records import ABSENT, Case, Outcome, Result, Sample
from nilai.values import encode

EXPORT_FORMATS = ("json", "jsonl", "csv", "tsv", "xlsx")
EVALUATOR_PREFIX = "/evaluator/"


def check_output(path: PathLike, format: str | None = None) -> str:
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


def check_writable(path: PathLike) -> None:
    if os.path.isdir(path):
        raise UsageError(f"Cannot write {path}: it is a folder. Give a file name.")
    if os.path.exists(path) and not os.path.isfile(path):
        return
    folder = next(parent for parent in Path(path).resolve().parents if os.path.exists(parent))
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise UsageError(f"Cannot write {path}: {folder} is not a folder that you can write to.")


def case_row(case: Case) -> dict[str, Any]:
    return _row(case.id, case, "metadata")


def sample_row(sample: Sample) -> dict[str, Any]:
    row = _row(sample.case_id, sample, "custom")
    row["traceIds"] = sample.trace_ids
    if sample.repeat:
        row["repeat"] = sample.repeat
    return row


def _row(identifier: str | None, record: Case | Sample, metadata_key: str) -> dict[str, Any]:
    row: dict[str, Any] = {} if identifier is None else {"testCaseId": identifier}
    if record.input is not ABSENT:
        row["input"] = record.input
    if record.output is not ABSENT:
        row["output"] = record.output
    if record.error is not None:
        row["error"] = record.error
    if record.context is not None:
        row["context"] = record.context
    if record.reference is not ABSENT:
        row["reference"] = record.reference
    if record.metadata:
        row[metadata_key] = record.metadata
    if record.tags:
        row["tags"] = record.tags
    if record.trace_ids:
        row["traceIds"] = record.trace_ids
    return row


def result_row(result: Result) -> dict[str, Any]:
    row = sample_row(result.sample)
    row["metrics"] = [_metric(outcome) for outcome in result.outcomes]
    if result.pending:
        row["pending"] = True
    return row


def _metric(outcome: Outcome) -> dict[str, Any]:
    metric: dict[str, Any] = {"evaluator": EVALUATOR_PREFIX + outcome.evaluator}
    if outcome.score_id is not None:
        metric["scoreId"] = outcome.score_id
    if outcome.state == "scored":
        metric["score"] = outcome.value
    elif outcome.state == "skipped":
        metric["skipped"] = True
    metric["status"] = outcome.status
    if outcome.state == "errored":
        metric["error"] = outcome.reason or "The evaluator failed."
    elif outcome.reason is not None:
        metric["rationale"] = outcome.reason
    if outcome.uncertain:
        metric["uncertain"] = True
    if outcome.escalated:
        metric["escalated"] = True
    if outcome.details:
        metric["details"] = outcome.details
    return metric


def write_results(
    path: PathLike,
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


def write_samples(path: PathLike, samples: Iterable[Sample], format: str | None = None) -> None:
    write_rows(path, map(sample_row, samples), format)


def write_cases(path: PathLike, cases: Iterable[Case], format: str | None = None) -> None:
    write_rows(path, map(case_row, cases), format)


def write_rows(
    path: PathLike,
    rows: Iterable[dict[str, Any]],
    format: str | None = None,
    *,
    metrics: Sequence[str] = (),
) -> None:
    """Write objects of any shape, so that `read_rows` gives them back."""
    chosen = check_output(path, format)
    if chosen == "json":
        write_json_array(path, rows)
    elif chosen == "jsonl":
        with atomic_write(path) as file:
            file.writelines(encode(row) + b"\n" for row in rows)
    else:
        from nilai.formats.table_export import write_table

        write_table(path, rows, chosen, [EVALUATOR_PREFIX + metric for metric in metrics])


def write_json(path: PathLike, value: Any) -> None:
    with atomic_write(path) as file:
        file.write(msgspec.json.format(encode(value), indent=2) + b"\n")


def write_json_array(path: PathLike, rows: Iterable[Any]) -> None:
    with atomic_write(path) as file:
        file.writelines(json_array(rows))


def json_array(rows: Iterable[Any]) -> Iterator[bytes]:
    """An indented JSON array, in pieces."""
    opening = b"[\n  "
    for row in rows:
        yield opening + msgspec.json.format(encode(row), indent=2).replace(b"\n", b"\n  ")
        opening = b",\n  "
    yield b"\n]\n" if opening.startswith(b",") else b"[]\n"
