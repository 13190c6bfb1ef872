"""The same questions about many states."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from nilai.blocking import run_blocking
from nilai.errors import JudgeError, RemoteError
from nilai.judge.protocol import Answer, Judge, Question

_STATES_AT_ONCE = 512
_STATES_AT_ONCE_LOCALLY = 32


class Asked(NamedTuple):
    state: Any
    answers: dict[str, Answer]
    error: str | None = None


def ask_each(judge: Judge, states: Iterable[Any], questions: Mapping[str, Question]) -> Iterator[Asked]:
    """In the order of `states`. One state's failure does not stop the rest, but StopRun does."""

    async def ask_one(state: Any) -> Asked:
        try:
            return Asked(state, await judge.ask(state, questions))
        except (JudgeError, RemoteError) as error:
            return Asked(state, {}, str(error))

    async def ask_page(page: list[Any]) -> list[Asked]:
        return await asyncio.gather(*map(ask_one, page))

    remaining = iter(states)
    try:
        while page := list(islice(remaining, _STATES_AT_ONCE_LOCALLY if judge.is_local else _STATES_AT_ONCE)):
            yield from run_blocking(ask_page(page))
    finally:
        run_blocking(judge.aclose())
