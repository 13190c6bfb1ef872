"""JSON as people type it: with comments, trailing commas, single quotes or bare keys, or plain text."""

import re
from typing import Any

import msgspec

from nilai.errors import InputError
from nilai.formats.limits import MAX_DEPTH, is_too_deep, too_deep
from nilai.values import clip, encode

_OPENERS = ("{", "[", '"')


def parse_json(text: str, where: str) -> Any:
    """The value of JSON or JSON5 text. `where` names its origin in errors, such as "--context"."""
    try:
        value = msgspec.json.decode(text)
    except (ValueError, RecursionError):
        value = _parse_json5(text, where)
    if is_too_deep(value):
        raise too_deep(where)
    return value


def _parse_json5(text: str, where: str) -> Any:
    import pyjson5

    try:
        return pyjson5.decode(text, maxdepth=MAX_DEPTH)
    except pyjson5.Json5NestingTooDeep:
        raise too_deep(where) from None
    except (pyjson5.Json5DecoderException, ValueError) as error:
        near = re.search(r"near (\d+)", str(error))
        offset = max(0, int(near[1]) - 1) if near else 0
        line = text.count("\n", 0, offset) + 1
        place = f"{where}, line {line}" if "\n" in text.strip() else where
        raise invalid_json(
            place, text, len(text) if isinstance(error, pyjson5.Json5EOF) else offset
        ) from None


def invalid_json(where: str, text: str, offset: int) -> InputError:
    """The error for JSON that cannot be read past `offset`."""
    if not text[offset : offset + 1000].strip():
        return InputError(
            f"{where}: not valid JSON, as it ends too early. Check for an unclosed quote or bracket."
        )
    found = clip(text[max(0, offset - 20) : offset + 30], 60)
    return InputError(
        f"{where}: not valid JSON near {found!r}. Check the quotes, commas and brackets there."
    )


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
    return (
        value if isinstance(value, str) else msgspec.json.format(encode(value), indent=2).decode()
    )
