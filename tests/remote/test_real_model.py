"""Against llama.cpp and SmolLM2-135M. So small a model shows the mechanism, and not quality."""

import asyncio

import pytest
from pydantic import BaseModel
from support.llama import llama_server

import nilai
from nilai.judge.protocol import metered
from nilai.sdk.chat import chat_model
from nilai.targets.model import run_request

pytestmark = pytest.mark.xdist_group("llama")

MODEL = "ollama/smollm2"
BRIEF = {"temperature": 0, "maxOutputTokens": 16}
STATE = "The support agent issued a full refund."


@pytest.fixture(scope="module")
def server():
    with llama_server() as url:
        yield url


@pytest.fixture(autouse=True)
def on_the_server(server, monkeypatch, clean_environment):
    monkeypatch.setenv("OLLAMA_HOST", server)


def test_the_model_answers_from_its_docs():
    reply = nilai.generate_sync(
        MODEL, "What is the name of the dog?", docs=["The dog is named Bleki."], config=BRIEF
    )
    assert "Bleki" in reply.text
    assert reply.usage.input_tokens > 30 and 0 < reply.usage.output_tokens <= 16


def test_the_server_holds_the_model_to_an_output_schema():
    class Capital(BaseModel):
        city: str

    reply = nilai.generate_sync(
        MODEL, "What is the capital of France?", output_schema=Capital, config=BRIEF
    )
    assert reply.output == Capital(city="Paris")


def test_a_genkit_request_is_cut_at_its_token_limit():
    response = asyncio.run(
        run_request(chat_model(MODEL), "Tell a long story.", {**BRIEF, "maxOutputTokens": 3})
    )
    assert (response["finishReason"], response["usage"]["outputTokens"]) == ("length", 3)


def test_the_judge_reads_real_logprobs_and_the_order_of_options_changes_nothing():
    options = ["refund", "delivery", "password"]
    questions = {
        "given": nilai.Question.choice("Topic?", options),
        "turned": nilai.Question.choice("Topic?", options[::-1]),
    }
    with metered() as spent:
        answers = nilai.ask(STATE, questions, judge=MODEL)
    with metered() as planned:
        nilai.ask(STATE, questions, judge=nilai.make_judge(MODEL, dry_run=True))
    assert answers["given"].calibrated
    assert answers["given"].probabilities == pytest.approx(
        answers["turned"].probabilities, abs=0.03
    )
    assert planned.calls == spent.calls == 6
    assert planned.tokens == pytest.approx(spent.tokens, rel=0.2)


def test_the_model_plays_a_user_for_a_bounded_number_of_turns():
    def shop(message: str, history: list[dict]):
        return "Order 7 is refunded." if history else "Which order is it?"

    scenario = {"goal": "Get a refund for order 7.", "persona": "A busy customer.", "maxTurns": 2}
    [result] = nilai.evaluate(shop, [{"input": scenario}], [], simulator=MODEL).results()
    assert result.sample.error is None
    said, replies = result.sample.output[::2], result.sample.output[1::2]
    assert 1 <= len(said) <= 2 and all(message["content"] for message in said)
    assert replies[0]["content"] == "Which order is it?"
