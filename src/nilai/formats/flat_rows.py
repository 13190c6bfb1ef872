"""How an exported row lies in a table, and how it is put together again.

Text is written as it is. The last column names the cells that hold JSON instead, so `42` and `"42"`
stay apart.
"""

import re
from collections import defaultdict
from contextlib import suppress
from typing import Any

import msgspec

from nilai.formats.cells import Cells, Shown, as_names, as_passages, structure
from nilai.run_records import EVALUATOR_PREFIX
from nilai.values import as_text, fingerprint

TYPES_COLUMN = "jsonCells"
OVERFLOW_SHEET = "Long text"
OVERFLOW_MARK = "…"
METRIC_PARTS = ("score", "status", "rationale", "error", "extra")

_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[-=+@＝＋－＠])")


def overflow_seal(case_id: str, cut_cell: str) -> str:
    """It ends a row of the overflow sheet, and tells whether that row still belongs to its cell."""
    return "#" + fingerprint([case_id[:500], cut_cell], size=8)


def defuse(text: str) -> str:
    """A spreadsheet shows the result as text, where it would run the original as a formula."""
    return "'" + text if _FORMULA.match(text) else text


def undo_defuse(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text


def flatten(row: dict[str, Any]) -> dict[str, Any]:
    """Give each metric its own columns, named as Genkit names them."""
    metrics = row.get("metrics")
    if not isinstance(metrics, list):
        return row
    if not all(isinstance(item, dict) and "evaluator" in item for item in metrics):
        return row
    flat = {key: value for key, value in row.items() if key != "metrics"}
    for metric in metrics:
        rest = dict(metric)
        name = rest["evaluator"] + (f"/{rest['scoreId']}" if "scoreId" in rest else "")
        while f"{name}_status" in flat:  # Two scores of one name.
            name += "+"
        if name == rest["evaluator"]:
            del rest["evaluator"]
        score = rest.get("score")
        if isinstance(score, str) and (not score or _score(score) is not score):
            rest["score"] = msgspec.json.encode(score).decode()
        flat.update((f"{name}_{part}", rest.pop(part)) for part in METRIC_PARTS if part in rest)
        if rest:
            flat[f"{name}_extra"] = as_text(rest)
    return flat


def is_score_column(column: str) -> bool:
    return column.startswith(EVALUATOR_PREFIX) and column.endswith("_score")


def _decoded(cell: str) -> Any:
    """A spreadsheet writes its booleans in capitals. A cell that was edited since stays text."""
    try:
        return msgspec.json.decode(cell.lower() if cell in ("TRUE", "FALSE") else cell)
    except (ValueError, RecursionError):
        return cell


def _score(cell: str) -> Any:
    value = _decoded(cell)
    return value if isinstance(value, int | float | str) else cell


def exported_cells(columns: list[str], cells: list[str], *, is_defused: bool) -> Cells:
    """A row of one of our own exports, whose cells mean exactly what they hold."""
    texts = map(undo_defuse if is_defused else _exact, cells)
    whole = dict(zip(columns, texts, strict=False))
    typed: list[str] = []
    with suppress(ValueError, RecursionError):
        typed = msgspec.json.decode(whole.pop(TYPES_COLUMN, "") or "[]", type=list[str])
    row = Cells()
    for column, text in whole.items():
        if column in typed:
            row[column] = _decoded(text)
        elif text:
            row[column] = text
    return row


def _exact(cell: str) -> str:
    return cell.exact if isinstance(cell, Shown) else cell


def unflatten(cells: dict[str, Any]) -> dict[str, Any]:
    """The result row behind one row of our table, or of Genkit's."""
    row: dict[str, Any] = {}
    metrics: dict[str, dict[str, Any]] = defaultdict(dict)
    for column, cell in cells.items():
        name, _, part = column.rpartition("_")
        if not column.startswith(EVALUATOR_PREFIX):
            row[column] = cell
        elif part == "extra":
            if isinstance(extra := structure(cell), dict):
                metrics[name].update(extra)
        else:
            metrics[name][part] = _score(cell) if part == "score" else cell
    for column, parse in (
        ("context", as_passages),
        ("traceIds", as_names),
        ("tags", as_names),
        ("custom", structure),
    ):
        if isinstance(row.get(column), str):
            row[column] = parse(row[column])
    return {**row, "metrics": [{"evaluator": name, **parts} for name, parts in metrics.items()]}
