"""The OpenAI-compatible chat API, as far as `generate` and the chat judge use it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from nilai.errors import RemoteError
from nilai.records import Usage
from nilai.remote.http import post_json
from nilai.remote.providers import resolve_model
from nilai.remote.replies import TooLong
from nilai.remote.tokens import estimate_tokens, reported_count
from nilai.values import as_text, clip


class FunctionCall(Struct):
    name: str
    arguments: Any = None

    def input(self) -> Any:
        """The arguments, which most servers send as JSON text. Raises ValueError."""
        return (
            read_json(self.arguments or "{}")
            if isinstance(self.arguments, str | None)
            else self.arguments
        )


class ToolCall(Struct):
    function: FunctionCall
    id: str | None = None
    # Gemini's signature of its reasoning, which it wants back on the next turn.
    extra_content: Any = None


class Message(Struct):
    content: str | list[dict[str, Any]] | None = None
    refusal: str | None = None
    tool_calls: list[ToolCall] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(as_text(part["text"]) for part in self.content if "text" in part)
        return self.content or ""


class Candidate(Struct):
    token: str
    logprob: float | None = None


class Position(Struct):
    top_logprobs: list[Candidate] | None = None


class Logprobs(Struct):
    content: list[Position] | None = None


class Choice(Struct):
    message: Message
    finish_reason: str | None = None
    logprobs: Logprobs | None = None


class _Completion(Struct):
    choices: list[Choice]
    usage: Any = None


class UnreadableReply(RemoteError):
    """A successful status with a body that is no chat completion."""

    def __init__(self, message: str, raw: str) -> None:
        super().__init__(message)
        self.raw = raw


_decoder = msgspec.json.Decoder(_Completion, strict=False)


class ChatModel:
    """A model named PROVIDER/MODEL. Building one checks the provider and its key, and calls nothing."""

    def __init__(
        self, model: str, providers: Mapping[str, Any], timeout: float | None = None
    ) -> None:
        self.endpoint, self.name = resolve_model(model, providers)
        self.id = f"{self.endpoint.name}/{self.name}"
        self._timeout = timeout

    def priced(self, usage: Usage) -> Usage:
        return self.endpoint.priced(usage, self.name)

    @property
    def length_field(self) -> str:
        """OpenAI's newer models refuse `max_tokens`, and some other servers ignore its successor."""
        return "max_completion_tokens" if self.endpoint.host == "api.openai.com" else "max_tokens"

    async def complete(
        self, messages: list[dict[str, Any]], fields: Mapping[str, Any]
    ) -> tuple[Choice, Usage]:
        choice, read, written = await self._post(messages, fields)
        if await self._was_cut(messages, fields, read):
            raise TooLong(
                f"The text is too long for {self.endpoint}, which read only {read:,} tokens of it. "
                "Start Ollama with a larger OLLAMA_CONTEXT_LENGTH."
            )
        # A budget must hold even where a server counts nothing.
        read = read or estimate_tokens(as_text(messages))
        return choice, self.priced(Usage(1, read, written or estimate_tokens(choice.message.text)))

    async def _post(
        self, messages: list[dict[str, Any]], fields: Mapping[str, Any]
    ) -> tuple[Choice, int, int]:
        """The reply, and the tokens that the server says it read and wrote."""
        request = {"model": self.name, **fields, "messages": messages}
        body = await post_json(self.endpoint, "/chat/completions", request, timeout=self._timeout)
        with suppress(ValueError, msgspec.DecodeError, RecursionError):
            completion = _decoder.decode(body)
            if completion.choices and completion.choices[0].finish_reason != "error":
                counted = partial(reported_count, completion.usage)
                return completion.choices[0], counted("prompt_tokens"), counted("completion_tokens")
        raw = self.endpoint.redact(body.decode(errors="replace"))
        raise UnreadableReply(f"{self.endpoint} sent no chat completion: {clip(raw, 200)}", raw)

    async def _was_cut(
        self, messages: list[dict[str, Any]], fields: Mapping[str, Any], read: int
    ) -> bool:
        """Ollama cuts a prompt to its window, or to half of it, and says nothing.

        A count that looks like a window is the sign. The proof is that a longer prompt gets the same count.
        """
        is_ollama = self.endpoint.name == "ollama" or self.endpoint.host.endswith(":11434")
        if not is_ollama or read < 512 or not isinstance(messages[-1].get("content"), str):
            return False
        expected = estimate_tokens(as_text(messages))
        if expected < (0.4 if read % 256 <= 4 else 1.4) * read:
            return False
        longer = [
            *messages[:-1],
            {**messages[-1], "content": messages[-1]["content"] + " and so on"},
        ]
        _, read_of_longer, _ = await self._post(longer, {**fields, self.length_field: 1})
        return read_of_longer == read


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


def read_json(text: str) -> Any:
    """The JSON value in a model's reply, which may follow its reasoning or sit in a code fence. Raises ValueError."""
    text = text.strip()
    if text.startswith("<think>"):
        text = text.partition("</think>")[2].strip()
    if not text.startswith(("{", "[", '"')) and (
        fenced := re.search(r"```(?:json)?(.*)```", text, re.DOTALL)
    ):
        text = fenced[1]
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
