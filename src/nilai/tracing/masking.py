"""Keeps credentials out of what is stored or exported."""

import os
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from nilai.records import Span
from nilai.values import encode

MASK = "[masked]"

_CREDENTIAL = (
    r"(?:api|access|private|secret)[-_]?key|(?:access|refresh|auth|id|session|api|bearer)[-_]?token"
    r"|authorization|password|passwd|secret|cookie"
)
# In an app's own data, "key" and "token" are ordinary words. In a call's context they are credentials.
_NAME_IN_DATA = re.compile(rf"(?:{_CREDENTIAL})$", re.IGNORECASE)
# A quick first look. It starts with a literal, so the search skips through long text.
_ENDING_IN_JSON = re.compile(
    rb'":(?i:(?<=key":)|(?<=token":)|(?<=(?:zation|ssword|passwd|secret|cookie)":))'
)
_NAME_IN_CONTEXT = re.compile(
    rf"(?:{_CREDENTIAL}|^auth|secrets|credentials?|token|key|jwt|bearer)$", re.IGNORECASE
)
_VARIABLE_ENDINGS = ("_KEY", "_KEYS", "_TOKEN", "_SECRET", "_PASSWORD")
# A shorter value is likely to be an ordinary word too, and hiding it everywhere would damage results.
_SHORTEST_SECRET = 8
_SHORTEST_VARIABLE = 12


def mask_context(context: Any) -> Any:
    """A call's context or headers, with every credential replaced."""
    return _mask_names(context, _NAME_IN_CONTEXT)


def _mask_names(value: Any, names: re.Pattern[str]) -> Any:
    if isinstance(value, dict):
        return {
            key: MASK if names.search(key) else _mask_names(item, names)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_mask_names(item, names) for item in value]
    return value


def _context_secrets(value: Any, is_secret: bool = False) -> Iterator[str]:
    if isinstance(value, str) and is_secret:
        yield value.removeprefix("Bearer ")
    elif isinstance(value, list):
        for item in value:
            yield from _context_secrets(item, is_secret)
    elif isinstance(value, dict):
        for key, item in value.items():
            # An `auth` object mostly says who the user is, which an answer may rightly repeat.
            is_identity = key.lower() == "auth" and isinstance(item, dict)
            yield from _context_secrets(
                item, is_secret or (bool(_NAME_IN_CONTEXT.search(key)) and not is_identity)
            )


class Masker:
    """Hides the credentials of a call's context and of the environment, wherever their values turn up."""

    def __init__(self, context: Any = None) -> None:
        secrets = {
            secret for secret in _context_secrets(context) if len(secret) >= _SHORTEST_SECRET
        }
        for variable in os.environ:
            if variable.upper().endswith(_VARIABLE_ENDINGS):
                secrets.update(
                    part
                    for part in os.environ[variable].split(",")
                    if len(part) >= _SHORTEST_VARIABLE
                )
        self._secrets = sorted(secrets, key=len, reverse=True)
        self._encoded = [encode(secret)[1:-1] for secret in self._secrets]

    def json(self, value: Any) -> bytes:
        """The value as JSON, without any known secret."""
        encoded = encode(value)
        for secret in self._encoded:
            if secret in encoded:
                return encode(self._without_secrets(msgspec.json.decode(encoded)))
        return encoded

    def span_json(self, span: Span) -> bytes:
        """As `json`, and also without the value of any field that is named like a credential."""
        encoded = self.json(span)
        if _ENDING_IN_JSON.search(encoded):
            return encode(_mask_names(msgspec.json.decode(encoded), _NAME_IN_DATA))
        return encoded

    def span(self, span: Span) -> Span:
        return msgspec.json.decode(self.span_json(span), type=Span)

    def text(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, MASK)
        return text

    def _without_secrets(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._without_secrets(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._without_secrets(item) for item in value]
        return self.text(value) if isinstance(value, str) else value
