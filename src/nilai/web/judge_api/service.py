"""What both dialects share: reading a request, the limits, the queue, and the call to the judge."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec
from starlette.requests import ClientDisconnect, Request

from nilai.blocking import in_thread
from nilai.errors import JudgeError, NilaiError
from nilai.formats.limits import is_too_deep, too_deep
from nilai.judge.dialects import JEV, MOST_TOKENS, Dialect
from nilai.judge.protocol import Answer, Judge, Question, metered
from nilai.judge.questions import FieldError, check_text, read_questions
from nilai.judge.wrappers import Cascade
from nilai.remote.replies import Rejected, TooLong
from nilai.values import as_text
from nilai.web.security import Refusal, read_body

BODY_LIMIT = 4 << 20
DEFAULT_QUEUE = 128
TYPESAFE_MODELS = ("jev-latest", "jev-preview", "jev-1.14.0", "jev-1.13.0", JEV.model)

# No tokenizer packs more, so longer text is refused without counting it.
_MOST_CHARACTERS = 32 * MOST_TOKENS
_QUICK_CHARACTERS = 2_000  # Counting this much takes less time than handing it to a thread.


@dataclass
class Judgement:
    questions: Mapping[str, Question]
    answers: Mapping[str, Answer]
    answered_by: str
    version: str  # Of the whole judge, whichever of its stages answered.
    input_tokens: int
    output_tokens: int


class JudgeService:
    def __init__(self, judge: Judge, queue: int) -> None:
        self.judge = judge
        self._free_places = queue
        self._has_counted = False  # The first count may have to download a tokenizer.

    async def answer(self, request: Request, dialect: Dialect) -> Judgement:
        """Raises a Refusal for any request that gets no answers."""
        body = await read_body(request, BODY_LIMIT)
        if self._free_places == 0:
            raise Refusal(
                429,
                "queue_full",
                "The queue is full. Try again shortly.",
                headers={"Retry-After": "1"},
            )
        state, questions = _read_request(body, dialect)
        self._free_places -= 1
        work = asyncio.create_task(self._judge(state, questions, dialect))
        # With the body read, only a disconnect can come.
        departure = asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([work, departure], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise ClientDisconnect
            return work.result()
        except NilaiError as error:
            raise self._refusal(error) from None
        finally:
            self._free_places += 1
            work.cancel()
            departure.cancel()

    async def _judge(
        self, state: Any, questions: Mapping[str, Question], dialect: Dialect
    ) -> Judgement:
        written = {name: dialect.write_question(question) for name, question in questions.items()}
        text = f"{as_text(state)}\n{as_text(written)}"
        if len(text) > _MOST_CHARACTERS or (read := await self._count(text)) > MOST_TOKENS:
            raise TooLong(
                f"state and questions together are over the limit of {MOST_TOKENS:,} tokens."
            )
        with metered() as spent:
            answers = await self.judge.ask(state, questions)
        answers = {name: answers[name] for name in questions}
        answered_by = version = self.judge.identity
        if isinstance(self.judge, Cascade):
            answered_by = self.judge.answered_by(answers)
        elif models := spent.models.get(version):
            version += f" by {', '.join(models)}"
        judgement = partial(Judgement, questions, answers, answered_by, version)
        if spent.output_tokens:  # A provider's own count, which is what it bills.
            return judgement(spent.input_tokens, spent.output_tokens)
        wrote = await self._count(
            as_text([dialect.write_answer(answer) for answer in answers.values()])
        )
        return judgement(read, wrote)

    async def _count(self, text: str) -> int:
        if self._has_counted and len(text) <= _QUICK_CHARACTERS:
            return self.judge.count_tokens(text)
        count = await in_thread(self.judge.count_tokens, text)
        self._has_counted = True
        return count

    def _refusal(self, error: NilaiError) -> Refusal:
        if isinstance(error, TooLong):
            return Refusal(400, "context_length_exceeded", str(error), field=["state"])
        if isinstance(error, Rejected) or (isinstance(error, JudgeError) and error.raw is None):
            return Refusal(400, "cannot_judge", str(error))
        return Refusal(502, "judge_failed", str(error))


def _read_request(body: bytes, dialect: Dialect) -> tuple[Any, dict[str, Question]]:
    try:
        request = _decode(body)
        _check_model(request.get("model"), dialect)
        if dialect is not JEV and request.get("assets"):
            raise FieldError(("assets",), "is not supported: this server judges text, not images.")
        return check_text(request, "state", ()), read_questions(request.get("questions"), dialect)
    except FieldError as error:
        raise Refusal(400, "invalid_request", str(error), field=error.path) from None


def _decode(body: bytes) -> dict[str, Any]:
    try:
        request = msgspec.json.decode(body.removeprefix(b"\xef\xbb\xbf"))
        is_deep = is_too_deep(request)
    except (ValueError, msgspec.DecodeError) as error:
        raise FieldError((), f"is not valid JSON: {error}.") from None
    except RecursionError:
        is_deep = True
    if is_deep:
        raise Refusal(400, "invalid_request", str(too_deep("The body")))
    if not isinstance(request, dict):
        raise FieldError((), "must be a JSON object with state and questions.")
    return request


def _check_model(model: Any, dialect: Dialect) -> None:
    if model is None and dialect is JEV:
        return
    if not isinstance(model, str):
        raise FieldError(("model",), f"must be a string, such as {dialect.model!r}.")
    if model not in ((JEV.model,) if dialect is JEV else TYPESAFE_MODELS):
        message = (
            f"The model {model!r:.80} is not available. "
            f"Use {dialect.model!r}, which names this server's judge."
        )
        raise Refusal(400, "model_not_available", message, field=["model"])
