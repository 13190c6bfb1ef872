"""JSON as people type it: with comments, trailing commas, single quotes or bare keys."""

import io
from typing import Any

import msgspec

from nilai.formats.json_rows import Scanner, decoder
from nilai.formats.limits import is_too_deep, too_deep
from nilai.values import encode

_OPENERS = ("{", "[", '"')


def parse_json(text: str, where: str) -> Any:
    """The value of JSON or JSON5 text. `where` names its origin in errors, such as "--context"."""
    try:
        value = decoder.decode(text)
    except (ValueError, RecursionError):
        value = Scanner(io.StringIO(text, newline=None), where, has_lines="\n" in text).whole()
    if is_too_deep(value):
        raise too_deep(where)
    return value


def parse_typed(text: str, where: str) -> Any:
    """JSON if it is JSON, and otherwise the text itself. What starts like JSON must be JSON."""
    if text.lstrip().startswith(_OPENERS):
        return parse_json(text, where)
    try:
        return msgspec.json.decode(text)
    except ValueError:
        return text


def readable(value: Any) -> str:
    """Text as it is, and any other value as indented JSON."""
    return (
        value if isinstance(value, str) else msgspec.json.format(encode(value), indent=2).decode()
    )
