"""An expected answer does not reach the app from any depth of its input."""

import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nilai
from nilai.errors import InputError
from nilai.formats.cases import read_cases
from nilai.formats.reading import Reading
from nilai.records import Case

ANSWER_NAMES = ["reference", "ideal", "truth", "ground_truth", "expected", "expectedOutput"]
ANSWER_NAMES += ["answer", "jawaban", "target", "label", "gold", "solution", "outputs"]
ANSWER_NAMES += ["correct_answer", "best_answer", "Kunci Jawaban", "completion"]
DECLARED = {"type": "object", "properties": {"text": {"type": "string"}}}


def sample_of(row, flow=lambda given: given, **options):
    [result] = nilai.evaluate(flow, [row], [], **options).results()
    return result.sample


def row_of(reference=None, **more):
    row = {"input": {"topic": "Q", **more}}
    return row if reference is None else row | {"reference": reference}


def samples(target, source, evaluators=(), **options):
    run = nilai.evaluate(target, source, list(evaluators), **options)
    return [result.sample for result in run.results()]


def untyped(chat):
    return str(chat)


@pytest.mark.parametrize(
    ("row", "options"),
    [
        (row_of(meta={"expected_answer": "A"}), {}),
        (row_of("A", meta={"gold": "A"}), {}),
        (row_of("A", meta={"label": "A"}), {}),
        (row_of(meta={"gold": "A", "ground_truth": "A"}), {}),
        (row_of(meta={"gold": "A"}), {"mapping": {"reference": "input.meta.gold"}}),
        (row_of(meta={"x": "A"}), {"mapping": {"reference": "input.meta.x"}}),
        ({"topic": "Q", "meta": {"x": "A"}}, {"mapping": {"reference": "meta.x"}}),
    ],
)
def test_a_nested_answer_is_the_reference_and_is_kept_from_the_app(row, options):
    sample = sample_of(row, **options)
    assert (sample.output, sample.reference) == ({"topic": "Q"}, "A")


@pytest.mark.parametrize(
    ("row", "path", "column"),
    [
        (row_of(meta={"gold": "A"}), "meta.gold", ""),
        (row_of(a={"b": {"solution": "A"}}), "a.b.solution", ""),
        (row_of(metadata={"label": "A"}), "metadata.label", ""),
        (row_of(answer="A"), "answer", ""),
        (row_of(true_intent="A"), "true_intent", ""),
        (row_of(hasil_yang_diharapkan="A"), "hasil_yang_diharapkan", ""),
        ({"input": {"query": "Q", "label": "A"}}, "label", ""),
        (row_of(parts=[{"q": "Q", "expected": "A"}]), "parts.expected", ""),
        (row_of(messages=[{"role": "user", "content": "Q", "ideal": "A"}]), "messages.ideal", ""),
        ({"input": [{"q": "Q", "expected": "A"}]}, "expected", ""),
        ({"input": '{"q": "Q", "expected": "A"}'}, "expected", ""),
        (row_of("It is A", meta={"gold": "A"}), "meta.gold", "reference"),
        (row_of("It is A", expected_answer="A"), "expected_answer", "reference"),
    ],
)
def test_a_key_in_doubt_is_the_users_to_settle(row, path, column):
    with pytest.raises(InputError, match=rf"'{path}' could be.*--map reference={column}\.$"):
        sample_of(row)
    assert sample_of(row, mapping={"reference": column}).output == row["input"]


@pytest.mark.parametrize(
    "row",
    [
        row_of(route={"source": "id", "target": "en"}, order={"reference": "INV-7"}),
        row_of("A", examples=[{"text": "Q", "label": "A"}], options={"first": "A"}),
        row_of(history=[{"question": "Q", "answer": "A"}]),
        row_of("correct", answer="A"),
    ],
)
def test_an_apps_own_keys_reach_it(row):
    assert sample_of(row).output == row["input"]


def test_a_key_that_the_flows_type_names_reaches_it():
    class Prices(pydantic.BaseModel):
        gold: int

    def quote(topic: str, prices: Prices) -> int:
        return prices.gold

    assert sample_of(row_of(prices={"gold": 7}), quote).output == 7


@given(
    name=st.sampled_from(ANSWER_NAMES),
    spell=st.sampled_from([str, str.upper, str.title]),
    key=st.sampled_from(["text", "question", "input", "vars", "inputs"]),
    schema=st.sampled_from([None, {"type": "string"}, {"type": "object"}, DECLARED]),
)
def test_an_expected_answer_never_reaches_the_app(name, spell, key, schema):
    row = {key: {"text": "Q"} if key in ("vars", "inputs") else "Q", spell(name): "SECRET"}
    try:
        [case] = read_cases([row], input_schema=lambda: schema)
    except InputError as error:
        assert "--map" in str(error)
    else:
        assert "SECRET" not in str(case.input)


def test_a_key_that_may_be_the_answer_is_the_users_to_settle():
    rows = [{"text": "Halo", "target": "en"}]
    with pytest.raises(InputError, match="--map reference=target"):
        list(read_cases(rows))
    assert list(read_cases(rows, Reading({"reference": ""}))) == [Case(rows[0])]
    assert list(read_cases(rows, Reading({"reference": "target"}))) == [
        Case({"text": "Halo"}, "en")
    ]
    declared = {"type": "object", "properties": {"text": {}, "target": {}}}
    assert list(read_cases(rows, input_schema=lambda: declared)) == [Case(rows[0])]


def test_a_column_that_looks_like_a_reference_is_pointed_out(cli, write):
    write("a.csv", "input,output,Best Answer,expectedTools,team\nQ,A,A,[],1")
    told = cli("eval:run", "a.csv", "-e", "none", status=0).stderr
    assert "Read a.csv: input from 'input'; output from 'output'; metadata from" in told
    assert "--map 'reference=Best Answer'" in told
    assert told.count("looks like") == 1


@pytest.mark.parametrize("key", ["correct_label", "true_label", "answer"])
def test_the_answer_in_an_item_of_openai_does_not_reach_the_app(key):
    [sample] = samples(untyped, [{"item": {"ticket_text": "No signal", key: "Hardware"}}])
    assert (sample.input, sample.reference) == ({"ticket_text": "No signal"}, "Hardware")


def test_an_answer_among_langsmiths_input_columns_does_not_reach_the_app(write):
    table = write("a.csv", "input_topic,input_ground_truth,output_note\nQ,SECRET,A")
    assert samples(untyped, table)[0].input == {"topic": "Q"}


def test_a_copy_of_the_reference_inside_the_input_does_not_reach_the_app():
    row = {"input": {"topic": "Q", "expected_answer": "SECRET"}, "reference": "SECRET"}
    assert samples(untyped, [row])[0].input == {"topic": "Q"}


ANY_NAME = st.text("abcdefghijklmnopqrstuvwxyz_", min_size=1).map("x{}".format)


@given(name=ANY_NAME)
def test_a_flow_that_names_its_keys_gets_no_other(name):
    [case] = read_cases([{"text": "Q", name: "SECRET"}], input_schema=lambda: DECLARED)
    assert case == Case({"text": "Q"}, metadata={name: "SECRET"})


def test_a_misspelt_option_is_an_error_and_not_metadata():
    def book(city: str, guests: int, nights: int = 1) -> int:
        return nights

    assert sample_of({"city": "Solo", "guests": 2, "verdict": 1}, book).output == 1
    assert "nihgts" in sample_of({"city": "Solo", "guests": 2, "nihgts": 3}, book).error


@pytest.mark.parametrize("is_stored", [False, True])
def test_a_key_that_always_holds_the_reference_is_refused_under_any_name(is_stored):
    rows = [row_of(kind, about={"kategori": kind}) for kind in ("billing", "tech")]
    source = nilai.Dataset.create("tickets", rows) if is_stored else rows
    with pytest.raises(InputError, match=r"'about\.kategori' could be the expected answer"):
        samples(untyped, source)


def test_a_key_that_holds_the_reference_by_chance_reaches_the_app():
    rows = [row_of(2, a=2, b=0), row_of(5, a=2, b=3)]
    assert [each.input for each in samples(untyped, rows)] == [row["input"] for row in rows]


def test_the_user_is_told_when_the_app_gets_whole_rows():
    list(read_cases([{"text": "Q", "mood": "glad"}], reading := Reading()))
    assert "--map reference=KEY" in reading.notes[0]


def test_a_flow_that_takes_text_gets_json_with_a_repeated_key():
    assert sample_of({"input": '{"a": 1, "a": 2}'}).output == '{"a": 1, "a": 2}'


@pytest.mark.parametrize("key", ["hasil", "result", "verdict", "harapan"])
def test_a_whole_row_with_a_key_that_people_give_to_answers_is_refused(key):
    with pytest.raises(InputError, match=f"'{key}' could be the expected answer"):
        sample_of({"topic": "Q", key: "A"})
