"""Blocks as lines that fit a terminal's width. No line ends in a blank."""

import re
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.text import Text

from nilai.reports.blocks import (
    TERMINAL,
    Block,
    Card,
    Cell,
    Gauge,
    Heading,
    Lines,
    Table,
    reliability_tables,
)
from nilai.reports.findings import Findings

if TYPE_CHECKING:
    from nilai.comparison.diff import Piece

_STYLES = {
    "": "",
    "strong": "bold",
    "quiet": "dim",
    "good": "green",
    "bad": "red",
    "warning": "yellow",
}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FOR_OLD_CONSOLES = str.maketrans(
    {"↓": "*", "→": ">", "…": "~", "─": " ", "━": "-", "●": "o", "┼": "|", "│": "|"}
)
_LINE = re.compile(r".+")
_WORD = re.compile(r"\S+\s*|\s+")
_JOINTED = re.compile(r"[^\s_/]*[_/]+\s*|\S+\s*|\s+")  # The parts of a_name or a/path.
_GAP = 2
_GAUGE = 21
_LEAST_TEXT = 10
_WIDEST_PROSE = 120
_PLAIN_WIDTH = 100


def plain_text(blocks: Iterable[Block]) -> str:
    console = Console(file=StringIO(), width=_PLAIN_WIDTH, color_system=None)
    return "\n".join(line.plain for line in Terminal(console).lines(blocks))


def fragment(findings: Findings) -> str:
    return plain_text(findings.figures(TERMINAL))


def _pieces(text: str, width: int) -> Iterator[str]:
    """Words with their spaces. A word wider than a line is cut, at a joint if it has one."""
    for word in _WORD.findall(text):
        for piece in [word] if cell_len(word.rstrip()) <= width else _JOINTED.findall(word):
            yield from [piece] if cell_len(piece.rstrip()) <= width else chop_cells(piece, width)


def _breaks(text: str, width: int) -> Iterator[int]:
    """Where each line after the first begins."""
    place = used = 0
    for piece in _pieces(text, width):
        if used and piece.strip() and used + cell_len(piece.rstrip()) > width:
            yield place
            used = 0
        place, used = place + len(piece), used + cell_len(piece)


def _widest(texts: Iterable[str], part: re.Pattern[str]) -> int:
    return max(
        (cell_len(each.rstrip()) for text in texts for each in part.findall(text)), default=0
    )


def _widths(rows: list[list[str]], text_columns: int, room: int) -> list[int]:
    """The widest columns give way. Text and headers wrap, but a figure is never split."""
    columns = list(zip(*rows, strict=True))
    widths = [_widest(column, _LINE) for column in columns]
    floors, last_floors = [], []
    for number, column in enumerate(columns):
        least = _LEAST_TEXT if number < text_columns else _widest(column[1:], _LINE)
        floors.append(max(least, _widest(column, _JOINTED)))
        last_floors.append(max(least, _LEAST_TEXT))
    for limits in (floors, last_floors):
        while sum(widths) > room and (wide := [n for n, w in enumerate(widths) if w > limits[n]]):
            widths[max(wide, key=widths.__getitem__)] -= 1
    return widths


class Terminal:
    def __init__(self, console: Console) -> None:
        self._console, self._width = console, console.width
        self._prose = min(console.width, _WIDEST_PROSE) if console.is_terminal else console.width
        self._is_unicode = console.encoding.startswith("utf")

    def show(self, blocks: Iterable[Block]) -> None:
        for line in self.lines(blocks):
            self._console.print(line, soft_wrap=True)

    def lines(self, blocks: Iterable[Block]) -> Iterator[Text]:
        for index, block in enumerate(blocks):
            if index:
                yield Text()
            for line in self._block(block):
                line.rstrip()
                yield line

    def _block(self, block: Block) -> Iterable[Text]:
        match block:
            case Heading():
                title = self._text(block.text, f"bold {_STYLES[block.tone]}")
                return self._wrapped(
                    Text("  ").join([title, self._text(block.detail, "dim")]), self._prose
                )
            case Lines():
                return (line for cell in block.lines for line in self._remark(cell))
            case Table():
                return self._table(block)
            case Card():
                return self._card(block)
            case _:
                return self.lines(reliability_tables(block))

    def _text(self, text: str, style: str = "") -> Text:
        text = _CONTROL.sub("\ufffd", text.replace("\r\n", "\n").replace("\t", " "))
        if not self._is_unicode:
            encoding = self._console.encoding
            text = text.translate(_FOR_OLD_CONSOLES).encode(encoding, "replace").decode(encoding)
        return Text.assemble((text, style))

    def _cell(self, cell: Cell) -> Text:
        return self._text(cell.text, _STYLES[cell.tone])

    def _wrapped(self, text: Text, width: int) -> list[Text]:
        if "\n" not in text.plain and text.cell_len <= width:
            return [text]
        lines: list[Text] = []
        for paragraph in text.split(allow_blank=True):
            lines += paragraph.divide(_breaks(paragraph.plain, max(width, 2)))
        for line in lines:
            line.rstrip()
        return lines

    def _remark(self, cell: Cell) -> list[Text]:
        text = self._cell(cell)
        first, *rest = self._wrapped(
            text, self._prose - (_GAP if text.cell_len > self._prose else 0)
        )
        return [first, *(Text(" " * _GAP) + line for line in rest)]

    def _columns(
        self, cells: list[Text], widths: list[int], text_columns: int, gap: str = " " * _GAP
    ) -> Iterator[Text]:
        wrapped = [self._wrapped(cell, width) for cell, width in zip(cells, widths, strict=True)]
        for parts in zip_longest(*wrapped, fillvalue=Text()):
            padded = []
            for column, (part, width) in enumerate(zip(parts, widths, strict=True)):
                spaces = Text(" " * (width - part.cell_len))
                padded.append(part + spaces if column < text_columns else spaces + part)
            yield self._text(gap, "dim" if gap.strip() else "").join(padded)

    def _table(self, table: Table) -> Iterator[Text]:
        rows = [[self._text(header, "dim") for header in table.headers]]
        rows += [list(map(self._cell, row)) for row in table.rows]
        room = self._width - _GAP * (len(table.headers) - 1)
        widths = _widths([[cell.plain for cell in row] for row in rows], table.text_columns, room)
        spare = room - sum(widths)
        if spare >= _GAUGE + _GAP and any(table.gauges):
            widths.append(_GAUGE)
            left, right = table.gauge_ends
            rows[0].append(self._text(left + right.rjust(_GAUGE - len(left)), "dim"))
            for row, gauge in zip(rows[1:], table.gauges, strict=True):
                row.append(self._gauge(gauge) if gauge else Text())
        for row in rows:
            yield from self._columns(row, widths, table.text_columns)

    def _gauge(self, gauge: Gauge) -> Text:
        low, at, high = (
            round(place * (_GAUGE - 1))
            for place in (gauge.interval[0], gauge.value, gauge.interval[1])
        )
        style = _STYLES[gauge.tone] or "cyan"
        track = "─" if self._is_unicode else "."
        marks = [
            ("━", style) if low <= place <= high else (track, "dim") for place in range(_GAUGE)
        ]
        if gauge.mark is not None:
            marks[round(gauge.mark * (_GAUGE - 1))] = ("┼", "")
        marks[at] = ("●", style)
        return Text().join(self._text(*mark) for mark in marks)

    def _card(self, card: Card) -> Iterator[Text]:
        yield from self._wrapped(self._text(card.title, "cyan"), self._prose)
        indent = Text(" " * _GAP)
        lengths = [cell_len(name.text) for name, _ in card.fields]
        names = max((each for each in lengths if each <= self._prose // 4), default=_GAP)
        widths = [names, self._prose - names - 2 * _GAP]
        for name, text in card.fields:
            label = self._cell(name)
            if label.cell_len > names:  # A long name gets a line of its own.
                yield from (indent + line for line in self._wrapped(label, self._prose - _GAP))
                label = Text()
            yield from (
                indent + line for line in self._columns([label, self._text(text)], widths, 2)
            )
        if card.diff:
            half = (self._prose - _GAP - 3) // 2
            sides = [
                self._diff(card.diff[0], "red", "[-", "-]"),
                self._diff(card.diff[1], "green", "{+", "+}"),
            ]
            for cells in ([Text("before", "dim"), Text("after", "dim")], sides):
                yield from (indent + line for line in self._columns(cells, [half, half], 2, " │ "))

    def _diff(self, pieces: list["Piece"], colour: str, opening: str, closing: str) -> Text:
        """Without colour, changes are marked as `git diff --word-diff` marks them."""
        has_colour = self._console.color_system is not None and not self._console.no_color
        made = Text()
        for text, changed in pieces:
            if changed and not has_colour and (words := text.rstrip()):
                text = f"{opening}{words}{closing}{text[len(words) :]}"
            made.append_text(self._text(text, f"bold {colour}" if changed else ""))
        return made
