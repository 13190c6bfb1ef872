"""The rows of a CSV, TSV or xlsx table under its header."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

import msgspec

from nilai.errors import InputError
from nilai.formats.cells import Cells
from nilai.formats.columns import fold
from nilai.formats.disk import open_text
from nilai.formats.flat_rows import TYPES_COLUMN, undo_defuse
from nilai.formats.limits import MAX_ROW_CHARACTERS, is_too_deep, too_deep, too_long

Line = tuple[int, list[str]]

_HEAD_ROWS = 30
_BLOCK = 1 << 16
_NO_DELIMITER = "\x1f"  # For a table of one column, whose commas are part of the text.
_TOTAL_LABELS = {"total", "totals", "grandtotal", "jumlah"}
_FENCE_OR_HINT = re.compile(r"```\w*|sep=.?", re.IGNORECASE)


class _Header(NamedTuple):
    known: int  # How many of its names were expected.
    width: int
    place: int


def table_rows(path: Path, name: str, kind: str, names: frozenset[str]) -> Iterator[tuple[int, Cells]]:
    """`names` are the folded column names by which the header is told from a title above it."""
    return _sheet_rows(path, name, names) if kind == "xlsx" else _delimited_rows(path, name, kind, names)


def _head(lines: Iterable[Line]) -> list[Line]:
    return list(islice((line for line in lines if not _is_filler(line[1])), _HEAD_ROWS))


def _is_filler(cells: list[str]) -> bool:
    text = "".join(cells).strip()
    return not text or (len(text) < 20 and _FENCE_OR_HINT.fullmatch(text) is not None)


def _find_header(head: list[Line], names: frozenset[str]) -> _Header:
    """The first row that is as wide as the table and has expected names. Failing that, the first that is as wide."""
    if not head:
        return _Header(0, 0, 0)
    # A first cell counts even if it is empty, as the one above a data frame's index is.
    rows = [[cells[0], *(cell for cell in cells[1:] if cell.strip())] for _, cells in head]
    scored = [
        _Header(len({fold(cell) for cell in row if len(cell) < 200} & names), len(row), place)
        for place, row in enumerate(rows)
    ]
    widths = sorted(row.width for row in scored[len(scored) // 2 :])
    usual = widths[(len(widths) - 1) // 2]
    first_wide = next(row for row in scored if row.width >= usual)
    if not first_wide.known:
        # Once the table has begun, one matching cell may be chance. It takes two, a gap or more width to start anew.
        for row in scored[first_wide.place + 1 :]:
            follows_gap = head[row.place][0] > head[row.place - 1][0] + 1
            is_lone_name = row.place == 1 and row.width == first_wide.width == 1  # A title above a single column.
            if row.known > 1 or (row.known and (is_lone_name or row.width >= first_wide.width + (not follows_gap))):
                return row
    named = [row for row in scored[: first_wide.place + 1] if row.known]
    return max(named, key=lambda row: row.known if row.width > 1 else 0, default=first_wide)


def _sheet_rows(path: Path, name: str, names: frozenset[str]) -> Iterator[tuple[int, Cells]]:
    from nilai.formats.workbooks import open_sheets

    with open_sheets(path, name) as sheets:
        tables = [(title, head, lines) for title, lines in sheets if (head := _head(lines))]
        headers = {title: _find_header(head, names) for title, head, _ in tables}
        most = max((header.known for header in headers.values()), default=0)
        best = [table for table in tables if headers[table[0]].known == most]
        if len(best) > 1 and most:
            titles = " and ".join(repr(title) for title, _, _ in best[:2])
            raise InputError(f"{name}: the sheets {titles} both look like the table. Hide or delete all but one.")
        for title, head, lines in best[:1]:
            yield from _under_header(chain(head[headers[title].place :], lines), name, None)


def _delimited_rows(path: Path, name: str, kind: str, names: frozenset[str]) -> Iterator[tuple[int, Cells]]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    with open_text(path, name, newline="") as file:
        sample = io.StringIO(file.read(_BLOCK), newline="").readlines()
        choices = []
        for delimiter in "\t,;|" if kind == "tsv" else ",;\t|":
            head = _head(enumerate(csv.reader(sample, delimiter=delimiter, skipinitialspace=True), 1))
            choices.append((_find_header(head, names), delimiter, head))
        header, delimiter, head = max(choices, key=lambda choice: choice[0][:2])
        if not head:
            head = [(1, [])]
        number, cells = head[header.place]
        delimiter = delimiter if len(cells) > 1 else _NO_DELIMITER
        file.seek(0)
        is_export = TYPES_COLUMN in cells
        lines = chain.from_iterable(_blocks(file, keep_line_ends=is_export))
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=not is_export, strict=True)
        numbers = count(1)
        try:
            yield from _under_header(islice(zip(numbers, reader, strict=False), number - 1, None), name, delimiter)
        except csv.Error as error:
            where = f"{name}, row {next(numbers) - 1}"
            if "field limit" in str(error):
                raise too_long(where) from None
            raise InputError(
                f"{where}: a cell that starts with a quote does not end with one. "
                'Put the whole cell in quotes, and write each quote within it as "".'
            ) from None


def _blocks(file: TextIO, *, keep_line_ends: bool) -> Iterator[Iterable[str]]:
    """Whole lines, many at a time."""
    while block := file.read(_BLOCK):
        if len(rest := file.readline(MAX_ROW_CHARACTERS)) == MAX_ROW_CHARACTERS:
            yield io.StringIO(block, newline="").readlines()[:-1]
            raise csv.Error("line over the field limit")
        yield io.StringIO(block + rest, newline="" if keep_line_ends else None)


def _under_header(lines: Iterator[Line], name: str, delimiter: str | None) -> Iterator[tuple[int, Cells]]:
    is_sheet = delimiter is None
    number, cells = next((line for line in lines if not _is_filler(line[1])), (0, []))
    columns = [cell.strip() for cell in cells]
    while columns and not columns[-1] and not is_sheet:
        columns.pop()
    columns = [column or f"column {place}" for place, column in enumerate(columns, 1)]
    if len(set(columns)) < len(columns):
        twice = next(column for column in columns if columns.count(column) > 1)
        raise InputError(f"{name}, row {number}: two columns are named {twice!r}. Rename one.")
    is_export, width = TYPES_COLUMN in columns, len(columns)
    if is_export and not is_sheet:
        columns = [undo_defuse(column) for column in columns]

    last, has_semicolons = None, delimiter == ";"
    for number, cells in lines:
        if len(cells) != width:
            if "".join(cells[width:]).strip():
                raise InputError(
                    f"{name}, row {number}: there are more cells than the header's {width}. "
                    "Put quotes around text that holds the separator."
                )
            del cells[width:]
        if is_export:
            row = _exported(zip(columns, cells if is_sheet else map(undo_defuse, cells), strict=False))
            if is_too_deep(row):
                raise too_deep(f"{name}, row {number}")
        else:
            row = Cells()
            for place, cell in enumerate(cells):
                if text := cell.strip():
                    row[columns[place]] = text
            if len(row) == 1 and _is_filler(cells):
                continue
            if len(row) == width > 1 and text == columns[-1] and [*row.values()] == columns:
                continue  # The header again, as when files are joined end to end.
        if row:
            row.header, row.has_semicolons, last = columns, has_semicolons, (number, row)
            yield last
    if last and not is_export and _is_total(*last[1].values()):
        raise InputError(
            f"{name}, row {last[0]}: this looks like a row of totals. Delete it, or move it up if it is data."
        )


def _is_total(label: str, *sums: str) -> bool:
    return fold(label) in _TOTAL_LABELS and bool(sums) and not any(char.isalpha() for cell in sums for char in cell)


def _exported(cells: Iterable[tuple[str, str]]) -> Cells:
    """A row of one of our own exports, whose cells mean exactly what they hold."""
    whole: dict[str, Any] = dict(cells)
    typed: list[str] = []
    with suppress(ValueError, RecursionError):
        typed = msgspec.json.decode(whole.pop(TYPES_COLUMN, "") or "[]", type=list[str])
    row = Cells((column, text) for column, text in whole.items() if text or column in typed)
    for column in typed:
        with suppress(KeyError, ValueError, RecursionError):  # A cell edited since then stays text.
            row[column] = msgspec.json.decode(row[column].lower() if row[column] in ("TRUE", "FALSE") else row[column])
    return row
