from agents import Agent, Runner, function_tool, set_default_openai_api, set_trace_processors
from bank import INSTRUCTIONS, blokir, saldo
from openinference.instrumentation.openai_agents import OpenAIAgentsInstrumentor

set_trace_processors([])  # The default one sends traces to OpenAI.
set_default_openai_api("chat_completions")
OpenAIAgentsInstrumentor().instrument()

tools = [function_tool(saldo), function_tool(blokir)]
agent = Agent(name="bank", model="scripted", instructions=INSTRUCTIONS, tools=tools)


async def ask(question: str):
    return await Runner.run(agent, question)
