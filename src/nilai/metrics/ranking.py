"""Where the reference documents stand among the retrieved ones. No judge is asked."""

import math
from collections.abc import Hashable
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from nilai.errors import NilaiError, Skip
from nilai.metrics.columns import REFERENCE_DOCUMENTS, expectation
from nilai.metrics.evaluator import evaluator
from nilai.metrics.support import quoted
from nilai.metrics.tokenizing import grams, tokens
from nilai.records import ABSENT, Document, Score
from nilai.values import as_text

Cutoff = Annotated[int, Meta(ge=1)] | None

_NEEDS = ("reference documents",)
_RUN_OF_WORDS = 8
_FEWEST_WORDS_OF_QUOTE = 4


class _Passage:
    def __init__(self, document: Document) -> None:
        self.text = document.text
        self.names = {as_text(name) for name in (document.id, document.metadata.get("source")) if name is not None}

    @cached_property
    def words(self) -> list[str]:
        return tokens(self.text)

    @cached_property
    def line(self) -> str:
        return f" {' '.join(self.words)} "

    @cached_property
    def runs(self) -> set[Hashable]:
        return set(grams(self.words, _RUN_OF_WORDS))

    def is_same_text(self, other: "_Passage") -> bool:
        """The app may cut its documents at other places than the reference does."""
        short, long = sorted((self, other), key=lambda passage: len(passage.words))
        if len(short.words) < _FEWEST_WORDS_OF_QUOTE:
            return bool(short.words) and short.words == long.words
        if len(short.words) < 2 * _RUN_OF_WORDS:
            return short.line in long.line
        return len(short.runs & long.runs) * 2 > len(short.runs)


class _Wanted(NamedTuple):
    """`label` is an id or a text: a bare string does not say which."""

    label: str
    passage: _Passage
    gain: float = 1

    def is_met_by(self, retrieved: _Passage) -> bool:
        return self.label in retrieved.names or self.passage.is_same_text(retrieved)


def _wanted(item: Any) -> _Wanted:
    document = Document.of(item)
    label = as_text(item["id"]) if isinstance(item, dict) and "id" in item else document.text
    return _Wanted(label.strip(), _Passage(document))


class _Ranking:
    """Each reference document counts once, at the first passage that matches it."""

    def __init__(self, context: list[Document], metadata: Any, reference: Any, k: int | None) -> None:
        self.k = k
        self.wanted = _reference_documents(expectation(metadata, reference, REFERENCE_DOCUMENTS))
        retrieved = [_Passage(document) for document in context[:k]]
        self.gains: dict[int, float] = {}  # By rank.
        left = sorted(self.wanted, key=lambda wanted: -wanted.gain)
        self.missed = {wanted.label for wanted in left}
        for rank, passage in enumerate(retrieved, 1):
            if met := [wanted for wanted in left if wanted.is_met_by(passage)]:
                self.gains[rank] = met[0].gain
                self.missed -= {wanted.label for wanted in met}
                left.remove(met[0])
        self._count = len(retrieved)
        are_ids = all(wanted.label.isascii() and " " not in wanted.label for wanted in self.wanted)
        is_nameless = not any(passage.names for passage in retrieved) and any(" " in each.text for each in retrieved)
        if not self.gains and are_ids and is_nameless:
            raise NilaiError(
                "The reference documents look like ids, and no retrieved passage has one. "
                "Return nilai.Document(text, id=...) from the retriever, or give the documents' text."
            )

    def score(self, value: float) -> Score:
        found = f"Found at rank {', '.join(map(str, self.gains))} of {self._count}." if self.gains else ""
        missed = [wanted.label for wanted in self.wanted if wanted.label in self.missed]
        absence = f"Not in the top {self._count}" if self._count else "Nothing was retrieved. Expected"
        return Score(value, f"{found} {f'{absence}: {quoted(missed)}.' if missed else ''}".strip())


def _reference_documents(given: Any) -> list[_Wanted]:
    if given is ABSENT:
        raise Skip("The case has no referenceDocuments column, and its reference is not a list of documents.")
    if isinstance(given, dict) and "id" not in given and all(type(gain) in (int, float) for gain in given.values()):
        wanted = [_wanted(label)._replace(gain=gain) for label, gain in given.items() if gain > 0]
    else:
        wanted = list({each.label: each for each in map(_wanted, given if type(given) is list else [given])}.values())
    if not wanted:
        raise Skip("The case expects no document.")
    return wanted


@evaluator(version="1", pass_rule="true", also_needs=_NEEDS)
def hit_rate(context: list[Document], metadata: Any, reference: Any = None, *, k: Cutoff = None) -> Score:
    """A reference document is among the retrieved passages, or among the first `k`. Its mean is the hit rate.

    The documents are a list of ids or texts, in the column `referenceDocuments` or as the reference. An id matches a
    passage's `id` or its metadata's `source`. A text matches when most of the shorter one is in the longer one.
    """
    ranking = _Ranking(context, metadata, reference, k)
    return ranking.score(bool(ranking.gains))


@evaluator(threshold=0.5, version="1", also_needs=_NEEDS)
def mrr(context: list[Document], metadata: Any, reference: Any = None, *, k: Cutoff = None) -> Score:
    """One divided by the rank of the first reference document, or 0. Its mean is the mean reciprocal rank.

    It finds the reference documents as hit_rate does.
    """
    ranking = _Ranking(context, metadata, reference, k)
    return ranking.score(1 / min(ranking.gains, default=math.inf))


@evaluator(threshold=0.5, version="1", also_needs=_NEEDS)
def ndcg(context: list[Document], metadata: Any, reference: Any = None, *, k: Cutoff = None) -> Score:
    """Normalised discounted cumulative gain of the retrieved order, from 0 to 1.

    It finds the reference documents as hit_rate does. To grade them, give an object such as `{"a": 3, "b": 1}`.
    """
    ranking = _Ranking(context, metadata, reference, k)
    ideal = sorted((wanted.gain for wanted in ranking.wanted), reverse=True)[:k]
    reached, best = (
        sum(gain / math.log2(rank + 1) for rank, gain in gains)
        for gains in (ranking.gains.items(), enumerate(ideal, 1))
    )
    return ranking.score(reached / best)
