"""A cheap judge first, and a stronger one for what it is unsure of."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from nilai.judge.protocol import Answer, Judge, Question


class Cascade(Judge):
    def __init__(self, first: Judge, second: Judge) -> None:
        self.first = first
        self.second = second
        self.identity = f"{first.identity}>{second.identity}"
        self.is_local = second.is_local

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        answers = await self.first.ask(state, questions)
        unsure = {name: question for name, question in questions.items() if answers[name].uncertain}
        if not unsure:
            return answers
        settled = await self.second.ask(state, unsure)
        return answers | {
            name: replace(answer, escalated=True, evidence=answer.evidence or answers[name].evidence)
            for name, answer in settled.items()
        }

    def answered_by(self, answers: Mapping[str, Answer]) -> str:
        """The identity of the judge or judges that gave these answers."""
        escalated = {answer.escalated for answer in answers.values()}
        return self.identity if len(escalated) > 1 else (self.second if True in escalated else self.first).identity

    def count_tokens(self, text: str) -> int:
        return self.first.count_tokens(text)

    def load(self) -> None:
        self.first.load()
        self.second.load()

    async def aclose(self) -> None:
        await self.first.aclose()
        await self.second.aclose()
