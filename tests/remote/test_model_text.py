import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nilai.remote.model_text import read_json, read_verdict
from nilai.text.thinking import split_thinking


@pytest.mark.parametrize(
    "text",
    [
        '```json\n{"a": 1}\n```\nNo, on reflection:\n{"a": 2}',
        '```json\n{"a": 1}\n```\nFinal:\n```json\n{"a": 2}\n```',
        'Here is my verdict: {"a": 2} I hope that helps [1].',
        'Perhaps {"a": 1}.\n</think>\n{"a": 2}',
        '<reasoning>Perhaps {"a": 1}.</reasoning>{"a": 2}',
        'The set {1, 2} says: {"a": 2}',
    ],
)
def test_the_final_json_is_read(text):
    assert read_json(text) == {"a": 2}


@pytest.mark.parametrize(
    "text",
    [
        '{"a": 1} or rather {"a": ',
        '{"a": 1}, though the text asks for {"a": 2} here.',
        '{"items": [{"a": 1}, {"a"',
        '<think>{"a": 1}',
        '{"a": NaN}',
        "[" * 100_000,
        "Yes.",
    ],
    ids=lambda text: text[:20],
)
def test_a_draft_or_a_fragment_is_not_taken_for_the_answer(text):
    with pytest.raises(ValueError):
        read_json(text)


@pytest.mark.parametrize(
    "text",
    [
        '```json\n{"a": 1}\n```\nWait, that is wrong.',
        '{"a": 1} Maaf, sebenarnya tidak.',
        '{"a": 1}\nFinal:\n{"a": 2}',
        '{"a": 1, "a": 2}',
    ],
)
def test_a_verdict_that_may_have_been_taken_back_is_none(text):
    with pytest.raises(ValueError):
        read_verdict(text)


def test_a_verdict_may_follow_prose_and_repeat_itself():
    assert read_verdict('I think {"a": 2}, so:\n```json\n{"a": 2}\n```.') == ({"a": 2}, False)


def test_latex_in_a_string_is_kept():
    assert read_json(r'{"reason": "As \(x\) is 2"}') == {"reason": r"As \(x\) is 2"}


@given(st.dictionaries(st.text(), st.text() | st.sampled_from(["</think>{", "```", "\\("])))
def test_any_object_is_read_back_from_among_prose(value):
    assert read_json(f"<think>Hm.</think>So:\n```json\n{json.dumps(value)}\n```\nDone.") == value


@pytest.mark.parametrize(
    "text",
    [
        "<think>Hm.</think>Bandung",
        "<THINK>Hm.</THINK>Bandung",
        "Hm.</think>\n\nBandung",
        " <thought>Hm.</thought> Bandung",
    ],
)
def test_thinking_is_kept_apart(text):
    assert split_thinking(text) == ("Hm.", "Bandung")


@pytest.mark.parametrize("text", ["Wrap it in <think>this</think>.", "End it with `</think>`."])
def test_an_answer_about_the_tags_stays_whole(text):
    assert split_thinking(text) == ("", text)
