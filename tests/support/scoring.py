"""One evaluator on one case, with its arguments filled as in a run."""

import asyncio
import inspect

import nilai
from nilai.evaluators.arguments import Arguments


class Scripted(nilai.Judge):
    """`decide(state, question)` gives the probability of true, or the one option that is chosen."""

    identity = "scripted"

    def __init__(self, decide):
        self.decide, self.states = decide, []

    async def ask(self, state, questions):
        self.states.append(state)
        return {
            name: self._answer(question, self.decide(state, question))
            for name, question in questions.items()
        }

    def _answer(self, question, decided):
        if question.type == "boolean":
            return nilai.Answer.boolean(float(decided))
        chances = decided if isinstance(decided, dict) else {str(decided): 1.0}
        return nilai.Answer(
            question.type, {option: chances.get(option, 0.0) for option in question.options}
        )


def outcome(name, settings=None, *, trace=None, judge=None, **fields):
    evaluator = nilai.get_evaluator(name, **(settings or {}))
    evaluator.check_settings()
    arguments = Arguments(evaluator).of(nilai.Sample("case", **fields), trace) | (
        {"judge": judge} if judge else {}
    )
    returned = evaluator.function(**arguments)
    [only] = evaluator.outcomes(
        asyncio.run(returned) if inspect.iscoroutine(returned) else returned
    )
    return only
