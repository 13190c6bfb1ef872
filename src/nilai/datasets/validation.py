"""Checks examples against the schemas of what they are meant for. A fault informs; it never blocks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Self

from msgspec import Struct

from nilai.errors import InputError, UsageError
from nilai.formats.cells import property_types
from nilai.formats.json_schema import schema_validator
from nilai.records import ABSENT, Case
from nilai.targets.conversation import has_turns, read_turns
from nilai.targets.target import Target
from nilai.values import clip

Schema = dict[str, Any]

_MOST_FAULTS = 10
_MESSAGE = {
    "type": "object",
    "required": ["role", "content"],
    "properties": {
        "role": {"enum": ["system", "user", "model", "assistant", "tool"]},
        "content": {"type": ["string", "array"]},
    },
}
_MODEL_INPUT = {
    "type": ["string", "object"],
    "required": ["messages"],
    "properties": {
        "messages": {"type": "array", "minItems": 1, "items": _MESSAGE},
        "config": {"type": "object"},
        "tools": {"type": "array", "items": {"type": "object", "required": ["name"]}},
        "toolChoice": {"enum": ["auto", "required", "none"]},
        "docs": {"type": "array"},
        "output": {"type": "object"},
    },
}


class Fault(Struct):
    path: str  # Such as "input.items.0.price".
    message: str


_Check = Callable[[Any], Iterable[Fault]]


@dataclass
class Schemas:
    input: Schema | None = None
    reference: Schema | None = None

    @classmethod
    def of(cls, target: Target) -> Self:
        return cls(target.input_schema(), target.output_schema())

    @classmethod
    def of_models(cls) -> Self:
        """Text, or a GenerateRequest."""
        return cls(_MODEL_INPUT)

    def faults(self, case: Case) -> list[Fault]:
        if has_turns(case.input) and "turns" not in property_types(self.input):
            return _faults_in_turns(case.input)
        faults: list[Fault] = []
        for field, check in self._checks.items():
            if (value := getattr(case, field)) is not ABSENT:
                faults += check(value)
        return faults

    @cached_property
    def _checks(self) -> dict[str, _Check]:
        schemas = {"input": self.input, "reference": self.reference}
        return {field: _check_of(field, schema) for field, schema in schemas.items() if schema}


def _check_of(field: str, schema: Schema) -> _Check:
    from jsonschema.exceptions import best_match
    from referencing.exceptions import Unresolvable

    try:
        validator = schema_validator(schema, "its schema")
    except UsageError as error:
        unchecked = [Fault(field, f"Not checked: {error}")]
        return lambda value: unchecked

    def check(value: Any) -> Iterator[Fault]:
        try:
            for found in islice(validator.iter_errors(value), _MOST_FAULTS):
                error = best_match([found])
                path = [field, *error.absolute_path]
                if error.validator == "required":
                    path += [
                        name
                        for name in error.validator_value
                        if error.message.startswith(repr(name))
                    ]
                yield Fault(".".join(map(str, path)), clip(error.message, 300))
        except Unresolvable as outside:
            yield Fault(
                field, f"Not checked: the schema refers to {outside.ref}, which is outside it."
            )

    return check


def _faults_in_turns(conversation: dict[str, Any]) -> list[Fault]:
    """The flow gets a conversation one turn at a time, so its schemas say nothing of the whole."""
    try:
        read_turns(conversation)
    except InputError as error:
        return [Fault("input.turns", str(error))]
    return []
