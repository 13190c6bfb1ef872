"""One function decides what a trace's input, answer, tool calls and context are."""

import json
import sys
from types import ModuleType

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nilai.records import ABSENT, Span, Trace
from nilai.tracing.exchange import exchange_of
from nilai.values import encode

AGENT = {"gen_ai.operation.name": "invoke_agent"}
CHAIN = {"openinference.span.kind": "CHAIN"}
TOOL = {"openinference.span.kind": "TOOL"}
ASKS = {"role": "assistant", "toolCalls": [{"name": "saldo", "arguments": {"rekening": "123"}}]}


def span(kind, parent=None, input=ABSENT, output=ABSENT, name=None, **fields):
    return Span("t", "", name or kind, kind, parent, input=input, output=output, **fields)


def exchange(*spans):
    """The spans are numbered from "0", and each begins and ends after the one before."""
    for place, each in enumerate(spans):
        each.id, each.start, each.end = str(place), place, place + 1
    return exchange_of(Trace("t", list(spans)))


def test_a_chain_behind_a_web_server_is_the_call():
    found = exchange(span("other", name="POST /ask"), span("step", "0", "Q", "A", "qa"))
    assert (found.call.name, found.input, found.output) == ("qa", "Q", "A")


def test_of_two_chains_behind_a_web_server_neither_is_guessed():
    chains = [span("flow", "0", "Q", answer) for answer in "AB"]
    assert exchange(span("other"), *chains).output is ABSENT


def test_a_model_inside_a_tool_or_a_guardrail_does_not_speak_for_the_agent():
    found = exchange(
        span("flow", attributes=AGENT),
        span("model", "0", "Q", "A"),
        span("tool", "0"),
        span("model", "2", "Summarise", "A summary"),
        span("step", "0", attributes={"openinference.span.kind": "GUARDRAIL"}),
        span("model", "4", "Is it safe?", "Safe"),
    )
    assert (found.input, found.output) == ("Q", "A")


def test_an_agent_that_stops_at_a_tool_call_has_no_answer():
    assert exchange(span("flow", attributes=AGENT), span("model", "0", "Q", ASKS)).output is ABSENT


def test_a_chains_state_gives_its_answer_but_an_own_flows_object_stays_whole():
    asked, state = {"input": "Q"}, {"input": "Q", "context": ["C"], "answer": "A"}
    assert exchange(span("flow", None, asked, state, attributes=CHAIN)).output == "A"
    assert exchange(span("flow", None, asked, state)).output == state


@pytest.mark.parametrize(
    ("result", "evidence"),
    [
        ({"saldo": 1}, 'result: {"saldo": 1}'),
        (None, "result: null"),
        ({"content": "x", "author": "y"}, 'result: {"content": "x", "author": "y"}'),
        ({"type": "tool", "tool_call_id": "1", "content": '{"a": 1}'}, 'result: {"a": 1}'),
        ({"type": "tool", "tool_call_id": "1", "content": "No", "status": "error"}, "error: No"),
        ({"isError": False, "content": [{"type": "text", "text": "Rain"}]}, "result: Rain"),
        ({"isError": True, "content": [{"type": "text", "text": "No"}]}, "error: No"),
    ],
)
def test_a_tools_result_is_evidence_without_its_envelope(result, evidence):
    assert exchange(span("flow"), span("tool", "0", {}, result)).context == [f"tool {evidence}"]


@pytest.mark.parametrize(
    ("result", "more"),
    [("One\n\nTwo", []), (["One"], []), ("One costs 5", ["tool result: One costs 5"])],
)
def test_a_tool_around_a_retriever_adds_only_what_is_new(result, more):
    retriever = span("retriever", "1", "Q", ["One", "Two"])
    found = exchange(span("flow"), span("tool", "0", {}, result), retriever)
    assert found.context == ["One", "Two", *more]


def test_context_is_unknown_if_a_retrievers_part_of_it_was_not_captured():
    assert exchange(span("flow"), span("tool", "0", {}, 1), span("retriever", "0")).context is None


def test_a_tool_that_is_traced_twice_is_called_once():
    theirs = span("tool", "0", "123", "wrapped", attributes=TOOL)
    found = exchange(span("flow"), theirs, span("tool", "0", {"rekening": "123"}, 1))
    assert [(call.input, call.output) for call in found.tools] == [({"rekening": "123"}, 1)]


def test_calls_without_spans_are_read_from_the_models_messages():
    later = [{"role": "user", "content": "Q"}, ASKS, {"role": "tool", "content": '{"saldo": 1}'}]
    calls = span("model", "0", "Q", ASKS), span("model", "0", later, "A")
    assert exchange(span("flow", None, "Q", "A"), *calls).messages == [
        {"role": "user", "content": "Q"},
        {"role": "tool", "name": "saldo", "arguments": {"rekening": "123"}, "result": {"saldo": 1}},
        {"role": "assistant", "content": "A"},
    ]


WORDS = ["role", "content", "messages", "type", "ai", "tool", "user", "assistant", "data", "text"]
WORDS += ["additional_kwargs", "tool_call_id", "toolCalls", "name", "isError", "update", "answer"]
words = st.sampled_from(WORDS)
values = st.just(ABSENT) | st.recursive(
    st.none() | words, lambda inner: st.lists(inner) | st.dictionaries(words, inner), max_leaves=8
)
spans = st.builds(
    span,
    st.sampled_from(["flow", "step", "tool", "model", "retriever", "other"]),
    st.sampled_from([None, "0", "1", "2"]),
    values,
    values,
    attributes=st.sampled_from([{}, AGENT, CHAIN, TOOL, {"nilai.turn": 1}]),
)


@given(st.lists(spans, min_size=1, max_size=5))
def test_any_trace_can_be_read_and_is_left_as_it_was(members):
    found = exchange(*members)
    before = encode(members)
    assert json.loads(encode([found.messages, found.context, found.tools]))
    assert encode(members) == before


APP = """
import nilai, langgraph

@nilai.flow
def qa(question):
    return {body}
"""


@pytest.mark.parametrize(
    ("body", "is_advised"), [("question", True), ("nilai.retriever(list)(question)", False)]
)
def test_a_run_that_finds_no_spans_says_what_to_add(cli, write, monkeypatch, body, is_advised):
    monkeypatch.setitem(sys.modules, "langgraph", ModuleType("langgraph"))
    write("app.py", APP.format(body=body))
    said = cli("eval:flow", "qa", '["Q"]', "--app", "app.py", "-e", "none", status=0).stdout
    assert (
        "LangChainInstrumentor().instrument()" in map(str.strip, said.splitlines())
    ) == is_advised
