"""Chat messages in any library's shape, as one flat list.

It knows those of OpenAI, Anthropic, Gemini, Bedrock, Genkit, LangChain, the Vercel AI SDK and
OpenTelemetry. A part that it does not know is kept as it is.
"""

from dataclasses import dataclass
from typing import Any

from nilai.records import ABSENT

_ROLE_NAMES = {"human": "user", "ai": "assistant", "model": "assistant", "developer": "system"}
_LANGCHAIN_TYPES = ("human", "ai", "system", "tool")
_PAIR_ROLES = ("user", "human", "system", "assistant", "ai")
_CALL_KEYS = ("toolRequest", "toolUse", "functionCall", "function_call", "function")
_CALL_TYPES = ("tool_call", "tool_use", "tool-call", "function_call")
_RESULT_KEYS = ("toolResponse", "toolResult", "functionResponse", "function_response")
_RESULT_TYPES = ("tool_call_response", "tool_result", "tool-result", "function_call_output")
_ID_KEYS = ("tool_call_id", "tool_use_id", "toolCallId", "toolUseId", "call_id", "ref", "id")
_MOST_UNANSWERED = 1000  # Bounds the search for the call that a result belongs to.


@dataclass
class Message:
    """What someone said. For the role "tool" it is one call, and `content` has the arguments."""

    role: str
    content: Any = ABSENT
    name: str = ""
    result: Any = ABSENT
    error: str | None = None
    call_id: Any = None


def read_chat(value: Any) -> list[Message]:
    """Empty unless the value is a message, a list of them, or an object that holds only those."""
    if isinstance(value, dict) and value.keys() == {"messages"}:
        value = value["messages"]
    items = [bare_message(item) for item in (value if isinstance(value, list) else [value])]
    if not all(map(_is_message, items)):
        return []
    chat = _Chat()
    for item in items:
        chat.add_message(item)
    return chat.messages


def bare_message(item: Any) -> Any:
    """LangChain writes a message under `data` or `kwargs`, and takes a pair of role and text."""
    if isinstance(item, dict):
        inner = item.get("kwargs") if "lc" in item else item.get("data")
        if isinstance(inner, dict) and inner.get("type", item.get("type")) in _LANGCHAIN_TYPES:
            return {"type": item.get("type")} | inner
    elif isinstance(item, list) and len(item) == 2 and item[0] in _PAIR_ROLES:
        return {"role": item[0], "content": item[1]}
    return item


def last_reply(chat: list[Message]) -> Any:
    """The assistant's text that ends the chat. Absent if it ends otherwise, as with a tool call."""
    for message in reversed(chat):
        if message.role == "assistant" and isinstance(message.content, str):
            return message.content
        if message.role not in ("assistant", "thinking"):
            break
    return ABSENT


def first_of(item: dict[str, Any], *keys: str) -> Any:
    return next((item[key] for key in keys if item.get(key) is not None), ABSENT)


class _Chat:
    def __init__(self) -> None:
        self.messages: list[Message] = []
        self._unanswered: list[Message] = []
        self._open_text: Message | None = None

    def add_message(self, item: dict[str, Any]) -> None:
        named = item["role"] if isinstance(item.get("role"), str) else item["type"]
        role, body = _ROLE_NAMES.get(named, named), first_of(item, "content", "parts")
        calls = first_of(item, "tool_calls", "toolCalls")
        calls = calls if isinstance(calls, list) else []
        self._open_text = None
        del self._unanswered[:-_MOST_UNANSWERED]
        if named in _CALL_TYPES + _RESULT_TYPES:
            self._add_part("assistant", item)
        elif role == "tool" and not (isinstance(body, list) and all(map(_result_in, body))):
            self._add_result(item)
        elif isinstance(body, list):
            for part in body:
                self._add_part(role, part)
        elif not calls or body not in (ABSENT, ""):
            self.messages.append(Message(role, body))
        # LangChain lists a call here even if it is among the parts.
        known = [message.call_id for message in self._unanswered if message.call_id is not ABSENT]
        for call in calls:
            if not isinstance(call, dict):
                self._add_part(role, call)
            elif not isinstance(body, list) or first_of(call, *_ID_KEYS) not in known:
                self._add_part(role, {**call, "type": "tool_call"})

    def _add_part(self, role: str, part: Any) -> None:
        if call := _inner(part, _CALL_KEYS, _CALL_TYPES):
            arguments = first_of(call, "arguments", "args", "input")
            made = Message("tool", arguments, _tool_name(call), call_id=first_of(call, *_ID_KEYS))
            self.messages.append(made)
            self._unanswered.append(made)
        elif result := _result_in(part):
            self._add_result(result)
        elif not isinstance(part, dict):
            self._add_text(role, part)
        elif _is_thinking(part):
            thought = first_of(part, "reasoning", "thinking", "text", "content")
            self.messages.append(Message("thinking", thought))
        else:
            text = first_of(part, "text", "content")
            self._add_text(role, text if isinstance(text, str) else part)

    def _add_text(self, role: str, text: Any) -> None:
        """A model's reply may be cut into parts anywhere, so neighbouring parts are one text."""
        last = self._open_text
        if isinstance(text, str) and last and last is self.messages[-1]:
            last.content += text if role == "assistant" else f"\n{text}"
        else:
            self.messages.append(Message(role, text))
            self._open_text = self.messages[-1] if isinstance(text, str) else None

    def _add_result(self, item: dict[str, Any]) -> None:
        """Puts a result with its call, which is found by its id, or else by its name and order."""
        call_id, name = first_of(item, *_ID_KEYS), _tool_name(item)
        for place, call in enumerate(self._unanswered):
            has_ids = ABSENT not in (call_id, call.call_id)
            if call.call_id == call_id if has_ids else name in ("", call.name):
                del self._unanswered[place]
                break
        else:
            call = Message("tool", name=name)
            self.messages.append(call)
        call.result = first_of(item, "output", "response", "result", "content")
        if item.get("status") == "error" and isinstance(call.result, str):
            call.result, call.error = ABSENT, call.result


def _is_message(item: Any) -> bool:
    if not isinstance(item, dict):
        return False
    if item.get("type") in _CALL_TYPES + _RESULT_TYPES:
        return True
    has_role = isinstance(item.get("role"), str) or item.get("type") in _LANGCHAIN_TYPES
    return has_role and any(key in item for key in ("content", "parts", "tool_calls", "toolCalls"))


def _is_thinking(part: dict[str, Any]) -> bool:
    is_marked = part.get("reasoning") is not None or part.get("thought") is True
    return is_marked or part.get("type") in ("thinking", "reasoning")


def _result_in(part: Any) -> dict[str, Any] | None:
    return _inner(part, _RESULT_KEYS, _RESULT_TYPES)


def _inner(part: Any, keys: tuple[str, ...], types: tuple[str, ...]) -> dict[str, Any] | None:
    """A call or a result is either under a key of its own, or is the part itself, by its type."""
    if not isinstance(part, dict):
        return None
    if isinstance(inner := first_of(part, *keys), dict):
        return {**part, **inner}
    return part if part.get("type") in types else None


def _tool_name(item: dict[str, Any]) -> str:
    name = first_of(item, "name", "toolName")
    return name if isinstance(name, str) else ""
