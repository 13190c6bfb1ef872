"""Chat messages as a transcript."""

from collections.abc import Iterable
from typing import Any

from nilai.values import as_text

Message = tuple[str, str]  # A role and a text.


def transcript_text(messages: Iterable[Message]) -> str:
    return "\n".join(f"{role.capitalize()}: {text}" for role, text in messages)


def messages_in(value: Any) -> list[Message] | None:
    """The messages of a list of `{role, content}`, which may be an object's only field."""
    if isinstance(value, dict) and len(value) == 1:
        (value,) = value.values()
    if not isinstance(value, list) or not value:
        return None
    if not all(isinstance(each, dict) and each.keys() == {"role", "content"} for each in value):
        return None
    return [(as_text(each["role"]), as_text(each["content"])) for each in value]
