"""Which column of a file is which field of a case."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from nilai.errors import InputError, UsageError, nearest_hint

# A field's own name comes first. The others are those of ragas, deepeval, pydantic-evals and Indonesian sheets.
FIELD_NAMES = {
    "id": ("testcaseid", "caseid", "id"),
    "input": ("input", "inputs", "userinput", "question", "query", "prompt", "pertanyaan"),
    "output": ("output", "outputs", "actualoutput", "response", "prediction", "answer", "jawaban"),
    "reference": (
        *(
            "reference",
            "references",
            "referenceanswer",
            "referenceoutput",
            "groundtruth",
            "groundtruths",
        ),
        *("expected", "expectedoutput", "expectedanswer", "referensi"),
    ),
    "context": ("context", "contexts", "retrievedcontexts", "retrievalcontext", "konteks"),
    "error": ("error",),
    "traceIds": ("traceids",),
    "tags": ("tags",),
    "metadata": ("metadata", "custom", "additionalmetadata"),
}
RAW_FIELDS = ("output", "context", "error", "traceIds")
KNOWN_NAMES = frozenset(name for names in FIELD_NAMES.values() for name in names)
ANSWER_NAMES = ("answer", "jawaban")


@lru_cache(maxsize=4096)
def fold(column: Any) -> str:
    """A column's name without case, spaces or punctuation."""
    return "".join(filter(str.isalnum, str(column).casefold()))


def check_mapping(mapping: Mapping[str, str]) -> dict[str, str]:
    """Field to column. A pair given the other way round is understood too."""
    fields = {fold(field): field for field in FIELD_NAMES} | {"testcaseid": "id"}
    checked = {}
    for field, column in mapping.items():
        if fold(field) not in fields and fold(column) in fields:
            field, column = column, field
        if fold(field) not in fields:
            raise UsageError(
                f"--map takes FIELD=COLUMN, and {field!r} is no field. {nearest_hint(field, FIELD_NAMES)}"
            )
        checked[fields[fold(field)]] = column
    return checked


class Ambiguous(Exception):
    """The columns do not say what a row means. The reader adds where."""

    def __init__(self, cause: str, map_advice: str = "") -> None:
        super().__init__(cause)
        self.map_advice = map_advice


class UnnamedColumn(InputError):
    """Naming a column would settle it. `cause` is for interfaces that have no --map to advise."""

    def __init__(self, cause: str, map_advice: str = "") -> None:
        super().__init__(f"{cause} {map_advice}".strip())
        self.cause = cause


def assign(columns: Iterable[Any], mapping: Mapping[str, str], *, raw: bool) -> dict[str, Any]:
    """The column that holds each field, for those fields that have one."""
    free = list(columns)
    found: dict[str, Any] = {}
    for field, wanted in mapping.items():
        matches = [column for column in free if column == wanted] or _named(
            free, [fold(wanted)] if wanted else []
        )
        if matches:
            found[field] = matches[0]
    free = [column for column in free if column not in found.values()]

    for field, names in FIELD_NAMES.items():
        if field in mapping or (field in RAW_FIELDS and not raw):
            continue
        matches = _named(free, names)
        # With no app to ask, "answer" is the output. Otherwise it is what the output should be.
        if field == "output" and len(matches) > 1 and _named(free, FIELD_NAMES["reference"]):
            matches = [column for column in matches if fold(column) not in ANSWER_NAMES] or matches
        if field == "reference" and not matches and not raw:
            matches = _named(free, ANSWER_NAMES)
        if matches:
            found[field] = _choose(field, matches)
            free.remove(found[field])
    return found


def _named(columns: Iterable[Any], names: Sequence[str]) -> list[Any]:
    matches = [column for column in columns if fold(column) in names]
    return sorted(matches, key=lambda column: names.index(fold(column)))


def _choose(field: str, matches: list[Any]) -> Any:
    first, *others = matches
    if field == "context" and (
        retrieved := _named(matches, ["retrievalcontext", "retrievedcontexts"])
    ):
        return retrieved[0]  # In deepeval, "context" is the ideal one, not what the app saw.
    if not others:
        return first
    is_preferred = field in ("id", "metadata") or fold(first) == FIELD_NAMES[field][0]
    if is_preferred and fold(first) != fold(others[0]):
        return first
    raise Ambiguous(
        f"both {first!r} and {others[0]!r} could be the {field}.",
        f"Choose one with --map {field}=COLUMN.",
    )


def misspelling(field: str, columns: Iterable[Any]) -> Any:
    """A column that is one slip of the finger away from the field's name, or None."""
    return next((column for column in columns if _is_slip(fold(column), field)), None)


@lru_cache(maxsize=4096)
def _is_slip(name: str, field: str) -> bool:
    if name in KNOWN_NAMES or abs(len(name) - len(field)) > 1 or name == "preference":
        return False
    from difflib import SequenceMatcher

    return sorted(name) == sorted(field) or SequenceMatcher(None, name, field).ratio() >= 0.8
