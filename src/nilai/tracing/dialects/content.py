"""The shapes that the dialects share: JSON held in text, lists spelled as numbered keys, messages and documents."""

from collections.abc import Mapping
from typing import Any

import msgspec

from nilai.records import ABSENT
from nilai.values import as_text

Attributes = dict[str, Any]
Event = tuple[str, Mapping[str, Any]]

REDACTED = "__REDACTED__"
_MOST_BRACKETS_UNCHECKED = 100


def parsed(value: Any) -> Any:
    """The value that JSON text spells. Text that a length limit has cut, or that is no JSON, stays as it is."""
    if not isinstance(value, str):
        return value
    if value == REDACTED:
        return ABSENT
    try:
        decoded = msgspec.json.decode(value)
    except (ValueError, RecursionError):
        return value
    if value.count("[") + value.count("{") > _MOST_BRACKETS_UNCHECKED:
        from nilai.formats.limits import is_too_deep

        return value if is_too_deep(decoded) else decoded
    return decoded


def take_list(attributes: Attributes, prefix: str) -> list[Attributes]:
    """Remove the keys `PREFIX.N.REST`, and give the Nth item's `{REST: value}` in order."""
    items: dict[int, Attributes] = {}
    for key in [key for key in attributes if key.startswith(prefix)]:
        index, _, rest = key[len(prefix) + 1 :].partition(".")
        if index.isdecimal() and len(index) < 10:
            items.setdefault(int(index), {})[rest] = attributes.pop(key)
    return [items[index] for index in sorted(items)]


def count(attributes: Mapping[str, Any], *keys: str) -> int:
    for key in keys:
        if isinstance(value := parsed(attributes.get(key)), int | float) and 0 <= value < 1e12:
            return int(value)
    return 0


def objects(value: Any) -> list[dict[str, Any]]:
    """The objects in what should be a list of them."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def message(role: Any, texts: list[Any], calls: list[tuple[Any, Any]]) -> dict[str, Any]:
    """`calls` are the name and arguments of each tool that the message asks for."""
    made: dict[str, Any] = {"role": "assistant" if role == "model" else role or "user"}
    if kept := [
        as_text(text)
        for text in texts
        if text is not None and text is not ABSENT and text != REDACTED
    ]:
        made["content"] = "\n".join(kept)
    if calls:
        given = [(name, parsed(arguments)) for name, arguments in calls]
        made["toolCalls"] = [
            {"name": name, "arguments": None if value is ABSENT else value} for name, value in given
        ]
    return made


def prompt_of(messages: list[dict[str, Any]], *, is_model: bool) -> Any:
    """A lone question is its text. A conversation, or a model's instructions with the question, stays a list."""
    turns = [turn for turn in messages if len(turn) > 1 and (is_model or turn["role"] != "system")]
    if not turns:
        return ABSENT
    return (
        turns[0]["content"] if len(turns) == 1 and turns[0].keys() == {"role", "content"} else turns
    )


def reply_of(messages: list[dict[str, Any]]) -> Any:
    """The text of a reply, or the whole message if it asks for tools."""
    if not messages or len(messages[-1]) == 1:
        return ABSENT
    return messages[-1] if "toolCalls" in messages[-1] else messages[-1]["content"]


def documents(found: list[dict[str, Any]]) -> Any:
    """Retrieved documents in the form of `Document`. Absent if their text was not captured."""
    made = []
    for item in found:
        text = next(
            (item[key] for key in ("content", "text", "page_content", "document") if key in item),
            REDACTED,
        )
        if isinstance(text, list):
            text = "\n".join(as_text(part["text"]) for part in objects(text) if part.get("text"))
        if text == REDACTED or text is None:
            return ABSENT
        document: dict[str, Any] = {"text": as_text(text)}
        if item.get("id") is not None:
            document["id"] = as_text(item["id"])
        if isinstance(item.get("score"), int | float):
            document["score"] = item["score"]
        if isinstance(metadata := parsed(item.get("metadata")), dict) and metadata:
            document["metadata"] = metadata
        made.append(document)
    return made
