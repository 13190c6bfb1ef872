"""The extractors of genkit-tools.conf.js, run in the user's own Node."""

import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from nilai.errors import AppError, ExtractionError
from nilai.genkit.traces import as_trace_data
from nilai.records import Trace
from nilai.tracing.extractors import ExtractorSpec
from nilai.values import encode

_FILE_NAME = "genkit-tools.conf.js"
_PATIENCE_SECONDS = 30


@contextmanager
def genkit_extractors(start: Path) -> Iterator[dict[str, dict[str, ExtractorSpec]]]:
    """Each flow's extractors, from the nearest config at or above `start`."""
    path = next(
        (
            folder / _FILE_NAME
            for folder in (start, *start.parents)
            if (folder / _FILE_NAME).is_file()
        ),
        None,
    )
    if path is None:
        yield {}
        return
    node = _Node(path)
    try:
        try:
            outline = node.exchange(None)
        except ExtractionError as error:
            raise AppError(f"Cannot load {path}: {error}") from None
        for flow, specs in outline.items():
            for field, spec in specs.items():
                if isinstance(spec, dict) and "source" in spec:
                    specs[field] = _Function(node, flow, field, spec["source"])
        yield outline
    finally:
        node.close()


class _Node:
    def __init__(self, config: Path) -> None:
        if (program := shutil.which("node")) is None:
            raise AppError(
                f"Cannot load {config}: there is no `node` on the PATH. Install Node.js."
            )
        command = [program, str(Path(__file__).with_name("extract.cjs")), str(config)]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=config.parent
        )
        self._turn = threading.Lock()

    def exchange(self, request: Any) -> Any:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        watchdog = threading.Timer(_PATIENCE_SECONDS, self._process.kill)
        line = b""
        with self._turn, suppress(OSError):
            watchdog.start()
            try:
                if request is not None:
                    stdin.write(encode(request) + b"\n")
                    stdin.flush()
                line = stdout.readline()
            finally:
                watchdog.cancel()
        if not line:
            raise ExtractionError(
                f"Node exited, or was stopped after {_PATIENCE_SECONDS} s without an answer."
            )
        reply = msgspec.json.decode(line)
        if "error" in reply:
            raise ExtractionError(reply["error"])
        if "value" not in reply:
            raise ExtractionError(f"the function in {_FILE_NAME} returned undefined.")
        return reply["value"]

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


class _Function:
    """An extractor that is a JavaScript function."""

    def __init__(self, node: _Node, flow: str, field: str, source: str) -> None:
        self._node, self._request, self._source = node, {"flow": flow, "field": field}, source

    def __call__(self, trace: Trace) -> Any:
        return self._node.exchange({**self._request, "trace": as_trace_data(trace)})

    def __repr__(self) -> str:
        return self._source
