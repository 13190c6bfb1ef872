"""A value that a person types where either JSON or plain text will do."""

from typing import Any

import msgspec

from nilai.formats.json_text import parse_json
from nilai.values import encode

_OPENERS = ("{", "[", '"')


def parse_typed(text: str, where: str) -> Any:
    """JSON if it is JSON, and otherwise the text itself. What starts like JSON has to be JSON."""
    if text.lstrip().startswith(_OPENERS):
        return parse_json(text, where)
    try:
        return msgspec.json.decode(text)
    except ValueError:
        return text


def readable(value: Any) -> str:
    """Text as it is, and any other value as indented JSON."""
    return value if isinstance(value, str) else msgspec.json.format(encode(value), indent=2).decode()
