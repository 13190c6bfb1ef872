"""A model's whole response, as an app may pass it on: what it says, and whether it is complete.

Each provider is known by keys that an app's own object would not have together.
"""

from typing import Any

from nilai.records import ABSENT
from nilai.tracing.dialects.content import objects, parsed
from nilai.tracing.messages import Message, bare_message, first_of, read_chat
from nilai.values import dig

_REASON_KEYS = (
    *("finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason", "stop_type"),
    *("block_reason", "blockReason", "reason"),
)
_REASON_HOLDERS = (
    *("delta", "messageStop", "response_metadata", "incomplete_details"),
    *("prompt_feedback", "promptFeedback"),
)
_EARLY_STOPS = {
    *("length", "max_tokens", "max_output_tokens", "model_length", "pause_turn"),
    *("model_context_window_exceeded", "content_filter", "content-filter", "content_filtered"),
    *("refusal", "safety", "recitation", "blocklist", "prohibited_content", "spii"),
    *("malformed_function_call", "limit"),
}
_UNFINISHED = ("incomplete", "failed", "cancelled", "queued", "in_progress")
_OF_GEMINI = {"usageMetadata", "usage_metadata", "promptFeedback", "prompt_feedback"}


def first_choice(data: Any) -> Any:
    choices = objects(dig(data, "choices") or dig(data, "candidates"))
    return next((choice for choice in choices if not choice.get("index")), data)


def early_stop(data: Any) -> str | None:
    """Why the model did not finish this response, or the stream that this event is from."""
    choice = first_choice(data)
    held = [dig(choice, key) for key in _REASON_HOLDERS]
    held.append(dig(choice, "response_metadata", "incomplete_details"))
    reasons = [dig(choice, key) for key in _REASON_KEYS if key != "reason"]
    reasons += [dig(holder, key) for holder in held if holder for key in _REASON_KEYS]
    stated = (reason for reason in reasons if isinstance(reason, str))
    return next((reason for reason in stated if reason.lower() in _EARLY_STOPS), None)


def fault_of(response: dict[str, Any]) -> str | None:
    reason = early_stop(response) or dig(response, "error", "message")
    if response.get("status") in _UNFINISHED:
        reason = reason or response["status"]
    if not reason and not (items := _items_of(response)) and items is not None:
        reason = "it is empty"
    return f"The model's answer was cut off or blocked ({reason})." if reason else None


def is_response(value: Any) -> bool:
    return isinstance(value, dict) and _items_of(value) is not None


def chat_of(response: dict[str, Any]) -> list[Message]:
    return read_chat(_items_of(response))


def answer_of_response(response: dict[str, Any]) -> Any:
    """What its client parsed, or else its last text, or else the tool calls that it asks for."""
    items = _items_of(response) or []
    parts = [part for item in items for part in objects(item.get("content"))]
    for keys in (("parsed", "parsed_output"), ("refusal",)):
        for holder in (response, *items, *parts):
            if (value := first_of(holder, *keys)) not in (ABSENT, ""):
                return value
    chat = read_chat(items)
    said = [each.content for each in chat if each.role == "assistant" and each.content]
    if texts := [text for text in said if isinstance(text, str)]:
        return texts[-1]
    calls = [each for each in chat if each.role == "tool"]
    return [{"name": each.name, "arguments": parsed(each.content)} for each in calls] or said or ""


def _items_of(value: dict[str, Any]) -> list[dict[str, Any]] | None:
    """Its messages. None if it is no model's response."""
    keys, choice = value.keys(), first_choice(value)
    has_ended = choice is not value and bool(choice.keys() & {"finish_reason", "finishReason"})
    is_chat = has_ended and "choices" in keys and "message" in choice  # Groq, Mistral, LiteLLM
    if is_chat or value.get("object") == "chat.completion":
        return objects([choice.get("message")])
    if value.get("object") == "text_completion":
        return [{"role": "assistant", "content": choice.get("text")}]
    if value.get("object") == "response" and "output" in keys:
        items = objects(value["output"])
        return [item for item in items if item.get("type") in ("message", "function_call")]
    is_gemini = has_ended and "candidates" in keys and "message" not in choice  # Not Genkit's
    has_result = keys & {"candidates", "promptFeedback", "prompt_feedback"}
    if is_gemini or (has_result and keys & _OF_GEMINI):
        parts = dig(choice, "content", "parts")
        return [{"role": "assistant", "parts": parts}] if parts else []
    if "stopReason" in keys and dig(value, "output", "message"):  # Bedrock
        return objects([dig(value, "output", "message")])
    is_ollama = value.get("done_reason") in ("stop", "length")
    if (is_ollama or keys >= {"model", "done", "created_at"}) and keys & {"message", "response"}:
        said = value.get("message") or value.get("response")
        return [said if isinstance(said, dict) else {"role": "ai", "content": said}]
    if keys >= {"text", "output", "finish_reason", "usage", "messages"}:  # nilai.generate
        return [{"role": "assistant", "content": value["text"], "parsed": value["output"]}]
    is_openai = isinstance(value.get("refusal", False), str | None)  # One choice's message
    if value.get("role") == "assistant" and ("stop_reason" in keys or is_openai):
        return [value]
    message = bare_message(value)
    if message.get("type") == "ai" and "additional_kwargs" in message:
        return [message]
    # Whoever made it, a text that says that it was cut off is no answer.
    return [] if choice.keys() & {"message", "content", "text"} and early_stop(value) else None
