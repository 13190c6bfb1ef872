"""The rows of a CSV, TSV or xlsx table under its header."""

import csv
import io
import re
import threading
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TextIO

from nilai.errors import InputError, nearest_hint
from nilai.formats.cells import Cells, Line, Shown, Table
from nilai.formats.columns import fold
from nilai.formats.disk import open_text
from nilai.formats.flat_rows import TYPES_COLUMN, exported_cells, undo_defuse
from nilai.formats.limits import MAX_ROW_CHARACTERS, is_too_deep, too_deep, too_long
from nilai.formats.reading import Reading
from nilai.formats.stray_marks import QUOTE_ADVICE, check_commas, check_lone_quotes

if TYPE_CHECKING:
    from nilai.formats.workbooks import Workbook

TableRows = Iterator[tuple[int, Cells]]

_HEAD_ROWS = 30
_ROWS_AT_ONCE = 32
_HEAD_CHARACTERS = 1 << 16
_NO_DELIMITER = "\x1f"  # For a table of one column, whose commas are part of the text.
# An export and a labelling sheet are read whole: people filter them as they work.
_OWN_COLUMNS = frozenset({TYPES_COLUMN, "outputKey"})
_TOTAL_LABELS = {"total", "totals", "grandtotal", "jumlah"}
_FENCE_OR_HINT = re.compile(r"```\w*|sep=.?", re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"[-: ]{6,}")
_PUNCTUATION = re.compile(r"[,;|](?= |$)|(?<=\d),(?=\d{3}\b)")
_cell_limit_lock = threading.Lock()


class SeveralSheets(InputError):
    """Choosing among `titles` would settle it. `cause` is for interfaces that have no --sheet."""

    def __init__(self, name: str, titles: list[str]) -> None:
        self.titles = titles
        self.cause = f"{name}: the sheets {' and '.join(map(repr, titles))} each hold a table."
        super().__init__(
            f"{self.cause} Name each one that you want with --sheet NAME, or hide the others."
        )


class _Header(NamedTuple):
    known: int  # How many of its names were expected.
    width: int
    place: int


def _head(lines: Iterable[Line]) -> list[Line]:
    return list(islice((line for line in lines if not _is_filler(line[1])), _HEAD_ROWS))


def _is_filler(cells: list[str]) -> bool:
    text = "".join(cells).strip()
    return not text or (len(text) < 20 and _FENCE_OR_HINT.fullmatch(text) is not None)


def _find_header(head: list[Line], names: frozenset[str]) -> _Header:
    """The first row that is as wide as the table and has some of `names`, or else is as wide."""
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
        # Within a table, one such cell may be chance. A new start takes two, a gap or more width.
        for row in scored[first_wide.place + 1 :]:
            follows_gap = head[row.place][0] > head[row.place - 1][0] + 1
            # A title above a single column.
            is_lone_name = row.place == 1 and row.width == first_wide.width == 1
            is_wider = row.width >= first_wide.width + (not follows_gap)
            if row.known > 1 or (row.known and (is_lone_name or is_wider)):
                return row
    named = [row for row in scored[: first_wide.place + 1] if row.known]
    # The first with two names wins, so that a second table never hides the rows above it.
    return max(named, key=lambda row: min(row.known, 2) if row.width > 1 else 0, default=first_wide)


def sheet_rows(
    path: Path, reading: Reading, names: frozenset[str], essential: Collection[str]
) -> TableRows:
    """`names` tell a header from a title. A sheet with one of the `essential` names is a table."""
    from nilai.formats.workbooks import open_workbook

    with open_workbook(path, reading.name) as book:
        by_name = {title.casefold(): title for title in book.titles}
        for wanted in reading.sheets:
            if wanted.casefold() not in by_name:
                hint = nearest_hint(wanted, book.titles)
                raise InputError(f"{reading.name} has no sheet {wanted!r}. {hint}")
        chosen = list(dict.fromkeys(by_name[wanted.casefold()] for wanted in reading.sheets))
        headers: dict[str, Line] = {}
        for title in chosen or book.visible:
            if head := _head(book.lines(title)):
                headers[title] = head[_find_header(head, names).place]
        if not chosen:
            chosen = _sheet_with_the_table(headers, reading.name, names, essential)
        reading.sheets_read = [title for title in chosen if title in headers]
        reading.sheets_left = [title for title in headers if title not in chosen]
        for title in reading.sheets_read:
            number, header = headers[title]
            lines = book.table(title, number)
            if _OWN_COLUMNS.isdisjoint(header):
                lines = _as_seen(lines, book, title, reading, names)
            place = reading.place(title)
            yield from _under_header(lines, Table(_columns(next(lines), place), title), place)


def _as_seen(
    lines: Iterator[Line], book: "Workbook", title: str, reading: Reading, names: frozenset[str]
) -> Iterator[Line]:
    """Hidden rows may be discarded or only filtered for a while, so no reading of them is safe."""
    place, first = reading.place(title), next(lines)
    header, spans = list(first[1]), book.hidden_columns[title]
    hidden = [at for at in range(len(header)) if any(at in span for span in spans)]
    for name in filter(str.strip, (header[at] for at in hidden)):
        if fold(name) in names:
            raise InputError(f"{place}: the column {name!r} is hidden. Unhide it, or delete it.")
        reading.note(f"The hidden column {name!r} is not read.")
    for number, cells in chain([first], lines):
        for at in hidden:
            if at < len(cells):
                cells[at] = ""
        if number in book.hidden_rows[title] and not _is_filler(cells):
            raise InputError(
                f"{place}, row {number}: this row is hidden or filtered out. Show all rows, or "
                "copy those that you want to a sheet of their own."
            )
        yield number, cells


def _sheet_with_the_table(
    headers: dict[str, Line], name: str, names: frozenset[str], essential: Collection[str]
) -> list[str]:
    known = {title: names & set(map(fold, cells)) for title, (_, cells) in headers.items()}
    tables = [title for title in known if not known[title].isdisjoint(essential)]
    if len(tables) > 1:
        raise SeveralSheets(name, tables)
    return tables or sorted(known, key=lambda title: -len(known[title]))[:1]


def delimited_rows(path: Path, reading: Reading, names: frozenset[str], kind: str) -> TableRows:
    """`names` are the folded column names by which the header is told from a title above it."""
    name = reading.name
    with open_text(path, name, reading.encoding, newline="") as file:
        reading.encoding = file.encoding
        delimiter, (first, header) = _delimiter_and_header(file, name, names, kind)
        file.seek(0)
        is_export = TYPES_COLUMN in header
        if not is_export:
            file.reconfigure(newline=None)  # type: ignore[attr-defined]
        reader = csv.reader(
            _bounded_lines(file), delimiter=delimiter, skipinitialspace=not is_export, strict=True
        )
        lines: Iterator[Line] = islice(chain.from_iterable(_batches(reader, name)), first - 1, None)
        widths: set[int] = set()
        lines = _measured(lines, widths)
        columns = _columns(next(lines, (first, [])), name)
        if is_export:
            columns = list(map(undo_defuse, columns))
        rows: Iterator[Line] = lines
        if delimiter == "|":
            rows = (line for line in lines if not _MARKDOWN_RULE.fullmatch("".join(line[1])))
        yield from _under_header(rows, Table(columns, delimiter=delimiter), name)
        # Excel and Python end a row with CRLF, and a line inside a cell with LF.
        has_one_line_end = isinstance(file.newlines, str)
        file.seek(0)
        if delimiter == "," and len(widths - {0, 1}) > 1:
            check_commas(file.read(), first, name)
        elif delimiter == _NO_DELIMITER and has_one_line_end:
            check_lone_quotes(file.read(), name)


def _measured(lines: Iterator[Line], widths: set[int]) -> Iterator[Line]:
    for line in lines:
        widths.add(len(line[1]))
        yield line


def _delimiter_and_header(
    file: TextIO, name: str, names: frozenset[str], kind: str
) -> tuple[str, Line]:
    sample = io.StringIO(file.read(_HEAD_CHARACTERS), newline="").readlines()
    choices = []
    for delimiter in "\t,;|" if kind == "tsv" else ",;\t|":
        reader = csv.reader(sample, delimiter=delimiter, skipinitialspace=True)
        head = _head(chain.from_iterable(_batches(reader, name)))
        choices.append((_find_header(head, names), delimiter, head))
    header, delimiter, head = max(choices, key=lambda choice: choice[0][:2])
    line = head[header.place] if head else (1, [])
    return delimiter if len(line[1]) > 1 else _NO_DELIMITER, line


def _bounded_lines(file: TextIO) -> Iterator[str]:
    for line in iter(partial(file.readline, MAX_ROW_CHARACTERS), ""):
        if len(line) == MAX_ROW_CHARACTERS:
            raise OverflowError
        yield line


def _batches(reader: Iterator[list[str]], name: str) -> Iterator[Iterator[Line]]:
    """The limit on a cell belongs to the whole process, so it is raised only while we read."""
    number = 1
    while True:
        rows: list[list[str]] = []
        with _cell_limit_lock:
            usual = csv.field_size_limit(MAX_ROW_CHARACTERS)
            try:
                rows += islice(reader, _ROWS_AT_ONCE)
            except OverflowError:
                raise too_long(f"{name}, row {number + len(rows)}") from None
            except csv.Error:
                raise InputError(
                    f"{name}, row {number + len(rows)}: a cell that starts with a quote does not "
                    f"end with one. {QUOTE_ADVICE}"
                ) from None
            finally:
                csv.field_size_limit(usual)
        if not rows:
            return
        yield enumerate(rows, number)
        number += len(rows)


def _columns(header: Line, name: str) -> list[str]:
    columns = [cell.strip() for cell in header[1]]
    while columns and not columns[-1]:
        columns.pop()
    columns = [column or f"column {place}" for place, column in enumerate(columns, 1)]
    for column, times in Counter(columns).items():
        if times > 1:
            raise InputError(
                f"{name}, row {header[0]}: two columns are named {column!r}. Rename one."
            )
    return columns


def _under_header(lines: Iterator[Line], table: Table, name: str) -> TableRows:
    columns, is_sheet = table.header, table.sheet is not None
    is_export, titles = TYPES_COLUMN in columns, frozenset(columns)
    nothing_shown: dict[str, Shown] = {}
    last: tuple[int, Cells] | None = None
    for number, cells in lines:
        if len(cells) > len(columns):
            _take_more_cells(cells, table, f"{name}, row {number}")
        if is_export:
            row = exported_cells(columns, cells, is_defused=not is_sheet)
            if is_too_deep(row):
                raise too_deep(f"{name}, row {number}")
        else:
            row = Cells()
            for column, cell in zip(columns, cells):  # noqa: B905  A row may be short.
                if text := cell.strip():
                    row[column] = text
            if len(row) == 1 and "".join(cells).strip() == "```":
                continue
            if not titles.isdisjoint(cells) and _is_header(row, titles, f"{name}, row {number}"):
                continue
            if not is_sheet and "\n" in "".join(cells):
                _check_quotes(cells, table, f"{name}, row {number}")
        if row:
            row.table = table
            row.shown = _shown(columns, cells) if is_sheet and not is_export else nothing_shown
            last = (number, row)
            yield last
    if last and not is_export and _is_total(*last[1].values()):
        raise InputError(
            f"{name}, row {last[0]}: this looks like a row of totals. "
            "Delete it, or move it up if it is data."
        )


def _take_more_cells(cells: list[str], table: Table, where: str) -> None:
    """A sheet may have notes beside its table. In text, more cells mean a stray separator."""
    width = len(table.header)
    if table.sheet is not None:
        table.header.extend(f"column {place + 1}" for place in range(width, len(cells)))
    elif "".join(cells[width:]).strip():
        raise InputError(
            f"{where}: there are more cells than the header's {width}. "
            "Put quotes around text that holds the separator."
        )


def _shown(columns: list[str], cells: list[str]) -> dict[str, Shown]:
    pairs = zip(columns, cells, strict=False)
    return {column: cell for column, cell in pairs if isinstance(cell, Shown)}


def _is_header(row: Cells, titles: frozenset[str], where: str) -> bool:
    """The same header again, as when files are joined end to end. Another one is refused."""
    texts = [cell.removeprefix("\ufeff") for cell in row.values()]
    if len(texts) > 1 and texts == list(row):
        return True
    if len(titles.intersection(texts)) >= min(len(titles), 2):
        raise InputError(
            f"{where}: this looks like the header of another table. Keep one table in each file "
            "or sheet, under one header."
        )
    return False


def _check_quotes(cells: list[str], table: Table, where: str) -> None:
    """Refuses a row whose lines would each be a full row, if quotes were only text."""
    text = table.delimiter.join(cells)
    if '"' in text:  # It was written as "", by someone who knows how to quote.
        return
    lines = [line for line in text.split("\n") if line.strip()]
    widths = {_PUNCTUATION.sub("", line).count(table.delimiter) + 1 for line in lines}
    if len(table.header) > 1 and len(lines) > 1 and widths == {len(table.header)}:
        raise InputError(
            f"{where}: a stray quote joins this row to the next {len(lines) - 1}. "
            f"{QUOTE_ADVICE} If they are one row, save it as .xlsx."
        )


def _is_total(label: str, *sums: str) -> bool:
    has_words = any(char.isalpha() for cell in sums for char in cell.removeprefix("Rp"))
    return fold(label) in _TOTAL_LABELS and bool(sums) and not has_words
