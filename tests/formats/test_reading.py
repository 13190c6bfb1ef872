"""Files as people save and type them give the clean cases, or a message that names the cause."""

import re
import zipfile
from datetime import date, timedelta
from io import BytesIO
from pathlib import Path

import openpyxl
import pandas
import pytest
import xlsxwriter
from support.files import cases, edited, refusal, workbook

from nilai.errors import InputError, UsageError
from nilai.formats.cases import read_cases
from nilai.formats.json_text import parse_json
from nilai.formats.rows import read_rows
from nilai.records import ABSENT, Case

CLEAN = [Case("Café, €5?", "007"), Case("two\nlines", "NA")]
TABLE = 'input,reference\n"Café, €5?",007\n"two\nlines",NA\n'
ARRAY = '[{"input": "Café, €5?", "reference": "007"},\n{"input": "two\\nlines", "reference": "NA"}]'
LINES = ARRAY[1:-1].replace(",\n", "\n") + "\n"
YAML = "- input: Café, €5?\n  reference: 007\n- input: |-\n    two\n    lines\n  reference: NA\n"
SHEET = "xl/worksheets/sheet1.xml"
ORDER = {
    "type": "object",
    "properties": {"sku": {"type": "string"}, "count": {"$ref": "#/$defs/n"}},
}
ORDER["$defs"] = {"n": {"anyOf": [{"type": "integer"}, {"type": "null"}]}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.csv", TABLE), ("a.json", ARRAY), ("a.jsonl", LINES), ("a.YML", YAML)]
)
def test_encodings_and_line_ends_make_no_difference(name, text, encoding, line_end):
    saved = text.replace("\n", line_end).encode(encoding)
    assert cases(name, saved, encoding="cp1252" if encoding == "cp1252" else None) == CLEAN


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'input;reference\nCafé, €5?;007\n"two\nlines";NA\n;\n;'),
        ("a.csv", 'sep=;\ninput;reference;\nCafé, €5?;007;\n\n   \n"two\nlines";NA;'),
        ("a.tsv", ' INPUT \tReference\n Café, €5? \t007\n"two\nlines"\tNA'),
        ("a.csv", "Questions for March,\n,\n" + TABLE),
        ("a.csv", "Exported,2026-01-01\nOwner,QA\n" + TABLE),
        ("a.csv", "```csv\n" + TABLE.replace(",0", ", 0") + "```\n"),
        ("a.csv", TABLE.replace("input,reference", "User Input,Ground Truth")),
        ("a.csv", TABLE.replace("input,reference", "Pertanyaan,Jawaban")),
        ("a.json", ARRAY.replace("}]", "},\n]")),
        (
            "a.json",
            "// cases\n" + ARRAY.replace('"input"', "input").replace('"NA"', "'NA', /* no */"),
        ),
        ("a.json", f"```json\n{ARRAY}\n```"),
        ("a.json", f'{{"name": "x", "cases": {ARRAY}}}'),
        ("a.json", '{"question": ["Café, €5?", "two\\nlines"], "ground_truth": ["007", "NA"]}'),
        ("a.json", LINES),
        ("a.jsonl", ARRAY),
        ("a.jsonl", "\n" + LINES.replace("\n", ",\n\n")),
        ("a.yaml", "---\ncases:\n" + YAML),
        ("a.yaml", 'input: "Café, €5?"\nreference: 007\n---\ninput: "two\\nlines"\nreference: NA'),
    ],
)
def test_ordinary_forms_give_the_clean_cases(name, text):
    assert cases(name, text) == CLEAN


def test_utf16_is_read_in_either_byte_order():
    assert cases("a.csv", f"\ufeff{TABLE}".encode("utf-16-be")) == CLEAN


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
    assert "'one' and 'two'" in refusal("a.xlsx", workbook(one=table, two=table))
    assert "row 4" in refusal(
        "a.xlsx", workbook(data=[[], ["input", "reference"], ["a", "b"], [None, "c"]])
    )


def test_a_workbooks_numbers_and_dates_are_text_unless_the_schema_asks():
    book = workbook(data=[["input", "reference"], [12, date(2026, 3, 1)], [0.1, True]])
    assert cases("a.xlsx", book) == [Case("12", "2026-03-01"), Case("0.1", "true")]
    assert [
        case.input for case in cases("a.xlsx", book, input_schema=lambda: {"type": "number"})
    ] == [12, 0.1]


def test_the_header_is_found_above_an_index_and_above_rows_that_are_mostly_empty():
    pandas.DataFrame({"text": ["question", "answer"], "label": ["answer", "question"]}).to_csv(
        "frame.csv"
    )
    assert [row["text"] for _, row in read_rows("frame.csv")] == ["question", "answer"]
    assert cases("a.csv", "March\ninput,notes\na\nb\nc") == [Case("a"), Case("b"), Case("c")]


def test_a_single_column_keeps_its_commas():
    assert cases("a.csv", "input\nWell, who?\nYes; no\n") == [Case("Well, who?"), Case("Yes; no")]


def test_cells_become_numbers_and_objects_only_where_the_schema_asks():
    schemas = {"input_schema": lambda: ORDER, "reference_schema": lambda: {"type": "boolean"}}
    assert cases("a.csv", "SKU,Count,reference,team\n007,3.0,TRUE,2", **schemas) == [
        Case({"sku": "007", "count": 3}, True, metadata={"team": "2"})
    ]
    assert cases("a.csv", 'input\n"{""sku"": ""1""}"', **schemas) == [Case({"sku": "1"})]
    assert cases("a.csv", 'input\n"{""sku"": ""1""}"') == [Case('{"sku": "1"}')]
    for number in ("1.200", '"1,200"', "n/a", "2.5"):
        assert "a.csv, row 2: in column 'count'" in refusal(
            "a.csv", f"sku,count\n1,{number}", **schemas
        )


def test_a_point_may_mark_thousands_only_where_cells_are_divided_by_semicolons():
    number = {"input_schema": lambda: {"type": "number"}}
    assert cases("a.csv", "input,reference\n1.200,a", **number) == [Case(1.2, "a")]
    assert "thousands or decimals" in refusal("a.csv", "input;reference\n1.200;a", **number)
    assert "'#DIV/0!'" in refusal("a.xlsx", workbook(data=[["input"], ["#DIV/0!"]]), **number)


def test_bare_values_and_objects_are_inputs():
    assert cases("a.json", '["a", 0, false, [1]]') == [Case("a"), Case(0), Case(False), Case([1])]
    assert cases("a.json", '[{"city": "Solo", "id": 4}]') == [Case({"city": "Solo", "id": 4})]
    asks = {"type": "object", "properties": {"question": {"type": "string"}}}
    row = '[{"question": "Q", "expected": "A", "testCaseId": 1}]'
    assert cases("a.json", row, input_schema=lambda: asks) == [Case({"question": "Q"}, "A", "1")]
    assert cases("a.json", '[{"query": "Q", "k": 2}]', bare_inputs=True) == [
        Case({"query": "Q", "k": 2})
    ]


def test_a_conversation_is_read_whatever_the_flow_takes_and_expectations_stay_out_of_the_input():
    text = {"input_schema": lambda: {"type": "string"}}
    talk = Case({"turns": ["a", "b"]})
    assert cases("a.json", '[{"turns": ["a", "b"]}]', **text) == [talk]
    assert cases("a.csv", "Turns,tags\n\"['a', 'b']\",", **text) == [talk]
    assert cases("a.csv", 'input\n"{""turns"": [""a"", ""b""]}"', **text) == [talk]
    expectations = {"expectedTools": ["t"], "referenceDocuments": ["d"], "language": "id"}
    [case] = read_cases([{"sku": "1", **expectations}], input_schema=lambda: ORDER)
    assert case == Case({"sku": "1"}, metadata=expectations)


@pytest.mark.parametrize(
    "text", ['<meta charset="windows-1252"> café', "# coding: cp1252 é", "\x1b[31m€5\0", "½ µm"]
)
def test_valid_utf8_is_never_taken_for_anything_else(text):
    assert cases("a.tsv", f"input\n{text}") == [Case(text)]


def test_other_keys_are_kept_as_metadata():
    row = '[{"input": "", "reference": null, "tags": "a, b", '
    row += '"context": ["c"], "team": 1, "metadata": {"k": 2}}]'
    assert cases("a.json", row) == [
        Case("", None, tags=["a", "b"], metadata={"k": 2, "context": ["c"], "team": 1})
    ]


def test_the_columns_of_ragas_and_deepeval_are_recognised():
    ragas = {"user_input": "Q", "response": "A", "retrieved_contexts": ["C"], "reference": "R"}
    older = {"question": "Q", "answer": "A", "contexts": ["C"], "ground_truth": "R"}
    deepeval = {
        "input": "Q",
        "actual_output": "A",
        "retrieval_context": ["C"],
        "expected_output": "R",
        "context": ["I"],
    }
    for row in (ragas, older, deepeval):
        [case] = read_cases([row], raw=True)
        assert (case.input, case.output, case.context, case.reference) == ("Q", "A", ["C"], "R")


def test_map_names_any_other_column():
    mapping = {"input": "Soal", "Kunci": "reference"}
    assert cases("a.csv", "Ujian\nsoal,kunci,question\nQ,A,1", mapping=mapping) == [
        Case("Q", "A", metadata={"question": "1"})
    ]
    assert "Did you mean 'kunci'" in refusal(
        "a.csv", "input,kunci\nQ,A", mapping={"reference": "knuci"}
    )
    with pytest.raises(UsageError, match="Did you mean 'input'"):
        cases("a.csv", TABLE, mapping={"inptu": "x"})


@pytest.mark.parametrize(
    ("cell", "passages"),
    [
        ('"[""a"", ""b""]"', ["a", "b"]),
        ('"[\'a\', ""it\'s""]"', ["a", "it's"]),
        ("\"['a'\n 'b']\"", ["a", "b"]),
        ("[1] One passage [2]", ["[1] One passage [2]"]),
        ("[]", []),
        ("", None),
    ],
)
def test_a_context_cell_is_a_list_of_passages_and_never_of_characters(cell, passages):
    assert cases("a.csv", f"input,output,context\nQ,A,{cell}", raw=True)[0].context == passages


def test_an_empty_output_is_an_answer_and_is_not_filled_from_another_column():
    case, _ = cases("a.csv", "input,output,answer\nQ,,right\nR,B,right", raw=True)
    assert (case.output, case.metadata) == ("", {"answer": "right"})


def test_data_frames_keep_their_types_and_lose_their_gaps():
    import numpy

    frame = pandas.DataFrame({"input": [7, 8], "output": ["a", "b"], "reference": ["r", None]})
    frame["contexts"] = [numpy.array(["c"]), None]
    assert list(read_cases(frame, raw=True)) == [
        Case(7, "r", output="a", context=["c"]),
        Case(8, ABSENT, output="b"),
    ]


def test_yaml_scalars_stay_text_unless_json_would_read_them():
    text = "- &base {input: [no, 12:30, 2026-03-01, 0x1F, 1.5, true, '2'], reference: }\n"
    text += "- {<<: *base, reference: x}"
    first, second = cases("a.yaml", text)
    assert first == Case(["no", "12:30", "2026-03-01", "0x1F", 1.5, True, "2"])
    assert second == Case(first.input, "x")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", '[{"inptu": "Q"}]', "a.json, item 1: there is no input, but there is 'inptu'"),
        (
            "a.csv",
            "input,refrence\nQ,A",
            "a.csv, row 2: there is no reference, but there is 'refrence'",
        ),
        ("a.json", '[{"text": "Q", "reference": "A"}]', "--map input=COLUMN"),
        ("a.jsonl", '{"input": "Q"}\n\n{"text": "Q"}', "a.jsonl, line 3: this row has no input"),
        ("a.csv", "question,prompt\nQ,P", "both 'question' and 'prompt'"),
        ("a.csv", "input,input\nQ,P", "two columns are named 'input'"),
        ("a.csv", "input,reference\nWell, who?,me", "row 2: there are more cells"),
        ("a.csv", 'input,reference\nQ,A\n"open,B\nQ,C', "row 3: a cell that starts with a quote"),
        ("a.csv", "input,cost\nQ,2\nTotal,2", "row 3: this looks like a row of totals"),
        ("a.json", '[{"input": "a"}\n{"input": "b"}]', "a.json, line 2: not valid JSON"),
        ("a.json", '[{"input": "a"},', "ends too early"),
        ("a.jsonl", '{"input": "a"}\n{"input": b}\n', "a.jsonl, line 2: not valid JSON"),
        ("a.yaml", "- input: a\n  input: b", "a.yaml, line 2: the key 'input' appears twice"),
        ("a.yaml", "- {input: {q: a, q: b}}", "a.yaml, line 1: the key 'q' appears twice"),
        ("a.jsonl", '"a"\n{"input": "a", "input": "b"}', "line 2: the key 'input' appears twice"),
        ("a.json", '[{"input": {"q": 1, "\\u0071": 2}}]', "the key 'q' appears twice"),
        ("a.json", "[{input: 'a', /* x: */ 'input': 'b',}]", "the key 'input' appears twice"),
        ("a.yaml", "- input:\xa0a\n  reference:\xa0b", "a.yaml, line 1: a no-break space"),
        ("a.yaml", "- input: a: b", "a.yaml, line 1: not valid YAML"),
        ("a.xlsx", "input\nQ", "not a readable workbook"),
        ("a.docx", "", "no known extension"),
    ],
)
def test_what_is_ambiguous_is_refused_with_file_row_and_cause(name, text, cause):
    assert cause in refusal(name, text)


def test_a_key_may_repeat_in_other_objects_texts_and_comments():
    typed = "[{input: {input: 'input: }', a: [{a: 1}, {a: 2}]}, // input: 3\n}]"
    assert cases("a.json", typed) == [Case({"input": "input: }", "a": [{"a": 1}, {"a": 2}]})]


def test_a_repeated_key_in_typed_json_is_refused():
    with pytest.raises(InputError, match="--context: the key 'uid' appears twice"):
        parse_json('{"uid": 1, "uid": 2}', "--context")


def test_thinking_is_no_part_of_an_output_unless_a_run_scored_it_so():
    rows = "input,output\na,<think>Jakarta?</think>Bandung\nb,<think>Jakarta"
    answered, cut_off = cases("a.csv", rows, raw=True)
    assert (answered.output, cut_off.output) == ("Bandung", ABSENT)
    assert "only thinking" in cut_off.error
    scored = '[{"input": "a", "output": "<think>x</think>y", "metrics": [{"evaluator": "e"}]}]'
    assert cases("a.json", scored, raw=True)[0].output == "<think>x</think>y"


def test_raw_rows_need_an_output():
    assert "--map output=COLUMN" in refusal("a.csv", "input,reply\nQ,A", raw=True)


def test_a_missing_file_gets_the_nearest_name():
    Path("cases.json").touch()
    with pytest.raises(InputError, match=r"Did you mean 'cases\.json'"):
        list(read_cases("case.json"))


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


def test_a_small_workbook_cannot_stand_for_a_huge_one(monkeypatch):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "input", "stray"
    book.save("far.xlsx")
    assert "row 1048576: this row has no input" in refusal("a.xlsx", Path("far.xlsx").read_bytes())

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


def test_a_home_folder_that_does_not_exist_is_a_missing_file():
    with pytest.raises(InputError, match="There is no file"):
        list(read_cases("~nobody9/cases.json"))


def test_a_row_that_never_ends_is_refused(monkeypatch):
    monkeypatch.setattr("nilai.formats.json_text.MAX_ROW_CHARACTERS", 1 << 20)
    assert "never closed" in refusal("a.json", '[{"input": "' + "x" * (2 << 20))
    monkeypatch.setattr("nilai.formats.tables.MAX_ROW_CHARACTERS", 1 << 20)
    assert "a.csv, row 2: this row is over" in refusal(
        "a.csv", "input,a\n" + "x" * 10**6 + "," + "y" * 10**6
    )


def test_rows_of_any_shape_come_with_their_place():
    Path("labels.csv").write_text("Review\nTest Case ID,Label,note\nc1,pass,\n")
    assert list(read_rows("labels.csv", columns=["testCaseId", "label"])) == [
        ("labels.csv, row 3", {"testCaseId": "c1", "label": "pass"})
    ]


def test_hand_typed_json_is_read_or_refused_by_name():
    assert parse_json("{auth: {uid: '1'},}", "--context") == {"auth": {"uid": "1"}}
    with pytest.raises(InputError, match="--context: not valid JSON"):
        parse_json('{"auth": uid}', "--context")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("columns.json", '{"input": {"0": "a", "3": "b"}, "reference": {"0": "x", "3": null}}'),
        (
            "index.json",
            '{"0": {"input": "a", "reference": "x"}, "3": {"input": "b", "reference": null}}',
        ),
        (
            "split.json",
            '{"columns": ["input", "reference"], "index": [0, 3], '
            '"data": [["a", "x"], ["b", null]]}',
        ),
        ("joined.csv", "input,reference\na,x\ninput,reference\nb,\n"),
    ],
)
def test_a_dumped_data_frame_and_joined_tables_give_their_rows(write, name, text):
    assert list(read_cases(write(name, text))) == [Case("a", "x"), Case("b")]


def test_a_title_may_stand_right_above_a_single_column(write):
    assert list(read_cases(write("one.csv", "Questions for March\ninput\na\n"))) == [Case("a")]


def test_a_key_that_is_misspelt_in_one_row_alone_is_refused(write):
    path = write("typo.json", [{"input": "a", "reference": "x"}, {"input": "b", "referense": "y"}])
    with pytest.raises(InputError, match="item 2: there is no reference, but there is 'referense'"):
        list(read_cases(path))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '[{"input": "a"}, {"turns": ["b", "c"]}, {"input": "d"}]'),
        ("a.csv", 'input,turns\na,\n,"[""b"", ""c""]"\nd,'),
    ],
)
def test_conversations_may_stand_among_single_questions(write, name, text):
    assert list(read_cases(write(name, text))) == [
        Case("a"),
        Case({"turns": ["b", "c"]}),
        Case("d"),
    ]
