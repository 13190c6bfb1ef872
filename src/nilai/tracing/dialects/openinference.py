"""OpenInference, which nilai's own exported spans use too."""

from typing import Any, get_args

from nilai.records import ABSENT, Span, SpanKind
from nilai.tracing.dialects.content import (
    REDACTED,
    Attributes,
    count,
    documents,
    message,
    objects,
    parsed,
    prompt_of,
    reply_of,
    take_list,
)

_KINDS: dict[str, SpanKind] = {
    "AGENT": "flow",
    "RETRIEVER": "retriever",
    "LLM": "model",
    "TOOL": "tool",
}


def read(span: Span) -> None:
    attributes = span.attributes
    named = str(attributes.get("openinference.span.kind", "CHAIN")).upper()
    span.kind = _KINDS.get(named, "flow" if named == "CHAIN" and span.parent_id is None else "step")
    span.input, span.output = _value(attributes, "input"), _value(attributes, "output")
    if span.kind == "model":
        span.input_tokens = count(attributes, "llm.token_count.prompt")
        span.output_tokens = count(attributes, "llm.token_count.completion")
    if attributes.get("nilai.kind") in get_args(SpanKind):
        span.kind = attributes.pop("nilai.kind")
    elif span.kind == "model":
        if prompt := _messages(attributes, "llm.input_messages"):
            span.input = prompt_of(prompt, is_model=True)
        if reply := _messages(attributes, "llm.output_messages"):
            span.output = reply_of(reply[:1])
    elif span.kind == "tool":
        span.name = str(attributes.get("tool.name") or span.name)
        span.input = parsed(span.input)
    elif span.kind == "retriever":
        span.output = _retrieved(span, "retrieval.documents")
    elif named == "RERANKER":
        span.output = _retrieved(span, "reranker.output_documents")


def _value(attributes: Attributes, side: str) -> Any:
    value = attributes.pop(f"{side}.value", ABSENT)
    if attributes.pop(f"{side}.mime_type", None) == "application/json":
        return parsed(value)
    return ABSENT if value == REDACTED else value


def _messages(attributes: Attributes, key: str) -> list[dict[str, Any]]:
    return [
        message(
            item.get("message.role"),
            [item["message.content"]]
            if "message.content" in item
            else [part.get("message_content.text") for part in take_list(item, "message.contents")],
            [
                (call.get("tool_call.function.name"), call.get("tool_call.function.arguments"))
                for call in take_list(item, "message.tool_calls")
            ],
        )
        for item in take_list(attributes, key)
    ]


def _retrieved(span: Span, key: str) -> Any:
    if listed := take_list(span.attributes, key):
        return documents(
            [
                {name.removeprefix("document."): value for name, value in item.items()}
                for item in listed
            ]
        )
    output = parsed(span.output)
    output = output.get("documents") if isinstance(output, dict) else output
    if isinstance(output, list):
        return documents(objects(output)) if objects(output) else output
    # No documents are listed. That means none were found only if content was being captured at all.
    return (
        [] if span.output is ABSENT and span.input is not ABSENT and span.error is None else ABSENT
    )
