"""Genkit's span attributes."""

from typing import Any

from nilai.records import ABSENT, Span, SpanKind
from nilai.tracing.dialects.content import (
    count,
    documents,
    objects,
    parsed,
    prompt_of,
    reply_of,
)
from nilai.values import dig

_KINDS: dict[str, SpanKind] = {
    "flow": "flow",
    "retriever": "retriever",
    "model": "model",
    "tool": "tool",
    "tool.v2": "tool",
    "evaluator": "other",
}
_FAILED_REPLIES = ("blocked", "failed")


def read(span: Span) -> None:
    attributes = span.attributes
    subtype = str(attributes.get("genkit:metadata:subtype", attributes.get("genkit:type")))
    span.kind = _KINDS.get(subtype, "step")
    span.name = str(attributes.get("genkit:name") or span.name)
    span.input = given = parsed(attributes.pop("genkit:input", ABSENT))
    span.output = returned = parsed(attributes.pop("genkit:output", ABSENT))
    # Python pairs this with a status of success.
    if attributes.get("genkit:state") == "error" and not span.error:
        span.error = str(attributes.get("genkit:error") or dig(returned, "finishMessage") or "")
    if span.kind == "retriever":
        query = documents(objects([dig(given, "query")]))
        span.input = query[0]["text"] if query else given
        found = dig(returned, "documents")
        span.output = documents(objects(found)) if isinstance(found, list) else ABSENT
    elif span.kind == "model":
        _read_model_call(span, given, returned)
    elif subtype == "tool.v2" and isinstance(returned, dict):
        span.output = returned.get("output", returned)
    # The originals are kept wherever they differ, for extractors that were written against them.
    for key, original, value in (
        ("genkit:input", given, span.input),
        ("genkit:output", returned, span.output),
    ):
        if original is not value:
            attributes[key] = original


def _read_model_call(span: Span, request: Any, response: Any) -> None:
    span.input = prompt_of(dig(request, "messages"), is_model=True)
    candidate = next(iter(objects(dig(response, "candidates"))), response)
    span.output = reply_of([dig(candidate, "message")])
    usage = next(iter(objects([dig(response, "usage")])), {})
    span.input_tokens = count(usage, "inputTokens")
    span.output_tokens = count(usage, "outputTokens")
    if span.error is None and (reason := dig(candidate, "finishReason")) in _FAILED_REPLIES:
        cause = dig(candidate, "finishMessage") or "no reason was given"
        span.error = f"The model's reply was {reason}: {cause}"
