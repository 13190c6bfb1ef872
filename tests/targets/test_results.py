"""A flow is scored on the value that it stands for, never on a repr."""

import asyncio
import io
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import PurePosixPath
from types import SimpleNamespace

import pydantic
import pytest
from starlette.responses import JSONResponse, PlainTextResponse, StreamingResponse

import nilai
from nilai.sdk.streams import FIRST_TOKEN
from nilai.store.traces import load_traces

ANSWER = "Kopi ☕"


def tokens():
    yield from ANSWER


async def tokens_async():
    for token in ANSWER:
        yield token


async def later(value):
    return value


class Stream:
    def __iter__(self):
        return tokens()


class AsyncStream:
    def __aiter__(self):
        return tokens_async()


class OpenAiChunk(pydantic.BaseModel):
    object: str = "chat.completion.chunk"
    choices: list[dict]


def clients_events():
    for character in ANSWER:
        yield OpenAiChunk(choices=[{"delta": {"content": character}}])
    yield OpenAiChunk(choices=[{"delta": {}, "finish_reason": "stop"}])


def from_a_pool():
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(lambda: ANSWER)


def events():
    yield from (f'data: {{"token": "{token}"}}\n\n' for token in ANSWER)


def adk_events():
    for parts in ([{"function_call": {"name": "menu"}}], [{"text": ANSWER}]):
        yield {"author": "bot", "invocation_id": "1", "content": {"role": "model", "parts": parts}}


class AdkEvent(dict):
    __module__ = "google.adk.events.event"


class Proxy:
    """As wrapt's, in which instrumentors wrap a stream. It has the methods of every kind."""

    def __init__(self, wrapped):
        self._wrapped = wrapped

    __class__ = property(lambda self: type(self._wrapped))

    def __getattr__(self, name):
        return getattr(self._wrapped, name)

    def __len__(self):
        return len(self._wrapped)

    def __contains__(self, item):
        return item in self._wrapped

    def __iter__(self):
        return iter(self._wrapped)

    def __aiter__(self):
        return aiter(self._wrapped)


class StreamingAgentChatResponse(SimpleNamespace):
    __module__ = "llama_index.core.chat_engine.types"


def chain_events():
    yield {"event": "on_chain_start", "data": {"input": object()}}
    yield {"event": "on_chain_end", "data": {"output": ANSWER}}


def graph_parts(mode, *changes):
    yield {"type": mode, "ns": ("inner",), "data": {"node": {"answer": "A draft"}}}
    yield from ({"type": mode, "ns": (), "data": change} for change in changes)


LAZY = {
    "a graph's values": lambda: graph_parts("values", {"q": "?"}, {"q": "?", "answer": ANSWER}),
    "a graph's updates": lambda: graph_parts(
        "updates", {"write": {"answer": ANSWER}}, {"log": {"count": 1}}, {"idle": None}
    ),
    "Google ADK's events": adk_events,
    "Google ADK's list of events": lambda: list(map(AdkEvent, adk_events())),
    "instrumented generator": lambda: Proxy(tokens()),
    "instrumented async generator": lambda: Proxy(tokens_async()),
    "LlamaIndex's stream_chat": lambda: StreamingAgentChatResponse(
        achat_stream=None, response_gen=tokens()
    ),
    "LlamaIndex's astream_chat": lambda: StreamingAgentChatResponse(
        achat_stream=object(), async_response_gen=tokens_async
    ),
    "LangChain's events": chain_events,
    "generator": tokens,
    "async generator": tokens_async,
    "iterable": Stream,
    "async iterable": AsyncStream,
    "coroutine of a generator": lambda: later(tokens()),
    "task": lambda: asyncio.ensure_future(later(ANSWER)),
    "future of a pool": from_a_pool,
    "file": lambda: io.StringIO(ANSWER),
    "bytes": ANSWER.encode,
    "bytearray": lambda: bytearray(ANSWER.encode()),
    "bytes cut inside a character": lambda: (bytes([byte]) for byte in ANSWER.encode()),
    "client's events": clients_events,
    "StreamingResponse": lambda: StreamingResponse(tokens()),
    "StreamingResponse of events": lambda: StreamingResponse(
        events(), 200, {}, "text/event-stream"
    ),
    "JSONResponse": lambda: JSONResponse(ANSWER),
    "PlainTextResponse": lambda: PlainTextResponse(ANSWER),
}


def sample_of(flow):
    [result] = nilai.evaluate(flow, ["q"], []).results()
    return result.sample


@pytest.mark.parametrize("decorate", [nilai.flow, lambda function: function], ids=["flow", "plain"])
@pytest.mark.parametrize("kind", LAZY)
def test_a_value_that_is_still_to_come_is_waited_for(kind, decorate):
    async def answer(question):
        return LAZY[kind]()

    sample = sample_of(decorate(answer))
    assert (sample.output, sample.error) == (ANSWER, None)


@pytest.mark.parametrize(
    "value",
    [object(), SimpleNamespace(a=1), tokens, ValueError("no"), {"answer": tokens()}, [Stream()]],
)
def test_an_object_with_no_value_is_that_cases_error(value):
    assert "has no value to score" in sample_of(lambda question: value).error


@pytest.mark.parametrize(
    ("value", "stored"),
    [
        (Fraction(1, 2), "1/2"),
        (PurePosixPath("a/b"), "a/b"),
        (range(2), [0, 1]),
        (iter([{"text": "a"}, {"text": "b"}]), [{"text": "a"}, {"text": "b"}]),
    ],
)
def test_other_values_are_kept(value, stored):
    assert sample_of(lambda question: value).output == stored


def test_bytes_that_are_not_text_are_stored_as_base64():
    assert sample_of(lambda question: b"\x89PNG").output == "iVBORw=="


def test_a_response_that_reports_a_failure_is_an_error():
    sample = sample_of(lambda question: JSONResponse({"detail": "down"}, 503))
    assert sample.error.startswith('The flow answered HTTP 503. {"detail":"down"}')


def test_a_stream_that_breaks_is_an_error_and_not_half_an_answer():
    def broken():
        yield "Ko"
        raise ConnectionError("lost")

    assert "ConnectionError: lost" in sample_of(nilai.flow(lambda question: broken())).error


def test_the_work_of_a_returned_stream_belongs_to_its_flow():
    search = nilai.retriever(lambda query: ["Menu"])

    def slow():
        time.sleep(0.02)
        yield search("q")[0]
        time.sleep(0.02)

    run = nilai.evaluate(nilai.flow(lambda question: slow()), ["q"], [])
    [result] = run.results()
    [trace] = load_traces(run.store, result.sample.trace_ids).values()
    flow, retrieval = trace.spans
    assert (result.sample.context, retrieval.parent_id) == (["Menu"], flow.id)
    assert 0.02 <= flow.attributes[FIRST_TOKEN] <= flow.seconds - 0.02


def test_a_tool_that_returns_a_generator_gives_its_text_as_evidence():
    menu = nilai.tool("menu")(lambda: tokens())
    assert sample_of(lambda question: "".join(menu())).context == [f"menu result: {ANSWER}"]


def test_a_flow_may_be_a_method():
    class Shop:
        price = 3

        @nilai.flow
        def ask(self, question: str):
            return self.price

    assert sample_of(Shop().ask).output == 3
