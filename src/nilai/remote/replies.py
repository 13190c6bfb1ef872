"""What a provider's HTTP reply means: try again, give up on this call, or stop the run."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from nilai.errors import NilaiError, RemoteError, StopRun
from nilai.remote.complaints import Complaint, decoded
from nilai.remote.providers import Endpoint
from nilai.values import clip, dig, encode

_LARGEST_REPLY = 32 << 20
_LONGEST_ERROR = 20_000


class Rejected(RemoteError):
    """The provider refuses this request as it stands."""

    def __init__(self, message: str, complaint: Complaint | None = None) -> None:
        super().__init__(message)
        self.complaint = complaint or Complaint()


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
        body = decoded(self.body)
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
        return Complaint.of(self.text[:_LONGEST_ERROR]).wait

    def error(self, endpoint: Endpoint) -> NilaiError:
        complaint = Complaint.of(endpoint.redact(self.text[:_LONGEST_ERROR]))
        said = f"HTTP {self.status}: {clip(complaint.message, 300) or 'no message'}".rstrip(".")
        if self.status < 400:
            return StopRun(
                f"{endpoint} redirects (HTTP {self.status}), which is not followed. "
                "Give the final URL."
            )
        match complaint.cause(self.status):
            case "credit":
                return StopRun(
                    f"{endpoint} has no credit left for this key ({said}). "
                    "Add credit to the account."
                )
            case "key":
                problem = "refused the key" if endpoint.key else "wants a key"
                return StopRun(f"{endpoint} {problem} ({said}). Check {endpoint.key_variable}.")
            case "model":
                return StopRun(
                    f"{endpoint} cannot serve this ({said}). "
                    f"Check the model's name and {endpoint.base_url}."
                )
            case "length":
                return TooLong(f"The text is too long for {endpoint} ({said}).")
        if self.is_transient:
            return RemoteError(f"{endpoint} failed ({said}).")
        return Rejected(f"{endpoint} refused the request ({said}).", complaint)


def _seconds(value: str, unit: float) -> float | None:
    try:
        return float(value) * unit if math.isfinite(float(value)) else None
    except ValueError:
        from email.utils import mktime_tz, parsedate_tz

        with suppress(ValueError, OverflowError):
            return mktime_tz(date) - time.time() if (date := parsedate_tz(value)) else None
    return None
