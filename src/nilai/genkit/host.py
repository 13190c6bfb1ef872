"""Our side of the conversation with a launched app, and the spans that it sends.

It all happens on the network loop.
"""

import asyncio
import time
from collections.abc import Callable, Container, Coroutine, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import psutil
from aiohttp import web

from nilai.blocking import in_thread
from nilai.errors import AppError, NilaiError, StopRun
from nilai.genkit.inbox import Inbox
from nilai.genkit.launch import Launch
from nilai.genkit.reflection import (
    Actions,
    Call,
    Disconnected,
    HttpRuntime,
    Runtime,
    SocketRuntime,
    decode,
)
from nilai.genkit.sharing import relay
from nilai.genkit.traces import whole_trace
from nilai.records import Trace
from nilai.remote.network import is_loopback

_START_SECONDS = 120
_LARGEST_MESSAGE = 256 << 20
_POLL_SECONDS = 0.1


class Host:
    """`on_traces` hears of the traces that no call of ours caused."""

    def __init__(
        self,
        launch: Launch,
        on_traces: Callable[[list[Trace]], None] | None,
    ) -> None:
        self._launch, self._on_traces = launch, on_traces
        self.name = launch.process.name
        self._runtimes: dict[Runtime, Actions] = {}
        self._runtime_files: set[Path] = set()
        self._inbox = Inbox()
        self._calls_began: list[float] = []
        self._tasks: set[asyncio.Task[Any]] = set()
        self._registered = asyncio.Event()

    async def start(self, on_actions: Callable[[Actions], None]) -> None:
        """`on_actions` hears of each new listing."""
        self._on_actions = on_actions
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, force_close=True),
            timeout=aiohttp.ClientTimeout(),
            headers={"Content-Type": "application/json"},
        )
        server = web.Server(self._handle, access_log=None, handler_cancellation=True)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.SockSite(self._runner, self._launch.web_socket, backlog=4096).start()
        self._span_server = await asyncio.start_server(
            self._read_spans, sock=self._launch.span_socket, limit=_LARGEST_MESSAGE
        )
        self._spawn(self._keep_house())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._span_server.close()
        await self._session.close()
        await self._runner.cleanup()

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        async def quietly() -> None:
            with suppress(Disconnected, NilaiError):  # Whoever next needs the app will say so.
                await work

        task = asyncio.create_task(quietly())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        # A web page, not the app.
        if "Origin" in request.headers and request.path != self._launch.secret_path:
            return web.Response(status=403)
        if request.path == self._launch.relay_path:
            return await relay(self, request)
        if request.path == self._launch.secret_path:
            socket = web.WebSocketResponse(max_msg_size=_LARGEST_MESSAGE, compress=False)
            await socket.prepare(request)
            runtime = SocketRuntime(socket)
            try:
                await runtime.serve(self._launch.telemetry_url, lambda: self._add(runtime))
            finally:
                self._runtimes.pop(runtime, None)
            return socket
        body = await request.clone(client_max_size=_LARGEST_MESSAGE).read()
        if request.path == "/api/traces":
            # Python posts from a single thread.
            self._inbox.add(body, is_ordered=self.is_python)
        return web.Response(text="{}", content_type="application/json")

    async def _read_spans(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """The other end of preload.cjs."""
        with suppress(ConnectionError, ValueError):
            while line := await reader.readline():
                self._inbox.add(line, is_ordered=True)
        writer.close()

    def _add(self, runtime: Runtime) -> None:
        self._runtimes[runtime] = {}
        self._registered.set()

    async def _keep_house(self) -> None:
        """Follows an app that restarts itself, and passes on or drops traces that are not ours."""
        while True:
            await asyncio.sleep(1)
            if not self._runtimes:
                await self._look_for_runtime_files()
            if not all(self._runtimes.values()):
                self._spawn(self.refresh())
            unclaimed = list(
                self._inbox.unclaimed(before=min(self._calls_began, default=time.monotonic()))
            )
            if self._on_traces:
                traces = (whole_trace(*members) for members in unclaimed)
                if kept := [trace for trace in traces if trace.root.kind != "other"]:
                    with suppress(NilaiError):
                        await in_thread(self._on_traces, kept)

    async def _look_for_runtime_files(self) -> None:
        for path, found in await in_thread(lambda: list(self._new_runtime_files())):
            self._runtime_files.add(path)
            self._add(
                HttpRuntime(
                    str(found.get("genkitVersion")), found["reflectionServerUrl"], self._session
                )
            )

    def _new_runtime_files(self) -> Iterator[tuple[Path, dict[str, Any]]]:
        """Those that the app's own processes have written, at or above where they run."""
        folders: dict[int, Path] = {}
        for member in list(self._launch.process.family()):
            with suppress(psutil.Error):
                folders[member.pid] = Path(member.cwd())
        places = {place for folder in folders.values() for place in (folder, *folder.parents)}
        for place in places:
            with suppress(OSError):
                for path in set(place.glob(".genkit/runtimes/*.json")) - self._runtime_files:
                    if found := self._runtime_in(path, folders.keys()):
                        yield path, found

    def _runtime_in(self, path: Path, pids: Container[int]) -> dict[str, Any] | None:
        with suppress(OSError, ValueError, KeyError, TypeError):
            found: dict[str, Any] = decode(path.read_bytes())
            is_ours = found["pid"] in pids and path.stat().st_mtime > self._launch.started - 2
            if is_ours and is_loopback(urlsplit(found["reflectionServerUrl"]).hostname or ""):
                return found
        return None

    async def connected(self) -> None:
        """Wait until the app can be called."""
        process, deadline = self._launch.process, time.monotonic() + _START_SECONDS
        while not self._runtimes:
            if process.has_exited:
                fate = await in_thread(process.fate)
                raise AppError(
                    f"The command {process.name} {fate} before a Genkit app connected. It must "
                    "create a Genkit instance and keep running. Anything that it printed is above."
                )
            if time.monotonic() > deadline:
                raise AppError(
                    f"No Genkit app connected within {_START_SECONDS:g} s "
                    f"of starting {process.name}."
                )
            self._registered.clear()
            try:
                await asyncio.wait_for(self._registered.wait(), _POLL_SECONDS)
            except TimeoutError:
                await self._look_for_runtime_files()

    @property
    def is_python(self) -> bool:
        return any(runtime.is_python for runtime in self._runtimes)

    async def refresh(self) -> Actions:
        for runtime in list(self._runtimes):
            try:
                actions = await runtime.actions()
            except Disconnected:
                self._runtimes.pop(runtime, None)
            if runtime in self._runtimes:
                self._runtimes[runtime] = actions
        merged = {
            key: action for listed in self._runtimes.values() for key, action in listed.items()
        }
        if merged:
            self._on_actions(merged)
        return merged

    async def run_traced(self, call: Call) -> Trace | None:
        """Run an action and give its whole trace, if it got as far as to have one."""
        began = time.monotonic()
        self._calls_began.append(began)
        try:
            await self.run(call)
            if call.trace_id is None:
                return None
            if trace := await self._inbox.whole(call.trace_id):
                return trace
        finally:
            self._calls_began.remove(began)
        if self._inbox.has_received:
            raise NilaiError("The app answered, but its trace never arrived.")
        raise StopRun(
            "The Genkit app answers but sends no traces. "
            "Check that its tracing is not switched off."
        )

    async def run(self, call: Call) -> None:
        key = call.request["key"]
        runtime = next(
            (runtime for runtime, actions in self._runtimes.items() if key in actions), None
        )
        runtime = runtime or next(iter(self._runtimes), None)
        try:
            if runtime is None:
                raise Disconnected
            await runtime.run(call)
        except Disconnected:
            if runtime:
                self._runtimes.pop(runtime, None)
            process = self._launch.process
            raise StopRun(
                f"The Genkit app {process.name} {await in_thread(process.fate)}."
            ) from None
        except asyncio.CancelledError:
            if runtime and call.trace_id:
                self._spawn(runtime.cancel(call.trace_id))
            raise
