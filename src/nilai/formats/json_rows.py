"""The values of a JSON array or of JSON Lines, one at a time."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

import msgspec

from nilai.errors import InputError
from nilai.formats.disk import open_bytes, open_text
from nilai.formats.json_text import invalid_json
from nilai.formats.limits import MAX_DEPTH, MAX_ROW_CHARACTERS, too_deep, too_long

_WHOLE_FILE_BYTES = 4 << 20
_WINDOW = 1 << 17
_GAP = re.compile(r"(?:\s+|//[^\n]*|/\*.*?\*/|```[^\n]*)*+", re.DOTALL)
_COMMA = re.compile(r"[ \n]*+,[ \n]*+(?=[{\"])")
_FIRST_KEY = re.compile(rb'\s*\[\s*(\{\s*"[^"]*")')
_VALUE_ENDS = ("", " ", "\t", "\n", ",", "]", "/")


def json_rows(path: Path, name: str, *, lines: bool) -> Iterator[tuple[int, Any]]:
    """Each value with its line number (`lines`) or its place in the array. A lone value comes with the number 0."""
    given = 0
    try:
        for row in _strict_lines(path, name) if lines else _strict_array(path, name):
            given += 1
            yield row
    except (ValueError, RecursionError):
        with open_text(path, name) as file:
            yield from islice(_Scanner(file, name).values(lines), given, None)


def _strict_lines(path: Path, name: str) -> Iterator[tuple[int, Any]]:
    decode = msgspec.json.decode
    with open_bytes(path, name) as file:
        for number, line in enumerate(iter(partial(file.readline, _WHOLE_FILE_BYTES), b""), 1):
            if len(line) == _WHOLE_FILE_BYTES or line[:1] not in b'{"\r\n':
                raise ValueError("not one small row a line")
            if not line.isspace():
                try:
                    yield number, decode(line)
                except UnicodeError as error:
                    raise ValueError("not UTF-8") from error


def _strict_array(path: Path, name: str) -> Iterator[tuple[int, Any]]:
    return enumerate(
        chain.from_iterable(map(msgspec.json.Decoder(list).decode, _array_parts(path, name))), 1
    )


def _array_parts(path: Path, name: str) -> Iterator[bytes]:
    """A long array as short ones, cut where a row starts as the first does. A cut within a row is not valid JSON."""
    with open_bytes(path, name) as file:
        data = file.read(_WINDOW)
        opening = _FIRST_KEY.match(data)
        while more := file.read(_WINDOW):
            if opening and (rows := data.rpartition(opening[1])[0].rstrip()).endswith(b","):
                yield rows[:-1] + b"]"
                data = b"[" + data[len(rows) :]
            data += more
            if len(data) >= _WHOLE_FILE_BYTES:
                raise ValueError("too large to hold at once")
    yield data


class _Scanner:
    """Walks a file of any size through a small window. A value that is not strict JSON is read as JSON5."""

    def __init__(self, file: TextIO, name: str) -> None:
        import json

        self._file, self._name = file, name
        self._decode = json.JSONDecoder(strict=False).raw_decode
        self._text = ""
        self._at = 0
        self._ended = False
        self._line, self._counted_to = 1, 0

    def values(self, lines: bool) -> Iterator[tuple[int, Any]]:
        in_array = self._peek() == "["
        self._at += in_array
        last = "]" if in_array else ""
        count = 0
        while (first := self._peek()) != last:
            if not first:
                raise self._invalid()
            count += 1
            number = self._line_number() if lines else count
            value = self._value()
            while (comma := _COMMA.match(self._text, self._at)) and not lines:
                yield count, value
                number = count = count + 1
                self._at = comma.end()
                value = self._value()
            if self._peek() == ",":
                self._at += 1
            elif in_array and self._peek() != "]":
                raise self._invalid()
            is_lone = count == 1 and not in_array and not lines and not self._peek()
            yield 0 if is_lone else number, value
        self._at += in_array
        if self._peek():
            raise InputError(
                f"{self._where()}: more text follows the end of the list. "
                'Keep all rows in one list, or write one object a line, such as {"input": [1, 2]}.'
            )

    def _line_number(self) -> int:
        self._line += self._text.count("\n", self._counted_to, self._at)
        self._counted_to = self._at
        return self._line

    def _where(self) -> str:
        return f"{self._name}, line {self._line_number()}"

    def _invalid(self) -> InputError:
        return invalid_json(self._where(), self._text, self._at)

    def _widen(self) -> None:
        """Drop what has been read, and at least double what is left."""
        self._line_number()
        rest = self._text[self._at :]
        if len(rest) > MAX_ROW_CHARACTERS:
            raise too_long(self._where())
        more = self._file.read(max(_WINDOW, min(len(rest), MAX_ROW_CHARACTERS + 1 - len(rest))))
        self._text, self._at, self._counted_to, self._ended = rest + more, 0, 0, not more

    def _peek(self) -> str:
        """Pass over spaces, comments and code fences. Gives the next character, or "" at the end."""
        while True:
            end = _GAP.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._ended or (len(self._text) - end > 3 and not self._text.startswith("/*", end)):
                self._at = end
                return self._text[end : end + 1]
            self._widen()

    def _value(self) -> Any:
        while True:
            try:
                value, end = self._decode(self._text, self._at)
            except RecursionError:
                raise too_deep(self._where()) from None
            except ValueError:
                value, end = self._json5_value()
            # Any closer to the edge, and a number may have been cut.
            if self._ended or len(self._text) - end > 8:
                break
            self._widen()
        if not isinstance(value, dict | list) and self._text[end : end + 1] not in _VALUE_ENDS:
            self._at = end
            raise self._invalid()
        self._at = end
        return value

    def _json5_value(self) -> tuple[Any, int]:
        """The value and its end. If the window is too small to tell, the end is the window's own."""
        import pyjson5

        text, stop = self._text, len(self._text)
        if not self._ended and (stop - self._at < _WINDOW // 2 or self._is_cut_short()):
            return None, stop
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
        # To see where a number ends, the parser takes one character more.
        return value, end - (type(value) in (int, float) and text[end - 1] in _VALUE_ENDS)

    def _is_cut_short(self) -> bool:
        """Whether the value is strict JSON as far as the window goes."""
        try:
            self._decode(self._text, self._at)
        except ValueError as error:
            return (
                str(error).startswith("Unterminated")
                or getattr(error, "pos", 0) > len(self._text) - 12
            )
        return False
