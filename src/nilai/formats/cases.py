"""The one reader of cases, for files, Python collections and data frames."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache, partial
from itertools import compress
from operator import itemgetter
from typing import Any

from msgspec import Struct

from nilai.errors import InputError, nearest_hint
from nilai.formats.cells import (
    Block,
    Cells,
    Schema,
    as_names,
    as_passages,
    convert,
    property_types,
    stays_text,
    structure,
    types_of,
)
from nilai.formats.columns import (
    FIELD_NAMES,
    KNOWN_NAMES,
    Ambiguous,
    UnnamedColumn,
    assign,
    check_mapping,
    fold,
    misspelling,
)
from nilai.formats.limits import is_too_deep, too_deep
from nilai.formats.rows import open_rows
from nilai.records import ABSENT, Case
from nilai.values import as_text

SchemaSource = Callable[[], Schema | None] | None

_MOST_LAYOUTS = 1024
_MOST_COLUMNS = 100
_TURNS_TYPE = frozenset({"array"})
_NO_COLUMN = object()
_OWN_NAMES = {"testcaseid", "reference", "tags", "metadata"}


def read_cases(
    source: Any,
    *,
    raw: bool = False,
    bare_inputs: bool = False,
    mapping: Mapping[str, str] | None = None,
    input_schema: SchemaSource = None,
    reference_schema: SchemaSource = None,
    name: str | None = None,
    keep_misfits: bool = False,
    roles: dict[str, str] | None = None,
) -> Iterator[Case]:
    """Stream the cases of a path, an iterable of rows, cases or bare inputs, or a data frame.

    `raw` rows bring their own output. With `bare_inputs`, an object that has no `input` key is the input itself, even
    if one of its keys is a usual name for one. `mapping` is field to column. The schemas are asked for only if a row
    needs them. `name` is what errors call the source. With `keep_misfits`, a cell that cannot be what its schema
    asks for stays text. `roles` is filled with what each column became.
    """
    reader = _CaseReader(
        raw, bare_inputs, check_mapping(mapping or {}), input_schema, reference_schema
    )
    reader.keeps_misfits = keep_misfits
    rows = open_rows(source, columns=_HeaderNames(reader), name=name)
    number = 0
    try:
        for columns, items in rows.blocks or [Block({}, rows.items)]:
            if cases := reader.cases_at_once(columns):
                yield from cases
                continue
            for number, row in items:
                if isinstance(row, Case):
                    reader.seen.update(FIELD_NAMES)
                    yield row
                elif type(row) is not Cells and is_too_deep(row):
                    raise too_deep(rows.where(number))
                else:
                    yield reader.case(row)
        number = 0
        reader.check_all_seen()
        if roles is not None:
            roles.update(reader.roles)
    except Ambiguous as cause:
        message = f"{rows.where(number)}: {cause}"
        raise (
            UnnamedColumn(message, cause.map_advice) if cause.map_advice else InputError(message)
        ) from None


class _Layout(Struct):
    """What each key means in rows that have the same keys."""

    missing_output: Any
    others: tuple[tuple[str, Any], ...]  # The rarer fields and their columns.
    # If the input is an object spread over columns: its keys and their columns.
    parts: dict[Any, Any] | None
    extra: tuple[Any, ...]
    is_typed: bool  # Whether a schema may ask for a table's cells as something other than text.
    input: Any
    reference: Any
    id: Any
    output: Any


class _CaseReader:
    keeps_misfits = False

    def __init__(
        self,
        raw: bool,
        bare: bool,
        mapping: dict[str, str],
        input_schema: SchemaSource,
        reference_schema: SchemaSource,
    ) -> None:
        self._raw, self._bare, self.mapping = raw, bare, mapping
        self._get_input_schema, self._get_reference_schema = input_schema, reference_schema
        self._layouts: dict[tuple[Any, ...], _Layout] = {}
        self._assign = lru_cache(_MOST_LAYOUTS)(partial(assign, mapping=mapping, raw=raw))
        self._is_spread: bool | None = None
        self._columns: dict[Any, None] = {}
        self.seen: set[str] = set()
        self.roles: dict[str, str] = {}

    @cached_property
    def _input_schema(self) -> Schema | None:
        return self._get_input_schema() if self._get_input_schema else None

    @cached_property
    def _input_types(self) -> frozenset[str]:
        return types_of(self._input_schema)

    @cached_property
    def properties(self) -> dict[str, frozenset[str]]:
        return property_types(self._input_schema)

    @cached_property
    def _reference_types(self) -> frozenset[str]:
        return types_of(self._get_reference_schema() if self._get_reference_schema else None)

    def case(self, row: Any) -> Case:
        if not isinstance(row, dict):
            if not isinstance(row, Mapping):
                if self._raw:
                    raise Ambiguous('a row must be an object with an "input" and an "output".')
                return Case(row)
            row = dict(row)
        keys = tuple(row)
        layout = self._layouts.get(keys) or self._layout(keys, row)
        case = Case(
            row.get(layout.input, ABSENT),
            row.get(layout.reference, ABSENT),
            None,
            layout.missing_output,
        )
        if layout.parts is not None:
            case.input = {key: row[column] for key, column in layout.parts.items()}
        if type(row) is Cells and (
            layout.is_typed or type(case.input) is not str or "turns" in case.input
        ):
            self._convert(case, layout, row.has_semicolons)
        if layout.id is not _NO_COLUMN:
            case.id = _identifier(row[layout.id])
        if layout.output is not _NO_COLUMN:
            case.output = _unless_missing(row[layout.output], layout.output == "output")
        if case.reference is None or type(case.reference) is float:
            case.reference = _unless_missing(case.reference, layout.reference == "reference")
        for column in layout.extra:
            case.metadata[str(column)] = row[column]
        for field, column in layout.others:
            if (value := _unless_missing(row[column], False)) is not ABSENT:
                _set_field(case, field, column, value)
        return case

    def cases_at_once(self, columns: dict[str, list[str]]) -> list[Case]:
        """What `case` would give for each row. Empty unless a full row has passed it, and all stays text."""
        layout = self._layouts.get(tuple(columns))
        if not columns or layout is None or layout.is_typed or layout.parts is not None:
            return []
        inputs = columns.get(layout.input, [])
        if (
            not all(inputs)
            or not all(columns.get(layout.output, ()))
            or "{" in map(itemgetter(0), inputs)
        ):
            return []
        cases = list(map(Case, inputs))

        def filled(column: Any) -> Iterator[tuple[Case, str]]:
            return compress(zip(cases, cells := columns.get(column, ()), strict=False), cells)

        for case, cell in filled(layout.id):
            case.id = cell
        for case, cell in filled(layout.reference):
            case.reference = cell
        for case, cell in filled(layout.output):
            case.output = cell
        for column in layout.extra:
            for case, cell in filled(column):
                case.metadata[column] = cell
        for field, column in layout.others:
            for case, cell in filled(column):
                _set_field(case, field, column, cell)
        return cases

    def _convert(self, case: Case, layout: _Layout, semicolons: bool) -> None:
        column, typed = (
            layout.input,
            partial(convert, has_semicolons=semicolons, keep_misfit=self.keeps_misfits),
        )
        try:
            for key, column in (layout.parts or {}).items():  # noqa: B007
                case.input[key] = typed(case.input[key], self.properties.get(key, _TURNS_TYPE))
            if type(case.input) is str:
                case.input = _conversation(case.input) or typed(case.input, self._input_types)
            if case.reference is not ABSENT:
                column = layout.reference
                case.reference = typed(case.reference, self._reference_types)
        except ValueError as cause:
            raise Ambiguous(f"in column {column!r}, {cause}.") from None

    def _layout(self, keys: tuple[Any, ...], row: dict[Any, Any]) -> _Layout:
        # All columns take part, so that a gap in one is not filled from another of a similar name.
        self._columns.update(dict.fromkeys(row.header if type(row) is Cells else ()))
        columns = {**self._columns, **dict.fromkeys(keys)}
        parts = self._parts(row)
        taken = set((parts or {}).values())
        found = self._assign(tuple(column for column in columns if column not in taken))
        taken.update(found.values())
        extra = tuple(key for key in keys if key not in taken and not _holds_scores(key, row[key]))
        for field in ("input", "output", "reference") if self._raw else ("input", "reference"):
            # In a table the header says it for all rows. Elsewhere each row spells its own keys.
            is_there = field in self.mapping or (
                field in found and (type(row) is Cells or found[field] in row)
            )
            suspects = () if is_there else extra if parts is None else keys
            if (
                suspects
                and (typo := misspelling(field, suspects)) is not None
                and typo not in self.properties
            ):
                raise Ambiguous(
                    f"there is no {field}, but there is {typo!r}.",
                    f"Correct the name, use it with --map {field}={typo}, "
                    f"or say that there is none with --map {field}=.",
                )
        self.seen.update(found)
        if len(self.roles) < _MOST_COLUMNS:
            self.roles |= {str(column): "input" for column in (parts or {}).values()}
            self.roles |= {str(column): field for field, column in found.items()}
            self.roles |= dict.fromkeys(map(str, extra), "metadata")
        filled = {field: column for field, column in found.items() if column in row}
        if (
            parts is None
            and "input" not in filled
            and not (self._raw and filled.keys() & {"output", "error"})
        ):
            raise self._no_input(keys)
        # A conversation may stand among rows of either kind.
        if parts is None or list(parts) != ["turns"]:
            if self._is_spread not in (None, parts is not None):
                raise (
                    Ambiguous("this row has an input, unlike those above.")
                    if parts is None
                    else self._no_input(keys)
                )
            self._is_spread = parts is not None
        if len(self._layouts) >= _MOST_LAYOUTS:
            self._layouts.clear()
        self._columns.update(
            dict.fromkeys(keys if len(self._columns) < _MOST_COLUMNS else found.values())
        )
        # An app that answered with nothing leaves an empty cell, and that answer is scored like any other.
        blank = "" if type(row) is Cells and "output" in found and "error" not in filled else ABSENT
        usual = {
            field: filled.pop(field, _NO_COLUMN) for field in ("input", "reference", "id", "output")
        }
        is_typed = type(row) is Cells and not (
            stays_text(self._input_types)
            and ("reference" not in found or stays_text(self._reference_types))
        )
        self._layouts[keys] = layout = _Layout(
            blank, tuple(filled.items()), parts, extra, is_typed, **usual
        )
        return layout

    def _parts(self, row: dict[Any, Any]) -> dict[Any, Any] | None:
        """The keys and columns of the input, if the row is the input instead of holding it."""
        names = {fold(key) for key in row}
        if self.mapping.get("input") or "input" in names:
            return None
        by_name = {fold(name): name for name in self.properties}
        # A conversation.
        if "turns" in names - by_name.keys() and names.isdisjoint(FIELD_NAMES["input"]):
            return {"turns": next(key for key in row if fold(key) == "turns")}
        if self._raw or "input" in map(fold, getattr(row, "header", ())):
            return None
        if type(row) is Cells:
            return {by_name[fold(key)]: key for key in row if fold(key) in by_name} or None
        holders = [row[key] for key in row if fold(key) in FIELD_NAMES["input"]]
        if not names & by_name.keys():
            wants_object = self._input_types == {"object"} and not any(
                isinstance(held, dict) for held in holders
            )
            if self._input_types and "object" not in self._input_types:
                return None
            if (
                not wants_object
                and not self._bare
                and (holders or names & (_OWN_NAMES | {*FIELD_NAMES["reference"]}))
            ):
                return None
        # An expected answer must not reach the app.
        apart = {name for name in names if name.startswith(("expected", "reference"))}
        apart.update(_OWN_NAMES, FIELD_NAMES["reference"], map(fold, self.mapping.values()))
        apart.update(("id", "answer", "language", "toolcalls") if by_name else ())
        parts = {key: key for key in row if fold(key) not in apart or fold(key) in by_name}
        return parts if parts or not row else None

    def _no_input(self, keys: tuple[Any, ...]) -> Ambiguous:
        if "input" in self.seen:
            return Ambiguous("this row has no input. Fill it in, or delete the row.")
        names = [str(key) for key in keys]
        if wanted := self.mapping.get("input"):
            return Ambiguous(f"this row has no {wanted!r}. {nearest_hint(wanted, names)}")
        found = ", ".join(names[:20]) or "nothing"
        advice = "Fill it in, or name its column with --map input=COLUMN."
        return Ambiguous(f"this row has no input, only {found}.", advice)

    def check_all_seen(self) -> None:
        if not self._layouts:
            return
        names = [str(column) for column in self._columns]
        for field, column in self.mapping.items():
            if column and field not in self.seen:
                raise Ambiguous(
                    f"no row has a {column!r} to use as the {field}. {nearest_hint(column, names)}"
                )
        if self._raw and not self.seen & {"output", "error"}:
            raise Ambiguous(
                f"no row has an output, only {', '.join(names[:20])}. "
                "Name its column with --map output=COLUMN, or run a flow on these inputs with eval:flow."
            )


class _HeaderNames:
    """The names by which a table's header is known. It is lazy, as only a table needs the schema for this."""

    def __init__(self, reader: _CaseReader) -> None:
        self._reader = reader

    def __iter__(self) -> Iterator[str]:
        return iter(
            (*KNOWN_NAMES, *filter(None, self._reader.mapping.values()), *self._reader.properties)
        )


def _conversation(cell: str) -> Any:
    value = structure(cell) if cell[:1] == "{" and "turns" in cell[:20] else None
    return value if isinstance(value, dict) and list(value) == ["turns"] else None


def _unless_missing(value: Any, null_is_a_value: bool) -> Any:
    """Data frames write NaN for a gap, and other tools write null."""
    return (
        ABSENT
        if (value is None and not null_is_a_value) or (isinstance(value, float) and value != value)
        else value
    )


def _identifier(value: Any) -> str | None:
    if type(value) is str:
        return value or None
    if _unless_missing(value, False) is ABSENT:
        return None
    return as_text(int(value) if isinstance(value, float) and value.is_integer() else value)


def _holds_scores(key: Any, value: Any) -> bool:
    """The scores of an earlier run are no part of a case."""
    return (key == "metrics" and isinstance(value, list)) or str(key).startswith("/evaluator/")


def _set_field(case: Case, field: str, column: Any, value: Any) -> None:
    if field == "context":
        case.context = as_passages(value)
    elif field == "error":
        case.error = as_text(value) if value else None
    elif field == "traceIds":
        case.trace_ids = as_names(value)
    elif field == "tags":
        case.tags = as_names(value)
    else:
        held = structure(value) if isinstance(value, str) else value
        case.metadata = {
            **(held if isinstance(held, dict) else {str(column): value}),
            **case.metadata,
        }
