"""JSON Schemas: the types that an app's schemas ask for, and a check of values against one."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from nilai.errors import UsageError
from nilai.values import dig

Schema = dict[str, Any]
SchemaSource = Callable[[], Schema | None] | None


class Wanted:
    """What the app asks for. Making a schema is slow, so each is fetched only when it matters."""

    def __init__(self, input_schema: SchemaSource, reference_schema: SchemaSource) -> None:
        self._get_input_schema, self._get_reference_schema = input_schema, reference_schema

    @cached_property
    def input_schema(self) -> Schema | None:
        return self._get_input_schema() if self._get_input_schema else None

    @cached_property
    def input_types(self) -> frozenset[str]:
        return _types_of(self.input_schema)

    @cached_property
    def properties(self) -> dict[str, frozenset[str]]:
        """The keys of an input that is an object, each with its types."""
        return {
            name: _types_of(inner, self.input_schema)
            for branch in self._input_branches
            for name, inner in branch.get("properties", {}).items()
        }

    @cached_property
    def takes_other_keys(self) -> bool:
        """The input's schema names no keys, or it asks for more than those that it names."""
        is_open = any(branch.get("additionalProperties") for branch in self._input_branches)
        return is_open or not self.properties

    @cached_property
    def _input_branches(self) -> list[Schema]:
        return _branches(self.input_schema, self.input_schema or {})

    @cached_property
    def reference_types(self) -> frozenset[str]:
        return _types_of(self._get_reference_schema() if self._get_reference_schema else None)


def _branches(schema: Any, root: Schema, depth: int = 0) -> list[Schema]:
    """The alternatives that a schema allows, with local references followed."""
    if not isinstance(schema, dict) or depth > 8:
        return [{}]
    if isinstance(reference := schema.get("$ref"), str):
        return _branches(dig(root, *reference.split("/")[1:]), root, depth + 1)
    if options := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        return [branch for option in options for branch in _branches(option, root, depth + 1)]
    return [schema]


def _types_of(schema: Schema | None, root: Schema | None = None) -> frozenset[str]:
    """The JSON types other than null that a schema allows. Empty if it allows anything.

    Text that must be a date, a time or a duration also has the type "moment".
    """
    types: set[str] = set()
    for branch in _branches(schema, root or schema or {}):
        named = branch.get("type") or ("object" if "properties" in branch else None)
        if not named:
            return frozenset()
        types.update([named] if isinstance(named, str) else named)
        if branch.get("format") in ("date", "date-time", "time", "duration"):
            types.add("moment")
    return frozenset(types - {"null"})


def schema_validator(schema: Mapping[str, Any], name: str) -> Any:
    """A validator that never fetches a `$ref`. `name` is what an error calls the schema."""
    from jsonschema import Draft202012Validator, SchemaError
    from jsonschema.validators import validator_for
    from referencing import Registry

    kind = validator_for(schema, Draft202012Validator)
    try:
        kind.check_schema(dict(schema))
    except SchemaError as error:
        raise UsageError(
            f"{name} is not a valid JSON Schema at {error.json_path}: {error.message}."
        ) from None
    return kind(schema, registry=Registry())
