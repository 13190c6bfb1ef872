"""Finds an expected answer that was written inside an input, which the app must not get."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from shlex import quote
from typing import Any, NamedTuple

from msgspec.structs import replace

from nilai.formats.cells import structured
from nilai.formats.columns import (
    ANSWER_NAMES,
    REFERENCE_NAMES,
    UnnamedColumn,
    fold,
    looks_like_a_reference,
    may_be_the_answer,
)
from nilai.formats.layouts import Wanted
from nilai.formats.reading import Reading
from nilai.records import ABSENT, Case
from nilai.values import dig, without_path

# An app's own input may well have a "reference", such as that of an order.
_CERTAIN = frozenset(REFERENCE_NAMES) - {"reference", "references", "referensi"}
_LIKELY = re.compile(
    r"gold|golden|solutions?|solusi|kunci|gt"
    r"|(gold|golden|expected|correct|ideal|right|best)(answer|output|label|response|sql|text)s?"
)
# Keys that hold notes about a case, and not what the app is asked.
_NOTES = re.compile(r"meta(data)?|eval(uation)?|annotations?|extra|grading|labels|test")
_OF_TOOLS = ("tools", "functions", "tool_calls", "expectedTools")


class _Key(NamedTuple):
    path: tuple[Any, ...]
    value: Any
    # Not within text, nor in a list, where it may belong to an example or to an earlier turn.
    is_removable: bool

    def __str__(self) -> str:
        return ".".join(map(str, self.path))


class Withholding:
    """With `asks`, a key that is in doubt is refused. Otherwise it stays in the input."""

    def __init__(
        self, wanted: Wanted, parameters: tuple[str, ...], reading: Reading, *, asks: bool
    ) -> None:
        self._wanted, self._parameters = wanted, parameters
        self._reading, self._asks = reading, asks

    def __call__(self, case: Case) -> Case:
        if isinstance(case.input, str) and not case.input.startswith(("{", "[")):
            return case
        is_settled = "reference" in self._reading.mapping
        suspects = [key for key in _answer_like(case.input) if key.path[-1] not in self._declared]
        # The surest first, since the others may be copies of it.
        for key in sorted(suspects, key=lambda key: fold(key.path[-1]) not in _CERTAIN):
            if key.is_removable and len(key.path) == len(case.input) == 1:
                continue  # It is all that the app is asked.
            if _is_the_answer(key, case.reference, is_settled):
                self._reading.note(
                    f"The input's {str(key)!r} is the reference, so the app does not get it."
                )
                case = replace(case, input=without_path(case.input, key.path), reference=key.value)
            elif self._asks and not is_settled and _is_in_doubt(key, case.reference):
                raise self._question(key, case)
        return case

    @cached_property
    def _declared(self) -> set[Any]:
        """The names that the app itself asks for, at any depth."""
        names, waiting = set(self._parameters), [self._wanted.input_schema]
        for part in waiting:
            if isinstance(part, dict):
                names.update(fields if isinstance(fields := part.get("properties"), dict) else ())
                waiting += part.values()
            elif isinstance(part, list):
                waiting += part
        return names

    def _question(self, key: _Key, case: Case) -> UnnamedColumn:
        columns = {role: name for name, role in self._reading.columns.items()}
        holder = columns.get("input")
        path = str(key) if holder == key.path[0] else f"{holder}.{key}"
        kept = "" if case.reference is ABSENT else columns.get("reference", "")
        advice = f"If it is no answer, add --map {quote(f'reference={kept}')}."
        if holder and case.reference is ABSENT and key.is_removable:
            advice = f"To score against it, add --map {quote(f'reference={path}')}. {advice}"
        return UnnamedColumn(
            f"Case {case.id}: the input's {str(key)!r} could be the expected answer, which the app "
            "must not see. Move it out of the input, or name it in the flow's input type.",
            advice,
        )


def _answer_like(input: Any) -> Iterator[_Key]:
    top = structured(input)  # A table's cell may spell JSON.
    waiting: list[tuple[tuple[Any, ...], Any, bool]] = [((), top, top is input)]
    for path, held, is_removable in waiting:
        if isinstance(held, list):
            waiting += [(path, item, False) for item in held]
        if not isinstance(held, dict):
            continue
        for name, value in held.items():
            if _is_answer_like(name) and value is not None:
                yield _Key((*path, name), value, is_removable)
            if name == "turns" and isinstance(value, list):  # Only their inputs are sent.
                value = [dig(turn, "input") for turn in value]
            if isinstance(value, dict | list) and name not in _OF_TOOLS and not _is_named(name):
                waiting.append(((*path, name), value, is_removable))


@lru_cache(maxsize=4096)
def _is_answer_like(name: Any) -> bool:
    return _is_named(name) or looks_like_a_reference(name)


def _is_named(name: Any) -> bool:
    return fold(name) in _CERTAIN or _LIKELY.fullmatch(fold(name)) is not None


def _is_a_note(key: _Key) -> bool:
    return any(_NOTES.fullmatch(fold(name)) for name in key.path[:-1])


def _is_the_answer(key: _Key, reference: Any, is_settled: bool) -> bool:
    if not key.is_removable:
        return False
    if reference is ABSENT:
        return fold(key.path[-1]) in _CERTAIN and not is_settled
    return key.value == reference and (_is_named(key.path[-1]) or _is_a_note(key))


def _is_in_doubt(key: _Key, reference: Any) -> bool:
    name = key.path[-1]
    if _is_named(name) or not key.is_removable:
        return _is_named(name)
    if reference is ABSENT:
        return _is_a_note(key) or fold(name).removesuffix("s") in ANSWER_NAMES
    return may_be_the_answer(name) and (key.value == reference or _is_a_note(key))
