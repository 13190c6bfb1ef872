"""From OpenAI's shape of a chat request to Pydantic AI's, and from its response back."""

from collections.abc import Mapping
from typing import Any

from pydantic_ai import messages as ai
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.tools import ToolDefinition

from nilai.errors import InputError
from nilai.records import Usage
from nilai.remote.completion import Completion, Messages
from nilai.text.thinking import split_thinking
from nilai.values import as_text, plain

# Each field that the library translates, with its name there. Any other is sent as it is.
_SETTINGS = {
    "max_tokens": "max_tokens",
    "temperature": "temperature",
    "top_p": "top_p",
    "stop": "stop_sequences",
    "seed": "seed",
    "presence_penalty": "presence_penalty",
    "frequency_penalty": "frequency_penalty",
    "parallel_tool_calls": "parallel_tool_calls",
    "tool_choice": "tool_choice",
    "reasoning_effort": "openai_reasoning_effort",
    "logprobs": "openai_logprobs",
    "top_logprobs": "openai_top_logprobs",
}
_FINISH_REASONS = {"stop": "stop", "tool_call": "stop", "length": "length", None: "unknown"}


class _Said(dict[str, Any]):
    """A model's message that keeps its response, whose signed reasoning the next turn needs."""

    response: ai.ModelResponse


def history_of(messages: Messages) -> list[ai.ModelMessage]:
    history: list[ai.ModelMessage] = []
    tool_names: dict[str, str] = {}
    for index, message in enumerate(messages):
        try:
            tool_names |= {c["id"]: c["function"]["name"] for c in message.get("tool_calls") or ()}
            if message["role"] == "assistant":
                history.append(_response(message))
            else:
                history.append(ai.ModelRequest([_request_part(message, tool_names)]))
        except (LookupError, TypeError, ValueError) as error:
            raise InputError(
                f"messages[{index}] lacks a field, or has one that cannot be sent: {error}."
            ) from None
    return history


def _request_part(message: Mapping[str, Any], tool_names: Mapping[str, str]) -> ai.ModelRequestPart:
    role, content = message["role"], message["content"]
    if role == "tool":
        id = message["tool_call_id"]
        return ai.ToolReturnPart(tool_names.get(id, "tool"), content, id)
    if role != "user":
        return ai.SystemPromptPart(content)
    if isinstance(content, str):
        return ai.UserPromptPart(content)
    return ai.UserPromptPart([_content(part) for part in content])


def _content(part: Mapping[str, Any]) -> ai.UserContent:
    kind = part["type"]
    given = part[kind]
    if kind == "text":
        return str(given)
    if kind == "input_audio":
        subtype = "mpeg" if given["format"] == "mp3" else given["format"]
        return ai.BinaryContent.from_data_uri(f"data:audio/{subtype};base64,{given['data']}")
    if kind == "file":
        return ai.BinaryContent.from_data_uri(given["file_data"])
    if kind != "image_url":
        raise ValueError(f"a part of type {kind!r}")
    detail = {"detail": given["detail"]} if "detail" in given else None
    # The address is passed on, so the type only has to be one that every provider takes.
    image: ai.ImageUrl | ai.BinaryContent = ai.ImageUrl(given["url"], media_type="image/jpeg")
    if given["url"].startswith("data:"):
        image = ai.BinaryContent.from_data_uri(given["url"])
    image.vendor_metadata = detail
    return image


def _response(message: Mapping[str, Any]) -> ai.ModelResponse:
    if isinstance(message, _Said):
        return message.response
    parts: list[ai.ModelResponsePart] = []
    if content := message.get("content"):
        texts = [content] if isinstance(content, str) else [part["text"] for part in content]
        parts.append(ai.TextPart("".join(texts)))
    for call in message.get("tool_calls") or ():
        function = call["function"]
        parts.append(ai.ToolCallPart(function["name"], function.get("arguments"), call["id"]))
    return ai.ModelResponse(parts)


def settings_of(fields: Mapping[str, Any], others_under: str) -> Any:
    settings: dict[str, Any] = {}
    for name, value in fields.items():
        if name in _SETTINGS:
            settings[_SETTINGS[name]] = value
        elif name not in ("tools", "response_format"):
            settings.setdefault(others_under, {})[name] = value
    if isinstance(stop := fields.get("stop"), str):
        settings["stop_sequences"] = [stop]
    if isinstance(choice := fields.get("tool_choice"), dict):
        settings["tool_choice"] = [choice.get("function", choice).get("name")]
    return settings


def parameters_of(fields: Mapping[str, Any]) -> ModelRequestParameters:
    """The prompt already asks for the format, so the library is told to add nothing to it."""
    try:
        tools = [_tool(tool["function"]) for tool in fields.get("tools") or ()]
        parameters = ModelRequestParameters(function_tools=tools, prompted_output_template=False)
        wanted = fields.get("response_format") or {"type": "text"}
        if wanted["type"] == "json_object":
            parameters.output_mode = "prompted"
            parameters.output_object = OutputObjectDefinition({"type": "object"})
        elif wanted["type"] == "json_schema":
            given = wanted["json_schema"]
            parameters.output_mode = "native"
            parameters.output_object = OutputObjectDefinition(
                plain(given["schema"]), name=given.get("name"), strict=given.get("strict", False)
            )
    except (LookupError, TypeError) as error:
        raise InputError(f"tools or response_format is not in OpenAI's shape: {error}.") from None
    return parameters


def _tool(function: Mapping[str, Any]) -> ToolDefinition:
    return ToolDefinition(
        name=function["name"],
        description=function.get("description"),
        parameters_json_schema=function.get("parameters") or {"type": "object", "properties": {}},
        strict=function.get("strict", False),
    )


def completion_of(response: ai.ModelResponse) -> Completion:
    details, used = response.provider_details or {}, response.usage
    texts = [part.content for part in response.parts if isinstance(part, ai.TextPart)]
    inline_thinking, text = split_thinking("".join(texts))
    refusal = details.get("refusal")
    said = _Said(role="assistant", content=text or refusal or "")
    said.response = response
    if response.tool_calls:
        said["content"] = text or None  # Some providers refuse an empty text.
        said["tool_calls"] = [_tool_call(call) for call in response.tool_calls]
    finish_reason = _FINISH_REASONS.get(response.finish_reason, "other")
    if response.finish_reason == "content_filter":
        # A model that declines in its own words has still answered.
        finish_reason = "stop" if refusal else "blocked"
    return Completion(
        said,
        finish_reason,
        Usage.of_call(
            used.input_tokens,
            used.output_tokens,
            cache_read=used.cache_read_tokens,
            cache_write=used.cache_write_tokens,
        ),
        thinking=response.thinking or inline_thinking,
        answered_by=response.model_name or None,
        refusal=refusal,
    )


def _tool_call(call: ai.ToolCallPart) -> dict[str, Any]:
    arguments = call.args if isinstance(call.args, str) else as_text(call.args or {})
    function = {"name": call.tool_name, "arguments": arguments}
    return {"id": call.tool_call_id, "type": "function", "function": function}
