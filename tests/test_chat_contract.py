"""What every chat provider must do. `make contract MODEL=PROVIDER/MODEL` asks a real one."""

import os

import pytest
from pydantic import BaseModel, Field
from support.services import SERVICES

import nilai

REAL_MODEL = os.environ.get("CONTRACT_MODEL")


class City(BaseModel):
    name: str = Field(max_length=40)
    rank: int = Field(ge=1, le=10, description="1 for a capital")


class Menu(BaseModel):
    prices: dict[str, int]


@pytest.fixture(params=[REAL_MODEL] if REAL_MODEL else SERVICES)
def model(request, monkeypatch):
    if REAL_MODEL:
        return REAL_MODEL
    return SERVICES[request.param].serve(request.getfixturevalue("provider"), monkeypatch)


def test_it_answers_and_counts_its_tokens(model):
    reply = nilai.generate_sync(model, "What is the capital of France?", system="Be brief.")
    assert "Paris" in reply.text
    assert reply.finish_reason == "stop"
    assert reply.usage.input_tokens > 0 and reply.usage.output_tokens > 0


def test_a_temperature_is_used_or_else_left_out(model):
    config = {"temperature": 0}
    assert "Paris" in nilai.generate_sync(model, "The capital of France?", config=config).text


def test_it_fills_a_schema_with_bounds(model):
    reply = nilai.generate_sync(model, "What is the capital of France?", output_schema=City)
    assert reply.output.name == "Paris"


def test_it_fills_a_schema_with_free_keys(model):
    reply = nilai.generate_sync(model, "List the prices: tea costs 3.", output_schema=Menu)
    assert list(reply.output.prices.values()) == [3]


def test_it_calls_a_tool_and_uses_the_result(model):
    def weather(city: str) -> str:
        """The temperature in a city now."""
        return "31 degrees"

    reply = nilai.generate_sync(model, "Look up the temperature in Bogor.", tools=[weather])
    assert "31" in reply.text


def test_it_judges(model):
    answer = nilai.ask("The agent issued a full refund.", "Was a refund issued?", judge=model)
    assert answer.probability > 0.5


def test_a_reply_that_is_cut_off_is_an_error_and_not_an_answer(model, cli, write):
    write("prompts.json", ["Tell a long story."])
    limit = ("--config", "{maxOutputTokens: 16}")
    cli("eval:model", model, "--input", "prompts.json", *limit, "-e", "none", status=3)
    [result] = nilai.load_run().results()
    assert "limit on output tokens" in result.sample.error
