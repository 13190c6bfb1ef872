"""The items of a YAML list, one at a time.

Values are built from the parser's events. That streams, bounds aliases, and gives plain scalars
JSON's meaning, so `007`, `no`, `12:30` and dates stay text.
"""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec
import yaml

from nilai.errors import InputError
from nilai.formats.disk import open_text
from nilai.formats.limits import MAX_ALIASED_CHARACTERS, MAX_DEPTH, MAX_ROW_CHARACTERS, too_deep
from nilai.formats.reading import Reading
from nilai.records import ABSENT
from nilai.values import as_text

_Place = tuple[int, int]  # A line and a column.

_VALUE_STARTS = (yaml.SequenceStartEvent, yaml.MappingStartEvent, yaml.ScalarEvent)
_WORDS = {"": ABSENT, "~": None} | {
    spell(word): value
    for word, value in (("null", None), ("true", True), ("false", False))
    for spell in (str.lower, str.title, str.upper)
}
_KEY_IN_TEXT = re.compile(r"\w+:\xa0")  # YAML reads such an entry, with all its lines, as one text.
_NUMBER_SIGN = re.compile(r"\s+#\d")  # As in "order #12", where YAML sees a comment.
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d\d0")
_NODE_SIZE = 16  # So that many short values count against the limits too.
_ALIASED_UNCHECKED = 1 << 24


def yaml_rows(
    path: Path, reading: Reading, *, is_checked: bool = False
) -> Iterator[tuple[int, Any]]:
    """Each item with its line number. A file that is one mapping comes with the number 0."""
    name = reading.name
    with open_text(path, name, reading.encoding) as file:
        number_signs = {
            (number, sign.start())
            for number, line in enumerate(file)
            if "#" in line and (sign := _NUMBER_SIGN.search(line))
        }
        file.seek(0)
        try:
            events = yaml.parse(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            builder = _Builder(events, reading, number_signs)
            for item in builder.items():
                if builder.aliased > _ALIASED_UNCHECKED and not is_checked:
                    # Reading to the end is cheap. Storing expanded rows, only to refuse, is not.
                    deque(yaml_rows(path, reading, is_checked=True), 0)
                    is_checked = True
                yield item
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            where = f"{name}, line {mark.line + 1}" if mark else name
            problem = getattr(error, "problem", None) or getattr(error, "reason", error)
            raise InputError(
                f"{where}: not valid YAML ({problem}). Remove any tabs, no-break spaces and code "
                "fences, and quote text that holds a colon or starts with a symbol."
            ) from None


class _Builder:
    def __init__(self, events: Iterator[Any], reading: Reading, number_signs: set[_Place]) -> None:
        self._events, self._name, self._number_signs = events, reading.name, number_signs
        self._shortened = reading.shortened
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = self.aliased = 0

    def items(self) -> Iterator[tuple[int, Any]]:
        # A mapping is the whole file only if no other document follows.
        held: tuple[int, Any] | None = None
        is_lone = True
        for event in self._events:
            if isinstance(event, _VALUE_STARTS):
                if held:
                    yield held
                    held, is_lone = None, False
                if isinstance(event, yaml.SequenceStartEvent):
                    is_lone = False
                    rows = map(self._row, self._children())
                    yield from (row for row in rows if row[1] is not ABSENT)
                elif (row := self._row(event))[1] is not ABSENT:
                    held = row
        if held:
            yield 0 if is_lone else held[0], held[1]

    def _row(self, event: Any) -> tuple[int, Any]:
        self._size = 0
        is_plain = isinstance(event, yaml.ScalarEvent) and not event.style
        if is_plain and _KEY_IN_TEXT.match(event.value):
            raise InputError(
                f"{self._where(event)}: a no-break space follows the colon. Type an ordinary space."
            )
        return event.start_mark.line + 1, self._value(event, 0)

    def _where(self, event: Any) -> str:
        return f"{self._name}, line {event.start_mark.line + 1}"

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if depth > MAX_DEPTH:
            raise too_deep(self._where(event))
        before = self._size
        self._size += _NODE_SIZE
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value)
            value = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = (self._value(child, depth + 1) for child in self._children())
            value = [item for item in items if item is not ABSENT]
        else:
            value = self._mapping(depth)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - before
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for event in self._children():
            named = self._value(event, depth + 1)
            key = event.value if isinstance(event, yaml.ScalarEvent) else as_text(named)
            if key in own:
                raise InputError(
                    f"{self._where(event)}: the key {key!r} appears twice. "
                    "Is a '- ' missing before it?"
                )
            own[key] = self._value(next(self._events), depth + 1)
        merged = own.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            own = {**base, **own} if isinstance(base, dict) else {"<<": merged, **own}
        return {key: value for key, value in own.items() if value is not ABSENT}

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise InputError(
                f"{self._where(event)}: no anchor is named {event.anchor!r}. "
                "Quote text that starts with *."
            )
        value, size = self._anchors[event.anchor]
        self._size += size
        self.aliased += size
        if self._size > MAX_ROW_CHARACTERS or self.aliased > MAX_ALIASED_CHARACTERS:
            raise InputError(
                f"{self._where(event)}: the aliases expand to too much text. Use fewer of them."
            )
        return value

    def _scalar(self, event: Any) -> Any:
        text: str = event.value
        if event.style or (event.tag or "").endswith(":str"):
            return text
        if (event.end_mark.line, event.end_mark.column) in self._number_signs:
            raise self._needs_quotes(event, f"YAML drops the # after {text!r:.60}, as a comment")
        if event.tag and event.tag.startswith("!"):
            raise self._needs_quotes(event, f"YAML drops {event.tag!r:.60}, as a tag")
        if text in _WORDS:
            return _WORDS[text]
        if _THOUSANDS.fullmatch(text):
            raise self._needs_quotes(event, f"YAML reads {text} as the number {float(text)}")
        if text[0] in "-0123456789":
            with suppress(ValueError, ArithmeticError):
                return self._number(text)
        return text

    def _number(self, text: str) -> Any:
        """Only the reader of cases can tell the price 12.50 from the answer 3.10."""
        number = msgspec.json.decode(text)
        if type(number) is float and Decimal(text).as_tuple() != Decimal(str(number)).as_tuple():
            self._shortened[id(number)] = number, text
        return number

    def _needs_quotes(self, event: Any, cause: str) -> InputError:
        return InputError(
            f"{self._where(event)}: {cause}. If it is text, put the whole value in quotes."
        )
