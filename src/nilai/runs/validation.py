"""Checks examples against the schemas of what they are meant for. A fault informs; it never blocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Self

from msgspec import Struct

from nilai.app.conversation import has_turns, read_turns
from nilai.app.targets import Target
from nilai.errors import InputError, UsageError
from nilai.formats.cells import property_types
from nilai.formats.json_schema import schema_validator
from nilai.records import ABSENT, Case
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
        return [fault for field in self._validators for fault in self._faults_in(field, getattr(case, field))]

    @cached_property
    def _validators(self) -> dict[str, Any]:
        """For each field that has a schema: a validator, or why there can be none."""
        made: dict[str, Any] = {}
        for field, schema in (("input", self.input), ("reference", self.reference)):
            try:
                made |= {field: schema_validator(schema, "its schema")} if schema else {}
            except UsageError as error:
                made[field] = str(error)
        return made

    def _faults_in(self, field: str, value: Any) -> Iterator[Fault]:
        from jsonschema.exceptions import best_match
        from referencing.exceptions import Unresolvable

        if value is ABSENT:
            return
        if isinstance(validator := self._validators[field], str):
            yield Fault(field, f"Not checked: {validator}")
            return
        try:
            for error in (best_match([each]) for each in islice(validator.iter_errors(value), _MOST_FAULTS)):
                path = [field, *error.absolute_path]
                if error.validator == "required":
                    path += [name for name in error.validator_value if error.message.startswith(repr(name))]
                yield Fault(".".join(map(str, path)), clip(error.message, 300))
        except Unresolvable as error:
            yield Fault(field, f"Not checked: the schema refers to {error.ref}, which is outside it.")


def _faults_in_turns(conversation: dict[str, Any]) -> list[Fault]:
    """The flow gets a conversation one turn at a time, so its schemas say nothing of the whole."""
    try:
        read_turns(conversation)
    except InputError as error:
        return [Fault("input.turns", str(error))]
    return []
