"""JSON and YAML as people type them, and as programs dump them."""

import pytest
from support.files import cases, refusal

from nilai.errors import InputError
from nilai.formats.cases import read_cases
from nilai.formats.json_text import parse_json
from nilai.records import Case


def test_yaml_scalars_stay_text_unless_json_would_read_them():
    text = "- &base {input: [no, 12:30, 2026-03-01, 0x1F, 1.5, true, '2'], reference: }\n"
    text += "- {<<: *base, reference: x}"
    first, second = cases("a.yaml", text)
    assert first == Case(["no", "12:30", "2026-03-01", "0x1F", 1.5, True, "2"])
    assert second == Case(first.input, "x")


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("- 3.10", "input"),
        ("- question: 3.10", "input"),
        ("- {input: a, id: 3.10}", "id"),
        ("cases:\n- {input: a, kunci jawaban: 3.10}", "reference"),
        ("- {input: a, price: &price 3.10, reference: *price}", "reference"),
        ("- {vars: {q: a}, assert: [{type: equals, value: 3.10}]}", "reference"),
    ],
)
def test_a_yaml_field_that_would_lose_digits_is_refused(text, field):
    assert f"YAML reads the {field} 3.10 as the number 3.1." in refusal("a.yaml", text)


def test_yaml_fields_that_lose_no_digits_are_read():
    text = "- {id: 007, input: 007, reference: '3.10'}\n- {input: 3.0, reference: 0.00001}"
    assert cases("a.yaml", text) == [Case("007", "3.10", id="007"), Case(3.0, 0.00001)]


def test_prices_in_yaml_stay_numbers():
    text = "- {input: {price: 12.50}, reference: 12.5, cost: 12.50, metadata: {expected: 0.10}}"
    metadata = {"cost": 12.5, "expected": 0.1}
    assert cases("a.yaml", text) == [Case({"price": 12.5}, 12.5, metadata=metadata)]
    schemas = dict.fromkeys(["input_schema", "reference_schema"], lambda: {"type": "number"})
    assert cases("a.yaml", "- {input: 12.50, reference: 25.00}", **schemas) == [Case(12.5, 25)]


def test_a_key_may_repeat_in_other_objects_texts_and_comments():
    typed = "[{input: {input: 'input: }', a: [{a: 1}, {a: 2}]}, // input: 3\n}]"
    assert cases("a.json", typed) == [Case({"input": "input: }", "a": [{"a": 1}, {"a": 2}]})]


def test_a_repeated_key_in_typed_json_is_refused():
    with pytest.raises(InputError, match="--context: the key 'uid' appears twice"):
        parse_json('{"uid": 1, "uid": 2}', "--context")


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


def test_yamls_comments_and_quoted_number_signs_are_read():
    text = "# 12 cases\n- input: 'Order #12' #1 of all\n- input: b # 2 of all\n- input: C#7"
    assert cases("a.yaml", text) == [Case("Order #12"), Case("b"), Case("C#7")]


def test_a_conversation_alone_in_a_file_is_one_case():
    talk = {"turns": [{"input": "a"}, {"input": "b"}]}
    assert list(read_cases(talk)) == [Case(talk)]
