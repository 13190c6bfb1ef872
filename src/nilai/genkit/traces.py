"""Genkit's own trace format, TraceData, which its apps send and its store keeps."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct

from nilai.records import ABSENT, Span, Trace
from nilai.tracing.dialects import interpret
from nilai.values import as_text, encode

_WRAPPER_MARKS = ("genkit:metadata:genkit-dev-internal", "genkit:metadata:flow:wrapperAction")
_LATEST_MILLISECOND = 9e12

_Id = Annotated[str, Meta(pattern=r"\A[ -~]{0,200}\Z")]


class _Status(Struct):
    code: float = 0
    message: str | None = None


class _Annotation(Struct):
    description: str = ""
    attributes: dict[str, Any] = {}


class _TimeEvent(Struct):
    annotation: _Annotation


class _TimeEvents(Struct, rename="camel"):
    time_event: list[_TimeEvent] | None = None


class SpanData(Struct, rename="camel"):
    span_id: _Id
    parent_span_id: _Id | None = None
    display_name: str = ""
    start_time: float = 0
    end_time: float | None = None  # 0 or missing while the span is open.
    attributes: dict[str, Any] = {}
    status: _Status | None = None
    time_events: _TimeEvents | None = None

    def span(self, trace_id: str) -> Span:
        start, end = (
            int(min(max(0, time or 0), _LATEST_MILLISECOND) * 1e3) * 1000
            for time in (self.start_time, self.end_time)
        )
        span = Span(
            trace_id,
            self.span_id,
            self.display_name,
            "other",
            self.parent_span_id or None,
            start,
            end,
        )
        span.attributes = dict(self.attributes)
        if self.status and self.status.code == 2:
            span.error = self.status.message or ""
        events = (self.time_events and self.time_events.time_event) or ()
        return interpret(
            span, [(event.annotation.description, event.annotation.attributes) for event in events]
        )


class TraceData(Struct, rename="camel"):
    trace_id: _Id
    spans: dict[str, SpanData]


def whole_trace(trace_id: str, members: Iterable[SpanData]) -> Trace:
    spans = sorted((member.span(trace_id) for member in members), key=lambda span: span.start)
    wrappers = [span for span in spans if any(mark in span.attributes for mark in _WRAPPER_MARKS)]
    trace = Trace(trace_id, [span for span in spans if span not in wrappers] or spans)
    root = trace.root
    for wrapper in wrappers:
        if "batchRun" in wrapper.attributes:
            root.attributes["batchRun"] = wrapper.attributes["batchRun"]
    if root.kind == "flow" and root.error is None and root.end:
        if root.output is ABSENT:  # JavaScript's undefined.
            root.output = None
        # Python's generate() reports a model's exception in its reply, and the flow succeeds.
        models = trace.of_kind("model")
        if root.output in ("", None) and models and models[-1].error:
            name, cause = models[-1].name, models[-1].error
            root.error = f"The flow returned nothing after model {name!r} failed: {cause}"
    return trace


def as_trace_data(trace: Trace) -> dict[str, Any]:
    """The trace as the functions in genkit-tools.conf.js expect it."""
    root = trace.root
    times = {"startTime": root.start / 1e6, "endTime": root.end / 1e6}
    spans = {span.id: _span_data(span) for span in trace.spans}
    return {"traceId": trace.id, "displayName": root.name, **times, "spans": spans}


def _span_data(span: Span) -> dict[str, Any]:
    attributes = {
        key: as_text(value) if isinstance(value, dict) else value
        for key, value in span.attributes.items()
    }
    for key, value in (("genkit:input", span.input), ("genkit:output", span.output)):
        if (original := span.attributes.get(key, value)) is not ABSENT:
            attributes[key] = encode(original).decode()
    return {
        "spanId": span.id,
        "traceId": span.trace_id,
        **({"parentSpanId": span.parent_id} if span.parent_id else {}),
        "displayName": span.name,
        "startTime": span.start / 1e6,
        "endTime": span.end / 1e6,
        "attributes": attributes,
        "status": {"code": 0} if span.error is None else {"code": 2, "message": span.error},
    }
