"""How well the output is written: by a rubric, as language, and as a summary."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta

from nilai.errors import Skip
from nilai.judge.protocol import Answer, Judge, Question
from nilai.metrics.claims import split_claims
from nilai.metrics.evaluator import evaluator
from nilai.metrics.exchange import Exchange
from nilai.metrics.support import ask_support, quoted, unsupported
from nilai.records import Score

Levels = Annotated[list[Annotated[str, Meta(min_length=1)]], Meta(min_length=2, max_length=10)]

_FLUENCY_LEVELS = (
    "Broken: word salad, or so many errors that it is hard to follow.",
    "Clumsy: understandable, with clear errors of grammar, word order or repetition.",
    "Good: a slip or an awkward phrase at most.",
    "Fluent: it reads as a native writer would put it.",
)
_COVERAGE_LEVELS = (
    "It misses the main point of the context.",
    "It has the main point, and leaves out others that matter.",
    "It has all of the points that matter.",
)


def _graded(exchange: Exchange, answer: Answer, levels: Sequence[str]) -> Score:
    """The expected level, from 0 for the worst to 1 for the best."""
    level = int(answer.choice)
    reason = f"Level {level + 1} of {len(levels)}: {levels[level]} {answer.reason or ''}".strip()
    value = answer.score / (len(levels) - 1)
    return exchange.score(value, reason, uncertain=answer.uncertain, probabilities=answer.probabilities)


def _check_rubric(settings: Mapping[str, Any]) -> None:
    if not settings["criterion"].strip():
        raise ValueError("criterion must say what is graded.")


@evaluator(threshold=0.5, version="1", check=_check_rubric, needs_strong_judge=True)
async def rubric(
    output: Any,
    judge: Judge,
    input: Any = None,
    context: list[str] | None = None,
    reference: Any = None,
    *,
    criterion: str,
    levels: Levels,
    use_reference: bool = False,
) -> Score:
    """The output's expected level on your rubric, from 0 for the worst level to 1 for the best.

    `criterion` says what is graded, and `levels` describes 2 to 10 levels from worst to best. The judge sees the
    input, the output and any context, and the reference only with `use_reference`.
    """
    if use_reference and reference is None:
        raise Skip("The case has no reference.")
    exchange = Exchange(input, output)
    shown = ({"context": context} if context else {}) | ({"reference": reference} if use_reference else {})
    answers = await judge.ask(exchange.state(**shown), {"level": Question.score(criterion, levels)})
    return _graded(exchange, answers["level"], levels)


@evaluator(threshold=0.5, version="1", needs_strong_judge=True)
async def fluency(output: Any, judge: Judge, input: Any = None) -> Score:
    """How naturally and correctly the output is written in its own language, from 0 to 1, whether true or not."""
    exchange = Exchange(input, output)
    if not exchange.answer.strip():
        return Score(0.0, "The output is empty.")
    question = Question.score("How fluent is the answer in its own language, right or wrong?", _FLUENCY_LEVELS)
    return _graded(exchange, (await judge.ask(exchange.state(), {"fluency": question}))["fluency"], _FLUENCY_LEVELS)


@evaluator(threshold=0.5, version="1", needs_strong_judge=True)
async def summary_quality(input: str, output: Any, judge: Judge, context: list[str] | None = None) -> Score:
    """The weakest of three marks for a summary of the context, or else of the input: faithful, complete and short.

    Faithful is the probability of its least supported claim, and complete is the judge's grade of its coverage. It is
    short up to half of the source's length, and that mark falls to 0 at the full length.
    """
    source = context or [input]
    exchange = Exchange(input if context else None, output)
    if not (claims := split_claims(exchange)):
        return Score(0.0, "The summary says nothing.")
    state = exchange.state(context=source)
    coverage = Question.score("How fully does the answer summarise the context?", _COVERAGE_LEVELS)
    graded, supported = await asyncio.gather(
        judge.ask(state, {"coverage": coverage}), ask_support(judge, state, claims)
    )
    complete = _graded(exchange, graded["coverage"], _COVERAGE_LEVELS)
    doubted = unsupported(claims, supported)
    length = len(exchange.answer) / max(1, sum(map(len, source)))
    marks = {
        "faithful": min(answer.probability for answer in supported),
        "complete": float(complete.value),
        "short": min(1.0, max(0.0, 2 - 2 * length)),
    }
    reasons = (
        f"The source does not support {quoted(doubted)}." if doubted else "The source supports every claim.",
        complete.reason,
        f"It is {length:.0%} as long as the source.",
    )
    lines = [
        f"{name.title()} {mark:.2f}. {reason}" for (name, mark), reason in zip(marks.items(), reasons, strict=True)
    ]
    weakest = min(marks.values())
    return exchange.score(weakest, "\n".join(lines), uncertain=abs(weakest - 0.5) < 0.2, **marks)
