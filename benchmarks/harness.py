"""What the benchmarks share: peers' environments, timing of whole processes, and tables."""

import compileall
import hashlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

TOOLS = Path(__file__).parents[1] / ".tools"
NILAI = [str(Path(sys.executable).with_name("nilai"))]
QUIET_PEERS = {
    "DO_NOT_TRACK": "1",
    "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
    "PYDANTIC_AI_NO_VERSION_CHECK": "1",
    "RAGAS_DO_NOT_TRACK": "true",
    "LOGFIRE_SEND_TO_LOGFIRE": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "ORT_DISABLE_TELEMETRY": "1",
}


# An installed package has bytecode, and so do the peers; a checkout may not.
compileall.compile_dir(Path(__file__).parents[1] / "src", quiet=2)


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    stdout: str


def peer_python(*requirements: str) -> str:
    """The interpreter of an environment that holds just these packages, made on first use."""
    folder = TOOLS / "peers" / hashlib.sha256(" ".join(requirements).encode()).hexdigest()[:12]
    python = str(folder / "bin" / "python")
    if not (folder / "ready").exists():
        uv = [sys.executable, "-m", "uv", "--quiet"]
        subprocess.run([*uv, "venv", "--clear", "--python", sys.executable, folder], check=True)
        subprocess.run(
            [*uv, "pip", "install", "--compile-bytecode", "--python", python, *requirements],
            check=True,
        )
        (folder / "ready").touch()
    return python


def timed(
    command: Sequence[str | Path],
    *,
    cwd: str | Path | None = None,
    env: Mapping[str, str] = {},
    status: int = 0,
) -> Timing:
    """One process, from start to exit."""
    with tempfile.TemporaryFile("w+") as stdout, tempfile.TemporaryFile("w+") as stderr:
        started = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=cwd, env=os.environ | QUIET_PEERS | dict(env), stdout=stdout, stderr=stderr
        )
        _, wait_status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(wait_status)
        stdout.seek(0)
        stderr.seek(0)
        if process.returncode != status:
            raise RuntimeError(
                f"{command} exited with {process.returncode}:\n{stderr.read()[-3000:]}"
            )
        return Timing(
            seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, stdout.read()
        )


def side_by_side(
    contenders: Mapping[str, Callable[[], Timing]], rounds: int = 3
) -> dict[str, Timing]:
    """The median of each, taking turns so that a noisy moment falls on all alike."""
    taken = [{name: run() for name, run in contenders.items()} for _ in range(rounds)]
    return {name: statistics.median_low(each[name] for each in taken) for name in contenders}


def print_table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    def line(cells: Sequence[object]) -> str:
        return (
            "| "
            + " | ".join(f"{cell:,.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
            + " |"
        )

    print(
        "\n".join([line(headers), "|" + "---|" * len(headers), *map(line, rows)]),
        end="\n\n",
        flush=True,
    )
