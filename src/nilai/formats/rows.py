"""Any supported file or Python collection as a stream of numbered rows."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, repeat
from pathlib import Path
from typing import Any

from nilai.errors import InputError, nearest_hint
from nilai.formats.cells import Cells
from nilai.formats.columns import INPUT_NAMES, KNOWN_NAMES, Ambiguous, fold
from nilai.formats.json_text import json_rows
from nilai.formats.limits import is_too_deep, too_deep
from nilai.formats.promptfoo import with_defaults
from nilai.formats.reading import Reading
from nilai.values import clip

FORMATS = {
    **dict.fromkeys((".json", ".json5", ".jsonc"), "json"),
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
    **dict.fromkeys((".yaml", ".yml"), "yaml"),
    **dict.fromkeys((".xlsx", ".xlsm"), "xlsx"),
    ".csv": "csv",
    ".tsv": "tsv",
}
_LIST_KEYS = re.compile("(test)?cases|tests|data(set)?|rows|results|examples|samples|goldens")
_ABOUT_A_FILE = {"id", "tags", "metadata", "meta", "name", "title", "description", "version"}


@dataclass
class Rows:
    reading: Reading
    unit: str  # What the numbers count: "line", "row" or "item".
    items: Iterator[tuple[int, Any]]

    def where(self, number: int, row: Any = None) -> str:
        place = self.reading.place(row.table.sheet if isinstance(row, Cells) else None)
        return f"{place}, {self.unit} {number}" if number else place

    def __iter__(self) -> Iterator[tuple[int, Any]]:
        return self.items if self.unit == "row" else self._checked()

    def _checked(self) -> Iterator[tuple[int, Any]]:
        for number, row in self.items:
            if is_too_deep(row):
                raise too_deep(self.where(number))
            is_other_mapping = type(row) is not dict and isinstance(row, Mapping)
            yield number, dict(row) if is_other_mapping else row


def open_rows(
    source: Any, reading: Reading, columns: Iterable[str], essential: Iterable[str]
) -> Rows:
    """A table's header is known by `columns`, and a sheet by having one of the `essential` ones."""
    if not isinstance(source, str | os.PathLike):
        reading.name = reading.name or "The data"
        return Rows(reading, "item", enumerate(_python_rows(source), 1))
    name = reading.name = reading.name or str(source)
    path = Path(os.path.expanduser(source))
    kind = _format_of(path, name)
    if reading.sheets and kind != "xlsx":
        raise InputError(f"{name} is not a workbook, so it has no sheet {reading.sheets[0]!r}.")
    if kind == "jsonl":
        return Rows(reading, "line", json_rows(path, name, reading.encoding, lines=True))
    if kind == "json":
        items = json_rows(path, name, reading.encoding, lines=False)
        return Rows(reading, "item", _unwrapped(items))
    if kind == "yaml":
        from nilai.formats.yaml_rows import yaml_rows

        items = yaml_rows(path, reading)
        return Rows(reading, "entry at line", _unwrapped(items, numbered=False))
    from nilai.formats.tables import delimited_rows, sheet_rows

    names = frozenset(map(fold, columns))
    if kind == "xlsx":
        return Rows(reading, "row", sheet_rows(path, reading, names, set(map(fold, essential))))
    return Rows(reading, "row", delimited_rows(path, reading, names, kind))


def read_rows(
    source: Any,
    *,
    columns: Collection[str] = (),
    name: str | None = None,
    encoding: str | None = None,
    sheets: Sequence[str] = (),
) -> Iterator[tuple[str, Any]]:
    """Each row as it stands, after the words that place it, such as "labels.csv, row 7".

    A table's rows are `Cells`. Those of other formats are any JSON value. Keys that match
    `columns` but for case, spaces and punctuation take the spelling given there.
    """
    reading = Reading(encoding=encoding, sheets=sheets, name=name or "")
    rows = open_rows(source, reading, columns, columns)
    spelling = {fold(column): column for column in columns}
    for number, row in rows:
        is_named = spelling and isinstance(row, dict)
        yield rows.where(number, row), _respelled(row, spelling) if is_named else row


def _respelled(row: dict[Any, Any], spelling: dict[str, str]) -> dict[Any, Any]:
    keys = row.header if isinstance(row, Cells) else row
    names = {key: wanted for key in keys if (wanted := spelling.get(fold(key), key)) not in keys}
    if not names:
        return row
    renamed = {names.get(key, key): value for key, value in row.items()}
    if isinstance(row, Cells):
        return row.like(renamed, [names.get(key, key) for key in keys])
    return renamed


def _format_of(path: Path, name: str) -> str:
    usual = ".json, .jsonl, .yaml, .csv, .tsv or .xlsx"
    if not os.path.exists(path):
        beside: list[str] = []
        with suppress(OSError, ValueError):
            beside = os.listdir(path.parent)
        readable = [entry for entry in beside if Path(entry).suffix.lower() in FORMATS]
        hint = f" {nearest_hint(path.name, readable, most_listed=8)}" if readable else ""
        raise InputError(f"There is no file {clip(name, 200)}.{hint}")
    if not os.path.isfile(path):
        raise InputError(f"{name} is not a regular file. Give a {usual} file.")
    if (kind := FORMATS.get(path.suffix.lower())) is None:
        raise InputError(f"{name} has no known extension. Save it as {usual}.")
    return kind


def _unwrapped(
    items: Iterator[tuple[int, Any]], *, numbered: bool = True
) -> Iterator[tuple[int, Any]]:
    """A file that is one object may be a wrapper around its rows."""
    for number, item in items:
        if number or not isinstance(item, dict):
            yield number, item
        else:
            yield from zip(count(1) if numbered else repeat(0), _rows_within(item), strict=False)


def _rows_within(whole: Mapping[Any, Any]) -> Iterable[Any]:
    if (frame := _dumped_frame(whole)) is not None:
        return _frame_rows(frame)
    lists = {key: value for key, value in whole.items() if isinstance(value, list)}
    if any(fold(key) in KNOWN_NAMES - _ABOUT_A_FILE for key in whole):
        return _rows_of_columns(lists) if len(lists) == len(whole) > 1 else [whole]
    wrapped = [key for key in lists if _LIST_KEYS.fullmatch(fold(key))]
    if len(wrapped) == 1:
        return with_defaults(lists[wrapped[0]], whole)
    parts = [key for key in whole if fold(key) not in _ABOUT_A_FILE]
    holders = [key for key, held in lists.items() if key != "turns" and any(map(_is_case, held))]
    if holders == parts and len(parts) == 1:
        return lists[parts[0]]
    if holders or sum(map(_is_case, whole.values())) > 1:
        raise Ambiguous(
            f"this is one object, with cases under {(holders or parts)[0]!r}. Put all the cases in "
            "one list. If the object is a single input, put it in a list."
        )
    return [whole]


def _is_case(value: Any) -> bool:
    return isinstance(value, dict) and not INPUT_NAMES.isdisjoint(map(fold, value))


def _rows_of_columns(lists: dict[Any, list[Any]]) -> Iterator[dict[Any, Any]]:
    """A list for each column, as in ragas."""
    if len({len(column) for column in lists.values()}) > 1:
        lengths = ", ".join(f"{key} has {len(column)}" for key, column in lists.items())
        raise InputError(
            f"The columns differ in length: {lengths}. For a single case, put it in a list."
        )
    return (dict(zip(lists, values, strict=True)) for values in zip(*lists.values(), strict=True))


def _dumped_frame(whole: Mapping[Any, Any]) -> Iterator[dict[Any, Any]] | None:
    """A data frame's rows as pandas writes them to JSON: by column, by row number, or "split"."""
    kinds = set(map(type, whole.values()))
    if kinds == {list} and whole.keys() - {"index"} == {"columns", "data"}:
        names, rows = whole["columns"], whole["data"]
        if all(isinstance(row, list) and len(row) == len(names) for row in rows):
            return (dict(zip(map(str, names), row, strict=True)) for row in rows)
    if kinds != {dict}:
        return None
    if _is_numbered(whole):
        return iter(whole.values())
    index = next(iter(whole.values()))
    if _is_numbered(index) and all(column.keys() == index.keys() for column in whole.values()):
        return ({name: column[number] for name, column in whole.items()} for number in index)
    return None


def _is_numbered(keyed: Mapping[Any, Any]) -> bool:
    return bool(keyed) and all(str(key).isdecimal() for key in keyed)


def _python_rows(source: Any) -> Iterable[Any]:
    if isinstance(source, Mapping):
        return _rows_within(source)
    if hasattr(source, "itertuples"):  # pandas
        names = list(source.columns)
        if len(set(names)) < len(names):
            raise InputError("The data frame has two columns of one name. Rename one.")
        cells = source.astype(object).where(source.notna(), None).itertuples(index=False, name=None)
        return _frame_rows(dict(zip(names, values, strict=True)) for values in cells)
    if hasattr(source, "iter_rows"):  # polars
        return _frame_rows(source.iter_rows(named=True))
    if hasattr(source, "to_batches"):  # Arrow
        return _frame_rows(row for batch in source.to_batches() for row in batch.to_pylist())
    if isinstance(source, bytes) or not isinstance(source, Iterable):
        raise InputError(
            "Cases must be a file's path, a list of rows or a data frame, "
            f"not {type(source).__name__}."
        )
    return source


def _frame_rows(rows: Iterable[dict[Any, Any]]) -> Iterator[dict[Any, Any]]:
    for row in rows:
        if filled := {key: _listed(value) for key, value in row.items() if value is not None}:
            yield filled


def _listed(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value
