"""Where the UI shows a run. Light enough for every command to import."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

DEFAULT_PORT = 4000
_ADDRESS_FILE = "ui.address"


def run_link(store_name: str, run_id: str) -> str:
    """The run's page in the UI that serves this store, or where `nilai start` would show it."""
    try:
        address = (Path(store_name) / _ADDRESS_FILE).read_text(encoding="utf-8")
    except (OSError, ValueError):
        address = f"http://localhost:{DEFAULT_PORT}"
    return f"{address}/evaluate/{run_id}"


@contextmanager
def advertised(store_name: str, address: str) -> Iterator[None]:
    """While the block lasts, links to a store in a folder lead to `address`."""
    path = Path(store_name) / _ADDRESS_FILE
    with suppress(OSError):
        path.write_text(address, encoding="utf-8")
    try:
        yield
    finally:
        with suppress(OSError):
            os.remove(path)
