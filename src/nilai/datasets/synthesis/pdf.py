"""A PDF's pages as running text."""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from nilai.errors import InputError
from nilai.formats.disk import open_bytes

_READER = [sys.executable, "-P", "-m", "nilai.datasets.synthesis.pdf_pages"]

# PDFium marks a hyphen that ends a line with U+FFFE or U+0002.
_PRINTED = dict.fromkeys([*range(9), *range(11, 32), 0xAD, 0xFFFE, 0xFFFF], "") | dict(
    enumerate(("ff", "fi", "fl", "ffi", "ffl"), 0xFB00)
)
_LEADER = re.compile(r"\. ?\. ?\. ?\. ?\.")  # The dots of a table of contents.
_FEWEST_PAGES_OF_HEAD = 3


def read_pdf(source: str) -> tuple[list[str], list[int]]:
    """The text of each page, and the numbers of the pages that are only a picture."""
    with open_bytes(Path(source), source) as file:
        reader = subprocess.run(_READER, stdin=file, capture_output=True, errors="replace")
    if reader.returncode:
        cause = reader.stderr.strip().rpartition("\n")[2] or f"status {reader.returncode}"
        raise InputError(f"{source} made the PDF reader fail ({cause}). Print it to a new PDF.")
    read = json.loads(reader.stdout)
    if "problem" in read:
        raise InputError(f"{source} {read['problem']}")
    pages, scanned = read["pages"], read["scanned"]
    pages = [_unwrapped(lines) for lines in _without_margins([_lines(page) for page in pages])]
    if len(scanned) == len(pages) or not any(pages):
        cause = "is a scan: its pages are pictures" if scanned else "holds no text"
        raise InputError(f"{source} {cause}. Add a text layer with OCR first.")
    return pages, scanned


def _lines(page: str) -> list[str]:
    lines = map(str.strip, page.translate(_PRINTED).split("\n"))
    return [line for line in lines if line and not _LEADER.search(line)]


def _without_margins(pages: list[list[str]]) -> list[list[str]]:
    """Drops first or last lines that recur, unchanged but for the page's number."""
    shapes = {}
    for page, lines in enumerate(pages):
        if len(lines) > 1:
            shapes[page, 0] = _shapes(lines[0], page)
            shapes[page, len(lines) - 1] = _shapes(lines[-1], page)
    counts = Counter(shape for each in shapes.values() for shape in each)
    recurring = {shape for shape, count in counts.items() if count >= _FEWEST_PAGES_OF_HEAD}
    margins = {where for where, each in shapes.items() if each & recurring}
    return [
        [line for place, line in enumerate(lines) if (page, place) not in margins]
        for page, lines in enumerate(pages)
    ]


def _shapes(line: str, page: int) -> set[tuple[str, int | None]]:
    """The line as it is, and without each number, beside that number's distance from the page's."""
    if len(line) > 100 or line.endswith("."):
        return set()
    numbers = re.finditer(r"\d{1,5}", line)
    return {
        (line, None),
        *((line[: found.start()] + line[found.end() :], int(found[0]) - page) for found in numbers),
    }


def _unwrapped(lines: list[str]) -> str:
    """A line that nearly reaches the margin goes on in the next one."""
    full = 0.75 * sorted(map(len, lines))[len(lines) * 3 // 4] if lines else 0
    return "".join(line + (" " if len(line) >= max(full, 30) else "\n") for line in lines)
