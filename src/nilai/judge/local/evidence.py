"""A long text as sentences, and the few of them that bear on a statement."""

import asyncio
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nilai.judge.local.flags import Flags
from nilai.judge.local.reader import Numbers, Reader
from nilai.text.language import guess_language
from nilai.text.numbers import all_values
from nilai.text.sentences import cut, size, split_sentences
from nilai.text.structure import as_prose
from nilai.text.words import terms, words

_LONGEST_UNIT = 320
_REPEAT_WEIGHT = 0.25  # Of a term that the sentences already chosen hold.
_PAIR_WEIGHT = 0.5
_ITEM_MARK = re.compile(r"^(?:[-*•] +|\d{1,2}[.)] +|\d{1,2}  +)")
_LEANS_BACK = re.compile(
    r"(?:he|she|it|they|his|her|its|their|this|these|that|those|dia|ia|beliau|mereka|ini|itu)\b", re.IGNORECASE
)


def _keys(text: str) -> set[str]:
    stems = terms(text)
    return {*stems, *map(" ".join, pairwise(stems))}


class Evidence:
    def __init__(self, passages: Sequence[str]) -> None:
        self.units: list[str] = []
        self._openers: set[int] = set()  # The first unit of each passage.
        self._sentences: set[tuple[str, ...]] = set()
        self._passages = list(dict.fromkeys(passages))
        self._prose = list(map(as_prose, self._passages))
        for passage in self._prose:
            self._openers.add(len(self.units))
            for sentence in split_sentences(passage):
                form = self._form(sentence.text)
                if form not in self._sentences or len(form) < 6:  # Retrieved passages often overlap.
                    self.units.extend(piece.strip() for piece in cut(sentence.text, _LONGEST_UNIT))
                self._sentences.add(form)
        self.text = " ".join(self.units)
        self.size = size(self.text)
        self._vectors: Numbers | None = None
        self._embedding = asyncio.Lock()

    @cached_property
    def languages(self) -> frozenset[str]:
        """Of the passages. One stray passage in a language that is not known does not count."""
        guesses = Counter(filter(None, map(guess_language, self._prose)))
        return frozenset(
            language for language, count in guesses.items() if language != "und" or count * 2 > guesses.total()
        )

    @cached_property
    def flags(self) -> Flags:
        return Flags(self._passages)

    @cached_property
    def numbers(self) -> frozenset[float]:
        return all_values(self.text)

    @cached_property
    def _holders(self) -> dict[str, NDArray[np.intp]]:
        holders = defaultdict(list)
        for index, unit in enumerate(self.units):
            for key in _keys(unit):
                holders[key].append(index)
        return {key: np.array(indices, np.intp) for key, indices in holders.items()}

    @staticmethod
    def _form(sentence: str) -> tuple[str, ...]:
        return tuple(_ITEM_MARK.sub("", sentence).casefold().rstrip(".。").split())

    def states(self, statement: str) -> bool:
        """Is it one of the sentences, word for word?"""
        return self._form(statement) in self._sentences and len(words(statement)) > 2

    def absent(self, stems: Sequence[str]) -> list[str]:
        return [stem for stem in stems if stem not in self._holders]

    async def similarities(self, reader: Reader, statement: str) -> Numbers:
        """Of each unit to the statement, by meaning, in whatever language."""
        return np.asarray((await self.vectors(reader) * (await reader.embed([statement]))[0]).sum(axis=1))

    async def vectors(self, reader: Reader) -> Numbers:
        async with self._embedding:  # Several questions may ask at once.
            if self._vectors is None:
                self._vectors = await reader.embed(self.units)
        return self._vectors

    def select(self, statement: str, most: int, similarities: Numbers | None = None) -> list[int]:
        """Units of about `most` in size together, best first. Each is the one that adds most to those before it."""
        weights = {
            key: math.log(1 + len(self.units) / len(self._holders[key])) * (_PAIR_WEIGHT if " " in key else 1)
            for key in sorted(_keys(statement))
            if key in self._holders
        }
        standing = np.zeros(len(self.units))
        if similarities is not None:
            standing += similarities * max(4.0, sum(weights.values()) / 2)
        chosen: list[int] = []
        held: set[str] = set()
        room = most
        while len(chosen) < len(self.units):
            gains = standing.copy()
            for key, weight in weights.items():
                gains[self._holders[key]] += weight * (_REPEAT_WEIGHT if key in held else 1)
            gains[chosen] = -np.inf
            best = int(gains.argmax())
            if chosen and (size(self.units[best]) > room or (gains[best] <= 0 and self.size > most)):
                break
            for index in (best, best - 1) if self._leans_back(best) else (best,):
                if index not in chosen:
                    chosen.append(index)
                    held |= _keys(self.units[index])
                    room -= size(self.units[index])
            for neighbour in (best - 1, best + 1):
                if 0 <= neighbour < len(self.units) and max(best, neighbour) not in self._openers:
                    standing[neighbour] += 0.3
        return chosen

    def with_opener(self, chosen: Sequence[int]) -> set[int]:
        """The first sentence of the best unit's passage often says who or what the rest is about."""
        return {*chosen, max(opener for opener in self._openers if opener <= chosen[0])}

    def _leans_back(self, index: int) -> bool:
        return index not in self._openers and bool(_LEANS_BACK.match(self.units[index]))

    def quote(self, chosen: Iterable[int]) -> str:
        return " ".join(self.units[index] for index in sorted(chosen))
