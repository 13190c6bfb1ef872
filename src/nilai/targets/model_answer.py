"""What there is to score of a model, whose trace holds Genkit's request and response."""

from contextlib import suppress
from typing import Any

from nilai.errors import ExtractionError
from nilai.records import Document, Span, Trace
from nilai.remote.model_text import CUT_OFF, read_json
from nilai.text.thinking import split_thinking
from nilai.tracing.capture import Capture, new_span_id
from nilai.values import plain


def answer_of(trace: Trace) -> Any:
    """The text, parsed if JSON was asked for. With tool requests or no text, the parts."""
    request, response = trace.root.input, trace.root.output
    candidate = (response.get("candidates") or [response])[0]  # Older models give candidates.
    if candidate.get("finishReason") == "length":
        raise ExtractionError(f"The reply is not scored: {CUT_OFF}")
    parts = [part for part in candidate["message"]["content"] if "reasoning" not in part]
    texts = [part["text"] for part in parts if isinstance(part.get("text"), str)]
    if any(part.get("toolRequest") for part in parts) or (parts and not texts):
        return parts
    _, text = split_thinking("".join(texts))
    wanted = (request.get("output") if isinstance(request, dict) else None) or {}
    if wanted.get("schema") or wanted.get("format") == "json":
        with suppress(ValueError):  # Broken JSON is scored as the text that it is.
            return read_json(text)
    return text


def add_docs_span(capture: Capture, request: Any) -> None:
    """Record the request's documents as a retriever's, so that they become the context."""
    if isinstance(request, dict) and (docs := request.get("docs")):
        root = capture.trace().root
        span = Span(
            root.trace_id, new_span_id(), "docs", "retriever", root.id, root.start, root.start
        )
        span.output = plain([Document.of(doc) for doc in docs])
        capture.spans.append(span)
