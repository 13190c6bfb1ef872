"""Other projects' real packages, installed under .tools/ on first use, apart from our own."""

import hashlib
import runpy
import subprocess

from filelock import FileLock
from support.programs import REPOSITORY, TOOLS, require

# Optional packages are left out, as they bring all of Firebase. Genkit needs the last of these.
GENKIT_JS = ("genkit@1.42.0", "@genkit-ai/evaluator@1.42.0", "@cfworker/json-schema@4")
# What tests/tracing/apps/frameworks.py needs.
FRAMEWORKS = (
    "langchain-core==1.9.8",
    "openinference-instrumentation-langchain==0.1.90",
    "opentelemetry-instrumentation-langchain==0.62.4",
    "pydantic-ai-slim==2.85.0",
    "opentelemetry-exporter-otlp-proto-http==1.46.2",
)


def node_modules(*packages):
    folder = TOOLS / "node" / hashlib.sha256(" ".join(packages).encode()).hexdigest()[:12]
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "installing"):
        if not (folder / "ready").exists():
            (folder / "package.json").write_text('{"private": true}')
            quiet = [
                "--no-audit",
                "--no-fund",
                "--no-update-notifier",
                "--no-package-lock",
                "--loglevel=error",
            ]
            command = [
                require("npm"),
                "install",
                *quiet,
                "--ignore-scripts",
                "--omit=optional",
                *packages,
            ]
            subprocess.run(command, cwd=folder, check=True)
            (folder / "ready").touch()
    return folder / "node_modules"


def python_with(*requirements):
    TOOLS.mkdir(exist_ok=True)
    with FileLock(TOOLS / f"{requirements[0].partition('=')[0]}.installing"):
        return runpy.run_path(str(REPOSITORY / "benchmarks" / "harness.py"))["peer_python"](
            *requirements
        )
