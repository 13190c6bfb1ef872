"""What a flow returns, as the value that it stands for: awaited, joined, or out of its wrapper."""

import asyncio
import codecs
import concurrent.futures
import inspect
import time
from collections.abc import AsyncIterable, Callable, Collection, Iterable
from typing import Any

from nilai.blocking import in_thread
from nilai.errors import ExtractionError
from nilai.sdk.runnables import graph_result
from nilai.sdk.streams import Answer, Chunk, events_in, joined
from nilai.tracing.dialects.content import parsed
from nilai.values import clip, dig, opaque_part

OnChunk = Callable[[Any], None] | None

_PLAIN = (str, int, float, bool, type(None))


async def _final_output(result: Any) -> Any:
    async for _ in result.stream_events():
        pass
    return result.final_output


async def _read_response(response: Any) -> Any:
    body = response.body.decode(response.charset)
    if response.media_type and "json" in response.media_type:
        return parsed(body)
    is_stream = events_in([Chunk(body)], response.media_type or "") is not None
    return joined([Chunk(body)], response.media_type or "").value if is_stream else body


def _text_of_item(item: Any) -> str:
    return "".join(getattr(part, "text", "") for part in item.raw_item.content)


def _chat_tokens(response: Any) -> Any:
    return response.async_response_gen() if response.achat_stream else response.response_gen


def _strands_answer(result: Any) -> Any:
    return getattr(result, "structured_output", None) or str(result).removesuffix("\n")


# A framework's result holds the whole run, with the tools' results. Only the answer is scored.
_ANSWERS: dict[tuple[str, str], Callable[[Any], Any]] = {
    ("pydantic_ai", "AgentRunResult"): lambda result: result.output,
    ("pydantic_ai", "AgentRunResultEvent"): lambda event: event.result,
    ("agents", "RunItemStreamEvent"): lambda event: event.item,
    ("agents", "MessageOutputItem"): _text_of_item,
    ("agents", "RunResult"): lambda result: result.final_output,
    ("agents", "RunResultStreaming"): _final_output,
    ("langgraph", "GraphOutput"): lambda result: result.value,
    ("strands", "AgentResult"): _strands_answer,
    ("llama_index", "AgentOutput"): lambda result: result.structured_response or str(result),
    ("llama_index", "CompletionResponse"): lambda result: result.text,
    ("llama_index", "ChatResponse"): lambda result: result.message.content,
    ("llama_index", "Response"): lambda result: result.response,
    ("llama_index", "PydanticResponse"): lambda result: result.response,
    ("llama_index", "AgentChatResponse"): lambda result: result.response,
    ("llama_index", "StreamingResponse"): lambda result: result.response_gen,
    ("llama_index", "AsyncStreamingResponse"): lambda result: result.async_response_gen(),
    ("llama_index", "StreamingAgentChatResponse"): _chat_tokens,
    ("starlette", "Response"): _read_response,
}


async def value_of(output: Any, on_chunk: OnChunk = None) -> Answer:
    """Raises ExtractionError for an object that has nothing to score but its repr."""
    while not isinstance(output, _PLAIN):
        _refuse_failed_response(output)
        if inspect.isawaitable(output):
            output = await output
        elif isinstance(output, concurrent.futures.Future):
            output = await asyncio.wrap_future(output)
        elif hasattr(output, "body_iterator"):  # Starlette's StreamingResponse
            media_type = output.headers.get("content-type", "text/plain")
            return await _read_stream(output.body_iterator, on_chunk, media_type)
        elif isinstance(output, bytes | bytearray | memoryview):
            return Answer(_text_or_binary(bytes(output)), None)
        elif take_answer := _wrapper_of(output):
            output = take_answer(output)
        elif _is_stream(output):
            return await _read_stream(output, on_chunk)
        else:
            _refuse_opaque(output)
            break
    return Answer(output, None)


def _text_or_binary(data: bytes) -> str | bytes:
    """Binary data, such as an image, is an output too, and is stored as base64."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data


def _wrapper_of(output: Any) -> Callable[[Any], Any] | None:
    names = ((kind.__module__.partition(".")[0], kind.__name__) for kind in type(output).__mro__)
    return next((_ANSWERS[name] for name in names if name in _ANSWERS), None)


def _is_stream(output: Any) -> bool:
    """A model or a collection can be looped over too, but is a value."""
    if inspect.isgenerator(output) or inspect.isasyncgen(output):
        return True  # Even inside an instrumentor's proxy, which has a collection's methods.
    if isinstance(output, list) and output:
        return type(output[0]).__module__ == "google.adk.events.event"
    if isinstance(output, Collection) or hasattr(output, "model_dump"):
        return False
    return isinstance(output, AsyncIterable | Iterable)


async def _read_stream(stream: Any, on_chunk: OnChunk, media_type: str = "") -> Answer:
    chunks: list[Chunk] = []
    decoder = codecs.getincrementaldecoder("utf-8")()  # A chunk may end inside a character.

    def take(value: Any) -> None:
        if isinstance(value, bytes | bytearray | memoryview):
            value = decoder.decode(bytes(value))
        chunks.append(Chunk(value, time.time_ns()))
        if on_chunk:
            on_chunk(value)

    def take_all() -> None:
        for value in stream:
            take(value)

    try:
        if isinstance(stream, AsyncIterable) and not inspect.isgenerator(stream):
            async for value in stream:
                take(value)
        else:
            await in_thread(take_all)
        decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        raise ExtractionError("The flow streamed bytes that are not UTF-8 text.") from None
    steps = [chunk.value for chunk in chunks]
    if (result := _result_among(stream, steps)) is not None:
        return await value_of(result)
    _refuse_opaque(steps)
    return joined(chunks, media_type)


def _result_among(stream: Any, steps: list[Any]) -> Any:
    """An agent that streams its steps ends with its result. None for any other stream."""
    steps = [step for step in steps if not isinstance(step, str)]
    if not steps:
        return None
    for step in reversed(steps):
        result = dig(step, "result") or step  # Strands has it under this key.
        if _wrapper_of(result):
            return result
    if dig(steps[-1], "event") == "on_chain_end":  # LangChain's astream_events
        return dig(steps[-1], "data", "output")
    return graph_result(stream, steps)


def _refuse_failed_response(output: Any) -> None:
    status = getattr(output, "status_code", None) if hasattr(output, "headers") else None
    if isinstance(status, int) and status >= 300:
        body = bytes(getattr(output, "body", b"")).decode(errors="replace")
        raise ExtractionError(f"The flow answered HTTP {status}. {clip(body, 300)}".strip())


def _refuse_opaque(output: Any) -> None:
    if kind := opaque_part(output):
        raise ExtractionError(
            f"The flow returned an object of type {kind.__name__}, which has no value to score. "
            "Return text, JSON values, a dataclass or a pydantic model."
        )
