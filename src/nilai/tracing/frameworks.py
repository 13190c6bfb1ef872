"""What each agent framework needs before it sends spans, for a run that finds none."""

import sys
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import NamedTuple

from nilai.records import ABSENT, Trace


class Framework(NamedTuple):
    name: str
    modules: tuple[str, ...]
    package: str | None
    lines: tuple[str, ...]


def _instrumented(name: str, modules: tuple[str, ...], module: str, title: str) -> Framework:
    lines = (
        f"from openinference.instrumentation.{module} import {title}Instrumentor",
        f"{title}Instrumentor().instrument()",
    )
    package = f"openinference-instrumentation-{module.replace('_', '-')}"
    return Framework(name, modules, package, lines)


_LANGCHAIN = ("langchain", "langchain_core", "langgraph")
_ADK_CONTENT = 'os.environ["OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"] = "SPAN_ONLY"'
_MLFLOW_PROVIDER = 'os.environ["MLFLOW_USE_DEFAULT_TRACER_PROVIDER"] = "false"'

FRAMEWORKS = (
    _instrumented("LangChain", _LANGCHAIN, "langchain", "LangChain"),
    _instrumented("LlamaIndex", ("llama_index",), "llama_index", "LlamaIndex"),
    _instrumented("OpenAI Agents", ("agents.run", "agents.agent"), "openai_agents", "OpenAIAgents"),
    Framework(
        "Pydantic AI",
        ("pydantic_ai",),
        None,
        ("from pydantic_ai import Agent", "Agent.instrument_all()"),
    ),
    Framework("Google ADK", ("google.adk",), None, ("import os", _ADK_CONTENT)),
    Framework("MLflow", ("mlflow.tracing",), None, ("import os", _MLFLOW_PROVIDER)),
)


def shows_inner_work(trace: Trace) -> bool:
    return any(
        span.kind != "flow" and (span.input is not ABSENT or span.output is not ABSENT)
        for span in trace.spans
    )


def advice_on_tracing(is_own_file: Callable[[object], bool]) -> list[str]:
    """For each framework that the project's own files use."""
    loaded = [each for each in FRAMEWORKS if any(name in sys.modules for name in each.modules)]
    used = set(_modules_used(is_own_file)) if loaded else set()
    advice = []
    for framework in loaded:
        packages = tuple(f"{module}." for module in framework.modules)
        if any(f"{name}.".startswith(packages) for name in used):
            advice.append(_advice(framework))
    return advice


def _modules_used(is_own_file: Callable[[object], bool]) -> Iterable[str]:
    for name, module in sys.modules.copy().items():
        names = getattr(module, "__dict__", {})
        if name != "__main__" and not is_own_file(names.get("__file__")):
            continue
        for value in list(names.values()):
            kind = type(value)
            if kind is ModuleType:
                yield value.__name__
            elif issubclass(kind, type) or kind.__name__ == "function":
                yield str(value.__module__)
            else:
                yield kind.__module__


def _advice(framework: Framework) -> str:
    install = f"Run `pip install {framework.package}`, and add" if framework.package else "Add"
    lines = "".join(f"\n    {line}" for line in framework.lines)
    return (
        f"The app uses {framework.name}, but no span shows its retrievals, tool calls or model "
        f"calls. {install} these lines where the app starts:{lines}"
    )
