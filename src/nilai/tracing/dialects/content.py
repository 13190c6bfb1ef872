"""What the dialects share: JSON held in text, numbered keys, messages and documents."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

import msgspec

from nilai.records import ABSENT
from nilai.tracing.messages import Message, read_chat
from nilai.values import as_text

Attributes = dict[str, Any]
Event = tuple[str, Mapping[str, Any]]

REDACTED = "__REDACTED__"
_MOST_BRACKETS_UNCHECKED = 100


def parsed(value: Any) -> Any:
    """The value that JSON text spells. Other text, or JSON that was cut short, stays as it is."""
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


def parsed_if_structured(value: Any) -> Any:
    """For a library that writes text as it is, and any other value as JSON."""
    return parsed(value) if isinstance(value, str) and value.startswith(("{", "[")) else value


def arguments(given: Any, *, is_tool: bool) -> Any:
    """What a function was called with, from `{"args": [...], "kwargs": {...}}`."""
    if not isinstance(given, dict) or not given or given.keys() - {"args", "kwargs"}:
        return given
    by_place, by_name = given.get("args", []), given.get("kwargs")
    if not isinstance(by_place, list) or not isinstance(by_name, dict) or (by_place and by_name):
        return given
    if by_place:
        return by_place[0] if len(by_place) == 1 else by_place
    return next(iter(by_name.values())) if len(by_name) == 1 and not is_tool else by_name


def prompt_of(messages: Any, *, is_model: bool) -> Any:
    """A lone question is its text. Anything more is a list of `{role, content, toolCalls}`."""
    turns = [turn for turn in _turns(messages) if is_model or turn["role"] != "system"]
    if len(turns) == 1 and turns[0].keys() == {"role", "content"}:
        return turns[0]["content"]
    return turns or ABSENT


def reply_of(messages: Any) -> Any:
    """The last reply: its text, or the whole message if it asks for tools."""
    turns = _turns(messages)
    if not turns or turns[-1]["role"] == "tool":
        return ABSENT
    return turns[-1] if "toolCalls" in turns[-1] else turns[-1]["content"]


def _turns(messages: Any) -> list[dict[str, Any]]:
    """Text and tool calls. Thinking and media are left out."""
    turns: list[dict[str, Any]] = []
    for are_tools, group in groupby(read_chat(objects(messages)), lambda each: each.role == "tool"):
        if are_tools:
            _add_calls(turns, list(group))
            continue
        for message in group:
            text = message.content
            if isinstance(text, dict) and text.keys() == {"data"}:  # Genkit
                text = as_text(text["data"])
            if isinstance(text, str) and text != REDACTED and message.role != "thinking":
                turns.append({"role": message.role, "content": text})
    return turns


def _add_calls(turns: list[dict[str, Any]], calls: list[Message]) -> None:
    if not turns or turns[-1]["role"] != "assistant":
        turns.append({"role": "assistant"})
    asking = turns[-1].setdefault("toolCalls", [])
    for call in calls:
        given = parsed(call.content)
        asking.append({"name": call.name, "arguments": None if given is ABSENT else given})
        if (result := call.error or call.result) not in (ABSENT, REDACTED):
            turns.append({"role": "tool", "content": as_text(result)})


def retrieved(found: Any) -> Any:
    """A retriever's output as documents, where a library records whatever the function returned."""
    found = found.get("documents", found) if isinstance(found, dict) else found
    listed = documents(objects(found))
    return listed if listed and len(listed) == len(found) else found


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
