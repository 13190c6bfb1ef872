"""Checks examples against what they are meant for. A fault informs; it never blocks saving."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Self

from msgspec import Struct

from nilai.datasets.fitting import Fitting
from nilai.errors import InputError, UsageError
from nilai.formats.json_schema import Schema, Wanted, schema_validator
from nilai.records import ABSENT, Case
from nilai.targets.conversation import has_turns, read_turns
from nilai.targets.simulated_user import has_goal, read_scenario
from nilai.targets.target import Target
from nilai.values import clip

_MOST_FAULTS = 10
_TEXT = {"type": "string"}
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
    """With a `target`, an input is checked as that would check it, and else by its JSON Schema."""

    input: Schema | None = None
    reference: Schema | None = None
    target: Target | None = None

    @classmethod
    def of(cls, target: Target) -> Self:
        return cls(target.input_schema(), target.output_schema(), target)

    @classmethod
    def of_models(cls) -> Self:
        """Text, messages, or a GenerateRequest."""
        return cls(_MODEL_INPUT)

    def faults(self, case: Case) -> list[Fault]:
        # The flow gets a conversation one turn at a time, so its schemas say nothing of the whole.
        if has_turns(case.input) and "turns" not in self._wanted.properties:
            return _faults_of(read_turns, case.input, "input.turns")
        if has_goal(case.input) and "goal" not in self._wanted.properties:
            return _faults_of(read_scenario, case.input, "input")
        case = self._fitting(case)
        own = self.target.input_faults(case.input) if self.target else None
        if own is None:
            faults = self._schema_faults("input", case.input)
        else:
            faults = [_fault("input", path, message) for path, message in own[:_MOST_FAULTS]]
        return faults + self._schema_faults("reference", case.reference)

    def _schema_faults(self, field: str, value: Any) -> list[Fault]:
        schema = getattr(self, field)
        if value is ABSENT or not schema or (schema == _TEXT and isinstance(value, str)):
            return []
        return list(self._checks[field](value))

    @cached_property
    def _wanted(self) -> Wanted:
        return Wanted(lambda: self.input, lambda: self.reference)

    @cached_property
    def _fitting(self) -> Fitting:
        if self.target:
            return Fitting.to(self.target)
        return Fitting(self._wanted, is_model=self.input == _MODEL_INPUT)

    @cached_property
    def _checks(self) -> dict[str, _Check]:
        schemas = {"input": self.input, "reference": self.reference}
        return {field: _check_of(field, schema) for field, schema in schemas.items() if schema}


def _fault(field: str, path: Iterable[Any], message: str) -> Fault:
    return Fault(".".join(map(str, [field, *path])), clip(message, 300))


def _check_of(field: str, schema: Schema) -> _Check:
    from jsonschema.exceptions import best_match
    from referencing.exceptions import Unresolvable

    try:
        validator = schema_validator(schema, "its schema")
        validator.format_checker = validator.FORMAT_CHECKER
    except UsageError as error:
        unchecked = [Fault(field, f"Not checked: {error}")]
        return lambda value: unchecked

    def check(value: Any) -> Iterator[Fault]:
        try:
            missing: set[tuple[Any, ...]] = set()
            for found in islice(validator.iter_errors(value), _MOST_FAULTS):
                error = best_match([found])
                path = tuple(error.absolute_path)
                if error.validator == "required":  # There is an error for each, in their order.
                    absent = [
                        (*path, key) for key in error.validator_value if key not in error.instance
                    ]
                    path = next((each for each in absent if each not in missing), path)
                    missing.add(path)
                yield _fault(field, path, error.message)
        except Unresolvable as outside:
            yield Fault(
                field, f"Not checked: the schema refers to {outside.ref}, which is outside it."
            )

    return check


def _faults_of(read: Callable[[Any], Any], input: Any, path: str) -> list[Fault]:
    try:
        read(input)
    except InputError as error:
        return [Fault(path, str(error))]
    return []
