"""The fields of JSON evidence that are false or null. Models read such fields poorly."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from nilai.text.statements import has_negation
from nilai.text.structure import Field, fields, parsed
from nilai.text.words import terms, words

_CLAUSE_BREAK = re.compile(
    r";|\b(?:but|while|although|though|whereas|tetapi|tapi|namun)\b|, (?:and|dan) (?=\w+ \w+ \w)"
)
_SHORTEST_JOINED = 4  # Letters.


class _Flag(NamedTuple):
    stems: frozenset[str]
    joined: str  # "Take Out", "take-out" and "takeout" are one name.
    is_null: bool


def _is_unset(field: Field) -> bool:
    return field.value is None or field.value is False or field.value == "no"


class Flags:
    def __init__(self, passages: Iterable[str]) -> None:
        values = [value for passage in passages if not isinstance(value := parsed(passage), str)]
        found = [field for value in values for field in fields(value) if field.path]
        self.is_data = bool(found)
        sharing = Counter(stem for key in {field.path[-1] for field in found} for stem in set(terms(key)))
        mentioned = set(terms(" ".join(field.value for field in found if isinstance(field.value, str))))
        affirmed = {field.path[-1] for field in found if not _is_unset(field)}
        self._unset: set[_Flag] = set()
        for key, is_null in {(field.path[-1], field.value is None) for field in found if _is_unset(field)}:
            name = [word for word in words(key) if all(sharing[stem] < 3 for stem in terms(word))]
            stems = frozenset(terms(" ".join(name)))
            if stems and key not in affirmed and not (is_null and stems <= mentioned):
                self._unset.add(_Flag(stems, "".join(name), is_null))

    def deny(self, statement: str) -> bool:
        """Does it affirm a field that is false, or speak of one that is null?"""
        for clause in _CLAUSE_BREAK.split(statement) if self._unset else ():
            stems, whole_words = set(terms(clause)), set(words(clause.replace("-", "")))
            for flag in self._unset:
                is_named = flag.stems <= stems or (len(flag.joined) >= _SHORTEST_JOINED and flag.joined in whole_words)
                if is_named and (flag.is_null or not has_negation(clause)):
                    return True
        return False
