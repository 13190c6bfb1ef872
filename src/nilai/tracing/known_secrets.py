"""Finds known values in a text, however they are escaped or shortened.

The time grows with the text alone, since a long text may itself have shown thousands of them.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from urllib.parse import unquote

from nilai.text.subsequence import common_start
from nilai.tracing.credentials import is_distinctive

Place = tuple[int, int]

_SHORTEST_PIECE = 7
_LONGEST_PART, _OVERLAP = 256, 56
_MOST_SIGNS = 200  # To seek more, one by one, is slower than to read the text.
_CUT = re.compile(r"\.\.\.|…")
# One character as a URL spells it, or backslashes as JSON and Python's repr add them.
_ESCAPE = re.compile(
    r"(?i)%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}|\\++(?:u(?P<code>[\da-f]{4}))?",
    re.ASCII,
)


class KnownSecrets:
    def __init__(self, values: Iterable[str] = ()) -> None:
        self.values = frozenset(values)
        spellings = {each for value in self.values for each in (value, _unescaped(value)[0])}
        parts = {part for spelling in spellings for part in _parts(spelling)}
        parts = {part for part in parts if len(part) >= _SHORTEST_PIECE}
        self._forwards = _Index(parts)
        self._backwards = _Index({part[::-1] for part in parts})
        self._signs = {sign for value in self.values for sign in _signs_of(value)}

    def may_be_in(self, encoded: bytes) -> bool:
        if len(self._signs) > _MOST_SIGNS:
            return True
        return any(encoded.find(sign) >= 0 for sign in self._signs)

    def places_in(self, text: str) -> Iterator[Place]:
        if not self.may_be_in(text.encode(errors="replace")):
            return
        yield from self._forwards.wholes_in(text)
        if _ESCAPE.search(text):
            bare, offsets = _unescaped(text)
            yield from ((offsets[at], offsets[end]) for at, end in self._forwards.wholes_in(bare))
        if _CUT.search(text):  # Such as in pydantic's errors.
            yield from self._forwards.cut_short_in(text)
            for start, end in self._backwards.cut_short_in(text[::-1]):
                yield len(text) - end, len(text) - start


class _Index:
    def __init__(self, values: Collection[str]) -> None:
        self._sorted = sorted(values)
        self._heads = {value[:_SHORTEST_PIECE] for value in values}

    def _starts_in(self, text: str) -> list[int]:
        heads = self._heads
        return [at for at in range(len(text)) if text[at : at + _SHORTEST_PIECE] in heads]

    def wholes_in(self, text: str) -> Iterator[Place]:
        for start in self._starts_in(text):
            if value := self._longest_that_starts(text[start : start + _LONGEST_PART]):
                yield start, start + len(value)

    def _longest_that_starts(self, text: str) -> str | None:
        while place := bisect_right(self._sorted, text):
            before = self._sorted[place - 1]
            if text.startswith(before):
                return before
            text = text[: common_start(text, before)]
        return None

    def cut_short_in(self, text: str) -> Iterator[Place]:
        """The first part of a value, where an ellipsis stands for the rest."""
        for start in self._starts_in(text):
            for cut in _CUT.finditer(text, start + _SHORTEST_PIECE, start + _LONGEST_PART):
                piece = text[start : cut.start()]
                place = bisect_left(self._sorted, piece)
                if place == len(self._sorted) or not self._sorted[place].startswith(piece):
                    break
                if is_distinctive(piece):
                    yield start, cut.start()


def _parts(value: str) -> list[str]:
    """A long value is sought in parts. They overlap, so that one mask covers them all."""
    starts = range(0, max(1, len(value) - _OVERLAP), _LONGEST_PART - _OVERLAP)
    return [value[start : start + _LONGEST_PART] for start in starts]


def _signs_of(value: str) -> list[bytes]:
    """A text that shows the value has one of these: an end, or a run that no escape changes."""
    run = max(re.findall("[A-Za-z0-9]*", value), key=len)
    signs = run, value[:_SHORTEST_PIECE], value[-_SHORTEST_PIECE:]
    return [sign.encode(errors="replace") for sign in signs]


def _unescaped(text: str) -> tuple[str, Sequence[int]]:
    """Also where each of its characters began in `text`, and where the last one ended."""
    pieces: list[str] = []
    offsets, done = [0], 0
    for escape in _ESCAPE.finditer(text):
        meant = chr(int(escape["code"], 16)) if escape["code"] else unquote(escape[0].lstrip("\\"))
        pieces += [text[done : escape.start()], meant]
        offsets += range(done + 1, escape.start() + 1)
        offsets += [escape.end()] * len(meant)
        done = escape.end()
    offsets += range(done + 1, len(text) + 1)
    return "".join([*pieces, text[done:]]), offsets
