"""Calls the target for one input, and always comes back with a trace."""

import math
import time
from collections.abc import Callable
from copy import copy
from typing import Any

from nilai.blocking import in_thread
from nilai.engine.scoring import explain
from nilai.engine.timeouts import Deadlines
from nilai.errors import StopRun
from nilai.project import Project
from nilai.records import Span, Trace
from nilai.store.traces import save_trace
from nilai.targets.conversation import converse, is_conversation
from nilai.targets.simulated_user import Simulator
from nilai.targets.target import Target
from nilai.tracing.capture import Capture, new_span_id
from nilai.tracing.threads import following_work


async def infer(
    target: Target, input: Any, context: Any, deadlines: Deadlines, simulator: Simulator
) -> Trace:
    """The root span holds the output or the error. Only StopRun is raised.

    The caller is within `following_work`.
    """
    capture = Capture(context)

    async def call() -> None:
        capture.enter()
        if is_conversation(input, target):
            await converse(target, input, capture, simulator)
        else:
            await target.run(input, capture)
        capture.leave()

    started = time.time_ns()
    try:
        await deadlines.limit(call(), is_excused=lambda: simulator.is_writing)
        if capture.spans:
            return capture.trace()
        cause = "The app left no trace."
    except StopRun:
        raise
    except Exception as error:
        cause = explain(error)
    stand_in = Span(
        capture.trace_id, new_span_id(), target.name, "flow", None, started, input=input
    )
    return _failed_trace(capture, stand_in, cause)


def _failed_trace(capture: Capture, stand_in: Span, cause: str) -> Trace:
    # Copies, since a call that was left behind may still write to its spans.
    trace = Trace(capture.trace_id, [copy(span) for span in capture.trace().spans] or [stand_in])
    for span in trace.spans:
        if not span.end:
            span.end, span.error = time.time_ns(), cause
    trace.root.error = cause
    return trace


async def run_once(
    project: Project,
    target: Target,
    input: Any,
    context: Any = None,
    on_chunk: Callable[[Any], None] | None = None,
) -> Trace:
    """The trace as it was saved, with secrets masked. Its root holds the output or the error."""
    store, masker = project.store, project.masker(context, target)
    timeout = math.inf if target.has_own_deadlines else project.settings.timeout
    target.on_chunk = (lambda chunk: on_chunk(masker.value(chunk))) if on_chunk else None
    try:
        with Deadlines(timeout) as deadlines, following_work():
            simulator = Simulator(project.settings.simulator)
            trace = await infer(target, input, context, deadlines, simulator)
    finally:
        await target.aclose()
    return await in_thread(save_trace, store, trace, masker)
