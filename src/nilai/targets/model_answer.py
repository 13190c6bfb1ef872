"""What there is to score of a model, from a trace whose root holds Genkit's request and response."""

from contextlib import suppress
from typing import Any

from nilai.records import Document, Span, Trace
from nilai.tracing.capture import Capture, new_span_id
from nilai.values import plain


def answer_of(trace: Trace) -> Any:
    """The message's parts if it asks for tools or has no text; else the text, parsed if JSON was asked for."""
    from nilai.remote.chat import read_json

    request, response = trace.root.input, trace.root.output
    # Older models give candidates.
    parts = (response.get("candidates") or [response])[0]["message"]["content"]
    texts = [part["text"] for part in parts if isinstance(part.get("text"), str)]
    if any(part.get("toolRequest") for part in parts) or (parts and not texts):
        return parts
    wanted = (request.get("output") if isinstance(request, dict) else None) or {}
    if wanted.get("schema") or wanted.get("format") == "json":
        with suppress(ValueError):  # Broken JSON is scored as the text that it is.
            return read_json("".join(texts))
    return "".join(texts)


def add_docs_span(capture: Capture, request: Any) -> None:
    """Record the request's documents as a retriever's, so that they become the case's context."""
    if isinstance(request, dict) and (docs := request.get("docs")):
        root = capture.trace().root
        span = Span(
            root.trace_id, new_span_id(), "docs", "retriever", root.id, root.start, root.start
        )
        span.output = plain([Document.of(doc) for doc in docs])
        capture.spans.append(span)
