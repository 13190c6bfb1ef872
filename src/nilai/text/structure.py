"""JSON values as lines that read like prose."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_WORD_JOINT = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})|_")
_NAMING_KEYS = ("name", "title", "nama", "judul", "product", "item", "label", "role", "id", "sku")
_EMPTY_KEYS = ("content", "text", "message", "value")
_SHORT_VALUE = 60


class Field(NamedTuple):
    """A leaf of a JSON value, with the keys that lead to it in words."""

    path: tuple[str, ...]
    value: Any

    @property
    def line(self) -> str:
        if isinstance(self.value, bool):
            text = "yes" if self.value else "no"
        else:
            text = "unknown" if self.value is None else str(self.value).strip()
        keys = self.path[:-1] if self.path[1:] and self.path[-1] in _EMPTY_KEYS else self.path
        # "order order id" says no more than "order id".
        label = " ".join(dict.fromkeys(" ".join(keys).split()))
        line = f"{label}: {text}" if label else text
        return line if line.endswith((".", "!", "?", "。")) else f"{line}."


def in_words(key: str) -> str:
    """`late_fee` and `lateFee` as separate words."""
    return _WORD_JOINT.sub(" ", key).strip()


def parsed(text: str) -> Any:
    """The object or array that the text is, or else the text."""
    if not text.lstrip().startswith(("{", "[")):
        return text
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _is_short(item: Any) -> bool:
    return isinstance(item, str | int | float) and len(str(item)) <= _SHORT_VALUE


def fields(value: Any, path: tuple[str, ...] = ()) -> Iterator[Field]:
    """In the order of the source. A record in a list is told from its neighbours by its name."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from fields(item, (*path, in_words(str(key))))
    elif not isinstance(value, list):
        yield Field(path, value)
    elif all(map(_is_short, value)):
        yield Field(path, ", ".join(map(str, value)) or "none")
    else:
        for item in value:
            if isinstance(item, dict):
                key = next((key for key in _NAMING_KEYS if key in item), None)
            else:
                key = None
            if key is None or len(item) == 1 or len(str(item[key])) > _SHORT_VALUE:
                yield from fields(item, path)
            else:
                rest = {other: inner for other, inner in item.items() if other != key}
                yield from fields(rest, (*path, str(item[key])))
