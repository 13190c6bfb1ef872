"""How many calls a provider gets at once. The limit follows what it shows that it can take."""

import asyncio
import math
import time
from collections import deque

from nilai.remote.providers import Endpoint

_FIRST_LIMIT = 16  # All that a wrong key or a strict provider gets to refuse.
_OPEN_LIMIT = 192  # After a few quick answers, if none was refused.
# The first answer can overtake the refusals of the calls that were sent with it.
_ANSWERS_TO_OPEN = 8
_HIGHEST_LIMIT = 512

_processes = 1


def share_limits(processes: int) -> None:
    """Keep to this process's share of each provider's limits, as one of `processes` workers."""
    global _processes
    _processes = max(1, processes)


class Pacer:
    """Admits calls to one endpoint in order of arrival. It is used from the network loop alone."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self.limit = max(1, _FIRST_LIMIT // _processes)
        # A self-hosted server refuses nothing: it queues, and a queued call uses up its deadline.
        self._may_open = not endpoint.is_self_hosted
        self.successes = 0
        self.pauses = self.silences = 0  # Since the last success.
        self._in_flight = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._next_start = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._patience = 1  # Successes to see before one more call is let in.
        self._streak = 0
        self._quickest = math.inf

    async def enter(self) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._admit()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled() and turn.exception() is None:
                self.leave()
            raise

    def leave(self) -> None:
        self._in_flight -= 1
        self._admit()

    def succeeded(self, seconds: float, deadline: float) -> None:
        self.successes += 1
        self.pauses = self.silences = 0
        self._quickest = min(self._quickest, seconds)
        # Else the provider is only slow, and fewer calls would not help.
        is_queueing = seconds > 2 * self._quickest
        if is_queueing and seconds > 0.5 * deadline:
            self.back_off()
        elif self._may_open and self.successes >= _ANSWERS_TO_OPEN and seconds < 0.02 * deadline:
            self.limit, self._may_open = max(self.limit, _OPEN_LIMIT // _processes), False
        elif self._in_flight >= self.limit and (seconds < 0.2 * deadline or not is_queueing):
            self._streak += 1
            if self._streak >= self._patience:
                self.limit = min(self.limit + 1, _HIGHEST_LIMIT)
                self._streak, self._patience = 0, max(1, self._patience // 2)

    def back_off(self) -> None:
        """One call was too many. After a refused burst, those still in flight are the limit."""
        self.limit = max(1, min(self.limit, self._in_flight - 1))
        self._streak, self._patience, self._may_open = 0, 8 * self.limit, False

    def throttled(self, delay: float) -> None:
        self.back_off()
        # Refused while alone: the limit is one of rate, so every caller must wait.
        if self._in_flight == 1:
            self.pauses += 1
            self._next_start = max(self._next_start, time.monotonic() + delay)

    def turn_away(self, error: Exception) -> None:
        """Fail the waiting calls, which would meet the same error. Later ones go singly."""
        self.limit, self.pauses, self.silences = 1, 0, 0
        while self._waiting:
            if not (turn := self._waiting.popleft()).done():
                turn.set_exception(type(error)(*error.args))

    def _admit(self) -> None:
        most = max(1, (self._endpoint.concurrency or _HIGHEST_LIMIT) // _processes)
        while self._waiting and self._in_flight < min(self.limit, most) and self._timer is None:
            now = time.monotonic()
            if self._waiting[0].done():
                self._waiting.popleft()
            elif now < self._next_start:
                self._timer = asyncio.get_running_loop().call_later(
                    self._next_start - now, self._wake
                )
            else:
                if rate := self._endpoint.requests_per_minute:
                    self._next_start = now + 60 * _processes / rate
                self._in_flight += 1
                self._waiting.popleft().set_result(None)

    def _wake(self) -> None:
        self._timer = None
        self._admit()
