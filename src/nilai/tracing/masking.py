"""Hides secrets in all that is stored, exported or logged, and changes nothing else.

Whatever was changed holds MASK afterwards. That is how a masked value is told from an original,
in a store and in a file alike. A record whose author wrote that word is marked as intact.
"""

import logging
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from nilai.records import ABSENT, Case, Outcome, Result, Sample, Span, Trace
from nilai.text.structure import parsed
from nilai.tracing.credentials import MASK as MASK
from nilai.tracing.credentials import (
    is_credential,
    is_distinctive,
    may_hold_credential,
    names_credential,
    places_in,
    secrets_of_environment,
    without_scheme,
)
from nilai.tracing.known_secrets import KnownSecrets
from nilai.values import as_text, encode, fingerprint, plain

_Row = TypeVar("_Row", Case, Sample)

_CASE_FIELDS = ("input", "output", "context", "reference", "error", "tags", "metadata")
# Attributes that describe a call, as its context does.
_CALL_DETAILS = re.compile(
    r"header|association|(?:context|metadata|parameters)$|(?:\b|_)(?:context|metadata|auth)\."
    r"|^(?:url\.|http\.(?:url|target)|db\.connection_string)"
)
_WORD = re.compile(r"[^\W_]{4,}")
_MADE_ID = re.compile(r"(?!\d{15})[0-9a-f]{15}(?:-\d+)?")  # A digest of the input.
_ENCODED_MASK = MASK.encode()
SHORTEST_SECRET = 8
_SMALLEST_IDENTIFIER = 10**8


def is_masked(value: Any) -> bool:
    if isinstance(value, str):
        return MASK in value
    if isinstance(value, (Case, Sample)) and value.is_intact:
        return False
    return bool(value) and value is not ABSENT and encode(value).find(_ENCODED_MASK) >= 0


def mask_context(context: Any) -> Any:
    """A call's context or headers, without any field that is named like a credential."""
    if isinstance(context, list):
        return [mask_context(item) for item in context]
    if not isinstance(context, dict):
        return context
    return {
        key: MASK if _is_named_secret(key, item) else mask_context(item)
        for key, item in context.items()
    }


def _is_named_secret(name: str, value: Any) -> bool:
    return names_credential(name) and not isinstance(value, bool | None)


def secrets_of_context(value: Any, is_secret: bool = False) -> Iterator[str]:
    if isinstance(value, str):
        yield from filter(is_distinctive, _secrets_in(value))
        if is_secret and len(without_scheme(value)) >= SHORTEST_SECRET:
            yield without_scheme(value)
    elif isinstance(value, list):
        for item in value:
            yield from secrets_of_context(item, is_secret)
    elif isinstance(value, dict):
        for key, item in value.items():
            # An `auth` object mostly says who the user is, which an answer may rightly repeat.
            is_identity = key.lower() == "auth" and isinstance(item, dict)
            is_named = names_credential(key) and not is_identity
            yield from secrets_of_context(item, is_secret or is_named)


def _secrets_in(value: Any, name: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _secrets_in(item, _name_of_field(key, value))
    elif isinstance(value, list):
        for key, item in _named_items(value, name):
            yield from _secrets_in(item, key)
    elif isinstance(value, str):
        if is_credential(name, value):
            yield without_scheme(value)
        yield from (value[start:end] for start, end in places_in(value))


def _name_of_field(key: str, fields: dict[str, Any]) -> str:
    """Headers, variables and form fields often come as {"name": ..., "value": ...}."""
    name = fields.get("name") or fields.get("key")
    return name if key == "value" and isinstance(name, str) else key


def _named_items(items: list[Any], name: str) -> list[tuple[str, Any]]:
    """Headers often come as pairs of a name and a value. Other items share the list's name."""
    match items:
        case [str(first), str(second)] if is_distinctive(second) and is_credential(first, second):
            return [("", first), (first, second)]
    return [(name, item) for item in items]


class Masker:
    """Hides credentials by their shape and name, and known ones wherever their values turn up.

    Those of the environment and of `context` are known. `own` is the user's masking function.
    """

    def __init__(self, context: Any = None, own: Callable[[str], str] | None = None) -> None:
        self.own = own
        self._given = frozenset(secrets_of_context(plain(context)))
        self._variables: dict[Any, Any] | None = None
        self._known = KnownSecrets()

    def with_secrets(self, secrets: Iterable[str]) -> "Masker":
        if not (added := frozenset(secrets) - self._given):
            return self
        other = copy(self)
        other._given, other._variables = self._given | added, None
        return other

    @property
    def built_in(self) -> "Masker":
        """The same, without the user's function."""
        other = copy(self)
        other.own = None
        return other

    def with_context(self, context: Any) -> "Masker":
        return self.with_secrets(secrets_of_context(plain(context)))

    def knowing(self, *records: Any) -> "Masker":
        """Also hides the credentials in these where they stand bare, as an error may quote them."""
        encoded = encode(records)
        if not may_hold_credential(encoded):
            return self
        found = _secrets_in(msgspec.json.decode(encoded))
        return self.with_secrets(filter(is_distinctive, found))

    @property
    def _secrets(self) -> KnownSecrets:
        # An app may load its .env file at any time. The encoded form is quicker to compare.
        variables = getattr(os.environ, "_data", os.environ)
        if self._variables != variables:
            current = dict(variables)
            self._known = KnownSecrets(self._known.values | self._given | secrets_of_environment())
            self._variables = current
        return self._known

    def is_clean(self, encoded: bytes) -> bool:
        return not (self.own or may_hold_credential(encoded) or self._secrets.may_be_in(encoded))

    def text(self, text: str, *, by_name_alone: bool = False) -> str:
        places = [*places_in(text, by_name_alone=by_name_alone), *self._secrets.places_in(text)]
        pieces, done = [], 0
        for start, end in sorted(places):
            if start >= done:
                pieces += [text[done:start], MASK]
            done = max(done, end)
        return self._by_own_function("".join([*pieces, text[done:]]))

    def _by_own_function(self, text: str) -> str:
        if self.own is None:
            return text
        try:
            masked = self.own(text)
            if not isinstance(masked, str):
                raise TypeError
        except Exception as error:  # Its message may quote the text.
            _warn_of_failure(type(error).__name__)
            return MASK
        return masked if masked == text or MASK in masked else f"{masked} {MASK}"

    def value(self, value: Any) -> Any:
        """The value itself if it holds no secret, and otherwise a masked copy in JSON types."""
        if value is ABSENT or self.is_clean(encoded := encode(value)):
            return value
        original = msgspec.json.decode(encoded)
        masked = self._masked(original)
        return value if masked == original else masked

    def _masked(self, value: Any, name: str = "") -> Any:
        if isinstance(value, dict):
            return {
                self.text(key): self._masked(item, _name_of_field(key, value))
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [self._masked(item, key) for key, item in _named_items(value, name)]
        if is_credential(name, value):
            scheme = value.removesuffix(without_scheme(value)) if isinstance(value, str) else ""
            return scheme + MASK
        if isinstance(value, str):
            return self.text(value)
        if type(value) is int and value >= _SMALLEST_IDENTIFIER:
            masked = self.text(str(value))
            return masked if MASK in masked else value
        return value

    def case(self, row: _Row) -> _Row:
        """The row itself if it holds no secret."""
        if self.is_clean(encode(row)):
            return row
        masker = self.knowing(row)
        fields = {name: masker.value(getattr(row, name)) for name in _CASE_FIELDS}
        is_same = all(value is getattr(row, name) for name, value in fields.items())
        masked = row if is_same else replace(row, **fields, is_intact=False)
        return self.with_safe_id(masked)

    def with_safe_id(self, row: _Row) -> _Row:
        """A digest keeps masked ids apart, and the same in each run, so that runs still pair."""
        field = "id" if isinstance(row, Case) else "case_id"
        given = getattr(row, field)
        if not given or _MADE_ID.fullmatch(given) or MASK in given:
            return row
        masked = self.text(given)
        if masked == given:
            return row
        return replace(row, **{field: f"{masked}:{fingerprint(given, size=8)}"})

    def result(self, result: Result) -> Result:
        if self.is_clean(encode(result)):
            return result
        sample = self.case(result.sample)
        hidden = "" if sample is result.sample else _lost_words(result.sample, sample)
        outcomes = [self._outcome(outcome, hidden) for outcome in result.outcomes]
        return replace(result, sample=sample, outcomes=outcomes)

    def _outcome(self, outcome: Outcome, hidden: str) -> Outcome:
        """A reason may quote a mere piece of a secret, which only the `hidden` words reveal."""
        label = outcome.value if isinstance(outcome.value, str) else None
        texts = self.value([outcome.reason, label, outcome.details])
        reason, label, details = _without_pieces(texts, hidden) if hidden else texts
        value = outcome.value if label is None else label
        score_id = self.value(outcome.score_id)
        return replace(outcome, reason=reason, value=value, details=details, score_id=score_id)

    def trace(self, trace: Trace) -> Trace:
        if self.is_clean(encode(trace)):
            return trace
        return Trace(trace.id, list(map(self.knowing(trace).span, trace.spans)))

    def span(self, span: Span) -> Span:
        if self.is_clean(encode(span)):
            return span
        return replace(
            span,
            name=self.text(span.name),
            input=self.value(span.input),
            output=self.value(span.output),
            error=self.value(span.error),
            attributes={key: self._attribute(key, item) for key, item in span.attributes.items()},
        )

    def _attribute(self, key: str, value: Any) -> Any:
        name = key.rpartition(".")[2]
        if _CALL_DETAILS.search(key):
            value = parsed(value) if isinstance(value, str) else value
            value = mask_context({name: plain(value)})[name]
            if isinstance(value, str):
                return self.text(value, by_name_alone=True)
        return self._masked(plain(value), name)


class CaseMaskers:
    """A masker for each case under way.

    A credential that a span names may stand bare in the case's error, or in a later reason.
    """

    def __init__(self, masker: Masker) -> None:
        self._masker = masker
        self._of_pending: dict[int, Masker] = {}

    def masked(self, result: Result, traces: Sequence[Trace]) -> tuple[Result, Sequence[Trace]]:
        masker = self._of_pending.pop(result.position, self._masker)
        if not masker.is_clean(encode((result, traces))):
            masker = masker.knowing(traces)
            result, traces = masker.result(result), list(map(masker.trace, traces))
        if result.pending:
            self._of_pending[result.position] = masker
        return result, traces


def _lost_words(original: Sample, masked: Sample) -> str:
    before, after = (set(_WORD.findall(as_text(each).casefold())) for each in (original, masked))
    return " ".join(before - after)


def _without_pieces(value: Any, hidden: str) -> Any:
    if isinstance(value, dict):
        return {key: _without_pieces(item, hidden) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_pieces(item, hidden) for item in value]
    if isinstance(value, str):
        return _WORD.sub(lambda word: MASK if word[0].casefold() in hidden else word[0], value)
    return value


@lru_cache(maxsize=16)
def _warn_of_failure(cause: str) -> None:
    logging.getLogger("nilai").warning(
        "Your masking function failed with %s, so the whole text was hidden. "
        "It must take a str and return a str.",
        cause,
    )
