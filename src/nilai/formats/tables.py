"""The rows of a CSV, TSV or xlsx table under its header."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

import msgspec

from nilai.errors import InputError
from nilai.formats.cells import Block, Cells
from nilai.formats.columns import fold
from nilai.formats.disk import open_text
from nilai.formats.flat_rows import TYPES_COLUMN, undo_defuse
from nilai.formats.limits import MAX_ROW_CHARACTERS, is_too_deep, too_deep, too_long

Line = tuple[int, list[str]]

_HEAD_ROWS = 30
_READ_CHARACTERS = 1 << 16
# With more rows alive at once, the garbage collector takes much longer.
_BLOCK_CHARACTERS = 1 << 14
_NO_DELIMITER = "\x1f"  # For a table of one column, whose commas are part of the text.
_TOTAL_LABELS = {"total", "totals", "grandtotal", "jumlah"}
_FENCE_OR_HINT = re.compile(r"```\w*|sep=.?", re.IGNORECASE)


class _Header(NamedTuple):
    known: int  # How many of its names were expected.
    width: int
    place: int


def table_blocks(path: Path, name: str, kind: str, names: frozenset[str]) -> Iterator[Block]:
    """`names` are the folded column names by which the header is told from a title above it."""
    return (
        _sheet_blocks(path, name, names)
        if kind == "xlsx"
        else _delimited_blocks(path, name, kind, names)
    )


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
            # A title above a single column.
            is_lone_name = row.place == 1 and row.width == first_wide.width == 1
            if row.known > 1 or (
                row.known and (is_lone_name or row.width >= first_wide.width + (not follows_gap))
            ):
                return row
    named = [row for row in scored[: first_wide.place + 1] if row.known]
    return max(named, key=lambda row: row.known if row.width > 1 else 0, default=first_wide)


def _sheet_blocks(path: Path, name: str, names: frozenset[str]) -> Iterator[Block]:
    from nilai.formats.workbooks import open_sheets

    with open_sheets(path, name) as sheets:
        tables = [(title, head, lines) for title, lines in sheets if (head := _head(lines))]
        headers = {title: _find_header(head, names) for title, head, _ in tables}
        most = max((header.known for header in headers.values()), default=0)
        best = [table for table in tables if headers[table[0]].known == most]
        if len(best) > 1 and most:
            titles = " and ".join(repr(title) for title, _, _ in best[:2])
            raise InputError(
                f"{name}: the sheets {titles} both look like the table. Hide or delete all but one."
            )
        for title, head, lines in best[:1]:
            yield from _under_header(chain(head[headers[title].place :], lines), name, None)


def _delimited_blocks(path: Path, name: str, kind: str, names: frozenset[str]) -> Iterator[Block]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    with open_text(path, name, newline="") as file:
        sample = io.StringIO(file.read(_READ_CHARACTERS), newline="").readlines()
        choices = []
        for delimiter in "\t,;|" if kind == "tsv" else ",;\t|":
            head = _head(
                enumerate(csv.reader(sample, delimiter=delimiter, skipinitialspace=True), 1)
            )
            choices.append((_find_header(head, names), delimiter, head))
        header, delimiter, head = max(choices, key=lambda choice: choice[0][:2])
        if not head:
            head = [(1, [])]
        number, cells = head[header.place]
        delimiter = delimiter if len(cells) > 1 else _NO_DELIMITER
        file.seek(0)
        is_export = TYPES_COLUMN in cells
        lines = chain.from_iterable(_line_groups(file, keep_line_ends=is_export))
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=not is_export, strict=True)
        numbers = count(1)
        try:
            yield from _under_header(
                islice(zip(numbers, reader, strict=False), number - 1, None), name, delimiter
            )
        except csv.Error as error:
            where = f"{name}, row {next(numbers) - 1}"
            if "field limit" in str(error):
                raise too_long(where) from None
            raise InputError(
                f"{where}: a cell that starts with a quote does not end with one. "
                'Put the whole cell in quotes, and write each quote within it as "".'
            ) from None


def _line_groups(file: TextIO, *, keep_line_ends: bool) -> Iterator[Iterable[str]]:
    """Whole lines, many at a time."""
    while text := file.read(_READ_CHARACTERS):
        if len(rest := file.readline(MAX_ROW_CHARACTERS)) == MAX_ROW_CHARACTERS:
            yield io.StringIO(text, newline="").readlines()[:-1]
            raise csv.Error("line over the field limit")
        yield io.StringIO(text + rest, newline="" if keep_line_ends else None)


def _under_header(lines: Iterator[Line], name: str, delimiter: str | None) -> Iterator[Block]:
    table = _Table(
        next((line for line in lines if not _is_filler(line[1])), (0, [])), name, delimiter
    )
    batch: list[Line] = []
    size = 0
    for line in lines:
        batch.append(line)
        size += len(",".join(line[1])) + 1
        if size > _BLOCK_CHARACTERS:
            yield table.block(batch)
            batch, size = [], 0
    yield table.block(batch)
    if (
        table.last
        and not table.is_export
        and _is_total(*filter(None, map(str.strip, table.last[1])))
    ):
        raise InputError(
            f"{name}, row {table.last[0]}: this looks like a row of totals. Delete it, or move it up if it is data."
        )


class _Table:
    def __init__(self, header: Line, name: str, delimiter: str | None) -> None:
        self._name, self._is_sheet, self._has_semicolons = name, delimiter is None, delimiter == ";"
        columns = [cell.strip() for cell in header[1]]
        while columns and not columns[-1] and not self._is_sheet:
            columns.pop()
        columns = [column or f"column {place}" for place, column in enumerate(columns, 1)]
        if len(set(columns)) < len(columns):
            twice = next(column for column, times in Counter(columns).items() if times > 1)
            raise InputError(
                f"{name}, row {header[0]}: two columns are named {twice!r}. Rename one."
            )
        self.is_export = TYPES_COLUMN in columns
        self._columns = (
            list(map(undo_defuse, columns)) if self.is_export and not self._is_sheet else columns
        )
        self.last: Line | None = None  # The last row of data so far.

    def block(self, lines: list[Line]) -> Block:
        """It has columns only if every line is plainly a row of data."""
        rows = [cells for _, cells in lines]
        if not self.is_export and self._columns and set(map(len, rows)) == {len(self._columns)}:
            columns = [[*map(str.strip, cells)] for cells in zip(*rows, strict=True)]
            first = columns[0]
            if (
                all(first)
                and self._columns[0] not in first
                and not any(map(_FENCE_OR_HINT.fullmatch, first))
            ):
                self.last = lines[-1]
                return Block(dict(zip(self._columns, columns, strict=True)), self._rows(lines))
        return Block({}, self._rows(lines))

    def _rows(self, lines: list[Line]) -> Iterator[tuple[int, Cells]]:
        columns, width = self._columns, len(self._columns)
        for line in lines:
            number, cells = line
            if len(cells) > width:
                if "".join(cells[width:]).strip():
                    raise InputError(
                        f"{self._name}, row {number}: there are more cells than the header's {width}. "
                        "Put quotes around text that holds the separator."
                    )
                del cells[width:]
            if self.is_export:
                row = _exported(
                    zip(columns, cells if self._is_sheet else map(undo_defuse, cells), strict=False)
                )
                if is_too_deep(row):
                    raise too_deep(f"{self._name}, row {number}")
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
                row.header, row.has_semicolons, self.last = columns, self._has_semicolons, line
                yield number, row


def _is_total(label: str, *sums: str) -> bool:
    return (
        fold(label) in _TOTAL_LABELS
        and bool(sums)
        and not any(char.isalpha() for cell in sums for char in cell)
    )


def _exported(cells: Iterable[tuple[str, str]]) -> Cells:
    """A row of one of our own exports, whose cells mean exactly what they hold."""
    whole: dict[str, Any] = dict(cells)
    typed: list[str] = []
    with suppress(ValueError, RecursionError):
        typed = msgspec.json.decode(whole.pop(TYPES_COLUMN, "") or "[]", type=list[str])
    row = Cells((column, text) for column, text in whole.items() if text or column in typed)
    for column in typed:
        with suppress(KeyError, ValueError, RecursionError):  # A cell edited since then stays text.
            row[column] = msgspec.json.decode(
                row[column].lower() if row[column] in ("TRUE", "FALSE") else row[column]
            )
    return row
