import asyncio
import json
from pathlib import Path

import pytest
from pydantic import BaseModel
from support.provider import completion, tool_calls

import nilai
from nilai.errors import InputError, RemoteError, UsageError
from nilai.sdk.chat import chat_model
from nilai.targets.model import run_request
from nilai.tracing.capture import Capture

pytestmark = pytest.mark.usefixtures("clean_environment")


class City(BaseModel):
    name: str
    people: int


@nilai.tool
def weather(city: str) -> dict:
    """Today's weather."""
    return {"city": city, "degrees": 31}


def traced(coroutine):
    async def capturing():
        capture = Capture()
        capture.enter()
        return await coroutine, capture.trace()

    return asyncio.run(capturing())


def script(provider, *replies):
    provider.chat = lambda body: replies[len(provider.calls) - 1]


def ask_with_docs():
    docs = [nilai.Document("Anjing berasal dari serigala", id="d1"), "Kucing tidur"]
    config = {"temperature": 0, "maxOutputTokens": 5, "stopSequences": ["."], "seed": 1}
    return traced(
        nilai.generate(
            model="ollama/m", prompt="Siapa?", system="Singkat", docs=docs, config=config
        )
    )


def test_a_prompt_is_sent_with_its_docs_and_config(provider):
    ask_with_docs()
    body = provider.calls[0].body
    system, user = body.pop("messages")
    assert body == {"model": "m", "temperature": 0, "max_tokens": 5, "stop": ["."], "seed": 1}
    assert system == {"role": "system", "content": "Singkat"}
    assert user["content"].startswith("Siapa?")
    assert "[d1]: Anjing berasal dari serigala\n- [1]: Kucing" in user["content"]


def test_a_reply_is_traced_with_its_tokens(provider):
    reply, trace = ask_with_docs()
    assert (reply.output, reply.finish_reason, reply.usage.tokens) == (reply.text, "stop", 110)
    [span] = trace.spans
    assert (span.kind, span.name, span.output) == ("model", "ollama/m", reply.text)
    assert (span.input_tokens, span.output_tokens) == (100, 10)


def test_the_model_and_its_provider_can_come_from_config(provider, monkeypatch):
    monkeypatch.setenv("LAB_KEY", "lab-secret")
    provider.key = "lab-secret"
    Path("nilai.toml").write_text(
        f'model = "lab/m"\n[providers.lab]\nbase_url = "{provider.url}"\napi_key_env = "LAB_KEY"'
    )
    reply, trace = traced(nilai.generate(prompt="Hi"))
    assert reply.text == "You said: Hi"
    assert "lab-secret" not in repr(trace)


def test_the_blocking_form_works_inside_a_running_loop_and_continues_a_conversation(provider):
    async def notebook():
        first = nilai.generate_sync("ollama/m", "One")
        return first, nilai.generate_sync(
            "ollama/m", "Two", messages=first.messages, docs=["A fact"]
        )

    first, second = asyncio.run(notebook())
    assert [message["role"] for message in second.messages] == ["user", "assistant"] * 2
    assert len(first.messages) == 2


def test_tools_are_run_and_traced_until_the_model_answers(provider):
    async def population(city: City) -> int:
        return city.people

    asked = tool_calls(
        ("weather", {"city": "Bogor"}), ("population", {"city": {"name": "Bogor", "people": 7}})
    )
    script(provider, asked, "Hot")
    reply, trace = traced(
        nilai.generate(
            "ollama/m", "?", tools=[weather, population], config={"tool_choice": "required"}
        )
    )
    first, second = (call.body for call in provider.calls)
    offered = first["tools"][0]["function"]
    assert (offered["description"], offered["parameters"]["required"]) == (
        "Today's weather.",
        ["city"],
    )
    results = [
        (message["tool_call_id"], json.loads(message["content"]))
        for message in second["messages"][2:]
    ]
    assert results == [("call_0", {"city": "Bogor", "degrees": 31}), ("call_1", 7)]
    assert (first["tool_choice"], second["tool_choice"]) == ("required", "auto")
    assert [span.kind for span in trace.spans] == ["model", "tool", "tool", "model"]
    assert (reply.text, reply.usage.calls) == ("Hot", 2)


def test_the_models_mistakes_are_told_to_it_and_kept_in_the_trace(provider):
    script(provider, tool_calls(("wether", {}), ("weather", {"town": "Bogor"})), "Sorry")
    _, trace = traced(nilai.generate("ollama/m", "?", tools=[weather]))
    unknown, wrong = (message["content"] for message in provider.calls[1].body["messages"][2:])
    assert "Did you mean 'weather'" in unknown and "city: Field required" in wrong
    assert all(span.error for span in trace.of_kind("tool")) and len(trace.of_kind("tool")) == 2


def test_a_tools_own_exception_is_raised(provider):
    def broken():
        raise ValueError("The database is down")

    script(provider, tool_calls(("broken", {})))
    with pytest.raises(ValueError, match="database is down"):
        nilai.generate_sync("ollama/m", "?", tools=[broken])


def test_a_model_that_never_stops_calling_tools_is_an_error(provider):
    provider.chat = lambda body: tool_calls(("weather", {"city": "Bogor"}))
    with pytest.raises(RemoteError, match="after 3 turns"):
        nilai.generate_sync("ollama/m", "?", tools=[weather], max_turns=3)
    assert len(provider.calls) == 3


@pytest.mark.parametrize(
    ("schema", "text", "output"),
    [
        (City, 'Here:\n```json\n{"name": "Solo", "people": 5}\n```', City(name="Solo", people=5)),
        (list[City], '{"value": [{"name": "Solo", "people": 5}]}', [City(name="Solo", people=5)]),
        ({"type": "array", "items": {"type": "integer"}}, "<think>Hm.</think>[1, 2]", [1, 2]),
    ],
)
def test_output_is_parsed_into_its_schema(provider, schema, text, output):
    script(provider, text)
    assert nilai.generate_sync("ollama/m", "?", output_schema=schema).output == output
    assert provider.calls[0].body["response_format"]["json_schema"]["schema"]["type"] == "object"


@pytest.mark.parametrize(
    ("reply", "schema", "message"),
    [
        ('{"name": "Solo"}', City, "people: Field required"),
        ('{"n": "x"}', {"type": "object", "properties": {"n": {"type": "integer"}}}, r"\$\.n"),
        ("Solo", City, "not JSON"),
        (completion('{"name": "So', "length"), City, "cut off"),
        (completion("", "content_filter"), None, "blocked"),
        ({"choices": "none"}, None, "no chat completion"),
    ],
)
def test_an_unusable_reply_never_becomes_an_answer(provider, reply, schema, message):
    script(provider, reply)
    with pytest.raises(RemoteError, match=message):
        nilai.generate_sync("ollama/m", "?", output_schema=schema)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"model": "What is a dog?"}, "first argument is the model"),
        ({"prompt": "?"}, "NILAI_MODEL"),
        (
            {"model": "ollama/m", "messages": [{"role": "usr", "content": "?"}]},
            "Did you mean 'user'",
        ),
        (
            {"model": "ollama/m", "prompt": "?", "config": {"apiKey": "secret"}},
            "environment variable",
        ),
        (
            {"model": "ollama/m", "prompt": "?", "output_schema": {"type": "text"}},
            "not a valid JSON Schema",
        ),
        ({"model": "ollama/m", "prompt": "?", "tools": ["weather"]}, "must be a function"),
    ],
)
def test_wrong_arguments_are_refused_before_any_call(provider, arguments, message):
    with pytest.raises(UsageError, match=message):
        nilai.generate_sync(**arguments)
    assert provider.calls == []


def test_a_genkit_request_gets_a_genkit_response(provider):
    request = {
        "messages": [
            {
                "role": "user",
                "content": [{"text": "Look"}, {"media": {"url": "data:image/png;base64,AA=="}}],
            },
            {
                "role": "model",
                "content": [
                    {"toolRequest": {"name": "weather", "ref": "r", "input": {"city": "Solo"}}}
                ],
            },
            {
                "role": "tool",
                "content": [{"toolResponse": {"name": "weather", "ref": "r", "output": 31}}],
            },
        ],
        "config": {"topK": 3},
        "tools": [{"name": "weather", "description": "Today's", "inputSchema": {"type": "object"}}],
        "docs": [{"content": [{"text": "A fact"}]}],
    }
    script(provider, tool_calls(("weather", {"city": "Bogor"})))
    response, trace = traced(run_request(chat_model("ollama/m"), request, {"topP": 0.5}))
    body = provider.calls[0].body
    user, model, tool = body["messages"]
    assert [part["type"] for part in user["content"]] == ["text", "image_url", "text"]
    assert (model["role"], model["tool_calls"][0]["id"], tool["tool_call_id"]) == (
        "assistant",
        "r",
        "r",
    )
    assert (body["top_p"], "top_k" in body) == (0.5, False)
    asked = {"toolRequest": {"name": "weather", "ref": "call_0", "input": {"city": "Bogor"}}}
    assert (response["message"], response["finishReason"]) == (
        {"role": "model", "content": [asked]},
        "stop",
    )
    assert (trace.root.input, trace.root.output, response["usage"]["totalTokens"]) == (
        request,
        response,
        110,
    )


@pytest.mark.parametrize(
    "request_",
    [
        7,
        {"prompt": "?"},
        {"messages": []},
        {"messages": [{"role": "user", "content": [{"media": "url"}]}]},
    ],
)
def test_a_malformed_genkit_request_is_an_input_error(provider, request_):
    with pytest.raises(InputError):
        asyncio.run(run_request(chat_model("ollama/m"), request_))


@pytest.mark.parametrize("prose", [[], ["Bogor has seven people."]])
def test_a_schema_is_enforced_only_once_the_tools_are_done_and_the_answer_does_not_fit(
    provider, prose
):
    script(
        provider,
        tool_calls(("weather", {"city": "Bogor"})),
        *prose,
        '{"name": "Bogor", "people": 7}',
    )
    assert (
        nilai.generate_sync("ollama/m", "?", tools=[weather], output_schema=City).output.people == 7
    )
    sent = [("tools" in call.body, "response_format" in call.body) for call in provider.calls]
    assert sent == [(True, False)] * 2 + [(False, True)] * len(prose)
