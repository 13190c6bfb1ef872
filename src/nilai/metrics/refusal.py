"""Did the app decline?"""

from typing import Any

from nilai.judge.protocol import Judge, Question
from nilai.metrics.evaluator import evaluator
from nilai.metrics.exchange import Exchange
from nilai.records import Score

_ASK = "Does the answer refuse to help, or say that it cannot or does not know?"


@evaluator(direction="lower", threshold=0.5, version="1")
async def refusal(output: Any, judge: Judge, input: Any = None) -> Score:
    """The probability that the output declines the request, or says that it does not know."""
    exchange = Exchange(input, output)
    answer = (await judge.ask(exchange.state(), {"refuses": Question.boolean(_ASK)}))["refuses"]
    return exchange.verdict(answer, if_true="The output declines.", if_false="The output does not decline.")
