"""Values as people type them. Text is text, unless the schema or the user says that it is JSON."""

from typing import Any, Literal

from nilai.formats.json_text import parse_json, readable
from nilai.records import ABSENT
from nilai.values import encode

Schema = dict[str, Any]
Reading = Literal["text", "json"]


def reading_for(schema: Schema | None) -> Reading:
    return "json" if schema and not _accepts_text(schema, schema.get("$defs", {})) else "text"


def _accepts_text(schema: Any, definitions: Schema) -> bool:
    if not isinstance(schema, dict):
        return True
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        others = {key: each for key, each in definitions.items() if key != name}
        return _accepts_text(definitions.get(name), others)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return any(_accepts_text(choice, definitions) for choice in choices)
    if "enum" in schema:
        return any(isinstance(value, str) for value in schema["enum"])
    return "string" in schema.get("type", "string")


def read_typed(text: str, reading: Reading, where: str) -> Any:
    return parse_json(text, where) if reading == "json" else text


def editable(value: Any, schema: Schema | None = None) -> tuple[str, Reading]:
    """Text for a form's field, and how it must be read to give exactly this value back."""
    reading = reading_for(schema)
    if value is ABSENT:
        return "", reading
    if not isinstance(value, str):
        return readable(value), "json"
    if reading == "json" or "\r" in value or "\0" in value:  # A browser would change these two.
        return encode(value).decode(), "json"
    return value, "text"
