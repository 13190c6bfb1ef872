"""What a chat model is asked and what it gives back, in the shape of OpenAI's chat API."""

from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from nilai.errors import RemoteError
from nilai.records import Usage

Messages = list[dict[str, Any]]


@dataclass
class Completion:
    message: dict[str, Any]  # As it is sent back on the next turn.
    finish_reason: str  # In Genkit's words: stop, length, blocked, other or unknown.
    usage: Usage
    thinking: str = ""
    answered_by: str | None = None  # The model, as the reply names it.
    refusal: str | None = None
    # The likeliest first tokens, each with its log-probability.
    candidates: list[tuple[str, float]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return str(self.message["content"] or "")

    @property
    def tool_calls(self) -> list[dict[str, Any]]:
        return list(self.message.get("tool_calls", ()))


class UnreadableReply(RemoteError):
    """A successful status with a body that is no chat completion."""

    def __init__(self, message: str, raw: str) -> None:
        super().__init__(message)
        self.raw = raw


@dataclass
class Sending:
    """One request, as the client below the library sees it."""

    messages: Messages
    timeout: float | None
    body: bytes | None = None
    chat_reply: dict[str, Any] | None = None


sending: ContextVar[Sending] = ContextVar("nilai_chat_sending")


def json_format(schema: Mapping[str, Any], *, strict: bool = False) -> dict[str, Any]:
    """The `response_format` that holds a model to a schema."""
    return {
        "type": "json_schema",
        "json_schema": {"name": "output", "schema": schema, "strict": strict},
    }


def closed_object(properties: dict[str, Any]) -> dict[str, Any]:
    """The schema of an object that has exactly these keys, as strict servers want it."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
