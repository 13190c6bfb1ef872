"""Markdown for a pull request."""

import re
from collections.abc import Iterator

from nilai.comparison.diff import Piece
from nilai.reports.blocks import (
    PULL_REQUEST,
    Block,
    Card,
    Cell,
    Heading,
    Lines,
    Table,
    reliability_tables,
)
from nilai.reports.findings import Findings

# GitHub refuses a comment of more than 65,536 characters.
_MOST_CHARACTERS = 60_000
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_PUNCTUATION = re.compile(r"[\\`*\[\]<>|~&$#!]|(?<![^\W_])_|_(?![^\W_])")
# GitHub makes links and mentions of these even when they are escaped, but not inside code.
_LIVE = re.compile(r"(\S*(?:@\w|://|www\.|#\d)\S*)", re.IGNORECASE)
_LIST_START = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")


def render(findings: Findings) -> Iterator[str]:
    size = 0
    blocks = (*findings.verdicts(), *findings.figures(PULL_REQUEST), *findings.cases(PULL_REQUEST))
    for block in blocks:
        text = _block(block)
        if (size := size + len(text)) > _MOST_CHARACTERS:
            yield "The rest is left out, to fit in a comment. The HTML report has it.\n"
            return
        yield text + "\n\n"


def _block(block: Block) -> str:
    match block:
        case Heading():
            detail = f"\n\n{_line(Cell(block.detail))}" if block.detail else ""
            return f"### {_text(block.text)}{detail}"
        case Table():
            rows = [list(map(_cell, row)) for row in block.rows]
            return _table(block.headers, rows, block.text_columns)
        case Lines():
            return "\n".join(f"- {_line(line)}" for line in block.lines)
        case Card():
            rows = [[_cell(name), _in_table(text)] for name, text in block.fields]
            if block.diff:
                rows += [["before", _diff(block.diff[0])], ["after", _diff(block.diff[1])]]
            return _table(["Case", block.title], rows, text_columns=2)
        case _:
            return "\n\n".join(map(_block, reliability_tables(block)))


def _table(headers: list[str], rows: list[list[str]], text_columns: int) -> str:
    aligns = ["---"] * text_columns + ["--:"] * (len(headers) - text_columns)
    return "\n".join(f"| {' | '.join(row)} |" for row in (map(_in_table, headers), aligns, *rows))


def _text(text: str, pipe: str = "|") -> str:
    """Shown as it is: no markup, HTML, link, image or mention."""
    parts = _LIVE.split(_CONTROL.sub(" ", text))
    return "".join(
        _code(part.replace("|", pipe)) if index % 2 else _PUNCTUATION.sub(r"\\\g<0>", part)
        for index, part in enumerate(parts)
    )


def _in_table(text: str) -> str:
    return "<br>".join(_text(line, pipe=r"\|") for line in text.split("\n"))


def _code(word: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", word)), default=0))
    return f"{fence} {word} {fence}"


def _emphasised(text: str, cell: Cell) -> str:
    return f"**{text.strip()}**" if cell.tone in ("strong", "bad") and text.strip() else text


def _cell(cell: Cell) -> str:
    return _emphasised(_in_table(cell.text), cell)


def _line(cell: Cell) -> str:
    return _emphasised(_LIST_START.sub(r"\1\\\2", _text(cell.text.strip())), cell)


def _diff(pieces: list[Piece]) -> str:
    marked = (
        f"<b>{_in_table(text)}</b>" if changed else _in_table(text) for text, changed in pieces
    )
    return "".join(marked)
