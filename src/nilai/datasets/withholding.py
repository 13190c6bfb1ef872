"""Finds an expected answer that was written inside an input, which the app must not get."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from shlex import quote
from typing import Any, NamedTuple

from msgspec.structs import replace

from nilai.formats.cells import structured
from nilai.formats.columns import (
    ANSWER_NAMES,
    INPUT_NAMES,
    REFERENCE_NAMES,
    SURE_ANSWER_NAMES,
    Ambiguous,
    UnnamedColumn,
    fold,
    is_likely_the_answer,
    looks_like_a_reference,
    may_be_the_answer,
)
from nilai.formats.json_schema import Wanted
from nilai.formats.reading import Reading
from nilai.records import ABSENT, Case
from nilai.values import as_text, dig, without_path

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
        suspects = self._undeclared(case.input, _is_answer_like)
        # The surest first, since the others may be copies of it.
        for key in sorted(suspects, key=lambda key: fold(key.path[-1]) not in SURE_ANSWER_NAMES):
            if key.is_removable and len(key.path) == len(case.input) == 1:
                continue  # It is all that the app is asked.
            if _is_the_answer(key, case.reference, is_settled):
                self._reading.note(
                    f"The input's {str(key)!r} is the reference, so the app does not get it."
                )
                case = replace(case, input=without_path(case.input, key.path), reference=key.value)
            elif self._asks and not is_settled and _is_in_doubt(key, case):
                raise self._question(key, case)
            elif key.is_removable and case.reference is ABSENT and not is_settled:
                self._reading.note(
                    f"The app gets the input's {str(key)!r}, which looks like an expected answer."
                )
        return case

    def check_copies(self, cases: list[Case]) -> None:
        """Whatever its name, a key that holds the reference in case after case is the answer."""
        known = [case for case in cases if case.reference is not ABSENT]
        if not self._asks or "reference" in self._reading.mapping:
            return
        if len({as_text(case.reference) for case in known}) < 2:  # It may be chance.
            return
        copies = [self._copies(case) for case in known]
        for path, key in copies[0].items():
            if all(path in others for others in copies):
                raise self._question(key, known[0], " It equals the reference, case after case.")

    def _copies(self, case: Case) -> dict[tuple[Any, ...], _Key]:
        keys = [key for key in self._undeclared(case.input, bool) if key.is_removable]
        reference = as_text(case.reference)
        return {
            key.path: key
            for key in keys
            if as_text(key.value) == reference and without_path(case.input, key.path)
        }

    def _undeclared(self, input: Any, is_wanted: Callable[[Any], bool]) -> list[_Key]:
        return [key for key in _keys(input, is_wanted) if key.path[-1] not in self._declared]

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

    def _question(self, key: _Key, case: Case, sign: str = "") -> UnnamedColumn:
        columns = {role: name for name, role in self._reading.columns.items()}
        holder = columns.get("input")
        is_column = "input" not in self._reading.fields
        path = str(key) if is_column else f"{holder}.{key}"
        kept = "" if case.reference is ABSENT else columns.get("reference", "")
        advice = f"If it is no answer, add --map {quote(f'reference={kept}')}."
        if holder and case.reference is ABSENT and key.is_removable:
            advice = f"To score against it, add --map {quote(f'reference={path}')}. {advice}"
        return UnnamedColumn(
            f"Case {case.id}: the input's {str(key)!r} could be the expected answer, which the app "
            f"must not see.{sign} Move it out of the input, or name it in the flow's input type.",
            advice,
        )


def _keys(input: Any, is_wanted: Callable[[Any], bool]) -> Iterator[_Key]:
    top = input
    with suppress(Ambiguous):  # The app may be there to read faulty JSON.
        top = structured(input)  # A table's cell may spell JSON.
    waiting: list[tuple[tuple[Any, ...], Any, bool]] = [((), top, top is input)]
    for path, held, is_removable in waiting:
        if isinstance(held, list):
            waiting += [(path, item, False) for item in held]
        if not isinstance(held, dict):
            continue
        for name, value in held.items():
            if is_wanted(name) and value is not None:
                yield _Key((*path, name), value, is_removable)
            if name == "turns" and isinstance(value, list):  # Only their inputs are sent.
                value = [dig(turn, "input") for turn in value]
            is_closed = name in _OF_TOOLS or is_likely_the_answer(name)
            if isinstance(value, dict | list) and not is_closed:
                waiting.append(((*path, name), value, is_removable))


@lru_cache(maxsize=4096)
def _is_answer_like(name: Any) -> bool:
    return is_likely_the_answer(name) or looks_like_a_reference(name)


def _is_a_note(key: _Key) -> bool:
    return any(_NOTES.fullmatch(fold(name)) for name in key.path[:-1])


def _is_the_answer(key: _Key, reference: Any, is_settled: bool) -> bool:
    if not key.is_removable:
        return False
    if reference is ABSENT:
        return fold(key.path[-1]) in SURE_ANSWER_NAMES and not is_settled
    return key.value == reference and (is_likely_the_answer(key.path[-1]) or _is_a_note(key))


def _is_in_doubt(key: _Key, case: Case) -> bool:
    name = key.path[-1]
    if is_likely_the_answer(name):
        return True
    if not key.is_removable:
        return False
    if case.reference is not ABSENT:
        return may_be_the_answer(name) and (key.value == case.reference or _is_a_note(key))
    if _is_a_note(key) or fold(name).removesuffix("s") in ANSWER_NAMES:
        return True
    is_beside_a_question = name in case.input and not INPUT_NAMES.isdisjoint(map(fold, case.input))
    return is_beside_a_question and (may_be_the_answer(name) or fold(name) in REFERENCE_NAMES)
