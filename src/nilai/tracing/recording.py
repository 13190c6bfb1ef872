"""Records one span, for the capture and for OpenTelemetry when that is in use."""

import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Self

from nilai.errors import describe
from nilai.records import ABSENT, Span, SpanKind
from nilai.tracing.capture import current_branch, export_is_set, new_span_id, place
from nilai.values import plain

if TYPE_CHECKING:
    from nilai.tracing.otel import Mirror

_EXPORT_IS_SET = export_is_set()  # Asked for each span, so it is read once.


def is_observed() -> bool:
    """Whether a span would reach anyone. If not, there is no need to pay for one."""
    return place.get()[0] is not None or _uses_opentelemetry()


def _uses_opentelemetry() -> bool:
    return _EXPORT_IS_SET or "opentelemetry.trace" in sys.modules


class Recording:
    """A span in progress: `with Recording(name, kind, input) as span: span.output = ...`."""

    __slots__ = ("_capture", "_mirror", "_token", "output", "span")

    def __init__(self, name: str, kind: SpanKind = "step", input: Any = ABSENT) -> None:
        if (capture := place.get()[0]) and capture.history:
            with suppress(Exception):  # Such as an array, which cannot be compared.
                input = capture.history.left_out_of(input)
        self.span = Span("", new_span_id(), name, kind, input=recordable(input))
        self.output: Any = ABSENT

    def __enter__(self) -> Self:
        self.begin()
        self.resume()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self.suspend()
        self.finish(error)

    def begin(self) -> None:
        span = self.span
        self._capture, span.parent_id = place.get()
        span.start = time.time_ns()
        self._mirror: Mirror | None = None
        if _uses_opentelemetry():
            from nilai.tracing.otel import start_mirror

            self._mirror = start_mirror(span, self._capture)
        if self._capture:
            span.trace_id = self._capture.trace_id
            self._capture.add(span, current_branch.get())

    def resume(self) -> None:
        """Become the parent of new spans. A generator does this anew for each item."""
        self._token = place.set((self._capture, self.span.id))
        if self._mirror:
            self._mirror.resume()

    def suspend(self) -> None:
        if self._mirror:
            self._mirror.suspend()
        place.reset(self._token)

    def finish(self, error: BaseException | None) -> None:
        span = self.span
        span.end = time.time_ns()
        # The repr of a stream or a future says nothing of its value.
        span.output = ABSENT if _is_unfinished(self.output) else recordable(self.output)
        if error is not None:
            span.error = plain(describe(error))
        if self._mirror:
            self._mirror.finish(span, error)


def _is_unfinished(value: Any) -> bool:
    kind = type(value)
    marks = ("__next__", "__aiter__", "__await__", "add_done_callback")
    return kind not in (str, dict, list) and any(hasattr(kind, mark) for mark in marks)


def recordable(value: Any) -> Any:
    if value is ABSENT:
        return value
    try:
        return plain(value)
    except Exception:  # Tracing must never break the app, whatever it passes around.
        return ABSENT
