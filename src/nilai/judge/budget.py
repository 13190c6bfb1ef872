"""A limit on paid tokens that holds even when hundreds of cases reach the app or the judge at once."""

import asyncio
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from typing import Literal

from nilai.errors import StopRun
from nilai.judge.protocol import metered
from nilai.records import Trace, Usage
from nilai.remote.prices import Prices
from nilai.tracing.usage import model_calls

Payer = Literal["app", "judge"]

_SAVING_SECONDS = 0.05


class BudgetSpent(StopRun):
    """The run has spent what it was allowed."""


class _Budget:
    """A payer, the app or the judge, reserves units: cases, or estimated tokens."""

    def __init__(self, limit: int, spent: Callable[[], int]) -> None:
        self._limit, self._spent = limit, spent
        self._reserved: Counter[Payer] = Counter()
        self._billed_per_unit: dict[Payer, float] = {}
        # A sync evaluator that asks a judge does so from a loop of its own.
        self._lock = threading.Lock()
        self._next_release = _signal()

    async def reserve(self, payer: Payer, units: int) -> None:
        """Wait until the work in flight leaves room. A payer's first goes alone, to show what a unit costs."""
        while True:
            with self._lock:
                if self._has_room(payer):
                    self._reserved[payer] += units
                    return
                if not self._reserved.total():
                    break
                released = self._next_release
            await asyncio.wrap_future(released)
        await asyncio.sleep(_SAVING_SECONDS)  # The cases that were just paid for finish first.
        raise BudgetSpent(f"It reached --max-tokens ({self._spent():,} of {self._limit:,}).")

    def release(self, payer: Payer, units: int, billed: int | None) -> None:
        """`billed` is None if the work says nothing about the cost."""
        with self._lock:
            self._reserved[payer] -= units
            if billed is not None:
                self._billed_per_unit[payer] = max(
                    self._billed_per_unit.get(payer, 0), billed / units
                )
            released, self._next_release = self._next_release, _signal()
        released.set_result(None)

    def _has_room(self, payer: Payer) -> bool:
        if self._reserved[payer] and payer not in self._billed_per_unit:
            return False
        expected = sum(self._reserved[each] * cost for each, cost in self._billed_per_unit.items())
        return self._spent() + expected < self._limit


def _signal() -> Future[None]:
    """A future that one waiter's cancellation does not cancel for the others."""
    future: Future[None] = Future()
    future.set_running_or_notify_cancel()
    return future


_budget: ContextVar[_Budget | None] = ContextVar("nilai_budget", default=None)


@contextmanager
def token_limit(limit: int | None, spent: Callable[[], int]) -> Iterator[None]:
    """For the code inside and the tasks that it starts, paid work raises BudgetSpent once `spent()` is `limit`."""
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
    await budget.reserve("judge", tokens)
    with metered() as usage:
        try:
            yield
        finally:
            budget.release("judge", tokens, usage.tokens or None)


@asynccontextmanager
async def app_within_budget() -> AsyncIterator[list[Trace]]:
    """Wraps one case's time in the app. Add its traces to the list, as they show what it cost."""
    traces: list[Trace] = []
    if (budget := _budget.get()) is None:
        yield traces
        return
    await budget.reserve("app", 1)
    token = _budget.set(None)  # A judge that the app itself asks must not wait for its own case.
    with metered() as asked:
        try:
            yield traces
        finally:
            _budget.reset(token)
            spent = Usage()
            add_model_calls(spent, traces)
            budget.release("app", 1, asked.tokens + spent.tokens)


def add_model_calls(usage: Usage, traces: Sequence[Trace], prices: Prices | None = None) -> None:
    """Without `prices`, a call has a cost only if its span states one."""
    for trace in traces:
        for provider, names, spent in model_calls(trace):
            usage.add(prices.priced(spent, provider, *names) if prices else spent)
