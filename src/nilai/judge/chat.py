"""A chat model as a typed judge, read from its log-probabilities or else from what it writes."""

import asyncio
import math
from collections.abc import Awaitable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from nilai.errors import JudgeError
from nilai.judge import chat_prompts as prompts
from nilai.judge.budget import within_budget
from nilai.judge.protocol import Answer, Judge, Question, normalised, report_usage
from nilai.records import Usage
from nilai.remote.chat import ChatModel
from nilai.remote.completion import Completion, Messages, UnreadableReply, json_format
from nilai.remote.model_text import read_verdict
from nilai.remote.replies import Rejected, TooLong
from nilai.remote.tokens import estimate_tokens

T = TypeVar("T")
Candidates = list[tuple[str, float]]

_METHOD = 1  # Part of the identity: raise it when the prompts or the arithmetic change.
_MOST_ORDERS = 6
_LEAST_LABEL_MASS = 0.05  # Below this, the model was about to write something other than a letter.
# A model that thinks aloud never starts with a letter, and is not tried for ever.
_MOST_MISSES = 20
_REASON_TOKENS = 200
_FEWEST_LOGPROBS = 5  # All that Azure gives.


class ChatJudge(Judge):
    def __init__(self, model: ChatModel, *, reasons: bool = False) -> None:
        self._model = model
        self._reasons = reasons
        is_reasoner = model.is_known_to_reason
        endpoint = model.endpoint
        # Anthropic ignores the request for them. For the others only a reply can tell.
        has_none = is_reasoner or endpoint.api != "chat" or endpoint.is_anthropic
        self._has_logprobs: bool | None = False if has_none else None
        self._most_logprobs = _FEWEST_LOGPROBS if endpoint.is_azure else len(prompts.LABELS)
        self._first_calls: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Event] = (
            WeakKeyDictionary()
        )
        self._misses_left: float = _MOST_MISSES
        self._sampling = {} if is_reasoner else {"temperature": 0}
        method = f"method {_METHOD}, with reasons" if reasons else f"method {_METHOD}"
        self.identity = f"{model.id} ({model.endpoint.base_url}, {method})"

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        async with within_budget(lambda: self.estimate(state, questions)):
            lettered = self._lettered(questions)
            read = await _together(self._read(state, question) for question in lettered.values())
            answers = {name: answer for name, answer in zip(lettered, read, strict=True) if answer}
            if rest := {name: questions[name] for name in questions if name not in answers}:
                answers |= await self._ask_in_writing(state, rest)
        return {name: answers[name] for name in questions}

    def estimate(self, state: Any, questions: Mapping[str, Question]) -> Usage:
        usage, lettered = Usage(), self._lettered(questions)
        for question in lettered.values():
            orders = _orders(question)
            read = _prompt_tokens(prompts.pick_one(state, question, orders[0]))
            usage.add(Usage(len(orders), len(orders) * read, len(orders)))
            if self._reasons:
                usage.add(Usage(1, read, _REASON_TOKENS // 4))
        if rest := {name: question for name, question in questions.items() if name not in lettered}:
            written = sum(
                8 + 5 * len(each.options) + self._reasons * _REASON_TOKENS // 4
                for each in rest.values()
            )
            usage.add(
                Usage(1, _prompt_tokens(prompts.weigh_all(state, rest, self._reasons)[0]), written)
            )
        return self._model.priced(usage)

    def _lettered(self, questions: Mapping[str, Question]) -> dict[str, Question]:
        if self._has_logprobs is False:
            return {}
        return {
            name: question
            for name, question in questions.items()
            if len(question.options) <= self._most_logprobs
        }

    async def _read(self, state: Any, question: Question) -> Answer | None:
        """Each option's mean log-probability over several orders, which cancels a bias by place."""
        orders = _orders(question)
        replies = await _together(
            self._first_token(prompts.pick_one(state, question, order)) for order in orders
        )
        if len(question.options) > self._most_logprobs:  # As these calls have just shown.
            return None
        logs = dict.fromkeys(question.options, 0.0)
        least_mass = 1.0
        for order, candidates in zip(orders, replies, strict=True):
            chances, mass = _label_chances(candidates, len(order))
            if mass < _LEAST_LABEL_MASS:
                self._misses_left -= 1
                self._has_logprobs = self._has_logprobs if self._misses_left > 0 else False
                return None
            least_mass = min(least_mass, mass)
            for option, chance in zip(order, chances, strict=True):
                logs[option] += math.log(chance) / len(orders)
        self._misses_left = math.inf
        weights = {option: math.exp(log) for option, log in logs.items()}
        answer = Answer.of(question.type, normalised(weights), uncertain=least_mass < 0.5)
        if self._reasons:
            asking = prompts.explain(state, question, answer.choice)
            reply = await self._complete(asking, {"max_tokens": _REASON_TOKENS})
            ending = "…" if reply.finish_reason == "length" else ""
            answer.reason = reply.text.strip() + ending if reply.text.strip() else None
        return answer

    async def _first_token(self, messages: Messages) -> Candidates:
        """One call goes first, so that a model without log-probabilities wastes only that one."""
        if self._has_logprobs is not None:
            return await self._candidates(messages)
        mine = asyncio.Event()
        first = self._first_calls.setdefault(asyncio.get_running_loop(), mine)
        try:
            if first is not mine:
                await first.wait()
            return await self._candidates(messages)
        finally:
            mine.set()

    async def _candidates(self, messages: Messages) -> Candidates:
        if self._has_logprobs is False:
            return []
        asked = self._most_logprobs
        try:
            reply = await self._complete(
                messages, {"max_tokens": 1, "logprobs": True, "top_logprobs": asked}
            )
        except (Rejected, JudgeError) as error:
            refused = error.complaint.fields if isinstance(error, Rejected) else set()
            if "top_logprobs" in refused and asked > _FEWEST_LOGPROBS:
                self._most_logprobs = _FEWEST_LOGPROBS
                return await self._candidates(messages)
            if self._has_logprobs or isinstance(error, TooLong):
                raise
            # If the refusal is about this text alone, asking in writing meets it again.
            if refused & {"logprobs", "max_tokens"}:
                self._has_logprobs = False
            return []
        # An "A" that opens the model's thinking is a word, not a verdict.
        candidates = [] if reply.thinking else reply.candidates
        if self._has_logprobs is None:
            self._has_logprobs = bool(candidates)
        return candidates

    async def _ask_in_writing(
        self, state: Any, questions: Mapping[str, Question]
    ) -> dict[str, Answer]:
        keyed = {f"q{number}": question for number, question in enumerate(questions.values(), 1)}
        messages, schema = prompts.weigh_all(state, keyed, self._reasons)
        fields = {"response_format": json_format(schema, strict=True)}
        first: list[Answer] = []
        with suppress(_Unreadable):
            first, goes_on = self._written_answers(await self._complete(messages, fields), keyed)
            if not goes_on:
                return dict(zip(questions, first, strict=True))
        reply = await self._complete(prompts.insisting(messages), fields)
        answers, goes_on = self._written_answers(reply, keyed)
        # Words after a verdict may take it back. Some models always add them, and then agree.
        if goes_on and [each.choice for each in answers] != [each.choice for each in first]:
            raise JudgeError(
                f"{self._model.id} wrote on after its verdict, and its two replies differ.",
                self._model.endpoint.redact(reply.text),
            )
        return dict(zip(questions, answers, strict=True))

    def _written_answers(
        self, reply: Completion, keyed: Mapping[str, Question]
    ) -> tuple[list[Answer], bool]:
        """The answers, and whether the reply goes on after them."""
        raw = self._model.endpoint.redact(reply.text or reply.thinking)
        if reply.finish_reason == "length":
            raise JudgeError(
                f"The reply of {self._model.id} was cut off by its limit on output tokens. "
                "Raise that limit on the server, or use a judge that thinks less.",
                raw,
            )
        try:
            written, goes_on = read_verdict(reply.text)
            if not isinstance(written, dict) or written.keys() != keyed.keys():
                raise ValueError("it does not hold one answer for each question")
            return [_written_answer(written[key], each) for key, each in keyed.items()], goes_on
        except ValueError as error:
            message = f"The reply of {self._model.id} cannot be read: {error}."
            raise _Unreadable(message, raw) from None

    async def _complete(self, messages: Messages, fields: Mapping[str, Any]) -> Completion:
        try:
            reply = await self._model.complete(messages, {**self._sampling, **fields})
        except UnreadableReply as error:
            report_usage(self._model.priced(Usage(1, _prompt_tokens(messages))))
            raise JudgeError(str(error), error.raw) from None
        reply.usage.models = {self.identity: [reply.answered_by]} if reply.answered_by else {}
        report_usage(reply.usage)
        if reply.finish_reason == "blocked":
            message = f"The content filter of {self._model.endpoint} blocked the judge's reply."
            raise JudgeError(message, reply.text)
        if reply.refusal:
            raise JudgeError(f"{self._model.id} declined to judge.", reply.refusal)
        return reply

    def load(self) -> None:
        self._model.load()


class _Unreadable(JudgeError):
    """A whole reply in the wrong form, which is worth one more try."""


async def _together(calls: Iterable[Awaitable[T]]) -> list[T]:
    """Like gather, but a failure cancels the other calls, which would be paid for in vain."""
    tasks = [asyncio.ensure_future(call) for call in calls]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


def _prompt_tokens(messages: Messages) -> int:
    return sum(estimate_tokens(message["content"]) + 4 for message in messages)


def _orders(question: Question) -> list[list[str]]:
    """Evenly spaced rotations. Choices start out sorted, so their given order changes nothing."""
    options = sorted(question.options) if question.type == "choice" else list(question.options)
    count = min(len(options), _MOST_ORDERS)
    starts = (turn * len(options) // count for turn in range(count))
    return [options[start:] + options[:start] for start in starts]


def _label_chances(candidates: Candidates, count: int) -> tuple[list[float], float]:
    """Each letter's probability and their sum. An unlisted one is as rare as the rarest token."""
    # Rounding may lift one just over 0. Any higher, or NaN, and it is no log-probability.
    known = [(token, logprob) for token, logprob in candidates if logprob < 1e-3]
    listed = [(token.strip(" \n*.:()"), math.exp(min(0, logprob))) for token, logprob in known]
    found = [
        sum(chance for token, chance in listed if token == label)
        for label in prompts.LABELS[:count]
    ]
    chances = [chance for _, chance in listed]
    floor = max(1e-12, min([*chances, 1 - sum(chances)]))
    return [max(chance, floor) for chance in found], sum(found)


def _written_answer(written: Any, question: Question) -> Answer:
    percent = written.get("percent") if isinstance(written, dict) else None
    if not isinstance(percent, dict) or percent.keys() != question.options.keys():
        raise ValueError("an answer does not give a percentage for each option")
    if not all(type(value) in (int, float) and 0 <= value <= 100 for value in percent.values()):
        raise ValueError("a percentage is not a number from 0 to 100")
    if not any(percent.values()):
        raise ValueError("an answer gives every option 0")
    reason = written.get("reason") if isinstance(written.get("reason"), str) else None
    weights = {option: percent[option] for option in question.options}
    return Answer.of(question.type, normalised(weights), calibrated=False, reason=reason or None)
