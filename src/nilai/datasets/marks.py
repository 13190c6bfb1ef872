"""Tells a masked value that someone copied by hand from a case whose author wrote the mark."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise

from msgspec.json import decode
from msgspec.structs import replace

from nilai.records import Case
from nilai.store.database import Store
from nilai.store.result_lists import marked_records
from nilai.tracing.masking import MASK, Masker, is_masked
from nilai.values import encode

_STAND_IN = "Zx9Qk7Lm2Pw4Rt6Vb8Nc"
_STRING = re.compile(r'"((?:[^"\\]|\\.)*+)"')
_WORD = re.compile(r"\\.|(\w+)")
_WORDS_AROUND = 2


class Marks:
    """A mark is a copy if it stands where a credential would, or as it does in a masked record."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def checked(self, case: Case) -> Case:
        if case.is_intact and self._is_copy(encode(case).decode()):
            return replace(case, is_intact=False)
        return case

    def _is_copy(self, text: str) -> bool:
        filled = text.replace(MASK, _STAND_IN)
        masked = encode(Masker().value(decode(filled))).decode()
        if masked.count(_STAND_IN) < filled.count(_STAND_IN):
            return True
        return not self._masked_places.isdisjoint(_places([text]))

    @cached_property
    def _masked_places(self) -> set[tuple[str, ...]]:
        masked = _places(marked_records(self._store, are_intact=False))
        return set(masked) - set(_places(marked_records(self._store, are_intact=True)))


def as_written(case: Case) -> Case:
    """For a case that a user gives. MASK in it is their own word, unless a trace is its source."""
    is_copy = case.trace_ids or case.metadata.get("traceIds")
    return replace(case, is_intact=True) if not is_copy and is_masked(case) else case


def _places(records: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """For each mark in these JSON texts, the words before it or, failing those, after it."""
    for record in records:
        for text in _STRING.findall(record):
            if MASK not in text:
                continue
            pieces = [list(filter(None, _WORD.findall(piece))) for piece in text.split(MASK)]
            for before, after in pairwise(pieces):
                if before:
                    yield (*before[-_WORDS_AROUND:], MASK)
                else:
                    yield (MASK, *after[:_WORDS_AROUND])
