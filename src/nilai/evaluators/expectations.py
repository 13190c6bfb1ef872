"""What a case expects besides an answer. It stands in a column of its own, so that the reference stays free."""

import re
from typing import Any

from nilai.records import ABSENT

EXPECTED_TOOLS = ("expectedTools", "expectedToolCalls", "referenceToolCalls", "referenceTrajectory")
REFERENCE_DOCUMENTS = (
    "referenceDocuments",
    "referenceContexts",
    "referenceContextIds",
    "relevantDocuments",
)


def _folded(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def is_named(key: str, names: tuple[str, ...]) -> bool:
    return _folded(key) in map(_folded, names)


def column(row: Any, names: tuple[str, ...]) -> Any:
    """The value under one of the names, in any case and spacing, or ABSENT."""
    cells = row.items() if isinstance(row, dict) else ()
    return next(
        (value for key, value in cells if value is not None and is_named(key, names)), ABSENT
    )


def structured(value: Any) -> Any:
    """A table's cell holds a list or an object as text."""
    if not isinstance(value, str):
        return value
    from nilai.formats.cells import structure

    return value if (parsed := structure(value)) is None else parsed


def expectation(metadata: dict[str, Any], reference: Any, names: tuple[str, ...]) -> Any:
    """From its column, from that key of the reference, or the reference itself if that is a list. Else ABSENT."""
    reference = structured(reference)
    for row in (metadata, reference):
        if (value := column(row, names)) is not ABSENT:
            return structured(value)
    return reference if isinstance(reference, list) else ABSENT
