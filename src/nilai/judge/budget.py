"""Limits on paid tokens and on money, which hold even when hundreds of cases run at once."""

import asyncio
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Literal, NamedTuple

from nilai.errors import StopRun
from nilai.judge.protocol import metered
from nilai.records import Trace, Usage
from nilai.remote.prices import Prices
from nilai.tracing.usage import model_calls

Payer = Literal["app", "judge"]

_SAVING_SECONDS = 0.05


class BudgetSpent(StopRun):
    """The run has spent what it was allowed."""


class Limits(NamedTuple):
    tokens: int | None = None
    dollars: float | None = None

    def share_of(self, usage: Usage) -> float:
        """How much of the nearer limit this takes. 1 is all of it."""
        return max(self._share_of_tokens(usage), self._share_of_money(usage))

    def _share_of_tokens(self, usage: Usage) -> float:
        return usage.tokens / self.tokens if self.tokens else 0

    def _share_of_money(self, usage: Usage) -> float:
        return usage.known_cost / self.dollars if self.dollars else 0

    def check_priced(self, usage: Usage) -> None:
        if self.dollars and usage.cost is None:
            raise BudgetSpent(
                "A model has no known price, so --max-cost cannot hold. Give its price in config, "
                'under [providers.NAME.prices], as "MODEL" = {input = 1.0, output = 4.0}.'
            )

    def reached_by(self, spent: Usage) -> str:
        if self._share_of_money(spent) > self._share_of_tokens(spent):
            return f"It reached --max-cost (${spent.known_cost:.4g} of ${self.dollars:g})."
        return f"It reached --max-tokens ({spent.tokens:,} of {self.tokens:,})."

    def divided(self, parts: int) -> "Limits":
        tokens = self.tokens and max(1, self.tokens // parts)
        return Limits(tokens, self.dollars and self.dollars / parts)


class _Budget:
    """A payer, the app or the judge, reserves units: cases, or estimated tokens."""

    def __init__(self, limits: Limits, spent: Usage) -> None:
        self.limits, self._spent = limits, spent
        self._reserved: Counter[Payer] = Counter()
        self._free: Counter[Payer] = Counter()
        self._billed_per_unit: dict[Payer, float] = {}
        # A sync evaluator that asks a judge does so from a loop of its own.
        self._lock = threading.Lock()
        self._next_release = _signal()

    async def reserve(self, payer: Payer, units: int) -> None:
        """Wait until there is room. A payer's first goes alone, to show what a unit costs."""
        while True:
            self.limits.check_priced(self._spent)
            with self._lock:
                if self._has_room(payer, units):
                    self._reserved[payer] += units
                    return
                if not self._reserved.total():
                    break
                released = self._next_release
            await asyncio.wrap_future(released)
        await asyncio.sleep(_SAVING_SECONDS)  # The cases that were just paid for finish first.
        raise BudgetSpent(self.limits.reached_by(self._spent))

    def release(self, payer: Payer, units: int, billed: Usage | None) -> None:
        """`billed` is None if the work says nothing about the cost."""
        with self._lock:
            self._reserved[payer] -= units
            if billed is not None:
                share = self.limits.share_of(billed) / units
                self._billed_per_unit[payer] = max(self._billed_per_unit.get(payer, 0), share)
                self._free[payer] += 0 if share else units
            released, self._next_release = self._next_release, _signal()
        released.set_result(None)

    def _has_room(self, payer: Payer, units: int) -> bool:
        # Free units say little about the next, so trust grows with their number.
        is_unknown = not self._billed_per_unit.get(payer)
        if is_unknown and self._reserved[payer] >= max(1, self._free[payer]):
            return False
        expected = sum(self._reserved[each] * cost for each, cost in self._billed_per_unit.items())
        taken = self.limits.share_of(self._spent) + expected
        # The tokens may pass their limit by one call. The money is a cap, which is not passed.
        own = units * self._billed_per_unit.get(payer, 0) if self.limits.dollars else 0
        return taken < 1 and taken + own <= 1


def _signal() -> Future[None]:
    """A future that one waiter's cancellation does not cancel for the others."""
    future: Future[None] = Future()
    future.set_running_or_notify_cancel()
    return future


_budget: ContextVar[_Budget | None] = ContextVar("nilai_budget", default=None)


@contextmanager
def limited(limits: Limits, spent: Usage) -> Iterator[None]:
    """Inside, and in the tasks started there, paid work raises BudgetSpent when no room is left.

    The caller keeps `spent` up to date.
    """
    token = _budget.set(_Budget(limits, spent) if any(limits) else None)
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
    expected = estimate()
    budget.limits.check_priced(expected)
    tokens = max(1, expected.tokens)
    await budget.reserve("judge", tokens)
    with metered() as usage:
        try:
            yield
        finally:
            budget.release("judge", tokens, usage if usage.tokens else None)


def app_within_budget() -> AbstractAsyncContextManager[Usage]:
    """Wraps one case's time in the app. Add what its model calls spent to the usage."""
    budget = _budget.get()
    return nullcontext(Usage()) if budget is None else _reserved_for_app(budget)


@asynccontextmanager
async def _reserved_for_app(budget: _Budget) -> AsyncIterator[Usage]:
    await budget.reserve("app", 1)
    token = _budget.set(None)  # A judge that the app itself asks must not wait for its own case.
    with metered() as billed:
        try:
            yield billed
        finally:
            _budget.reset(token)
            budget.release("app", 1, billed)


def add_model_calls(usage: Usage, traces: Sequence[Trace], prices: Prices | None = None) -> None:
    """Without `prices`, a call has a cost only if its span states one."""
    for trace in traces:
        for provider, names, spent in model_calls(trace):
            usage.add(prices.priced(spent, provider, *names) if prices else spent)
