"""A table's cells are text. This turns one into a list, or into what a JSON Schema asks for."""

import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Self

from nilai.formats.columns import Ambiguous
from nilai.formats.json_text import check_json5, check_keys, decoder
from nilai.formats.limits import MAX_DEPTH
from nilai.values import clip

Line = tuple[int, list[str]]  # A row's number and its cells.

_QUOTED = r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\""""
_LIST_OF_TEXT = re.compile(rf"\[\s*(?:(?:{_QUOTED})\s*,?\s*)*+\]")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?")
_THOUSANDS_POINT = re.compile(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}")
_BOOLEANS = {"true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}
_EXAMPLES = {
    "integer": "1200",
    "number": "1200.5",
    "boolean": "true",
    "object": '{"a": 1}',
    "array": '["a", "b"]',
}


class Shown(str):
    """A workbook's cell as the sheet shows it. `exact` is its value without the display format."""

    exact: str
    doubt: str  # Why the cell cannot be read as its author sees it, if it cannot.

    def __new__(cls, text: str, exact: str, doubt: str = "") -> Self:
        cell = super().__new__(cls, text)
        cell.exact, cell.doubt = exact, doubt
        return cell


class Table(NamedTuple):
    header: list[str]
    sheet: str | None = None
    delimiter: str = ""


class Cells(dict[str, Any]):
    """A row of a table, without its empty cells. They are text, unless our export gave types."""

    __slots__ = ("shown", "table")
    table: Table
    shown: Mapping[str, Shown]  # A workbook's numbers and dates, by column.

    @property
    def header(self) -> list[str]:
        return self.table.header

    def like(self, cells: Mapping[str, Any], header: list[str]) -> "Cells":
        """The same row, with other columns."""
        row = Cells(cells)
        row.table, row.shown = self.table._replace(header=header), self.shown
        return row


def structure(text: str) -> Any:
    """The list or object that text spells in JSON, or as Python or numpy prints it. Else None.

    Raises Ambiguous if a part of the text would be lost, as when a key is repeated.
    """
    text = text.strip()
    if text[:1] + text[-1:] not in ("[]", "{}"):
        return None
    for parse in (decoder.decode, _from_python, _from_json5):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            if isinstance(value := parse(text), list | dict):
                return value
    return None


def _from_python(text: str) -> Any:
    from ast import literal_eval

    # The compiler warns of text that only looks like code.
    with warnings.catch_warnings(action="ignore"):
        # numpy leaves out the commas, and Python would join its items.
        if _LIST_OF_TEXT.fullmatch(text):
            return [literal_eval(item) for item in re.findall(_QUOTED, text)]
        value = literal_eval(text)
    check_keys(text)
    return value


def _from_json5(text: str) -> Any:
    import pyjson5

    try:
        value = pyjson5.decode(text, maxdepth=MAX_DEPTH)
    except pyjson5.Json5Exception:
        return None
    check_json5(text)
    return value


def structured(value: Any) -> Any:
    """The list or object that a text spells. Any other value stays as it is."""
    parsed = structure(value) if isinstance(value, str) else None
    return value if parsed is None else parsed


def as_passages(value: Any) -> list[Any] | None:
    if value is None or type(value) is list:
        return value
    if isinstance(value, str):
        if isinstance(listed := structure(value), list):
            return listed
        return [value] if value.strip() else None
    if hasattr(value, "tolist"):
        return as_passages(value.tolist())
    return list(value) if isinstance(value, tuple) else [value]


def as_names(value: Any) -> list[str]:
    """Tags or ids, from a list or from text with commas or semicolons."""
    is_plain = isinstance(value, str) and structure(value) is None
    listed = re.split("[,;]", value) if is_plain else as_passages(value)
    return [name for item in listed or () if (name := str(item).strip())]


def convert(row: Cells, column: str, types: frozenset[str], keep_misfit: bool = False) -> Any:
    """The cell as one of `types`. Raises Ambiguous if it is unclear, or is none of them."""
    text, cell = row[column], row.shown.get(column)
    if not types or not isinstance(text, str) or ("string" in types and "moment" not in types):
        return text
    if cell is not None:
        text = cell.exact
    if "string" in types:
        return text
    if types & {"integer", "number"} and _NUMBER.fullmatch(text):
        # A file with semicolons comes from where 1.200 is twelve hundred.
        number = _number(text, row.table.delimiter == ";" or "number" not in types)
        if "number" in types:
            return number
        if number % 1 == 0:
            return int(number)
    if "boolean" in types and text.casefold() in _BOOLEANS:
        return _BOOLEANS[text.casefold()]
    if types & {"object", "array"} and (value := structure(text)) is not None:
        return value
    if keep_misfit:
        return row[column]
    wanted = [f"{kind} (written like {_EXAMPLES.get(kind, kind)})" for kind in sorted(types)]
    raise Ambiguous(
        f"the schema asks for {' or '.join(wanted)}, but the cell holds {clip(text, 40)!r}."
    )


def _number(text: str, may_mark_thousands: bool) -> int | float:
    if may_mark_thousands and _THOUSANDS_POINT.fullmatch(text):
        raise Ambiguous(
            f"the point in {text!r} may mark thousands or decimals. Write 1200, or 1.2000."
        )
    return int(text) if text.lstrip("+-").isdigit() else float(text)
