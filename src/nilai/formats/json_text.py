"""JSON as people type it: with comments, trailing commas, single quotes or bare keys.

A file's values come one at a time. What a parser would lose without a word is refused.
"""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, TextIO

import msgspec

from nilai.errors import InputError
from nilai.formats.columns import Ambiguous
from nilai.formats.disk import open_text
from nilai.formats.limits import MAX_DEPTH, MAX_ROW_CHARACTERS, is_too_deep, too_deep, too_long
from nilai.values import clip, indented

_OPENERS = ("{", "[", '"')
_WINDOW = 1 << 17
_GAP = re.compile(r"(?:\s+|//[^\n]*|/\*.*?\*/|```[^\n]*)*+", re.DOTALL)
# What is left where strict JSON runs into the window's edge: an open text, or a piece of a word.
_CUT_SHORT = re.compile(r'(?:"(?:[^"\\]++|\\.?)*+|.{0,12})\Z', re.DOTALL)
_VALUE_ENDS = ("", " ", "\t", "\n", ",", "]", "/")
_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|("(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|[\w$.+-]+|[{}:])""",
    re.DOTALL,
)
_ESCAPED = "\"'\\/bfnrtux\r\n"


def parse_json(text: str, where: str) -> Any:
    """The value of JSON or JSON5 text. `where` names its origin in errors, such as "--context"."""
    try:
        value = decoder.decode(text)
    except (ValueError, RecursionError, Ambiguous):
        value = _Scanner(io.StringIO(text, newline=None), where, has_lines="\n" in text).whole()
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
    if isinstance(value, str):
        return value
    return indented(value).decode()


def json_rows(
    path: Path, name: str, encoding: str | None = None, *, lines: bool
) -> Iterator[tuple[int, Any]]:
    """Each value with its line number (`lines`) or its place. A lone value has the number 0."""
    with open_text(path, name, encoding) as file:
        yield from _Scanner(file, name).values(lines)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made = dict(pairs)
    if len(made) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Ambiguous(
            f"the key {clip(key, 60)!r} appears twice in one object. "
            "Remove one, or check for a missing '}, {'."
        )
    return made


decoder = json.JSONDecoder(strict=False, object_pairs_hook=_object)


def check_keys(text: str) -> None:
    """For text that was read as JSON5 or as Python, whose parsers have no hook for objects."""
    objects: list[list[tuple[str, Any]]] = [[]]
    for before, token in pairwise(["", *filter(None, _TOKEN.findall(text))]):
        if token == "{":
            objects.append([])
        elif token == ":":
            objects[-1].append((before.strip("\"'"), None))
        elif token == "}" and objects[1:]:
            _object(objects.pop())


def check_json5(text: str) -> None:
    """JSON5 drops a backslash that it does not know, as in a path or a regular expression."""
    check_keys(text)
    for token in _TOKEN.findall(text):
        for escape in re.findall(r"\\.", token):
            if escape[1] not in _ESCAPED:
                raise Ambiguous(f"{escape} means nothing in JSON. Write each backslash twice.")


class _Scanner:
    """Walks text of any size through a small window. What is not strict JSON is read as JSON5."""

    def __init__(self, file: TextIO, name: str, *, has_lines: bool = True) -> None:
        self._file, self._name, self._has_lines = file, name, has_lines
        self._text = ""
        self._at = 0
        self._ended = False
        self._line, self._counted_to = 1, 0

    def whole(self) -> Any:
        """The one value that the text holds."""
        self._peek()
        value = self._value()
        if self._peek():
            raise self._invalid()
        return value

    def values(self, lines: bool) -> Iterator[tuple[int, Any]]:
        in_array = self._peek() == "["
        self._at += in_array
        last = "]" if in_array else ""
        count = 0
        following = self._peek()
        while following != last:
            count += 1
            number = self._line_number() if lines else count
            value = self._value()
            following = self._peek()
            if following == ",":
                self._at += 1
                following = self._peek()
            elif in_array and following != "]":
                raise self._invalid()
            is_lone = count == 1 and not in_array and not lines and not following
            yield 0 if is_lone else number, value
        self._at += in_array
        if self._peek():
            raise InputError(
                f"{self._where()}: more text follows the end of the list. Keep all rows in one "
                'list, or write one object a line, such as {"input": [1, 2]}.'
            )

    def _line_number(self) -> int:
        self._line += self._text.count("\n", self._counted_to, self._at)
        self._counted_to = self._at
        return self._line

    def _where(self) -> str:
        return f"{self._name}, line {self._line_number()}" if self._has_lines else self._name

    def _invalid(self) -> InputError:
        text, at = self._text, self._at
        if not text[at : at + 1000].strip():
            return InputError(
                f"{self._where()}: not valid JSON, as it ends too early. "
                "Check for an unclosed quote or bracket."
            )
        found = clip(text[max(0, at - 20) : at + 30], 60)
        return InputError(
            f"{self._where()}: not valid JSON near {found!r}. "
            "Check the quotes, commas and brackets there."
        )

    def _widen(self) -> None:
        """Drop what has been read, and at least double what is left."""
        self._line_number()
        rest = self._text[self._at :]
        if len(rest) > MAX_ROW_CHARACTERS:
            raise too_long(self._where())
        more = self._file.read(max(_WINDOW, min(len(rest), MAX_ROW_CHARACTERS + 1 - len(rest))))
        self._text, self._at, self._counted_to, self._ended = rest + more, 0, 0, not more

    def _peek(self) -> str:
        """Pass over spaces, comments and code fences. Gives the next character, or ""."""
        while True:
            text = self._text
            end = _GAP.match(text, self._at).end()  # type: ignore[union-attr]
            if self._ended or (len(text) - end > 3 and text[end : end + 2] != "/*"):
                self._at = end
                return text[end : end + 1]
            self._widen()

    def _value(self) -> Any:
        while True:
            try:
                value, end = self._decoded()
            except Ambiguous as cause:
                raise InputError(f"{self._where()}: {cause}") from None
            # Any closer to the edge, and a number may have been cut.
            if self._ended or len(self._text) - end > 8:
                break
            self._widen()
        self._at = end
        if not isinstance(value, dict | list) and self._text[end : end + 1] not in _VALUE_ENDS:
            raise self._invalid()
        return value

    def _decoded(self) -> tuple[Any, int]:
        try:
            return decoder.raw_decode(self._text, self._at)
        except RecursionError:
            raise too_deep(self._where()) from None
        except ValueError as error:
            return self._json5_value(getattr(error, "pos", self._at))

    def _json5_value(self, strict_until: int) -> tuple[Any, int]:
        """The value and its end. If the window is too small to tell, the end is the window's."""
        text, stop = self._text, len(self._text)
        if not self._ended and _CUT_SHORT.match(text, strict_until):
            return None, stop
        import pyjson5

        offsets = iter(range(self._at, stop))
        try:
            value = pyjson5.decode_callback(
                map(text.__getitem__, offsets).__next__, maxdepth=MAX_DEPTH, some=True
            )
        except pyjson5.Json5NestingTooDeep:
            raise too_deep(self._where()) from None
        except (pyjson5.Json5DecoderException, StopIteration, ValueError):
            reached = next(offsets, stop)
            if reached == stop and not self._ended:
                return None, stop
            self._at = reached if reached == stop else reached - 1
            raise self._invalid() from None
        end = next(offsets, stop)
        check_json5(text[self._at : end])
        # To see where a number ends, the parser takes one character more.
        return value, end - (type(value) in (int, float) and text[end - 1] in _VALUE_ENDS)
