"""OTLP export requests, in protobuf or JSON, as spans."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from nilai.errors import InputError
from nilai.records import Span
from nilai.tracing.dialects import interpret
from nilai.tracing.dialects.content import Event

_TRACE_ID = re.compile(r"(?!0+$)[0-9a-f]{32}")
_SPAN_ID = re.compile(r"(?!0+$)[0-9a-f]{16}")
_LATEST_NANOSECOND = 2**63
_DEEPEST_ATTRIBUTE = 32


class Batch(NamedTuple):
    spans: list[Span]
    rejected: int  # Spans whose ids or times are not valid.


class _Collector:
    def __init__(self) -> None:
        self.spans: list[Span] = []
        self.rejected = 0
        self._resource: dict[str, Any] = {}

    def set_resource(self, attributes: dict[str, Any]) -> None:
        # A process's command line can hold credentials, and says nothing about a request.
        self._resource = {
            key: item
            for key, item in attributes.items()
            if not key.startswith(("telemetry.", "process."))
        }

    def add(self, span: Span, events: Sequence[Event]) -> None:
        has_ids = _TRACE_ID.fullmatch(span.trace_id) and _SPAN_ID.fullmatch(span.id)
        has_times = 0 <= span.start < _LATEST_NANOSECOND and 0 <= span.end < _LATEST_NANOSECOND
        if not has_ids or not has_times:
            self.rejected += 1
            return
        if span.parent_id is not None and not span.parent_id.strip("0"):
            span.parent_id = None
        interpret(span, events)
        if span.parent_id is None or span.kind == "flow":
            span.attributes = self._resource | span.attributes
        self.spans.append(span)


def from_protobuf(data: bytes) -> Batch:
    from google.protobuf.message import DecodeError
    from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

    try:
        request = ExportTraceServiceRequest.FromString(data)
    except DecodeError as error:
        raise InputError(f"Not an OTLP trace request in protobuf ({error}).") from None
    collector = _Collector()
    for group in request.resource_spans:
        collector.set_resource(_proto_attributes(group.resource.attributes))
        for item in (item for scope in group.scope_spans for item in scope.spans):
            ids = (
                item.trace_id.hex(),
                item.span_id.hex(),
                item.name,
                "other",
                item.parent_span_id.hex(),
            )
            span = Span(*ids, item.start_time_unix_nano, item.end_time_unix_nano)  # type: ignore[arg-type]
            span.attributes = _proto_attributes(item.attributes)
            if item.status.code == 2:
                span.error = item.status.message
            collector.add(
                span, [(event.name, _proto_attributes(event.attributes)) for event in item.events]
            )
    return Batch(collector.spans, collector.rejected)


def _proto_attributes(pairs: Iterable[Any]) -> dict[str, Any]:
    return {pair.key: pair.value.string_value or _proto_value(pair.value) for pair in pairs}


def _proto_value(value: Any) -> Any:
    match kind := value.WhichOneof("value"):
        case None:
            return None
        case "array_value":
            return [_proto_value(item) for item in value.array_value.values]
        case "kvlist_value":
            return _proto_attributes(value.kvlist_value.values)
        case "bytes_value":
            return b64encode(value.bytes_value).decode()
    return getattr(value, kind)


class _Array(Struct):
    values: "list[_Value]" = []


class _Pairs(Struct):
    values: "list[_Pair]" = []


class _Value(Struct, rename="camel", gc=False):
    string_value: str | None = None
    bool_value: bool | None = None
    int_value: int | None = None
    double_value: float | None = None
    bytes_value: str | None = None
    array_value: _Array | None = None
    kvlist_value: _Pairs | None = None

    def plain(self, depth: int) -> Any:
        if self.string_value is not None:
            return self.string_value
        if depth > _DEEPEST_ATTRIBUTE:
            raise RecursionError
        if self.array_value is not None:
            return [item.plain(depth + 1) for item in self.array_value.values]
        if self.kvlist_value is not None:
            return _json_attributes(self.kvlist_value.values, depth + 1)
        scalars = (self.int_value, self.bool_value, self.double_value, self.bytes_value)
        return next((scalar for scalar in scalars if scalar is not None), None)


class _Pair(Struct, gc=False):
    key: str = ""
    value: _Value | None = None


class _Named(Struct):
    name: str = ""
    attributes: list[_Pair] | None = None


class _Status(Struct):
    code: int | str = 0
    message: str | None = None


class _Span(_Named, rename="camel"):
    trace_id: str = ""
    span_id: str = ""
    parent_span_id: str | None = None
    start_time_unix_nano: int | float = 0
    end_time_unix_nano: int | float = 0
    events: list[_Named] | None = None
    status: _Status | None = None


class _Scope(Struct):
    spans: list[_Span] = []


class _Group(Struct, rename="camel"):
    resource: _Named | None = None
    scope_spans: list[_Scope] = []


class _Request(Struct, rename="camel"):
    resource_spans: list[_Group] = []


def _json_attributes(pairs: list[_Pair] | None, depth: int = 0) -> dict[str, Any]:
    return {pair.key: pair.value and pair.value.plain(depth) for pair in pairs or ()}


def from_json(request: bytes | dict[str, Any]) -> Batch:
    """From JSON text, or from its value. 64-bit integers may come as text."""
    collector = _Collector()
    try:
        if isinstance(request, bytes):
            groups = msgspec.json.decode(request, type=_Request, strict=False).resource_spans
        else:
            groups = msgspec.convert(request, _Request, strict=False).resource_spans
        for group in groups:
            collector.set_resource(
                _json_attributes(group.resource.attributes if group.resource else None)
            )
            for item in (item for scope in group.scope_spans for item in scope.spans):
                parent = item.parent_span_id and item.parent_span_id.lower()
                span = Span(item.trace_id.lower(), item.span_id.lower(), item.name, "other", parent)
                span.start, span.end = int(item.start_time_unix_nano), int(item.end_time_unix_nano)
                span.attributes = _json_attributes(item.attributes)
                if item.status and item.status.code in (2, "2", "STATUS_CODE_ERROR"):
                    span.error = item.status.message or ""
                collector.add(
                    span,
                    [
                        (event.name, _json_attributes(event.attributes))
                        for event in item.events or ()
                    ],
                )
    except (msgspec.DecodeError, ValueError, OverflowError) as error:
        raise InputError(f"Not an OTLP trace request in JSON ({error}).") from None
    except RecursionError:
        raise InputError(
            f"An attribute is nested more than {_DEEPEST_ATTRIBUTE} levels deep."
        ) from None
    return Batch(collector.spans, collector.rejected)
