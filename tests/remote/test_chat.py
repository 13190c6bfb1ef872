"""What providers are reported to send, beyond the contract that all of them keep."""

from contextlib import nullcontext

import pytest
from support.provider import completion, failure
from support.services import SERVICES

import nilai
from nilai.errors import RemoteError, StopRun
from nilai.remote.google import vertex_host
from nilai.remote.providers import resolve_model
from nilai.remote.replies import TooLong

UPSTREAM = {"message": "Provider returned error", "metadata": {"raw": "The shared pool is busy"}}


@pytest.mark.parametrize("cause", ["content_filter", "content_filter: PROHIBITED_CONTENT"])
def test_a_blocked_reply_is_an_error(provider, cause):
    provider.chat = lambda body: completion(None, cause)
    with pytest.raises(RemoteError, match="blocked"):
        nilai.generate_sync("ollama/m", "?")


@pytest.mark.parametrize(
    ("finish_reason", "cause"), [("content_filter: SAFETY", "blocked"), ("length", "cut off")]
)
def test_a_stopped_reply_needs_no_message(provider, finish_reason, cause):
    provider.chat = lambda body: {"choices": [{"finish_reason": finish_reason, "index": 0}]}
    with pytest.raises(RemoteError, match=cause):
        nilai.generate_sync("ollama/m", "?")


def test_a_malformed_tool_call_is_no_empty_answer(provider):
    provider.chat = lambda body: completion(None, "function_call_filter: MALFORMED_FUNCTION_CALL")
    with pytest.raises(RemoteError, match="MALFORMED_FUNCTION_CALL"):
        nilai.generate_sync("ollama/m", "?")


def test_messages_in_the_chat_apis_shape_are_sent_as_written(provider):
    parts = [
        {"type": "text", "text": "Look", "cache_control": {"type": "ephemeral"}},
        {"type": "video_url", "video_url": {"url": "https://example.com/a.mp4"}},
        {"type": "file", "file": {"file_id": "file-1"}},
    ]
    messages = [
        {"role": "developer", "content": "Be brief."},
        {"role": "user", "content": "Hi", "name": "budi"},
        {"role": "user", "content": parts},
        {"role": "assistant", "content": "It is", "prefix": True},
    ]
    provider.chat = lambda body: "a cat"
    nilai.generate_sync("ollama/m", messages=messages)
    assert provider.calls[0].body["messages"] == messages


def test_azures_responses_api_is_not_asked_with_a_version_before_it(monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", "https://shop.openai.azure.com")
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "key")
    for version, ending in [
        ("2024-10-21", "/openai/v1/responses"),
        ("2025-04-01-preview", "/openai/responses?api-version=2025-04-01-preview"),
    ]:
        monkeypatch.setenv("OPENAI_API_VERSION", version)
        endpoint, _ = resolve_model("azure/prod", {})
        assert endpoint.url_of("/responses").endswith(ending)


def test_thinking_that_only_the_total_counts_is_billed(provider):
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 1110}
    provider.chat = lambda body: completion("Hi") | {"usage": usage}
    assert nilai.generate_sync("ollama/m", "?").usage.tokens == 1110


def test_a_reply_is_priced_with_its_cached_tokens(provider, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
    cached = {"prompt_tokens_details": {"cached_tokens": 600}}
    usage = {"prompt_tokens": 1000, "completion_tokens": 10, **cached}
    provider.chat = lambda body: completion("Hi") | {"usage": usage}
    cost = nilai.generate_sync("openai/gpt-4o-mini", "?").usage.cost
    assert cost == pytest.approx((400 * 0.15 + 600 * 0.075 + 10 * 0.60) / 1e6)


def test_the_cost_that_a_gateway_states_is_used(provider):
    provider.chat = lambda body: completion("Hi") | {"usage": {"prompt_tokens": 9, "cost": 0.25}}
    assert nilai.generate_sync("ollama/m", "?").usage.cost == 0.25


@pytest.mark.parametrize(
    "reply", [completion("<think>Hm.</think>Bandung"), completion("Bandung", reasoning="Hm.")]
)
def test_thinking_is_no_part_of_the_text(provider, reply):
    provider.chat = lambda body: reply
    reply = nilai.generate_sync("ollama/m", "?")
    assert (reply.text, reply.thinking) == ("Bandung", "Hm.")


def test_a_model_under_test_is_scored_without_its_thinking(provider, cli, write):
    provider.chat = lambda body: "<think>Jakarta? No.</think>Bandung"
    write("rows.json", [{"input": "?", "reference": "Bandung"}])
    cli("eval:model", "ollama/m", "--input", "rows.json", "-e", "exact_match", status=0)
    assert nilai.load_run().metrics["exact_match"].mean == 1


def test_thinking_that_uses_up_the_limit_is_an_error(provider):
    provider.chat = lambda body: completion("<think>Let me", "length")
    with pytest.raises(RemoteError, match="limit on output tokens"):
        nilai.generate_sync("ollama/m", "?")


@pytest.mark.parametrize(
    "failed",
    [
        {"error": {"code": 429, **UPSTREAM}},
        {"choices": [{"finish_reason": "error", "error": {"code": 502, **UPSTREAM}}]},
    ],
)
def test_a_failure_inside_a_200_is_retried(provider, failed):
    provider.respond = lambda call: failed if len(provider.calls) < 3 else None
    assert nilai.generate_sync("ollama/m", "Hi").text == "You said: Hi"


def test_a_failure_inside_a_200_gives_its_cause(provider):
    provider.respond = lambda call: {"error": {"code": 400, **UPSTREAM}}
    with pytest.raises(RemoteError, match=r"HTTP 400.*shared pool is busy"):
        nilai.generate_sync("ollama/m", "Hi")


def test_a_request_over_the_whole_rate_limit_fails_alone_and_at_once(provider):
    provider.respond = lambda call: failure(429, "Request too large for m on tokens per min.")
    with pytest.raises(TooLong):
        nilai.generate_sync("ollama/m", "Hi")
    assert len(provider.calls) == 1


def test_a_refused_format_is_tried_once(provider, monkeypatch):
    model = SERVICES["groq"].serve(provider, monkeypatch)
    for _ in range(2):
        nilai.generate_sync(model, "?", output_schema={"type": "object"})
    sent = [call.body["response_format"]["type"] for call in provider.calls]
    assert sent == ["json_schema", "json_object", "json_object"]


@pytest.mark.parametrize("service", ["azure", "azure by url"])
def test_azure_judges_with_five_logprobs(provider, monkeypatch, service):
    model = SERVICES[service].serve(provider, monkeypatch)
    assert nilai.ask("state", "Is it?", judge=model).calibrated
    assert {call.body["top_logprobs"] for call in provider.calls} == {5}


def test_openais_settings_reach_no_other_provider(provider, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "vendor-secret")
    nilai.generate_sync("ollama/m", "Hi")
    assert "vendor-secret" not in str(provider.calls)


def test_an_images_address_is_passed_on(provider):
    content = [{"media": {"url": "https://example.com/photo?id=1"}}]
    provider.chat = lambda body: "A cat"
    nilai.generate_sync("ollama/m", messages=[{"role": "user", "content": content}])
    [part] = provider.calls[0].body["messages"][0]["content"]
    assert part["image_url"]["url"] == "https://example.com/photo?id=1"


def test_config_sends_azures_key_only_to_azure(monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "vendor-secret")
    urls = ("https://shop.openai.azure.com", "https://shop.openai.azure.com.example.com")
    keys = [resolve_model("azure/m", {"azure": {"base_url": url}})[0].key for url in urls]
    assert keys == ["vendor-secret", None]


def test_a_wrong_ca_bundle_is_named(monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", "absent.pem")
    with pytest.raises(StopRun, match="REQUESTS_CA_BUNDLE"):
        nilai.ask("state", "Is it?", judge="jev:https://127.0.0.1:1")


def test_vertex_has_other_hosts_for_its_multi_regions():
    assert vertex_host("us") == "aiplatform.us.rep.googleapis.com"


@pytest.mark.parametrize(("window", "is_cut"), [(2048, True), (4096, False)])
def test_a_conversation_whose_start_ollama_dropped_is_refused(provider, window, is_cut):
    def read_what_fits(body):
        lengths = [len(message["content"].split()) for message in body["messages"]]
        while sum(lengths) > window:
            del lengths[0]
        return completion("Hi") | {"usage": {"prompt_tokens": sum(lengths)}}

    provider.chat = read_what_fits
    messages = [{"role": role, "content": "word " * 220} for role in ["user", "assistant"] * 5]
    with pytest.raises(TooLong, match="OLLAMA_CONTEXT_LENGTH") if is_cut else nullcontext():
        assert nilai.generate_sync("ollama/m", "So?", messages=messages).text == "Hi"


def test_a_refused_temperature_is_left_out_and_said_once(provider, monkeypatch, caplog):
    model = SERVICES["openai reasoning"].serve(provider, monkeypatch)
    for _ in range(2):
        nilai.generate_sync(model, "?", config={"temperature": 0})
    assert ["temperature" in call.body for call in provider.calls] == [True, False, False]
    assert caplog.messages == [f"{model} refuses temperature, so it is left out."]


@pytest.mark.parametrize(
    ("field", "config"), [("top_p", {"topP": 0.5}), ("max_tokens", {"maxOutputTokens": 50})]
)
def test_a_refusals_code_and_param_are_enough(provider, field, config):
    refusal = {"message": "Ditolak.", "code": "unsupported_parameter", "param": field}
    provider.respond = lambda call: failure(400, **refusal) if field in call.body else None
    assert nilai.generate_sync("ollama/m", "Hi", config=config).text == "You said: Hi"


def test_a_refusals_param_beats_its_words(provider):
    message = "Unsupported image in the message 'What is the temperature?'"
    provider.respond = lambda call: failure(400, message, param="messages")
    with pytest.raises(RemoteError, match="Unsupported image"):
        nilai.generate_sync("ollama/m", "?", config={"temperature": 0})
    assert len(provider.calls) == 1


def test_a_temperature_out_of_range_is_an_error(provider):
    provider.respond = lambda call: failure(400, "Invalid 'temperature': above the maximum of 2.")
    with pytest.raises(RemoteError, match="above the maximum"):
        nilai.generate_sync("ollama/m", "?", config={"temperature": 5})
    assert len(provider.calls) == 1


def test_reasoning_of_an_unknown_shape_is_ignored(provider):
    provider.chat = lambda body: completion("Bandung", reasoning={"steps": ["Hm."]})
    assert nilai.generate_sync("ollama/m", "?").text == "Bandung"
