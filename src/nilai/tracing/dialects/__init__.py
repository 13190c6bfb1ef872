"""Other libraries' spans as ours.

Whatever the dialect, a retriever's output is a list of documents, a tool's input is its arguments,
and a model's input and output are its messages and its reply. Content that was not captured stays
absent.
"""

from collections.abc import Sequence

from nilai.records import Span
from nilai.tracing.dialects import genai, genkit, observers, openinference, openllmetry, vercel
from nilai.tracing.dialects.content import Event
from nilai.tracing.filters import SENT_NAME


def interpret(span: Span, events: Sequence[Event] = ()) -> Span:
    """Fill in the kind, input, output and tokens from the attributes."""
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
    return span
