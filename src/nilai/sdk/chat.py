"""One traced call to a chat model, from a request in Genkit's or OpenAI's shape."""

import os
import time
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from nilai.config import Settings, load_settings, run_model
from nilai.errors import InputError, UsageError, nearest_hint
from nilai.records import Document
from nilai.remote.chat import ChatModel
from nilai.remote.completion import Completion, Messages
from nilai.remote.model_text import read_json
from nilai.tracing.recording import Recording
from nilai.tracing.usage import CACHE_READ, CACHE_WRITE, COST
from nilai.values import as_text, plain

_ROLES = {
    "model": "assistant",
    **{role: role for role in ("system", "developer", "user", "assistant", "tool")},
}
_CONFIG_NAMES = {
    "topP": "top_p",
    "topK": "top_k",
    "stopSequences": "stop",
    "stop_sequences": "stop",
    "frequencyPenalty": "frequency_penalty",
    "presencePenalty": "presence_penalty",
    "reasoningEffort": "reasoning_effort",
    "version": "model",
    "maxOutputTokens": "max_tokens",
    "max_output_tokens": "max_tokens",
    "max_completion_tokens": "max_tokens",
}
_REFUSED_CONFIG = {
    "stream": "The reply always comes whole.",
    **dict.fromkeys(("apiKey", "api_key"), "Give the key in the provider's environment variable."),
}


def chat_messages(messages: Any) -> Messages:
    messages = plain(messages)
    if not isinstance(messages, list) or not messages:
        raise InputError("messages must be a list with at least one message.")
    return [
        sent
        for index, message in enumerate(messages)
        for sent in _converted(message, f"messages[{index}]")
    ]


def _converted(message: Any, where: str) -> Messages:
    """A list, since one Genkit message may hold the results of several tools."""
    if not isinstance(message, dict) or not isinstance(message.get("role"), str):
        raise InputError(f"{where} must be an object with a role and content.")
    if message["role"] not in _ROLES:
        raise InputError(
            f"{where} has the role {message['role']!r}. {nearest_hint(message['role'], _ROLES)}"
        )
    role, content = _ROLES[message["role"]], message.get("content")
    if isinstance(content, str) or message.get("tool_calls"):
        return [
            {**{key: value for key, value in message.items() if key != "metadata"}, "role": role}
        ]
    if not isinstance(content, list) or not all(isinstance(part, dict) for part in content):
        raise InputError(
            f'The content of {where} must be text, or a list of parts such as {{"text": ...}}.'
        )
    try:
        return _from_parts(role, content, where)
    except (KeyError, TypeError, AttributeError):
        raise InputError(
            f"{where} has a media, toolRequest or toolResponse part without its url or name."
        ) from None


def _from_parts(role: str, content: list[dict[str, Any]], where: str) -> Messages:
    parts, calls, results = [], [], []
    for part in content:
        if "type" in part:  # Already OpenAI's.
            parts.append(part)
        elif "text" in part or "data" in part:
            parts.append(
                {"type": "text", "text": as_text(part["text" if "text" in part else "data"])}
            )
        elif "media" in part:
            parts.append({"type": "image_url", "image_url": {"url": part["media"]["url"]}})
        elif request := part.get("toolRequest"):
            calls.append(
                tool_call(
                    request.get("ref") or request["name"], request["name"], request.get("input", {})
                )
            )
        elif response := part.get("toolResponse"):
            results.append(
                tool_result(response.get("ref") or response["name"], response.get("output"))
            )
        elif "reasoning" not in part:  # A model's earlier reasoning is not sent back.
            kind = ", ".join(part) or "an empty one"
            raise InputError(f"{where} has a part that a chat model cannot take: {kind}.")
    if results and not parts and not calls:
        return results
    is_text = all(part["type"] == "text" for part in parts)
    message = {
        "role": role,
        "content": "".join(part["text"] for part in parts) if is_text else parts,
    }
    return [*results, {**message, "tool_calls": calls} if calls else message]


def tool_call(id: str, name: str, arguments: Any) -> dict[str, Any]:
    return {
        "id": id,
        "type": "function",
        "function": {"name": name, "arguments": as_text(arguments)},
    }


def tool_result(id: str, output: Any) -> dict[str, Any]:
    return {"role": "tool", "tool_call_id": id, "content": as_text(output)}


def tool_definition(name: str, description: str, schema: Any) -> dict[str, Any]:
    parameters = schema or {"type": "object", "properties": {}}
    return {
        "type": "function",
        "function": {"name": name, "description": description, "parameters": parameters},
    }


def add_docs(messages: Messages, docs: Iterable[Any]) -> None:
    items = [docs] if isinstance(docs, str | Document | dict) else docs
    documents = [Document.of(plain(item)) for item in items]
    if documents:
        listed = "\n".join(
            f"- [{each.id or index}]: {each.text}" for index, each in enumerate(documents)
        )
        _add_to_last_user_message(
            messages, f"Use the following information to complete your task:\n\n{listed}"
        )


def add_schema(messages: Messages, schema: Any) -> None:
    """Some providers ignore `response_format`, and others never show it to the model."""
    rule = f" It must follow this JSON Schema: {as_text(schema)}" if schema else ""
    _add_to_last_user_message(messages, f"Reply with JSON only.{rule}")


def _add_to_last_user_message(messages: Messages, text: str) -> None:
    message = next((message for message in reversed(messages) if message["role"] == "user"), None)
    if message is None:
        messages.append({"role": "user", "content": text})
    elif isinstance(message["content"], str):
        message["content"] += f"\n\n{text}"
    else:
        message["content"].append({"type": "text", "text": text})


def chat_fields(config: Mapping[str, Any] | None) -> dict[str, Any]:
    """Genkit's names become the API's. Any other key is passed on as it is."""
    if not isinstance(config, Mapping | None):
        raise InputError('config must be an object, such as {"temperature": 0}.')
    fields = {}
    for key, value in (config or {}).items():
        if value and key in _REFUSED_CONFIG:
            raise InputError(f"config cannot set {key}. {_REFUSED_CONFIG[key]}")
        if value is not None:
            fields[_CONFIG_NAMES.get(key, key)] = value
    return fields


def chat_model(name: str | None, timeout: float | None = None) -> ChatModel:
    """The named model, or else the configured one. Checks its key, and calls nothing."""
    settings = _recent_settings(os.getcwd(), os.environ.get("NILAI_MODEL"), int(time.monotonic()))
    if not (name := name or run_model.get() or settings.model):
        raise UsageError('No chat model is named. Pass model="PROVIDER/MODEL", or set NILAI_MODEL.')
    return ChatModel(name, settings.providers, timeout or settings.timeout)


@lru_cache(maxsize=1)
def _recent_settings(*_what_they_depend_on: object) -> Settings:
    """Config is read again at most once a second, however many calls are made."""
    return load_settings()


async def take_turn(
    model: ChatModel, messages: Messages, fields: Mapping[str, Any], recording: Recording
) -> Completion:
    span = recording.span
    span.attributes |= {
        "gen_ai.provider.name": model.endpoint.name,
        "gen_ai.request.model": fields.get("model", model.name),
    }
    completion = await model.complete(messages, fields)
    usage = completion.usage
    span.input_tokens, span.output_tokens = usage.input_tokens, usage.output_tokens
    facts = {
        "gen_ai.response.finish_reasons": [completion.finish_reason],
        "gen_ai.response.model": completion.answered_by,
        "nilai.thinking": completion.thinking,
        CACHE_READ: usage.cache_read_tokens,
        CACHE_WRITE: usage.cache_write_tokens,
        COST: usage.cost,
    }
    span.attributes |= {name: value for name, value in facts.items() if value}
    return completion


def arguments_of(call: Mapping[str, Any]) -> Any:
    """Of a tool call. Raises ValueError."""
    return read_json(call["function"]["arguments"] or "{}")
