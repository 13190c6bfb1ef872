"""Time limits that hold even for code that ignores cancellation or blocks the event loop."""

import asyncio
import signal
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, Self, TypeVar

from msgspec import Struct

from nilai.blocking import in_thread
from nilai.errors import NilaiError

T = TypeVar("T")

_TICK_SECONDS = 0.05
_INTERRUPT: signal.Signals | None = getattr(signal, "SIGUSR2", None)


class TimedOut(NilaiError):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"Timed out after {seconds:g} s. Allow longer with --timeout.")


class _Call(Struct):
    waiter: asyncio.Future[Any]
    is_excused: Callable[[], bool]
    seconds_left: float
    has_ticked: bool = False  # The first tick also covers time from before the call began.


class Deadlines:
    """Gives each call the same time. While one blocks the loop, the others' clocks stand still."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._calls: dict[asyncio.Future[Any], _Call] = {}

    def __enter__(self) -> Self:
        self._loop = asyncio.get_running_loop()
        self._closed = threading.Event()
        self._last_tick = time.monotonic()
        self._timer = self._loop.call_later(_TICK_SECONDS, self._tick)
        self._cleanup = ExitStack()
        # Only the main thread can be interrupted in a blocking call.
        is_main = threading.current_thread() is threading.main_thread()
        usual = (signal.SIG_DFL, _interrupt_blocker)
        if _INTERRUPT and is_main and signal.getsignal(_INTERRUPT) in usual:
            self._cleanup.enter_context(_handling(_INTERRUPT))
            watcher = threading.Thread(
                target=self._watch_for_blocker, args=[_INTERRUPT], name="nilai-limit", daemon=True
            )
            watcher.start()
            self._cleanup.callback(watcher.join)  # Its signal would end a process with no handler.
        return self

    def __exit__(self, *exception: object) -> None:
        self._timer.cancel()
        self._closed.set()
        self._cleanup.close()

    async def limit(self, call: Coroutine[Any, Any, T], is_excused: Callable[[], bool] = bool) -> T:
        """The call's result, or TimedOut. It runs as a task of its own, so it can be left behind.

        Time does not count while `is_excused()`.
        """
        waiter: asyncio.Future[T] = self._loop.create_future()
        task = self._loop.create_task(_relay(call, waiter))
        self._calls[task] = _Call(waiter, is_excused, self._seconds)
        try:
            return await waiter
        finally:
            del self._calls[task]
            if task.cancel():
                task.add_done_callback(lambda _: call.close())  # In case it never started.

    async def limit_in_thread(self, function: Callable[..., T], *args: Any) -> T:
        """The same for a blocking call, whose thread can be left behind as it is."""
        waiter = in_thread(function, *args)
        self._calls[waiter] = _Call(waiter, bool, self._seconds)
        try:
            return await waiter
        finally:
            del self._calls[waiter]

    def _tick(self) -> None:
        now = time.monotonic()
        elapsed, self._last_tick = min(now - self._last_tick, 4 * _TICK_SECONDS), now
        self._timer = self._loop.call_later(_TICK_SECONDS, self._tick)
        for call in self._calls.values():
            if call.has_ticked and not call.is_excused():
                call.seconds_left -= elapsed
            call.has_ticked = True
            if call.seconds_left <= 0 and not call.waiter.done():
                call.waiter.set_exception(TimedOut(self._seconds))

    def _watch_for_blocker(self, interrupt: signal.Signals) -> None:
        seen, since = None, time.monotonic()
        while not self._closed.wait(_TICK_SECONDS):
            task, now = asyncio.current_task(self._loop), time.monotonic()
            if (task, self._last_tick) != seen:
                seen, since = (task, self._last_tick), now
            elif task in self._calls and now - since >= self._seconds:
                _blockers[task], since = self._seconds, now
                signal.pthread_kill(threading.main_thread().ident or 0, interrupt)


_blockers: dict[asyncio.Task[Any], float] = {}
_runs_handling = 0


@contextmanager
def _handling(interrupt: signal.Signals) -> Iterator[None]:
    """Several runs may share the main thread's loop. The last to end gives the signal back."""
    global _runs_handling
    _runs_handling += 1
    signal.signal(interrupt, _interrupt_blocker)
    try:
        yield
    finally:
        _runs_handling -= 1
        if not _runs_handling and signal.getsignal(interrupt) is _interrupt_blocker:
            signal.signal(interrupt, signal.SIG_DFL)


def _interrupt_blocker(number: int, frame: object) -> None:
    while _blockers:
        task, seconds = _blockers.popitem()
        if task is asyncio.current_task(task.get_loop()):
            raise _Interrupted(seconds)


class _Interrupted(BaseException):
    """Not an Exception, so that an app's `except Exception` cannot make an answer of a timeout."""


async def _relay(call: Coroutine[Any, Any, T], waiter: asyncio.Future[T]) -> None:
    failure: Exception
    try:
        value = await call
    except _Interrupted as interruption:
        failure = TimedOut(interruption.args[0])
    except (KeyboardInterrupt, GeneratorExit):
        raise
    except Exception as error:
        failure = error
    except BaseException as error:  # sys.exit() or a stray cancellation fails only this case.
        failure = NilaiError(f"The call ended with {error!r}.")
    else:
        if not waiter.done():
            waiter.set_result(value)
        return
    if not waiter.done():
        waiter.set_exception(failure)
