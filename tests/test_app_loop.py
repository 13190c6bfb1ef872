"""Blocking code that runs async code, with one client for all cases, as `run_sync` does."""

import subprocess
import sys

import pytest
from support.provider import completion

APP = """
import asyncio, os, threading, nilai
from openai import AsyncOpenAI
from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

client = AsyncOpenAI(base_url=os.environ["STAND_IN"], api_key="none", max_retries=0)
agent = Agent(OpenAIChatModel("m", provider=OpenAIProvider(openai_client=client)))
Agent.instrument_all()
questions = [f"Question {number}" for number in range(24)]

def ask(question: str) -> str:
    return agent.run_sync(question).output

def run(coroutine):
    return asyncio.get_event_loop().run_until_complete(coroutine)

def check(run):
    results = list(run.results())
    assert [each.sample.error for each in results] == [None] * len(questions)
    assert [each.sample.output for each in results] == [each.sample.input for each in results]
    return results
"""

PROGRAMS = {
    "between runs": """
assert ask("Before") == "Before"
check(nilai.evaluate(ask, questions, []))
check(nilai.evaluate(ask, questions, []))
assert ask("After") == "After"
""",
    "after a run": """
check(nilai.evaluate(ask, questions, []))
assert ask("After") == "After"
""",
    "under aevaluate": "check(asyncio.run(nilai.aevaluate(ask, questions, [])))",
    "in an evaluator": """
@nilai.evaluator
def echoed(output: str) -> bool:
    return ask(output) == output

assert nilai.evaluate(ask, questions, [echoed])["echoed"].pass_rate == 1
""",
    "with each case's own spans": """
@nilai.retriever
def find(query: str) -> list[str]:
    return [query]

async def answer(question):
    find(question), find(question + "?")
    return (await agent.run(question)).output

for each in check(nilai.evaluate(lambda question: run(answer(question)), questions, [])):
    assert each.sample.context == [each.sample.input, each.sample.input + "?"]
""",
    "beside a stream of another case": """
async def words(question):
    for word in (question[:3], question[3:]):
        yield word
        await agent.run(word)

async def join(question):
    return "".join([word async for word in words(question)])

def tidy(question):
    try:
        return run(join(question))
    finally:
        run(asyncio.get_event_loop().shutdown_asyncgens())
        asyncio.get_event_loop().close()

check(nilai.evaluate(tidy, questions, []))
""",
    "after a call that never ends": """
[stuck] = nilai.evaluate(lambda _: run(asyncio.sleep(3600)), ["?"], [], timeout=0.3).results()
assert "Timed out" in stuck.sample.error
check(nilai.evaluate(ask, questions, []))
assert ask("After") == "After"
""",
    "in the flow's own thread, one at a time": """
async def thread():
    return threading.get_ident()

def stays(question):
    return run(thread()) == threading.get_ident() and question

check(nilai.evaluate(stays, questions, [], concurrency=1))
""",
}


def echo(body):
    reply = completion(body["messages"][-1]["content"])
    reply["choices"][0]["index"] = 0
    reply["usage"]["total_tokens"] = 110
    return reply | {"id": "1", "object": "chat.completion", "created": 1, "model": "m"}


@pytest.mark.parametrize("program", PROGRAMS)
def test_one_async_client_serves_every_case(program, provider, monkeypatch):
    provider.chat, provider.delay = echo, 0.05
    monkeypatch.setenv("STAND_IN", f"{provider.url}/v1")
    command = [sys.executable, "-c", APP + PROGRAMS[program]]
    finished = subprocess.run(command, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr
    assert provider.peak > 1 or "one at a time" in program
