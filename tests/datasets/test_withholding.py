"""An expected answer does not reach the app from any depth of its input."""

import pydantic
import pytest

import nilai
from nilai.errors import InputError


def sample_of(row, flow=lambda given: given, **options):
    [result] = nilai.evaluate(flow, [row], [], **options).results()
    return result.sample


def row_of(reference=None, **more):
    row = {"input": {"topic": "Q", **more}}
    return row if reference is None else row | {"reference": reference}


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
