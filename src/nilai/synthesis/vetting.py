"""Which written questions are fit to keep."""

import asyncio
import re
from collections.abc import Sequence
from typing import Literal

from nilai.judge.hints import Relevance
from nilai.judge.protocol import Judge, Question
from nilai.metrics.claims import split_claims
from nilai.metrics.exchange import Exchange
from nilai.metrics.support import ask_support
from nilai.synthesis.passages import Passage
from nilai.synthesis.writer import Pair
from nilai.text.language import guess_language
from nilai.text.words import words

Flaw = Literal["unanswered", "duplicate", "answerable", "language", "unclear"]

_POINTS_AT_TEXT = re.compile(
    r"\b(?:the|this|given|above) (?:passage|text|document|excerpt)s?"
    r"(?=\s*[?,.]|$|'s context| (?:above|say|mention|describe|about))"
    r"|\b(?:teks|dokumen|bacaan|paragraf|kutipan) (?:ini|tersebut|di atas)\b",
    re.IGNORECASE,
)
_SAME_QUESTION, _SAME_ANSWER = 0.85, 0.8


def flaw_in_wording(question: str, passage: Passage) -> Flaw | None:
    if len(words(question)) < 2 or _POINTS_AT_TEXT.search(question):
        return "unclear"
    written, wanted = guess_language(question), guess_language(passage.text)
    # A question is short, so the guess is trusted only where it is the language that models fall back to.
    return "language" if written == "en" and wanted not in ("en", None) else None


async def is_answered(judge: Judge, pair: Pair, passages: Sequence[Passage]) -> bool:
    """The answer addresses the question, and the passages support all of it."""
    exchange, texts = Exchange(pair.question, pair.answer), [passage.text for passage in passages]
    if not (claims := split_claims(exchange)) or words(pair.answer) == words(pair.question):
        return False
    addresses = Question.boolean("Does the answer address the question?", hint=Relevance(pair.question, pair.answer))
    relevance, support = await asyncio.gather(
        judge.ask(exchange.state(), {"addresses": addresses}),
        ask_support(judge, exchange.state(context=texts), claims),
    )
    return all(answer.probability >= 0.5 for answer in (*relevance.values(), *support))


async def find_duplicates(pairs: Sequence[Pair]) -> set[int]:
    """The places of those that repeat an earlier one: the same words, or the same meaning with the same answer."""
    if len(pairs) < 2:
        return set()
    from nilai.judge.local import embed

    questions = await embed([pair.question for pair in pairs])
    answers = await embed([pair.answer for pair in pairs])
    wordings = [words(pair.question) for pair in pairs]
    # Embeddings barely tell "plan 1" from "plan 2", or one name from another.
    particulars = [set(re.findall(r"\d+|(?<=\s)[A-Z]\w*", pair.question)) for pair in pairs]
    repeats: set[int] = set()
    for place in range(len(pairs)):
        for earlier in (questions[:place] @ questions[place] >= _SAME_QUESTION).nonzero()[0].tolist():
            ours, theirs = particulars[place], particulars[earlier]
            is_alike = (ours <= theirs or theirs <= ours) and answers[place] @ answers[earlier] >= _SAME_ANSWER
            if earlier not in repeats and (is_alike or wordings[place] == wordings[earlier]):
                repeats.add(place)
    return repeats
