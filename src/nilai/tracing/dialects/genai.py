"""OpenTelemetry's conventions for generative AI, as each framework writes them."""

from collections.abc import Sequence
from typing import Any

from nilai.records import ABSENT, Span, SpanKind
from nilai.tracing.dialects.content import (
    Attributes,
    Event,
    count,
    documents,
    objects,
    parsed,
    parsed_if_structured,
    prompt_of,
    reply_of,
    take_list,
)
from nilai.values import as_text, dig

_KINDS: dict[str, SpanKind] = {
    "invoke_workflow": "flow",
    "invoke_agent": "flow",
    "retrieval": "retriever",
    "execute_tool": "tool",
    "chat": "model",
    "text_completion": "model",
    "generate_content": "model",
}
_NAMES = {"invoke_workflow": "workflow", "invoke_agent": "agent", "execute_tool": "tool"}
_EVENT_ROLES = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}
_ADK = "gcp.vertex.agent"  # The keys of Google ADK's older format.

Messages = list[dict[str, Any]]


def read(span: Span, events: Sequence[Event]) -> None:
    attributes = span.attributes
    operation = str(attributes.get("gen_ai.operation.name", "chat"))
    span.kind = _KINDS.get(operation, "other")
    span.name = str(attributes.get(f"gen_ai.{_NAMES.get(operation)}.name") or span.name)
    for name, details in events:
        if name == "gen_ai.client.inference.operation.details":
            attributes.update(details)
    if span.name == "(merged tools)":  # Google ADK's summary of calls that have their own spans.
        span.kind = "other"
    elif span.kind == "tool":
        _read_tool_call(span, events)
    elif span.kind == "retriever":
        _read_retrieval(span)
    elif span.kind != "other":
        read_messages(span, events)


def _read_tool_call(span: Span, events: Sequence[Event]) -> None:
    attributes, details = span.attributes, dict(events)
    given = attributes.pop(f"{_ADK}.tool_call_args", ABSENT)
    result = attributes.pop(f"{_ADK}.tool_response", ABSENT)
    if result == "{}" and given == "{}":  # What ADK writes when content is switched off.
        given = result = ABSENT
    if "gen_ai.tool.message" in details:  # Strands
        given = details["gen_ai.tool.message"].get("content", ABSENT)
        result = details.get("gen_ai.choice", {}).get("message", ABSENT)
    span.input = parsed(attributes.pop("gen_ai.tool.call.arguments", given))
    span.output = parsed(attributes.pop("gen_ai.tool.call.result", result))


def _read_retrieval(span: Span) -> None:
    attributes = span.attributes
    span.input = attributes.pop("gen_ai.retrieval.query.text", ABSENT)
    if isinstance(found := parsed(attributes.get("gen_ai.retrieval.documents")), list):
        listed = [item if isinstance(item, dict) else {"text": item} for item in found]
        span.output = documents(listed)
        if span.output is not ABSENT:
            del attributes["gen_ai.retrieval.documents"]


def read_messages(span: Span, events: Sequence[Event]) -> None:
    """In today's form, or in one of those that came before it."""
    attributes, is_model = span.attributes, span.kind == "model"
    prompt = _prompt(attributes, events)
    instructions = parsed(attributes.pop("gen_ai.system_instructions", None))
    if prompt and instructions:
        prompt.insert(0, {"role": "system", "parts": instructions})
    reply = _reply(attributes, events)
    span.input = prompt_of(prompt, is_model=is_model)
    span.output = reply_of(reply[:1] if is_model else reply)  # A model's others are alternatives.
    if is_model:  # An agent may report the sum of its models' tokens as well.
        read_tokens(span)
    elif "final_result" in attributes:  # Pydantic AI
        span.output = parsed_if_structured(attributes.pop("final_result"))
    elif attributes.get("gen_ai.system") == "strands-agents" and isinstance(span.output, str):
        span.output = span.output.removesuffix("\n")  # Strands adds it.


def read_tokens(span: Span) -> None:
    usage = span.attributes
    span.input_tokens = count(usage, "gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens")
    span.output_tokens = count(
        usage, "gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens"
    )


def _prompt(attributes: Attributes, events: Sequence[Event]) -> Messages:
    in_events = [
        {"role": _EVENT_ROLES[name], "content": _event_content(details.get("content"))}
        for name, details in events
        if name in _EVENT_ROLES
    ]
    return (
        _listed(attributes, "gen_ai.input.messages")
        or _numbered(attributes, "gen_ai.prompt", "user")
        or in_events
        or objects(dig(parsed(attributes.pop(f"{_ADK}.llm_request", None)), "contents"))
    )


def _reply(attributes: Attributes, events: Sequence[Event]) -> Messages:
    in_events = [
        {"role": "assistant", "content": _event_content(details.get("message"))}
        for name, details in events
        if name == "gen_ai.choice"
    ]
    return (
        _listed(attributes, "gen_ai.output.messages")
        or _numbered(attributes, "gen_ai.completion", "assistant")
        or in_events
        or objects([dig(parsed(attributes.pop(f"{_ADK}.llm_response", None)), "content")])
    )


def _event_content(content: Any) -> Any:
    """A list of parts as JSON, or else the text itself, even if that is JSON."""
    parts = parsed(content)
    keys = {key for part in objects(parts) for key in part}
    return parts if keys & {"text", "toolUse", "toolResult"} else content


def _listed(attributes: Attributes, key: str) -> Messages:
    """Messages that a length limit has cut stay among the attributes, and are not content."""
    if not isinstance(listed := parsed(attributes.get(key)), list):
        return []
    del attributes[key]
    return [{"role": "user"} | item for item in objects(listed)]


def _numbered(attributes: Attributes, key: str, default_role: str) -> Messages:
    return [
        {
            "role": as_text(item.get("role") or default_role),
            "content": item.get("content"),
            "tool_calls": take_list(item, "tool_calls"),
        }
        for item in take_list(attributes, key)
    ]
