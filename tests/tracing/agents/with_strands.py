from bank import INSTRUCTIONS, blokir, saldo
from strands import Agent, tool
from strands.models.openai import OpenAIModel


async def ask(question: str):
    agent = Agent(
        OpenAIModel(model_id="scripted"),
        name="bank",
        system_prompt=INSTRUCTIONS,
        tools=[tool(saldo), tool(blokir)],
        callback_handler=None,
    )
    return await agent.invoke_async(question)
