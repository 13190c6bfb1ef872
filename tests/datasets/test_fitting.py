"""An input takes the shape that its target asks for."""

import json
from datetime import date

import pytest

import nilai
from nilai.datasets.fitting import Fitting
from nilai.formats.json_schema import Wanted
from nilai.records import Case

USER = {"role": "user", "content": "Capital?"}
SYSTEM = {"role": "system", "content": "Be brief."}
REPLY = {"role": "assistant", "content": "Jakarta"}


def ask(question: str) -> str:
    return "Jakarta" if question == "Capital?" else f"I got {question!r}"


def samples(target, source, evaluators=(), **options):
    run = nilai.evaluate(target, source, list(evaluators), **options)
    return [result.sample for result in run.results()]


def untyped(chat):
    return str(chat)


def listed(messages: list[dict]) -> str:
    return str(messages)


def in_language(question: str, lang: str = "id"):
    return f"{question} ({lang})"


@pytest.mark.parametrize(
    ("input", "request_"),
    [
        ([SYSTEM, USER], {"messages": [SYSTEM, USER]}),
        (json.dumps([USER]), {"messages": [USER]}),
        ({"messages": [USER, REPLY]}, {"messages": [USER]}),
        ({"question": "Capital?"}, "Capital?"),
    ],
)
def test_a_model_gets_messages_as_a_request_without_the_answer(input, request_):
    assert Fitting(Wanted(None, None), is_model=True)(Case(input)).input == request_


def test_a_flow_that_takes_messages_does_not_get_the_last_reply():
    def chat(messages: list[dict]) -> str:
        return messages[-1]["content"]

    [sample] = samples(chat, [{"messages": [USER, REPLY]}])
    assert (sample.output, sample.reference) == ("Capital?", "Jakarta")


def test_an_object_is_unwrapped_only_if_its_key_names_the_question():
    def capital(country: str) -> str:
        return country

    rows = [{"input": {"country": "Peru"}}, {"input": {"order_id": "12"}}]
    named, other = samples(capital, rows)
    assert named.output == "Peru"
    assert "valid string" in other.error
    assert samples(ask, rows[:1], mapping={"input": "input.country"})[0].input == "Peru"


def test_a_flow_that_takes_text_gets_all_the_messages():
    assert samples(ask, [{"input": [SYSTEM, USER]}])[0].input == "Be brief.\n\nCapital?"


def test_a_case_has_the_same_id_whatever_it_is_run_on():
    rows = [{"input": [USER]}]
    assert samples(ask, rows)[0].case_id == samples(len, rows)[0].case_id


@pytest.mark.parametrize("flow", [untyped, listed, ask])
@pytest.mark.parametrize(
    "row",
    [
        {"input": [USER, REPLY]},
        {"messages": [USER, REPLY]},
        {"input": [USER, REPLY], "ideal": "Jakarta"},
    ],
)
def test_the_reply_that_ends_a_chat_reaches_no_flow(flow, row):
    [sample] = samples(flow, [row])
    assert (sample.reference, sample.error) == ("Jakarta", None)
    assert "Capital?" in str(sample.input) and "Jakarta" not in str(sample.input)


def test_a_flow_that_reads_a_finished_chat_gets_all_of_it():
    def summarise(transcript: list[dict]) -> str:
        return "They talked."

    row = {"input": [USER, REPLY]}
    assert samples(summarise, [row])[0].input == [USER, REPLY]
    assert samples(untyped, [row | {"reference": "They talked."}])[0].input == [USER, REPLY]
    assert samples(untyped, [row], mapping={"reference": ""})[0].input == [USER, REPLY]


def test_an_object_names_the_arguments_also_if_the_first_is_a_date():
    def book(checkin: date, nights: int = 1) -> str:
        return f"{checkin.year}: {nights}"

    rows = [{"input": {"checkin": "2026-12-31", "nights": 3}}, {"input": "2026-12-31"}]
    assert [sample.output for sample in samples(book, rows)] == ["2026: 3", "2026: 1"]


def test_another_column_that_is_named_like_such_a_parameter_is_pointed_out(write, caplog):
    caplog.set_level("INFO", "nilai")
    assert samples(in_language, write("a.csv", "question,lang\nQ,en"))[0].output == "Q (id)"
    assert "lang keeps its default" in caplog.text
