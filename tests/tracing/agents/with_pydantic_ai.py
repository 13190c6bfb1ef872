import bank
from pydantic_ai import Agent, ModelRetry

Agent.instrument_all()


def blokir(kartu: str, alasan: str) -> str:
    try:
        return bank.blokir(kartu, alasan)
    except ValueError as error:  # Any other exception ends the agent's run.
        raise ModelRetry(str(error)) from None


agent = Agent(
    "openai-chat:scripted", name="bank", instructions=bank.INSTRUCTIONS, tools=[bank.saldo, blokir]
)


async def ask(question: str):
    return await agent.run(question)
