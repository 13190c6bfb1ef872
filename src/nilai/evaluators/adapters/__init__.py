"""Metrics of ragas, deepeval and autoevals as evaluators, with their telemetry switched off."""

import os
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from importlib.metadata import version
from typing import Any

from nilai.errors import UsageError, describe, nearest_hint
from nilai.evaluators.evaluator import Evaluator, as_evaluator, library_of
from nilai.tracing.masking import Masker
from nilai.values import fingerprint
from nilai.versions.code import code_version

os.environ.setdefault("RAGAS_DO_NOT_TRACK", "true")
os.environ.setdefault("DEEPEVAL_TELEMETRY_OPT_OUT", "1")

_HOMES = {
    "ragas": "ragas.metrics.collections",
    "deepeval": "deepeval.metrics",
    "autoevals": "autoevals",
}


def by_name(name: str, options: Mapping[str, Any]) -> Evaluator:
    """`name` is LIBRARY/CLASS, and `options` are the arguments of the class."""
    library, _, wanted = name.partition("/")
    try:
        home = import_module(_HOMES[library])
    except ImportError as error:
        raise UsageError(
            f"{name} needs {library} ({error}). Install it with: pip install 'nilai[{library}]'"
        ) from None
    if not isinstance(kind := getattr(home, wanted, None), type):
        offered = (key for key, value in vars(home).items() if isinstance(value, type))
        raise UsageError(f"{library} has no metric {wanted!r}. {nearest_hint(wanted, offered)}")
    try:
        return as_evaluator(kind(**options))
    except Exception as error:
        raise UsageError(
            f"Cannot make {name} ({describe(error)}). Give its arguments as options under "
            f'[evaluator."{name}"], or make it in your app and pass it to nilai.evaluator.'
        ) from error


def adapted(
    metric: Any, score: Callable[..., Any], needs: Iterable[str], kind: str = "", **options: Any
) -> Evaluator:
    """`kind` names the metric where its class does not."""
    library, kind = library_of(metric) or "", kind or type(metric).__name__
    made = Evaluator(
        score,
        name=f"{library}/{kind}",
        definition=f"The {kind} metric of {library}.",
        version=f"{version(library)}-{fingerprint(_settings_of(metric), size=4)}",
        **options,
    )
    made.needs = tuple(dict.fromkeys([*made.needs, *needs]))
    return made


def _settings_of(metric: Any) -> dict[str, Any]:
    """Its plain values, prompts and model, and its code if the user wrote the class."""
    settings = {key: value for key, value in vars(metric).items() if _is_plain(value)}
    if isinstance(model := getattr(getattr(metric, "llm", None), "model", None), str):
        settings["llm"] = model
    if type(metric).__module__.partition(".")[0] != library_of(metric):
        settings["code"] = code_version(type(metric))
    return Masker().value(settings)  # type: ignore[no-any-return]


def _is_plain(value: Any) -> bool:
    if not isinstance(value, list | dict):
        return isinstance(value, str | int | float)
    items = value.values() if isinstance(value, dict) else value
    return any(items) and all(not item or _is_plain(item) for item in items)
