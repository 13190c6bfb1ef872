"""Reads conversations and agents' work as one list of messages, for the pages to show as a chat.

It knows the messages of OpenAI, Anthropic, Gemini, Genkit, LangChain and OpenTelemetry. A part that
it does not know is shown as it is, so nothing is hidden.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from nilai.records import ABSENT, Span, Trace
from nilai.tracing.extractors import TURN_ATTRIBUTE

ROLES = ("user", "assistant", "system", "thinking", "expected")

_ROLE_NAMES = {"human": "user", "ai": "assistant", "model": "assistant", "developer": "system"}
_CALL_KEYS = ("toolRequest", "functionCall", "function_call", "function")
_CALL_TYPES = ("tool_call", "tool_use", "tool-call", "function_call")
_RESULT_KEYS = ("toolResponse", "functionResponse", "function_response")
_RESULT_TYPES = ("tool_call_response", "tool_result", "tool-result", "function_call_output")
_ID_KEYS = ("tool_call_id", "tool_use_id", "toolCallId", "call_id", "ref", "id")


@dataclass
class Message:
    """What someone said. For the role "tool" it is one call, and `content` has the arguments."""

    role: str
    content: Any = ABSENT
    name: str = ""
    result: Any = ABSENT
    error: str | None = None
    call_id: Any = None


def of_value(value: Any) -> list[Message]:
    """Empty unless the value is a message, a list of them, or an object that holds only those."""
    if isinstance(value, dict) and value.keys() == {"messages"}:
        value = value["messages"]
    items = value if isinstance(value, list) else [value]
    if not all(map(_is_message, items)):
        return []
    chat: list[Message] = []
    for item in items:
        _add_message(chat, item)
    return chat


def of_exchange(input: Any, output: Any, trace: Trace | None = None) -> list[Message]:
    """Empty for one plain question and its answer, which read better without a chat."""
    tools = trace.of_kind("tool") if trace else []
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
            asked[-1] = (asked[-1][0], _first(turn, "content"))
        else:
            asked.append((_first(turn, "input", "content"), _first(turn, "reference")))
    return asked


def _tools_by_turn(trace: Trace) -> dict[Any, list[Span]]:
    """Turns run one after another, so a call belongs to the last turn that began before it."""
    by_turn: dict[Any, list[Span]] = {}
    turn = 1
    for span in sorted(trace.spans, key=lambda span: span.start):
        turn = span.attributes.get(TURN_ATTRIBUTE, turn)
        if span.kind == "tool":
            by_turn.setdefault(turn, []).append(span)
    return by_turn


def _first(item: dict[str, Any], *keys: str) -> Any:
    return next((item[key] for key in keys if item.get(key) is not None), ABSENT)


def _is_message(item: Any) -> bool:
    if not isinstance(item, dict):
        return False
    has_role = isinstance(item.get("role"), str)
    has_type = item.get("type") in ("human", "ai", "system", "tool")
    has_body = any(key in item for key in ("content", "parts", "tool_calls"))
    return ((has_role or has_type) and has_body) or item.get("type") in _CALL_TYPES + _RESULT_TYPES


def _add_message(chat: list[Message], item: dict[str, Any]) -> None:
    named = item["role"] if isinstance(item.get("role"), str) else item["type"]
    role, body = _ROLE_NAMES.get(named, named), _first(item, "content", "parts")
    calls = item["tool_calls"] if isinstance(item.get("tool_calls"), list) else []
    if named in _CALL_TYPES + _RESULT_TYPES:
        _add_part(chat, "assistant", item)
    elif role == "tool" and not (isinstance(body, list) and all(map(_result_in, body))):
        _add_result(chat, item)
    elif isinstance(body, list):
        for part in body:
            _add_part(chat, role, part)
    elif not calls or body not in (ABSENT, ""):
        chat.append(Message(role, body))
    for call in calls:
        _add_part(chat, role, {**call, "type": "tool_call"} if isinstance(call, dict) else call)


def _result_in(part: Any) -> dict[str, Any] | None:
    return _inner(part, _RESULT_KEYS, _RESULT_TYPES)


def _inner(part: Any, keys: tuple[str, ...], types: tuple[str, ...]) -> dict[str, Any] | None:
    """A call or a result is either under a key of its own, or is the part itself, by its type."""
    if not isinstance(part, dict):
        return None
    if isinstance(inner := _first(part, *keys), dict):
        return {**part, **inner}
    return part if part.get("type") in types else None


def _add_part(chat: list[Message], role: str, part: Any) -> None:
    if call := _inner(part, _CALL_KEYS, _CALL_TYPES):
        arguments = _first(call, "arguments", "args", "input")
        chat.append(Message("tool", arguments, _tool_name(call), call_id=_first(call, *_ID_KEYS)))
    elif result := _result_in(part):
        _add_result(chat, result)
    elif not isinstance(part, dict):
        chat.append(Message(role, part))
    elif "reasoning" in part or part.get("type") in ("thinking", "reasoning"):
        chat.append(Message("thinking", _first(part, "reasoning", "thinking", "text", "content")))
    else:
        text = _first(part, "text", "content")
        chat.append(Message(role, text if isinstance(text, str) else part))


def _tool_name(item: dict[str, Any]) -> str:
    name = _first(item, "name", "toolName")
    return name if isinstance(name, str) else ""


def _add_result(chat: list[Message], item: dict[str, Any]) -> None:
    """Puts a result with its call, which is found by its id, or else by its name and its order."""
    call_id, name = _first(item, *_ID_KEYS), _tool_name(item)
    waiting = [each for each in chat if each.role == "tool" and each.result is ABSENT]
    if call_id is ABSENT:
        calls = [each for each in waiting if name in ("", each.name)]
    else:
        calls = [each for each in waiting if each.call_id == call_id]
    if not calls:
        chat.append(Message("tool", name=name))
    answered = calls[0] if calls else chat[-1]
    answered.result = _first(item, "output", "response", "result", "content")
