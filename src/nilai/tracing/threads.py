"""Keeps a span with its case when the app hands work to a thread, a pool or a task.

A worker that one case happens to start may then serve every case. So each piece of work is a
Branch, and its spans count only if it is over when the case is, and served no other case.
"""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import Context, copy_context
from functools import partial, wraps
from typing import Any

from nilai.tracing.capture import Branch, Capture, current_branch, place

Method = Callable[..., Any]

_lock = threading.Lock()
_users: dict[object, tuple[int, Callable[[], None]]] = {}
_late: list[Callable[[], None]] = []


@contextmanager
def following_work() -> Iterator[None]:
    """While any case is running. Code outside a case is left as it was, and so is the process."""
    loop = asyncio.get_running_loop()
    # An app may run a loop of its own, and the run's loop may be of another kind, such as uvloop.
    standard = asyncio.BaseEventLoop
    kind = standard if isinstance(loop, standard) else type(loop)
    with (
        _shared(threading, _follow_threads),
        _shared(wrap_until_work_ends, lambda: _unwrap_late),
        _shared(standard, partial(_follow_tasks, standard)),
        _shared(kind, partial(_follow_tasks, kind)),
    ):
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


def wrap_until_work_ends(*methods: tuple[type, str, Method]) -> None:
    """For a library that may be imported only after the first case has begun."""
    if not _late:
        with _lock:
            if not _late:
                _late.append(_wrap_all(*methods))


def _unwrap_late() -> None:
    while _late:
        _late.pop()()


def _branch_off() -> tuple[Branch, Context]:
    branch, context = Branch(), copy_context()
    context.run(current_branch.set, branch)
    return branch, context


def _follow_threads() -> Callable[[], None]:
    return _wrap_all(
        (threading.Thread, "start", _start),
        (threading.Thread, "join", _join),
        (ThreadPoolExecutor, "submit", _submit),
        (Future, "__init__", _make_future),
        (Future, "set_result", _set_result),
        (threading.Condition, "wait", _wait),
        (threading.Condition, "notify", _notify),
        (threading.Semaphore, "release", _release),
        (asyncio.Lock, "release", _release),
        (asyncio.Semaphore, "release", _release),
    )


def _wrap_all(*methods: tuple[type, str, Method]) -> Callable[[], None]:
    undo = ExitStack()
    for owner, name, through in methods:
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


def _make_future(make: Method, future: Future[Any]) -> None:
    make(future)
    vars(future)["_nilai_case"] = place.get()[0]


def _set_result(set_result: Method, future: Future[Any], result: Any) -> None:
    if vars(future).pop("_nilai_case", None) not in (None, place.get()[0]):
        _note_handing_over()
    set_result(future, result)


def _note_handing_over() -> None:
    capture = place.get()[0]
    if branch := current_branch.get():
        branch.is_shared = True
    elif capture and capture.peer:
        capture.peer.note_handing_over()


def _wait(wait: Method, condition: threading.Condition, *args: Any, **kwargs: Any) -> Any:
    """Events and queues wait on a condition too. Its lock guards the list."""
    waiters = vars(condition).setdefault("_nilai_cases", [])
    capture = place.get()[0]
    waiters.append(capture)
    try:
        return wait(condition, *args, **kwargs)
    finally:
        waiters.remove(capture)


def _notify(notify: Method, condition: threading.Condition, *args: Any, **kwargs: Any) -> None:
    for waiter in vars(condition).get("_nilai_cases", ()):
        _note_waking_case(waiter)
    notify(condition, *args, **kwargs)


def _note_waking_case(waiter: Capture) -> None:
    capture = place.get()[0]
    if capture and capture is not waiter and capture.peer and waiter.peer:
        capture.peer.note_waking(waiter.peer)


def _follow_tasks(loops: type) -> Callable[[], None]:
    return _wrap_all((loops, "create_task", _create_task), (loops, "call_soon", _call_soon))


def _create_task(create: Method, *args: Any, **options: Any) -> Any:
    if options.get("context") is not None:
        return create(*args, **options)
    branch, context = _branch_off()
    task = context.run(create, *args, **options)
    branch.has_ended = lambda: task.done() or task.cancelling()
    return task


def _call_soon(
    call_soon: Method, loop: Any, callback: Method, *args: Any, context: Context | None = None
) -> Any:
    """A finished future wakes each waiter this way, in the waiter's own context."""
    if context and args and asyncio.isfuture(args[0]):
        _note_waking(args[0], context.get(place, (None, None))[0], loop)
    return call_soon(loop, callback, *args, context=context)


def _note_waking(future: Any, waiter: Capture | None, loop: Any) -> None:
    # Outside a task, the context is that of whoever first opened a connection.
    if waiter is None or not future.done() or not (task := asyncio.current_task(loop)):
        return
    if (branch := current_branch.get()) is None:
        if waiter is not place.get()[0] and _holds_a_result(future):
            _note_handing_over()
        else:
            _note_waking_case(waiter)
    elif waiter is place.get()[0]:
        branch.is_awaited |= future is task
    elif future is task or _holds_a_result(future):
        branch.is_shared = True
    else:
        branch.has_woken_others = True


def _holds_a_result(future: Any) -> bool:
    """Events and queues wake their waiters with None or True."""
    if future.cancelled() or future.exception():
        return False
    return future.result() is not None and future.result() is not True


def _release(release: Method, lock: object, *args: Any, **kwargs: Any) -> None:
    """To let the next case in is not to work for it."""
    Context().run(release, lock, *args, **kwargs)
