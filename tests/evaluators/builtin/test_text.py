import json
import math

import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer
from support.scoring import outcome

from nilai import NilaiError, Skip, UsageError

english = st.lists(
    st.sampled_from(
        ["The", "cat", "sat,", "on", "a", "mat.", "3.5", "don't", "x_y", "(1-2)", "well-known"]
    ),
    min_size=2,
).map(" ".join)
SCRIPTS = [
    "Harganya Rp 10.000, dll.",
    "北京是中国的首都。",
    "กรุงเทพเป็นเมืองหลวง",
    "Москва — столица",
    "दिल्ली राजधानी है",
    "👍",
]


def value(name, output, reference, **settings):
    return outcome(name, settings, output=output, reference=reference).value


@given(english, english, st.sampled_from(["rougeL", "rouge1", "rouge2"]))
def test_rouge_equals_googles_library_on_english(output, reference, variant):
    expected = RougeScorer([variant]).score(reference, output)[variant]
    found = [
        value("rouge", output, reference, variant=variant, measure=each)
        for each in ("precision", "recall", "f")
    ]
    assert found == pytest.approx(list(expected))


@given(english, st.lists(english, min_size=1, max_size=3))
def test_bleu_equals_sacrebleu_on_english(output, references):
    assert value("bleu", output, references) == pytest.approx(
        sacrebleu.sentence_bleu(output, references).score / 100
    )


@pytest.mark.parametrize("name", ["rouge", "bleu", "token_f1"])
@pytest.mark.parametrize("text", [*SCRIPTS, "", "Jakarta"])
def test_equal_texts_score_one_and_unrelated_ones_zero_in_any_script(name, text):
    assert (value(name, text, text), value(name, text, "zebra")) == (1, 0)


def test_scripts_without_spaces_count_by_the_character():
    assert value("rouge", "我喜欢猫", "我喜欢小狗") == pytest.approx(2 * 3 / (4 + 5))
    assert value("rouge", "แมวดี", "แมวขาว", measure="recall") == pytest.approx(3 / 6)
    assert value("bleu", "我喜欢小猫", "我喜欢小狗") == pytest.approx(
        (4 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** 0.25
    )


def test_marks_stay_part_of_their_word():
    assert value("token_f1", "má", "ma") == 0
    assert value("rouge", "दिल्ली राजधानी", "दिल्ली शहर") == 0.5


@given(st.text(), st.text(), st.sampled_from(["rouge", "bleu", "token_f1"]))
def test_overlap_stays_between_zero_and_one(output, reference, name):
    assert 0 <= value(name, output, reference) <= 1


def test_token_f1_ignores_articles_keeps_numbers_whole_and_names_what_is_missing():
    found = outcome("token_f1", output="The price: Rp 20.000", reference="price is Rp 10.000")
    assert found.value == pytest.approx(2 * 2 / (3 + 4))
    assert found.reason.endswith("The output lacks: is 10.000")


@pytest.mark.parametrize("name", ["exact_match", "token_f1", "rouge", "bleu"])
@pytest.mark.parametrize("reference", [["Batavia", "Jakarta"], '["Batavia", "Jakarta"]'])
def test_a_list_of_references_offers_alternatives(name, reference):
    assert value(name, "Jakarta", reference) == 1


@pytest.mark.parametrize(
    ("output", "reference", "equal"),
    [
        (" café\r\n", "cafe\u0301", True),
        (0, "0", True),
        (False, False, True),
        ("", "", True),
        ("Dog", "dog", False),
    ],
)
def test_exact_match(output, reference, equal):
    assert value("exact_match", output, reference) is equal


def test_exact_match_points_at_the_difference():
    reason = outcome("exact_match", output="a big Dog", reference="a big dog").reason
    assert "character 7" in reason
    assert "ignore_case" in reason
    assert value("exact_match", "a big Dog", "a big dog", ignore_case=True)


def test_contains_wants_every_item_unless_one_is_enough():
    found = outcome("contains", output="red and blue", reference=["red", "green"])
    assert (found.value, found.reason) == (False, "The output lacks 'green'.")
    assert value("contains", "red and blue", ["red", "green"], any_of=True)
    assert value("contains", "0 left", 0)
    assert outcome("contains", {"text": "blue"}, output="red and blue").value


@pytest.mark.parametrize("name", ["contains", "regex", "jsonata"])
def test_an_empty_check_is_skipped_instead_of_passing(name):
    with pytest.raises(Skip):
        value(name, "anything", "")


def test_deep_equal_names_the_first_difference():
    found = outcome("deep_equal", output={"a": [1.0, True]}, reference={"a": [1, 1]})
    assert (found.value, found.reason) == (False, "$.a[1] is true, expected 1.")


def test_regex_searches_anywhere_and_reads_other_values_as_json():
    assert value("genkitEval/regex", "a good dog", "go+d")
    assert not value("regex", "a good dog", "^dog")
    assert value("regex", {"n": 5, "m": [1, 2]}, r'"n":5,"m":\[1,2')


def test_exact_match_ignores_the_order_of_an_objects_keys():
    assert value("exact_match", {"a": 1, "b": 2}, {"b": 2, "a": 1})
    assert not value("exact_match", {"a": 1, "b": 2}, {"b": 1, "a": 2})


def test_regex_does_not_backtrack():
    assert not value("regex", "a" * 100_000 + "!", "(a+)+$")
    assert not value("jsonata", {"text": "a" * 100_000 + "!"}, "$contains(text, /(a+)+$/)")


def test_a_bad_pattern_is_an_error_and_in_a_setting_is_refused_before_the_run():
    with pytest.raises(NilaiError, match="look-around"):
        value("regex", "x", "(?=x)")
    with pytest.raises(UsageError, match="not valid"):
        outcome("regex", {"pattern": "("}, output="x")
    with pytest.raises(UsageError, match="not a JSONata expression"):
        outcome("jsonata", {"expression": "a ="}, output="x")


@pytest.mark.parametrize(
    ("expression", "holds"),
    [
        ("$sum(items.price) = 5", True),
        ("$count(items) > 2", False),
        ("absent", False),
        ("$contains(by, /^ann/i)", True),
    ],
)
@pytest.mark.parametrize("as_text", [True, False])
def test_jsonata(expression, holds, as_text):
    output = '{"by": "Ann", "items": [{"price": 2}, {"price": 3}]}'
    assert value("jsonata", output if as_text else json.loads(output), expression) is holds


def test_endless_jsonata_recursion_is_an_error():
    with pytest.raises(NilaiError, match="failed"):
        value("jsonata", {}, "($f := function($n) { 1 + $f($n) }; $f(1))")


@pytest.mark.parametrize(
    "text", ['{"a": 1,}', "NaN", "", "{'a': 1}", '```json\n{"a": 1}\n```', "[" * 100_000]
)
def test_valid_json_is_strict(text):
    assert outcome("valid_json", output=text).value is False


def test_valid_json_names_each_place_that_breaks_the_schema():
    schema = {
        "schema": {"type": "object", "required": ["id"], "properties": {"age": {"type": "integer"}}}
    }
    assert outcome("valid_json", schema, output='{"id": 1, "age": 3}').passed
    found = outcome("valid_json", schema, output={"age": "old"})
    assert found.reason.splitlines() == [
        "$: 'id' is a required property",
        "$.age: 'old' is not of type 'integer'",
    ]
    with pytest.raises(UsageError, match="not a valid JSON Schema"):
        outcome("valid_json", {"schema": {"type": "text"}}, output="1")


def test_the_expected_language_is_the_columns_then_the_settings_then_the_inputs():
    case = {"input": "Berapa harga paket ini?", "output": "The price of this plan is Rp 10.000."}
    assert outcome("expected_language", **case).reason == "The output is in en, and id is expected."
    assert outcome("expected_language", {"language": "en-GB"}, **case).passed
    assert not outcome(
        "expected_language", {"language": "en"}, metadata={"Language": "id"}, **case
    ).passed


def test_keys_and_code_do_not_count_as_the_outputs_language():
    output = {"the_answer_is": "Jalankan `if this is not in the list` di terminal Anda."}
    assert outcome("expected_language", {"language": "id"}, output=output).passed
    with pytest.raises(Skip, match="too few words"):
        outcome("expected_language", {"language": "id"}, output="Jakarta")
    with pytest.raises(UsageError, match="none of the codes"):
        outcome("expected_language", {"language": "Indonesian"}, output="x")


def test_semantic_similarity_sees_through_wording_and_language():
    reference = "The shop opens at nine in the morning."
    passed = [
        outcome("semantic_similarity", output=output, reference=reference).passed
        for output in (
            "Our store is open from 9 am.",
            "Toko buka pukul sembilan pagi.",
            "Cats sleep a lot.",
            "",
        )
    ]
    assert passed == [True, True, False, False]
    assert math.isclose(value("semantic_similarity", reference, reference), 1, abs_tol=0.01)


@pytest.mark.parametrize(
    ("output", "wanted", "is_found"),
    [
        ("112 days", "12", False),
        ("120 days", 12, False),
        ("12.5 days", "12", False),
        ("3.12", "12", False),
        ("1e5", "5", False),
        ("1e5", "1", False),
        ("2.5E-3 m", "3", False),
        ("2.5e+3 m", "2.5", False),
        ("2^10", "10", False),
        ("10⁵", "10", False),
        ("5½ hours", "5", False),
        ("About 1e-5.", "1e-5", True),
        ("Line5, 5eggs", "5", True),
        ("Rp12.000", "Rp12", False),
        ("112 days", "12 days", False),
        ("It is -18.", "18", False),
        ("It is −18.", "18", False),
        ("Saldo -Rp18.000", "18.000", False),
        ("You owe -$18.", "$18", False),
        ("You owe -$18.", "-18", True),
        ("Rp10-Rp18", "18", True),
        ("It is 18.", "-18", False),
        ("From 10-18", "-18", False),
        ("It is −18°C", -18, True),
        ("From 10-18", "18", True),
        ("COVID-19", "19", True),
        ("Not 112, but 12.", "12", True),
        ("Rp150.000,00", "150.000", True),
        ("Rp.5000 saja", "5000", True),
        ("- 12 days", "12 days", True),
        ("3, 1 and 2", [1, 2, 3], True),
    ],
)
def test_a_number_is_contained_only_whole_and_with_its_sign(output, wanted, is_found):
    assert value("contains", output, wanted) is is_found


@given(st.integers(-(10**6), 10**6), st.integers(-(10**6), 10**6))
def test_only_the_same_number_matches(said, wanted):
    assert value("contains", f"It is {said}.", wanted) is (said == wanted)
    assert value("token_f1", str(said), wanted) == (said == wanted)
    assert value("token_f1", str(said), -said) == (said == 0)


@pytest.mark.parametrize("reference", [[1, 2, 3], "[1, 2, 3]", "[1,2,3]"])
def test_a_list_of_numbers_is_one_value(reference):
    assert not value("exact_match", 1, reference)
    assert not value("exact_match", "1", reference)
    assert value("exact_match", [1, 2, 3], reference)


@pytest.mark.parametrize("name", ["exact_match", "deep_equal"])
@pytest.mark.parametrize("other", [-math.inf, None, math.nan])
def test_infinity_equals_only_itself(name, other):
    assert not value(name, {"x": math.inf}, {"x": other})
    assert value(name, {"x": math.inf}, {"x": math.inf})


@pytest.mark.parametrize(
    "expression",
    [
        "$reduce([1..40], function($text, $n) { $text & $text }, 'ab')",
        "$string($reduce([1..40], function($o, $n) { {'a': $o, 'b': $o} }, 'ab'))",
        "$pad('a', 2000000000)",
        "($big := $pad('a', 1000000); $join([1..2000].('a'), $big))",
        "($big := $pad('a', 1000000); $replace($big, ' ', $big))",
        "($big := $pad('a', 100000); $replace($big, / /, $big))",
        "($big := $pad('a', 1000000); [1..2000].($big & 'a'))",
    ],
)
def test_a_jsonata_expression_cannot_build_a_vast_text(expression):
    with pytest.raises(NilaiError, match="builds more than"):
        value("jsonata", {}, expression)


def test_the_guarded_jsonata_functions_still_work():
    expression = "$join([$pad(a, 3, '.'), $replace(a, /x/, 'y'), a.$replace('x', 'z')], '+')"
    assert value("jsonata", {"a": "x"}, f"{expression} = 'x..+y+z'")


@pytest.mark.parametrize("name", ["token_f1", "rouge", "bleu"])
@pytest.mark.parametrize(
    ("output", "reference", "value"), [("-5", "5", 0), ("5", "−5", 0), ("−5", "-5", 1)]
)
def test_an_overlap_of_words_heeds_a_numbers_sign(name, output, reference, value):
    assert outcome(name, output=output, reference=reference).value == value
