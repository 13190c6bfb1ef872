"""What only the `nilai` process may do: set up its streams, tune the collector, and exit whatever still runs."""

import atexit
import gc
import io
import os
import sys
import threading
from contextlib import suppress

from nilai.cli.main import cli

_LINGER_SECONDS = 2


def main() -> None:
    if "--json" in sys.argv:
        _reserve_stdout()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Imports and runs make many objects and few cycles; the default setting spends a tenth of the time looking.
    gc.set_threshold(20_000, 20, 100)
    try:
        cli(prog_name="nilai")
    except SystemExit as ending:
        _exit(ending.code if isinstance(ending.code, int) else 1)


def _reserve_stdout() -> None:
    """Send to stderr whatever an app's child processes and C libraries print, so that stdout holds one document."""
    sys.stdout = open(os.dup(1), "w", encoding=sys.stdout.encoding)  # noqa: SIM115
    os.dup2(2, 1)


def _exit(status: int) -> None:
    """Exit as usual, so that the app's files are closed, but do not wait for ever for one of its stuck threads."""
    with suppress(OSError, ValueError):
        sys.stdout.flush()
    deadline = threading.Timer(_LINGER_SECONDS, os._exit, [status])
    deadline.daemon = True
    deadline.start()
    # Exit handlers run once all threads have ended, and may rightly take long, as when they send spans.
    atexit.register(deadline.cancel)
    gc.freeze()
    raise SystemExit(status)
