"""Any HTTP app as a flow: sends a case's request, and reads the answer from the reply."""

import codecs
import io
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from typing import Any, NamedTuple
from urllib.parse import quote

import msgspec

from nilai.config import parse_section
from nilai.errors import ExtractionError, NilaiError, StopRun, UsageError, describe
from nilai.sdk.stream_events import Event
from nilai.sdk.streams import (
    Answer,
    Chunk,
    answer_of,
    events_in,
    is_stream_type,
    note_first_token,
    raise_failure,
)
from nilai.targets.http_request import HttpSettings, RequestTemplate
from nilai.targets.target import Target
from nilai.text.expressions import jsonata_library
from nilai.tracing.capture import Capture
from nilai.tracing.masking import Masker
from nilai.tracing.recording import Recording
from nilai.tracing.responses import fault_of, is_response
from nilai.values import as_text, clip, fingerprint, plain

_LARGEST_REPLY = 32 << 20
_END_OF_STREAM = "\ndata: [DONE]"


class _Reply(NamedTuple):
    value: Any  # Its JSON or its text, or the data of each event of a stream.
    events: list[Event] | None = None
    began: int | None = None  # Of text that was streamed as it is.


def http_targets(tables: Mapping[str, Any]) -> dict[str, Target]:
    return {
        name: HttpTarget(name, parse_section(table, HttpSettings, f"[http.{name}]"))
        for name, table in tables.items()
    }


class HttpTarget(Target):
    """Sends each case once. Only --retries sends one again, since a request may have effects."""

    def __init__(self, name: str, settings: HttpSettings) -> None:
        self.name, self._settings, self._where = name, settings, f"[http.{name}]"
        self._template = RequestTemplate(settings, self._where)
        self.parameters = self._template.input_fields
        self._has_answered = False

    @property
    def version(self) -> str:
        return fingerprint(self._settings, size=6)

    @property
    def secrets(self) -> list[str]:
        return self._template.secrets

    @cached_property
    def _masker(self) -> Masker:
        return Masker().with_secrets(self.secrets)

    def _quoted(self, reply: Any, width: int) -> str:
        """Masked before it is cut, since half a key would not be recognised."""
        return clip(as_text(self._masker.value(reply)), width)

    def check(self) -> None:
        """Raise UsageError now for what would fail every case."""
        _ = self._template.origin, self._expressions

    def load(self) -> None:
        import_module("aiohttp")

    @cached_property
    def _expressions(self) -> dict[str, Callable[[Any], Any]]:
        texts = {"output": self._settings.output, "context": self._settings.context}
        return {
            field: _expression(text, f"the {field} of {self._where}")
            for field, text in texts.items()
            if text
        }

    async def run(self, input: Any, capture: Capture) -> None:
        from nilai.remote.network import on_network_loop

        try:
            self.check()
        except UsageError as error:
            raise StopRun(str(error)) from None
        with Recording(self.name, "flow", input) as flow:
            url, headers, body = self._template.filled(
                {"input": input, "context": capture.context or {}}
            )
            # A traced app's own spans can then be found under this case's trace id.
            headers.setdefault("traceparent", f"00-{capture.trace_id}-{flow.span.id}-01")
            with Recording("request", "step", input) as request:
                reply = await on_network_loop(self._exchange(url, headers, body))
                request.output = reply.value
            self._raise_failure(reply.value)
            if "context" in self._expressions:
                with Recording("context", "retriever") as retrieval:
                    retrieval.output = self._pick("context", reply.value)
            output, began = self._answer(reply)
            flow.output = output
            # A key may be cut across events, and whole only once they are joined.
            if reply.events and self._masker.value(output) is not output:
                request.span.output = output
            note_first_token(flow.span, began)

    def _raise_failure(self, reply: Any) -> None:
        """Some apps say that they failed only in the body, under the status 200."""
        if is_response(reply) and (fault := fault_of(reply)):
            raise NilaiError(fault)
        if isinstance(reply, dict) and "output" not in self._expressions:
            filled = {key for key, value in reply.items() if value is not None}
            if filled in ({"error"}, {"errors"}) and any(reply.values()):
                raise NilaiError(f"The app's reply is only an error: {self._quoted(reply, 300)}")

    def _answer(self, reply: _Reply) -> Answer:
        if "output" not in self._expressions:
            if reply.events is None:
                return Answer(reply.value, reply.began)
            return answer_of(reply.events, f"Say where it is with `output` in {self._where}.")
        if reply.events is None:
            return Answer(self._pick("output", reply.value), None)
        raise_failure(reply.events)
        output = self._pick("output", reply.value)
        if isinstance(output, list) and all(isinstance(part, str) for part in output):
            output = "".join(output)
        expression = self._expressions["output"]
        began = next((event.time for event in reply.events if expression([event.data])), None)
        return Answer(output, began)

    def _pick(self, field: str, reply: Any) -> Any:
        try:
            value = self._expressions[field](reply)
        except Exception as error:
            raise ExtractionError(
                f"The {field} expression of {self._where} failed: {describe(error)}"
            ) from None
        if value is not None:
            return value
        expression = getattr(self._settings, field)
        # A path through an empty list finds nothing too, and that is a retriever with no hits.
        if field == "context" and _reaches_empty_list(reply, expression):
            return []
        raise ExtractionError(
            f"The {field} {expression!r} is not in the reply: {self._quoted(reply, 300)}"
        )

    async def _exchange(self, url: str, headers: dict[str, str], body: bytes | None) -> _Reply:
        import aiohttp
        from multidict import CIMultiDict
        from yarl import URL

        from nilai.remote.network import link_to
        from nilai.remote.providers import Endpoint

        link = link_to(Endpoint(self.name, self._template.origin))
        sent = CIMultiDict(link.headers)
        sent.update(headers)
        try:
            async with link.session.request(
                self._settings.method,
                URL(quote(url, safe="%/:?#[]@!$&'()*+,;="), encoded=True),
                data=body and io.BytesIO(body),
                headers=sent,
                proxy=link.proxy,
                allow_redirects=False,
                middlewares=(_only_once,),
            ) as response:
                chunks = await _read(response)
        except aiohttp.ClientConnectorError as error:
            raise StopRun(
                f"Cannot reach {self._template.origin} ({error.os_error}). "
                "Check that the app is running."
            ) from None
        except (aiohttp.ClientError, OSError) as error:
            raise NilaiError(
                f"The connection to {self._template.origin} broke ({type(error).__name__})."
            ) from None
        return self._reply(response, chunks)

    def _reply(self, response: Any, chunks: list[Chunk]) -> _Reply:
        received = "".join(chunk.value for chunk in chunks)
        text = received.removeprefix("\ufeff")
        if response.status >= 300:
            raise self._refusal(response, text)
        self._has_answered = True
        media_type = response.content_type
        wants_json = "json" in media_type or bool(self._expressions)
        if wants_json and not is_stream_type(media_type):
            with suppress(ValueError, RecursionError):
                return _Reply(msgspec.json.decode(text))
        if text != received:
            chunks = [Chunk(text, chunks[0].time)]
        if (events := events_in(chunks, media_type)) is not None:
            return _Reply([event.data for event in events], events)
        if wants_json:
            raise ExtractionError(f"The app's reply is not JSON: {self._quoted(text, 300)}")
        is_streamed = chunks and response.content_length is None
        return _Reply(text, began=chunks[0].time if is_streamed else None)

    def _refusal(self, response: Any, text: str) -> NilaiError:
        cause = f"The app answered HTTP {response.status}."
        if "Location" in response.headers:
            cause += f" It points to {response.headers['Location']}."
        cause = f"{cause} {self._quoted(text, 500)}".strip()
        if response.status in (401, 402, 405, 301, 308) and not self._has_answered:
            return StopRun(f"{cause} Check {self._where}.")
        return NilaiError(cause)


async def _read(response: Any) -> list[Chunk]:
    """The reply's text, with the time at which each piece came."""
    decoder = codecs.getincrementaldecoder(_encoding(response.charset))("replace")
    chunks, size = [], 0
    async for data in response.content.iter_any():
        size += len(data)
        if size > _LARGEST_REPLY:
            raise NilaiError(f"The app sent a reply of over {_LARGEST_REPLY >> 20} MiB.")
        text = decoder.decode(data)
        chunks.append(Chunk(text, time.time_ns()))
        # Some servers keep the connection open after their last event.
        is_last = f"\n{text}".rstrip().endswith(_END_OF_STREAM)
        if is_last and "event-stream" in response.content_type:
            break
    if rest := decoder.decode(b"", final=True):
        chunks.append(Chunk(rest, time.time_ns()))
    return chunks


def _encoding(charset: str | None) -> str:
    """Some servers name a charset that is none, such as MySQL's utf8mb4."""
    try:
        return codecs.lookup(charset or "utf-8").name
    except LookupError:
        return "utf-8"


async def _only_once(request: Any, send: Any) -> Any:
    """aiohttp would send a GET or a PUT again by itself if the connection broke."""
    import aiohttp

    try:
        return await send(request)
    except (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError) as error:
        if isinstance(error, aiohttp.ClientConnectorError):
            raise
        raise aiohttp.ClientPayloadError() from None


def _reaches_empty_list(reply: Any, expression: str) -> bool:
    if isinstance(reply, list):  # The events of a stream.
        return any(_reaches_empty_list(item, expression) for item in reply if type(item) is dict)
    for key in re.findall(r"\w+", expression):
        reply = reply.get(key) if isinstance(reply, dict) else None
        if reply == []:
            return True
    return False


def _expression(text: str, where: str) -> Callable[[Any], Any]:
    try:
        compiled = jsonata_library().Jsonata(text)
    except Exception as error:
        raise UsageError(f"Cannot read {where} as JSONata: {error}") from None
    return lambda reply: plain(compiled.evaluate(reply))
