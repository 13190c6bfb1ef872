"""A model as a target.

Its input is text or Genkit's GenerateRequest, and its trace keeps Genkit's whole response.
"""

import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from nilai.config import Settings
from nilai.errors import InputError, UsageError, nearest_hint
from nilai.remote.chat import ChatModel
from nilai.remote.completion import Completion, Messages, json_format
from nilai.remote.model_text import CUT_OFF
from nilai.sdk.chat import (
    add_docs,
    add_schema,
    arguments_of,
    chat_fields,
    chat_messages,
    take_turn,
    tool_definition,
)
from nilai.targets.model_answer import add_docs_span, answer_of
from nilai.targets.target import App, Target
from nilai.tracing.capture import Capture
from nilai.tracing.recording import Recording
from nilai.values import fingerprint


async def run_request(
    model: ChatModel, request: Any, config: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """`request` is a GenerateRequest, or one user message. `config`, if given, replaces its own.

    Tools are offered to the model but not run: its requests for them are part of the response.
    """
    messages, fields = prepare_request(request, config)
    with Recording(model.id, "model", request) as recording:
        started = time.perf_counter()
        completion = await take_turn(model, messages, fields, recording)
        usage = completion.usage
        response = {
            "message": {"role": "model", "content": _parts(completion)},
            "finishReason": completion.finish_reason,
            "usage": {
                "inputTokens": usage.input_tokens,
                "outputTokens": usage.output_tokens,
                "totalTokens": usage.tokens,
            },
            "latencyMs": round((time.perf_counter() - started) * 1000, 1),
        }
        recording.output = response
    return response


def prepare_request(
    request: Any, config: Mapping[str, Any] | None = None
) -> tuple[Messages, dict[str, Any]]:
    """What would be sent. Raises InputError."""
    if isinstance(request, str):
        request = {"messages": [{"role": "user", "content": request}]}
    if not isinstance(request, dict) or "messages" not in request:
        raise InputError(
            "A model's input must be text, or a GenerateRequest: an object with messages."
        )
    messages = chat_messages(request["messages"])
    fields = chat_fields(request.get("config") if config is None else config)
    tools = request.get("tools") or []
    docs = request.get("docs") or []
    output = request.get("output") or {}
    if not isinstance(tools, list) or not all(map(_is_tool, tools)):
        raise InputError("tools must be a list of objects, each with a name.")
    if not isinstance(docs, list) or not isinstance(output, dict):
        raise InputError("docs must be a list, and output an object.")
    add_docs(messages, docs)
    if tools:
        fields["tools"] = [
            tool_definition(t["name"], t.get("description", ""), t.get("inputSchema"))
            for t in tools
        ]
        if request.get("toolChoice"):
            fields["tool_choice"] = request["toolChoice"]
    if (schema := output.get("schema")) or output.get("format") == "json":
        add_schema(messages, schema)
        if output.get("constrained") is not False:
            fields["response_format"] = json_format(schema) if schema else {"type": "json_object"}
    return messages, fields


def _is_tool(value: Any) -> bool:
    return isinstance(value, dict) and "name" in value


def _parts(completion: Completion) -> list[dict[str, Any]]:
    parts: list[dict[str, Any]] = []
    if completion.thinking:
        parts.append({"reasoning": completion.thinking})
    if completion.text or not completion.tool_calls:
        parts.append({"text": completion.text})
    for call in completion.tool_calls:
        name, input = call["function"]["name"], call["function"]["arguments"]
        with suppress(ValueError):  # Broken arguments are kept as the model wrote them.
            input = arguments_of(call)
        parts.append({"toolRequest": {"name": name, "ref": call["id"], "input": input}})
    return parts


def model_target(name: str, config: Mapping[str, Any], app: App, settings: Settings) -> Target:
    """A Genkit app's model of this name, or else PROVIDER/MODEL. `config` beats a row's own."""
    name = name.removeprefix("/model/")
    if name in app.models:
        configured: Target = app.models[name].with_config(dict(config))  # type: ignore[attr-defined]
        return configured
    try:
        model = ChatModel(name, settings.providers, settings.timeout)
    except UsageError as error:
        if not app.models:
            raise
        raise UsageError(
            f"The app has no model {name!r}. {nearest_hint(name, app.models)}\n{error}"
        ) from None
    return _ChatTarget(model, name, config)


class _ChatTarget(Target):
    kind = "model"
    extractors = {"output": answer_of}

    def __init__(self, model: ChatModel, name: str, config: Mapping[str, Any]) -> None:
        self.name, self.config, self._model = name, config, model
        prepare_request("", config)  # A wrong config is refused before any case is run.

    @property
    def version(self) -> str:
        return fingerprint([self.name, self.config], size=6)

    def load(self) -> None:
        self._model.load()

    async def run(self, input: Any, capture: Capture) -> None:
        request = input if isinstance(input, dict) else {}
        own = request.get("config") or {}
        response = await run_request(
            self._model, input, {**own, **self.config} if isinstance(own, dict) else own
        )
        if response["finishReason"] == "blocked":
            capture.trace().root.error = "The provider blocked the reply."
        elif response["finishReason"] == "length":
            capture.trace().root.error = f"The reply is not scored: {CUT_OFF}"
        add_docs_span(capture, input)
