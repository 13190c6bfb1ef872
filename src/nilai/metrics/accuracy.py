"""Does the output agree with the reference?"""

from typing import Any

from nilai.judge.hints import Agreement
from nilai.judge.protocol import Judge, Question
from nilai.metrics.evaluator import evaluator
from nilai.metrics.exchange import Exchange
from nilai.records import Score
from nilai.values import as_text, clip

_ASK = (
    "Does the answer agree with the reference? Other wording and extra detail are fine. "
    "If the reference lists alternatives, one is enough."
)


@evaluator(threshold=0.5, version="1")
async def answer_accuracy(output: Any, reference: Any, judge: Judge, input: Any = None) -> Score:
    """The probability that the output agrees with the reference."""
    exchange = Exchange(input, output)
    expected = as_text(reference)
    question = Question.boolean(_ASK, hint=Agreement(exchange.question, exchange.answer, expected))
    answers = await judge.ask(exchange.state(reference=expected), {"agrees": question})
    return exchange.verdict(
        answers["agrees"],
        if_true=f'The output agrees with the reference "{clip(expected, 160)}".',
        if_false=f'The output does not agree with the reference "{clip(expected, 160)}".',
    )
