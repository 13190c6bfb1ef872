"""OTLP JSON, written by hand as a test needs it."""

import time


def _value(value):
    if isinstance(value, list):
        return {"arrayValue": {"values": [_value(item) for item in value]}}
    if isinstance(value, dict):
        return {"kvlistValue": {"values": _pairs(value)}}
    kind = {str: "stringValue", bool: "boolValue", int: "intValue", float: "doubleValue"}[
        type(value)
    ]
    return {kind: str(value) if kind == "intValue" else value}


def _pairs(attributes):
    return [{"key": key, "value": _value(value)} for key, value in attributes.items()]


def span(trace, number, name, attributes, *, parent=None, start=None, events=(), error=None):
    """Span `number` of trace `trace`. A lower number begins earlier and ends later."""
    start = time.time_ns() if start is None else start
    return {
        "traceId": f"{trace:032X}",
        "spanId": f"{number:016x}",
        "parentSpanId": f"{parent:016x}" if parent else "",
        "name": name,
        "startTimeUnixNano": str(start + number),
        "endTimeUnixNano": start + 10**6 - number,
        "attributes": _pairs(attributes),
        "events": [{"name": event, "attributes": _pairs(details)} for event, details in events],
        "status": {} if error is None else {"code": 2, "message": error},
        "aFutureField": 1,
    }


def request(*spans, resource=None):
    return {
        "resourceSpans": [
            {"resource": {"attributes": _pairs(resource or {})}, "scopeSpans": [{"spans": spans}]}
        ]
    }


def chain(trace, input, output, *, start=None, **attributes):
    """A whole trace of a flow named qa."""
    content = {"openinference.span.kind": "CHAIN", "input.value": input, "output.value": output}
    return span(trace, 1, "qa", content | attributes, start=start)
