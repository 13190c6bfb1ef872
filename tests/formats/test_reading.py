"""Files as people save and type them give the clean cases, or a message that names the cause."""

from pathlib import Path

import pandas
import pytest
from support.files import cases, refusal, workbook

from nilai.errors import InputError, UsageError
from nilai.formats.cases import read_cases
from nilai.formats.rows import read_rows
from nilai.records import ABSENT, Case

CLEAN = [Case("Café, €5?", "007"), Case("two\nlines", "NA")]
TABLE = 'input,reference\n"Café, €5?",007\n"two\nlines",NA\n'
ARRAY = '[{"input": "Café, €5?", "reference": "007"},\n{"input": "two\\nlines", "reference": "NA"}]'
LINES = ARRAY[1:-1].replace(",\n", "\n") + "\n"
YAML = "- input: Café, €5?\n  reference: 007\n- input: |-\n    two\n    lines\n  reference: NA\n"
ORDER = {
    "type": "object",
    "properties": {"sku": {"type": "string"}, "count": {"$ref": "#/$defs/n"}},
}
ORDER["$defs"] = {"n": {"anyOf": [{"type": "integer"}, {"type": "null"}]}}
SCHEMAS = {"input_schema": lambda: ORDER, "reference_schema": lambda: {"type": "boolean"}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.csv", TABLE), ("a.json", ARRAY), ("a.jsonl", LINES), ("a.YML", YAML)]
)
def test_encodings_and_line_ends_make_no_difference(name, text, encoding, line_end):
    assert cases(name, text.replace("\n", line_end).encode(encoding)) == CLEAN


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'input;reference\nCafé, €5?;007\n"two\nlines";NA\n;\n;'),
        ("a.csv", 'sep=;\ninput;reference;\nCafé, €5?;007;\n\n   \n"two\nlines";NA;'),
        ("a.tsv", ' INPUT \tReference\n Café, €5? \t007\n"two\nlines"\tNA'),
        ("a.csv", "Questions for March,\n,\n" + TABLE),
        ("a.csv", "Exported,2026-01-01\nOwner,QA\n" + TABLE),
        ("a.csv", "```csv\n" + TABLE.replace(",0", ", 0") + "```\n"),
        ("a.csv", TABLE.replace('"two', '\ufeffinput,reference\n"two')),
        ("a.csv", '| input | reference |\n|---|:--:|\n| Café, €5? | 007 |\n|"two\nlines"|NA|'),
        ("a.json", f'{{"version": 2, "questions": {ARRAY}}}'),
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


def test_the_header_is_found_above_an_index():
    pandas.DataFrame({"text": ["question", "answer"], "label": ["answer", "question"]}).to_csv(
        "frame.csv"
    )
    assert [row["text"] for _, row in read_rows("frame.csv")] == ["question", "answer"]


def test_the_header_is_found_above_rows_that_are_mostly_empty():
    assert cases("a.csv", "March\ninput,notes\na\nb\nc") == [Case("a"), Case("b"), Case("c")]


def test_a_single_column_keeps_its_commas():
    assert cases("a.csv", "input\nWell, who?\nYes; no\n") == [Case("Well, who?"), Case("Yes; no")]


def test_cells_become_numbers_and_booleans_where_the_schema_asks():
    assert cases("a.csv", "SKU,Count,reference,team\n007,3.0,TRUE,2", **SCHEMAS) == [
        Case({"sku": "007", "count": 3}, True, metadata={"team": "2"})
    ]


def test_a_cell_becomes_an_object_only_where_the_schema_asks():
    assert cases("a.csv", 'input\n"{""sku"": ""1""}"', **SCHEMAS) == [Case({"sku": "1"})]
    assert cases("a.csv", 'input\n"{""sku"": ""1""}"') == [Case('{"sku": "1"}')]


@pytest.mark.parametrize("number", ["1.200", '"1,200"', "n/a", "2.5"])
def test_a_cell_that_is_not_plainly_an_integer_is_refused(number):
    told = refusal("a.csv", f"sku,count\n1,{number}", **SCHEMAS)
    assert "a.csv, row 2: in column 'count'" in told


@pytest.mark.parametrize(
    "cell", ['{"sku": "1", "sku": "2"}', "{'sku': None, 'sku': '2'}", "{sku: '1', sku: '2',}"]
)
@pytest.mark.parametrize("row", ["input\tteam\n{}\tx", "sku\tmetadata\n1\t{}"])
def test_a_repeated_key_in_a_cell_is_refused(row, cell):
    told = refusal("a.tsv", row.format(cell), **SCHEMAS)
    assert told.startswith("a.tsv, row 2: ") and "the key 'sku' appears twice" in told


def test_a_point_may_mark_thousands_only_where_cells_are_divided_by_semicolons():
    number = {"input_schema": lambda: {"type": "number"}}
    assert cases("a.csv", "input,reference\n1.200,a", **number) == [Case(1.2, "a")]
    assert "thousands or decimals" in refusal("a.csv", "input;reference\n1.200;a", **number)


def test_a_sheets_error_is_no_number():
    number = {"input_schema": lambda: {"type": "number"}}
    assert "'#DIV/0!'" in refusal("a.xlsx", workbook(data=[["input"], ["#DIV/0!"]]), **number)


def test_bare_values_and_objects_are_inputs():
    assert cases("a.json", '["a", 0, false, [1]]') == [Case("a"), Case(0), Case(False), Case([1])]
    assert cases("a.json", '[{"city": "Solo", "id": 4}]') == [Case({"city": "Solo", "id": 4})]


def test_a_key_that_the_schema_names_is_a_part_of_the_input():
    asks = {"type": "object", "properties": {"question": {"type": "string"}}}
    row = '[{"question": "Q", "expected": "A", "testCaseId": 1}]'
    assert cases("a.json", row, input_schema=lambda: asks) == [Case({"question": "Q"}, "A", "1")]


def test_a_bare_input_is_the_whole_object():
    assert cases("a.json", '[{"query": "Q", "k": 2}]', bare_inputs=True) == [
        Case({"query": "Q", "k": 2})
    ]


def test_a_conversation_is_read_whatever_the_flow_takes():
    text = {"input_schema": lambda: {"type": "string"}}
    talk = Case({"turns": ["a", "b"]})
    assert cases("a.json", '[{"turns": ["a", "b"]}]', **text) == [talk]
    assert cases("a.csv", "Turns,tags\n\"['a', 'b']\",", **text) == [talk]
    assert cases("a.csv", 'input\n"{""turns"": [""a"", ""b""]}"', **text) == [talk]


def test_expectations_stay_out_of_the_input():
    expectations = {"expectedTools": ["t"], "referenceDocuments": ["d"], "language": "id"}
    [case] = read_cases([{"sku": "1", **expectations}], input_schema=lambda: ORDER)
    assert case == Case({"sku": "1"}, metadata=expectations)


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


def test_a_slip_in_map_gets_the_nearest_name():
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
        ("a.yaml", "- input: Where is order #12?", "line 1: YAML drops the # after 'Where is"),
        ("a.yaml", "- input: a\n  reference: 50.000", "line 2: YAML reads 50.000 as the number"),
        ("a.yaml", "- input: !urgent help", "YAML drops '!urgent'"),
        ("a.json", r'[{"input": "C:\data"}]', r"line 1: \d means nothing in JSON"),
        ("a.json", '{"train": [{"input": "a"}], "test": [{"input": "b"}]}', "under 'train'"),
        ("a.json", '{"q1": {"input": "a"}, "q2": {"input": "b"}}', "under 'q1'"),
        ("a.json", '[["input", "reference"], ["a", "b"]]', "item 1: this list looks like"),
        ("a.csv", "input,reference\na,b\n\nreference,input\nd,c", "row 4: this looks like the"),
        ("a.csv", "input,reference\na,b\n\ninput,reference,tags\nc,d,e", "row 4: there are more"),
        ("a.xlsx", "input\nQ", "not a readable workbook"),
        ("a.docx", "", "no known extension"),
    ],
)
def test_what_is_ambiguous_is_refused_with_file_row_and_cause(name, text, cause):
    assert cause in refusal(name, text)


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


def test_a_home_folder_that_does_not_exist_is_a_missing_file():
    with pytest.raises(InputError, match="There is no file"):
        list(read_cases("~nobody9/cases.json"))


def test_rows_of_any_shape_come_with_their_place():
    Path("labels.csv").write_text("Review\nTest Case ID,Label,note\nc1,pass,\n")
    assert list(read_rows("labels.csv", columns=["testCaseId", "label"])) == [
        ("labels.csv, row 3", {"testCaseId": "c1", "label": "pass"})
    ]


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
