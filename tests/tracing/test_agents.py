"""Each agent framework gives the right input, answer, tool calls and context.

The quick tests read traces that were recorded from the real libraries. To run the libraries
themselves set NILAI_TEST_FRAMEWORKS=1, or set it to `record` to replace those traces as well.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.agent_stage import AGENTS, exported_by
from support.packages import node_modules
from support.programs import REPOSITORY, require
from support.scoring import Scripted

import nilai
from nilai.records import Trace
from nilai.tracing.exchange import exchange_of
from nilai.tracing.frameworks import FRAMEWORKS
from nilai.tracing.otlp import from_json
from nilai.tracing.usage import model_calls

RECORDED = Path(__file__).parent / "recorded"
MODE = os.environ.get("NILAI_TEST_FRAMEWORKS")

QUESTIONS = ["Berapa saldo rekening 123?", "Blokir kartu 456."]
ANSWERS = ["Saldo Anda Rp750.000.", "Sudah diblokir."]
CALLS = [[["saldo", {"rekening": "123"}]], [["blokir", {"kartu": "456", "alasan": "hilang"}]]]
FEES = "Biaya admin Rp5.000 per bulan."

_LANGCHAIN = (
    "langchain==1.7.1",
    "langchain-openai==1.8.11",
    "openinference-instrumentation-langchain==0.1.90",
)
_LLAMA_INDEX = (
    "llama-index-core==0.14.26",
    "llama-index-llms-openai-like==0.8.1",
    "openinference-instrumentation-llama-index==4.6.1",
)
_NODE = ("zod@4", "@opentelemetry/sdk-trace-node@2", "@opentelemetry/exporter-trace-otlp-http")
PACKAGES = {
    "langgraph": _LANGCHAIN,
    "langchain_rag": _LANGCHAIN,
    "llama_index": _LLAMA_INDEX,
    "llama_index_rag": _LLAMA_INDEX,
    "pydantic_ai": ("pydantic-ai-slim[openai]==2.85.0",),
    "openai_agents": (
        "openai-agents==0.30.0",
        "openinference-instrumentation-openai-agents==2.6.0",
    ),
    "adk": ("google-adk==2.17.1",),
    "adk_legacy": ("google-adk==2.17.1",),
    "strands": ("strands-agents[openai]==1.72.0",),
    "langfuse": ("langfuse==5.4.0", "openai"),
    "mlflow": ("mlflow-tracing==3.19.0", "openai"),
    "vercel6": ("ai@6.0.347", *_NODE),
    "vercel7": ("ai@7.1.21", "@ai-sdk/otel@1.0.185", *_NODE),
}
FLOW_NAMES = {"llama_index": "FunctionAgent.run", "llama_index_rag": "RetrieverQueryEngine.query"}


def exchanges(request):
    by_trace = {}
    for span in sorted(from_json(request).spans, key=lambda span: span.start):
        by_trace.setdefault(span.trace_id, []).append(span)
    return [(trace := Trace(*item), exchange_of(trace)) for item in by_trace.items()]


def check_rows(name, rows):
    assert [row["output"] for row in rows] == ANSWERS
    if name.endswith("_rag"):
        assert [(row["context"], row["calls"]) for row in rows] == [([FEES], [])] * 2
        return
    assert [row["calls"] for row in rows] == CALLS
    [result], [failure] = (row["context"] for row in rows)
    assert result == 'saldo result: {"saldo": 150000}'
    assert failure.startswith("blokir error: ")
    # OpenAI Agents keeps an error's text out of its traces.
    assert "kartu tidak dikenal" in failure or name == "openai_agents"


def check_export(name, request):
    found = exchanges(request)
    assert [(each.input, each.error) for _, each in found] == [(q, None) for q in QUESTIONS]
    rows = [
        {"output": each.output, "context": each.context, "calls": calls_of(each)}
        for _, each in found
    ]
    check_rows(name, rows)
    tokens = sum(call.usage.tokens for call in model_calls(found[0][0]))
    assert tokens == (9 if name.endswith("_rag") else 18)


def calls_of(exchange):
    return [[call.name, call.input] for call in exchange.tools]


def recorded(name):
    return json.loads((RECORDED / f"{name}.json").read_bytes())


@pytest.mark.parametrize("name", PACKAGES)
def test_a_recorded_trace_gives_the_input_answer_calls_context_and_tokens(name):
    check_export(name, recorded(name))


@pytest.mark.parametrize("name", PACKAGES)
def test_the_command_extracts_the_same_rows(name, cli):
    cli("import", RECORDED / f"{name}.json", status=0)
    rows = cli("eval:extractData", FLOW_NAMES.get(name, "bank"), status=0).json
    assert [(row["input"], row["output"], row["context"]) for row in reversed(rows)] == [
        (each.input, each.output, each.context) for _, each in exchanges(recorded(name))
    ]


def test_an_agent_that_misreports_a_tools_result_is_judged_against_that_result(cli):
    cli("import", RECORDED / "langgraph.json", status=0)
    _, row = cli("eval:extractData", "bank", status=0).json
    row["expectedTools"] = [{"name": "saldo", "arguments": {"rekening": "123"}}]
    judge = Scripted(lambda state, question: 0.1)
    run = nilai.evaluate(None, [row], ["faithfulness", "tool_correctness"], judge=judge)
    assert (run["faithfulness"].scored, run["tool_correctness"].mean) == (1, 1)
    assert all("saldo result: " in str(state) and "150000" in str(state) for state in judge.states)


def test_the_docs_have_the_lines_that_a_run_prints():
    page = (REPOSITORY / "docs" / "agents.md").read_text(encoding="utf-8")
    for framework in FRAMEWORKS:
        assert framework.lines[-1] in page
        assert (framework.package or "") in page


@pytest.fixture(scope="module")
def python_for(tmp_path_factory):
    """An environment for each framework, since they do not all install together."""
    made = {}

    def python(packages):
        if packages not in made:
            folder, uv = tmp_path_factory.mktemp("env"), require("uv")
            subprocess.run([uv, "venv", "-q", "--python", sys.executable, folder], check=True)
            command = [uv, "pip", "install", "-q", "--python", folder, REPOSITORY, *packages]
            subprocess.run(command, check=True)
            made[packages] = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
        return made[packages]

    return python


opt_in = pytest.mark.skipif(not MODE, reason="NILAI_TEST_FRAMEWORKS is not set")


@opt_in
@pytest.mark.parametrize("name", PACKAGES)
def test_the_real_framework_in_a_run_and_through_its_exporter(name, python_for):
    if name.startswith("vercel"):
        Path("node_modules").symlink_to(node_modules(*PACKAGES[name]))
        request = exported_by(
            [require("node"), shutil.copy(AGENTS / "with_vercel.mjs", "."), name[-1]]
        )
    else:
        app = f"with_{name.removesuffix('_legacy')}"
        request = exported_by(
            [python_for(PACKAGES[name]), AGENTS / "drive.py", app],
            ADK_TELEMETRY_SCHEMA_VERSION_OPT_IN="1" if name == "adk_legacy" else "2",
        )
        check_rows(name, json.loads(Path("evaluated.json").read_bytes()))
    check_export(name, request)
    if MODE == "record":
        text = json.dumps(request, separators=(",", ":"))
        (RECORDED / f"{name}.json").write_text(f"{text}\n", encoding="utf-8")


@opt_in
def test_a_real_graph_without_instrumentation(python_for):
    exported_by([python_for(_LANGCHAIN), AGENTS / "plain_graph.py"])
