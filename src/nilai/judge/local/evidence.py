"""A text as sentences, searched by words and by meaning."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from nilai.judge.local.models import Models
from nilai.judge.local.runtime import Floats
from nilai.text.sentences import cut, size, split_sentences
from nilai.text.words import terms

_LONGEST_UNIT = 320
_NEIGHBOUR_WEIGHT = 0.3


class Evidence:
    def __init__(self, passages: Sequence[str], models: Models) -> None:
        self._models = models
        self._units = [
            piece.strip()
            for passage in passages
            for sentence in split_sentences(passage)
            for piece in cut(sentence.text, _LONGEST_UNIT)
        ]
        holders = defaultdict(list)
        for place, unit in enumerate(self._units):
            for term in set(terms(unit)):
                holders[term].append(place)
        self._holders = {term: np.array(places) for term, places in holders.items()}
        self._vectors: Floats | None = None

    async def nearest(self, query: str) -> str | None:
        return self._units[(await self._nearness(query)).argmax()] if self._units else None

    async def excerpt(self, queries: Sequence[str], most: int) -> str:
        """The sentences that bear most on the queries, in their order, of about `most` in size.

        The queries take turns to choose. The first and the last sentence are always there.
        """
        if not self._units:
            return ""
        rankings = [await self._ranking(query) for query in queries]
        chosen: set[int] = set()
        for place in (
            0,
            len(self._units) - 1,
            *np.array(rankings).T.ravel()[: most * len(queries)],
        ):
            if place not in chosen:
                chosen.add(int(place))
                most -= size(self._units[place]) + 1
            if most <= 0:
                break
        gaps = {place for place in chosen if place and place - 1 not in chosen}
        return " ".join(
            ("\n[...]\n" if place in gaps else "") + self._units[place] for place in sorted(chosen)
        )

    async def _ranking(self, query: str) -> NDArray[np.intp]:
        """Best first. A sentence gains from its neighbours, which often say what it is about."""
        nearness = await self._nearness(query)
        padded = np.pad(nearness, 1)
        return np.argsort(-nearness - _NEIGHBOUR_WEIGHT * np.maximum(padded[:-2], padded[2:]))

    async def _nearness(self, query: str) -> Floats:
        """Each sentence's cosine with the query, plus its share of the query's rare words."""
        if self._vectors is None:
            self._vectors = await self._models.embed(self._units)
        (vector,) = await self._models.embed([query])
        nearness: Floats = self._vectors @ vector
        held = [self._holders[term] for term in sorted(set(terms(query)) & self._holders.keys())]
        rarities = [math.log(1 + len(self._units) / len(places)) for places in held]
        total = max(sum(rarities), math.log(1 + len(self._units)))
        for places, rarity in zip(held, rarities, strict=True):
            nearness[places] += rarity / total
        return nearness
