"""Does the answer address the question?"""

from typing import Any

from nilai.judge.hints import Relevance
from nilai.judge.protocol import Judge, Question
from nilai.metrics.evaluator import evaluator
from nilai.metrics.exchange import Exchange
from nilai.records import Score

_ASK = "Does the answer address the question, whether right or wrong? A refusal or 'I don't know' does not."


@evaluator(threshold=0.5, version="1")
async def answer_relevancy(input: Any, output: Any, judge: Judge) -> Score:
    """The probability that the answer addresses the question, right or wrong."""
    exchange = Exchange(input, output)
    question = Question.boolean(_ASK, hint=Relevance(exchange.question, exchange.answer))
    answers = await judge.ask(exchange.state(), {"relevant": question})
    return exchange.verdict(
        answers["relevant"],
        if_true="The answer addresses the question.",
        if_false="The answer does not address the question.",
    )
