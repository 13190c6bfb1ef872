"""Starts and stops the app's process, with the sockets that it will report to."""

import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING

from nilai.errors import AppError

if TYPE_CHECKING:
    import psutil

_GRACE_SECONDS = 2

_BACKLOG = 4096


class AppProcess:
    """Starts the command. What it prints goes to stderr, so our stdout stays one JSON document."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self.name = f"`{shlex.join(command)}`"
        self._known: set[psutil.Process] = set()
        try:
            # On Windows, only `which` finds npm.cmd for "npm".
            self._popen = subprocess.Popen(
                [shutil.which(command[0]) or command[0], *command[1:]],
                env={**os.environ, **environment},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            raise AppError(
                f"Cannot start {self.name}: {error.strerror}. Check the command after `--`."
            ) from None
        self._relay = threading.Thread(
            target=self._relay_output, args=[self._popen.stdout], daemon=True
        )
        self._relay.start()

    def _relay_output(self, output: IO[bytes]) -> None:
        with output:
            for line in iter(lambda: output.readline(1 << 16), b""):
                with suppress(OSError, ValueError):
                    sys.stderr.write(line.decode(errors="replace"))

    @property
    def has_exited(self) -> bool:
        return self._popen.poll() is not None

    def family(self) -> "set[psutil.Process]":
        """The process and all that it has been seen to start, as `npm run` does."""
        import psutil

        if not self.has_exited:
            with suppress(psutil.Error):
                top = psutil.Process(self._popen.pid)
                self._known.update([top, *top.children(recursive=True)])
        return self._known

    def fate(self) -> str:
        """What became of the app, as the end of a sentence."""
        with suppress(subprocess.TimeoutExpired):
            self._popen.wait(0.5)
        if (status := self._popen.returncode) is None:
            return "lost its connection"
        self._relay.join(0.5)
        return f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"

    def stop(self) -> None:
        import psutil

        members = list(self.family())
        for end in (psutil.Process.terminate, psutil.Process.kill):
            for member in members:
                with suppress(psutil.Error):
                    end(member)
            self._relay.join(_GRACE_SECONDS)  # The pipe closes when the last of them has gone.
            with suppress(subprocess.TimeoutExpired):
                self._popen.wait(_GRACE_SECONDS)


class Launch:
    """The sockets listen at once, so the app can boot while our server is still being imported."""

    def __init__(self, command: Sequence[str]) -> None:
        self.command = list(command)
        self.started = time.time()
        self.web_socket = socket.create_server(("127.0.0.1", 0), backlog=_BACKLOG)
        self.span_socket = socket.create_server(("127.0.0.1", 0), backlog=_BACKLOG)
        self.secret_path = f"/{os.urandom(16).hex()}"
        self.relay_path = f"/{os.urandom(16).hex()}"
        address = f"127.0.0.1:{self.web_socket.getsockname()[1]}"
        self.telemetry_url = f"http://{address}"
        preload = json.dumps(Path(__file__).with_name("preload.cjs").as_posix(), ensure_ascii=False)
        unproxied = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
        environment = {
            "GENKIT_ENV": "dev",
            "GENKIT_TELEMETRY_SERVER": self.telemetry_url,
            "GENKIT_REFLECTION_V2_SERVER": f"ws://{address}{self.secret_path}",
            "GENKIT_ENABLE_REALTIME_TELEMETRY": "false",
            "GENKIT_OTEL_ENABLE_LOGS": "false",
            "NILAI_SPAN_PORT": str(self.span_socket.getsockname()[1]),
            "NODE_OPTIONS": f"{os.environ.get('NODE_OPTIONS', '')} --require {preload}".strip(),
            "no_proxy": f"{unproxied},127.0.0.1" if unproxied else "127.0.0.1",
        }
        if os.environ.get("NILAI_GENKIT_V1"):
            del environment["GENKIT_REFLECTION_V2_SERVER"]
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
