"""`generate`: a chat model's reply, with documents, tools and a typed output."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ParamSpec

from nilai.app.chat_request import Messages, add_docs, add_schema, chat_fields, chat_messages, tool_call, tool_result
from nilai.app.chat_turn import chat_model, finish_reason, take_turn
from nilai.app.output_schema import OutputSchema
from nilai.app.toolbox import Toolbox
from nilai.blocking import run_blocking
from nilai.errors import RemoteError, UsageError
from nilai.records import Usage
from nilai.remote.chat import ChatModel, Message, json_format
from nilai.tracing.capture import Recording
from nilai.values import as_text, clip

P = ParamSpec("P")

_TOOL_FIELDS = ("tool_choice", "parallel_tool_calls")


@dataclass
class Reply:
    """`output` is the parsed value if there was an `output_schema`, and else the text."""

    text: str
    output: Any
    finish_reason: str
    usage: Usage
    messages: Messages = field(repr=False)
    """The whole exchange, to be passed as `messages` for the next turn."""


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
    """Ask the chat model PROVIDER/MODEL, or the configured one. Each call to it is a span with its tokens.

    `prompt` follows `messages` as the user's next message. The tools that the model asks for are run and their
    results sent back, for at most `max_turns` calls to the model.
    """
    if prompt is None and not messages:
        raise UsageError("generate needs prompt=... or messages=[...]. Its first argument is the model.")
    chat = chat_model(model, timeout)
    history: Messages = [] if system is None else [{"role": "system", "content": system}]
    history += chat_messages(messages) if messages else []
    history += [] if prompt is None else [{"role": "user", "content": as_text(prompt)}]
    add_docs(history, docs or ())
    fields, toolbox = chat_fields(config, chat), Toolbox(tools or ())
    if wanted := (None if output_schema is None else OutputSchema(output_schema)):
        add_schema(history, wanted.schema)
    exchange = _Exchange(chat, history)

    # A server that enforces a format lets no tool call through, so the two are never asked for together.
    if toolbox.definitions:
        await exchange.use_tools(toolbox, fields, max_turns)
        with suppress(RemoteError):
            return exchange.reply(wanted)
        history.append({"role": "user", "content": "Give that answer again, as JSON that follows the schema."})
    if wanted:
        fields = {key: value for key, value in fields.items() if key not in _TOOL_FIELDS}
        fields["response_format"] = json_format(wanted.schema)
    await exchange.turn(fields)
    return exchange.reply(wanted)


class _Exchange:
    def __init__(self, chat: ChatModel, history: Messages) -> None:
        self._chat = chat
        self._history = history
        self._usage = Usage()
        self._finish = "unknown"

    async def turn(self, fields: Mapping[str, Any]) -> Message:
        with Recording(self._chat.id, "model", {"messages": self._history, **fields}) as recording:
            choice, usage = await take_turn(self._chat, self._history, fields, recording)
            self._usage.add(usage)
            self._finish = finish_reason(choice)
            said = _assistant_message(choice.message, self._usage.calls)
            self._history.append(said)
            recording.output = said if choice.message.tool_calls else said["content"]
            if self._finish == "blocked":
                raise RemoteError(f"The content filter of {self._chat.endpoint} blocked the reply.")
        return choice.message

    async def use_tools(self, toolbox: Toolbox, fields: Mapping[str, Any], max_turns: int) -> None:
        """Take turns until the model answers."""
        fields = {**fields, "tools": toolbox.definitions}
        while calls := (await self.turn(fields)).tool_calls:
            if self._usage.calls >= max_turns:
                raise RemoteError(f"{self._chat.id} still asks for tools after {max_turns} turns. Raise max_turns.")
            ids = [call["id"] for call in self._history[-1]["tool_calls"]]
            results = await asyncio.gather(*(toolbox.call(call.function) for call in calls))
            self._history.extend(map(tool_result, ids, results))
            fields.pop("tool_choice", None)  # Or "required" would never let the model answer.

    def reply(self, wanted: OutputSchema | None) -> Reply:
        text = self._history[-1]["content"]
        try:
            return Reply(text, wanted.read(text) if wanted else text, self._finish, self._usage, self._history)
        except ValueError as error:
            cause = "it was cut off by the limit on output tokens" if self._finish == "length" else error
            message = f"The reply of {self._chat.id} cannot be used: {cause}. It was: {clip(text, 200)}"
            raise RemoteError(message) from None


def _assistant_message(message: Message, turn: int) -> dict[str, Any]:
    said: dict[str, Any] = {"role": "assistant", "content": message.text or message.refusal or ""}
    for index, call in enumerate(message.tool_calls or ()):
        written = tool_call(call.id or f"call_{turn}_{index}", call.function.name, call.function.arguments or {})
        extra = {"extra_content": call.extra_content} if call.extra_content else {}
        said.setdefault("tool_calls", []).append(written | extra)
    return said


def _blocking(function: Callable[P, Coroutine[Any, Any, Reply]]) -> Callable[P, Reply]:
    def generate_sync(*args: P.args, **kwargs: P.kwargs) -> Reply:
        """`generate` for code that is not async."""
        return run_blocking(function(*args, **kwargs))

    return generate_sync


generate_sync = _blocking(generate)
