"""Chat messages as other tools save them: OpenAI's, Azure's and deepeval's."""

from dataclasses import dataclass, field
from typing import Any

from nilai.formats.cells import as_passages
from nilai.values import as_text, dig

Message = dict[str, Any]

REPLY_ROLES = ("assistant", "model")


def are_messages(value: Any) -> bool:
    if not isinstance(value, list) or not value:
        return False
    return all(isinstance(item, dict) and isinstance(item.get("role"), str) for item in value)


def _parts(message: Message) -> list[dict[str, Any]]:
    content = message.get("content")
    return [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []


def text_of(message: Message) -> str:
    if isinstance(content := message.get("content"), list):
        return "\n".join(as_text(part["text"]) for part in _parts(message) if "text" in part)
    return "" if content is None else as_text(content)


def said(message: Message) -> Any:
    """The message's text, or all its parts if some are not text, such as a picture."""
    is_text = all("text" in part for part in _parts(message))
    return text_of(message) if is_text else message["content"]


@dataclass
class Reply:
    """All that an app did in answer to one message."""

    text: str = ""
    tool_calls: list[Any] = field(default_factory=list)
    context: list[Any] = field(default_factory=list)  # Passages, and what its tools returned.

    def add(self, message: Message) -> None:
        for key in ("context", "retrieval_context"):
            given = message.get(key)
            self.context += as_passages(dig(given, "citations") or given) or []  # Azure's wrapper
        if message["role"] == "tool":
            results = [part["tool_result"] for part in _parts(message) if "tool_result" in part]
            self.context += map(as_text, results or [text_of(message)])
        elif message["role"] in REPLY_ROLES:
            self.text = text_of(message) or self.text
            calls = [part for part in _parts(message) if part.get("type") == "tool_call"]
            for key in ("tool_calls", "tools_called"):
                calls += as_passages(message.get(key)) or []
            self.tool_calls += map(_tool_call, calls)


def _tool_call(call: Any) -> Any:
    """Azure has the name and the arguments beside the call's id, or one level down."""
    inner = dig(call, "tool_call", "function") or call
    if isinstance(inner, dict) and inner.keys() >= {"name", "arguments"}:
        return {"name": inner["name"], "arguments": inner["arguments"]}
    return inner


def reply_in(messages: list[Message]) -> Reply:
    reply = Reply()
    for message in messages:
        reply.add(message)
    return reply


Exchanges = list[tuple[Any, Reply | None]]


def exchanges(messages: list[Message]) -> Exchanges:
    """What the user said each time, and the reply if there was one."""
    turns: list[tuple[Any, list[Message]]] = []
    for message in messages:
        if message["role"] != "user":
            if turns:
                turns[-1][1].append(message)
        elif turns and len(turns[-1][1]) == 1:  # The user wrote twice.
            before, (first,) = turns.pop()
            turns.append((f"{as_text(before)}\n{as_text(said(message))}", [first]))
        else:
            turns.append((said(message), [message]))
    return [(input, reply_in(own) if own[1:] else None) for input, own in turns]


def turns_to_ask(pairs: Exchanges) -> list[dict[str, Any]]:
    """The app answers again, so each recorded reply is the reference of its turn."""
    return [
        {"input": input, "reference": reply.text} if reply else {"input": input}
        for input, reply in pairs
    ]


def turns_as_recorded(pairs: Exchanges, shared: list[Any]) -> tuple[list[Any], list[str]]:
    """The turns that have a reply, and those replies. `shared` is context for all of them."""
    answered = [(input, reply) for input, reply in pairs if reply]
    turns = []
    for input, reply in answered:
        evidence = {"context": shared + reply.context, "toolCalls": reply.tool_calls}
        turns.append({"input": input} | {key: held for key, held in evidence.items() if held})
    return turns, [reply.text for _, reply in answered]
