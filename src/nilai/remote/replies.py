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
from nilai.values import as_text, clip

_LARGEST_REPLY = 32 << 20
_NO_CREDIT = re.compile(
    r"insufficient[_ ](quota|credit|balance|funds)|credit balance", re.IGNORECASE
)
_BAD_KEY = re.compile(
    r"API[_ ]key[_ ](invalid|not valid|expired)|(pass a valid|incorrect) API key", re.IGNORECASE
)
_ABOUT_THIS_CALL = re.compile(r"moderation|flagged|logprobs", re.IGNORECASE)
_NO_MODEL = re.compile(r"model_not_(available|found)|not a valid model", re.IGNORECASE)
_TOO_LONG = re.compile(
    r"context[_ ](length|size|window)|max_tokens_exceeded|prompt is too long|input token count"
)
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

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace")

    @property
    def is_transient(self) -> bool:
        return self.status in (408, 425, 429) or (self.status >= 500 and self.status != 501)

    @property
    def retry_after(self) -> float | None:
        """Seconds, from `retry-after-ms`, or else from `retry-after` as a number or a date, or else from the body."""
        for header, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
            if (value := self.headers.get(header)) is not None and (
                seconds := _seconds(value, unit)
            ) is not None:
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
        if (
            self.status == 401
            or (self.status == 403 and not _ABOUT_THIS_CALL.search(text))
            or _BAD_KEY.search(cause)
        ):
            problem = "refused the key" if endpoint.key else "wants a key"
            return StopRun(f"{endpoint} {problem} ({said}). Check {endpoint.key_variable}.")
        if self.status < 400:
            return StopRun(
                f"{endpoint} redirects (HTTP {self.status}), which is not followed. Give the final URL."
            )
        if self.status in (404, 405, 407, 501) or _NO_MODEL.search(cause):
            return StopRun(
                f"{endpoint} cannot serve this ({said}). Check the model's name and {endpoint.base_url}."
            )
        if self.is_transient:
            return RemoteError(f"{endpoint} failed ({said}).")
        if self.status == 413 or _TOO_LONG.search(text):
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


def _message(text: str) -> str:
    """The sentence inside any of the usual error bodies."""
    try:
        body: Any = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return text
    if isinstance(body, list) and body:
        body = body[0]
    for key in ("error", "detail", "message"):
        if isinstance(body, dict) and body.get(key):
            body = body[key]
    return as_text(body)
