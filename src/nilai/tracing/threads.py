"""Keeps a span with its case when the app hands work to a thread, which starts without context variables."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context
from functools import cache, partial, wraps
from typing import Any

from nilai.tracing.capture import place

_unattached = Context()


@cache
def follow_threads() -> None:
    """Make threads and thread pools inherit the running case. Code outside a case is left as it was."""
    start = threading.Thread.start
    submit: Callable[..., Any] = ThreadPoolExecutor.submit

    @wraps(start)
    def start_in_case(thread: threading.Thread) -> None:
        if place.get()[0] is not None:
            thread.run = partial(copy_context().run, thread.run)  # type: ignore[method-assign]
        start(thread)

    @wraps(submit)
    def submit_in_case(
        pool: ThreadPoolExecutor, function: Callable[..., Any], /, *args: Any, **kwargs: Any
    ) -> Any:
        if place.get()[0] is None:
            return submit(pool, function, *args, **kwargs)
        # A pool's threads outlive the case that made them start, so only the task may carry the case.
        return _unattached.copy().run(
            submit, pool, partial(copy_context().run, function), *args, **kwargs
        )

    threading.Thread.start = start_in_case  # type: ignore[method-assign, assignment]
    ThreadPoolExecutor.submit = submit_in_case  # type: ignore[method-assign, assignment]
