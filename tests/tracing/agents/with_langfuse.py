import os

from bank import blokir, saldo
from langfuse import Langfuse, observe
from langfuse.openai import OpenAI
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from tool_loop import answer

# With an exporter of its own, nothing is sent to Langfuse.
Langfuse(
    public_key="pk",
    secret_key="sk",
    base_url=os.environ["OPENAI_BASE_URL"],
    span_exporter=InMemorySpanExporter(),
)

tools = {tool.__name__: observe(as_type="tool")(tool) for tool in (saldo, blokir)}


@observe(name="bank")
def ask(question: str):
    return answer(OpenAI(), tools, question)
