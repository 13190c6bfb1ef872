"""The one event loop that an app's blocking code finds, in whichever of our threads it runs.

A framework's `run_sync` runs its thread's default loop. But the app's async client is shared by
all threads, and its connections work only in the loop that opened them.
"""

import asyncio
import atexit
import os
import sys
import threading
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from contextvars import Context
from operator import attrgetter
from typing import Any, TypeVar, cast

T = TypeVar("T")

if sys.platform == "win32":
    UsualLoop = asyncio.ProactorEventLoop
else:
    UsualLoop = asyncio.SelectorEventLoop


class _SharedLoop:
    """Stands for a loop that several threads may run at once: one does, and the others wait."""

    __class__ = UsualLoop  # type: ignore[assignment]  # asyncio accepts nothing but a loop.

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.real: asyncio.AbstractEventLoop | None = None
        self.is_driven = False
        self._turn = threading.Condition()

    def _loop(self) -> asyncio.AbstractEventLoop:
        with self._turn:
            if self.real is None or self._is_taken(self.real):
                self.real = asyncio.new_event_loop()
                self.real.set_debug(False)  # That would refuse a task from another thread.
                atexit.register(_close_if_idle, self.real, os.getpid())
            return self.real

    def _is_taken(self, loop: asyncio.AbstractEventLoop) -> bool:
        """The main thread has closed it, or is running it and may block it."""
        return loop.is_closed() or (loop.is_running() and not self.is_driven)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loop(), name)

    def run_until_complete(self, work: Awaitable[T]) -> T:
        loop = self._loop()
        future = asyncio.ensure_future(work, loop=loop)
        # In an empty context, because to take turns is not to work for another case.
        future.add_done_callback(lambda _: Context().run(self._wake_waiters))
        loop.call_soon_threadsafe(bool)  # Its driver may be asleep.
        if Context().run(self._takes_turn, future):
            try:
                loop.run_until_complete(future)
            finally:
                Context().run(self._end_turn)
        return future.result()

    def _takes_turn(self, future: asyncio.Future[Any]) -> bool:
        with self._turn:
            self._turn.wait_for(lambda: future.done() or not self.is_driven)
            if future.done():
                return False
            self.is_driven = True
            return True

    def _end_turn(self) -> None:
        with self._turn:
            self.is_driven = False
            self._turn.notify_all()

    def _wake_waiters(self) -> None:
        with self._turn:
            self._turn.notify_all()

    def is_running(self) -> bool:
        """Code that runs in the loop finds the real one, so whoever asks here may run it."""
        return False

    async def shutdown_asyncgens(self) -> None:
        """They may be another case's streams."""

    def close(self) -> None:
        """Other cases still need it."""


def _close_if_idle(loop: asyncio.AbstractEventLoop, owner: int) -> None:
    if os.getpid() == owner and not loop.is_running():
        loop.close()


_shared = _SharedLoop()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_shared.forget)


def lend_to_this_thread() -> None:
    asyncio.set_event_loop(cast(asyncio.AbstractEventLoop, _shared))


@contextmanager
def sharing_the_main_loop() -> Iterator[None]:
    """The main thread may call the app too, before a run and after it."""
    own = _default_loop()
    if own and own is not cast(object, _shared) and not own.is_closed() and not _shared.is_driven:
        _shared.real = own
    try:
        yield
    finally:
        if _shared.is_driven:  # By a call that timed out.
            lend_to_this_thread()
        elif _shared.real and not _shared.real.is_closed():
            asyncio.set_event_loop(_shared.real)


def _default_loop() -> asyncio.AbstractEventLoop | None:
    """`get_event_loop` would make one, or warn."""
    try:
        return attrgetter("_event_loop_policy._local._loop")(asyncio.events)  # type: ignore[no-any-return]
    except AttributeError:
        return None
