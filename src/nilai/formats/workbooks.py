"""The sheets of an xlsx file as rows of text."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from pathlib import Path
from typing import Any

import python_calamine as calamine

from nilai.errors import InputError
from nilai.formats.disk import open_bytes
from nilai.formats.flat_rows import OVERFLOW_MARK, OVERFLOW_SHEET
from nilai.formats.limits import MAX_SHEET_CELLS, MAX_UNPACKED_BYTES

Lines = Iterator[tuple[int, list[str]]]

_FILLED_CELL = re.compile(rb"""r=["']([A-Za-z]+)(\d{1,12})["'][^<>/]{0,200}>""")
_SHARED_TEXT = re.compile(rb"""t\s*=\s*["']s["'][^<>]*(?:>\s*<(?:\w+:)?v>(0|[1-9]\d{0,11})<)?""")
_TEXT_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si\s*/>")


@contextmanager
def open_sheets(path: Path, name: str) -> Iterator[Iterator[tuple[str, Lines]]]:
    """The visible sheets by name, each as numbered rows."""
    with open_bytes(path, name) as file:
        try:
            with zipfile.ZipFile(file) as archive:
                _check_size(archive, name)
            with calamine.CalamineWorkbook.from_path(path) as workbook:
                yield (
                    (sheet.name, _lines(workbook, sheet.name, name))
                    for sheet in workbook.sheets_metadata
                    if sheet.visible == calamine.SheetVisibleEnum.Visible
                    and sheet.name != OVERFLOW_SHEET
                )
        except (
            zipfile.BadZipFile,
            zlib.error,
            calamine.CalamineError,
            EOFError,
            RuntimeError,
        ) as error:
            raise InputError(
                f"{name} is not a readable workbook ({error}). Save it again as .xlsx, without a password."
            ) from None
        except BaseException as error:
            # Rust's own.
            if not isinstance(error, OverflowError) and type(error).__name__ != "PanicException":
                raise
            raise InputError(
                f"{name} has a cell that cannot be read ({error}). "
                "Look for a huge number that is formatted as a date or a time."
            ) from None


def _check_size(archive: zipfile.ZipFile, name: str) -> None:
    """A small file can stand for a huge sheet: by compression, by one far cell, or by one long text used often."""
    too_large = InputError(
        f"{name} is too large: a workbook may unpack to {MAX_UNPACKED_BYTES >> 20:,} MiB and span "
        f"{MAX_SHEET_CELLS:,} cells. Delete stray cells far from the table, or save it as .csv."
    )
    unpacked = sum(entry.file_size for entry in archive.infolist())
    if unpacked > MAX_UNPACKED_BYTES:
        raise too_large
    parts = archive.infolist()
    shared = [entry for entry in parts if "sharedstrings" in entry.filename.lower()]
    lengths = [len(text) for entry in shared for text in _TEXT_END.split(archive.read(entry))]
    longest = max(lengths, default=0)  # Stands for a text whose number is written in some odd way.
    for entry in parts:
        rows = columns = 0
        with archive.open(entry) as part:
            rest = b""
            while block := part.read(1 << 20):
                block, rest = rest + block, block[-200:]
                if cells := _FILLED_CELL.findall(block):
                    letters, numbers = zip(*cells, strict=True)
                    rows = max(rows, *map(int, set(numbers)))
                    columns = max(columns, *map(_column_number, set(letters)))
                if lengths and (used := _SHARED_TEXT.findall(block)):
                    unpacked += longest * used.count(b"")
                    unpacked += sum(
                        lengths[i] for i in map(int, filter(None, used)) if i < len(lengths)
                    )
                if rows * columns > MAX_SHEET_CELLS or unpacked > MAX_UNPACKED_BYTES:
                    raise too_large


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[:8][::-1]))


def _lines(workbook: calamine.CalamineWorkbook, sheet_name: str, name: str) -> Lines:
    sheet = workbook.get_sheet_by_name(sheet_name, load_merged_cells=False)
    if sheet.start is None:
        return
    continued: dict[float, dict[int, str]] = {}
    if OVERFLOW_SHEET in workbook.sheet_names:
        overflow = workbook.get_sheet_by_name(OVERFLOW_SHEET, load_merged_cells=False).to_python()
        for row, column, *pieces in (line for line in overflow if line[2:]):
            if isinstance(row, float) and isinstance(column, float) and 1 <= column < 1e6:
                continued.setdefault(row, {})[int(column) - 1] = "".join(
                    str(piece)[1:] for piece in pieces
                )
    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    for number, cells in enumerate(rows, 1):
        line = [cell if type(cell) is str and "\r" not in cell else _text(cell) for cell in cells]
        for index, rest in continued.get(number, {}).items():
            if index >= len(line) or not line[index].endswith(OVERFLOW_MARK):
                raise InputError(
                    f"{name}, row {number} no longer fits the sheet {OVERFLOW_SHEET!r}. Undo its sorting."
                )
            line[index] = line[index][:-1] + rest
        yield number, line


def _text(cell: Any) -> str:
    if isinstance(cell, calamine.CellError):
        return cell.value
    if isinstance(cell, bool):
        return "true" if cell else "false"
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e21 else repr(cell)
    if isinstance(cell, datetime) and cell.time() == time():
        return str(cell.date())
    return re.sub("\r\n?", "\n", str(cell))
