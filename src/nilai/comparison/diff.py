"""What differs between two outputs, word by word."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

import msgspec

from nilai.records import ABSENT, Sample
from nilai.results.chats import replies_text
from nilai.text.subsequence import common_places, common_start
from nilai.values import encode

# Thai, Japanese and Chinese have no spaces, so each of their characters is a token.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"(?:[^\W{_UNSPACED}]+|.) *", re.DOTALL)
# Matching takes a bit for each pair of tokens. Longer texts are matched one stretch after another.
_STRETCH = 4000


class Piece(NamedTuple):
    text: str
    changed: bool


def shown_output(sample: Sample) -> str:
    """JSON is indented, also where the app returned it as text."""
    if sample.error is not None:
        return f"Error: {sample.error}"
    if replies := replies_text(sample):
        return replies
    output: Any = "" if sample.output is ABSENT else sample.output
    if not isinstance(output, str):
        return msgspec.json.format(encode(output, sort_keys=True), indent=2).decode()
    if output.lstrip().startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return msgspec.json.format(output, indent=2)
    return output


def diff_outputs(before: Sample, after: Sample) -> tuple[list[Piece], list[Piece]]:
    """The pieces of each side join to its whole text."""
    old, new = (_TOKEN.findall(shown_output(sample)) for sample in (before, after))
    numbers: dict[str, int] = {}

    def numbered(tokens: list[str]) -> list[int]:
        return [numbers.setdefault(token.rstrip(" "), len(numbers)) for token in tokens]

    old_changed, new_changed = [True] * len(old), [True] * len(new)
    for old_at, new_at in _matches(numbered(old), numbered(new)):
        old_changed[old_at] = new_changed[new_at] = False
    return _pieces(old, old_changed), _pieces(new, new_changed)


def _matches(old: list[int], new: list[int]) -> Iterator[tuple[int, int]]:
    """Where each shared word is in the two."""
    start = common_start(old, new)
    end = common_start(old[start:][::-1], new[start:][::-1])
    yield from ((place, place) for place in (*range(start), *range(-end, 0)))
    old, new = old[: len(old) - end], new[: len(new) - end]
    old_at = new_at = start
    while old_at < len(old) and new_at < len(new):
        places = common_places(old[old_at : old_at + _STRETCH], new[new_at : new_at + _STRETCH])
        if max(len(old) - old_at, len(new) - new_at) <= _STRETCH:
            yield from ((old_at + a, new_at + b) for a, b in places)
            return
        # The end of a stretch may match what lies beyond it, so only its first half is settled.
        settled = [pair for pair in places if min(pair) < _STRETCH // 2]
        yield from ((old_at + a, new_at + b) for a, b in settled)
        a, b = settled[-1] if settled else (0, 0)
        if max(a, b) < _STRETCH // 4:
            a = b = _STRETCH // 2
        old_at, new_at = old_at + a + 1, new_at + b + 1


def _pieces(tokens: list[str], changed: list[bool]) -> list[Piece]:
    runs = groupby(zip(tokens, changed, strict=True), key=lambda pair: pair[1])
    return [Piece("".join(token for token, _ in run), flag) for flag, run in runs]
