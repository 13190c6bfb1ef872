"""The two versions of Genkit's reflection API, behind one interface."""

import asyncio
import io
import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import aiohttp
import msgspec
from aiohttp import web

from nilai.errors import AppError, NilaiError
from nilai.values import as_text, clip, dig, encode, plain

Actions = dict[str, dict[str, Any]]


class _Limit(NamedTuple):
    language: str
    shown: str
    size: int


# What each language's WebSocket client reads at most. More would drop every call in progress.
_MESSAGE_LIMITS = {"py": _Limit("Python", "1 MiB", 1 << 20), "go": _Limit("Go", "32 KiB", 32 << 10)}


class Disconnected(Exception):
    """The app has gone."""


@dataclass
class Call:
    """One run of an action. The runtime fills in the rest as it learns it."""

    request: dict[str, Any]
    on_chunk: Callable[[Any], object] | None = None
    trace_id: str | None = None
    result: Any = None
    error: str | None = None

    def finish(self, reply: Any) -> None:
        if not isinstance(reply, dict):
            self.error = f"The app's reply cannot be read: {clip(as_text(reply), 300)}"
        elif (error := reply.get("error")) is not None:
            self.error = _cause(error)
            self.note_trace(dig(error, "details"))
        else:
            self.result = reply.get("result")
            self.note_trace(reply.get("telemetry"))

    def note_trace(self, details: Any) -> None:
        if isinstance(trace_id := dig(details, "traceId") or dig(details, "trace_id"), str):
            self.trace_id = trace_id


def _cause(error: Any) -> str:
    return as_text(
        (error.get("message") if isinstance(error, dict) else error) or "The action failed."
    )


def _actions(listed: Any, error: Any) -> Actions:
    if error is not None or not isinstance(listed, dict):
        raise AppError(
            f"The Genkit app cannot list its actions: {_cause(error or 'its reply has no list.')}"
        )
    return {key: action for key, action in listed.items() if isinstance(action, dict)}


class Runtime(ABC):
    """One Genkit instance in the app."""

    version = ""

    @property
    def is_python(self) -> bool:
        return self.version.startswith("py/")

    @abstractmethod
    async def actions(self) -> Actions: ...

    @abstractmethod
    async def run(self, call: Call) -> None: ...

    @abstractmethod
    async def cancel(self, trace_id: str) -> None: ...


def decode(text: str | bytes) -> Any:
    """The value of JSON text, or else the text."""
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(text)
    import json

    # JavaScript may send half a surrogate pair, and Python NaN.
    with suppress(ValueError, RecursionError):
        return plain([json.loads(text)])[0]
    return text if isinstance(text, str) else text.decode(errors="replace")


class SocketRuntime(Runtime):
    """Version 2: JSON-RPC over a WebSocket that the app opens."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self._socket = socket
        self._numbers = itertools.count(1)
        self._waiting: dict[str, tuple[asyncio.Future[dict[str, Any]], Call | None]] = {}

    async def serve(self, telemetry_url: str, on_register: Callable[[], None]) -> None:
        """Handle the app's messages until it disconnects."""
        try:
            async for frame in self._socket:
                if frame.type is not aiohttp.WSMsgType.TEXT:
                    break
                message = decode(frame.data)
                method, params = dig(message, "method"), dig(message, "params")
                reply, call = self._waiting.get(
                    str(dig(params, "requestId") or dig(message, "id")), (None, None)
                )
                if method == "register":
                    self.version = str(dig(params, "genkitVersion"))
                    await self._send(
                        {"id": message.get("id"), "result": {"telemetryServerUrl": telemetry_url}}
                    )
                    on_register()
                elif method == "runActionState" and call:
                    call.note_trace(dig(params, "state"))
                elif method == "streamChunk" and call and call.on_chunk:
                    call.on_chunk(dig(params, "chunk"))
                elif method is None and reply and not reply.done():
                    reply.set_result(message)
        finally:
            for reply, _ in self._waiting.values():
                if not reply.done():
                    reply.set_exception(Disconnected())

    async def _send(self, message: dict[str, Any]) -> None:
        data = encode({"jsonrpc": "2.0", **message})
        limit = _MESSAGE_LIMITS.get(self.version.partition("/")[0])
        if limit and len(data) > limit.size:
            raise NilaiError(
                f"Genkit for {limit.language} takes at most {limit.shown} in a request, and this "
                f"is {len(data):,} bytes. With NILAI_GENKIT_V1=1 in the environment, nilai uses "
                "the older protocol, which has no such limit."
            )
        try:
            await self._socket.send_frame(data, aiohttp.WSMsgType.TEXT)
        except (ConnectionError, RuntimeError):
            raise Disconnected from None

    async def _request(self, method: str, params: Any, call: Call | None = None) -> dict[str, Any]:
        number = str(next(self._numbers))
        reply: asyncio.Future[dict[str, Any]] = asyncio.get_running_loop().create_future()
        self._waiting[number] = reply, call
        try:
            await self._send({"id": number, "method": method, "params": params})
            return await reply
        finally:
            del self._waiting[number]

    async def actions(self) -> Actions:
        reply = await self._request("listActions", {})
        return _actions(dig(reply, "result", "actions"), reply.get("error"))

    async def run(self, call: Call) -> None:
        reply = await self._request(
            "runAction", {**call.request, "stream": call.on_chunk is not None}, call
        )
        if isinstance(data := dig(reply, "error", "data"), dict):
            reply["error"] |= data
        call.finish(reply.get("result") if reply.get("error") is None else reply)

    async def cancel(self, trace_id: str) -> None:
        await self._send(
            {"id": "cancel", "method": "cancelAction", "params": {"traceId": trace_id}}
        )


class HttpRuntime(Runtime):
    """Version 1: an HTTP server in the app, for releases that have no version 2."""

    def __init__(self, version: str, url: str, session: aiohttp.ClientSession) -> None:
        self.version, self._url, self._session = version, url, session

    async def actions(self) -> Actions:
        try:
            async with self._session.get(f"{self._url}/api/actions") as response:
                reply = decode(await response.read())
        except aiohttp.ClientError:
            raise Disconnected from None
        if not isinstance(reply, dict):  # Something else has the port now.
            raise Disconnected
        return _actions(reply, reply.get("error", None if response.ok else reply))

    async def run(self, call: Call) -> None:
        url = f"{self._url}/api/runAction{'?stream=true' if call.on_chunk else ''}"
        try:
            async with self._session.post(url, data=io.BytesIO(encode(call.request))) as response:
                call.trace_id = response.headers.get("X-Genkit-Trace-Id")
                body = bytearray()
                async for piece in response.content.iter_any():
                    body += piece
                    if call.on_chunk and b"\n" in piece:
                        *chunks, body = body.split(b"\n")
                        for chunk in chunks:
                            call.on_chunk(decode(bytes(chunk)))
        except aiohttp.ClientError:
            raise Disconnected from None
        reply = decode(bytes(body))
        if not response.ok and not dig(reply, "error"):
            reply = {"error": reply or f"HTTP {response.status}"}
        call.finish(reply)

    async def cancel(self, trace_id: str) -> None:
        with suppress(aiohttp.ClientError):
            await self._session.post(
                f"{self._url}/api/cancelAction", data=encode({"traceId": trace_id})
            )
