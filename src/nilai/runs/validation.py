"""Checks examples against the schemas of what they are meant for. A fault informs; it never blocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Self

from msgspec import Struct

from nilai.app.conversation import has_turns, read_turns
from nilai.app.targets import Target
from nilai.errors import InputError
from nilai.formats.cells import property_types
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
        from jsonschema import Draft202012Validator
        from jsonschema.validators import validator_for
        from referencing import Registry

        # An empty registry, so that a schema's $ref is never fetched.
        return {
            field: validator_for(schema, Draft202012Validator)(schema, registry=Registry())
            for field, schema in (("input", self.input), ("reference", self.reference))
            if schema
        }

    def _faults_in(self, field: str, value: Any) -> Iterator[Fault]:
        from jsonschema.exceptions import best_match
        from referencing.exceptions import Unresolvable

        errors = () if value is ABSENT else self._validators[field].iter_errors(value)
        try:
            for error in map(best_match, ([error] for error in islice(errors, _MOST_FAULTS))):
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
