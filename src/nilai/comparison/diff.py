"""What differs between two outputs, word by word."""

import re
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from nilai.records import ABSENT, Sample
from nilai.values import as_text

# Thai, Japanese and Chinese have no spaces, so each of their characters is a token.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[^\W{_UNSPACED}]+ ?|. ?", re.DOTALL)
# Matching takes quadratic time or worse. Past this many tokens, all between the first and last change is marked.
_MOST_MATCHED = 600


class Piece(NamedTuple):
    text: str
    changed: bool


def shown_output(sample: Sample) -> str:
    if sample.error is not None:
        return f"Error: {sample.error}"
    return "" if sample.output is ABSENT else as_text(sample.output)


def diff_outputs(before: Sample, after: Sample) -> tuple[list[Piece], list[Piece]]:
    """The pieces of each side join to its whole text."""
    tokens = [_TOKEN.findall(shown_output(sample)) for sample in (before, after)]
    old, new = ([token.rstrip(" ") for token in side] for side in tokens)
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    middles = [side[start : len(side) - end] for side in (old, new)]
    changed = [[False] * start + [True] * len(middle) + [False] * end for middle in middles]
    if max(map(len, middles)) <= _MOST_MATCHED:
        for *offsets, size in SequenceMatcher(None, middles[0], middles[1]).get_matching_blocks():
            for flags, offset in zip(changed, offsets, strict=True):
                flags[start + offset : start + offset + size] = [False] * size
    return _pieces(tokens[0], changed[0]), _pieces(tokens[1], changed[1])


def _shared_start(old: list[str], new: list[str]) -> int:
    return next(
        (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b),
        min(len(old), len(new)),
    )


def _pieces(tokens: list[str], changed: list[bool]) -> list[Piece]:
    runs = groupby(zip(tokens, changed, strict=True), key=lambda pair: pair[1])
    return [Piece("".join(token for token, _ in run), flag) for flag, run in runs]
