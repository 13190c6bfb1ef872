"""The bridge to OpenTelemetry: our spans go out, and other libraries' spans join the case's trace.

A case keeps its own copy of our spans, so the app's sampler or length limit never changes a score.
"""

import threading
from collections.abc import Callable
from functools import cache
from typing import Any

from opentelemetry import context as otel_context
from opentelemetry import trace as otel_trace
from opentelemetry.sdk.trace import ReadableSpan, SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.id_generator import RandomIdGenerator

from nilai.records import ABSENT, Span
from nilai.tracing.capture import (
    Branch,
    Capture,
    current_branch,
    export_is_set,
    masking_functions,
    new_span_id,
    new_trace_id,
    place,
)
from nilai.tracing.masking import Masker
from nilai.tracing.threads import wrap_until_work_ends
from nilai.values import as_text, plain

_SCOPE = "nilai"


class _JoinCases(SpanProcessor):
    """Files another library's span under the case that was running when the span began."""

    def __init__(self) -> None:
        self._captures: dict[int, tuple[Capture, Branch | None]] = {}

    def on_start(self, span: Any, parent_context: Any = None) -> None:
        capture, _ = place.get()
        if capture and span.instrumentation_scope.name != _SCOPE:
            self._captures[span.context.span_id] = capture, current_branch.get()

    def on_end(self, span: ReadableSpan) -> None:
        if span.context and (found := self._captures.pop(span.context.span_id, None)):
            capture, branch = found
            capture.add(_foreign_span(span, capture.trace_id), branch)


def _foreign_span(span: Any, trace_id: str) -> Span:
    from nilai.tracing.dialects import interpret

    made = Span(
        trace_id,
        otel_trace.format_span_id(span.context.span_id),
        span.name,
        parent_id=otel_trace.format_span_id(span.parent.span_id) if span.parent else None,
        start=span.start_time,
        end=span.end_time,
        error=None if span.status.is_ok else span.status.description or "error",
        attributes=plain(dict(span.attributes)),
    )
    return interpret(made, [(event.name, event.attributes or {}) for event in span.events])


_lock = threading.Lock()
_joined: set[TracerProvider] = set()


def _tracer(in_run: bool) -> otel_trace.Tracer:
    """The app's provider, or else ours. Ours becomes global only to export outside a run.

    A global provider can be set only once, so a run lends ours to other libraries' tracers.
    """
    provider = otel_trace.get_tracer_provider()
    if in_run:
        wrap_until_work_ends(*_IN_A_CASE)
    if isinstance(provider, otel_trace.ProxyTracerProvider):
        if in_run:
            provider = _own_provider()
        elif export_is_set():
            provider = _own_provider()
            otel_trace.set_tracer_provider(provider)
    return _tracer_of(provider)


@cache
def _tracer_of(provider: otel_trace.TracerProvider) -> otel_trace.Tracer:
    _join(provider)
    return provider.get_tracer(_SCOPE)


def _join(provider: otel_trace.TracerProvider) -> None:
    with _lock:
        if isinstance(provider, TracerProvider) and provider not in _joined:
            _joined.add(provider)
            provider.add_span_processor(_JoinCases())


def _with_lent_tracer(start: Callable[..., Any], proxy: Any, *args: Any, **options: Any) -> Any:
    if not isinstance(otel_trace.get_tracer_provider(), otel_trace.ProxyTracerProvider):
        return start(proxy, *args, **options)
    return getattr(_lent_tracer(), start.__name__)(*args, **options)


@cache
def _lent_tracer() -> otel_trace.Tracer:
    return _own_provider().get_tracer("app")


def _get_tracer(get: Callable[..., Any], provider: Any, *args: Any, **options: Any) -> Any:
    """The app may set its provider in the middle of a case."""
    if provider is otel_trace.get_tracer_provider():
        _join(provider)
    return get(provider, *args, **options)


_IN_A_CASE = (
    (otel_trace.ProxyTracer, "start_span", _with_lent_tracer),
    (otel_trace.ProxyTracer, "start_as_current_span", _with_lent_tracer),
    (TracerProvider, "get_tracer", _get_tracer),
    # The SDK draws its ids from the global generator, so an app that seeds that would repeat them.
    (RandomIdGenerator, "generate_span_id", lambda *_: int(new_span_id(), 16)),
    (RandomIdGenerator, "generate_trace_id", lambda *_: int(new_trace_id(), 16)),
)


@cache
def _own_provider() -> TracerProvider:
    provider = TracerProvider()
    _join(provider)
    if export_is_set():
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.trace.export import BatchSpanProcessor

        # A fast run outpaces the default queue of 2,048, which drops what does not fit.
        provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(), max_queue_size=262_144))
    return provider


class Mirror:
    """The OpenTelemetry span that stands for one of ours."""

    def __init__(self, twin: otel_trace.Span, capture: Capture | None) -> None:
        self._twin = twin
        self._call_context = capture.short_context if capture else None

    def resume(self) -> None:
        self._token = otel_context.attach(otel_trace.set_span_in_context(self._twin))

    def suspend(self) -> None:
        otel_context.detach(self._token)

    def finish(self, span: Span, error: BaseException | None) -> None:
        if self._twin.is_recording():
            span = Masker(self._call_context).span(span)
            for own in tuple(masking_functions):
                span = Masker(own=own).span(span)
            self._twin.set_attributes(_attributes(span))
            if error is not None:
                self._twin.set_status(otel_trace.StatusCode.ERROR, span.error)
        self._twin.end(span.end)


def start_mirror(span: Span, capture: Capture | None) -> Mirror:
    """Open the twin of a span, and give the span the twin's ids so that both tell one story."""
    starts_case = capture is not None and span.parent_id is None
    parent = otel_context.Context() if starts_case else otel_context.get_current()
    twin = _tracer(in_run=capture is not None).start_span(span.name, parent, start_time=span.start)
    if twin.is_recording():
        ids = twin.get_span_context()
        parent_ids = otel_trace.get_current_span(parent).get_span_context()
        span.id = otel_trace.format_span_id(ids.span_id)
        if parent_ids.is_valid:
            span.parent_id = otel_trace.format_span_id(parent_ids.span_id)
        if capture and not capture.spans:
            capture.trace_id = otel_trace.format_trace_id(ids.trace_id)
    return Mirror(twin, capture)


_OPENINFERENCE_KINDS = {"retriever": "RETRIEVER", "tool": "TOOL", "model": "LLM"}


def _attributes(span: Span) -> dict[str, Any]:
    """OpenInference's names, which most trace viewers read, and our own kind beside them."""
    attributes: dict[str, Any] = {
        key: value if isinstance(value, bool | int | float) else as_text(value)
        for key, value in span.attributes.items()
    }
    attributes["nilai.kind"] = span.kind
    attributes["openinference.span.kind"] = _OPENINFERENCE_KINDS.get(span.kind, "CHAIN")
    for side, value in (("input", span.input), ("output", span.output)):
        if value is not ABSENT:
            attributes[f"{side}.value"] = as_text(value)
            media_type = "text/plain" if isinstance(value, str) else "application/json"
            attributes[f"{side}.mime_type"] = media_type
    if span.kind == "model":
        attributes["llm.token_count.prompt"] = span.input_tokens
        attributes["llm.token_count.completion"] = span.output_tokens
    return attributes
