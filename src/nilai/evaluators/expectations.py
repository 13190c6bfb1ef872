"""What a case expects besides an answer, in columns of its own."""

from typing import Any

from nilai.formats.cells import structured as structured
from nilai.formats.columns import fold
from nilai.records import ABSENT

EXPECTED_TOOLS = ("expectedTools", "expectedToolCalls", "referenceToolCalls", "referenceTrajectory")
REFERENCE_DOCUMENTS = (
    "referenceDocuments",
    "referenceContexts",
    "referenceContextIds",
    "relevantDocuments",
)


def is_named(key: str, names: tuple[str, ...]) -> bool:
    return fold(key) in map(fold, names)


def column(row: Any, names: tuple[str, ...]) -> Any:
    """The value under one of the names, in any case and spacing, or ABSENT."""
    cells = row.items() if isinstance(row, dict) else ()
    return next(
        (value for key, value in cells if value is not None and is_named(key, names)), ABSENT
    )


def expectation(metadata: dict[str, Any], reference: Any, names: tuple[str, ...]) -> Any:
    """Its column, or that key of the reference, or the reference if it is a list, or ABSENT."""
    reference = structured(reference)
    for row in (metadata, reference):
        if (value := column(row, names)) is not ABSENT:
            return structured(value)
    return reference if isinstance(reference, list) else ABSENT
