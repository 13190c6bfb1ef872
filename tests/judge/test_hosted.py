import pytest
from aiohttp import web
from hypothesis import given, settings
from hypothesis import strategies as st
from support.provider import failure

import nilai
from nilai import Answer, Question
from nilai.errors import JudgeError, RemoteError
from nilai.judge.dialects import JEV
from nilai.judge.protocol import metered, normalised

pytestmark = pytest.mark.usefixtures("clean_environment")

QUESTIONS = {
    "yes": Question("boolean", "Is it?", {"true": "It is"}, readout=b"weights"),
    "pick": Question.choice("Which?", ["a", "b"]),
    "level": Question.score("How much?", ["none", "some", "all"]),
}
GOOD = {
    "yes": {"type": "boolean", "probability": 0.9},
    "pick": {"type": "choice", "choice": "b", "probabilities": {"a": 0.1, "b": 0.9}},
    "level": {"type": "score", "score": 1.98, "probabilities": {"0": 0, "1": 0.02, "2": 0.98}},
}


def answers_to(provider, **changes):
    written = {name: answer for name, answer in (GOOD | changes).items() if answer is not None}
    provider.respond = lambda call: {"answers": written}
    return nilai.ask("state", QUESTIONS, judge=f"jev:{provider.url}")


@pytest.mark.parametrize(
    ("spec", "path", "model", "boolean"),
    [
        ("jev:{}", "/v1/evaluations", "typesafe-ai/jev", "boolean"),
        ("systemone:{}", "/v1/systemone", "jev-latest", "noul"),
        ("systemone:{}#laya", "/v1/systemone", "laya", "noul"),
    ],
)
def test_all_questions_travel_in_one_call_without_the_local_judges_readouts(
    provider, spec, path, model, boolean
):
    with metered() as usage:
        answers = nilai.ask(
            {"teks": "Harganya Rp 10.000"}, QUESTIONS, judge=spec.format(provider.url)
        )
    [call] = provider.calls
    assert (call.path, call.body["model"], call.body["state"]) == (
        path,
        model,
        {"teks": "Harganya Rp 10.000"},
    )
    assert call.body["questions"]["yes"] == {
        "type": boolean,
        "instructions": "Is it?",
        "criteria": {"true": "It is"},
    }
    assert (answers["yes"].probability, answers["pick"].choice) == (0.95, "a")
    assert answers["level"].score == pytest.approx(0.075)
    assert (usage.calls, usage.input_tokens, usage.output_tokens) == (1, 100, 10)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"yes": None}, "no answer to 'yes'"),
        ({"more": GOOD["yes"]}, "'more', which was not asked"),
        ({"yes": {"type": "refusal"}}, "refusal"),
        ({"yes": GOOD["pick"]}, "has the type 'choice'"),
        *[
            ({"yes": {"type": "boolean", "probability": p}}, "from 0 to 1")
            for p in (1.7, -0.1, True, "0.9", None)
        ],
        ({"pick": {**GOOD["pick"], "choice": "c"}}, "not an option"),
        ({"pick": {**GOOD["pick"], "choice": ["b"]}}, "not an option"),
        ({"pick": {**GOOD["pick"], "choice": "a"}}, "not its likeliest"),
        ({"pick": {**GOOD["pick"], "probabilities": {"b": 1}}}, "each option"),
        ({"pick": {**GOOD["pick"], "probabilities": {"a": 0.5, "b": 0.9}}}, "add up to 1.4"),
        ({"level": {**GOOD["level"], "score": 3}}, "from 0 to 2"),
        ({"level": {**GOOD["level"], "score": 1}}, "do not give"),
    ],
)
def test_a_faulty_reply_is_an_error_that_keeps_the_reply(provider, changes, message):
    with pytest.raises(JudgeError, match=message) as error:
        answers_to(provider, **changes)
    assert '"answers"' in error.value.raw


@pytest.mark.parametrize(
    "body", [b"I think it is fine.", b"\xff\xfe", b"[" * 100_000, b'{"answers": {"answer": NaN}}']
)
def test_an_unreadable_reply_is_an_error(provider, body):
    provider.respond = lambda call: web.Response(body=body)
    with pytest.raises(JudgeError, match="not a JSON object"):
        nilai.ask("state", "Is it?", judge=f"jev:{provider.url}")


def test_a_tie_after_rounding_keeps_the_servers_choice(provider):
    answer = answers_to(
        provider, pick={"type": "choice", "choice": "b", "probabilities": {"a": 0.5, "b": 0.5}}
    )["pick"]
    assert (answer.choice, answer.uncertain) == ("b", True)


def test_an_answer_without_a_distribution_is_marked_uncalibrated(provider):
    answers = answers_to(
        provider, pick={"type": "choice", "choice": "b"}, level={"type": "score", "score": 1.25}
    )
    assert (answers["pick"].choice, answers["level"].score) == ("b", 1.25)
    assert [answer.calibrated for answer in answers.values()] == [True, False, False]


def test_questions_are_split_only_when_they_do_not_fit(provider):
    questions = {f"q{number}": "word " * 5_000 for number in range(8)}
    assert len(nilai.ask("word " * 10_000, questions, judge=f"jev:{provider.url}")) == 8
    assert [len(call.body["questions"]) for call in provider.calls] == [4, 4]


def test_the_servers_own_limit_splits_a_call_and_a_state_past_it_is_refused_by_name(provider):
    too_long = {"code": "context_length_exceeded"}
    provider.respond = lambda call: (
        failure(400, **too_long) if len(call.body["questions"]) > 2 else None
    )
    assert list(nilai.ask("state", QUESTIONS, judge=f"jev:{provider.url}")) == list(QUESTIONS)
    provider.respond = lambda call: failure(400, **too_long)
    with pytest.raises(RemoteError, match="too long for jev"):
        nilai.ask("state", QUESTIONS, judge=f"jev:{provider.url}")


@settings(derandomize=True, max_examples=60, database=None)
@given(st.lists(st.floats(1e-9, 1), min_size=2, max_size=255), st.sampled_from(["choice", "score"]))
def test_whatever_the_server_rounds_passes_the_clients_checks(weights, kind):
    answer = Answer(kind, normalised({str(index): weight for index, weight in enumerate(weights)}))
    question = Question(kind, "?", dict(answer.probabilities) if kind == "choice" else weights)
    written = JEV.write_answer(answer)
    assert sum(written["probabilities"].values()) == pytest.approx(1)
    read = JEV.read_answer(written, question, decimals=2)
    assert read.probabilities == pytest.approx(answer.probabilities, abs=0.0101)
    assert kind == "score" or read.choice == answer.choice


@pytest.mark.parametrize("count", [-5, 10**30, "many"])
def test_a_token_count_that_cannot_be_true_is_estimated(provider, count):
    provider.respond = lambda call: {
        "answers": GOOD,
        "usage": {"input_tokens": count, "output_tokens": count},
    }
    with metered() as usage:
        nilai.ask("state", QUESTIONS, judge=f"jev:{provider.url}")
    assert 0 < usage.tokens < 1000
