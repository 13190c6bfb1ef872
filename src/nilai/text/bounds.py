"""Numbers held against the bounds that a question sets, since no small model can tell that 19.5 is under 23."""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from nilai.text.numbers import numbers
from nilai.text.words import stem, terms

Test = Callable[[float, float], bool]

_BEFORE: dict[str, Test] = {
    "no more than|at most|up to|within|a maximum of|maksimal|paling banyak|paling lama": operator.le,
    "no less than|no fewer than|at least|a minimum of|minimal|paling sedikit": operator.ge,
    "(?:more|greater|higher|longer|older|larger) than|over|above|exceed(?:s|ing)?|lebih dari|di atas": operator.gt,
    "(?:less|fewer|lower|shorter|younger|smaller) than|under|below|kurang dari|di bawah": operator.lt,
}
_AFTER: dict[str, Test] = {
    "or (?:more|over|above|older|higher)|ke atas": operator.ge,
    "or (?:less|fewer|under|below|younger|lower)|ke bawah": operator.le,
}
_WORDS_BEFORE, _WORDS_AFTER = "|".join(_BEFORE), "|".join(_AFTER)
_AMOUNT = re.compile(
    rf"(?:\b(?P<before>{_WORDS_BEFORE}) )?(?P<currency>[$€£]|\bRp\.? ?)?"
    r"(?<![\d.,:/#-])(?<![a-oq-z])(?P<value>\d{1,12}(?:[.,]\d{1,3}){0,4}(?: (?:thousand|million|billion|ribu|juta)\b)?)"
    rf"(?![\d:/-])(?: ?(?!(?:{_WORDS_AFTER}|and|or|in|on|at|to|for|of|is|dan|di)\b)(?P<unit>%|[a-z]+\b))?"
    rf"(?: (?P<after>{_WORDS_AFTER})\b)?",
    re.IGNORECASE,
)
_THOUSANDS = re.compile(r"[.,]\d{3}\b")
_MOST_BOUNDS = 4


class _Amount(NamedTuple):
    found: re.Match[str]
    value: float
    unit: str
    test: Test | None

    def admits(self, amount: "_Amount") -> bool:
        return self.test is not None and self.test(amount.value, self.value)


def _amounts(text: str) -> list[_Amount]:
    amounts = []
    for found in _AMOUNT.finditer(text):
        values = numbers(found["value"])[0]
        value = max(values) if _THOUSANDS.search(found["value"]) or " " in found["value"] else min(values)
        unit = (found["currency"] or "").strip(". ").lower() or stem((found["unit"] or " ").lower()).strip()
        said = found["before"] or found["after"] or ""
        test = next((test for words, test in (_BEFORE | _AFTER).items() if re.fullmatch(words, said, re.I)), None)
        amounts.append(_Amount(found, value, unit, test))
    return amounts


def _bounds(text: str) -> list[_Amount]:
    return [amount for amount in _amounts(text) if amount.test]


def _plain_amounts(text: str) -> list[_Amount]:
    return [amount for amount in _amounts(text) if not amount.test]


def with_comparisons(text: str, question: str) -> str:
    """With "Bags over 23 kg cost extra", the text "It weighs 27 kg" becomes "It weighs 27 kg (over 23 kg)"."""
    bounds = _bounds(question)
    if not 0 < len(bounds) <= _MOST_BOUNDS:
        return text
    plain, asked = _plain_amounts(text), set(terms(question))
    notes: dict[int, str] = {}
    for bound in bounds:
        for amount in _held_against(bound, plain, asked):
            said = bound.found[0]
            if bound.found["unit"] and (bound.found["currency"] or amount.unit != bound.unit):
                said = said.replace(f" {bound.found['unit']}", "")  # It is only the sentence's next word.
            note = f" ({said})" if bound.admits(amount) else f" (not {said}, so the condition is not met)"
            notes[amount.found.end()] = notes.get(amount.found.end(), "") + note
    for place in sorted(notes, reverse=True):
        text = text[:place] + notes[place] + text[place:]
    return text


def meets_bound(text: str, sentence: str) -> bool | None:
    """None unless the sentence sets one bound, and the text has one number to hold against it."""
    bounds = _bounds(sentence)
    if len(bounds) != 1:
        return None
    held = _held_against(bounds[0], _plain_amounts(text), set(terms(sentence)))
    return bounds[0].admits(held[0]) if len(held) == 1 else None


def _held_against(bound: _Amount, amounts: list[_Amount], asked: set[str]) -> list[_Amount]:
    """Those in its unit, or else the one bare number, or else the bare ones in fields that the question names."""
    if bound.unit and (alike := [amount for amount in amounts if amount.unit == bound.unit]):
        return alike
    bare = [amount for amount in amounts if not amount.unit]
    return bare if len(amounts) == 1 else [amount for amount in bare if not asked.isdisjoint(_label(amount))]


def _label(amount: _Amount) -> list[str]:
    before = amount.found.string[: amount.found.start()]
    return terms(before.rpartition("\n")[2]) if before.endswith(": ") else []
