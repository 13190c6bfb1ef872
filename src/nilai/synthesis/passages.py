"""A document as passages of whole sentences, and the passages that are closest to a text."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from nilai.records import Record
from nilai.synthesis.documents import Text
from nilai.text.sentences import split_sentences
from nilai.text.words import terms

SHORTEST, LONGEST, OVERLAP = 1000, 2000, 100

_USUAL = 1500
_MARGIN = 60  # The splitter must see both sides of a stop.


class Passage(Record):
    """`page` is the one it starts on, and `page_breaks` are the places in `text` where each later one starts."""

    source: str
    text: str
    page: int | None = None
    page_breaks: list[int] = []

    def page_of(self, words: str) -> int | None:
        """The page of the sentence that shares the most with these words."""
        if self.page is None or not self.page_breaks:
            return self.page
        wanted = set(terms(words))
        best = max(split_sentences(self.text), key=lambda sentence: len(wanted.intersection(terms(sentence.text))))
        return self.page + bisect_right(self.page_breaks, (best.start + best.end) // 2)


def chunk(document: Text) -> list[Passage]:
    """Each ends with a sentence if one ends in range, and starts with the last words of the one before."""
    text = "".join(document.pages)
    starts = [0, *accumulate(map(len, document.pages[:-1]))]
    passages, start = [], len(text) - len(text.lstrip())
    size = len(text.rstrip())
    while start < size:
        end = (
            size if size - start <= LONGEST else _end(text, start, min(start + LONGEST, size - SHORTEST + OVERLAP // 2))
        )
        first, last = bisect_right(starts, start), bisect_right(starts, end - 1)
        breaks = [place - start for place in starts[first:last]]
        passages.append(Passage(document.source, text[start:end], first if document.is_paged else None, breaks))
        start = size if end == size else _word_start(text, end - OVERLAP)
    return passages


def _end(text: str, start: int, latest: int) -> int:
    earliest = start + SHORTEST
    window = earliest - _MARGIN
    stops = [window + sentence.end for sentence in split_sentences(text[window : latest + _MARGIN])[:-1]]
    if fitting := [stop for stop in stops if earliest <= stop <= latest]:
        return min(fitting, key=lambda stop: abs(stop - start - _USUAL))
    space = text.rfind(" ", earliest, latest)
    return latest if space < 0 else space


def _word_start(text: str, place: int) -> int:
    later = (start for start in range(place, place + OVERLAP // 2) if text[start - 1].isspace() > text[start].isspace())
    return next(later, place)


class Index:
    """Ranks passages by the rare words that they share with a text."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._count = len(passages)
        self._holders: dict[str, list[int]] = {}
        for place, passage in enumerate(passages):
            for term in set(terms(passage.text)):
                self._holders.setdefault(term, []).append(place)

    def closest(self, text: str) -> list[int]:
        """The places of the passages that share any, the closest first."""
        weights = defaultdict[int, float](float)
        for holders in (self._holders.get(term, ()) for term in sorted(set(terms(text)))):
            for place in holders:
                weights[place] += math.log(1 + self._count / len(holders)) ** 2
        return sorted(weights, key=lambda place: (-weights[place], place))
