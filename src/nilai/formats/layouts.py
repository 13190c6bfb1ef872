"""What each key of a row means: a field of the case, a part of its input, or metadata."""

from shlex import quote
from typing import Any

from msgspec import Struct

from nilai.errors import nearest_hint
from nilai.formats.cells import Cells
from nilai.formats.columns import (
    ANSWER_NAMES,
    INPUT_NAMES,
    REFERENCE_NAMES,
    Ambiguous,
    assign,
    fold,
    may_be_the_answer,
    misspelling,
)
from nilai.formats.flat_rows import TYPES_COLUMN
from nilai.formats.json_schema import Wanted
from nilai.formats.reading import Reading
from nilai.run_records import EVALUATOR_PREFIX
from nilai.values import clip

Row = dict[Any, Any]

_MOST_COLUMNS = 100
_NEVER_INPUT = {"testcaseid", "tags", "metadata", "assert", *REFERENCE_NAMES}
_SIMULATED_USER = {"goal": "goal", "persona": "persona", "maxturns": "maxTurns"}
OWN_INPUT_TYPES = {
    "turns": frozenset({"array"}),
    "messages": frozenset({"array"}),
    "maxTurns": frozenset({"integer"}),
}
"""The keys of those inputs that nilai itself knows: conversations and a simulated user."""


class Layout(Struct):
    """It holds for all rows that have the same keys."""

    fields: dict[str, Any]  # Field -> column, of those that these rows have.
    parts: dict[Any, Any] | None  # If the input is an object spread over columns: key -> column.
    extra: list[Any]
    is_unanswered: bool  # The table has an output column, and these rows leave it empty.


class Layouts:
    """The layouts of one table or file. With `bare`, a row with no `input` key is the input."""

    def __init__(self, reading: Reading, wanted: Wanted, *, raw: bool, bare: bool) -> None:
        self._reading, self._mapping, self._wanted = reading, reading.mapping, wanted
        self._raw, self._bare = raw, bare
        self._is_spread: bool | None = None
        self.columns: dict[Any, str] = {}  # What each column so far became.

    def of(self, row: Row) -> Layout:
        parts = self._parts(row)
        taken = set((parts or {}).values())
        # All columns take part, so that a gap in one is not filled from another of a like name.
        columns = dict.fromkeys([*self.columns, *getattr(row, "header", ()), *row])
        free = [column for column in columns if column not in taken]
        found = assign(free, self._mapping, raw=self._raw)
        taken.update(found.values())
        extra = [key for key in row if key not in taken and not holds_scores(key, row[key])]
        self._refuse_slips(row, found, extra if parts is None else list(row))
        fields = {field: column for field, column in found.items() if column in row}
        has_outcome = self._raw and fields.keys() & {"output", "error"}
        if parts is None and "input" not in fields and not has_outcome:
            raise self._no_input(row, found)
        # A conversation may stand among rows of either kind.
        if parts is None or parts.keys().isdisjoint({"turns", "messages", "goal"}):
            if self._is_spread and parts is None:
                raise Ambiguous("this row has an input, unlike those above.")
            if self._is_spread is False and parts is not None:
                raise self._no_input(row, found)
            self._is_spread = parts is not None
        self._remember(row, found, parts or {}, extra)
        is_unanswered = type(row) is Cells and "output" in found and not has_outcome
        return Layout(fields, parts, extra, is_unanswered)

    def _remember(self, row: Row, found: dict[str, Any], parts: Row, extra: list[Any]) -> None:
        blank = [column for column in getattr(row, "header", ()) if not _is_unnamed(column)]
        for column in (*blank, *extra):
            if len(self.columns) < _MOST_COLUMNS and not holds_scores(column, None):
                self.columns.setdefault(column, "metadata")
        self._reading.fields.update(found)
        self.columns.update((column, field) for field, column in found.items())
        if len(self.columns) < _MOST_COLUMNS:
            self.columns.update(dict.fromkeys(parts.values(), "input"))

    def _refuse_slips(self, row: Row, found: dict[str, Any], suspects: list[Any]) -> None:
        for field in ("input", "output", "reference") if self._raw else ("input", "reference"):
            # In a table the header says it for all rows. Elsewhere each row spells its own keys.
            if field in self._mapping or (field in found and type(row) is Cells):
                continue
            typo = None if found.get(field, ()) in row else misspelling(field, suspects)
            if typo is not None and typo not in self._wanted.properties:
                raise Ambiguous(
                    f"there is no {field}, but there is {typo!r}.",
                    f"Correct the name, use it with --map {field}={typo}, "
                    f"or say that there is none with --map {field}=.",
                )

    def _parts(self, row: Row) -> Row | None:
        """The keys and columns of the input, if the row is the input instead of holding it."""
        columns = {fold(key): key for key in row}
        if self._mapping.get("input") or "input" in columns:
            return None
        declared = {fold(name): name for name in self._wanted.properties}
        own = columns.keys() - declared.keys() if columns.keys().isdisjoint(INPUT_NAMES) else set()
        if "turns" in own:
            return {"turns": columns["turns"]}
        if self._raw:
            return None
        user = {key: columns[name] for name, key in _SIMULATED_USER.items() if name in own}
        if {"goal", "persona"} <= own:
            return user
        if type(row) is not Cells:
            parts = self._object_parts(row, columns, declared)
        elif "input" in map(fold, row.header):
            parts = None
        else:
            parts = {declared[name]: key for name, key in columns.items() if name in declared}
            parts = parts or None
        if parts is None and "messages" in own:
            return {"messages": columns["messages"]}
        return user if parts is None and "goal" in own else parts

    def _object_parts(self, row: Row, columns: Row, declared: dict[str, str]) -> Row | None:
        if declared.keys().isdisjoint(columns):
            types = self._wanted.input_types
            holders = [row[key] for name, key in columns.items() if name in INPUT_NAMES]
            has_object = any(isinstance(held, dict) for held in holders)
            is_wanted = (types == {"object"} and not has_object) or self._bare
            is_case = bool(holders) or not _NEVER_INPUT.isdisjoint(columns)
            if (types and "object" not in types) or (is_case and not is_wanted):
                return None
        if self._wanted.takes_other_keys or declared.keys().isdisjoint(columns):
            parts = {key: key for key in row if fold(key) in declared or self._is_input(key, row)}
        else:  # A misspelt key stays, so that the app's own check of its input finds it.
            slips = [misspelling(name, row) for name in declared.keys() - columns.keys()]
            parts = {key: key for key in row if fold(key) in declared or key in slips}
        is_unsaid = self._wanted.takes_other_keys and "reference" not in self._mapping
        if is_unsaid and len(parts) == len(row) > 1 and not self._bare:
            self._reading.note(
                "No key is known as the input or the reference, so the app gets each whole row.",
                "If a key is the expected answer, add --map reference=KEY, or else --map "
                "reference=.",
            )
        return parts if parts or not row else None

    def _is_input(self, key: Any, row: Row) -> bool:
        """Of a key that the app's schema does not name. An expected answer must not reach it."""
        name = fold(key)
        is_mapped = name in map(fold, self._mapping.values())
        if is_mapped or name in _NEVER_INPUT or name.startswith(("expected", "reference")):
            return False
        is_settled = "reference" in self._mapping or any(fold(k) in REFERENCE_NAMES for k in row)
        if self._bare or is_settled or not may_be_the_answer(name):
            return True
        if name in ANSWER_NAMES:
            return False
        raise Ambiguous(
            f"{key!r} could be the expected answer, or a part of the input.",
            f"Say which, with --map {quote(f'reference={key}')} or with --map reference= for none.",
        )

    def _no_input(self, row: Row, found: dict[str, Any]) -> Ambiguous:
        if "input" in found or "input" in self.columns.values():
            return Ambiguous("this row has no input. Fill it in, or delete the row.")
        names = [clip(str(key), 60) for key in row]
        if wanted := self._mapping.get("input"):
            return Ambiguous(f"this row has no {wanted!r}. {nearest_hint(wanted, names)}")
        return Ambiguous(
            f"this row has no input, only {', '.join(names[:20]) or 'nothing'}.",
            "Fill it in, or name its column with --map input=COLUMN.",
        )


def _is_unnamed(column: str) -> bool:
    return column.removeprefix("column ").isdecimal() or column == TYPES_COLUMN


def holds_scores(key: Any, value: Any) -> bool:
    """The scores of an earlier run are no part of a case."""
    return (key == "metrics" and isinstance(value, list)) or str(key).startswith(EVALUATOR_PREFIX)
