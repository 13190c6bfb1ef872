"""OpenInference, which nilai's own exported spans use too."""

import ast
from contextlib import suppress
from typing import Any, get_args

from nilai.records import ABSENT, Span, SpanKind
from nilai.tracing.dialects.content import (
    REDACTED,
    Attributes,
    arguments,
    count,
    documents,
    objects,
    parsed,
    prompt_of,
    reply_of,
    take_list,
)
from nilai.values import as_text, plain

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
        _read_model_call(span)
    elif span.kind == "tool":
        span.name = str(attributes.get("tool.name") or span.name)
        span.input = arguments(parsed(span.input), is_tool=True)
    elif span.kind == "retriever":
        span.output = _retrieved(span, "retrieval.documents")
    elif named == "RERANKER":
        span.output = _retrieved(span, "reranker.output_documents")
    elif isinstance(span.output, str) and span.output.startswith("StopEvent("):
        _read_workflow(span)


def _read_model_call(span: Span) -> None:
    prompt = _messages(span.attributes, "llm.input_messages")
    reply = _messages(span.attributes, "llm.output_messages")
    if prompt:
        span.input = prompt_of(prompt, is_model=True)
    if reply:
        span.output = reply_of(reply)
    # LlamaIndex marks each method of a model's class as a call.
    if span.name.endswith("._prepare_chat_with_tools"):
        span.kind = "step"


def _read_workflow(span: Span) -> None:
    """LlamaIndex records a workflow's inner state, and the first 200 characters of a repr."""
    if not isinstance(span.input, dict) or "init_state" not in span.input:
        return
    printed = span.attributes["output.value"] = span.output
    span.kind, span.input, span.output = "flow", ABSENT, ABSENT
    if printed.startswith("StopEvent(result=AgentOutput("):
        span.attributes["openinference.span.kind"] = "AGENT"
    else:
        with suppress(ValueError, SyntaxError, MemoryError, RecursionError, TypeError):
            span.output = plain(ast.literal_eval(printed.removeprefix("StopEvent(result=")[:-1]))


def _value(attributes: Attributes, side: str) -> Any:
    value = attributes.pop(f"{side}.value", ABSENT)
    if attributes.pop(f"{side}.mime_type", None) == "application/json":
        return parsed(value)
    return ABSENT if value == REDACTED else value


def _messages(attributes: Attributes, key: str) -> list[dict[str, Any]]:
    default_role = "assistant" if "output" in key else "user"
    return [_message(item, default_role) for item in take_list(attributes, key)]


def _message(item: Attributes, default_role: str) -> dict[str, Any]:
    parts = [
        {"type": part.get("message_content.type"), "text": part["message_content.text"]}
        for part in take_list(item, "message.contents")
        if "message_content.text" in part
    ]
    calls = [
        {key.rpartition(".")[2]: value for key, value in call.items()}
        for call in take_list(item, "message.tool_calls")
    ]
    return {
        "role": as_text(item.get("message.role") or default_role),
        "content": item.get("message.content", parts),
        "tool_calls": calls,
        "tool_call_id": item.get("message.tool_call_id"),
    }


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
    # No documents are listed. That means none were found only if content was captured at all.
    found_none = span.output is ABSENT and span.input is not ABSENT and span.error is None
    return [] if found_none else ABSENT
