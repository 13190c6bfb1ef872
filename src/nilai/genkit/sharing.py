"""Lets a command in another terminal use the Genkit app that `nilai start` is running.

The process that holds the app relays calls to it, at an address that only its user can read.
"""

import asyncio
import io
import os
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import aiohttp
import msgspec
import psutil
from aiohttp import web

from nilai.errors import AppError, NilaiError, StopRun
from nilai.genkit.reflection import Actions, Call
from nilai.records import Trace
from nilai.remote.network import is_loopback
from nilai.values import encode

if TYPE_CHECKING:
    from nilai.genkit.host import Host

_RESTART_SECONDS = 20
_LARGEST_MESSAGE = 256 << 20


class _Process(msgspec.Struct):
    pid: int
    started: float

    @classmethod
    def of(cls, pid: int) -> "_Process":
        return cls(pid, psutil.Process(pid).create_time())

    @property
    def is_alive(self) -> bool:
        with suppress(psutil.Error, ValueError, OverflowError):
            return abs(self.of(self.pid).started - self.started) < 1
        return False


class _Notice(msgspec.Struct):
    """`start` outlives each `holder`, since it starts the app anew whenever its code changes."""

    start: _Process
    holder: _Process
    url: str | None


class _Asked(msgspec.Struct):
    request: dict[str, Any] | None = None  # None asks for the list of actions.
    is_traced: bool = False
    streams: bool = False


class _Told(msgspec.Struct):
    """One line of a reply. Each but the last is a chunk."""

    is_last: bool = True
    value: Any = None
    error: str | None = None
    trace: Trace | None = None
    is_python: bool = False
    failure: str | None = None
    stops_run: bool = False


@contextmanager
def shared(folder: Path, url: str) -> Iterator[None]:
    notice = _Notice(_Process.of(os.getppid()), _Process.of(os.getpid()), url)
    path = folder / f"{os.getpid()}.json"
    _write(path, notice)
    try:
        yield
    finally:
        notice.url = None
        _write(path, notice)


def _write(path: Path, notice: _Notice) -> None:
    def for_owner_only(name: str, flags: int) -> int:
        return os.open(name, flags, 0o600)

    with suppress(OSError):  # A project that cannot be written still has its UI.
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".part")
        with open(partial, "wb", opener=for_owner_only) as file:
            file.write(encode(notice))
        partial.replace(path)


def shared_url(folder: Path) -> str | None:
    """The address of the newest app, or None if `nilai start` is not running one here."""
    deadline = time.monotonic() + _RESTART_SECONDS
    while notices := sorted(_notices(folder), key=lambda notice: -notice.holder.started):
        for notice in notices:
            is_local = is_loopback(urlsplit(notice.url or "").hostname or "")
            if is_local and notice.holder.is_alive:
                return notice.url
        if time.monotonic() > deadline:
            raise AppError(
                "`nilai start` is running in this project, but its app is not. "
                "See what it printed there, and mend the app or stop that command."
            )
        time.sleep(0.1)
    with suppress(OSError):
        folder.rmdir()
    return None


def _notices(folder: Path) -> Iterator[_Notice]:
    for path in folder.glob("*.json"):
        with suppress(OSError, ValueError):
            notice = msgspec.json.decode(path.read_bytes(), type=_Notice)
            if notice.start.is_alive:
                yield notice
            else:
                path.unlink()


async def relay(host: "Host", request: web.BaseRequest) -> web.StreamResponse:
    """The holder's side. If the other command leaves, this is cancelled, and so is its call."""
    body = await request.clone(client_max_size=_LARGEST_MESSAGE).read()
    asked = msgspec.json.decode(body, type=_Asked)
    lines: asyncio.Queue[_Told] = asyncio.Queue()
    response = web.StreamResponse()
    await response.prepare(request)
    work = asyncio.create_task(_answer(host, asked, lines))
    try:
        while True:
            told = await lines.get()
            await response.write(encode(told) + b"\n")
            if told.is_last:
                return response
    finally:
        work.cancel()


async def _answer(host: "Host", asked: _Asked, lines: "asyncio.Queue[_Told]") -> None:
    told = _Told(failure="`nilai start` failed to call the app.")
    try:
        await host.connected()
        if asked.request is None:
            told = _Told(value=await host.refresh(), is_python=host.is_python)
            return
        call, trace = Call(asked.request), None
        if asked.streams:
            call.on_chunk = lambda chunk: lines.put_nowait(_Told(False, chunk))
        if asked.is_traced:
            trace = await host.run_traced(call)
        else:
            await host.run(call)
        told = _Told(value=call.result, error=call.error, trace=trace)
    except NilaiError as error:
        told = _Told(failure=str(error), stops_run=isinstance(error, StopRun | AppError))
    finally:
        lines.put_nowait(told)


class SharedHost:
    """The other command's side. It stands in for a Host, and lives on the network loop too."""

    name = "of `nilai start`"

    def __init__(self, url: str) -> None:
        self._url = url
        self.is_python = False

    async def start(self, on_actions: Callable[[Actions], None]) -> None:
        self._on_actions = on_actions
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, force_close=True),
            timeout=aiohttp.ClientTimeout(),
        )

    async def close(self) -> None:
        await self._session.close()

    async def connected(self) -> None:
        """The holder waits for its app before each reply."""

    async def refresh(self) -> Actions:
        told = await self._ask(_Asked())
        actions: Actions = told.value
        self.is_python = told.is_python
        self._on_actions(actions)
        return actions

    async def run_traced(self, call: Call) -> Trace | None:
        return await self._run(call, is_traced=True)

    async def run(self, call: Call) -> None:
        await self._run(call, is_traced=False)

    async def _run(self, call: Call, *, is_traced: bool) -> Trace | None:
        asked = _Asked(call.request, is_traced, call.on_chunk is not None)
        told = await self._ask(asked, call.on_chunk)
        call.result, call.error = told.value, told.error
        return told.trace

    async def _ask(self, asked: _Asked, on_chunk: Callable[[Any], object] | None = None) -> _Told:
        told = _Told(is_last=False)
        with suppress(aiohttp.ClientError, ValueError):
            async with self._session.post(self._url, data=io.BytesIO(encode(asked))) as response:
                async for line in _lines(response):
                    told = msgspec.json.decode(line, type=_Told)
                    if on_chunk and not told.is_last:
                        on_chunk(told.value)
        if not told.is_last:
            raise StopRun("The Genkit app of `nilai start` has stopped, or was started anew.")
        if told.failure is not None:
            raise (StopRun if told.stops_run else NilaiError)(told.failure)
        return told


async def _lines(response: aiohttp.ClientResponse) -> AsyncIterator[bytes]:
    """aiohttp's own reader refuses a long line."""
    rest = bytearray()
    async for piece in response.content.iter_any():
        rest += piece
        if b"\n" in piece:
            *lines, rest = rest.split(b"\n")
            for line in lines:
                yield bytes(line)
