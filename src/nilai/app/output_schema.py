"""The shape that `generate` asks of a reply, and the check that the reply has it."""

from collections.abc import Mapping
from typing import Any

from nilai.app.schemas import Shape
from nilai.errors import InputError, UsageError
from nilai.formats.json_schema import schema_validator
from nilai.remote.chat import read_json


class OutputSchema:
    """From a type that pydantic knows, or from a JSON Schema."""

    def __init__(self, wanted: Any) -> None:
        self._shape = None if isinstance(wanted, Mapping) else Shape(wanted)
        schema = self._shape.json_schema() if self._shape else dict(wanted)
        if not schema:
            raise UsageError(f"output_schema must be a pydantic model, a type or a JSON Schema, not {wanted!r:.80}.")
        self._validator = None if self._shape else schema_validator(schema, "output_schema")
        # OpenAI takes only an object at the top.
        self._is_wrapped = schema.get("type", "object" if "$ref" in schema else None) != "object"
        self.schema = _wrapped(schema) if self._is_wrapped else schema

    def read(self, text: str) -> Any:
        """Raises ValueError with what is wrong."""
        try:
            value = read_json(text)
        except ValueError as error:
            raise ValueError(f"it is not JSON ({error})") from None
        if self._is_wrapped and isinstance(value, dict) and value.keys() == {"value"}:
            value = value["value"]
        if self._validator and (fault := next(self._validator.iter_errors(value), None)):
            raise ValueError(f"it does not fit its schema at {fault.json_path}: {fault.message:.200}")
        try:
            return self._shape.parse(value, "it") if self._shape else value
        except InputError as error:
            raise ValueError(str(error)) from None


def _wrapped(schema: dict[str, Any]) -> dict[str, Any]:
    definitions: dict[str, Any] = {key: schema[key] for key in ("$defs", "definitions") if key in schema}
    inner = {key: value for key, value in schema.items() if key not in definitions}
    return {"type": "object", "properties": {"value": inner}, "required": ["value"], **definitions}
