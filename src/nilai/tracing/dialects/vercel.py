"""The Vercel AI SDK up to version 6. Version 7 follows the GenAI conventions."""

from typing import Any

from nilai.records import ABSENT, Span
from nilai.tracing.dialects import genai
from nilai.tracing.dialects.content import Attributes, objects, parsed, prompt_of, reply_of
from nilai.values import dig

_FLOWS = ("ai.generateText", "ai.streamText", "ai.generateObject", "ai.streamObject")


def read(span: Span) -> None:
    attributes = span.attributes
    operation = attributes["ai.operationId"]
    if operation == "ai.toolCall":
        span.kind, span.name = "tool", str(attributes.get("ai.toolCall.name") or span.name)
        span.input = parsed(attributes.pop("ai.toolCall.args", ABSENT))
        span.output = parsed(attributes.pop("ai.toolCall.result", ABSENT))
    elif operation in _FLOWS:
        span.kind = "flow"
        span.name = str(attributes.get("ai.telemetry.functionId") or span.name)
        span.input = _asked(parsed(attributes.pop("ai.prompt", None)))
        span.output = _reply(attributes)
    elif operation.endswith((".doGenerate", ".doStream")):
        span.kind = "model"
        span.input = prompt_of(parsed(attributes.pop("ai.prompt.messages", None)), is_model=True)
        span.output = _reply(attributes)
        genai.read_tokens(span)


def _asked(call: Any) -> Any:
    given = dig(call, "prompt") or dig(call, "messages")
    return given if isinstance(given, str) else prompt_of(given, is_model=False)


def _reply(attributes: Attributes) -> Any:
    if "ai.response.object" in attributes:
        return parsed(attributes.pop("ai.response.object"))
    text = attributes.pop("ai.response.text", None)
    calls = objects(parsed(attributes.pop("ai.response.toolCalls", None)))
    return reply_of([{"role": "assistant", "content": text, "tool_calls": calls}])
