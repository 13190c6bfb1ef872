import pytest

from nilai.errors import Skip
from nilai.genkit.connect import _typed


@pytest.mark.parametrize(
    "error",
    ["Context was not provided", "a reference is required", "Missing 'reference'", "no context"],
)
def test_an_evaluator_that_asks_for_an_absent_field_skips_the_case(error):
    assert isinstance(_typed(error, ["reference", "context"]), Skip)


@pytest.mark.parametrize(
    "error", ["ReferenceError: x is not defined", "The model's context length is 8192 tokens"]
)
def test_a_crash_that_only_mentions_an_absent_field_stays_an_error(error):
    assert not isinstance(_typed(error, ["reference", "context"]), Skip)
