"""Where servers that call themselves OpenAI-compatible are not, and the library does not know."""

from typing import Any

from nilai.records import Usage
from nilai.remote.completion import Completion, json_format
from nilai.remote.tokens import reported_count
from nilai.values import as_text, dig

_FINISH_REASONS = ("stop", "length", "tool_calls", "content_filter", "function_call")
_BLOCKED = ("content_filter", "safety", "recitation", "prohibited", "blocklist", "refusal")
_CUT_OFF = ("length", "max_tokens", "model_length", "model_context_window")
_TEXT_FIELDS = ("refusal", "reasoning", "reasoning_content")
# Reasoning that DeepSeek and OpenRouter want back beside the tool calls that it led to.
_REASONING_FIELDS = ("reasoning_content", "reasoning_details")
_NUMBER_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
_BOUNDS = (*_NUMBER_BOUNDS, "minLength", "maxLength", "minItems", "maxItems", "uniqueItems")
_NAMED_SCHEMAS = ("properties", "$defs", "definitions")
_NESTED_SCHEMAS = ("items", "prefixItems", "anyOf", "allOf", "oneOf")


def as_openai_sends(reply: dict[str, Any]) -> dict[str, Any]:
    """The reply with the fields that the library insists on, and that small servers leave out."""
    choice = reply["choices"][0]
    finish_reason = _finish_reason(choice)
    # Gemini sends no message at all when it blocks one, or when thinking uses up the limit.
    is_stopped = finish_reason in ("content_filter", "length")
    said = (choice.get("message") or {}) if is_stopped else choice["message"]
    message = {key: said[key] for key in _TEXT_FIELDS if isinstance(said.get(key), str)}
    message |= {"role": "assistant", "content": said.get("content")}
    if isinstance(parts := message.get("content"), list):
        message["content"] = "".join(as_text(part["text"]) for part in parts if "text" in part)
    message["tool_calls"] = [_whole_call(call) for call in said.get("tool_calls") or ()] or None
    reason = finish_reason if finish_reason in _FINISH_REASONS else "stop"
    whole = {"index": 0, "message": message, "finish_reason": reason}
    model = as_text(reply.get("model") or "")
    return {"id": "", "object": "chat.completion", "created": 1, "model": model, "choices": [whole]}


def _whole_call(call: dict[str, Any]) -> dict[str, Any]:
    arguments = as_text(call["function"].get("arguments") or {})
    function = {"name": call["function"]["name"], "arguments": arguments}
    return {"id": call.get("id") or "", "type": "function", "function": function}


def _finish_reason(choice: dict[str, Any]) -> str:
    """Gemini adds a cause, as in `content_filter: PROHIBITED_CONTENT`."""
    given = str(choice.get("finish_reason") or "").lower()
    if given == "error" or "malformed_function_call" in given:
        raise ValueError("The model failed while it wrote.")
    if given.startswith(_BLOCKED):
        return "content_filter"
    return "length" if given.startswith(_CUT_OFF) else given


def add_extras(completion: Completion, reply: dict[str, Any]) -> None:
    """The first tokens, the whole bill, and what the model wants back on its next turn."""
    choice, usage = reply["choices"][0], reply.get("usage")
    if (finish_reason := _finish_reason(choice)) not in _FINISH_REASONS:
        completion.finish_reason = "other" if finish_reason else "unknown"
    positions = dig(choice, "logprobs", "content") or [{}]
    listed = positions[0].get("top_logprobs") or ()
    likeliest = (top for top in listed if top.get("logprob") is not None)
    completion.candidates = [(as_text(top["token"]), float(top["logprob"])) for top in likeliest]
    cost = dig(usage, "cost")
    completion.usage = Usage.of_call(
        reported_count(usage, "prompt_tokens"),
        reported_count(usage, "completion_tokens"),
        total=reported_count(usage, "total_tokens") if dig(usage, "prompt_tokens") else 0,
        cache_read=reported_count(usage, "prompt_tokens_details", "cached_tokens"),
        cache_write=reported_count(usage, "prompt_tokens_details", "cache_write_tokens"),
        cost=cost if isinstance(cost, int | float) and 0 <= cost < 1e6 else None,
    )
    if not completion.tool_calls:
        return
    said = choice["message"]
    completion.message |= {key: said[key] for key in _REASONING_FIELDS if said.get(key)}
    for call, given in zip(completion.tool_calls, said["tool_calls"], strict=True):
        if "extra_content" in given:  # Gemini's signature of its reasoning.
            call["extra_content"] = given["extra_content"]


class _OpenObject(Exception):
    """The schema has an object with free keys, which a closed one would force to be empty."""


def for_anthropic(response_format: Any) -> Any:
    """It takes only a strict schema of closed objects with no bounds. The caller checks those."""
    schema = dig(response_format, "json_schema", "schema")
    try:
        return json_format(_closed(schema), strict=True) if schema else None
    except _OpenObject:
        return None


def _closed(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    closed = {key: value for key, value in schema.items() if key not in _BOUNDS}
    for key in closed.keys() & _NAMED_SCHEMAS:
        closed[key] = {name: _closed(each) for name, each in closed[key].items()}
    for key in closed.keys() & _NESTED_SCHEMAS:
        closed[key] = _closed(closed[key])
    if "object" in (closed.get("type") or ()):  # One name, or a list of them
        if closed.get("additionalProperties") or "properties" not in closed:
            raise _OpenObject
        closed["additionalProperties"] = False
    return closed
