"""One call of a flow, with its trace saved."""

import math
from collections.abc import Callable
from typing import Any

from nilai.app.targets import Target
from nilai.blocking import in_thread
from nilai.records import Trace
from nilai.runs.deadlines import Deadlines
from nilai.runs.inference import infer
from nilai.runs.project import Project
from nilai.store.traces import save_traces, trace_rows
from nilai.tracing.masking import Masker


async def run_once(
    project: Project, target: Target, input: Any, context: Any = None, on_chunk: Callable[[Any], None] | None = None
) -> Trace:
    """The root span holds the output or the error."""
    store, masker = project.store, Masker(context)
    target.on_chunk = on_chunk
    try:
        with Deadlines(math.inf if target.has_own_deadlines else project.settings.timeout) as deadlines:
            trace = await infer(target, input, context, deadlines)
    finally:
        await target.aclose()

    def save() -> None:
        with store.writing() as connection:
            save_traces(connection, [trace_rows(trace, masker)])

    await in_thread(save)
    trace.root.error = trace.root.error and masker.text(trace.root.error)
    return trace
