"""Compiled graphs as targets, with no instrumentation."""

from typing import TypedDict

from bank import QUESTIONS, saldo
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph

import nilai


def run_of(graph, input):
    run = nilai.evaluate(graph, [{"input": input}], [])
    [result] = run.results()
    assert result.sample.error is None, result.sample.error
    return run, result.sample


def graph_of(state, node, **options):
    return StateGraph(state).add_node("node", node).add_edge(START, "node").compile(**options)


run, sample = run_of(create_agent(ChatOpenAI(model="scripted"), [saldo]), QUESTIONS[0])
assert sample.output == "Saldo Anda Rp750.000."
assert sample.context == ['saldo result: {"saldo": 150000}']
assert "LangChainInstrumentor().instrument()" in run.record.spec.notes[0]

agent = create_agent(ChatOpenAI(model="scripted"), [saldo])
for stream in (
    lambda text: agent.stream({"messages": [("user", text)]}, stream_mode="values"),
    lambda text: agent.stream({"messages": [("user", text)]}, stream_mode="updates"),
    lambda text: agent.stream({"messages": [("user", text)]}, stream_mode=["updates", "custom"]),
    lambda text: agent.invoke({"messages": [("user", text)]}, version="v2"),
):
    assert run_of(stream, QUESTIONS[0])[1].output == "Saldo Anda Rp750.000."


def count(state):
    return {"messages": [("ai", str(len(state["messages"])))]}


for checkpointer in (None, InMemorySaver()):
    graph = graph_of(MessagesState, count, checkpointer=checkpointer)
    for target in (graph, nilai.flow(graph)):
        assert run_of(target, {"turns": ["a", "b", "c"]})[1].output == ["1", "3", "5"]


class Rag(TypedDict):
    question: str
    answer: str


first, sample = run_of(graph_of(Rag, lambda state: {"answer": "Ya."}), {"question": "Buka?"})
assert sample.output == "Ya."
second, _ = run_of(graph_of(Rag, lambda state: {"answer": "Tidak."}), {"question": "Buka?"})
assert first.record.spec.target_version != second.record.spec.target_version

graph = create_agent(ChatOpenAI(model="scripted"), [saldo], checkpointer=InMemorySaver())
versions = {run_of(graph, QUESTIONS[0])[0].record.spec.target_version for _ in range(2)}
assert len(versions) == 1
