"""Where a judged claim lies in an answer, and its evidence in a passage."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import msgspec

from nilai.records import Result


class Claim(msgspec.Struct):
    text: str
    probability: float
    start: int = 0
    end: int = 0
    evidence: str | None = None

    @property
    def is_supported(self) -> bool:
        return self.probability >= 0.5


class Stretch(NamedTuple):
    text: str
    is_marked: bool


def claims_in(details: dict[str, Any]) -> list[Claim]:
    """Empty unless the details list claims as faithfulness does."""
    try:
        return msgspec.convert(details.get("claims", []), list[Claim])
    except msgspec.ValidationError:
        return []


def claims_of(result: Result) -> list[Claim]:
    """Those about the answer. A metric such as recall has claims about another text."""
    about_answer = (each for each in result.outcomes if "supportedShare" in each.details)
    return next(filter(None, (claims_in(outcome.details) for outcome in about_answer)), [])


def mark_unsupported(answer: str, claims: Iterable[Claim]) -> list[Stretch]:
    ranges = [(claim.start, claim.end) for claim in claims if not claim.is_supported]
    return list(_stretches(answer, ranges))


def mark_evidence(passage: str, claims: Iterable[Claim]) -> list[Stretch]:
    quotes = {claim.evidence for claim in claims if claim.evidence and claim.is_supported}
    ranges = [(at, at + len(quote)) for quote in quotes if (at := passage.find(quote)) >= 0]
    return list(_stretches(passage, ranges))


def _stretches(text: str, ranges: Iterable[tuple[int, int]]) -> Iterator[Stretch]:
    reached = 0
    for start, end in sorted(ranges):
        if (start := max(start, reached)) < min(end, len(text)):
            yield Stretch(text[reached:start], False)
            yield Stretch(text[start:end], True)
            reached = end
    yield Stretch(text[reached:], False)
