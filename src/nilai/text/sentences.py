"""Text as sentences, and as pieces of a bounded size."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sentencex import segment


class Sentence(NamedTuple):
    """`text` is the source's `[start:end]`."""

    text: str
    start: int
    end: int


# A line that starts in lower case continues one that was wrapped at the margin.
_BLOCK = re.compile(r"(?:[^\n]{50,}[^\n.!?:;|\s]\r?\n(?=[a-z]))*[^\n]*")
# The segmenter can crash on a line's break, half a surrogate pair, or a wide or no-break space.
_UNREADABLE = re.compile(r"[^\S ]|[\ud800-\udfff]")
_LONGEST_BLOCK = 4000  # The segmenter's time grows faster than its input.
# Indonesian abbreviations that the segmenter lacks, and the number of a list's item.
_UNFINISHED = re.compile(
    r"(?:\b(?:Rp|Jl|Jln|No|PT|CV|Bpk|Sdr|Yth|Ir|Drs|Dra|Hj|Kec|Kab|Kel|[Dd]rg?|tgl|hlm|a\.n|s\.d|u\.p)|^\W*\d{1,3})\.$"
)
# A space is Thai's full stop.
_THAI_BREAK = re.compile(r"(?<=[\u0e00-\u0eff]{12}) (?=[\u0e00-\u0eff]{12})")


def split_sentences(text: str) -> list[Sentence]:
    """Every character but white space is in exactly one. A list's item or a table's row is one."""
    spans: list[tuple[int, int]] = []
    for block in _BLOCK.finditer(text):
        cursor, is_open = block.start(), False
        for part in _parts(block.group()):
            start = text.index(part, cursor)
            cursor = start + len(part)
            is_only_marks = not any(map(str.isalnum, part))
            if spans and (is_open or (is_only_marks and spans[-1][0] >= block.start())):
                start = spans.pop()[0]
            spans.append((start, cursor))
            is_open = bool(_UNFINISHED.search(text[max(start, cursor - 12) : cursor]))
    return [Sentence(text[start:end], start, end) for start, end in spans]


def _parts(block: str) -> Iterator[str]:
    for piece in cut(block, _LONGEST_BLOCK):
        cursor, readable = 0, _UNREADABLE.sub(" ", piece)
        for sentence in segment("en", readable):
            # The release in pure Python, which Windows on ARM gets, drops the spaces between them.
            end = max(cursor, readable.find(sentence, cursor)) + len(sentence)
            original, cursor = piece[cursor:end], end
            yield from filter(None, map(str.strip, _THAI_BREAK.split(original)))
        if rest := piece[cursor:].strip():
            yield rest


def size(text: str) -> int:
    """UTF-8 bytes. In any script, about four of them make a token."""
    return len(text.encode(errors="replace"))


def cut(text: str, most: int) -> Iterator[str]:
    """Pieces of at most about `most` in `size`, each ended at punctuation where that can be."""
    start = 0
    while start < len(text):
        piece = text[start : start + most]
        piece = piece[: max(1, len(piece) * most // max(most, size(piece)))]
        if start + len(piece) < len(text):
            for mark in (". ", "。", "; ", ", ", "，", " "):
                if (place := piece.rfind(mark, len(piece) // 2)) >= 0:
                    piece = piece[: place + len(mark)]
                    break
        yield piece
        start += len(piece)


def chunks(text: str, most: int) -> list[str]:
    """Whole sentences, to about `most` in `size`. Neighbours share a sentence if it is short."""
    if size(text) <= most:
        return [text]
    groups: list[list[str]] = [[]]
    filled = 0
    for unit in (piece for sentence in split_sentences(text) for piece in cut(sentence.text, most)):
        if groups[-1] and filled + size(unit) > most:
            last = groups[-1][-1]
            groups.append([last] if size(last) <= min(most // 4, most - size(unit)) else [])
            filled = sum(map(size, groups[-1]))
        groups[-1].append(unit)
        filled += size(unit) + 1
    return [" ".join(group) for group in groups]
