"""Other libraries' spans as ours.

Whatever the dialect, a retriever's output is a list of documents, a tool's input is its arguments,
and a model's input and output are its messages and its reply. Content that was not captured stays
absent.
"""

import re
from collections.abc import Sequence
from typing import Any

from nilai.records import Span
from nilai.tracing.dialects import genai, genkit, observers, openinference, openllmetry, vercel
from nilai.tracing.dialects.content import Event, parsed
from nilai.tracing.filters import SENT_NAME
from nilai.tracing.masking import MASK, mask_context

_CALL_DETAILS = re.compile(
    r"header|association|(?:context|metadata|parameters)$|(?:\b|_)(?:context|metadata|auth)\."
)
_ADDRESSES = ("url.full", "url.query", "http.url", "http.target", "db.connection_string")
_SECRET_NAME = r"[\w-]{0,40}(?:key|token|secret|password|signature|authorization|cookie)"
_IN_ADDRESS = re.compile(
    rf"((?:^|[?&;])(?:{_SECRET_NAME}|sig)=|://[^/:@]*:(?=[^/]*@))[^&;@]*", re.IGNORECASE
)
_IN_PRINTED_HEADERS = re.compile(
    rf"""((['"]){_SECRET_NAME}\2[:,] ?b?(['"]))(?:(?!\3).)*""", re.IGNORECASE
)
_IN_HEADER_LINES = re.compile(rf"^({_SECRET_NAME}[:=] ?)[^\r\n]*", re.IGNORECASE | re.MULTILINE)


def interpret(span: Span, events: Sequence[Event] = ()) -> Span:
    """Fill in the kind, input, output and tokens from the attributes, and mask credentials."""
    attributes, sent_name = span.attributes, span.name
    if "genkit:type" in attributes or "genkit:name" in attributes:
        genkit.read(span)
    elif "openinference.span.kind" in attributes:
        openinference.read(span)
    elif (
        "traceloop.span.kind" in attributes
        or "llm.request.type" in attributes
        or "db.system" in attributes
    ):
        openllmetry.read(span, events)
    elif str(attributes.get("ai.operationId")).startswith("ai."):
        vercel.read(span)
    elif "langfuse.observation.type" in attributes:
        observers.read_langfuse(span)
    elif "mlflow.spanType" in attributes:
        observers.read_mlflow(span)
    elif "gen_ai.operation.name" in attributes or "gen_ai.request.model" in attributes:
        genai.read(span, events)
    elif "output.value" in attributes:  # Spans that people write by hand often leave the kind out.
        openinference.read(span)
    if span.kind == "flow" and span.name != sent_name:
        attributes[SENT_NAME] = sent_name
    if span.error is not None:
        thrown = (
            details.get("exception.message") for name, details in events if name == "exception"
        )
        span.error = str(next(filter(None, thrown), span.error or "The span failed."))
    mask_attributes(attributes)
    return span


def mask_attributes(attributes: dict[str, Any]) -> None:
    for key, value in attributes.items():
        if key in _ADDRESSES and isinstance(value, str):
            attributes[key] = _IN_ADDRESS.sub(rf"\1{MASK}", value)
        elif _CALL_DETAILS.search(key):
            value = parsed(value) if isinstance(value, str) and value.startswith("{") else value
            if isinstance(value, str):
                value = _IN_HEADER_LINES.sub(rf"\1{MASK}", value) if "header" in key else value
                value = _IN_PRINTED_HEADERS.sub(rf"\1{MASK}", value)
            name = key.rpartition(".")[2]
            attributes[key] = mask_context({name: value})[name]
        elif isinstance(value, str) and value.startswith(("{", "[")):
            attributes[key] = _IN_PRINTED_HEADERS.sub(rf"\1{MASK}", value)
