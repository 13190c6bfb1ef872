"""A guarded web app, and the server that runs it."""

import signal
import socket
import threading
from collections.abc import Callable, Sequence
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI, Request, Response

from nilai.errors import UsageError
from nilai.remote.network import is_loopback
from nilai.web.security import HEALTH_PATH, KEYS_VARIABLE, Guard, Refusal

_SHUTDOWN_SECONDS = 25  # Under the 30 that container platforms allow before they kill.


def guarded_app(keys: Sequence[str], *, body_limit: int | Callable[[str], int]) -> FastAPI:
    """An app with a health check, that admits requests by `Guard`'s rules and answers any Refusal.

    `body_limit` is the bytes that a request may send, or gives them for a path.
    """
    # FastAPI's own documentation pages load their scripts from a CDN.
    app = FastAPI(title="nilai", version=version("nilai"), docs_url=None, redoc_url=None)
    app.add_middleware(
        Guard, keys=keys, body_limit=body_limit if callable(body_limit) else lambda path: body_limit
    )

    @app.exception_handler(Refusal)
    async def refuse(request: Request, refusal: Refusal) -> Response:
        return refusal.response(request.scope["path"])

    @app.get(HEALTH_PATH, summary="Health check")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app


class Server:
    """Takes its address at once, so that a wrong one is reported before any slow start. Port 0 is any free port."""

    def __init__(self, host: str, port: int, keys: Sequence[str]) -> None:
        if not keys and not is_loopback(host):
            raise UsageError(
                f"Other machines could reach {host!r}. Set {KEYS_VARIABLE} first, or use 127.0.0.1."
            )
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self._socket = socket.create_server(
                (host.strip("[]"), port), family=family, backlog=2048
            )
        except (OSError, OverflowError) as error:
            cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
            raise UsageError(
                f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host."
            ) from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        shown = f"[{host.strip('[]')}]" if ":" in host else host
        self.url = f"http://{shown}:{self._socket.getsockname()[1]}"
        self._server: uvicorn.Server | None = None

    def run(self, app: FastAPI, on_ready: Callable[[], None] = lambda: None) -> None:
        """Serve until `stop`, Ctrl-C or SIGTERM. Requests in progress are then finished, and this returns."""
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="none",
            timeout_keep_alive=30,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        self._server = uvicorn.Server(config)
        # uvicorn raises the signal again once it has shut down, which would turn a clean stop into a failure.
        stops = (
            (signal.SIGINT, signal.SIGTERM)
            if threading.current_thread() is threading.main_thread()
            else ()
        )
        handlers = {number: signal.signal(number, lambda *_: self.stop()) for number in stops}
        try:
            on_ready()  # The socket already queues callers.
            self._server.run([self._socket])
        finally:
            self._socket.close()
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def stop(self) -> None:
        if self._server:
            self._server.should_exit = True
