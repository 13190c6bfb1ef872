"""Any supported file or Python collection as a stream of numbered rows."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from nilai.errors import InputError, nearest_hint
from nilai.formats.cells import Block, Cells
from nilai.formats.columns import KNOWN_NAMES, fold
from nilai.formats.json_rows import json_rows
from nilai.formats.limits import is_too_deep, too_deep
from nilai.values import clip

FORMATS = {
    **dict.fromkeys((".json", ".json5", ".jsonc"), "json"),
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
    **dict.fromkeys((".yaml", ".yml"), "yaml"),
    **dict.fromkeys((".xlsx", ".xlsm"), "xlsx"),
    ".csv": "csv",
    ".tsv": "tsv",
}
_LIST_KEYS = {
    "cases",
    "testcases",
    "tests",
    "data",
    "dataset",
    "rows",
    "results",
    "examples",
    "samples",
    "goldens",
}


class Rows(NamedTuple):
    name: str
    unit: str  # What the numbers count: "line", "row" or "item".
    items: Iterator[tuple[int, Any]]
    # A table's items in stretches. Read either these or the items.
    blocks: Iterator[Block] | None = None

    def where(self, number: int) -> str:
        return f"{self.name}, {self.unit} {number}" if number else self.name


def open_rows(source: Any, *, columns: Iterable[str] = (), name: str | None = None) -> Rows:
    """`columns` are names by which to know a table's header, and `name` is what errors call the source."""
    if not isinstance(source, str | os.PathLike):
        return Rows(name or "The data", "item", enumerate(_python_rows(source), 1))
    path, name = Path(os.path.expanduser(source)), name or str(source)
    kind = _format_of(path, name)
    if kind in ("json", "jsonl"):
        items = json_rows(path, name, lines=kind == "jsonl")
        return (
            Rows(name, "line", items) if kind == "jsonl" else Rows(name, "item", _unwrapped(items))
        )
    if kind == "yaml":
        from nilai.formats.yaml_rows import yaml_rows

        return Rows(name, "entry at line", _unwrapped(yaml_rows(path, name), numbered=False))
    from nilai.formats.tables import table_blocks

    blocks = table_blocks(path, name, kind, frozenset(map(fold, columns)))
    return Rows(name, "row", chain.from_iterable(block.rows for block in blocks), blocks)


def read_rows(
    source: Any, *, columns: Collection[str] = (), name: str | None = None
) -> Iterator[tuple[str, Any]]:
    """Each row as it stands, after the words that place it for an error message, such as "labels.csv, row 7".

    A table's rows are `Cells`. Those of other formats are any JSON value. Keys that match `columns` but for case,
    spaces and punctuation take the spelling given there.
    """
    rows = open_rows(source, columns=columns, name=name)
    spelling = {fold(column): column for column in columns}
    new_names = lru_cache(1024)(partial(_new_names, spelling))
    for number, row in rows.items:
        if type(row) is not Cells and is_too_deep(row):
            raise too_deep(rows.where(number))
        if (
            spelling
            and isinstance(row, dict)
            and (names := new_names(*getattr(row, "header", row)))
        ):
            row = _respelled(row, names)
        yield rows.where(number), row


def _new_names(spelling: dict[str, str], *keys: Any) -> dict[Any, str]:
    return {key: wanted for key in keys if (wanted := spelling.get(fold(key), key)) not in keys}


def _respelled(row: dict[Any, Any], names: dict[Any, str]) -> dict[Any, Any]:
    renamed = {names.get(key, key): value for key, value in row.items()}
    if not isinstance(row, Cells):
        return renamed
    cells = Cells(renamed)
    cells.header, cells.has_semicolons = (
        [names.get(key, key) for key in row.header],
        row.has_semicolons,
    )
    return cells


def _format_of(path: Path, name: str) -> str:
    if not os.path.isfile(path):
        if os.path.exists(path):
            raise InputError(
                f"{name} is not a regular file. Give a .json, .jsonl, .yaml, .csv, .tsv or .xlsx file."
            )
        beside = (
            os.listdir(path.parent)
            if os.access(path.parent, os.R_OK) and path.parent.is_dir()
            else []
        )
        readable = [entry for entry in beside if Path(entry).suffix.lower() in FORMATS]
        hint = f" {nearest_hint(path.name, readable, most_listed=8)}" if readable else ""
        raise InputError(f"There is no file {clip(name, 200)}.{hint}")
    if (kind := FORMATS.get(path.suffix.lower())) is None:
        raise InputError(
            f"{name} has no known extension. Save it as .json, .jsonl, .yaml, .csv, .tsv or .xlsx."
        )
    return kind


def _unwrapped(
    items: Iterator[tuple[int, Any]], *, numbered: bool = True
) -> Iterator[tuple[int, Any]]:
    """A file that is one object may be a wrapper around its rows."""
    for item in items:
        if item[0] or not isinstance(item[1], dict):
            yield item
        else:
            yield from (
                (number if numbered else 0, row)
                for number, row in enumerate(_rows_within(item[1]), 1)
            )


def _rows_within(whole: Mapping[Any, Any]) -> Iterable[Any]:
    lists = {key: value for key, value in whole.items() if isinstance(value, list)}
    has_fields = any(fold(key) in KNOWN_NAMES - {"id", "tags", "metadata"} for key in whole)
    if (frame := _dumped_frame(whole)) is not None:
        return _frame_rows(frame)
    if not has_fields and len(wrapped := [key for key in lists if fold(key) in _LIST_KEYS]) == 1:
        return lists[wrapped[0]]
    if len(lists) == len(whole) > 1 and has_fields:  # A list for each column, as in ragas.
        if len({len(column) for column in lists.values()}) > 1:
            lengths = ", ".join(f"{key} has {len(column)}" for key, column in lists.items())
            raise InputError(
                f"The columns differ in length: {lengths}. For a single case, put it in a list."
            )
        return (
            dict(zip(lists, values, strict=True)) for values in zip(*lists.values(), strict=True)
        )
    return [whole]


def _dumped_frame(whole: Mapping[Any, Any]) -> Iterator[dict[Any, Any]] | None:
    """The rows of a data frame as pandas' `to_json` and `to_dict` write it: by column, by row number, or "split"."""
    if whole.keys() - {"index"} == {"columns", "data"} and all(
        isinstance(part, list) for part in whole.values()
    ):
        names, rows = whole["columns"], whole["data"]
        if all(isinstance(row, list) and len(row) == len(names) for row in rows):
            return (dict(zip(map(str, names), row, strict=True)) for row in rows)
    if not whole or not all(isinstance(part, dict) for part in whole.values()):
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
            f"Cases must be a file's path, a list of rows or a data frame, not {type(source).__name__}."
        )
    return source


def _frame_rows(rows: Iterable[dict[Any, Any]]) -> Iterator[dict[Any, Any]]:
    for row in rows:
        present = ((key, value) for key, value in row.items() if value is not None)
        if filled := {
            key: value.tolist() if hasattr(value, "tolist") else value for key, value in present
        }:
            yield filled
