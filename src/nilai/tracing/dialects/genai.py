"""OpenTelemetry's semantic conventions for generative AI."""

from typing import Any

from nilai.records import ABSENT, Span, SpanKind, Trace
from nilai.tracing.dialects.content import (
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
    "invoke_workflow": "flow",
    "invoke_agent": "flow",
    "retrieval": "retriever",
    "execute_tool": "tool",
    "chat": "model",
    "text_completion": "model",
    "generate_content": "model",
}
_NAMES = {"invoke_workflow": "workflow", "invoke_agent": "agent", "execute_tool": "tool"}


def read(span: Span) -> None:
    attributes = span.attributes
    operation = str(attributes.get("gen_ai.operation.name", "chat"))
    span.kind = _KINDS.get(operation, "other")
    span.name = str(attributes.get(f"gen_ai.{_NAMES.get(operation)}.name") or span.name)
    if span.kind == "tool":
        span.input = parsed(attributes.pop("gen_ai.tool.call.arguments", ABSENT))
        span.output = parsed(attributes.pop("gen_ai.tool.call.result", ABSENT))
    elif span.kind == "retriever":
        span.input = attributes.pop("gen_ai.retrieval.query.text", ABSENT)
        if isinstance(found := parsed(attributes.get("gen_ai.retrieval.documents")), list):
            span.output = documents(
                [item if isinstance(item, dict) else {"text": item} for item in found]
            )
            if span.output is not ABSENT:
                del attributes["gen_ai.retrieval.documents"]
    elif span.kind != "other":
        read_messages(span)
    # Pydantic AI
    if span.kind == "flow" and span.output is ABSENT and "final_result" in attributes:
        result = attributes.pop("final_result")
        span.output = parsed(result) if str(result)[:1] in ("{", "[") else result


def complete_agent(call: Trace) -> None:
    """An agent's span often carries no messages. They are then those of its first and last model calls."""
    agent, models = call.root, call.of_kind("model")
    if agent.attributes.get("gen_ai.operation.name") != "invoke_agent" or not models:
        return
    asked, last = models[0].input, max(models, key=lambda span: span.end)
    if agent.input is ABSENT:
        agent.input = prompt_of(turns, is_model=False) if (turns := _turns(asked)) else asked
    if agent.output is ABSENT and last.error is None and isinstance(last.output, str):
        agent.output = last.output


def _turns(prompt: Any) -> list[dict[str, Any]]:
    return [turn for turn in objects(prompt) if "role" in turn]


def read_messages(span: Span) -> None:
    """In today's form, or in the numbered one that came before it."""
    attributes, is_model = span.attributes, span.kind == "model"
    instructions = parsed(attributes.pop("gen_ai.system_instructions", None))
    prompt = _messages(attributes, "gen_ai.input.messages", "gen_ai.prompt")
    if prompt and instructions and instructions is not ABSENT:
        prompt.insert(0, _message({"role": "system", "parts": instructions}))
    reply = _messages(attributes, "gen_ai.output.messages", "gen_ai.completion")
    span.input = prompt_of(prompt, is_model=is_model)
    # A model's further messages are alternatives.
    span.output = reply_of(reply[:1] if is_model else reply)
    if is_model:  # An agent may report the sum of its models' tokens as well.
        span.input_tokens = count(
            attributes, "gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens"
        )
        span.output_tokens = count(
            attributes, "gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens"
        )


def _messages(attributes: Attributes, key: str, numbered_key: str) -> list[dict[str, Any]]:
    if key in attributes:
        # Messages that a length limit has cut stay among the attributes, and are not taken for content.
        if not isinstance(listed := parsed(attributes[key]), list):
            return []
        del attributes[key]
        return [_message(item) for item in objects(listed)]
    return [
        message(
            item.get("role"),
            [item.get("content")],
            [(call.get("name"), call.get("arguments")) for call in take_list(item, "tool_calls")],
        )
        for item in take_list(attributes, numbered_key)
    ]


def _message(item: dict[str, Any]) -> dict[str, Any]:
    given = item.get("parts", item.get("content"))
    texts: list[Any] = [given] if isinstance(given, str) else []
    calls = []
    for part in objects(given):
        if part.get("type") == "text":
            texts.append(part.get("content", part.get("text")))
        elif part.get("type") == "tool_call":
            calls.append((part.get("name"), part.get("arguments")))
        elif part.get("type") == "tool_call_response":
            texts.append(part.get("response", part.get("result")))
    return message(item.get("role"), texts, calls)
