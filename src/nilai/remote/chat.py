"""A chat model of any provider. Messages and fields have the shape of OpenAI's chat API.

Pydantic AI turns them into each provider's own. It is imported at the first call, as that is slow.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import Any

from nilai.errors import UsageError
from nilai.records import Usage
from nilai.remote.complaints import Complaint
from nilai.remote.completion import Completion, Messages
from nilai.remote.providers import Api, Endpoint, resolve_model
from nilai.remote.replies import Rejected, TooLong
from nilai.remote.tokens import estimate_tokens
from nilai.values import as_text, fingerprint

_SAMPLING = {"temperature", "top_p", "presence_penalty", "frequency_penalty"}
_SMALLEST_WINDOW = 2048


@dataclass(frozen=True)
class _Habits:
    """What a model's refusals have shown. A deployment's name does not say which model it is."""

    api: Api
    refuses_max_tokens: bool
    refused_formats: frozenset[str] = frozenset()
    refused_sampling: frozenset[str] = frozenset()

    def fitted(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """The format is the strictest that was not refused: a schema, any JSON, or none."""
        wanted = fields.get("response_format")
        formats = (wanted, {"type": "json_object"}) if wanted else ()
        taken = (each for each in formats if fingerprint(each) not in self.refused_formats)
        kept = {name: value for name, value in fields.items() if name not in self.refused_sampling}
        return kept | {"response_format": next(taken, None)}

    def after(self, complaint: Complaint, sent: Mapping[str, Any], messages: Messages) -> "_Habits":
        if complaint.wants_responses and self.api == "chat":
            return replace(self, api="responses")
        if complaint.wants_max_completion_tokens:
            return replace(self, refuses_max_tokens=True)
        named = complaint.fields & _SAMPLING & sent.keys()
        # A value that is out of range is the user's to mend.
        if named and (complaint.is_unsupported or all(sent[name] == 0 for name in named)):
            return replace(self, refused_sampling=self.refused_sampling | named)
        wanted = sent["response_format"]
        if wanted and "response_format" in complaint.fields and "JSON" in as_text(messages):
            return replace(self, refused_formats=self.refused_formats | {fingerprint(wanted)})
        return self


_habits: dict[tuple[Endpoint, str], _Habits] = {}
# Ollama's window is at least the most that it has read, rounded up to a power of two.
_most_read: dict[tuple[Endpoint, str], int] = {}


class ChatModel:
    """A model named PROVIDER/MODEL. Building one checks its provider and key, and calls nothing."""

    def __init__(
        self, model: str, providers: Mapping[str, Any], timeout: float | None = None
    ) -> None:
        self.endpoint, self.name = resolve_model(model, providers)
        self.id = f"{self.endpoint.name}/{self.name}"
        self._key, self._timeout = (self.endpoint, self.name), timeout
        if self.endpoint.api == "converse" and find_spec("boto3") is None:
            raise UsageError("bedrock needs boto3. Install it with: pip install 'nilai[bedrock]'")

    @property
    def _habits(self) -> _Habits:
        # Ollama ignores the newer name of max_tokens, so only those who need it get it.
        is_openais = self.endpoint.is_azure or self.endpoint.host == "api.openai.com"
        return _habits.get(self._key) or _Habits(self.endpoint.api, is_openais)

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

        while True:
            tried = self._habits
            sent = tried.fitted(fields)
            name = str(sent.pop("model", self.name))
            model = library_model(self.endpoint, name, tried.api, tried.refuses_max_tokens)
            try:
                return await send(model, self.endpoint, messages, sent, self._timeout)
            except Rejected as refusal:
                if tried.after(refusal.complaint, sent, messages) == tried:
                    raise
                # Other calls may have taught more since this one was sent.
                self._adopt(self._habits.after(refusal.complaint, sent, messages))

    def _adopt(self, habits: _Habits) -> None:
        for name in habits.refused_sampling - self._habits.refused_sampling:
            logging.getLogger("nilai").warning("%s refuses %s, so it is left out.", self.id, name)
        _habits[self._key] = habits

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
            most = _most_read[self._key] = max(_most_read.get(self._key, _SMALLEST_WINDOW), read)
            is_suspect = 1.3 * expected > 1 << (most - 1).bit_length()
        if not is_suspect or not read:
            return False
        longer = list(messages)
        longer[turns[0]] = {**messages[turns[0]], "content": f"{text} and so on"}
        again = await self._insist(longer, {**fields, "max_tokens": 1})
        return again.usage.input_tokens == read
