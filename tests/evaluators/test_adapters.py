"""The three libraries pin older versions of our dependencies, so they are installed apart."""

import hashlib
import json
import os
import subprocess
import sys

import pytest
from filelock import FileLock
from support.programs import REPOSITORY, TOOLS
from support.provider import Provider, tool_calls

SCRIPT = """
import json, os
import nilai

by_name = ["ragas/ExactMatch", "deepeval/ExactMatchMetric", "autoevals/Levenshtein"]
named = [nilai.get_evaluator(name) for name in by_name]

import autoevals
from deepeval.metrics import PatternMatchMetric
from deepeval.telemetry.client import telemetry_opt_out
from ragas._analytics import do_not_track
from ragas.metrics import IDBasedContextRecall

judged = nilai.evaluator(name="facts")(autoevals.Factuality(model="judge"))
given = [PatternMatchMetric(pattern="kit.*"), IDBasedContextRecall(), judged]
given += [autoevals.Security(model="judge"), autoevals.ClosedQA(model="judge")]
ids = {"retrieved_context_ids": ["a"], "reference_context_ids": ["a", "b"]}
rows = [
    {"input": "q", "output": "kitten", "reference": "sitting", **ids},
    {"input": "q", "output": "same", "reference": "same", "criteria": "It is short."},
    {"input": "q", "output": "alone"},
]
found = {}
for result in nilai.evaluate(None, rows, named + given).results():
    for each in result.outcomes:
        seen = [each.value, each.passed] if each.state == "scored" else each.state
        found.setdefault(each.metric, []).append(seen)
        found[f"{each.metric} reason"] = found.get(f"{each.metric} reason") or each.reason

from nilai.evaluators.adapters.autoevals import _with_client

del os.environ["OPENAI_BASE_URL"]
found["host"] = _with_client(autoevals.Factuality()).client.base_url.host
found["quiet"] = [do_not_track(), telemetry_opt_out()]
print(json.dumps(found))
"""


def environment():
    folder = TOOLS / "adapters"
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    ready = folder / hashlib.sha256((REPOSITORY / "pyproject.toml").read_bytes()).hexdigest()
    TOOLS.mkdir(exist_ok=True)
    with FileLock(TOOLS / "adapters.lock"):
        if not ready.exists():
            uv = [sys.executable, "-m", "uv", "--quiet"]
            subprocess.run(
                [*uv, "venv", "--allow-existing", "--python", sys.executable, folder], check=True
            )
            extras = f"{REPOSITORY}[ragas,deepeval,autoevals]"
            subprocess.run(
                [*uv, "pip", "install", "--python", python, "--editable", extras], check=True
            )
            ready.touch()
    return python


@pytest.fixture(scope="module")
def found():
    """What SCRIPT printed."""
    switches = ("RAGAS_DO_NOT_TRACK", "DEEPEVAL_TELEMETRY_OPT_OUT", "PYTHONDONTWRITEBYTECODE")
    reply = tool_calls(("select_choice", {"choice": "B", "reasons": "It says more."}))
    with Provider(chat=lambda body: reply) as provider:
        env = {key: value for key, value in os.environ.items() if key not in switches}
        env |= {"OPENAI_BASE_URL": f"{provider.url}/v1", "OPENAI_API_KEY": "test"}
        # Should the switches fail, what the libraries send ends at the stand-in.
        env |= {"HTTPS_PROXY": provider.url, "https_proxy": provider.url}
        done = subprocess.run(
            [environment(), "-c", SCRIPT], env=env, capture_output=True, text=True
        )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_metrics_of_ragas_run_as_evaluators(found):
    assert found["ragas/ExactMatch"] == [[0, None], [1, None], "skipped"]
    assert found["ragas/IDBasedContextRecall"] == [[0.5, None], "skipped", "skipped"]


def test_metrics_of_deepeval_run_as_evaluators(found):
    assert found["deepeval/ExactMatchMetric"] == [[0, False], [1, True], "skipped"]
    assert found["deepeval/PatternMatchMetric"] == [[1, True], [0, False], [0, False]]


def test_scorers_of_autoevals_run_as_evaluators(found):
    assert found["autoevals/Levenshtein"] == [
        [pytest.approx(1 - 3 / 7), None],
        [1, None],
        "skipped",
    ]
    assert (found["facts"], found["facts reason"]) == (
        [[0.6, None], [0.6, None], "skipped"],
        "It says more.",
    )
    assert len(found["autoevals/Security"]) == 3
    assert [each == "skipped" for each in found["autoevals/ClosedQA"]] == [True, False, True]


def test_no_library_reports_home_or_uses_its_own_gateway(found):
    assert (found["quiet"], found["host"]) == ([True, True], "api.openai.com")


def test_a_library_that_is_missing_names_its_extra(cli, write, monkeypatch):
    monkeypatch.setitem(sys.modules, "autoevals", None)
    write("rows.json", [{"input": "q", "output": "a"}])
    assert (
        "nilai[autoevals]"
        in cli("eval:run", "rows.json", "-e", "autoevals/Levenshtein", status=2).stderr
    )
