"""Did retrieval bring what the question needs? The judge decides."""

from typing import Any

from nilai.errors import Skip
from nilai.judge.hints import Relevance
from nilai.judge.protocol import Answer, Judge, Question
from nilai.metrics.claims import split_claims
from nilai.metrics.equality import alternatives
from nilai.metrics.evaluator import evaluator
from nilai.metrics.exchange import Exchange
from nilai.metrics.support import ask_support, quoted, unsupported
from nilai.records import Score
from nilai.values import clip

_EMPTY = "The retriever found nothing."


async def _ask_relevance(question: str, passages: list[str], judge: Judge) -> list[Answer]:
    """The answer is left out of the state, so a wrong one cannot colour the verdict."""
    questions = {
        f"passage{number}": Question.boolean(
            f"Does passage {number} hold information that helps to answer the question?",
            hint=Relevance(question, passage),
        )
        for number, passage in enumerate(passages, 1)
    }
    numbered = {f"passage {number}": passage for number, passage in enumerate(passages, 1)}
    answers = await judge.ask({"question": question, **numbered}, questions)
    return [answers[name] for name in questions]


@evaluator(threshold=0.5, version="1")
async def context_relevance(input: str, context: list[str], judge: Judge) -> Score:
    """The probability that the best retrieved passage helps to answer the question."""
    if not context:
        return Score(0.0, _EMPTY)
    answers = await _ask_relevance(input, context, judge)
    probabilities = [answer.probability for answer in answers]
    best = probabilities.index(max(probabilities))
    verdict = "Passage {} helps" if probabilities[best] >= 0.5 else "No passage helps. The nearest is passage {}"
    reason = f'{verdict.format(best + 1)}: "{clip(context[best], 200)}"'
    return Score(probabilities[best], reason, uncertain=answers[best].uncertain, details={"passages": probabilities})


@evaluator(threshold=0.5, version="1")
async def context_precision(input: str, context: list[str], judge: Judge) -> Score:
    """Whether the passages that help are ranked first: the mean of the precision at the rank of each.

    It is 1 when no passage that does not help stands above one that does, and 0 when none helps.
    """
    if not context:
        return Score(0.0, _EMPTY)
    answers = await _ask_relevance(input, context, judge)
    ranks = [rank for rank, answer in enumerate(answers, 1) if answer.probability >= 0.5]
    if not ranks:
        return Score(0.0, f"None of the {len(context)} passages helps to answer the question.")
    precision = sum(found / rank for found, rank in enumerate(ranks, 1)) / len(ranks)
    return Score(precision, f"Of {len(context)} passages, these help: {clip(', '.join(map(str, ranks)), 200)}.")


@evaluator(threshold=0.75, version="1")
async def context_recall(reference: Any, context: list[str], judge: Judge, input: Any = None) -> Score:
    """The share of the reference answer's claims that the retrieved passages support.

    Of a list of reference answers, the best supported counts.
    """
    scores = []
    for expected in alternatives("", reference):
        exchange = Exchange(input, expected)
        if claims := split_claims(exchange):
            state = {"question": exchange.question, "reference": expected, "context": context}
            missing = unsupported(claims, await ask_support(judge, state, claims))
            reason = (
                f"The context lacks: {quoted(missing)}" if missing else "The context supports all of the reference."
            )
            scores.append(Score(1 - len(missing) / len(claims), reason))
    if not scores:
        raise Skip("The reference claims nothing, so there is nothing to retrieve.")
    return max(scores, key=lambda score: score.value)
