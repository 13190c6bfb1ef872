"""A guarded web app, and the server that runs it."""

import asyncio
import mimetypes
import signal
import socket
import threading
from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import version
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from nilai.errors import UsageError
from nilai.remote.network import is_loopback
from nilai.web.security import HEALTH_PATH, KEYS_VARIABLE, Guard, Refusal

IDLE_SECONDS = 30
_SHUTDOWN_SECONDS = 25  # Under the 30 that container platforms allow before they kill.
# Python asks the Windows registry, where another program may have made scripts text/plain.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def guarded_app(
    keys: Sequence[str],
    *,
    body_limit: int | Callable[[str], int],
    labellers: Mapping[str, str] = {},
) -> FastAPI:
    """An app with a health check, that admits requests by `Guard`'s rules and answers any Refusal.

    `body_limit` is the bytes that a request may send, or gives them for a path. `labellers` has the
    keys that are for labelling only.
    """
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    # FastAPI's own documentation pages load their scripts from a CDN.
    app = FastAPI(title="nilai", version=version("nilai"), docs_url=None, redoc_url=None)
    limit_for = body_limit if callable(body_limit) else lambda path: body_limit
    app.add_middleware(Guard, keys=keys, labellers=labellers, body_limit=limit_for)

    @app.exception_handler(Refusal)
    async def refuse(request: Request, refusal: Refusal) -> Response:
        return refusal.response(request.scope["path"])

    @app.get(HEALTH_PATH, summary="Health check")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app


class _Connection(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
    """Closes when no request is being answered. Uvicorn would wait for ever for half of one."""

    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        self._check_later()

    def connection_lost(self, error: Exception | None) -> None:
        self._check.cancel()
        super().connection_lost(error)

    def _check_later(self) -> None:
        self._check = self.loop.call_later(IDLE_SECONDS, self._close_if_idle, self._activity())

    def _activity(self) -> tuple[Any, bool]:
        """The latest request, and whether it is still being answered."""
        return self.cycle, self.cycle is not None and not self.cycle.response_complete

    def _close_if_idle(self, earlier: tuple[Any, bool]) -> None:
        if self._activity() == earlier and not earlier[1]:
            self.transport.close()
        else:
            self._check_later()


class _Uvicorn(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_stop: Callable[[], object]) -> None:
        super().__init__(config)
        self._on_stop = on_stop

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._on_stop()
        await super().shutdown(sockets)


class Server:
    """Takes its address at once, so that a wrong one is reported before any slow start.

    Port 0 is any free port.
    """

    def __init__(self, host: str, port: int, keys: Sequence[str]) -> None:
        if not keys and not is_loopback(host):
            raise UsageError(
                f"Other machines could reach {host!r}. Set {KEYS_VARIABLE} first, or use 127.0.0.1."
            )
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = host.strip("[]")
        try:
            self._socket = socket.create_server((address, port), family=family, backlog=2048)
        except (OSError, OverflowError) as error:
            cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
            raise UsageError(
                f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host."
            ) from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        shown = f"[{address}]" if ":" in host else host
        self.url = f"http://{shown}:{self._socket.getsockname()[1]}"
        self._server: uvicorn.Server | None = None

    def run(
        self,
        app: FastAPI,
        on_ready: Callable[[], None] = lambda: None,
        on_stop: Callable[[], object] = lambda: None,
    ) -> None:
        """Serve until `stop`, Ctrl-C or SIGTERM. Then call `on_stop`, and finish open requests."""
        config = uvicorn.Config(
            app,
            http=_Connection,
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="none",
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        self._server = _Uvicorn(config, on_stop)
        # Uvicorn raises the signal again once it has shut down. That must not end the process.
        is_main = threading.current_thread() is threading.main_thread()
        stops = (signal.SIGINT, signal.SIGTERM) if is_main else ()
        handlers = {number: signal.signal(number, lambda *_: self.stop()) for number in stops}
        try:
            on_ready()  # The socket already queues callers.
            self._server.run([self._socket])
        finally:
            self.close()
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def stop(self) -> None:
        if self._server:
            self._server.should_exit = True

    def close(self) -> None:
        """Give the address back, also if the server never ran."""
        self._socket.close()
