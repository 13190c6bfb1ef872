"""A small file cannot cost much: what is past a limit is refused quickly."""

import re
import zipfile
from datetime import timedelta
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
from support.files import edited, refusal, workbook

from nilai.errors import InputError
from nilai.formats.cases import read_cases
from nilai.formats.json_text import parse_json

SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize("depth", [101, 5000])
@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.yaml"])
def test_deep_nesting_is_refused(name, depth):
    value = "[" * depth + "]" * depth
    assert re.search("nested more than 100|nesting depth", refusal(name, f'{{"input": {value}}}'))
    with pytest.raises(InputError, match="nested more than 100"):
        parse_json(value, "--context")


def test_yaml_aliases_cannot_multiply_a_file():
    levels = [f"  l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert "aliases expand" in refusal("a.yaml", "\n".join(["- input:", "  l0: &l0 [ha]", *levels]))


def test_aliases_past_the_limit_of_a_file_are_refused_before_most_rows_are_handed_over(write):
    cases = read_cases(write("a.yaml", f"- input: &a {'x' * 10**6}\n" + "- input: *a\n" * 1100))
    with pytest.raises(InputError, match="aliases expand"):
        for _ in range(20):
            next(cases)


def test_a_far_cell_is_reached_at_once():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "input", "stray"
    book.save("far.xlsx")
    assert "row 1048576: this row has no input" in refusal("a.xlsx", Path("far.xlsx").read_bytes())


def test_a_workbook_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr("nilai.formats.workbooks.MAX_UNPACKED_BYTES", 1 << 20)
    assert "too large" in refusal("a.xlsx", workbook(data=[["input"], *[["x" * 30_000]] * 100]))
    workbook(data=[["input"], ["Q"]])
    with zipfile.ZipFile("made.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/filler.xml", b" " * (2 << 20))
    assert "too large" in refusal("a.xlsx", Path("made.xlsx").read_bytes())


def test_each_use_of_a_shared_text_counts_however_its_number_is_written(monkeypatch):
    monkeypatch.setattr("nilai.formats.workbooks.MAX_UNPACKED_BYTES", 1 << 20)
    with xlsxwriter.Workbook(book := BytesIO()) as made:
        made.add_worksheet().write_column(0, 0, ["input", *["x" * 30_000] * 100])
    assert "too large" in refusal("a.xlsx", edited(book.getvalue(), SHEET, b"<v>1<", b"<v> 1<"))


@pytest.mark.parametrize("number", [b"4294967296", b"-1e308"])
def test_a_huge_number_in_the_format_of_a_duration_is_refused(number):
    book = edited(workbook(data=[["input"], [timedelta(5)]]), SHEET, b"<v>5<", b"<v>%s<" % number)
    assert "cannot be read in its format" in refusal("a.xlsx", book)


def test_a_row_that_never_ends_is_refused(monkeypatch):
    monkeypatch.setattr("nilai.formats.json_text.MAX_ROW_CHARACTERS", 1 << 20)
    assert "never closed" in refusal("a.json", '[{"input": "' + "x" * (2 << 20))
    monkeypatch.setattr("nilai.formats.tables.MAX_ROW_CHARACTERS", 1 << 20)
    assert "a.csv, row 2: this row is over" in refusal(
        "a.csv", "input,a\n" + "x" * 10**6 + "," + "y" * 10**6
    )
