"""Langfuse and MLflow, which record a function's arguments and result as they are."""

from typing import Any

from nilai.records import ABSENT, Span, SpanKind
from nilai.tracing.dialects.content import (
    arguments,
    count,
    objects,
    parsed,
    parsed_if_structured,
    prompt_of,
    reply_of,
    retrieved,
)
from nilai.tracing.usage import CACHE_READ
from nilai.values import dig

_KINDS: dict[str, SpanKind] = {
    "agent": "flow",
    "retriever": "retriever",
    "tool": "tool",
    "generation": "model",
    "llm": "model",
    "chat_model": "model",
}


def read_langfuse(span: Span) -> None:
    attributes = span.attributes

    def take(key: str) -> Any:
        return parsed_if_structured(attributes.pop(f"langfuse.observation.{key}", ABSENT))

    span.kind = _kind(span, attributes["langfuse.observation.type"])
    span.input, span.output = arguments(take("input"), is_tool=span.kind == "tool"), take("output")
    if attributes.get("langfuse.observation.level") == "ERROR" and not span.error:
        span.error = str(attributes.get("langfuse.observation.status_message", ""))
    usage = parsed(attributes.get("langfuse.observation.usage_details"))
    _read_by_kind(span, attributes.get("langfuse.observation.model.name"), usage)


def read_mlflow(span: Span) -> None:
    """Each of MLflow's attributes is JSON text."""
    attributes = span.attributes
    span.kind = _kind(span, parsed(attributes["mlflow.spanType"]))
    span.input = given = parsed(attributes.pop("mlflow.spanInputs", ABSENT))
    span.output = parsed(attributes.pop("mlflow.spanOutputs", ABSENT))
    if isinstance(given, dict) and span.kind != "model":
        span.input = arguments({"kwargs": given}, is_tool=span.kind == "tool")
    model = parsed(attributes.get("mlflow.llm.model")) or dig(given, "model")
    _read_by_kind(span, model, parsed(attributes.get("mlflow.chat.tokenUsage")))


def _kind(span: Span, named: Any) -> SpanKind:
    return _KINDS.get(str(named).lower(), "flow" if span.parent_id is None else "step")


def _read_by_kind(span: Span, model: Any, usage: Any) -> None:
    if span.kind == "retriever":
        span.output = retrieved(span.output)
    if span.kind != "model":
        return
    prompt = prompt_of(dig(span.input, "messages") or span.input, is_model=True)
    choices = [choice.get("message") for choice in objects(dig(span.output, "choices"))]
    reply = reply_of(choices[:1] or objects(dig(span.output, "output")) or [span.output])
    span.input = span.input if prompt is ABSENT else prompt
    span.output = span.output if reply is ABSENT else reply
    if isinstance(model, str):
        span.attributes["gen_ai.request.model"] = model
    if isinstance(usage, dict):
        _read_tokens(span, usage)


def _read_tokens(span: Span, usage: dict[str, Any]) -> None:
    span.input_tokens = count(usage, "input", "input_tokens", "prompt_tokens")
    span.output_tokens = count(usage, "output", "output_tokens", "completion_tokens")
    details = next(iter(objects([usage.get("prompt_tokens_details")])), {})
    cache_keys = ("cached_tokens", "cache_read_input_tokens", "input_cache_read")
    if cached := count(usage | details, *cache_keys):
        span.attributes[CACHE_READ] = cached
    if total := count(usage, "total", "total_tokens"):
        span.attributes["gen_ai.usage.total_tokens"] = total
