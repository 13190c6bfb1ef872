"""The product as a newcomer gets it: installed outside the checkout, talking to nobody unasked."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import zipfile

import httpx
import pytest
from support.processes import NILAI, wait_until
from support.programs import REPOSITORY, missing, require
from support.provider import Provider

import nilai

UV = [sys.executable, "-m", "uv", "--quiet"]
QUICK_START = ["eval:flow", "qaFlow", "--input", "cases.json", "--json"]

PUBLIC_NAMES = """
    ABSENT Agreement Amounts Answer AppError Bin BlockingJudge Calibration CalibrationReport
    Cascade Case CaseChange CasePreference Change Changes Comparison Confusion Dataset
    DatasetVersion Details Document Dropped EditConflict Estimate EvaluateOptions Evaluator
    EvaluatorInfo Experiment ExperimentInfo ExtractionError Factor FailureGroup Fault GateResult
    Group Imported InputError Judge JudgeError Label Labeller Match MetricChange MetricSummary
    Mismatch NilaiError Outcome PassRate Preference Question RagVerdict Ranking Reading
    RemoteError Reply Report Result Review Run RunRecord RunSpec Sample Schemas Score Skip Span
    Spending Standing StopRun StoreError Summary Synthesis Trace TypedEvaluator Unstable Usage
    UsageError Variant Verdict aask aevaluate ask calibrate compare context criterion delete_run
    evaluate evaluator flow generate generate_sync get_evaluator load_experiment load_run
    make_judge prefer rename_run rescore resume retriever step synthesize tool write_report
"""


def test_the_public_names_are_these():
    assert set(nilai.__all__) == set(PUBLIC_NAMES.split())
    assert not any(isinstance(getattr(nilai, name), type(sys)) for name in nilai.__all__)


def from_wheel(folder):
    subprocess.run([*UV, "build", "--wheel", "--out-dir", folder, REPOSITORY], check=True)
    [wheel] = folder.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert "nilai/py.typed" in names
    assert any(name.endswith("/LICENSE") for name in names)
    return [wheel]


def from_git(folder):
    if not (REPOSITORY / ".git").exists():
        missing("a git checkout")
    return [f"nilai @ git+{REPOSITORY.as_uri()}"]


def with_oldest_dependencies(folder):
    # Lower bounds apply to direct requirements alone, so ours are named as such.
    return [
        *from_wheel(folder),
        "--resolution",
        "lowest-direct",
        "--requirements",
        REPOSITORY / "pyproject.toml",
    ]


def is_serving(url):
    try:
        return httpx.get(url, follow_redirects=True).raise_for_status().text
    except httpx.TransportError:
        return None


@pytest.mark.parametrize("source", [from_git, with_oldest_dependencies])
def test_the_quick_start_and_the_ui_work_in_an_empty_environment(project, source):
    environment = project / ".environment"
    subprocess.run([*UV, "venv", "--python", sys.executable, environment], check=True)
    subprocess.run(
        [*UV, "pip", "install", "--python", environment, *source(project / ".dist")], check=True
    )
    # Without bytecode, each process would compile its imports anew.
    options = {
        "env": {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    }
    command = environment / "bin/nilai"

    subprocess.run([command, "init"], check=True, **options)
    summary = json.loads(
        subprocess.check_output([command, *QUICK_START, "-o", "rows.xlsx"], **options)
    )
    assert [metric["scored"] for metric in summary["metrics"].values()] == [4] * 4
    assert (
        summary["metrics"]["faithfulness"]["passRate"],
        summary["metrics"]["answer_relevancy"]["passRate"],
    ) == (
        1,
        0.75,
    )
    subprocess.run(
        [command, "eval:run", "rows.xlsx", "-e", "bleu,rouge,regex,valid_json"],
        check=True,
        **options,
    )

    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = subprocess.Popen([command, "start", "--port", str(port)], **options)
    try:
        page = wait_until(
            lambda: is_serving(f"http://127.0.0.1:{port}/evaluate/{summary['runId']}"), server
        )
        assert "Komodo" in page
        for asset in re.findall(r'"(/static/[^"]+)"', page):
            assert is_serving(f"http://127.0.0.1:{port}{asset}")
    finally:
        server.send_signal(signal.SIGINT)
        server.wait()


def addresses_contacted(project, arguments, *, environment, refuse):
    """Every network address that the process and its children try, as the kernel sees it."""
    log, calls = project / "calls.log", "connect,sendto,sendmsg,sendmmsg"
    tracing = [
        require("strace"),
        "--follow-forks",
        "--seccomp-bpf",
        f"--trace={calls}",
        f"--output={log}",
    ]
    refusal = ["--inject=connect:error=ENETUNREACH"] if refuse else []
    subprocess.run([*tracing, *refusal, *NILAI, *arguments], env=environment, check=True)
    return set(re.findall(r'sin6?_port=htons\((\d+)\).*?"([^"]+)"', log.read_text()))


def test_an_evaluation_contacts_only_what_is_configured(cli, project):
    cli("init", status=0)
    one_case = [*QUICK_START, "--limit", "1"]
    cli(*one_case, status=0)  # Any first download happens here.
    # The product must turn telemetry off itself. If not, the connection is recorded and refused.
    unswitched = {
        name: value for name, value in os.environ.items() if not re.search("TELEMETRY|TRACK", name)
    }
    assert (
        addresses_contacted(project, [*one_case, "--no-cache"], environment=unswitched, refuse=True)
        == set()
    )
    with Provider() as provider:
        arguments = [*QUICK_START, "--judge", f"jev:{provider.url}"]
        contacted = addresses_contacted(project, arguments, environment=os.environ, refuse=False)
    assert contacted == {(provider.url.rpartition(":")[2], "127.0.0.1")}


def test_init_overwrites_nothing(cli, write):
    mine = write("app.py", "# mine")
    assert "already has app.py" in cli("init", status=2).stderr
    assert mine.read_text() == "# mine"


def test_the_doctor_reports_every_fault_at_once(cli, write, monkeypatch):
    cli("init", status=0)
    with Provider() as provider:
        assert cli("doctor", "--judge", f"jev:{provider.url}", "--json", status=0).json["ok"]
    monkeypatch.delenv("BAZAARLINK_API_KEY", raising=False)
    write("app.py", "import absent")
    checks = {
        check["check"]: check
        for check in cli("doctor", "--judge", "jev", "--json", status=2).json["checks"]
    }
    assert [checks[name]["ok"] for name in ("app", "store", "keys")] == [False, True, False]
    assert "BAZAARLINK_API_KEY" in checks["keys"]["detail"]


def test_a_chat_model_contacts_only_its_provider(write, project):
    write("prompts.json", ["Hi"])
    with Provider() as provider:
        arguments = ["eval:model", "openai/gpt-4o-mini", "--input", "prompts.json", "-e", "none"]
        environment = os.environ | {"OPENAI_BASE_URL": provider.url}
        contacted = addresses_contacted(project, arguments, environment=environment, refuse=False)
    assert contacted == {(provider.url.rpartition(":")[2], "127.0.0.1")}
