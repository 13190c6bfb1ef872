"""A cheap judge first, and a stronger one for what it is unsure of."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from nilai.judge.protocol import Answer, Judge, Question


class Cascade(Judge):
    """With a `threshold`, an answer is unsure exactly when its likeliest option has less."""

    def __init__(self, first: Judge, second: Judge, threshold: float | None = None) -> None:
        self.first = first
        self.second = second
        self._threshold = threshold
        self.identity = (
            f"{first.identity}>{'' if threshold is None else f'{threshold}>'}{second.identity}"
        )
        self.is_local = second.is_local

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        answers = await self.first.ask(state, questions)
        unsure = {
            name: question for name, question in questions.items() if self._is_unsure(answers[name])
        }
        if not unsure:
            return answers
        settled = await self.second.ask(state, unsure)
        return answers | {
            name: replace(
                answer, escalated=True, evidence=answer.evidence or answers[name].evidence
            )
            for name, answer in settled.items()
        }

    def _is_unsure(self, answer: Answer) -> bool:
        if self._threshold is None:
            return answer.uncertain
        return max(answer.probabilities.values()) < self._threshold

    def answered_by(self, answers: Mapping[str, Answer]) -> str:
        """The identity of the judge or judges that gave these answers."""
        escalated = {answer.escalated for answer in answers.values()}
        if len(escalated) > 1:
            return self.identity
        return self.second.identity if True in escalated else self.first.identity

    def count_tokens(self, text: str) -> int:
        return self.first.count_tokens(text)

    def load(self) -> None:
        self.first.load()
        self.second.load()

    async def aclose(self) -> None:
        await self.first.aclose()
        await self.second.aclose()
