"""The one reader of cases, for files, Python collections and data frames."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from nilai.errors import ExtractionError, InputError, nearest_hint
from nilai.formats.cells import Cells, as_names, as_passages, convert, structure, structured
from nilai.formats.columns import (
    FIELD_NAMES,
    KNOWN_NAMES,
    Ambiguous,
    UnnamedColumn,
    check_mapping,
    fold,
)
from nilai.formats.json_schema import SchemaSource, Wanted
from nilai.formats.layouts import OWN_INPUT_TYPES, Layout, Layouts, Row, holds_scores
from nilai.formats.peers import Peers, answer_within
from nilai.formats.promptfoo import ASSERTIONS
from nilai.formats.reading import Reading
from nilai.formats.rows import open_rows
from nilai.records import ABSENT, Case
from nilai.text.thinking import without_thinking
from nilai.values import as_text

_MOST_SHAPES = 1024
_CONVERSATIONS = ("turns", "messages", "conversation", "goal", "scenario")
_OF_LANGSMITH = ("outputs", "referenceoutputs")
_MAY_BE_TEXT = ("id", "input", "reference", "output")
_ANY_TEXT = (frozenset[str](), frozenset({"string"}))  # The types that take a cell as it is.
_MARKDOWN_TABLE = re.compile(r"^\s*\|.*\|\s*$", re.MULTILINE)


def read_cases(
    source: Any,
    reading: Reading | None = None,
    *,
    raw: bool = False,
    bare_inputs: bool = False,
    input_schema: SchemaSource = None,
    reference_schema: SchemaSource = None,
    keep_misfits: bool = False,
) -> Iterator[Case]:
    """Stream the cases of a path, an iterable of rows, cases or bare inputs, or a data frame.

    `reading` has the user's choices, and is told what became of each column. `raw` rows bring
    their own output. With `bare_inputs`, an object that has no `input` key is the input itself.
    With `keep_misfits`, a cell that cannot be what its schema asks for stays text.
    """
    reading = reading or Reading()
    wanted = Wanted(input_schema, reference_schema)
    reader = _CaseReader(reading, wanted, raw, bare_inputs, keep_misfits)
    rows = open_rows(source, reading, reader.header_names(), reader.input_names())
    number, row = 0, None
    try:
        for number, row in rows:  # noqa: B007
            if isinstance(row, dict):
                for own in reader.peers.translated(row):
                    yield reader.case(own)
            else:
                yield reader.whole_case(row)
        number, row = 0, None
        reader.finish()
    except Ambiguous as cause:
        message = f"{rows.where(number, row)}: {cause}"
        if cause.map_advice:
            raise UnnamedColumn(message, cause.map_advice) from None
        raise InputError(message) from None


class _CaseReader:
    def __init__(
        self, reading: Reading, wanted: Wanted, raw: bool, bare: bool, keeps_misfits: bool
    ) -> None:
        self._reading, self._wanted = reading, wanted
        self._raw, self._bare, self._keeps_misfits = raw, bare, keeps_misfits
        self._mapping = reading.mapping = check_mapping(reading.mapping)
        self.peers = Peers(reading, wanted, raw=raw)
        self._layouts: dict[str | None, Layouts] = {}  # By sheet.
        self._known: dict[tuple[Any, ...], Layout] = {}  # By the sheet and the keys of a row.
        self._has_outcome = False

    def input_names(self) -> Iterator[str]:
        yield from (*FIELD_NAMES["input"], *_CONVERSATIONS, *self._wanted.properties)
        yield from FIELD_NAMES["output"] if self._raw else ()
        yield from filter(None, [self._mapping.get("input")])

    def header_names(self) -> Iterator[str]:
        return chain(KNOWN_NAMES, filter(None, self._mapping.values()), self.input_names())

    def whole_case(self, row: Any) -> Case:
        """A row that has no keys is a case already, or an input."""
        if isinstance(row, Case):
            self._reading.has_whole_cases = True
            return row
        if self._raw:
            raise Ambiguous('a row must be an object with an "input" and an "output".')
        if isinstance(row, list) and row[1:] and all(map(_is_a_name, row)):
            raise Ambiguous("this list looks like a table's header. Write each row as an object.")
        self._check_digits("input", row)
        return Case(row)

    def _check_digits(self, field: str, value: Any) -> None:
        """A number that is a whole field may be text, unless the app's schema says otherwise."""
        if id(value) not in self._reading.shortened or field not in _MAY_BE_TEXT:
            return
        types = self._wanted.input_types if field == "input" else self._wanted.reference_types
        if field == "id" or "string" in types or types.isdisjoint({"number", "integer"}):
            _, typed = self._reading.shortened[id(value)]
            raise Ambiguous(
                f"YAML reads the {field} {typed:.60} as the number {value}. If it is text, put it "
                f"in quotes. If it is a number, write {value}."
            )

    def _learn(self, row: Row, sheet: str | None) -> Layout:
        if sheet not in self._layouts:
            layouts = Layouts(self._reading, self._wanted, raw=self._raw, bare=self._bare)
            self._layouts[sheet] = layouts
        if len(self._known) >= _MOST_SHAPES:
            self._known.clear()
        layout = self._known[sheet, tuple(row)] = self._layouts[sheet].of(row)
        self._reading.has_scores |= any(holds_scores(*cell) for cell in row.items())
        for column, role in self._layouts[sheet].columns.items():
            shown = "assertions" if column == ASSERTIONS else role
            self._reading.became(self.peers.origin(column), shown)
        return layout

    def case(self, row: Row) -> Case:
        sheet = row.table.sheet if type(row) is Cells else None
        layout = self._known.get((sheet, tuple(row))) or self._learn(row, sheet)
        case = Case()
        for column in layout.extra:
            case.metadata[str(column)] = row[column]
        for field, column in layout.fields.items():
            value = row[column]
            if type(value) is float:
                self._check_digits(field, value)
            if field == "input":
                case.input = value
            elif type(value) is not str and _is_gap(value, field, column):
                continue
            elif field == "reference":
                case.reference = value
            elif field == "output":
                case.output = value
            elif field == "id":
                case.id = (value if type(value) is str else _as_id(value)) or None
            else:
                _set_detail(case, field, column, value)
        if layout.parts is not None:
            case.input = {key: row[column] for key, column in layout.parts.items()}
        if type(row) is Cells:
            self._convert(case, layout, row)
        if type(case.reference) is dict and fold(layout.fields["reference"]) in _OF_LANGSMITH:
            self._take_answer(case)
        if self._raw:
            self._finish_output(case, layout)
        return case

    def _finish_output(self, case: Case, layout: Layout) -> None:
        if not self._reading.has_scores:  # An export holds what was scored.
            try:
                case.output = without_thinking(case.output)
            except ExtractionError as error:
                case.output, case.error = ABSENT, case.error or str(error)
        self._has_outcome |= bool(case.error) or not (case.output is ABSENT or case.output is None)
        if layout.is_unanswered:  # That answer is scored like any other.
            case.output = ""

    def _convert(self, case: Case, layout: Layout, row: Cells) -> None:
        """Give a table's cells the types that the app's schemas ask for."""
        wanted, fields = self._wanted, layout.fields
        if row.shown:
            self._check_legible(row)
        if layout.parts is not None:
            for key, column in layout.parts.items():
                types = wanted.properties.get(key) or OWN_INPUT_TYPES.get(key, frozenset())
                case.input[key] = self._typed(row, column, types)
        elif type(case.input) is str:
            if case.input.startswith("{") and (conversation := _conversation(case.input)):
                case.input = conversation
            elif wanted.input_types not in _ANY_TEXT:
                case.input = self._typed(row, fields["input"], wanted.input_types)
        if type(case.reference) is str and wanted.reference_types not in _ANY_TEXT:
            case.reference = self._typed(row, fields["reference"], wanted.reference_types)

    def _check_legible(self, row: Cells) -> None:
        """A cell that is only metadata may be in doubt."""
        roles = self._layouts[row.table.sheet].columns
        for column, cell in row.shown.items():
            if not cell.doubt:
                continue
            is_field = roles.get(column, "metadata") != "metadata"
            if is_field or fold(column) in map(fold, self._wanted.properties):
                raise Ambiguous(f"in column {column!r}, {cell.doubt}.")

    def _typed(self, row: Cells, column: str, types: frozenset[str]) -> Any:
        try:
            return convert(row, column, types, self._keeps_misfits)
        except (Ambiguous, ValueError) as cause:
            raise Ambiguous(f"in column {column!r}, {cause}") from None

    def _take_answer(self, case: Case) -> None:
        """LangSmith's outputs are always an object, even for an app that answers with text."""
        types = self._wanted.reference_types
        takes_text = self._wanted.input_types == {"string"}
        if "object" not in types and (types or takes_text):
            case.reference, rest = answer_within(case.reference)
            case.metadata = rest | case.metadata
        elif not types and not self._raw:
            self._reading.note(
                "The reference is a whole object. If the flow answers with text, "
                "give it the return type str."
            )

    def finish(self) -> None:
        for layouts in self._layouts.values():
            self._check_columns(layouts.columns)

    def _check_columns(self, columns: dict[Any, str]) -> None:
        if self._reading.has_whole_cases:
            return
        names = [str(column) for column in columns]
        for field, column in self._mapping.items():
            if column and field not in columns.values():
                hint = nearest_hint(column, names)
                raise Ambiguous(f"no row has a {column!r} to use as the {field}. {hint}")
        if self._raw and not self._has_outcome:
            empty = [column for column, role in columns.items() if role == "output"]
            cause = f"as {empty[0]!r} is empty" if empty else f"only {', '.join(names[:20])}"
            raise Ambiguous(
                f"no row has an output, {cause}. Name its column with --map output=COLUMN, "
                "or run a flow on these inputs with eval:flow."
            )


def _is_a_name(value: Any) -> bool:
    return isinstance(value, str) and fold(value) in KNOWN_NAMES


def _conversation(cell: str) -> Any:
    """The turns that a cell spells, or None."""
    value = structure(cell) if "turns" in cell[:20] else None
    return value if isinstance(value, dict) and list(value) == ["turns"] else None


def _is_gap(value: Any, field: str, column: Any) -> bool:
    """Data frames write NaN for a gap, and other tools write null. We write null as an answer."""
    if value is None:
        return column != field or field not in ("reference", "output")
    return isinstance(value, float) and value != value


def _as_id(value: Any) -> str:
    is_whole = isinstance(value, float) and value.is_integer()
    return as_text(int(value) if is_whole else value)


def _set_detail(case: Case, field: str, column: Any, value: Any) -> None:
    if field == "context":
        case.context = _passages(value, column)
    elif field == "error":
        case.error = as_text(value) if value else None
    elif field == "traceIds":
        case.trace_ids = as_names(value)
    elif field == "tags":
        case.tags = as_names(value)
    else:
        held = structured(value)
        given = held if isinstance(held, dict) else {str(column): value}
        case.metadata = given | case.metadata


def _passages(value: Any, column: Any) -> list[Any] | None:
    """deepeval joins the passages of its own column with bars."""
    is_joined = fold(column) == "retrievalcontext" and isinstance(structured(value), str)
    if is_joined and "|" in value and not _MARKDOWN_TABLE.search(value):
        return [passage.strip() for passage in value.split("|") if passage.strip()]
    return as_passages(value)
