import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import settings
from support.scored_runs import APP, rows_of

from nilai.cli.main import cli as nilai_command
from nilai.evaluators import evaluator
from nilai.sdk import decorators

pytest_plugins = [
    "pytester",
    "support.postgres",
    "support.receiver_fixtures",
    "support.remote_fixtures",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")

# Libraries that the tests use must not call home.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    DO_NOT_TRACK="1",
    NO_GCE_CHECK="true",
    PYDANTIC_AI_NO_VERSION_CHECK="1",
    AWS_EC2_METADATA_DISABLED="true",
    DEEPEVAL_TELEMETRY_OPT_OUT="1",
    RAGAS_DO_NOT_TRACK="true",
)
for variable in (
    "NILAI_APP",
    "NILAI_STORE",
    "NILAI_JUDGE",
    "NILAI_MODEL",
    "NILAI_API_KEYS",
    "NILAI_JUDGE_API_KEY",
):
    os.environ.pop(variable, None)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """Each test works in an empty project, and leaves no flows, evaluators or modules behind."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / ".git").mkdir(exist_ok=True)
    for registry in (decorators.flows, evaluator.declared):
        registry.clear()
    known = set(sys.modules)
    yield tmp_path
    _forget_modules(tmp_path, set(sys.modules) - known)


def _forget_modules(folder, names):
    for name in names:
        if str(getattr(sys.modules[name], "__dict__", {}).get("__file__")).startswith(str(folder)):
            del sys.modules[name]


@pytest.fixture
def write(project):
    """write("app.py", "text") or write("cases.json", [rows]) puts a file in the project."""

    def write_file(name, content):
        path = project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(
            dedent(content) if isinstance(content, str) else json.dumps(content), encoding="utf-8"
        )
        return path

    return write_file


@dataclass
class Finished:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)


@pytest.fixture
def cli(project):
    """cli("eval:run", "rows.json", status=0) runs in this process, importing the app afresh."""

    def run(*args, status=None, input=None):
        known = set(sys.modules)
        registries = [
            (registry, dict(registry)) for registry in (decorators.flows, evaluator.declared)
        ]
        try:
            result = CliRunner().invoke(
                nilai_command, list(map(str, args)), input=input, catch_exceptions=False
            )
        finally:
            _forget_modules(Path(project), set(sys.modules) - known)
            for registry, before in registries:
                registry.clear()
                registry.update(before)
        assert status in (None, result.exit_code), result.output
        return Finished(result.exit_code, result.stdout, result.stderr)

    return run


@pytest.fixture
def score(cli, write):
    """score([0.9, "skip"], "--gate", ...) runs eval:run with the metric `quality`."""
    write("app.py", APP)
    write("nilai.toml", 'app = "app.py"\nevaluators = ["quality"]\n')

    def run(scores, *flags, status=None):
        write("rows.json", rows_of(scores))
        return cli("eval:run", "rows.json", *flags, status=status)

    return run
