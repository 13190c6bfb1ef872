"""The judge as one case's evaluators see it. What they ask at the same moment is one call."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from nilai.errors import JudgeError
from nilai.judge.metric_questions import names_its_fields
from nilai.judge.protocol import Answer, Judge, Question
from nilai.judge.wrappers import Wrapper


@dataclass
class _Request:
    state: Any
    questions: Mapping[str, Question]
    reply: asyncio.Future[dict[str, Answer]]

    @property
    def field_count(self) -> int:
        return len(self.state) if type(self.state) is dict else 0


@dataclass
class _Call:
    state: Any
    requests: list[_Request] = field(default_factory=list)

    def can_carry(self, request: _Request) -> bool:
        if request.state == self.state:
            return True
        # A built-in question names its fields, so other fields beside them do not change it.
        return (
            isinstance(request.state, dict)
            and isinstance(self.state, dict)
            and ("reference" in request.state) == ("reference" in self.state)
            and all(map(names_its_fields, request.questions.values()))
            and request.state.items() <= self.state.items()
        )


class SharedCalls:
    """Joins the questions about one case."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._waiting: list[_Request] = []
        self._sending: set[asyncio.Task[None]] = set()

    def ask(
        self, state: Any, questions: Mapping[str, Question]
    ) -> asyncio.Future[dict[str, Answer]]:
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._send_waiting)
        self._waiting.append(_Request(state, questions, loop.create_future()))
        return self._waiting[-1].reply

    def cancel(self) -> None:
        self._waiting = []
        for task in self._sending:
            task.cancel()

    def _send_waiting(self) -> None:
        waiting, self._waiting = self._waiting, []
        calls: list[_Call] = []
        for request in sorted(waiting, key=lambda request: -request.field_count):
            call = next((call for call in calls if call.can_carry(request)), None)
            if call is None:
                call = _Call(request.state)
                calls.append(call)
            call.requests.append(request)
        self._sending.update(asyncio.create_task(self._send(call)) for call in calls)

    async def _send(self, call: _Call) -> None:
        questions: dict[str, Question] = {}
        sent_names: list[dict[str, str]] = []
        for request in call.requests:
            sent_names.append({})
            for name, question in request.questions.items():
                unique = name
                while unique in questions:
                    unique += "_"
                questions[unique], sent_names[-1][name] = question, unique
        try:
            answers = await self.judge.ask(call.state, questions)
            if answers.keys() != questions.keys():
                raise JudgeError(
                    f"The judge was asked {sorted(questions)} and answered {sorted(answers)}."
                )
        except Exception as error:
            for request in call.requests:
                if not request.reply.done():
                    request.reply.set_exception(error)
            return
        for request, names in zip(call.requests, sent_names, strict=True):
            if not request.reply.done():
                request.reply.set_result({name: answers[unique] for name, unique in names.items()})


class CaseJudge(Judge):
    """What an evaluator gets as `judge`. It keeps the answers, to tell how sure they were."""

    def __init__(self, calls: SharedCalls) -> None:
        self._calls = calls
        self.identity, self.is_local = calls.judge.identity, calls.judge.is_local
        self.answers: list[Answer] = []
        self._asking = 0

    def is_awaited(self) -> bool:
        return self._asking > 0

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        # Raised here, in the evaluator. The shared call has nobody to raise it to.
        if not isinstance(questions, Mapping):
            raise TypeError(
                "judge.ask takes its questions by name, such as "
                'judge.ask(output, {"polite": nilai.Question.boolean("Is it polite?")}).'
            )
        self._asking += 1
        try:
            answers = await self._calls.ask(state, questions) if questions else {}
        finally:
            self._asking -= 1
        self.answers.extend(answers.values())
        return answers


class TaughtJudge(Wrapper):
    """The local judge, with a readout that a project's labels have refitted for one metric."""

    def __init__(self, judge: Judge, readout: bytes) -> None:
        super().__init__(judge)
        self._readout = readout

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        taught = {name: replace(each, readout=self._readout) for name, each in questions.items()}
        return await self._judge.ask(state, taught)


class BlockingJudge:
    """What an evaluator that is not async gets as `judge`: the same `ask`, with no `await`."""

    def __init__(self, judge: Judge) -> None:
        self._judge, self._loop = judge, asyncio.get_running_loop()
        self.identity, self.is_local = judge.identity, judge.is_local

    def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        return asyncio.run_coroutine_threadsafe(
            self._judge.ask(state, questions), self._loop
        ).result()
