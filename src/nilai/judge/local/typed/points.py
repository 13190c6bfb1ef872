"""Rubrics that give or take points: "Add 1 if the reply apologises."

No model here can add, so each condition is asked on its own, and the sum is worked out.
"""

import re
from typing import NamedTuple

import numpy as np

from nilai.judge.local.reader import Numbers
from nilai.judge.local.typed.wording import Option
from nilai.text.numbers import numbers
from nilai.text.sentences import split_sentences

_MOST_CONDITIONS = 32
_COUNT = r"(?P<count>\d{1,2}|an?|one|two|three|satu|dua|tiga)"
_UNIT = r"(?:(?:more|extra|further) )?(?:points?|marks?|levels?|poin|tingkat)"
_CHANGE = (
    r"(?:(?P<verb>\b(?:add|plus|tambah(?:kan)?) |\+)"
    r"|(?P<loss>\b(?:subtract|deduct|remove|take off|minus|kurangi) |(?<!\w)[-−])"
    r"|\b(?:(?:award|give|beri(?:kan)?) )?)"
    rf"{_COUNT}(?(verb)(?: {_UNIT})?|(?(loss)(?: {_UNIT})?| {_UNIT}))"
)
_IF = "(?:if|when|jika|bila|kalau)"
_CHANGE_IF = re.compile(rf"{_CHANGE} {_IF} ", re.IGNORECASE)
_IF_CHANGE = re.compile(rf"{_IF} (?P<condition>[^,]{{1,300}}), (?:then )?{_CHANGE}\W*$", re.IGNORECASE)
_FOR_EACH = re.compile(rf"{_CHANGE} (?:for each|for every|untuk setiap) [^:]{{0,60}}:$", re.IGNORECASE)
_ADDING = re.compile(r"\b(?:add|subtract|deduct|tambah\w*|kurangi)\b|\+\d", re.IGNORECASE)
_ITEM = re.compile(r"(?:[-*•]|\d{1,2}[.)]) +")
_JOINT = re.compile(r"[,;.]? ?(?:and|then|dan|lalu)? ?$")
_START = re.compile(r"\b(?:start|begin|mulai)\w* (?:at|with|from|dari) (\d{1,3})\b", re.IGNORECASE)


class Condition(NamedTuple):
    statement: str
    points: int


def conditions_in(rubric: str, levels: int) -> list[Condition]:
    """Empty for "Give 5 points if it is perfect, and 3 points if not", which names levels and adds nothing."""
    found: list[Condition] = []
    heading = None
    for sentence in (each.text for each in split_sentences(rubric)):
        item = _ITEM.match(sentence)
        text = " ".join(sentence[item.end() if item else 0 :].split())
        if changes := list(_CHANGE_IF.finditer(text)):
            ends = [change.start() for change in changes[1:]] + [len(text)]
            found += [_condition(text[change.end() : end], change) for change, end in zip(changes, ends, strict=True)]
        elif change := _IF_CHANGE.match(text):
            found.append(_condition(change["condition"], change))
        elif item and heading:
            found.append(_condition(text, heading))
        else:
            heading = _FOR_EACH.search(text)
    fits_scale = all(each.points for each in found) and sum(max(0, each.points) for each in found) < levels
    is_sum = fits_scale or _ADDING.search(rubric)
    return found if is_sum and len(found) <= _MOST_CONDITIONS else []


def _condition(text: str, change: re.Match[str]) -> Condition:
    count = next((int(max(values)) for values in numbers(change["count"])), 1)
    return Condition(text[:-12] + _JOINT.sub("", text[-12:], count=1), -count if change["loss"] else count)


def starting_levels(rubric: str, levels: list[Option], conditions: list[Condition]) -> range:
    """Where the count may start: where the rubric says, or else wherever the points keep it on the scale."""
    if start := _START.search(rubric):
        named = (at for at, level in enumerate(levels) if re.match(rf"{start[1]}\b", level.bare))
        first = min(next(named, int(start[1])), len(levels) - 1)
        return range(first, first + 1)
    gains, losses = (sum(max(0, sign * each.points) for each in conditions) for sign in (1, -1))
    highest = max(0, len(levels) - 1 - gains)
    if len(levels) - 1 - gains > losses and all(level.bare[:1].isdigit() and len(level.bare) < 10 for level in levels):
        first = losses if gains else highest  # Bare numbers describe no level to start from.
        return range(first, first + 1)
    return range(min(losses, highest), highest + 1)


def total(start: Numbers, conditions: list[Condition], chances: list[float]) -> Numbers:
    """The probability of each level, given that of each level to start from. A sum beyond the scale is its end."""
    spread, lowest = start, 0
    for condition, chance in zip(conditions, chances, strict=True):
        step = np.zeros(abs(condition.points) + 1)
        step[0] += 1 - chance
        step[-1] += chance
        spread = np.convolve(spread, step if condition.points > 0 else step[::-1])
        lowest += min(0, condition.points)
    levels = np.clip(np.arange(len(spread)) + lowest, 0, len(start) - 1)
    return np.asarray(np.bincount(levels, spread, len(start)), np.float64)
