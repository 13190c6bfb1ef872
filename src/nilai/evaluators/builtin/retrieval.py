"""Did retrieval bring what the question needs?

The context metrics ask the judge. The ranking metrics look for the reference documents.
"""

import math
from collections.abc import Hashable
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from nilai.errors import NilaiError, Skip
from nilai.evaluators.arguments import FROM_TOOL
from nilai.evaluators.builtin.judged import Exchange, judge_claims, quoted, unsupported
from nilai.evaluators.builtin.similarity import grams, tokens
from nilai.evaluators.builtin.text import alternatives
from nilai.evaluators.evaluator import evaluator
from nilai.evaluators.expectations import REFERENCE_DOCUMENTS, expectation
from nilai.judge.metric_questions import passage_helps
from nilai.judge.protocol import Answer, Judge
from nilai.records import ABSENT, Document, Score
from nilai.values import as_text, clip

_EMPTY = "The retriever found nothing."

Cutoff = Annotated[int, Meta(ge=1)] | None

_NEEDS = ("reference documents",)
_RUN_OF_WORDS = 8
_FEWEST_WORDS_OF_QUOTE = 4


def _ranked(context: list[Document]) -> list[Document]:
    """The results of tools are context too, but their order is no ranking."""
    ranked = [document for document in context if FROM_TOOL not in document.metadata]
    if context and not ranked:
        raise Skip("No retriever ranked any passage. Mark the search with @nilai.retriever.")
    return ranked


async def _ask_relevance(question: str, passages: list[str], judge: Judge) -> list[Answer]:
    """The answer is left out of the state, so a wrong one cannot colour the verdict."""
    numbered = {f"passage {number}": passage for number, passage in enumerate(passages, 1)}
    questions = {key.replace(" ", ""): passage_helps(key) for key in numbered}
    answers = await judge.ask({"question": question, **numbered}, questions)
    return [answers[name] for name in questions]


@evaluator(threshold=0.5, version="2")
async def context_relevance(input: str, context: list[str], judge: Judge) -> Score:
    """The probability that the best retrieved passage helps to answer the question."""
    if not context:
        return Score(0.0, _EMPTY)
    answers = await _ask_relevance(input, context, judge)
    probabilities = [answer.probability for answer in answers]
    best = probabilities.index(max(probabilities))
    if probabilities[best] >= 0.5:
        verdict = "Passage {} helps"
    else:
        verdict = "No passage helps. The nearest is passage {}"
    reason = f'{verdict.format(best + 1)}: "{clip(context[best], 200)}"'
    return Score(
        probabilities[best],
        reason,
        uncertain=answers[best].uncertain,
        details={"passages": probabilities},
    )


@evaluator(threshold=0.5, version="2")
async def context_precision(input: str, context: list[Document], judge: Judge) -> Score:
    """Whether the passages that help are ranked first: the mean precision at the rank of each.

    It is 1 when no passage that does not help stands above one that does, and 0 when none helps.
    """
    if not context:
        return Score(0.0, _EMPTY)
    passages = [document.text for document in _ranked(context)]
    answers = await _ask_relevance(input, passages, judge)
    ranks = [rank for rank, answer in enumerate(answers, 1) if answer.probability >= 0.5]
    if not ranks:
        return Score(0.0, f"None of the {len(passages)} passages helps to answer the question.")
    precision = sum(found / rank for found, rank in enumerate(ranks, 1)) / len(ranks)
    return Score(
        precision,
        f"Of {len(passages)} passages, these help: {clip(', '.join(map(str, ranks)), 200)}.",
    )


@evaluator(threshold=0.75, version="2")
async def context_recall(
    reference: Any, context: list[str], judge: Judge, input: Any = None
) -> Score:
    """The share of the reference answer's claims that the retrieved passages support.

    Of a list of reference answers, the best supported counts.
    """
    scores = []
    for expected in alternatives("", reference):
        if claims := await judge_claims(judge, Exchange(input, expected), context):
            missing = unsupported(claims)
            reason = "The context supports all of the reference."
            if missing:
                reason = f"The context lacks: {quoted(missing)}"
            scores.append(Score(1 - len(missing) / len(claims), reason))
    if not scores:
        raise Skip("The reference is blank, so there is nothing to retrieve.")
    return max(scores, key=lambda score: score.value)


class _Passage:
    def __init__(self, document: Document) -> None:
        self.text = document.text
        self.names = {
            as_text(name)
            for name in (document.id, document.metadata.get("source"))
            if name is not None
        }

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

    def __init__(
        self, context: list[Document], metadata: Any, reference: Any, k: int | None
    ) -> None:
        self.k = k
        self.wanted = _reference_documents(expectation(metadata, reference, REFERENCE_DOCUMENTS))
        retrieved = [_Passage(document) for document in _ranked(context)[:k]]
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
        have_names = any(passage.names for passage in retrieved)
        are_prose = any(" " in passage.text for passage in retrieved)
        if not self.gains and are_ids and are_prose and not have_names:
            raise NilaiError(
                "The reference documents look like ids, and no retrieved passage has one. "
                "Return nilai.Document(text, id=...) from the retriever, or give their text."
            )

    def score(self, value: float) -> Score:
        sentences = []
        if self.gains:
            sentences.append(f"Found at rank {', '.join(map(str, self.gains))} of {self._count}.")
        missed = [wanted.label for wanted in self.wanted if wanted.label in self.missed]
        if missed and self._count:
            sentences.append(f"Not in the top {self._count}: {quoted(missed)}.")
        elif missed:
            sentences.append(f"Nothing was retrieved. Expected: {quoted(missed)}.")
        return Score(value, " ".join(sentences))


def _reference_documents(given: Any) -> list[_Wanted]:
    if given is ABSENT:
        raise Skip(
            "The case has no referenceDocuments column, and its reference is not a list of them."
        )
    if (
        isinstance(given, dict)
        and "id" not in given
        and all(type(gain) in (int, float) for gain in given.values())
    ):
        wanted = [_wanted(label)._replace(gain=gain) for label, gain in given.items() if gain > 0]
    else:
        listed = map(_wanted, given if type(given) is list else [given])
        wanted = list({each.label: each for each in listed}.values())
    if not wanted:
        raise Skip("The case expects no document.")
    return wanted


@evaluator(version="1", pass_rule="true", also_needs=_NEEDS)
def hit_rate(
    context: list[Document], metadata: Any, reference: Any = None, *, k: Cutoff = None
) -> Score:
    """A reference document is among the retrieved passages, or among the first `k`.

    The column `referenceDocuments`, or else the reference, lists ids or texts. An id matches a
    passage's `id` or its metadata's `source`. Texts match when most of the shorter is in the other.
    """
    ranking = _Ranking(context, metadata, reference, k)
    return ranking.score(bool(ranking.gains))


@evaluator(threshold=0.5, version="1", also_needs=_NEEDS)
def mrr(
    context: list[Document], metadata: Any, reference: Any = None, *, k: Cutoff = None
) -> Score:
    """One divided by the rank of the first reference document, or 0."""
    ranking = _Ranking(context, metadata, reference, k)
    return ranking.score(1 / min(ranking.gains, default=math.inf))


@evaluator(threshold=0.5, version="1", also_needs=_NEEDS)
def ndcg(
    context: list[Document], metadata: Any, reference: Any = None, *, k: Cutoff = None
) -> Score:
    """Normalised discounted cumulative gain of the retrieved order, from 0 to 1.

    To grade the reference documents, give an object such as `{"a": 3, "b": 1}`.
    """
    ranking = _Ranking(context, metadata, reference, k)
    ideal = sorted((wanted.gain for wanted in ranking.wanted), reverse=True)[:k]
    reached, best = (
        sum(gain / math.log2(rank + 1) for rank, gain in gains)
        for gains in (ranking.gains.items(), enumerate(ideal, 1))
    )
    return ranking.score(reached / best)
