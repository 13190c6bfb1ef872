"""`generate`: a chat model's reply, with documents, tools and a typed output."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ParamSpec

from nilai.app.chat_request import Messages, add_docs, add_schema, chat_fields, chat_messages, tool_call, tool_result
from nilai.app.chat_turn import chat_model, finish_reason, take_turn
from nilai.app.output_schema import OutputSchema
from nilai.app.toolbox import Toolbox
from nilai.blocking import run_blocking
from nilai.errors import RemoteError, UsageError
from nilai.records import Usage
from nilai.remote.chat import Message, json_format
from nilai.tracing.capture import Recording
from nilai.values import as_text, clip

P = ParamSpec("P")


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
    if toolbox.definitions:
        fields["tools"] = toolbox.definitions
    if wanted := (None if output_schema is None else OutputSchema(output_schema)):
        add_schema(history, wanted.schema)
        fields["response_format"] = json_format(wanted.schema)

    total = Usage()
    for turn in range(1, max_turns + 1):
        with Recording(chat.id, "model", {"messages": history, **fields}) as recording:
            choice, usage = await take_turn(chat, history, fields, recording)
            total.add(usage)
            said = _assistant_message(choice.message, turn)
            history.append(said)
            recording.output = said if choice.message.tool_calls else said["content"]
            if finish_reason(choice) == "blocked":
                raise RemoteError(f"The content filter of {chat.endpoint} blocked the reply.")
            if not choice.message.tool_calls:
                text, finish = said["content"], finish_reason(choice)
                return Reply(text, _output(wanted, text, finish, chat.id), finish, total, history)
        if turn < max_turns:
            results = await asyncio.gather(*(toolbox.call(call.function) for call in choice.message.tool_calls))
            history += [
                tool_result(call["id"], result) for call, result in zip(said["tool_calls"], results, strict=True)
            ]
            fields.pop("tool_choice", None)  # Or "required" would never let the model answer.
    raise RemoteError(
        f"{chat.id} was still asking for tools after {max_turns} turns. Raise max_turns if it needs more."
    )


def _assistant_message(message: Message, turn: int) -> dict[str, Any]:
    said: dict[str, Any] = {"role": "assistant", "content": message.text or message.refusal or ""}
    for index, call in enumerate(message.tool_calls or ()):
        written = tool_call(call.id or f"call_{turn}_{index}", call.function.name, call.function.arguments or {})
        extra = {"extra_content": call.extra_content} if call.extra_content else {}
        said.setdefault("tool_calls", []).append(written | extra)
    return said


def _output(wanted: OutputSchema | None, text: str, finish: str, model: str) -> Any:
    try:
        return wanted.read(text) if wanted else text
    except ValueError as error:
        cause = "it was cut off by the limit on output tokens" if finish == "length" else error
        raise RemoteError(f"The reply of {model} cannot be used: {cause}. It was: {clip(text, 200)}") from None


def _blocking(function: Callable[P, Coroutine[Any, Any, Reply]]) -> Callable[P, Reply]:
    def generate_sync(*args: P.args, **kwargs: P.kwargs) -> Reply:
        """`generate` for code that is not async."""
        return run_blocking(function(*args, **kwargs))

    return generate_sync


generate_sync = _blocking(generate)
