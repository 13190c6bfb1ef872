"""An answer as the pieces that are judged one by one. None of its text is left out."""

from collections.abc import Iterator
from typing import Any

from nilai.text.sentences import Sentence, cut, split_sentences
from nilai.text.structure import fields, parsed
from nilai.values import as_text

_LONGEST_CLAIM = 600
_LONGEST_LABELLED_VALUE = 60


def split_claims(answer: str) -> list[Sentence]:
    """Its sentences, list items and table rows. In JSON, a short value is a claim with its key."""
    value = parsed(answer)
    return list(_prose_claims(answer) if isinstance(value, str) else _field_claims(value, answer))


def _prose_claims(text: str) -> Iterator[Sentence]:
    # The splitter keeps a quotation whole, which would let one claim hide among others.
    for _, start, end in split_sentences(text.replace('"', "'")):
        for piece in cut(text[start:end], _LONGEST_CLAIM):
            yield Sentence(piece.strip(), start, start + len(piece))
            start += len(piece)


def _field_claims(value: Any, text: str) -> Iterator[Sentence]:
    cursor = 0
    for field in fields(value):
        written = as_text(field.value)
        if len(written) <= _LONGEST_LABELLED_VALUE:
            parts = [(field.line, written)]
        else:
            parts = [(claim.text, claim.text) for claim in _prose_claims(written)]
        for claim, source in parts:
            # A value that is escaped, or joined from a list, is somewhere in what follows.
            start = text.find(source, cursor, cursor + 2 * len(source) + _LONGEST_CLAIM)
            if start < 0:
                yield Sentence(claim, cursor, len(text))
            else:
                cursor = start + len(source)
                yield Sentence(claim, start, cursor)
