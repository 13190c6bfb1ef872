"""What the body of a provider's error says.

Its code decides, and its `param` names the field at fault. Some providers give neither, so this
is the one place that reads their sentences.
"""

import re
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from nilai.values import as_text, dig

Cause = Literal["credit", "key", "model", "length"]

_BY_CODE: dict[str, Cause] = {
    "insufficient_quota": "credit",
    "insufficient_credits": "credit",
    "billing_error": "credit",
    "invalid_api_key": "key",
    "API_KEY_INVALID": "key",
    "model_not_found": "model",
    "model_not_available": "model",
    "model_decommissioned": "model",
    "context_length_exceeded": "length",
    "exceed_context_size_error": "length",
    "max_tokens_exceeded": "length",
}
_BY_STATUS: dict[int, Cause] = {401: "key", 402: "credit", 403: "key", 413: "length"}
_BY_STATUS |= dict.fromkeys((404, 405, 407, 501), "model")
_TOO_LONG = r"context (length|size|window)|(prompt|input) is too long|input token count"
_BY_WORDS: list[tuple[tuple[int, ...], str, Cause]] = [
    ((400, 403, 429), r"credit balance is|insufficient (quota|credit|balance|funds)", "credit"),
    ((400,), r"API key (not valid|expired)|(pass a valid|incorrect) API key", "key"),
    ((400,), r"not a valid model|model identifier is invalid", "model"),
    ((400, 422), _TOO_LONG, "length"),
    # One request is over the whole limit of tokens a minute, so no wait lets it through.
    ((429,), r"request too large", "length"),
]
# The fields of a request that can be changed or left out, with what providers call them.
_FIELDS = {
    "response_format": r"response.format|text\.format|json_schema|json mode|output.?config",
    "logprobs": r"log.?prob",
    "max_tokens": r"max_\w*tokens",
    "top_logprobs": r"top_logprobs",
    **{name: name for name in ("temperature", "top_p", "presence_penalty", "frequency_penalty")},
}
_UNSUPPORTED = r"unsupported|(not|n't) support|deprecated|only (the default|1)"


@dataclass(frozen=True)
class Complaint:
    message: str = ""
    codes: tuple[str, ...] = ()
    param: str = ""
    is_flagged: bool = False  # OpenRouter's moderation refused this one text.
    wait: float | None = None

    @classmethod
    def of(cls, text: str) -> "Complaint":
        """From any of the usual error bodies. A gateway adds that of the provider behind it."""
        body = decoded(text)
        if isinstance(body, list) and body:
            body = body[0]
        error = dig(body, "error") or dig(body, "detail") or body
        message = as_text(dig(error, "message") or error or text)
        passed_on = dig(error, "metadata", "raw")
        behind = cls.of(as_text(passed_on)) if passed_on else cls()
        details = dig(error, "details")  # Google's
        holders = [error, *details] if isinstance(details, list) else [error]
        keys = ("code", "type", "error_type", "reason")
        codes = [dig(holder, key) for holder in holders for key in keys]
        waits = [f"retry in {dig(holder, 'retryDelay')}" for holder in holders]
        wait = re.search(r"retry in (\d{1,9}(\.\d+)?)s", " ".join([*waits, message]))
        return cls(
            f"{message}: {behind.message}" if passed_on else message,
            (*(code for code in codes if isinstance(code, str)), *behind.codes),
            as_text(dig(error, "param") or behind.param),
            bool(dig(error, "metadata", "flagged_input")),
            float(wait[1]) if wait else None,
        )

    def cause(self, status: int) -> Cause | None:
        """None for a failure that may pass, or that another form of the request may avoid."""
        if status >= 500:
            return _BY_STATUS.get(status)
        is_about_this_call = self.is_flagged or "logprobs" in self.fields
        if self.wants_responses or (status == 403 and is_about_this_call):
            return None
        stated = [_BY_CODE[code] for code in self.codes if code in _BY_CODE]
        worded = [
            cause
            for statuses, words, cause in _BY_WORDS
            if status in statuses and _has(words, self.message)
        ]
        return next(iter(stated or worded), _BY_STATUS.get(status))

    @property
    def fields(self) -> set[str]:
        subject = self.param or self.message
        return {name for name, words in _FIELDS.items() if _has(words, subject)}

    @property
    def is_unsupported(self) -> bool:
        """Whether the model does not offer those fields at all."""
        stated = {"unsupported_parameter", "unsupported_value"}.intersection(self.codes)
        return bool(stated) or _has(_UNSUPPORTED, self.message)

    @property
    def wants_max_completion_tokens(self) -> bool:
        is_stated = self.param == "max_tokens" and "unsupported_parameter" in self.codes
        return is_stated or "max_completion_tokens" in self.message

    @property
    def wants_responses(self) -> bool:
        """OpenAI has no code to say that only its Responses API serves a request."""
        return _has(r"\b(in|use|use the) /?v1/responses", self.message)


def _has(words: str, text: str) -> bool:
    return re.search(words, text, re.IGNORECASE) is not None


def decoded(text: str | bytes) -> Any:
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        return None
