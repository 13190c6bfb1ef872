"""A conversation's trace holds the trace of each of its turns."""

from collections.abc import Callable
from typing import Any

from nilai.records import Span, Trace

TURN_ATTRIBUTE = "nilai.turn"


def turn_traces(trace: Trace) -> dict[int, Trace]:
    """By the turn's number. Empty for any other trace."""
    children: dict[str | None, list[Span]] = {}
    for span in trace.spans:
        children.setdefault(span.parent_id, []).append(span)
    traces = {}
    for root in trace.spans:
        if type(number := root.attributes.get(TURN_ATTRIBUTE)) is int:
            spans = [root]
            for span in spans:
                spans += children.pop(span.id, ())
            traces[number] = Trace(trace.id, sorted(spans, key=lambda span: span.start))
    return traces


def extract_by_turn(rule: Callable[[Trace], Any], field: str, trace: Trace) -> Any:
    """An extractor is written for one call. Of a conversation it gives each turn's output, and all their context."""
    if not (turns := turn_traces(trace)):
        return rule(trace)
    if field == "input":
        return trace.root.input
    values = [rule(turn) for turn in turns.values()]
    if field == "output":
        return values
    return [item for value in values if value is not None for item in (value if isinstance(value, list) else [value])]
