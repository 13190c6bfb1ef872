"""The two crossings between blocking and async code. Neither can keep the process alive."""

import asyncio
import atexit
import os
import threading
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent.futures import Executor, Future
from contextlib import nullcontext, suppress
from contextvars import Context, copy_context
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from nilai.app_loop import UsualLoop, lend_to_this_thread, sharing_the_main_loop

T = TypeVar("T")
_Job = Callable[[], None]
_Call = tuple[asyncio.Future[Any], Callable[[], Any]]

_IDLE_SECONDS = 0.5
_GRACE_SECONDS = 1


class _DaemonThreads:
    """A thread for each call in progress, which is used again for a moment and then ends.

    The standard pool is joined at exit, so one stuck call would keep the process alive.
    """

    def __init__(self) -> None:
        self.forget_threads()

    def forget_threads(self) -> None:
        self._lock = threading.Lock()
        self._jobs: deque[_Job] = deque()
        self._idle: list[SimpleQueue[None]] = []
        self._is_waking = False

    def start(self, jobs: list[_Job]) -> None:
        with self._lock:
            self._jobs += jobs
            self._wake_one()

    def _wake_one(self) -> None:
        """One at a time, and each wakes the next if jobs still wait. Quick jobs share one."""
        if self._is_waking:
            return
        if self._idle:
            self._idle.pop().put(None)
        else:
            thread = threading.Thread(target=self._serve, name="nilai-call", daemon=True)
            Context().run(thread.start)  # It belongs to no case.
        self._is_waking = True

    def _serve(self) -> None:
        bell: SimpleQueue[None] = SimpleQueue()
        while True:
            with self._lock:
                self._is_waking = False
            while job := self._next_job(bell):
                job()
            try:
                bell.get(timeout=_IDLE_SECONDS)
            except Empty:
                with self._lock:
                    if bell in self._idle:
                        self._idle.remove(bell)
                        return
                bell.get()  # It was rung just as this thread timed out.

    def _next_job(self, bell: SimpleQueue[None]) -> _Job | None:
        with self._lock:
            if not self._jobs:
                self._idle.append(bell)
                return None
            if len(self._jobs) > 1:
                with suppress(RuntimeError):  # No more threads can start, so the others wait.
                    self._wake_one()
            return self._jobs.popleft()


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


class _LoopCalls:
    """The blocking calls of one event loop.

    To wake a thread or the loop costs more than most calls do. So the calls of one turn of the
    loop start together, and the loop hears of results only when no call waits for a thread.
    """

    def __init__(self) -> None:
        self._new: list[_Call] = []
        self._waiting: deque[_Call] = deque()
        self._finished: deque[tuple[asyncio.Future[Any], Any, BaseException | None]] = deque()
        self._is_announced = False

    def add(self, loop: asyncio.AbstractEventLoop, function: Callable[[], T]) -> asyncio.Future[T]:
        if not self._new:
            loop.call_soon(self.start)
        future: asyncio.Future[T] = loop.create_future()
        self._new.append((future, partial(copy_context().run, function)))
        return future

    def start(self) -> None:
        new, self._new = self._new, []
        if new:
            self._waiting += new
            _threads.start([self._run_next] * len(new))

    def _run_next(self) -> None:
        future, call = self._waiting.popleft()
        self._announce(future.get_loop())  # Earlier results must not wait for a slow call.
        lend_to_this_thread()
        self._finished.append((future, *_attempt(call)))
        self._announce(future.get_loop())

    def _announce(self, loop: asyncio.AbstractEventLoop) -> None:
        if self._waiting or self._is_announced or not self._finished:
            return
        self._is_announced = True
        try:
            loop.call_soon_threadsafe(self._deliver)
        except RuntimeError:  # The loop has closed, so nobody is waiting.
            self._finished.clear()
            self._is_announced = False

    def _deliver(self) -> None:
        self._is_announced = False
        while self._finished:
            _settle(*self._finished.popleft())


_calls: WeakKeyDictionary[asyncio.AbstractEventLoop, _LoopCalls] = WeakKeyDictionary()


def in_thread(function: Callable[..., T], *args: Any) -> asyncio.Future[T]:
    """Call a blocking function off the event loop, with the caller's context variables."""
    loop = asyncio.get_running_loop()
    return _calls_of(loop).add(loop, partial(function, *args))


def _calls_of(loop: asyncio.AbstractEventLoop) -> _LoopCalls:
    return _calls.get(loop) or _calls.setdefault(loop, _LoopCalls())


class _Loop(UsualLoop):
    """An app's `asyncio.to_thread` gets our threads, which neither limit it nor outlive it."""

    def run_in_executor(  # type: ignore[override]
        self, executor: Executor | None, func: Callable[..., T], *args: Any
    ) -> asyncio.Future[T]:
        if executor is not None:
            return super().run_in_executor(executor, func, *args)
        calls = _calls_of(self)
        future = calls.add(self, partial(func, *args))
        calls.start()  # The app may block the loop until this call has begun.
        return future

    def __del__(self) -> None:
        """A forked child must not close a resting loop, whose selector is still its parent's."""


# An app's async client keeps connections that work only in the loop that opened them. So between
# its runs the main thread's loop rests here, by process id.
_resting: dict[int, _Loop] = {}


def _rest(loop: _Loop) -> None:
    _close_resting()  # That of a nested run
    _resting[os.getpid()] = loop


@atexit.register
def _close_resting() -> None:
    if loop := _resting.pop(os.getpid(), None):
        _close(loop)


def _close(loop: _Loop) -> None:
    loop.run_until_complete(loop.shutdown_asyncgens())
    loop.close()


def run_blocking(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine from blocking code, even where a loop is running, as in a notebook."""
    is_main = threading.current_thread() is threading.main_thread()
    loop = _resting.pop(os.getpid()) if is_main and os.getpid() in _resting else _Loop()
    task = loop.create_task(coroutine)
    drive = partial(_drive, loop, task, _rest if is_main else _close)
    if not _is_in_loop():
        with sharing_the_main_loop() if is_main else nullcontext():
            return drive()
    finished: Future[T] = Future()
    _threads.start([lambda: _settle(finished, *_attempt(drive))])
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


def _drive(loop: _Loop, task: asyncio.Task[T], release: Callable[[_Loop], None]) -> T:
    try:
        return loop.run_until_complete(task)
    finally:
        if task.cancel():  # Interrupted: let it save what it has.
            loop.run_until_complete(asyncio.wait([task]))
        # Unlike asyncio.run, this does not wait for ever for a task that ignores cancellation.
        if leftovers := [other for other in asyncio.all_tasks(loop) if other.cancel()]:
            loop.run_until_complete(asyncio.wait(leftovers, timeout=_GRACE_SECONDS))
        if stubborn := [other for other in leftovers if not other.done()]:
            _abandon(stubborn)
            _close(loop)
        else:
            release(loop)


def _abandon(tasks: list[asyncio.Task[Any]]) -> None:
    """Keep tasks for good. Collecting one throws into it, and it could then spin for ever."""
    threading.Thread(
        target=lambda kept: threading.Event().wait(), args=[tasks], daemon=True
    ).start()
