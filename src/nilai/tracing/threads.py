"""Keeps a span with its case when the app hands work to a thread, a pool or a task.

A worker that one case happens to start may then serve every case. So each piece of work is a
Branch, and its spans count only if it is over when the case is.
"""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import Context, copy_context
from functools import partial, wraps
from typing import Any

from nilai.tracing.capture import Branch, current_branch, place

Method = Callable[..., Any]

_lock = threading.Lock()
_users: dict[object, tuple[int, Callable[[], None]]] = {}


@contextmanager
def following_work() -> Iterator[None]:
    """While any case is running. Code outside a case is left as it was, and so is the process."""
    loop = asyncio.get_running_loop()
    with _shared(threading, _follow_threads), _shared(loop, partial(_follow_tasks, loop)):
        yield


@contextmanager
def _shared(key: object, install: Callable[[], Callable[[], None]]) -> Iterator[None]:
    """The first user installs, and the last one undoes that."""
    with _lock:
        count, undo = _users.get(key) or (0, install())
        _users[key] = count + 1, undo
    try:
        yield
    finally:
        with _lock:
            count, undo = _users.pop(key)
            if count > 1:
                _users[key] = count - 1, undo
            else:
                undo()


def _branch_off() -> tuple[Branch, Context]:
    branch, context = Branch(), copy_context()
    context.run(current_branch.set, branch)
    return branch, context


def _follow_threads() -> Callable[[], None]:
    undo = ExitStack()
    for owner, name, through in (
        (threading.Thread, "start", _start),
        (threading.Thread, "join", _join),
        (ThreadPoolExecutor, "submit", _submit),
    ):
        undo.enter_context(_wrapped(owner, name, through))
    return undo.close


@contextmanager
def _wrapped(owner: type, name: str, through: Method) -> Iterator[None]:
    original = getattr(owner, name)

    @wraps(original)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        if place.get()[0] is None:
            return original(*args, **kwargs)
        return through(original, *args, **kwargs)

    setattr(owner, name, wrapper)
    try:
        yield
    finally:
        if getattr(owner, name) is wrapper:  # Else another library has wrapped ours meanwhile.
            setattr(owner, name, original)


def _start(start: Method, thread: threading.Thread) -> None:
    branch, context = _branch_off()
    vars(thread).update(run=partial(context.run, thread.run), _nilai_branch=branch)
    start(thread)


def _join(join: Method, thread: threading.Thread, *args: Any, **kwargs: Any) -> None:
    """A thread that merely ended may be a worker that left when its queue was empty."""
    join(thread, *args, **kwargs)
    if (branch := vars(thread).get("_nilai_branch")) and not thread.is_alive():
        branch.has_ended = lambda: True


def _submit(
    submit: Method, pool: ThreadPoolExecutor, function: Method, /, *args: Any, **kwargs: Any
) -> Any:
    branch, context = _branch_off()
    # A pool's threads outlive the case that made them start, so only the job carries the case.
    future = Context().run(submit, pool, partial(context.run, function), *args, **kwargs)
    branch.has_ended = future.done
    return future


def _follow_tasks(loop: asyncio.AbstractEventLoop) -> Callable[[], None]:
    earlier: Any = loop.get_task_factory()

    def create(_: object, coroutine: Any, **options: Any) -> "asyncio.Task[Any]":
        make = partial(earlier, loop) if earlier else partial(asyncio.Task, loop=loop)
        if place.get()[0] is None or options.get("context") is not None:
            return make(coroutine, **options)
        branch, context = _branch_off()
        task: asyncio.Task[Any] = context.run(make, coroutine, **options)
        branch.has_ended = lambda: task.done() or task.cancelling()
        return task

    def undo() -> None:
        if loop.get_task_factory() is create:
            loop.set_task_factory(earlier)

    loop.set_task_factory(create)
    return undo
