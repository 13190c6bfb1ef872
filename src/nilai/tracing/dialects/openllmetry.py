"""OpenLLMetry (Traceloop). Its model spans follow the GenAI conventions, old or new."""

from collections.abc import Sequence
from typing import Any

from nilai.records import ABSENT, Span, SpanKind
from nilai.tracing.dialects import genai
from nilai.tracing.dialects.content import Attributes, Event, arguments, documents, objects, parsed
from nilai.values import dig

_KINDS: dict[str, SpanKind] = {"workflow": "flow", "agent": "flow", "task": "step", "tool": "tool"}
_INPUT_KEYS = ("traceloop.entity.input", "gen_ai.task.input", "gen_ai.tool.call.arguments")
_OUTPUT_KEYS = ("traceloop.entity.output", "gen_ai.task.output", "gen_ai.tool.call.result")
_LANGCHAIN_OUTPUTS = ({"outputs", "kwargs"}, {"output", "kwargs"})


def read(span: Span, events: Sequence[Event]) -> None:
    attributes = span.attributes
    if "traceloop.span.kind" in attributes:
        _read_entity(span)
    elif attributes.get("llm.request.type") in ("chat", "completion"):
        span.kind = "model"
        genai.read_messages(span, events)
    elif results := [details for name, details in events if name == "db.query.result"]:
        span.kind = "retriever"
        span.output = documents(
            [{key.rpartition(".")[2]: value for key, value in row.items()} for row in results]
        )
    elif "gen_ai.operation.name" in attributes:
        genai.read(span, events)


def _read_entity(span: Span) -> None:
    attributes = span.attributes
    span.kind = _KINDS.get(str(attributes["traceloop.span.kind"]), "step")
    span.name = str(
        attributes.get("traceloop.entity.name") or attributes.get("gen_ai.tool.name") or span.name
    )
    span.input = _arguments(_take(attributes, _INPUT_KEYS), is_tool=span.kind == "tool")
    span.output = output = _take(attributes, _OUTPUT_KEYS)
    if attributes.get("gen_ai.operation.name") == "vector_db_retrieve":
        span.kind = "retriever"
        if isinstance(span.input, dict):
            span.input = span.input.get("query", span.input)
        found = dig(output, "documents")
        span.output = documents(objects(found)) if isinstance(found, list) else ABSENT
    elif isinstance(output, dict) and output.keys() in _LANGCHAIN_OUTPUTS:
        span.output = output.get("outputs", output.get("output"))


def _take(attributes: Attributes, keys: Sequence[str]) -> Any:
    copies = [attributes.pop(key) for key in keys if key in attributes]
    return parsed(copies[0]) if copies else ABSENT


def _arguments(given: Any, *, is_tool: bool) -> Any:
    if isinstance(given, dict) and "kwargs" in given and "args" not in given:  # LangChain
        return given["inputs"] if given.get("inputs") is not None else given.get("input_str", given)
    return arguments(given, is_tool=is_tool)
