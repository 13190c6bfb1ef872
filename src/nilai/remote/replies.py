"""What a provider's HTTP reply means: try again, give up on this call, or stop the run."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from nilai.errors import NilaiError, RemoteError, StopRun
from nilai.remote.providers import Endpoint
from nilai.values import as_text, clip, dig, encode

_LARGEST_REPLY = 32 << 20
_NO_CREDIT = re.compile(
    r"insufficient[_ ](quota|credit|balance|funds)|credit balance", re.IGNORECASE
)
_BAD_KEY = re.compile(
    r"API[_ ]key[_ ](invalid|not valid|expired)|(pass a valid|incorrect) API key", re.IGNORECASE
)
_ABOUT_THIS_CALL = re.compile(r"moderation|flagged|logprobs", re.IGNORECASE)
_NO_MODEL = re.compile(
    r"model_not_(available|found)|not a valid model|model identifier is invalid", re.IGNORECASE
)
_TOO_LONG = re.compile(
    r"context[_ ](length|size|window)|max_tokens_exceeded|(prompt|input) is too long"
    r"|input token count",
    re.IGNORECASE,
)
# One request is over the whole limit of tokens a minute, so no wait lets it through.
_OVER_THE_RATE_LIMIT = re.compile(r"request too large", re.IGNORECASE)
_GEMINI_WAIT = re.compile(rb"Please retry in (\d{1,9}(\.\d+)?)s")


class Rejected(RemoteError):
    """The provider refuses this request as it stands."""


class TooLong(Rejected):
    """The request is more than the model can read."""


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    body: bytes

    @classmethod
    async def read(cls, response: Any, sender: str) -> "Reply":
        """From aiohttp's response, within the limit on size."""
        body = bytearray()
        async for chunk in response.content.iter_any():
            body += chunk
            if len(body) > _LARGEST_REPLY:
                raise RemoteError(f"{sender} sent a reply of over {_LARGEST_REPLY >> 20} MiB.")
        return cls(response.status, response.headers, bytes(body))

    def with_stated_status(self) -> "Reply":
        """Gateways such as OpenRouter send 200 at once, and a later failure only in the body."""
        if self.status != 200 or b'"error"' not in self.body:
            return self
        body = _decoded(self.body)
        if dig(body, "answers"):
            return self
        choices = dig(body, "choices")
        first = choices[0] if choices and isinstance(choices, list) else None
        if not (error := dig(body, "error") or dig(first, "error")):
            return self
        code = str(dig(error, "code"))
        status = int(code) if re.fullmatch(r"[45]\d\d", code) else 502
        return Reply(status, self.headers, encode({"error": error}))

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace")

    @property
    def is_transient(self) -> bool:
        return self.status in (408, 425, 429) or (self.status >= 500 and self.status != 501)

    @property
    def retry_after(self) -> float | None:
        """Seconds, from a header (as a number or a date) or else from the body."""
        for header, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
            seconds = _seconds(self.headers[header], unit) if header in self.headers else None
            if seconds is not None:
                return max(0.0, seconds)
        return float(asked[1]) if (asked := _GEMINI_WAIT.search(self.body)) else None

    def error(self, endpoint: Endpoint) -> NilaiError:
        text = endpoint.redact(self.text[:20_000])
        said = f"HTTP {self.status}: {clip(_message(text), 300) or 'no message'}".rstrip(".")
        # Other statuses may quote the user's own text, which can be about credit or keys.
        cause = text if self.status in (400, 403, 429) else ""
        if self.status == 402 or _NO_CREDIT.search(cause):
            return StopRun(
                f"{endpoint} has no credit left for this key ({said}). Add credit to the account."
            )
        is_forbidden = self.status == 403 and not _ABOUT_THIS_CALL.search(text)
        if self.status == 401 or is_forbidden or _BAD_KEY.search(cause):
            problem = "refused the key" if endpoint.key else "wants a key"
            return StopRun(f"{endpoint} {problem} ({said}). Check {endpoint.key_variable}.")
        if self.status < 400:
            return StopRun(
                f"{endpoint} redirects (HTTP {self.status}), which is not followed. "
                "Give the final URL."
            )
        # A model that only the Responses API serves is asked there next.
        is_unknown = self.status in (404, 405, 407, 501) and "in v1/responses" not in text
        if is_unknown or _NO_MODEL.search(cause):
            return StopRun(
                f"{endpoint} cannot serve this ({said}). "
                f"Check the model's name and {endpoint.base_url}."
            )
        if self.is_transient and not _OVER_THE_RATE_LIMIT.search(cause):
            return RemoteError(f"{endpoint} failed ({said}).")
        if self.status in (413, 429) or _TOO_LONG.search(text):
            return TooLong(f"The text is too long for {endpoint} ({said}).")
        return Rejected(f"{endpoint} refused the request ({said}).")


def _seconds(value: str, unit: float) -> float | None:
    try:
        return float(value) * unit if math.isfinite(float(value)) else None
    except ValueError:
        from email.utils import mktime_tz, parsedate_tz

        with suppress(ValueError, OverflowError):
            return mktime_tz(date) - time.time() if (date := parsedate_tz(value)) else None
    return None


def _decoded(text: str | bytes) -> Any:
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        return None


def _message(text: str) -> str:
    """The sentence inside any of the usual error bodies, and the cause that a gateway adds."""
    if (body := _decoded(text)) is None:
        return text
    if isinstance(body, list) and body:
        body = body[0]
    passed_on = dig(body, "error", "metadata", "raw")
    for key in ("error", "detail", "message"):
        body = dig(body, key) or body
    return f"{as_text(body)}: {_message(as_text(passed_on))}" if passed_on else as_text(body)
