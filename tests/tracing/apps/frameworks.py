"""frameworks.py DIALECT: a small app with real instrumentation and the real OTLP exporter."""

import sys

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

QUESTION, ANSWER = "Cuaca di Bogor?", "Hujan."

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
trace.set_tracer_provider(provider)


def weather(city: str) -> str:
    """The weather in a city."""
    return f"Rain in {city}"


def run_langchain():
    from langchain_core.documents import Document
    from langchain_core.language_models import GenericFakeChatModel
    from langchain_core.messages import AIMessage
    from langchain_core.retrievers import BaseRetriever
    from langchain_core.runnables import RunnableLambda
    from langchain_core.tools import tool

    class Facts(BaseRetriever):
        def _get_relevant_documents(self, query, *, run_manager):
            return [Document("Bogor is rainy"), Document("Bogor is in Java")]

    usage = {"input_tokens": 12, "output_tokens": 6, "total_tokens": 18}
    model = GenericFakeChatModel(messages=iter([AIMessage(ANSWER, usage_metadata=usage)]))

    def answer(question):
        Facts().invoke(question)
        tool(weather).invoke({"city": "Bogor"})
        return model.invoke(question).content

    RunnableLambda(answer, name="qa").invoke(QUESTION)


def run_pydantic_ai():
    from pydantic_ai import Agent
    from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
    from pydantic_ai.models.function import FunctionModel
    from pydantic_ai.usage import RequestUsage

    def reply(messages, info):
        part = (
            ToolCallPart("weather", {"city": "Bogor"}) if len(messages) == 1 else TextPart(ANSWER)
        )
        return ModelResponse([part], usage=RequestUsage(input_tokens=6, output_tokens=3))

    Agent.instrument_all()
    Agent(FunctionModel(reply), name="qa", tools=[weather]).run_sync(QUESTION)


if sys.argv[1] == "openinference":
    from openinference.instrumentation.langchain import LangChainInstrumentor

    LangChainInstrumentor().instrument()
    run_langchain()
elif sys.argv[1] == "openllmetry":
    from opentelemetry.instrumentation.langchain import LangchainInstrumentor

    LangchainInstrumentor().instrument()
    run_langchain()
else:
    run_pydantic_ai()
provider.shutdown()
