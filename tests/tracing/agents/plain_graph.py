"""Compiled graphs as targets, with no instrumentation."""

from itertools import product
from typing import TypedDict

from bank import QUESTIONS, saldo
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph

import nilai

MODES = ("messages", "values", "updates", ["messages", "custom"], ["updates", "messages"])


def run_of(graph, input):
    run = nilai.evaluate(graph, [{"input": input}], [])
    [result] = run.results()
    assert result.sample.error is None, result.sample.error
    return run, result.sample


def streaming(graph, options):
    return lambda text: graph.stream({"messages": [("user", text)]}, **options)


def graph_of(state, node, **options):
    return StateGraph(state).add_node("node", node).add_edge(START, "node").compile(**options)


run, sample = run_of(create_agent(ChatOpenAI(model="scripted"), [saldo]), QUESTIONS[0])
assert sample.output == "Saldo Anda Rp750.000."
assert sample.context == ['saldo result: {"saldo": 150000}']
assert "LangChainInstrumentor().instrument()" in run.record.spec.notes[0]

agent = create_agent(ChatOpenAI(model="scripted"), [saldo])
for version, subgraphs, mode in product(("v1", "v2"), (False, True), MODES):
    options = {"version": version, "subgraphs": subgraphs, "stream_mode": mode}
    _, sample = run_of(streaming(agent, options), QUESTIONS[0])
    assert sample.output == "Saldo Anda Rp750.000.", options

_, sample = run_of(lambda text: agent.invoke({"messages": [text]}, version="v2"), QUESTIONS[0])
assert sample.output == "Saldo Anda Rp750.000."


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
