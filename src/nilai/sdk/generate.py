"""`generate`: a chat model's reply, with documents, tools and a typed output."""

import asyncio
import inspect
from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, ParamSpec

from nilai.blocking import in_thread, run_blocking
from nilai.errors import InputError, RemoteError, UsageError, nearest_hint
from nilai.formats.json_schema import schema_validator
from nilai.records import Usage
from nilai.remote.chat import ChatModel
from nilai.remote.completion import Completion, Messages, json_format
from nilai.remote.model_text import CUT_OFF, read_json
from nilai.sdk.chat import (
    add_docs,
    add_schema,
    arguments_of,
    chat_fields,
    chat_messages,
    chat_model,
    take_turn,
    tool_definition,
    tool_result,
)
from nilai.sdk.decorators import action_of, tool
from nilai.sdk.schemas import Shape, Signature
from nilai.signatures import is_async
from nilai.tracing.recording import Recording
from nilai.values import as_text, clip, plain

P = ParamSpec("P")

_TOOL_FIELDS = ("tool_choice", "parallel_tool_calls")


class OutputSchema:
    """From a type that pydantic knows, or from a JSON Schema."""

    def __init__(self, wanted: Any) -> None:
        self._shape = None if isinstance(wanted, Mapping) else Shape(wanted)
        schema = self._shape.json_schema() if self._shape else dict(wanted)
        if not schema:
            raise UsageError(
                "output_schema must be a pydantic model, a type or a JSON Schema, "
                f"not {wanted!r:.80}."
            )
        self._validator = None if self._shape else schema_validator(schema, "output_schema")
        # OpenAI takes only an object at the top.
        self._is_wrapped = schema.get("type", "object" if "$ref" in schema else None) != "object"
        self.schema = _wrapped(schema) if self._is_wrapped else schema

    def read(self, text: str) -> Any:
        """Raises ValueError with what is wrong."""
        try:
            value = read_json(text)
        except ValueError as error:
            raise ValueError(f"it is not JSON ({error})") from None
        if self._is_wrapped and isinstance(value, dict) and value.keys() == {"value"}:
            value = value["value"]
        if self._validator and (fault := next(self._validator.iter_errors(value), None)):
            raise ValueError(
                f"it does not fit its schema at {fault.json_path}: {fault.message:.200}"
            )
        try:
            return self._shape.parse(value, "it") if self._shape else value
        except InputError as error:
            raise ValueError(str(error)) from None


def _wrapped(schema: dict[str, Any]) -> dict[str, Any]:
    definitions: dict[str, Any] = {
        key: schema[key] for key in ("$defs", "definitions") if key in schema
    }
    inner = {key: value for key, value in schema.items() if key not in definitions}
    return {"type": "object", "properties": {"value": inner}, "required": ["value"], **definitions}


class _Tool(Signature):
    def __init__(self, function: Callable[..., Any]) -> None:
        action = action_of(function)
        self.name: str = (
            action.name if action else getattr(function, "__name__", type(function).__name__)
        )
        description = action.description if action else inspect.getdoc(function) or ""
        super().__init__(function, self.name)
        self._takes_object = True  # A model names every argument, even a lone one.
        self.function = function if action and action.kind == "tool" else tool(self.name)(function)
        self.definition = tool_definition(self.name, description, self.input_schema())


_prepared = lru_cache(maxsize=256)(_Tool)


class Toolbox:
    def __init__(self, functions: Iterable[Callable[..., Any]]) -> None:
        self._tools: dict[str, _Tool] = {}
        for function in functions:
            if not callable(function):
                raise UsageError(f"A tool must be a function, not {function!r:.80}.")
            prepared = _prepared(function)
            if self._tools.setdefault(prepared.name, prepared) is not prepared:
                raise UsageError(
                    f"Two tools are named {prepared.name!r}. Rename one with @nilai.tool(name=...)."
                )
        self.definitions = [prepared.definition for prepared in self._tools.values()]

    async def call(self, call: Mapping[str, Any]) -> Any:
        """The model is told of its own mistake, so that it can try again. A tool's is raised."""
        name, input = call["function"]["name"], call["function"]["arguments"]
        try:
            input = arguments_of(call)
            if name not in self._tools:
                raise InputError(f"There is no tool {name!r}. {nearest_hint(name, self._tools)}")
            _, arguments = self._tools[name].arguments(input)
        except (InputError, ValueError) as mistake:
            with Recording(name, "tool", input) as recording:
                recording.span.error = str(mistake)
            return {"error": str(mistake)}
        function = self._tools[name].function
        if is_async(function):
            return await function(**arguments)
        return await in_thread(partial(function, **arguments))


@dataclass
class Reply:
    """`output` is the parsed value if there was an `output_schema`, and else the text."""

    text: str
    output: Any
    finish_reason: str
    usage: Usage
    messages: Messages = field(repr=False)
    """The whole exchange, to be passed as `messages` for the next turn."""
    thinking: str = field(default="", repr=False)


async def generate(
    model: str | None = None,
    prompt: Any = None,
    *,
    messages: Sequence[Mapping[str, Any]] | None = None,
    system: str | None = None,
    docs: Iterable[Any] | None = None,
    tools: Iterable[Callable[..., Any]] | None = None,
    config: Mapping[str, Any] | None = None,
    output_schema: Any = None,
    max_turns: int = 10,
    timeout: float | None = None,
) -> Reply:
    """Ask the chat model PROVIDER/MODEL, or the configured one. Each call to it is a span.

    `prompt` follows `messages` as the user's next message. The tools that the model asks for are
    run and their results sent back, for at most `max_turns` calls to the model.
    """
    if prompt is None and not messages:
        raise UsageError(
            "generate needs prompt=... or messages=[...]. Its first argument is the model."
        )
    chat = chat_model(model, timeout)
    history: Messages = [] if system is None else [{"role": "system", "content": system}]
    history += chat_messages(messages) if messages else []
    history += [] if prompt is None else [{"role": "user", "content": as_text(prompt)}]
    add_docs(history, docs or ())
    fields, toolbox = chat_fields(config), Toolbox(tools or ())
    if wanted := (None if output_schema is None else OutputSchema(output_schema)):
        add_schema(history, wanted.schema)
    dialogue = _Dialogue(chat, history)

    # A server that enforces a format lets no tool call through, so the format waits until later.
    if toolbox.definitions:
        answer = await dialogue.use_tools(toolbox, fields, max_turns)
        with suppress(RemoteError):
            return dialogue.reply(answer, wanted)
        history.append(
            {"role": "user", "content": "Give that answer again, as JSON that follows the schema."}
        )
    if wanted:
        fields = {key: value for key, value in fields.items() if key not in _TOOL_FIELDS}
        fields["response_format"] = json_format(wanted.schema)
    return dialogue.reply(await dialogue.turn(fields), wanted)


class _Dialogue:
    def __init__(self, chat: ChatModel, history: Messages) -> None:
        self._chat = chat
        self._history = history
        self._usage = Usage()

    async def turn(self, fields: Mapping[str, Any]) -> Completion:
        with Recording(self._chat.id, "model", {"messages": self._history, **fields}) as recording:
            completion = await take_turn(self._chat, self._history, fields, recording)
            self._usage.add(completion.usage)
            self._history.append(completion.message)
            recording.output = completion.message if completion.tool_calls else completion.text
            self._check(completion)
        return completion

    def _check(self, completion: Completion) -> None:
        if completion.finish_reason == "blocked":
            raise RemoteError(f"The content filter of {self._chat.endpoint} blocked the reply.")
        has_answer = completion.text.strip() and not completion.tool_calls
        if completion.finish_reason == "length" and not has_answer:
            raise RemoteError(f"{self._chat.id} gave no answer: {CUT_OFF}")

    async def use_tools(
        self, toolbox: Toolbox, fields: Mapping[str, Any], max_turns: int
    ) -> Completion:
        """Take turns until the model answers."""
        fields = {**fields, "tools": toolbox.definitions}
        while calls := (completion := await self.turn(fields)).tool_calls:
            if self._usage.calls >= max_turns:
                raise RemoteError(
                    f"{self._chat.id} still asks for tools after {max_turns} turns. "
                    "Raise max_turns."
                )
            results = await asyncio.gather(*map(toolbox.call, calls))
            self._history.extend(map(tool_result, [call["id"] for call in calls], results))
            fields.pop("tool_choice", None)  # Or "required" would never let the model answer.
        return completion

    def reply(self, last: Completion, wanted: OutputSchema | None) -> Reply:
        try:
            output = wanted.read(last.text) if wanted else last.text
        except ValueError as error:
            cause = CUT_OFF if last.finish_reason == "length" else f"{error}."
            raise RemoteError(
                f"The reply of {self._chat.id} cannot be used: {cause} "
                f"It was: {clip(last.text, 200)}"
            ) from None
        history = plain(self._history)
        return Reply(last.text, output, last.finish_reason, self._usage, history, last.thinking)


def _blocking(function: Callable[P, Coroutine[Any, Any, Reply]]) -> Callable[P, Reply]:
    def generate_sync(*args: P.args, **kwargs: P.kwargs) -> Reply:
        """`generate` for code that is not async."""
        return run_blocking(function(*args, **kwargs))

    return generate_sync


generate_sync = _blocking(generate)
