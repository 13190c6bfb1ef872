"""A workbook is read as its author sees it, or refused."""

import tracemalloc
from datetime import date, datetime, time, timedelta
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from support.files import cases, edited, refusal, workbook

from nilai.formats.cell_formats import shown
from nilai.formats.export import write_cases
from nilai.records import Case

EPOCH = datetime(1899, 12, 30)
MARCH_4 = date(2024, 3, 4)
TWO_SHEETS = {
    "May": [["input", "reference"], ["a", "A"]],
    "June": [["Pertanyaan", "Kunci Jawaban", "tags"], ["b", "B", "new"]],
    "Prices": [["id", "price"], [1, 5]],
}
CLEAN = [Case("Café, €5?", "007"), Case("two\nlines", "NA")]


def formatted(value, format, header=("input",)):
    book = openpyxl.Workbook()
    book.active.append(header)
    book.active.append([*["Q"] * (len(header) - 1), value])
    book.active.cell(2, len(header)).number_format = format
    book.save(saved := BytesIO())
    return saved.getvalue()


def hiding(header, *, row=None, column=None):
    with xlsxwriter.Workbook(book := BytesIO()) as made:
        sheet = made.add_worksheet()
        for number, cells in enumerate([header, ["a", "A", ""], [], ["b", "B", "old"]]):
            sheet.write_row(number, 0, cells)
        if row:
            sheet.set_row(row - 1, None, None, {"hidden": True})
        if column:
            sheet.set_column(f"{column}:{column}", None, None, {"hidden": True})
    return book.getvalue()


@pytest.mark.parametrize(
    ("value", "format", "text"),
    [
        (1234, "00000", "01234"),
        (0.15, "0%", "15%"),
        (0.1234, "0.0%", "12.3%"),
        (0.00001, "General", "0.00001"),
        (0.1 + 0.2, "General", "0.3"),
        (-1200, "General", "-1200"),
        (0, "General", "0"),
        (6281234567890, "General", "6281234567890"),
        (12, "@", "12"),
        (3.1, "0.00", "3.10"),
        (2.675, "0.00", "2.68"),
        (-0.001, "0.00", "0.00"),
        (0.5, "#.##", ".5"),
        (1234567.8, "#,##0", "1,234,568"),
        (50000, '"Rp"#,##0', "Rp50,000"),
        (-1234.5, "_-[$Rp-421]* #,##0.00_-;\\-[$Rp-421]* #,##0.00_-", "-Rp1,234.50"),
        (0, '_(* #,##0_);_(* (#,##0);_(* "-"??_);_(@_)', "-"),
        (-5, "#,##0;[Red](#,##0)", "(5)"),
        (2500000, '0.0,," jt"', "2.5 jt"),
        (1500, '[>=1000]0.0,"k";0', "1.5k"),
        (81234567890, "0000-0000-0000", "0812-3456-7890"),
        (12345, "0.00E+00", "1.23E+04"),
        (0.0009996, "0.00E+00", "1.00E-03"),
        (1.5, "# ?/?", "1 1/2"),
        (7, 'General" kg"', "7 kg"),
        (MARCH_4, "dd/mm/yyyy", "04/03/2024"),
        (MARCH_4, "[$-13809]dd/mm/yyyy;@", "04/03/2024"),
        (MARCH_4, "mm-dd-yy", "2024-03-04"),  # The one format that follows the computer.
        (MARCH_4, "ddd, d mmm yy", "Mon, 4 Mar 24"),
        (MARCH_4, "[$-421]dddd\\,\\ dd\\ mmmm\\ yyyy;@", "Senin, 04 Maret 2024"),
        (date(1900, 1, 1), "yyyy-mm-dd", "1900-01-01"),
        (datetime(2024, 3, 4, 9, 5), "dd/mm/yyyy hh:mm", "04/03/2024 09:05"),
        (time(18, 0), "h:mm AM/PM", "6:00 PM"),
        (time(0, 1, 2, 500_000), "mm:ss.0", "01:02.5"),
        (timedelta(hours=36), "[h]:mm", "36:00"),
    ],
)
def test_a_cell_is_the_text_that_the_sheet_shows(value, format, text):
    assert cases("a.xlsx", formatted(value, format)) == [Case(text)]


@pytest.mark.parametrize(
    ("value", "format", "schema", "input"),
    [
        (0.15, "0%", {"type": "number"}, 0.15),
        (50000, '"Rp"#,##0', {"type": "integer"}, 50000),
        (MARCH_4, "dd/mm/yyyy", {"type": "string", "format": "date"}, "2024-03-04"),
        (timedelta(hours=36), "[h]:mm", {"type": "string", "format": "duration"}, "PT129600S"),
    ],
)
def test_a_schema_gets_the_value_behind_the_format(value, format, schema, input):
    assert cases("a.xlsx", formatted(value, format), input_schema=lambda: schema) == [Case(input)]


@given(st.integers(-(10**12), 10**12), st.integers(0, 3))
def test_a_number_is_shown_as_python_formats_it(units, places):
    number, format = units / 10**places, "#,##0" + ("." + "0" * places if places else "")
    assert shown(number, format, EPOCH) == f"{number:,.{places}f}"


@given(st.datetimes(datetime(1901, 1, 1), datetime(2200, 1, 1)))
def test_a_moment_is_shown_as_python_formats_it(moment):
    moment = moment.replace(microsecond=0)
    days = (moment - EPOCH) / timedelta(days=1)
    assert shown(days, "dd/mm/yyyy hh:mm:ss", EPOCH) == f"{moment:%d/%m/%Y %H:%M:%S}"


@given(st.floats(allow_nan=False), st.text('0#?.,%E+-/;"\\[]$<=hmsdy @_*', min_size=1, max_size=12))
def test_any_number_in_any_format_is_shown_or_declined(number, format):
    try:
        assert isinstance(shown(number, format, EPOCH), str)
    except (ValueError, ArithmeticError):
        return


def test_a_cell_that_cannot_be_shown_is_refused_unless_it_is_only_metadata():
    german = "[$-407]d. mmmm yyyy"
    assert "in column 'input'" in refusal("a.xlsx", formatted(MARCH_4, german))
    assert cases("a.xlsx", formatted(MARCH_4, german, ("input", "added")))[0].input == "Q"


def test_a_formula_gives_its_result_and_is_refused_without_one():
    with xlsxwriter.Workbook(book := BytesIO()) as made:
        sheet = made.add_worksheet()
        sheet.write_row(0, 0, ["input", "reference"])
        sheet.write_rich_string(1, 0, "One ", made.add_format({"bold": True}), "plus one?")
        sheet.write_formula(1, 1, "=1+1", None, 2)
    assert cases("a.xlsx", book.getvalue()) == [Case("One plus one?", "2")]
    unsaved = workbook(data=[["input", "reference"], ["Q", "=1+1"]])
    assert "never calculated" in refusal("a.xlsx", unsaved)


def test_the_pronunciation_of_japanese_text_is_no_part_of_it():
    with xlsxwriter.Workbook(book := BytesIO()) as made:
        made.add_worksheet().write_column(0, 0, ["input", "東京"])
    plain, spoken = "<t>東京</t>", '<t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>'
    changed = edited(book.getvalue(), "xl/sharedStrings.xml", plain.encode(), spoken.encode())
    assert cases("a.xlsx", changed) == [Case("東京")]


def test_a_cell_that_is_merged_over_rows_belongs_to_each():
    with xlsxwriter.Workbook(book := BytesIO()) as made:
        sheet = made.add_worksheet()
        sheet.write_column(0, 0, ["input", "a", "b", "c"])
        sheet.write(0, 1, "reference")
        sheet.merge_range("B2:B3", "same")
    assert cases("a.xlsx", book.getvalue()) == [Case("a", "same"), Case("b", "same"), Case("c")]


def test_two_sheets_of_cases_are_refused_until_they_are_named():
    assert "'May' and 'June'" in refusal("a.xlsx", book := workbook(**TWO_SHEETS))
    assert cases("a.xlsx", book, sheets=["may", "June"]) == [
        Case("a", "A"),
        Case("b", "B", tags=["new"]),
    ]
    assert "Did you mean 'June'" in refusal("a.xlsx", book, sheets=["Juni"])


def test_a_command_says_which_sheet_and_column_became_what(cli):
    workbook(**TWO_SHEETS)
    told = cli("dataset:create", "facts", "made.xlsx", "--sheet", "June", status=0).stderr
    assert "sheet 'June': input from 'Pertanyaan'; reference from 'Kunci Jawaban'" in told


def test_a_far_cell_takes_no_memory():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"], book.active["ALL40000"] = "input", "Q", " "
    book.save(saved := BytesIO())
    tracemalloc.start()
    try:
        assert cases("a.xlsx", saved.getvalue()) == [Case("Q")]
        assert tracemalloc.get_traced_memory()[1] < 20 << 20
    finally:
        tracemalloc.stop()


def test_an_export_does_not_replace_a_workbook_that_has_other_sheets(cli):
    before = workbook(**TWO_SHEETS)
    cli("dataset:create", "facts", "made.xlsx", "--sheet", "May", status=0)
    assert "would be lost" in cli("dataset:export", "facts", "made.xlsx", status=2).stderr
    assert Path("made.xlsx").read_bytes() == before


def test_long_text_never_goes_to_another_row_after_sorting():
    write_cases("long.xlsx", [Case("x" * 40_000 + end, id=end) for end in "ab"])
    book = openpyxl.load_workbook("long.xlsx")
    book["Rows"]["A2"], book["Rows"]["A3"] = "b", "a"
    book.save(saved := BytesIO())
    assert "Undo its sorting" in refusal("a.xlsx", saved.getvalue())


@pytest.mark.parametrize(
    ("value", "format"),
    [
        (MARCH_4, "[$-ja-JP]ge.m.d"),
        (MARCH_4, "d/m/bbbb"),
        (MARCH_4, "[$-107041E]d/mm/yyyy;@"),
        (MARCH_4, "[$-1060000]d/m/yyyy"),
        (MARCH_4, "[$-ar-SA,106]d/m/yyyy"),
        (0, "dd/mm/yyyy"),
    ],
)
def test_a_date_outside_the_western_calendar_is_refused(value, format):
    assert "cannot be read in its format" in refusal("a.xlsx", formatted(value, format))


@pytest.mark.parametrize("rename", [str.upper, lambda name: name.replace("/", "\\")])
def test_the_parts_of_a_workbook_may_be_named_as_windows_programs_name_them(rename):
    with (
        ZipFile(BytesIO(workbook(data=[["input"], ["Q"]]))) as given,
        ZipFile(made := BytesIO(), "w") as archive,
    ):
        for name in given.namelist():
            archive.writestr(rename(name), given.read(name))
    assert cases("a.xlsx", made.getvalue()) == [Case("Q")]


def test_a_hidden_row_is_refused_unless_it_is_empty():
    header = ["input", "reference", "note"]
    assert "row 4: this row is hidden or filtered" in refusal("a.xlsx", hiding(header, row=4))
    assert len(cases("a.xlsx", hiding(header, row=3))) == 2


def test_a_hidden_column_is_left_out_and_named(cli):
    book = hiding(["input", "reference", "note"], column="C")
    assert cases("a.xlsx", book) == [Case("a", "A"), Case("b", "B")]
    assert "hidden column 'note' is not read" in cli("dataset:create", "d", "a.xlsx").stderr


def test_a_hidden_column_that_would_be_a_field_is_refused():
    book = hiding(["input", "Kunci Jawaban", "note"], column="B")
    assert "the column 'Kunci Jawaban' is hidden" in refusal("a.xlsx", book)


def test_an_export_that_someone_has_filtered_is_read_whole():
    write_cases(Path("a.xlsx"), [Case("a", id="1"), Case("b", id="2")])
    whole = Path("a.xlsx").read_bytes()
    book = edited(whole, "xl/worksheets/sheet1.xml", b'r="2"', b'r="2" hidden="1"')
    assert [case.input for case in cases("a.xlsx", book)] == ["a", "b"]


def test_a_workbook_is_read_from_whichever_sheet_has_the_table():
    table = [
        ["March"],
        [],
        [None, "Input", "Reference"],
        [None, "Café, €5?", "007"],
        [],
        [None, "two\nlines", "NA"],
    ]
    assert cases("a.xlsx", workbook(notes=[["Read me"]], data=table)) == CLEAN


def test_two_sheets_with_the_same_table_are_refused():
    table = [["input"], ["a"]]
    assert "'one' and 'two'" in refusal("a.xlsx", workbook(one=table, two=table))


def test_a_row_has_the_number_that_the_sheet_shows():
    assert "row 4" in refusal(
        "a.xlsx", workbook(data=[[], ["input", "reference"], ["a", "b"], [None, "c"]])
    )


def test_a_workbooks_numbers_and_dates_are_text_unless_the_schema_asks():
    book = workbook(data=[["input", "reference"], [12, date(2026, 3, 1)], [0.1, True]])
    assert cases("a.xlsx", book) == [Case("12", "2026-03-01"), Case("0.1", "true")]
    assert [
        case.input for case in cases("a.xlsx", book, input_schema=lambda: {"type": "number"})
    ] == [12, 0.1]


def test_a_damaged_sheet_of_long_text_does_not_crash_the_reader():
    book = workbook(
        **{
            "data": [["input"], ["a…"]],
            "Long text": [[7, 1, "…b"], [2, -1e300, "…c"], [2, 1, "…d"]],
        }
    )
    assert cases("a.xlsx", edited(book, "xl/worksheets/sheet2.xml", b"<v>7<", b"<v>inf<")) == [
        Case("ad")
    ]
