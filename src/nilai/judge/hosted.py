"""A judge behind a server of either dialect, such as hosted Jev, Ollama or another nilai."""

from collections.abc import Mapping
from typing import Any

import msgspec

from nilai.errors import JudgeError
from nilai.judge.budget import within_budget
from nilai.judge.dialects import MOST_TOKENS, Dialect
from nilai.judge.protocol import Answer, Judge, Question, report_usage
from nilai.records import Usage
from nilai.remote.http import post
from nilai.remote.providers import Endpoint
from nilai.remote.replies import TooLong
from nilai.remote.tokens import estimate_tokens, reported_count
from nilai.values import as_text, clip, dig, encode

VERSION_HEADER = "X-Nilai-Judge-Version"
"""What stands behind a nilai server, whose replies name the same model whatever its judge."""

_LONGEST_NAME = 400
_TOKENS_AN_OPTION = 9  # Jev's documented example: 74 output tokens for 8 options.


class HostedJudge(Judge):
    def __init__(
        self, dialect: Dialect, endpoint: Endpoint, model: str, timeout: float | None = None
    ) -> None:
        self._dialect = dialect
        self._endpoint = endpoint
        self._model = model
        self._timeout = timeout
        self.identity = f"{dialect.name}:{endpoint.base_url.removesuffix('/v1')}#{model}"

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        answers: dict[str, Answer] = {}
        async with within_budget(lambda: self.estimate(state, questions)):
            for group in self._groups(state, questions):
                answers |= await self._ask_group(state, group)
        return answers

    def estimate(self, state: Any, questions: Mapping[str, Question]) -> Usage:
        groups = self._groups(state, questions)
        read = sum(estimate_tokens(as_text(self._request(state, group))) for group in groups)
        written = _TOKENS_AN_OPTION * sum(len(each.options) for each in questions.values())
        return self._endpoint.priced(Usage(len(groups), read, written), self._model)

    def _request(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Any]:
        written = {
            name: self._dialect.write_question(question) for name, question in questions.items()
        }
        state = state if isinstance(state, str | dict | list) else as_text(state)
        return {"model": self._model, "state": state, "questions": written}

    def _groups(
        self, state: Any, questions: Mapping[str, Question]
    ) -> list[Mapping[str, Question]]:
        """As few requests as seem to fit. The server has the last word on length."""
        if len(questions) <= 1:
            return [questions] if questions else []
        if len(questions) <= self._dialect.most_questions:
            request = encode(self._request(state, questions))
            if len(request) <= MOST_TOKENS or estimate_tokens(request.decode()) <= MOST_TOKENS:
                return [questions]
            # Splitting cannot help, and a server may read more.
            if estimate_tokens(as_text(state)) > MOST_TOKENS:
                return [questions]
        return [group for half in _halves(questions) for group in self._groups(state, half)]

    async def _ask_group(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        request = self._request(state, questions)
        try:
            url = self._endpoint.url_of(self._dialect.path)
            response = await post(self._endpoint, url, encode(request), {}, self._timeout)
        except TooLong:
            if len(questions) == 1:
                raise
            first, second = _halves(questions)
            return await self._ask_group(state, first) | await self._ask_group(state, second)
        try:
            reply = msgspec.json.decode(response.body)
        except (ValueError, msgspec.DecodeError, RecursionError):
            reply = None
        read = reported_count(reply, "usage", "input_tokens") or estimate_tokens(as_text(request))
        spent = Usage(1, read, reported_count(reply, "usage", "output_tokens"))
        names = [self._model]
        if named := response.headers.get(VERSION_HEADER) or dig(reply, "model"):
            names.insert(0, clip(as_text(named), _LONGEST_NAME))
            spent.models = {self.identity: names[:1]}
        report_usage(self._endpoint.priced(spent, *names))
        try:
            return self._read_answers(reply, questions)
        except ValueError as error:
            raw = self._endpoint.redact(response.text)
            raise JudgeError(
                self._endpoint.redact(f"The reply of {self._endpoint} {error}."), raw
            ) from None

    def _read_answers(self, reply: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        if not isinstance(reply, dict) or not isinstance(written := reply.get("answers"), dict):
            raise ValueError("is not a JSON object with answers")
        if missing := [name for name in questions if name not in written]:
            raise ValueError(f"has no answer to {missing[0]!r}")
        if extra := [name for name in written if name not in questions]:
            raise ValueError(f"answers {extra[0]!r:.60}, which was not asked")
        # Servers round to two places without saying so.
        decimals = min(2, reported_count(reply, "rounding", "probabilityDecimals") or 2)
        answers = {}
        for name, question in questions.items():
            try:
                answers[name] = self._dialect.read_answer(written[name], question, decimals)
            except ValueError as error:
                raise ValueError(f"to {name!r} {error}") from None
        return answers


def _halves(questions: Mapping[str, Question]) -> tuple[dict[str, Question], dict[str, Question]]:
    items = list(questions.items())
    return dict(items[: len(items) // 2]), dict(items[len(items) // 2 :])
