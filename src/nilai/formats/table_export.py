"""Rows as CSV, TSV or xlsx."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, BinaryIO

import msgspec

from nilai.errors import UsageError
from nilai.formats.disk import FilePath, atomic_write
from nilai.formats.flat_rows import (
    METRIC_PARTS,
    OVERFLOW_MARK,
    OVERFLOW_SHEET,
    TYPES_COLUMN,
    defuse,
    flatten,
    is_score_column,
    overflow_seal,
)
from nilai.records import ABSENT
from nilai.run_records import EVALUATOR_PREFIX
from nilai.values import as_text, encode

_GENKIT_COLUMNS = (
    "testCaseId",
    "input",
    "output",
    "error",
    "context",
    "reference",
    "custom",
    "traceIds",
)
_SHEET_ROWS, _SHEET_COLUMNS, _CELL_UNITS = 1_048_576, 16_384, 32_767
_CHUNK = _CELL_UNITS // 2 - 1  # A character can take two of the UTF-16 units that Excel counts.
# A workbook would not give this back: XlsxWriter takes <r> for markup, and xlsx escapes the rest.
_NOT_FOR_A_SHEET = re.compile(r"^<r>|_x[0-9a-fA-F]{4}|[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def write_table(
    path: FilePath, rows: Iterable[dict[str, Any]], format: str, metrics: Sequence[str]
) -> None:
    # The header needs every row's columns, so rows wait on disk.
    with atomic_write(path) as file, TemporaryFile() as spool:
        found: dict[str, Any] = {}
        is_ascii, count = True, 0
        for row in rows:
            flat = flatten(row)
            found.update(flat)
            line = encode(flat) + b"\n"
            is_ascii, count = is_ascii and line.isascii(), count + 1
            spool.write(line)
        spool.seek(0)
        columns = _ordered(found, metrics)
        lines = _lines(map(msgspec.json.decode, spool), columns, for_sheet=format == "xlsx")
        if format != "xlsx":
            _write_delimited(
                file,
                lines,
                "," if format == "csv" else "\t",
                is_ascii and "".join(metrics).isascii(),
            )
        elif count >= _SHEET_ROWS or len(columns) >= _SHEET_COLUMNS:
            raise UsageError(
                f"Cannot write {path}: it would have more rows or columns than a sheet holds. "
                "Use .csv."
            )
        else:
            _write_workbook(file, lines)


def _ordered(found: Iterable[str], metrics: Sequence[str]) -> list[str]:
    scored = [column for column in found if column.startswith(EVALUATOR_PREFIX)]
    names = dict.fromkeys([*metrics, *(column.rpartition("_")[0] for column in scored)])
    leading = [column for column in _GENKIT_COLUMNS if column in found or names or not found]
    per_metric = [f"{name}_{part}" for name in names for part in METRIC_PARTS]
    others = [column for column in found if column not in scored]
    return list(dict.fromkeys([*leading, *others, *per_metric, *scored]))


def _lines(
    rows: Iterable[dict[str, Any]], columns: list[str], *, for_sheet: bool
) -> Iterator[list[Any]]:
    """The header, then each row's cells: text, or a number or boolean."""
    yield [*(f" {name}" if name.startswith("<r>") else name for name in columns), TYPES_COLUMN]
    for row in rows:
        cells: list[Any] = []
        typed = []
        for column in columns:
            value = row.get(column, ABSENT)
            if value is ABSENT:
                value = ""
            elif type(value) is not str:
                if not is_score_column(column):
                    typed.append(column)
                # A sheet has one kind of number, so it would give 1.0 back as 1.
                is_whole = type(value) is float and value.is_integer() and column in typed
                if is_whole or type(value) not in (bool, int, float) or not -1e15 < value < 1e15:
                    value = _sheet_json(value) if for_sheet else as_text(value)
            elif not value:
                # An empty cell that is named here is empty text, not a missing value.
                typed.append(column)
            elif for_sheet and _NOT_FOR_A_SHEET.search(value):
                typed.append(column)
                value = _sheet_json(value)
            cells.append(value)
        yield [*cells, as_text(typed) if typed else ""]


def _sheet_json(value: Any) -> str:
    text = encode(value).decode() if isinstance(value, str) else as_text(value)
    return _NOT_FOR_A_SHEET.sub(lambda match: f"\\u{ord(match[0][0]):04x}{match[0][1:]}", text)


def _write_delimited(
    file: BinaryIO, lines: Iterable[list[Any]], delimiter: str, is_ascii: bool
) -> None:
    # Without a byte-order mark, Excel would read other letters in the machine's legacy encoding.
    text = io.TextIOWrapper(file, "utf-8" if is_ascii else "utf-8-sig", newline="")
    cells = (
        [defuse(cell) if type(cell) is str else as_text(cell) for cell in line] for line in lines
    )
    try:
        csv.writer(text, delimiter=delimiter).writerows(cells)
    finally:
        text.detach()


class _Exact(float):
    """XlsxWriter prints 16 digits, one fewer than some floats need."""

    def __format__(self, spec: str) -> str:
        return repr(float(self))


def _write_workbook(file: BinaryIO, lines: Iterator[list[Any]]) -> None:
    import xlsxwriter

    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
        with xlsxwriter.Workbook(file, options) as workbook:
            sheet, bold = workbook.add_worksheet("Rows"), workbook.add_format({"bold": True})
            sheet.freeze_panes(1, 0)
            header = next(lines)
            for column, name in enumerate(header):
                sheet.set_column(column, column, max(24, min(len(name) + 2, 60)))
                sheet.write_string(0, column, name, bold)
            overflow = _Overflow(workbook)
            for row, line in enumerate(lines, 1):
                case_id = as_text(line[0]) if header[0] == "testCaseId" else ""
                for column, cell in enumerate(line):
                    if type(cell) is bool:
                        sheet.write_boolean(row, column, cell)
                    elif type(cell) is not str:
                        sheet.write_number(
                            row, column, _Exact(cell) if type(cell) is float else cell
                        )
                    elif cell:
                        sheet.write_string(row, column, overflow.cut(cell, row, column, case_id))


class _Overflow:
    """The sheet on which text goes on that is too long for a cell."""

    def __init__(self, workbook: Any) -> None:
        self._workbook = workbook
        self._sheet: Any = None
        self._rows = 0

    def cut(self, text: str, row: int, column: int, case_id: str) -> str:
        """What stays in the cell."""
        if len(text) <= _CHUNK or len(text.encode("utf-16-le")) <= 2 * _CELL_UNITS:
            return text
        self._sheet = self._sheet or self._workbook.add_worksheet(OVERFLOW_SHEET)
        kept = text[:_CHUNK] + OVERFLOW_MARK
        starts = range(_CHUNK, len(text), _CHUNK)
        pieces = [OVERFLOW_MARK + text[start : start + _CHUNK] for start in starts]
        line = [row + 1, column + 1, *pieces, overflow_seal(case_id, kept)]
        self._sheet.write_row(self._rows, 0, line)
        self._rows += 1
        return kept
