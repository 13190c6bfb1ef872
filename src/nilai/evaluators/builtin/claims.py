"""An answer as the claims that it makes, each worded to stand on its own."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from nilai.text.chatter import substance
from nilai.text.orders import blank_orders
from nilai.text.sentences import Sentence, cut, split_sentences
from nilai.text.structure import fields, parsed, table_rows
from nilai.text.words import terms, words
from nilai.values import as_text, clip

if TYPE_CHECKING:
    from nilai.evaluators.builtin.judged import Exchange

_LONGEST_CLAIM = 600
_MOST_WORDS_OF_FRAGMENT = 5

_ANSWER_KEYS = (
    "answer",
    "text",
    "content",
    "response",
    "reply",
    "message",
    "result",
    "output",
    "jawaban",
)
# These fields of a structured output are about the answer, and no context could support them.
_BOOKKEEPING = frozenset(
    [
        "citations",
        "confidence",
        "finish reason",
        "latency",
        "metadata",
        "role",
        "source",
        "sources",
        "sumber",
        "usage",
    ]
)

_ITEM = re.compile(r"\s*(?:[-*+•–]\s|•|\d{1,3}[.)]\s)")
_HEADING = re.compile(r"#+\s.*|\*\*[^*]*\*\*:?|```.*")
_ANNOUNCEMENT = re.compile(
    r"\b(?:here(?:'s| is| are)|following|follows?|below|steps|summary|overview|berikut|langkah)\b",
    re.IGNORECASE,
)
_NAME = r"[A-Z][\w'&.-]*(?: (?:(?:of|de|van|bin|the) )?[A-Z][\w'&-]*){0,4}"
_VERB = r"(?:is|was|are|were|has|have|had|can|will|[a-z]{3,}ed|adalah|merupakan|(?:me|ber|di|ter)[a-z]{4,}|lahir)\b"
_SUBJECT = re.compile(rf"((?:The|Our) [a-z]+|{_NAME})(?:,[^,]{{1,80}},)? {_VERB}")
_HAS_PREDICATE = re.compile(
    r"\w(?::| is| are| was| were| has| have| can| may| will| adalah| tidak| dapat) \w"
)
_PRONOUN = re.compile(
    r"(?:He|She|They|It|Dia|Ia|Beliau|Mereka)(?= )|(?P<possessive>His|Her|Its|Their)(?= )"
)
_EMPTY_IT = re.compile(r"It (?:is|was|can|may|takes|seems|appears)(?: \w+){0,3} (?:to|that)\b")


class Claim(NamedTuple):
    """`start` and `end` are its place in the output's text. A `reply` means something only beside the question."""

    text: str
    start: int
    end: int
    reply: str | None = None


def split_claims(exchange: "Exchange") -> list[Claim]:
    """Greetings, refusals, questions and headings are not claims."""
    value = parsed(as_text(exchange.output))
    if isinstance(value, str):
        claims = list(_prose_claims(exchange.aligned_answer))
    else:
        claims = list(_field_claims(value, as_text(exchange.output)))
    if (
        claims
        and exchange.question
        and _is_fragment(claims[0].text, exchange.question, is_alone=len(claims) == 1)
    ):
        text = f'The answer to "{clip(exchange.question, _LONGEST_CLAIM)}" is: {claims[0].text}'
        claims[0] = claims[0]._replace(text=text, reply=claims[0].text)
    return list(_with_subjects(claims, exchange.question))


def _is_fragment(text: str, question: str, *, is_alone: bool) -> bool:
    said = words(text)
    if len(said) == 1 or not is_alone:
        return len(said) <= 2
    repeated = len(set(terms(text)) & set(terms(question)))
    is_whole = _SUBJECT.match(text) or _HAS_PREDICATE.search(text)
    return len(said) <= _MOST_WORDS_OF_FRAGMENT and repeated * 2 < len(said) and not is_whole


def _field_claims(value: Any, text: str) -> Iterator[Claim]:
    cursor = 0
    for field in fields(value):
        keys = [key.lower() for key in field.path]
        if field.value is None or not _BOOKKEEPING.isdisjoint(keys):
            continue
        is_answer = not keys or keys[-1] in _ANSWER_KEYS
        is_prose = isinstance(field.value, str) and (
            is_answer or len(words(field.value)) > _MOST_WORDS_OF_FRAGMENT
        )
        if is_prose:
            parts = [
                (claim.text, field.value[claim.start : claim.end])
                for claim in _prose_claims(blank_orders(field.value)[0])
            ]
        else:
            parts = [(field.line, as_text(field.value))] if substance(as_text(field.value)) else []
        for statement, source in parts:
            start = text.find(source, cursor)
            if start < 0:  # Escaped, or joined from a list: the place is somewhere in the rest.
                yield Claim(statement, cursor, len(text))
            else:
                cursor = start + len(source)
                yield Claim(statement, start, cursor)


def _prose_claims(text: str) -> Iterator[Claim]:
    sentences = _sentences_and_rows(text)
    lead = ""
    for sentence, following in zip(sentences, [*sentences[1:], None], strict=False):
        statement = substance(sentence.text)
        is_item = bool(_ITEM.match(sentence.text))
        if (
            following
            and _HEADING.fullmatch(sentence.text)
            and len(words(statement)) <= _MOST_WORDS_OF_FRAGMENT
        ):
            continue
        if following and statement.endswith(":"):
            is_bare = len(words(statement)) <= _MOST_WORDS_OF_FRAGMENT or _ANNOUNCEMENT.search(
                statement
            )
            lead = "" if statement.lower().startswith(("here", "berikut")) else statement
            if is_bare or _is_short_item(following):
                continue
        elif lead and _is_short_item(sentence):
            statement = statement and f"{lead} {statement}"
        elif not is_item:
            lead = ""
        for piece in cut(statement, _LONGEST_CLAIM):
            yield Claim(piece.strip(), sentence.start, sentence.end)


def _is_short_item(sentence: Sentence) -> bool:
    return (
        bool(_ITEM.match(sentence.text))
        and len(words(substance(sentence.text))) <= _MOST_WORDS_OF_FRAGMENT
    )


def _sentences_and_rows(text: str) -> list[Sentence]:
    rows = list(table_rows(text))
    starts = [row.start for row in rows]

    def is_in_table(sentence: Sentence) -> bool:
        place = bisect_right(starts, sentence.start)
        return place > 0 and sentence.start < rows[place - 1].end

    prose = [sentence for sentence in split_sentences(text) if not is_in_table(sentence)]
    return sorted(
        [*prose, *(Sentence(*row) for row in rows if row.text)], key=lambda sentence: sentence.start
    )


def _with_subjects(claims: list[Claim], question: str) -> Iterator[Claim]:
    """Put the last plain subject, or the question's only name, in place of a pronoun that opens a claim."""
    names = re.findall(rf"(?<=[a-z] ){_NAME}", question[:_LONGEST_CLAIM])
    subject = (
        names[0]
        if len(names) == 1 and not question.lower().startswith(("who", "what", "which", "siapa"))
        else None
    )
    for claim in claims:
        if pronoun := _PRONOUN.match(claim.text):
            if subject and not _EMPTY_IT.match(claim.text):
                owner = "'s" if pronoun["possessive"] else ""
                claim = claim._replace(text=f"{subject}{owner}{claim.text[pronoun.end() :]}")
        else:
            named = _SUBJECT.match(claim.text)
            subject = named[1] if named and terms(named[1]) else None
        yield claim
