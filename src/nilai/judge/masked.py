"""A judge that is shown only masked text."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from nilai.judge.protocol import Answer, Judge, Question
from nilai.records import Usage
from nilai.tracing.masking import Masker
from nilai.versions.code import code_version


class MaskedJudge(Judge):
    def __init__(self, judge: Judge, masker: Masker) -> None:
        self._judge, self._mask = judge, masker.value
        version = f":{code_version(masker.own)}" if masker.own else ""
        self.identity = f"{judge.identity} masked{version}"

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        return await self._judge.ask(self._mask(state), self._masked(questions))

    def _masked(self, questions: Mapping[str, Question]) -> dict[str, Question]:
        """A question may quote the case. The names of its options stay, as the answer has them."""
        masked = {}
        for name, question in questions.items():
            if isinstance(question.criteria, dict):
                criteria = {key: self._mask(text) for key, text in question.criteria.items()}
            else:
                criteria = self._mask(question.criteria)
            instructions = self._mask(question.instructions)
            masked[name] = replace(question, instructions=instructions, criteria=criteria)
        return masked

    def estimate(self, state: Any, questions: Mapping[str, Question]) -> Usage:
        return self._judge.estimate(state, questions)

    def count_tokens(self, text: str) -> int:
        return self._judge.count_tokens(text)

    def load(self) -> None:
        self._judge.load()

    async def aclose(self) -> None:
        await self._judge.aclose()
