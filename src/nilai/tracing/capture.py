"""Spans, and the capture that ties each to its own case."""

import os
import random
import sys
import time
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, Self

from nilai.errors import describe
from nilai.records import ABSENT, Span, SpanKind, Trace
from nilai.values import plain

if TYPE_CHECKING:
    from nilai.tracing.otel import Mirror

# Our own generator, because an app that seeds the global one would repeat ids.
_random = random.Random()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_random.seed)


def export_is_set() -> bool:
    return any(os.environ.get(f"OTEL_EXPORTER_OTLP_{part}ENDPOINT") for part in ("", "TRACES_"))


_EXPORT_IS_SET = export_is_set()  # Asked for each span, so it is read once.


def new_trace_id() -> str:
    # Leading with the time keeps the store's index growing at one end.
    return f"{time.time_ns() // 1000:014x}{_random.getrandbits(72):018x}"


def new_span_id() -> str:
    return f"{_random.getrandbits(64) or 1:016x}"


class Capture:
    """Collects the spans of one request. `context` is what the caller passed with --context."""

    __slots__ = ("context", "spans", "trace_id")

    def __init__(self, context: Any = None) -> None:
        self.context = context
        self.trace_id = new_trace_id()
        self.spans: list[Span] = []

    def enter(self) -> None:
        """Collect what runs from here on in the current task, and in the tasks and threads that it starts."""
        place.set((self, None))

    def adopt(self, trace: Trace) -> None:
        """Use a trace that another process recorded."""
        self.trace_id, self.spans = trace.id, trace.spans

    def trace(self) -> Trace:
        return Trace(self.trace_id, sorted(self.spans, key=lambda span: span.start))


place: ContextVar[tuple[Capture | None, str | None]] = ContextVar("nilai_place", default=(None, None))
"""The capture and the id of the open span that the running code belongs to."""


def context() -> dict[str, Any]:
    """What the caller passed with `--context` or `context=`. Empty outside a run."""
    capture, _ = place.get()
    return plain(capture.context) if capture and capture.context else {}


def is_observed() -> bool:
    """Whether a span would reach anyone. If not, there is no need to pay for one."""
    return place.get()[0] is not None or _uses_opentelemetry()


def _uses_opentelemetry() -> bool:
    return _EXPORT_IS_SET or "opentelemetry.trace" in sys.modules


class Recording:
    """A span in progress: `with Recording(name, kind, input) as span: span.output = ...`."""

    __slots__ = ("_capture", "_mirror", "_token", "output", "span")

    def __init__(self, name: str, kind: SpanKind = "step", input: Any = ABSENT) -> None:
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
            self._capture.spans.append(span)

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
        span.output = recordable(self.output)
        if error is not None:
            span.error = plain(describe(error))
        if self._mirror:
            self._mirror.finish(span, error)


def recordable(value: Any) -> Any:
    if value is ABSENT:
        return value
    try:
        return plain(value)
    except Exception:  # Tracing must never break the app, whatever it passes around.
        return ABSENT
