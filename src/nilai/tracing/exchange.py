"""What a trace says happened: the request, the answer, the tool calls and the evidence."""

from dataclasses import dataclass
from typing import Any

from nilai.records import Span, Trace


@dataclass
class Exchange:
    call: Span
    input: Any
    output: Any
    error: str | None
    tools: list[Span]
    context: list[str] | None
    messages: list[dict[str, Any]]


def exchange_of(trace: Trace) -> Exchange:
    root, documents = trace.root, trace.documents
    context = None if documents is None else [each.text for each in documents if each.text.strip()]
    return Exchange(root, root.input, root.output, root.error, trace.of_kind("tool"), context, [])
