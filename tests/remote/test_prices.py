import msgspec
import pytest

from nilai.errors import UsageError
from nilai.judge.budget import add_model_calls
from nilai.records import Span, Trace, Usage
from nilai.remote.prices import Prices

MINI = {"gen_ai.provider.name": "openai", "gen_ai.request.model": "gpt-4o-mini"}


def call(attributes, read=1_000_000, written=0, id="a", name="chat", **fields):
    tokens = {"input_tokens": read, "output_tokens": written}
    return Span("t", id, name, "model", attributes=attributes, **tokens, **fields)


def spent(*spans, providers=None):
    usage = Usage()
    add_model_calls(usage, [Trace("t", list(spans))], Prices.of(providers or {}))
    return usage


def test_a_listed_model_has_its_listed_price():
    assert spent(call(MINI, written=1_000_000)).cost == pytest.approx(0.15 + 0.60)


@pytest.mark.parametrize(
    "key", ["gen_ai.usage.cache_read.input_tokens", "llm.token_count.prompt_details.cache_read"]
)
def test_tokens_from_the_prompt_cache_cost_less(key):
    assert spent(call(MINI | {key: 1_000_000})).cost == pytest.approx(0.075)


def test_cached_tokens_that_the_input_count_leaves_out_are_added():
    usage = spent(call(MINI | {"gen_ai.usage.cache_read_input_tokens": 900}, read=10))
    assert (usage.input_tokens, usage.cache_read_tokens) == (910, 900)


def test_reasoning_that_only_the_total_shows_is_output():
    reply = {"usage": {"inputTokens": 100, "outputTokens": 10, "totalTokens": 1110}}
    usage = spent(call({"genkit:output": reply}, 100, 10, name="googleai/gemini-2.5-flash"))
    assert usage.output_tokens == 1010
    assert usage.cost == pytest.approx((100 * 0.30 + 1010 * 2.50) / 1e6)


@pytest.mark.parametrize(
    "span",
    [
        call(MINI | {"gen_ai.request.model": "our-own"}),
        call(MINI | {"gen_ai.provider.name": "ollama"}),
        call(MINI, read=0),
        call({}),
    ],
)
def test_one_unknown_price_makes_the_sum_unknown(span):
    usage = spent(call(MINI, id="b"), span)
    assert usage.cost is None
    assert usage.known_cost == pytest.approx(0.15)


def test_a_refused_call_costs_nothing():
    refused = call(MINI, read=0, id="b", error="HTTP 429")
    assert spent(call(MINI), refused).cost == pytest.approx(0.15)


@pytest.mark.parametrize("name", ["gpt-4o-mini", "*"])
def test_config_beats_the_list_and_the_span(name):
    providers = {"openai": {"prices": {name: {"input": 2, "output": 8}}}}
    assert spent(call(MINI | {"llm.cost.total": 5.0}), providers=providers).cost == 2


def test_a_wrong_price_is_refused_by_name():
    with pytest.raises(UsageError, match=r"providers\.x\.prices"):
        Prices.of({"x": {"prices": {"m": {"input": -1, "output": 1}}}})


def test_a_call_that_two_libraries_report_counts_once():
    assert spent(call(MINI), call(MINI, id="b", parent_id="a")).calls == 1


def test_a_call_inside_a_tool_counts_beside_the_call_around_it():
    tool = Span("t", "tool", "search", "tool", parent_id="a")
    assert spent(call(MINI), tool, call(MINI, id="b", parent_id="tool")).calls == 2


def test_a_usage_that_was_stored_without_a_price_has_an_unknown_cost():
    stored = b'{"calls": 2, "inputTokens": 30, "outputTokens": 4}'
    assert msgspec.json.decode(stored, type=Usage).cost is None
