"""A JSON Schema as something that checks values."""

from collections.abc import Mapping
from typing import Any

from nilai.errors import UsageError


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
