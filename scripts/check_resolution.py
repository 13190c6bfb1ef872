"""Checks that nilai resolves beside what apps use, and from wheels on each system.

It installs nothing. Most of its time is spent waiting for the index, so the checks run at once.
"""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PYPROJECT = str(Path(__file__).parents[1] / "pyproject.toml")
COMPILE = [sys.executable, "-m", "uv", "pip", "compile", "--no-python-downloads", "-"]
COMPILE += ["--python-version", "3.12"]
PEERS = [
    ["vllm"],
    ["apache-airflow"],
    ["google-adk"],
    ["langchain", "langchain-openai"],
    ["llama-index"],
    ["crewai"],
]
SYSTEMS = [
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
]


def resolved(requirements, *arguments):
    given = "\n".join(requirements)
    done = subprocess.run([*COMPILE, *arguments], input=given, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def beside(names):
    """The peers are pinned, or the resolver would go back to an old release that fits."""
    linux = ("--python-platform", "x86_64-manylinux_2_35")
    pins = re.findall(rf"^(?:{'|'.join(names)})==\S+", resolved(names, *linux), re.MULTILINE)
    resolved(pins, PYPROJECT, *linux)
    return f"nilai resolves beside {' and '.join(pins)}."


def on(system):
    resolved([], PYPROJECT, "--python-platform", system, "--only-binary", ":all:")
    return f"nilai resolves from wheels on {system}."


if __name__ == "__main__":
    with ThreadPoolExecutor(6) as pool:
        for line in [*pool.map(beside, PEERS), *pool.map(on, SYSTEMS)]:
            print(line)
