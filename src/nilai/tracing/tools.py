"""The tool calls of a trace, as the tools themselves saw them, and the evidence that they give."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from nilai.records import ABSENT, Document, Span, Trace
from nilai.tracing.dialects.content import objects, parsed, parsed_if_structured
from nilai.tracing.messages import Message, bare_message, read_chat
from nilai.values import as_text, dig

_LIBRARY_KEYS = (
    "openinference.span.kind",
    "traceloop.span.kind",
    "gen_ai.operation.name",
    "ai.operationId",
    "langfuse.observation.type",
    "mlflow.spanType",
)


def is_from_library(span: Span) -> bool:
    """Whether instrumentation made the span, so that its values may have a framework's wrapping."""
    return bool(span.attributes) and any(key in span.attributes for key in _LIBRARY_KEYS)


def tools_run(trace: Trace) -> list[Span]:
    """Copies of the tool spans, with each call once."""
    spans = trace.of_kind("tool")
    if not any(map(is_from_library, spans)):
        return [_unwrapped(span) for span in spans]
    names = _argument_names(trace)
    return [_unwrapped(_with_named_argument(span, names)) for span in _each_once(spans)]


def tools_in_chat(chat: list[Message], call: Span) -> list[Span]:
    """Calls that left no span, but are among the messages. Their times are not known."""
    spans = []
    for place, message in enumerate(message for message in chat if message.role == "tool"):
        moment = call.start + place
        span = Span(call.trace_id, f"{call.id}.{place}", message.name, "tool", call.id, moment)
        span.end, span.input = moment, parsed(message.content)
        span.output, span.error = parsed_if_structured(message.result), message.error
        spans.append(_unwrapped(span))
    return spans


def evidence_of(call: Span, documents: list[Document]) -> str | None:
    """What the agent learnt from a call, unless that is only documents that a retriever gave."""
    result = None if call.output is ABSENT else as_text(call.output)
    if call.error is not None:
        told = f" {result}" if result and call.error not in result else ""
        return f"{call.name} error: {call.error}{told}"
    if result is None or _only_repeats(call.output, documents):
        return None
    return f"{call.name} result: {result}"


def _only_repeats(result: Any, documents: list[Document]) -> bool:
    if not documents or not result:
        return False
    texts = [document.text for document in documents]
    if isinstance(result, str):
        for text in texts:
            result = result.replace(text, "")
        return not result.strip()
    return isinstance(result, list) and {Document.of(item).text for item in result} <= set(texts)


def _each_once(spans: list[Span]) -> list[Span]:
    """A tool may be traced twice: by nilai's decorator and a library, or by two libraries."""
    own = Counter(span.name for span in spans if not is_from_library(span))
    theirs = Counter(span.name for span in spans if is_from_library(span))
    names = {span.id: span.name for span in spans if is_from_library(span)}
    kept = []
    for span in spans:
        own_has_all = own[span.name] >= theirs[span.name]
        if is_from_library(span):
            is_kept = not own_has_all and names.get(span.parent_id or "") != span.name
        else:
            is_kept = own_has_all
        if is_kept:
            kept.append(span)
    return kept


def _argument_names(trace: Trace) -> dict[tuple[str, str], Any]:
    """The requests for a tool with one argument, by the tool's name and the argument's text."""
    named = {}
    for model in trace.of_kind("model"):
        for request in read_chat(model.output):
            given = parsed(request.content)
            if request.role == "tool" and isinstance(given, dict) and len(given) == 1:
                [value] = given.values()
                named[request.name, as_text(parsed(value))] = given
    return named


def _with_named_argument(span: Span, names: dict[tuple[str, str], Any]) -> Span:
    """LangChain's instrumentation records a lone argument without its name."""
    if span.input is ABSENT:
        return span
    return replace(span, input=names.get((span.name, as_text(span.input)), span.input))


def _unwrapped(span: Span) -> Span:
    result, has_failed = _opened(span.output)
    if has_failed and span.error is None:
        return replace(span, output=ABSENT, error=as_text(result))
    return span if result is span.output else replace(span, output=result)


def _opened(result: Any) -> tuple[Any, bool]:
    """What is inside a framework's envelope, and whether the envelope says that the call failed."""
    if updates := objects(dig(result, "update", "messages")):  # LangGraph's Command
        result = updates[-1] if dig(bare_message(updates[-1]), "type") == "tool" else result
    message = bare_message(result)
    if not isinstance(message, dict):
        return _joined_blocks(result), False
    if message.get("type") == "tool" and {"content", "tool_call_id"} <= message.keys():  # LangChain
        content = _joined_blocks(message["content"])
        return parsed_if_structured(content), message.get("status") == "error"
    if {"tool_name", "raw_output"} <= message.keys():  # LlamaIndex
        told = _joined_blocks(message.get("blocks", message.get("content")))
        is_printed_value = not isinstance(told, str) or told.startswith(("{", "["))
        return message["raw_output"] if is_printed_value else told, bool(message.get("is_error"))
    if "isError" in message and isinstance(message.get("content"), list):  # MCP
        content = message.get("structuredContent") or _joined_blocks(message["content"])
        return content, message["isError"] is True
    return result, False


def _joined_blocks(blocks: Any) -> Any:
    """A list of content blocks as the value that they spell."""
    listed = objects(blocks)
    if not listed or len(listed) != len(blocks):
        return blocks
    if len(listed) == 1 and listed[0].keys() == {"json"}:
        return listed[0]["json"]
    is_text = all(block.keys() == {"text"} or block.get("type") == "text" for block in listed)
    if not is_text or not all(isinstance(block.get("text"), str) for block in listed):
        return blocks
    return parsed_if_structured("\n".join(block["text"] for block in listed))
