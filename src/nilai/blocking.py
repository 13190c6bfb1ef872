"""The two crossings between blocking and async code. Neither can keep the process from exiting."""

import asyncio
import os
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")

_IDLE_SECONDS = 30
_GRACE_SECONDS = 1


class _DaemonThreads(ThreadPoolExecutor):
    """A thread for every call in progress. The standard pool is joined at exit, so one stuck call would hang it."""

    def __init__(self) -> None:
        self.forget_threads()

    def forget_threads(self) -> None:
        self._idle: list[SimpleQueue[Callable[[], None]]] = []

    def start(self, job: Callable[[], None]) -> None:
        try:
            self._idle.pop().put(job)
        except IndexError:
            threading.Thread(
                target=self._serve, args=([job],), name="nilai-call", daemon=True
            ).start()

    def _serve(self, next_job: list[Callable[[], None]]) -> None:
        inbox: SimpleQueue[Callable[[], None]] = SimpleQueue()
        while True:
            next_job.pop()()
            self._idle.append(inbox)
            try:
                next_job.append(inbox.get(timeout=_IDLE_SECONDS))
            except Empty:
                with suppress(ValueError):
                    self._idle.remove(inbox)
                    return
                next_job.append(inbox.get())  # A caller took this thread just as it timed out.

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        call = partial(copy_context().run, function, *args, **kwargs)

        def job() -> None:
            if future.set_running_or_notify_cancel():
                _settle(future, *_attempt(call))

        self.start(job)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """The threads are shared by every loop, and leave by themselves when idle."""


_threads = _DaemonThreads()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_threads.forget_threads)


def _attempt(call: Callable[[], Any]) -> tuple[Any, BaseException | None]:
    try:
        return call(), None
    except StopIteration as error:  # A future refuses to carry it.
        return None, RuntimeError(f"{error!r} was raised")
    except BaseException as error:
        return None, error


def _settle(
    future: "Future[Any] | asyncio.Future[Any]", value: Any, error: BaseException | None
) -> None:
    if future.done():
        return
    if error is None:
        future.set_result(value)
    else:
        future.set_exception(error)


def in_thread(function: Callable[..., T], *args: Any) -> asyncio.Future[T]:
    """Call a blocking function off the event loop, with the caller's context variables."""
    loop = asyncio.get_running_loop()
    future: asyncio.Future[T] = loop.create_future()
    call = partial(copy_context().run, function, *args)

    def job() -> None:
        outcome = _attempt(call)
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
            loop.call_soon_threadsafe(_settle, future, *outcome)

    _threads.start(job)
    return future


def run_blocking(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine from blocking code, even where a loop is already running, as in a notebook."""
    loop = asyncio.new_event_loop()
    loop.set_default_executor(_threads)
    task = loop.create_task(coroutine)
    if not _is_in_loop():
        return _drive(loop, task)
    finished: Future[T] = _threads.submit(_drive, loop, task)
    try:
        return finished.result()
    except KeyboardInterrupt:
        loop.call_soon_threadsafe(task.cancel)
        with suppress(asyncio.CancelledError):
            finished.result()
        raise


def _is_in_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def _drive(loop: asyncio.AbstractEventLoop, task: asyncio.Task[T]) -> T:
    try:
        return loop.run_until_complete(task)
    finally:
        if task.cancel():  # Interrupted: let it save what it has.
            loop.run_until_complete(asyncio.wait([task]))
        # Unlike asyncio.run, this does not wait for ever for a task that ignores cancellation.
        if leftovers := [other for other in asyncio.all_tasks(loop) if other.cancel()]:
            loop.run_until_complete(asyncio.wait(leftovers, timeout=_GRACE_SECONDS))
            _abandon([other for other in leftovers if not other.done()])
        loop.run_until_complete(loop.shutdown_asyncgens())
        loop.close()


def _abandon(tasks: list[asyncio.Task[Any]]) -> None:
    """Keep tasks alive for good. Collecting one throws into it, and with no loop left it could spin for ever."""
    if tasks:
        threading.Thread(
            target=lambda kept: threading.Event().wait(), args=(tasks,), daemon=True
        ).start()
