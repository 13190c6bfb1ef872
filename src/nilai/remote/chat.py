"""A chat model of any provider. Messages and fields have the shape of OpenAI's chat API.

Pydantic AI turns them into each provider's own. It is imported at the first call, as that is slow.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from nilai.errors import RemoteError, UsageError
from nilai.records import Usage
from nilai.remote.providers import Api, Endpoint, resolve_model
from nilai.remote.replies import Rejected, TooLong
from nilai.remote.tokens import estimate_tokens
from nilai.values import as_text, fingerprint

Messages = list[dict[str, Any]]

_ABOUT_THE_FORMAT = re.compile(r"response.format|json_schema|json mode|output.?config", re.I)


@dataclass
class Completion:
    message: dict[str, Any]  # As it is sent back on the next turn.
    finish_reason: str  # In Genkit's words: stop, length, blocked, other or unknown.
    usage: Usage
    thinking: str = ""
    answered_by: str | None = None  # The model, as the reply names it.
    refusal: str | None = None
    # The likeliest first tokens, each with its log-probability.
    candidates: list[tuple[str, float]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return str(self.message["content"] or "")

    @property
    def tool_calls(self) -> list[dict[str, Any]]:
        return list(self.message.get("tool_calls", ()))


class UnreadableReply(RemoteError):
    """A successful status with a body that is no chat completion."""

    def __init__(self, message: str, raw: str) -> None:
        super().__init__(message)
        self.raw = raw


@dataclass
class _Habits:
    """What a model's replies have shown. A deployment's name does not say which model it is."""

    api: Api
    refuses_max_tokens: bool
    refused_formats: set[str] = field(default_factory=set)
    most_read: int = 2048  # Ollama's window is at least this, rounded up to a power of two.

    def format_for(self, wanted: Any) -> Any:
        """The strictest that was not refused: a schema, any JSON, or only the prompt's request."""
        formats = (wanted, {"type": "json_object"})
        return next((f for f in formats if fingerprint(f) not in self.refused_formats), None)

    def learn(self, refusal: str, sent: Mapping[str, Any], messages: Messages) -> None:
        if "v1/responses" in refusal and self.api == "chat":
            self.api = "responses"
        elif "max_completion_tokens" in refusal and "max_tokens" in refusal:
            self.refuses_max_tokens = True
        elif _ABOUT_THE_FORMAT.search(refusal) and "JSON" in as_text(messages):
            self.refused_formats.add(fingerprint(sent.get("response_format")))


@cache
def _habits(endpoint: Endpoint, model: str) -> _Habits:
    # Ollama ignores the newer name, so only those who need it get it.
    return _Habits(endpoint.api, endpoint.is_azure or endpoint.host == "api.openai.com")


class ChatModel:
    """A model named PROVIDER/MODEL. Building one checks its provider and key, and calls nothing."""

    def __init__(
        self, model: str, providers: Mapping[str, Any], timeout: float | None = None
    ) -> None:
        self.endpoint, self.name = resolve_model(model, providers)
        self.id = f"{self.endpoint.name}/{self.name}"
        self._timeout = timeout
        self._habits = _habits(self.endpoint, self.name)
        if self.endpoint.api == "converse":
            _require_boto3()

    def load(self) -> None:
        """Do now what would make the first call slow."""
        from nilai.remote.chat_apis import library_model

        library_model(self.endpoint, self.name, self._habits.api, self._habits.refuses_max_tokens)

    @property
    def is_known_to_reason(self) -> bool:
        """Such a model takes no temperature, and gives no log-probabilities."""
        if self.endpoint.name not in ("openai", "azure"):
            return False
        from nilai.remote.chat_apis import reasons_by_default

        return reasons_by_default(self.name)

    def priced(self, usage: Usage) -> Usage:
        return self.endpoint.priced(usage, self.name)

    async def complete(self, messages: Messages, fields: Mapping[str, Any]) -> Completion:
        completion = await self._insist(messages, fields)
        usage = completion.usage
        if await self._was_cut(messages, fields, usage.input_tokens):
            raise TooLong(
                f"The text is too long for {self.endpoint}, which read only "
                f"{usage.input_tokens:,} tokens of it. "
                "Start Ollama with a larger OLLAMA_CONTEXT_LENGTH."
            )
        # A budget must hold even where a server counts nothing.
        usage.input_tokens = usage.input_tokens or estimate_tokens(as_text(messages))
        written = completion.thinking + completion.text
        usage.output_tokens = usage.output_tokens or estimate_tokens(written)
        names = filter(None, (completion.answered_by, fields.get("model", self.name)))
        completion.usage = self.endpoint.priced(usage, *names)
        return completion

    async def _insist(self, messages: Messages, fields: Mapping[str, Any]) -> Completion:
        """Ask again for as long as a refusal shows another way to ask the same."""
        from nilai.remote.chat_apis import library_model, send

        way = self._way(fields)
        while True:
            api, refuses_max_tokens, response_format = way
            sent = {**fields, "response_format": response_format}
            name = str(sent.pop("model", self.name))
            model = library_model(self.endpoint, name, api, refuses_max_tokens)
            try:
                return await send(model, self.endpoint, messages, sent, self._timeout)
            except Rejected as refusal:
                self._habits.learn(str(refusal), sent, messages)
                tried, way = way, self._way(fields)
                if way == tried:
                    raise

    def _way(self, fields: Mapping[str, Any]) -> tuple[Api, bool, Any]:
        habits, wanted = self._habits, fields.get("response_format")
        return habits.api, habits.refuses_max_tokens, wanted and habits.format_for(wanted)

    async def _was_cut(self, messages: Messages, fields: Mapping[str, Any], read: int) -> bool:
        """Ollama cuts a long message, or drops the earliest ones, and says nothing.

        A count near a window is the sign. The proof is that a longer prompt gets the same count.
        """
        if self.endpoint.name != "ollama" and not self.endpoint.host.endswith(":11434"):
            return False
        turns = [at for at, message in enumerate(messages) if message["role"] != "system"]
        if not turns or not isinstance(text := messages[turns[0]].get("content"), str):
            return False
        expected = estimate_tokens(as_text(messages))
        if len(turns) == 1:  # It is cut to the window, or to half of it.
            is_suspect = read >= 512 and expected >= (0.4 if read % 256 <= 4 else 1.4) * read
        else:
            self._habits.most_read = most = max(self._habits.most_read, read)
            is_suspect = 1.3 * expected > 1 << (most - 1).bit_length()
        if not is_suspect or not read:
            return False
        longer = list(messages)
        longer[turns[0]] = {**messages[turns[0]], "content": f"{text} and so on"}
        again = await self._insist(longer, {**fields, "max_tokens": 1})
        return again.usage.input_tokens == read


def _require_boto3() -> None:
    from importlib.util import find_spec

    if find_spec("boto3") is None:
        raise UsageError("bedrock needs boto3. Install it with: pip install 'nilai[bedrock]'")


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
