"""One traced call to a chat model."""

import os
import time
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from nilai.app.chat_request import Messages
from nilai.config import Settings, load_settings
from nilai.errors import UsageError
from nilai.records import Usage
from nilai.remote.chat import ChatModel, Choice
from nilai.tracing.capture import Recording

_FINISH_REASONS = {
    "stop": "stop",
    "tool_calls": "stop",
    "length": "length",
    "content_filter": "blocked",
    None: "unknown",
}


def chat_model(name: str | None, timeout: float | None = None) -> ChatModel:
    """The named model, or else the configured one. Checks its provider and key, and calls nothing."""
    settings = _recent_settings(os.getcwd(), os.environ.get("NILAI_MODEL"), int(time.monotonic()))
    if not (name := name or settings.model):
        raise UsageError('No chat model is named. Pass model="PROVIDER/MODEL", or set NILAI_MODEL.')
    return ChatModel(name, settings.providers, timeout or settings.timeout)


@lru_cache(maxsize=1)
def _recent_settings(*_what_they_depend_on: object) -> Settings:
    """Config is read again at most once a second, however many calls are made."""
    return load_settings()


async def take_turn(
    model: ChatModel, messages: Messages, fields: Mapping[str, Any], recording: Recording
) -> tuple[Choice, Usage]:
    span = recording.span
    span.attributes |= {"gen_ai.provider.name": model.endpoint.name, "gen_ai.request.model": model.name}
    choice, usage = await model.complete(messages, fields)
    span.input_tokens, span.output_tokens = usage.input_tokens, usage.output_tokens
    span.attributes["gen_ai.response.finish_reasons"] = [finish_reason(choice)]
    return choice, usage


def finish_reason(choice: Choice) -> str:
    """In Genkit's words."""
    return _FINISH_REASONS.get(choice.finish_reason, "other")
