from bank import INSTRUCTIONS, blokir, saldo
from langchain.agents import create_agent
from langchain.agents.middleware import ToolRetryMiddleware
from langchain_openai import ChatOpenAI
from openinference.instrumentation.langchain import LangChainInstrumentor

LangChainInstrumentor().instrument()

target = create_agent(
    ChatOpenAI(model="scripted"),
    [saldo, blokir],
    system_prompt=INSTRUCTIONS,
    middleware=[ToolRetryMiddleware(max_retries=0)],  # Tells the model of a tool's error.
    name="bank",
)


def ask(question: str):
    return target.invoke({"messages": [{"role": "user", "content": question}]})
