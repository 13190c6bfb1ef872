"""Starts the app, with the sockets that it will report to."""

import json
import os
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from nilai.app.genkit.process import AppProcess

_BACKLOG = 4096


class Launch:
    """The sockets listen before anything serves them, so the app can boot while our server is still being imported."""

    def __init__(self, command: Sequence[str]) -> None:
        self.command = list(command)
        self.started = time.time()
        self.web_socket = socket.create_server(("127.0.0.1", 0), backlog=_BACKLOG)
        self.span_socket = socket.create_server(("127.0.0.1", 0), backlog=_BACKLOG)
        self.secret_path = f"/{os.urandom(16).hex()}"
        address = f"127.0.0.1:{self.web_socket.getsockname()[1]}"
        self.telemetry_url = f"http://{address}"
        preload = json.dumps(Path(__file__).with_name("preload.cjs").as_posix(), ensure_ascii=False)
        environment = {
            "GENKIT_ENV": "dev",
            "GENKIT_TELEMETRY_SERVER": self.telemetry_url,
            "GENKIT_REFLECTION_V2_SERVER": f"ws://{address}{self.secret_path}",
            "GENKIT_ENABLE_REALTIME_TELEMETRY": "false",
            "GENKIT_OTEL_ENABLE_LOGS": "false",
            "NILAI_SPAN_PORT": str(self.span_socket.getsockname()[1]),
            "NODE_OPTIONS": f"{os.environ.get('NODE_OPTIONS', '')} --require {preload}".strip(),
            "no_proxy": ",".join(filter(None, [os.environ.get("no_proxy") or os.environ.get("NO_PROXY"), "127.0.0.1"])),
        }
        try:
            self.process = AppProcess(command, environment)
        except BaseException:
            self.close_sockets()
            raise

    def close_sockets(self) -> None:
        self.web_socket.close()
        self.span_socket.close()


_early: list[Launch] = []


@contextmanager
def launched(command: Sequence[str]) -> Iterator[Launch]:
    """The app, running for the length of the block."""
    launch = _early.pop() if _early and _early[0].command == list(command) else Launch(command)
    try:
        yield launch
    finally:
        launch.process.stop()
        launch.close_sockets()


@contextmanager
def launched_early(command: Sequence[str]) -> Iterator[None]:
    """Let the app boot while a command is still being imported. `launched` then takes it over."""
    with launched(command) as launch:
        _early.append(launch)
        try:
            yield
        finally:
            _early.clear()
