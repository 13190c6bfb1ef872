"""A case's conversation, or its agent's work, as one list of messages for the pages to show."""

from collections.abc import Iterable
from typing import Any

from nilai.records import ABSENT, Span, Trace
from nilai.targets.simulated_user import has_goal
from nilai.tracing.exchange import exchange_of, turn_traces
from nilai.tracing.messages import Message, first_of
from nilai.tracing.messages import read_chat as of_value

ROLES = ("user", "assistant", "system", "thinking", "expected")


def of_exchange(input: Any, output: Any, trace: Trace | None = None) -> list[Message]:
    """Empty for one plain question and its answer, which read better without a chat."""
    exchange = exchange_of(trace) if trace else None
    tools = exchange.tools if exchange else []
    if trace and exchange and has_goal(input) and turn_traces(trace):
        return [_of_fields(**fields) for fields in exchange.messages]
    if isinstance(input, dict) and input.keys() == {"turns"} and isinstance(input["turns"], list):
        return _of_turns(input["turns"], output, trace)
    asked, answered = of_value(input), of_value(output)
    if not (asked or answered or tools):
        return []
    if answered[: len(asked)] == asked:  # A graph returns the messages that it was given too.
        answered = answered[len(asked) :] if asked else answered
    if not asked and input is not ABSENT and not (answered and answered[0].role == "user"):
        asked = [Message("user", input)]
    return [*asked, *_reply(output, answered, tools)]


def _of_fields(role: str, arguments: Any = ABSENT, **fields: Any) -> Message:
    return Message(role, **{"content": arguments} | fields)


def _reply(output: Any, messages: list[Message], tools: Iterable[Span]) -> list[Message]:
    if any(message.role == "tool" for message in messages):
        return messages
    calls = [Message("tool", span.input, span.name, span.output, span.error) for span in tools]
    if messages or output is ABSENT:
        return [*calls, *messages]
    return [*calls, Message("assistant", output)]


def _of_turns(turns: list[Any], output: Any, trace: Trace | None) -> list[Message]:
    """A replayed conversation has a reply for each turn. A recorded one has its replies inside."""
    if output is ABSENT and (recorded := of_value(turns)):
        return recorded
    asked = _asked_turns(turns)
    replies = [ABSENT] * len(asked) if output is ABSENT else output
    if not isinstance(replies, list) or len(replies) != len(asked):
        return [*of_value(turns), Message("assistant", output)] if of_value(turns) else []
    tools = _tools_by_turn(trace) if trace else {}
    chat = []
    for number, ((said, expected), reply) in enumerate(zip(asked, replies, strict=True), 1):
        chat += [Message("user", said), *_reply(reply, of_value(reply), tools.get(number, ()))]
        if expected is not ABSENT:
            chat.append(Message("expected", expected))
    return chat


def _asked_turns(turns: list[Any]) -> list[tuple[Any, Any]]:
    """What the user says in each turn, and the reply that is expected."""
    asked: list[tuple[Any, Any]] = []
    for turn in turns:
        if not isinstance(turn, dict):
            asked.append((turn, ABSENT))
        elif asked and turn.get("role") in ("assistant", "model"):
            asked[-1] = (asked[-1][0], first_of(turn, "content"))
        else:
            asked.append((first_of(turn, "input", "content"), first_of(turn, "reference")))
    return asked


def _tools_by_turn(trace: Trace) -> dict[int, list[Span]]:
    return {number: exchange_of(turn).tools for number, turn in turn_traces(trace).items()}
