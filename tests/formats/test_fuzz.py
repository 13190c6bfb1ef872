"""No file makes a reader crash, and the windowed JSON scanner agrees with a whole-file parser."""

import csv
import io
import json
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.exports import read_results

from nilai.errors import InputError
from nilai.formats.cases import read_cases
from nilai.formats.rows import read_rows

PIECES = [
    *"[]{},:;\"'\n\r\t -#&*!|>?\\/0.eé\0",
    "input",
    "output",
    "context",
    "tags",
    "metadata",
    "testCaseId",
]
PIECES += [
    "jsonCells",
    "<<",
    "//",
    "/*",
    "```",
    "- ",
    ": ",
    "null",
    "NaN",
    "\\u",
    "ud800",
    "---\n",
    "*a",
    "&a ",
    "1e999",
]
junk = (
    st.lists(st.sampled_from(PIECES), max_size=30).map(lambda pieces: "".join(pieces).encode())
    | st.binary()
)
scalars = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text()
)
values = st.recursive(
    scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=6
)


@pytest.mark.parametrize("extension", ["json", "jsonl", "yaml", "csv", "xlsx"])
@given(
    start=st.sampled_from([b"", b"input,output,context\n", b'[{"input": ', b"- input: "]),
    rest=junk,
    raw=st.booleans(),
)
def test_any_bytes_give_cases_or_a_message_that_names_the_file(extension, start, rest, raw):
    Path(name := f"any.{extension}").write_bytes(start + rest)
    try:
        assert all(case.id != "" for case in read_cases(name, raw=raw))
    except InputError as error:
        assert name in str(error)
    with suppress(InputError):
        list(read_results(name))


@given(
    rows=st.lists(values),
    window=st.integers(1, 40),
    indent=st.sampled_from([None, 1]),
    is_typed=st.booleans(),
)
def test_the_scanner_gives_the_same_rows_wherever_its_window_ends(rows, window, indent, is_typed):
    items = [
        json.dumps({"row": row}, indent=indent) if place % 2 else json.dumps(row)
        for place, row in enumerate(rows)
    ]
    typed = [
        item.replace('"row"', "row", 1) if is_typed and place % 2 else item
        for place, item in enumerate(items)
    ]
    Path("rows.json").write_text(
        f"// Not strict\n[{''.join(f'{item} /* , ] */ ,' for item in typed)}]"
    )
    Path("rows.jsonl").write_text(f"// Not strict\n[{','.join(typed)}]")
    with patch("nilai.formats.json_text._WINDOW", window):
        for name in ("rows.json", "rows.jsonl"):
            assert [row for _, row in read_rows(name)] == [json.loads(item) for item in items]


@given(
    rows=st.lists(values, min_size=1), window=st.integers(12, 80), indent=st.sampled_from([None, 1])
)
def test_a_long_array_gives_the_same_rows_wherever_it_is_cut(rows, window, indent):
    rows = [
        {"a": row, "b": [{"a": row}] * (place % 3), "c": ', {"a"'} for place, row in enumerate(rows)
    ]
    Path("rows.json").write_text(json.dumps(rows, indent=indent))
    with patch("nilai.formats.json_text._WINDOW", window):
        assert [row for _, row in read_rows("rows.json")] == rows


@given(
    cells=st.lists(st.text('ab,"\n'), min_size=1),
    line_end=st.sampled_from(["\r\n", "\r"]),
)
def test_a_table_of_quoted_cells_is_read_as_written_or_refused(cells, line_end):
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(
        [["input", "id"], *([f"<{c}>", 1] for c in cells)]
    )
    Path("rows.csv").write_bytes(text.getvalue().replace("\n", line_end).encode())
    try:
        assert [case.input for case in read_cases("rows.csv")] == [f"<{cell}>" for cell in cells]
    except InputError as error:
        assert "stray quote" in str(error)
