"""A case's conversation, or its agent's work, as one list of messages or as one line."""

from collections.abc import Iterable
from typing import Any

import msgspec

from nilai.formats.messages import REPLY_ROLES
from nilai.records import ABSENT, Outcome, Sample, Span, Trace
from nilai.targets.conversation import has_turns, spoken_turns
from nilai.targets.simulated_user import has_goal
from nilai.tracing.exchange import TracedExchange, exchange_of, turn_traces
from nilai.tracing.messages import Message, first_of
from nilai.tracing.messages import read_chat as of_value
from nilai.values import as_text, clip

ROLES = ("user", "assistant", "system", "thinking", "expected")


class TurnScore(msgspec.Struct):
    turn: int
    status: str
    reason: str | None = None


def failed_turns(outcome: Outcome) -> list[TurnScore]:
    """Empty unless the outcome is the worst of a conversation's turns."""
    try:
        turns = msgspec.convert(outcome.details.get("turns", []), list[TurnScore])
    except msgspec.ValidationError:
        return []
    return [each for each in turns if each.status == "FAIL"]


def preview(value: Any, width: int = 220) -> str:
    """Any value on one line. A chat is known by its last message."""
    return "" if value is ABSENT else clip(_line(value), width) or '""'


def answer_preview(sample: Sample | TracedExchange, width: int = 220) -> str:
    """The error, the output, or the replies of a conversation."""
    if sample.error is not None:
        return preview(sample.error, width)
    if has_turns(sample.input) and (turns := spoken_turns(sample.input, sample.output)):
        return clip(" → ".join(preview(reply, width) for _, reply in turns), width)
    return preview(sample.output, width)


def _line(value: Any) -> str:
    if has_turns(value) and value["turns"]:
        return " → ".join(preview(said) for said, _ in _asked_turns(value["turns"]))
    if chat := _known_chat(value):
        *earlier, last = chat
        count = "1 message" if len(earlier) == 1 else f"{len(earlier):,} messages"
        return f"{message_text(last)} (after {count})" if earlier else message_text(last)
    if has_goal(value) or (isinstance(value, dict) and any(map(_known_chat, value.values()))):
        return "; ".join(f"{name}: {preview(part)}" for name, part in value.items())
    return as_text(value)


def _known_chat(value: Any) -> list[Message]:
    """An object of the user's own may have a role and a content too."""
    chat = of_value(value)
    return chat if all(message.role in (*ROLES, "tool") for message in chat) else []


def message_text(message: Message) -> str:
    content = "" if message.content is ABSENT else as_text(message.content)
    if message.role != "tool":
        return content
    call = f"{message.name}({content})"
    if message.error is not None:
        return f"{call} failed: {message.error}"
    return call if message.result is ABSENT else f"{call} gave {as_text(message.result)}"


def replies_text(sample: Sample) -> str:
    """An output that is a conversation, with a line for each message. Otherwise it is empty."""
    if has_turns(sample.input):
        turns = enumerate(spoken_turns(sample.input, sample.output), 1)
        return "\n".join(f"Turn {number}: {as_text(reply)}" for number, (_, reply) in turns)
    chat = _known_chat(sample.output) if isinstance(sample.output, list) else []
    return "\n".join(f"{each.role.capitalize()}: {message_text(each)}" for each in chat)


def words_in(value: Any) -> str:
    """What a value says, without the keys, roles and punctuation of its JSON."""
    if chat := _known_chat(value):
        return " ".join(map(message_text, chat))
    if isinstance(value, dict | list) and value:
        return " ".join(map(words_in, value.values() if isinstance(value, dict) else value))
    return "" if value is ABSENT or value is None else as_text(value)


def of_exchange(input: Any, output: Any, trace: Trace | None = None) -> list[Message]:
    """Empty for one plain question and its answer, which read better without a chat."""
    exchange = exchange_of(trace) if trace else None
    tools = exchange.tools if exchange else []
    if trace and exchange and has_goal(input) and turn_traces(trace):
        return [_of_fields(**fields) for fields in exchange.messages]
    if has_turns(input):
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
        elif asked and turn.get("role") in REPLY_ROLES:
            asked[-1] = (asked[-1][0], first_of(turn, "content"))
        else:
            asked.append((first_of(turn, "input", "content"), first_of(turn, "reference")))
    return asked


def _tools_by_turn(trace: Trace) -> dict[int, list[Span]]:
    return {number: exchange_of(turn).tools for number, turn in turn_traces(trace).items()}
