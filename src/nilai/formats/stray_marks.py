"""Commas and quotes that were typed as text, but that a CSV reader would obey.

Such a row is valid alone. Only the rest of the file shows that no program wrote it.
"""

import re

from nilai.errors import InputError

QUOTE_ADVICE = 'Put the whole cell in quotes, and write each quote within it as "".'

_QUOTED_CELL = re.compile(r'(?m)(?:^|(?<=,)) *"(?:[^"]|"")*+"')
_COMMA_OF_PROSE = re.compile(r"\b\w+, \w+|\b\d{1,3},\d{3}\b")


def check_commas(text: str, header_row: int, name: str) -> None:
    """Refuse a row that has more cells than another one, and a comma as sentences have them."""
    lines = _QUOTED_CELL.sub('""', text).split("\n")
    if ", " in lines[header_row - 1]:
        return
    rows = [(row, line) for row, line in enumerate(lines, 1) if row >= header_row and "," in line]
    fewest = min(line.count(",") for _, line in rows)
    for row, line in rows:
        if line.count(",") > fewest and (comma := _COMMA_OF_PROSE.search(line)):
            raise InputError(
                f"{name}, row {row}: the comma in {comma[0]!r:.80} may be text, since other "
                "rows have fewer cells. Put quotes around the text, or give each row all its cells."
            )


def check_lone_quotes(text: str, name: str) -> None:
    """Refuse a single column whose only two quotes join many lines, or several questions."""
    if text.count('"') != 2:
        return
    before, joined, after = text.split('"')
    has_other_rows = len(f"{before}{after}".strip().splitlines()) > 1
    row, count = before.count("\n") + 1, joined.count("\n")
    looks_like_rows = count > 1 or (count == 1 and joined.count("?") > 1)
    if before.endswith("\n") and has_other_rows and looks_like_rows:
        raise InputError(
            f"{name}, row {row}: a stray quote joins this row to the next {count}. "
            f"{QUOTE_ADVICE} If they are one row, save it as .xlsx."
        )
