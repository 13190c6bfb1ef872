"""Exports keep every score, read back unchanged, are atomic and hold no live formula."""

import csv
import json
import tracemalloc
from pathlib import Path

import openpyxl
import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from support.exports import read_results

import nilai
from nilai.errors import UsageError
from nilai.formats.cases import read_cases
from nilai.formats.export import EXPORT_FORMATS, check_output, write_cases, write_results
from nilai.records import ABSENT, Case, Outcome, Result, Sample
from nilai.values import encode

AWKWARD = [
    "",
    " a ",
    "42",
    "true",
    '"q"',
    "=1+1",
    "'=x",
    "-",
    "a\r\nb\r",
    "\0",
    "<r>x</r>",
    "_x0041_",
    "```",
    "TRUE",
]
texts = st.sampled_from(AWKWARD) | st.text(max_size=12)
scalars = (
    st.booleans()
    | st.integers(-(2**63), 2**63)
    | st.floats(allow_nan=False, allow_infinity=False)
    | texts
)
values = st.recursive(
    st.none() | scalars, lambda inner: st.lists(inner) | st.dictionaries(texts, inner), max_leaves=4
)
objects = st.dictionaries(texts, values, max_size=2)
optional = st.just(ABSENT) | values
reasons = texts.filter(bool)


def outcomes(name, score_id=None):
    graded = (
        st.none() | st.booleans(),
        st.none() | texts,
        st.just(score_id),
        st.booleans(),
        st.booleans(),
        objects,
    )
    return st.builds(Outcome, st.just(name), st.just("scored"), scalars, *graded) | st.builds(
        Outcome,
        st.just(name),
        st.sampled_from(["skipped", "errored"]),
        reason=reasons,
        score_id=st.just(score_id),
    )


samples = st.builds(
    Sample,
    reasons,
    values,
    optional,
    st.none() | st.lists(values, max_size=2),
    optional,
    st.none() | texts,
    st.lists(texts, max_size=2),
    st.lists(texts, max_size=2),
    objects,
    st.integers(0, 3),
)
scored = st.tuples(outcomes("a"), outcomes("x/b", "one"), outcomes("x/b", "two_score")).map(list)


@pytest.mark.parametrize("format", EXPORT_FORMATS)
@settings(phases=[Phase.explicit, Phase.generate])  # Shrinking a failure here takes over a minute.
@given(rows=st.lists(st.tuples(samples, scored), max_size=2))
@example(
    rows=[
        (
            Sample("long", "😀" * 20_000, "x" * 100_000, ["\x01" * 9000]),
            [Outcome("a", "scored", 0.1 + 0.2)],
        )
    ]
)
def test_results_read_back_unchanged(format, rows):
    results = [Result(position, *row) for position, row in enumerate(rows)]
    write_results(f"out.{format}", results, metrics=["a"])
    read = list(read_results(f"out.{format}"))
    assert read == results
    assert [encode(result.sample.output) == b"true" for result in read] == [
        row[0].output is True for row in rows
    ]


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_a_dataset_reads_back_with_its_types(format):
    cases = [
        Case({"n": 1}, "42", "a", tags=["x, y"], metadata={"k": [1]}),
        Case(" =x", 42),
        Case("", None),
    ]
    write_cases(f"out.{format}", cases)
    assert list(read_cases(f"out.{format}")) == cases


RESULT = Result(
    0,
    Sample("c1", "=cmd|x", "@SUM(1)", ["é"], repeat=1),
    [
        Outcome(
            "faithfulness", "scored", -0.5, False, "+why", uncertain=True, details={"claims": []}
        ),
        Outcome("regex", "skipped", reason="The case has no reference."),
        Outcome("own", "errored", reason="ValueError"),
    ],
)


def test_a_workbook_keeps_a_whole_float_apart_from_an_integer():
    nilai.evaluate(None, [{"input": 1, "output": 1.0}], []).export("run.xlsx")
    [result] = nilai.evaluate(None, "run.xlsx", []).results()
    assert repr((result.sample.input, result.sample.output)) == "(1, 1.0)"


def test_json_rows_are_genkits_and_an_outcome_without_a_score_says_why():
    write_results("out.json", [RESULT])
    [row] = json.loads(Path("out.json").read_text(encoding="utf-8"))
    assert row.pop("metrics") == [
        {
            "evaluator": "/evaluator/faithfulness",
            "score": -0.5,
            "status": "FAIL",
            "rationale": "+why",
            "uncertain": True,
            "details": {"claims": []},
        },
        {
            "evaluator": "/evaluator/regex",
            "skipped": True,
            "status": "UNKNOWN",
            "rationale": "The case has no reference.",
        },
        {"evaluator": "/evaluator/own", "status": "UNKNOWN", "error": "ValueError"},
    ]
    assert row == {
        "testCaseId": "c1",
        "input": "=cmd|x",
        "output": "@SUM(1)",
        "context": ["é"],
        "traceIds": [],
        "repeat": 1,
    }


def test_a_spreadsheet_holds_text_where_it_would_run_a_formula():
    write_results("out.csv", [RESULT])
    write_results("out.xlsx", [RESULT])
    with open("out.csv", encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["input"], row["output"], row["/evaluator/faithfulness_rationale"]) == (
        "'=cmd|x",
        "'@SUM(1)",
        "'+why",
    )
    assert row["/evaluator/faithfulness_score"] == "-0.5"
    cells = {cell.value: cell.data_type for cell in openpyxl.load_workbook("out.xlsx").active[2]}
    assert (cells["=cmd|x"], cells[-0.5]) == ("s", "n")


def test_genkits_own_csv_reads_as_results():
    header = "testCaseId,input,output,error,context,traceIds,"
    header += "/evaluator/a_score,/evaluator/a_error,/evaluator/a_spanId"
    Path("theirs.csv").write_text(
        f'{header}\nc1,Q,A,,"[""C""]","[""t""]",true,,s\nc2,Q,A,,[],[],,boom,s\n'
    )
    first, second = read_results("theirs.csv")
    assert (first.sample.context, first.outcomes) == (["C"], [Outcome("a", "scored", True)])
    assert second.outcomes == [Outcome("a", "errored", reason="boom")]


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_a_failed_export_leaves_the_old_file_and_nothing_else(format, project):
    def breaking():
        yield RESULT
        raise KeyboardInterrupt

    (folder := project / "out").mkdir()
    (folder / f"old.{format}").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_results(folder / f"old.{format}", breaking())
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


def test_a_bad_output_path_is_found_before_the_run():
    Path("file").touch()
    for path, cause in (
        ("out.pdf", "Choose from"),
        (".", "it is a folder"),
        ("file/out.json", "not a folder"),
    ):
        with pytest.raises(UsageError, match=cause):
            check_output(path)
    assert (check_output("new/OUT.CSV"), check_output("out.txt", "jsonl")) == ("csv", "jsonl")


@pytest.mark.parametrize("format", ["json", "jsonl", "csv"])
def test_memory_stays_flat_in_exporting_and_reading(format, monkeypatch):
    monkeypatch.setattr("nilai.formats.disk._SAMPLE_BYTES", 1 << 16)
    write_cases(f"warm.{format}", [Case("x" * (5 << 20))])
    list(read_cases(f"warm.{format}"))
    tracemalloc.start()
    try:
        write_cases(f"big.{format}", (Case(f"{number:010000}") for number in range(3000)))
        count = sum(1 for _ in read_cases(f"big.{format}"))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert count == 3000
    assert peak < 8 << 20  # The file is 30 MB.


def test_more_rows_than_a_sheet_holds_are_refused_and_leave_no_file(monkeypatch):
    monkeypatch.setattr("nilai.formats.table_export._SHEET_ROWS", 4)
    write_cases("fits.xlsx", [Case("a")] * 3)
    with pytest.raises(UsageError, match=r"Use \.csv"):
        write_cases("over.xlsx", [Case("a")] * 4)
    assert [path.name for path in Path().iterdir() if path.is_file()] == ["fits.xlsx"]
