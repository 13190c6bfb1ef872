"""Evaluate LLM applications: flows, traces, datasets and a typed judge that needs no key."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nilai._exports import *  # noqa: F403

# Each name is imported on first use, so that `import nilai` costs an app next to nothing.
_MODULES = {
    "app.decorators": ("flow", "retriever", "step", "tool"),
    "app.generate": ("Reply", "generate", "generate_sync"),
    "errors": ("NilaiError", "Skip", "StopRun", "UsageError"),
    "judge.direct": ("aask", "ask"),
    "judge.factory": ("make_judge",),
    "judge.protocol": ("Answer", "Judge", "Question"),
    "metrics.evaluator": ("Evaluator", "evaluator"),
    "records": ("ABSENT", "Case", "Document", "Outcome", "Result", "Sample", "Score", "Span", "Trace"),
    "runs.api": ("aevaluate", "evaluate", "load_run", "rescore", "resume"),
    "runs.datasets": ("Dataset",),
    "runs.run": ("Run",),
    "tracing.capture": ("context",),
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names}

if not TYPE_CHECKING:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'nilai' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"nilai.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
