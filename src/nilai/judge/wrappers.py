"""Judges that put something around other judges: a cascade, masking, or a dry run."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from nilai.judge.protocol import Answer, Judge, Question, report_usage
from nilai.records import Usage
from nilai.tracing.masking import Masker
from nilai.versions.code import code_version


class Wrapper(Judge):
    """It is the judge inside it in all but `ask`."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self.identity, self.is_local = judge.identity, judge.is_local

    def estimate(self, state: Any, questions: Mapping[str, Question]) -> Usage:
        return self._judge.estimate(state, questions)

    def count_tokens(self, text: str) -> int:
        return self._judge.count_tokens(text)

    def load(self) -> None:
        self._judge.load()

    async def aclose(self) -> None:
        await self._judge.aclose()


class Cascade(Judge):
    """A cheap judge first, and a stronger one for what it is unsure of.

    With a `threshold`, an answer is unsure exactly when its likeliest option has less.
    """

    def __init__(self, first: Judge, second: Judge, threshold: float | None = None) -> None:
        self.first = first
        self.second = second
        self._threshold = threshold
        between = ">" if threshold is None else f">{threshold}>"
        self.identity = first.identity + between + second.identity
        self.is_local = second.is_local

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        answers = await self.first.ask(state, questions)
        unsure = {
            name: question for name, question in questions.items() if self._is_unsure(answers[name])
        }
        if not unsure:
            return answers
        settled = await self.second.ask(state, unsure)
        answers = dict(answers)
        for name, answer in settled.items():
            evidence = answer.evidence or answers[name].evidence
            answers[name] = replace(answer, escalated=True, evidence=evidence)
        return answers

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


class MaskedJudge(Wrapper):
    """It is shown only masked text."""

    def __init__(self, judge: Judge, masker: Masker) -> None:
        super().__init__(judge)
        self._mask = masker.value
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


class DryRunJudge(Wrapper):
    """Its answers are uncertain, so a cascade's count is the most that it could spend."""

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        report_usage(self._judge.estimate(state, questions))
        return {name: _even_odds(question) for name, question in questions.items()}


def _even_odds(question: Question) -> Answer:
    options = question.options
    return Answer(question.type, dict.fromkeys(options, 1 / len(options)), uncertain=True)
