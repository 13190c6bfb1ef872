"""A limit on paid tokens that holds even when hundreds of cases reach the judge at once."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar

from nilai.errors import StopRun
from nilai.judge.protocol import metered
from nilai.records import Usage

_SAVING_SECONDS = 0.05


class BudgetSpent(StopRun):
    """The run has spent what it was allowed."""


class _Budget:
    def __init__(self, limit: int, spent: Callable[[], int]) -> None:
        self._limit, self._spent = limit, spent
        self._reserved = 0  # Estimated tokens of the calls in flight.
        self._billed_per_estimated: float | None = None
        self._turn = asyncio.Lock()
        self._finished = asyncio.Event()

    async def reserve(self, tokens: int) -> None:
        """Wait until the calls in flight leave room. The first goes alone, to show how good the estimates are."""
        async with self._turn:
            while self._reserved and not self._has_room():
                self._finished.clear()
                await self._finished.wait()
            if self._spent() >= self._limit:
                await asyncio.sleep(_SAVING_SECONDS)  # The cases that were just paid for finish first.
                raise BudgetSpent(f"It reached --max-tokens ({self._spent():,} of {self._limit:,}).")
            self._reserved += tokens

    def release(self, tokens: int, billed: int) -> None:
        self._reserved -= tokens
        if billed:
            self._billed_per_estimated = max(self._billed_per_estimated or 0, billed / tokens)
        self._finished.set()

    def _has_room(self) -> bool:
        ratio = self._billed_per_estimated
        return ratio is not None and self._spent() + self._reserved * ratio < self._limit


_budget: ContextVar[_Budget | None] = ContextVar("nilai_budget", default=None)


@contextmanager
def token_limit(limit: int | None, spent: Callable[[], int]) -> Iterator[None]:
    """For the code inside and the tasks that it starts, remote judges raise BudgetSpent once `spent()` is `limit`."""
    token = _budget.set(None if limit is None else _Budget(limit, spent))
    try:
        yield
    finally:
        _budget.reset(token)


@asynccontextmanager
async def within_budget(estimate: Callable[[], Usage]) -> AsyncIterator[None]:
    """Wraps a remote judge's calls."""
    if (budget := _budget.get()) is None:
        yield
        return
    tokens = max(1, estimate().tokens)
    await budget.reserve(tokens)
    with metered() as usage:
        try:
            yield
        finally:
            budget.release(tokens, usage.tokens)
