"""Blocks as lines that fit a terminal's width. No line ends in a blank."""

import re
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.cells import cell_len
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
        lines = list(text.wrap(self._console, max(width, 2), overflow="fold"))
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
            spaces = [
                Text(" " * (width - part.cell_len))
                for part, width in zip(parts, widths, strict=True)
            ]
            padded = [
                p + s if n < text_columns else s + p
                for n, (p, s) in enumerate(zip(parts, spaces, strict=True))
            ]
            yield self._text(gap, "dim" if gap.strip() else "").join(padded)

    def _table(self, table: Table) -> Iterator[Text]:
        rows = [
            [self._text(header, "dim") for header in table.headers],
            *([*map(self._cell, r)] for r in table.rows),
        ]
        widths = [
            max(cell_len(line) for cell in column for line in cell.plain.split("\n"))
            for column in zip(*rows, strict=True)
        ]
        spare = self._width - sum(widths) - _GAP * (len(widths) - 1)
        # Text wraps, between words if that is enough. A figure is never split.
        words = [
            max(cell_len(w) for row in rows for w in row[n].plain.split() or [""])
            for n in range(table.text_columns)
        ]
        for floors in (words, [_LEAST_TEXT] * table.text_columns):
            while spare < 0 and (
                wide := [n for n, floor in enumerate(floors) if widths[n] > floor]
            ):
                widths[max(wide, key=widths.__getitem__)] -= 1
                spare += 1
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
        names = min(
            max((cell_len(name.text) for name, _ in card.fields), default=0), self._prose // 4
        )
        for name, text in card.fields:
            lines = self._columns(
                [self._cell(name), self._text(text)], [names, self._prose - names - 2 * _GAP], 2
            )
            yield from (indent + line for line in lines)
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
