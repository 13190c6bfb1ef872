"""A judge that counts what another would spend."""

from collections.abc import Mapping
from typing import Any

from nilai.judge.protocol import Answer, Judge, Question, report_usage


class DryRunJudge(Judge):
    """Its answers are even odds and uncertain, so a cascade's count is the most that it could spend."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self.identity = judge.identity
        self.is_local = judge.is_local

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        report_usage(self._judge.estimate(state, questions))
        return {
            name: Answer(question.type, dict.fromkeys(question.options, 1 / len(question.options)), uncertain=True)
            for name, question in questions.items()
        }
