"""The routes of the judge API, and each dialect's response."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import date
from typing import Any
from urllib.parse import quote
from uuid import uuid4

from fastapi import APIRouter, FastAPI, Request, Response

from nilai.judge.dialects import JEV, SYSTEMONE
from nilai.judge.hosted import VERSION_HEADER
from nilai.judge.protocol import Answer, Judge, Question
from nilai.web.judge_api import openapi
from nilai.web.judge_api.service import (
    BODY_LIMIT,
    DEFAULT_QUEUE,
    TYPESAFE_MODELS,
    Judgement,
    JudgeService,
)
from nilai.web.security import Refusal, json_response
from nilai.web.serving import guarded_app

JUDGE_HEADER = "X-Nilai-Judge"


def judge_app(judge: Judge, keys: Sequence[str], *, queue: int = DEFAULT_QUEUE) -> FastAPI:
    """The judge API alone."""
    app = guarded_app(keys, body_limit=BODY_LIMIT)
    app.include_router(judge_router(judge, queue=queue))
    return app


def judge_router(judge: Judge, *, queue: int = DEFAULT_QUEUE) -> APIRouter:
    """For an app from `guarded_app`. `queue` is how many requests may be in progress at once."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await judge.aclose()

    router = APIRouter(prefix="/v1", lifespan=lifespan)
    service = JudgeService(judge, queue)
    started = date.today().isoformat()

    @router.post(
        JEV.path, summary="Answer typed questions (Jev)", openapi_extra=openapi.operation(JEV)
    )
    async def evaluations(request: Request) -> Response:
        judgement = await service.answer(request, JEV)
        body = {
            "id": f"eval-{uuid4()}",
            "object": "evaluation",
            "model": JEV.model,
            "answers": {
                name: JEV.write_answer(answer) for name, answer in judgement.answers.items()
            },
            "usage": {
                **_usage(judgement),
                "total_tokens": judgement.input_tokens + judgement.output_tokens,
            },
            "rounding": {"probabilityDecimals": 2, "scoreDecimals": 2},
            "warnings": [] if judge.is_local else _warnings(judgement),
        }
        return json_response(body, headers=_named(judgement))

    @router.post(
        SYSTEMONE.path,
        summary="Answer typed questions (TypeSafe)",
        openapi_extra=openapi.operation(SYSTEMONE),
    )
    async def systemone(request: Request) -> Response:
        judgement = await service.answer(request, SYSTEMONE)
        answers = {
            name: _typesafe_answer(answer, judgement.questions[name])
            for name, answer in judgement.answers.items()
        }
        body = {"model": judgement.answered_by, "answers": answers, "usage": _usage(judgement)}
        return json_response(
            body, headers={**_named(judgement), "x-typesafe-request-id": str(uuid4())}
        )

    @router.get("/models", summary="The names that this server's judge answers to")
    async def models() -> dict[str, list[dict[str, str]]]:
        about = {
            "description": f"Answered by the nilai judge {judge.identity}.",
            "release_date": started,
        }
        return {"models": [{"name": name, **about} for name in TYPESAFE_MODELS]}

    @router.post("/chat/completions", include_in_schema=False)
    async def chat_completions() -> Response:
        raise Refusal(
            400,
            400,
            f"{JEV.model} is an evaluation model and cannot chat. Use POST /v1/evaluations.",
        )

    return router


def _usage(judgement: Judgement) -> dict[str, int]:
    return {"input_tokens": judgement.input_tokens, "output_tokens": judgement.output_tokens}


def _named(judgement: Judgement) -> dict[str, str]:
    names = {JUDGE_HEADER: judgement.answered_by, VERSION_HEADER: judgement.version}
    return {header: quote(name, safe=" :/#@>(),[]") for header, name in names.items()}


def _warnings(judgement: Judgement) -> list[dict[str, str]]:
    if all(answer.calibrated for answer in judgement.answers.values()):
        return []
    return [
        {
            "type": "other",
            "message": "Some probabilities are uncalibrated: the back end gave no measured ones.",
        }
    ]


def _typesafe_answer(answer: Answer, question: Question) -> dict[str, Any]:
    written = SYSTEMONE.write_answer(answer)
    if answer.type == "boolean":
        return written
    written["confidence"] = round(_confidence(Answer(answer.type, written["probabilities"])), 2)
    return {**written, "legend": question.options} if answer.type == "score" else written


def _confidence(answer: Answer) -> float:
    """TypeSafe's measure: 0 for even odds, and 1 for certainty."""
    count = len(answer.probabilities)
    if count == 1:
        return 1.0
    if answer.type == "choice":
        return max(0.0, (max(answer.probabilities.values()) - 1 / count) / (1 - 1 / count))
    even_spread = sum(abs(level - (count - 1) / 2) for level in range(count)) / count
    return max(0.0, 1 - answer.spread / even_spread)
