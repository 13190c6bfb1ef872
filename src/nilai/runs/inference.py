"""Calls the target for one input, and always comes back with a trace."""

import time
from copy import copy
from typing import Any

from nilai.app.conversation import is_conversation, replay
from nilai.app.targets import Target
from nilai.errors import StopRun
from nilai.records import Span, Trace
from nilai.runs.deadlines import Deadlines
from nilai.runs.scoring import explain
from nilai.tracing.capture import Capture, new_span_id


async def infer(target: Target, input: Any, context: Any, deadlines: Deadlines) -> Trace:
    """The root span holds the output or the error. Only StopRun is raised."""
    capture = Capture(context)

    async def call() -> None:
        capture.enter()
        await (replay(target, input, capture) if is_conversation(input, target) else target.run(input, capture))

    started = time.time_ns()
    try:
        await deadlines.limit(call())
        if capture.spans:
            return capture.trace()
        cause = "The app left no trace."
    except StopRun:
        raise
    except Exception as error:
        cause = explain(error)
    return _failed_trace(
        capture, Span(capture.trace_id, new_span_id(), target.name, "flow", None, started, input=input), cause
    )


def _failed_trace(capture: Capture, stand_in: Span, cause: str) -> Trace:
    # Copies, since a call that was left behind may still write to its spans.
    trace = Trace(capture.trace_id, [copy(span) for span in capture.trace().spans] or [stand_in])
    for span in trace.spans:
        if not span.end:
            span.end, span.error = time.time_ns(), cause
    trace.root.error = cause
    return trace
