import pytest

from nilai.records import ABSENT, Span, Trace
from nilai.results import chats
from nilai.tracing.exchange import TURN_ATTRIBUTE

ARGS = {"city": "Bogor"}
AGENTS = {
    "openai": [
        {
            "role": "assistant",
            "content": None,
            "tool_calls": [{"id": "1", "function": {"name": "weather", "arguments": ARGS}}],
        },
        {"role": "tool", "tool_call_id": "1", "content": "rain"},
    ],
    "anthropic": [
        {
            "role": "assistant",
            "content": [{"type": "tool_use", "id": "1", "name": "weather", "input": ARGS}],
        },
        {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": "1", "content": "rain"}],
        },
    ],
    "genkit": [
        {"role": "model", "content": [{"toolRequest": {"name": "weather", "input": ARGS}}]},
        {"role": "tool", "content": [{"toolResponse": {"name": "weather", "output": "rain"}}]},
    ],
    "langchain": [
        {"type": "ai", "content": "", "tool_calls": [{"id": "1", "name": "weather", "args": ARGS}]},
        {"type": "tool", "id": "other", "tool_call_id": "1", "content": "rain"},
    ],
    "opentelemetry": [
        {
            "role": "assistant",
            "parts": [{"type": "tool_call", "id": "1", "name": "weather", "arguments": ARGS}],
        },
        {"role": "tool", "parts": [{"type": "tool_call_response", "id": "1", "response": "rain"}]},
    ],
}


def said(messages):
    return [(each.role, each.content, each.name, each.result) for each in messages]


def spoken(role, content):
    return (role, content, "", ABSENT)


@pytest.mark.parametrize("dialect", AGENTS)
def test_a_result_stands_with_its_call(dialect):
    output = [*AGENTS[dialect], {"role": "assistant", "content": "It rains."}]
    assert said(chats.of_exchange("Weather?", output)) == [
        spoken("user", "Weather?"),
        ("tool", ARGS, "weather", "rain"),
        spoken("assistant", "It rains."),
    ]


def test_each_turn_has_its_own_tool_calls():
    spans = [
        Span("t", "1", "chat", "flow", start=1, attributes={TURN_ATTRIBUTE: 1}),
        Span("t", "2", "chat", "flow", start=2, attributes={TURN_ATTRIBUTE: 2}),
        Span("t", "3", "weather", "tool", "2", start=3, input=ARGS, output="rain"),
    ]
    turns = {"turns": ["Hi", {"input": "Weather?", "reference": "Rain"}]}
    assert said(chats.of_exchange(turns, ["Hello", "It rains."], Trace("t", spans))) == [
        spoken("user", "Hi"),
        spoken("assistant", "Hello"),
        spoken("user", "Weather?"),
        ("tool", ARGS, "weather", "rain"),
        spoken("assistant", "It rains."),
        spoken("expected", "Rain"),
    ]


@pytest.mark.parametrize(
    "value", ["text", [], [1], {"role": "admin"}, {"messages": 3}, {"type": []}, None, ABSENT]
)
def test_other_values_are_no_chat(value):
    assert chats.of_exchange(value, value) == []
