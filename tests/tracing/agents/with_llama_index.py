from bank import INSTRUCTIONS, blokir, saldo
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.llms.openai_like import OpenAILike
from openinference.instrumentation.llama_index import LlamaIndexInstrumentor

LlamaIndexInstrumentor().instrument()

model = OpenAILike(model="scripted", is_chat_model=True, is_function_calling_model=True)
agent = FunctionAgent(name="bank", llm=model, tools=[saldo, blokir], system_prompt=INSTRUCTIONS)


async def ask(question: str):
    return await agent.run(question)
