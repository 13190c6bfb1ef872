"""Encodings, quotes and empty columns: a file is read rightly, or refused."""

import csv
import io
import sys
from pathlib import Path

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.files import cases, refusal

import nilai
from nilai.errors import InputError, UsageError
from nilai.formats.disk import UnknownEncoding
from nilai.records import Case

PHRASES = {
    "cp1254": ["Başkent", "Siparişim nerede?", "Türkiye’nin başkenti neresidir?", "ılık su"],
    "cp1250": ["Łódź", "Děkuji", "Győr", "Bucureşti"],
    "cp1252": ["à la carte", "señor", "£5", "Größe", "What’s the price?"],
    "cp932": ["東京", "首都はどこですか", "犬は狼から家畜化されました"],
    "mac_roman": ["déjà vu", "Café mana?", "What’s the price?"],
    "gbk": ["狗是从狼驯化而来的"],
    "cp874": ["สวัสดี"],
    "cp1251": ["Да", "Москва", "Какая столица России?"],
}
PLAIN = "Bagaimana cara mengembalikan barang yang saya beli?"
TURKISH = "input,output\nBaşkent,Ankara\n".encode("cp1254")
CLEAN = [Case("Café, €5?", "007"), Case("two\nlines", "NA")]
TABLE = 'input,reference\n"Café, €5?",007\n"two\nlines",NA\n'


@pytest.mark.parametrize("encoding", PHRASES)
@pytest.mark.parametrize(("rows", "plain_rows"), [(1, 0), (40, 0), (1, 30)])
def test_legacy_text_is_read_rightly_or_its_encoding_is_asked_for(encoding, rows, plain_rows):
    for phrase in PHRASES[encoding]:
        inputs = [PLAIN] * plain_rows + [phrase] * rows
        content = "\n".join(["input", *inputs]).encode(encoding)
        try:
            read = cases("a.csv", content)
        except UnknownEncoding:
            read = cases("a.csv", content, encoding=encoding)
        assert read == list(map(Case, inputs))


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Jum’at libur?"),
        ("cp1252", "Buka 09.00–17.00"),
        ("cp1252", "Nestlé ‘Bring’ a—b…"),
        ("cp1252", "Pokémon"),
        ("cp1252", "à la carte"),
        ("cp1252", "Größe"),
        ("cp1252", "¿Dónde está mi pedido? Mañana será el último día"),
        ("shift_jis", "犬は狼から家畜化されました"),
        ("gbk", "狗是从狼驯化而来的"),
        ("cp1251", "Какая столица России?"),
    ],
)
@pytest.mark.parametrize("plain_rows", [0, 30])
def test_legacy_text_that_is_not_in_doubt_is_read(encoding, text, plain_rows):
    inputs = [PLAIN] * plain_rows + [text]
    assert cases("a.csv", "\n".join(["input", *inputs]).encode(encoding)) == list(map(Case, inputs))


def test_a_file_of_two_encodings_is_refused():
    joined = "input\ncafé\n".encode() + "it’s\n".encode("cp1252")
    assert "its encoding is not certain" in refusal("a.csv", joined)


def test_unicode_does_not_wait_for_the_detector(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert cases("a.json", '["Łódź"]') == [Case("Łódź")]


def test_an_encoding_is_named_by_flag_config_or_python(cli, write):
    Path("a.csv").write_bytes(TURKISH)
    assert "--encoding" in cli("eval:run", "a.csv", "-e", "none", status=2).stderr
    named = cli("eval:run", "a.csv", "-e", "none", "--encoding", "cp1254", status=0)
    assert "a.csv as cp1254" in named.stderr
    run = nilai.evaluate(None, "a.csv", [], encoding="cp1254")
    assert [result.sample.input for result in run.results()] == ["Başkent"]
    write("nilai.toml", 'encoding = "cp1254"')
    assert [case.input for case in nilai.Dataset.create("cities", "a.csv")] == ["Başkent"]


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_named_encoding_does_not_spoil_a_unicode_file(saved_as):
    content = "input\nBaşkent".encode(saved_as)
    assert cases("a.csv", content, encoding="cp1254") == [Case("Başkent")]


@pytest.mark.parametrize("encoding", ["turkish!", "rot13", "\0"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(UsageError, match="There is no encoding"):
        cases("a.csv", TURKISH, encoding=encoding)


@pytest.mark.parametrize("name", ["a.tsv", "a.csv"])
@given(rows=st.integers(2, 6), data=st.data())
def test_two_stray_quotes_never_join_rows(name, rows, data):
    table = [[f"question {row}", f"answer {row}", "team"] for row in range(rows)]
    first, last = sorted(data.draw(st.sets(st.integers(0, rows - 1), min_size=2, max_size=2)))
    opened, closed = data.draw(st.integers(0, 2)), data.draw(st.integers(0, 2))
    table[first][opened] = '"' + table[first][opened]
    table[last][closed] += '"'
    lines = map(("\t" if name == "a.tsv" else ",").join, [["input", "reference", "team"], *table])
    assert f"row {first + 2}" in refusal(name, "\n".join(lines))


def test_two_stray_quotes_never_join_the_rows_of_a_single_column():
    text = 'input\nWho?\n"Laskar Pelangi karya siapa?\nWhere?\nHarga TV 32"\n'
    assert "row 3: a stray quote joins this row to the next 2" in refusal("a.csv", text)


@pytest.mark.parametrize(("line_end", "other"), [("\r\n", "Who?"), ("\n", "Hello, who?")])
def test_a_single_column_that_a_program_wrote_may_have_a_cell_of_two_lines(line_end, other):
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows([["input"], ["Add:\n1\n2"], [other]])
    assert cases("a.csv", text.getvalue().encode()) == [Case("Add:\n1\n2"), Case(other)]


@pytest.mark.parametrize(
    ("rows", "inputs"),
    [('TV 32"\nWho?\nTV 40"', ['TV 32"', "Who?", 'TV 40"']), ('"a\nb"\nc', ["a\nb", "c"])],
)
def test_two_quotes_that_leave_no_doubt_are_read(rows, inputs):
    assert cases("a.csv", f"input\n{rows}\n") == list(map(Case, inputs))


@pytest.mark.parametrize(
    "rows",
    [
        "Who?,Ayu,\nHalo, apa kabar?,Baik,",
        "Who?,Ayu\nHalo, apa kabar?,Baik",
        "Who?,Ayu\nHow much?,1,200",
        '"Who,\nand why?",Ayu,\nHalo, apa kabar?,,',
    ],
)
def test_a_comma_in_text_does_not_shift_a_row_into_an_empty_column(rows):
    assert "row 3: the comma in" in refusal("a.csv", f"input,reference,note\n{rows}\n")


@pytest.mark.parametrize(
    "text",
    [
        'input,reference,note\nWho,Ayu\n"Halo, Bu",Baik,new\n',
        'input, reference, note\nWho, Ayu\n"Halo, Bu", Baik, new\n',
        'input,reference,note\nWho, Ayu,\n"Halo, Bu",Baik,new\n',
    ],
)
def test_a_short_row_or_a_space_after_a_comma_is_no_fault_by_itself(text):
    read = [(case.input, case.reference) for case in cases("a.csv", text)]
    assert read == [("Who", "Ayu"), ("Halo, Bu", "Baik")]


@pytest.mark.parametrize(
    "cell",
    ["Hello, world\nsecond line", "Dear Sir,\nthanks", "Rp 1,000\nmore", "Add these:\n1\n2,3"],
)
def test_a_cell_of_several_lines_is_not_taken_for_stray_quotes(cell):
    csv.writer(text := io.StringIO()).writerows([["input", "reference"], [cell, "a"], ["b", cell]])
    assert cases("a.csv", text.getvalue()) == [Case(cell, "a"), Case("b", cell)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "input,output\na,\nb, \n"),
        ("a.json", '[{"input": "a", "output": null}]'),
        ("a.jsonl", '{"question": "a", "response": null}'),
    ],
)
def test_an_output_column_that_is_wholly_empty_is_refused(name, text):
    assert "no row has an output" in refusal(name, text, raw=True)


def test_a_data_frame_with_no_output_in_any_row_is_refused():
    with pytest.raises(InputError, match="no row has an output"):
        nilai.evaluate(None, pandas.DataFrame({"input": ["a"], "output": [None]}), [])


def test_asking_about_a_file_does_not_replace_it(cli, write):
    write("chats.csv", "state\nHello\n")
    asked = cli("ask", "Is it polite?", "--file", "chats.csv", "-o", "chats.csv", status=2)
    assert "is also the input" in asked.stderr


def test_a_long_cell_is_read_and_the_limit_of_the_csv_module_is_left_alone():
    limit = csv.field_size_limit()
    Path("long.csv").write_text(f"input,output\nq,{'a' * (limit + 1)}\n")
    [result] = nilai.evaluate(None, "long.csv", []).results()
    assert len(result.sample.output) == limit + 1
    assert csv.field_size_limit() == limit < 1_000_000


def test_utf16_is_read_in_either_byte_order():
    assert cases("a.csv", f"\ufeff{TABLE}".encode("utf-16-be")) == CLEAN


@pytest.mark.parametrize(
    "text", ['<meta charset="windows-1252"> café', "# coding: cp1252 é", "\x1b[31m€5\0", "½ µm"]
)
def test_valid_utf8_is_never_taken_for_anything_else(text):
    assert cases("a.tsv", f"input\n{text}") == [Case(text)]
