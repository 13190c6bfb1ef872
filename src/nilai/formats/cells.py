"""A table's cells are text. This turns one into a list, or into what a JSON Schema asks for."""

import re
import warnings
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from nilai.errors import InputError
from nilai.formats.json_text import parse_json
from nilai.values import clip

Schema = dict[str, Any]

_QUOTED = r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\""""
_LIST_OF_TEXT = re.compile(rf"\[\s*(?:(?:{_QUOTED})\s*,?\s*)*+\]")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?")
_THOUSANDS_POINT = re.compile(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}")
_BOOLEANS = {"true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}


class Cells(dict[str, Any]):
    """A row of a table: text of unknown type, unless one of our exports says otherwise. Empty cells are left out."""

    __slots__ = ("has_semicolons", "header")

    header: Sequence[str]
    has_semicolons: bool  # Such a file comes from where 1.200 is twelve hundred.


class Block(NamedTuple):
    """A stretch of a table by column, which is quicker to turn into cases than its rows are."""

    columns: dict[str, list[str]]
    rows: Iterator[tuple[int, Cells]]  # The same, one by one.


def structure(text: str) -> Any:
    """The list or object that text spells in JSON, or as Python or numpy prints it. None if it spells neither."""
    text = text.strip()
    if text[:1] + text[-1:] not in ("[]", "{}"):
        return None
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        pass
    from ast import literal_eval

    try:
        # The compiler warns of text that only looks like code.
        with warnings.catch_warnings(action="ignore"):
            # numpy leaves out the commas, and Python would join its items.
            if _LIST_OF_TEXT.fullmatch(text):
                return [literal_eval(item) for item in re.findall(_QUOTED, text)]
            value = literal_eval(text)
        return value if isinstance(value, list | dict) else None
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        pass
    try:
        return parse_json(text, "")
    except InputError:
        return None


def as_passages(value: Any) -> list[Any] | None:
    if value is None or type(value) is list:
        return value
    if isinstance(value, str):
        listed = structure(value)
        return listed if isinstance(listed, list) else [value] if value.strip() else None
    return (
        value.tolist()
        if hasattr(value, "tolist")
        else list(value)
        if isinstance(value, tuple)
        else [value]
    )


def as_names(value: Any) -> list[str]:
    """Tags or ids, from a list or from text with commas or semicolons."""
    listed = (
        re.split("[,;]", value)
        if isinstance(value, str) and structure(value) is None
        else as_passages(value)
    )
    return [name for item in listed or () if (name := str(item).strip())]


def _branches(schema: Any, root: Schema, depth: int = 0) -> list[Schema]:
    """The alternatives that a schema allows, with local references followed."""
    if not isinstance(schema, dict) or depth > 8:
        return [{}]
    if isinstance(reference := schema.get("$ref"), str):
        target: Any = root
        for part in reference.split("/")[1:]:
            target = target.get(part) if isinstance(target, dict) else None
        return _branches(target, root, depth + 1)
    options = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
    return (
        [branch for option in options for branch in _branches(option, root, depth + 1)]
        if options
        else [schema]
    )


def types_of(schema: Schema | None, root: Schema | None = None) -> frozenset[str]:
    """The JSON types other than null that a schema allows. Empty if it allows anything."""
    types: set[str] = set()
    for branch in _branches(schema, root or schema or {}):
        named = branch.get("type") or ("object" if "properties" in branch else None)
        if not named:
            return frozenset()
        types.update([named] if isinstance(named, str) else named)
    return frozenset(types - {"null"})


def property_types(schema: Schema | None) -> dict[str, frozenset[str]]:
    return {
        name: types_of(inner, schema)
        for branch in _branches(schema, schema or {})
        for name, inner in branch.get("properties", {}).items()
    }


def stays_text(types: frozenset[str]) -> bool:
    return not types or "string" in types


def convert(
    text: Any, types: frozenset[str], has_semicolons: bool = False, keep_misfit: bool = False
) -> Any:
    """The cell as one of `types`. Raises ValueError if it is ambiguous, or is none of them and may not stay text."""
    if stays_text(types) or not isinstance(text, str):
        return text
    if types & {"integer", "number"} and _NUMBER.fullmatch(text):
        if (has_semicolons or "number" not in types) and _THOUSANDS_POINT.fullmatch(text):
            raise ValueError(
                f"the point in {text!r} may mark thousands or decimals. Write 1200, or 1.2000"
            )
        number = int(text) if text.lstrip("+-").isdigit() else float(text)
        if "number" in types or number % 1 == 0:
            return number if "number" in types else int(number)
    if "boolean" in types and text.casefold() in _BOOLEANS:
        return _BOOLEANS[text.casefold()]
    if types & {"object", "array"} and (value := structure(text)) is not None:
        return value
    if keep_misfit:
        return text
    examples = {
        "integer": "1200",
        "number": "1200.5",
        "boolean": "true",
        "object": '{"a": 1}',
        "array": '["a", "b"]',
    }
    wanted = " or ".join(
        f"{kind} (written like {examples.get(kind, kind)})" for kind in sorted(types)
    )
    raise ValueError(f"the schema asks for {wanted}, but the cell holds {clip(text, 40)!r}")
