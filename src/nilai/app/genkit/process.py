"""The app's process."""

import os
import shlex
import shutil
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO, TYPE_CHECKING

from nilai.errors import AppError

if TYPE_CHECKING:
    import psutil  # Later, so that the app starts sooner.

_GRACE_SECONDS = 2


class AppProcess:
    """Starts the command. What it prints goes to stderr, so that our stdout stays a single JSON document."""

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
            raise AppError(f"Cannot start {self.name}: {error.strerror}. Check the command after `--`.") from None
        self._relay = threading.Thread(target=self._relay_output, args=[self._popen.stdout], daemon=True)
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
