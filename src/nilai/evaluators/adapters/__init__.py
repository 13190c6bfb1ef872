"""Metrics of ragas, deepeval and autoevals as our evaluators. Importing this switches their telemetry off."""

import os
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from importlib.metadata import version
from typing import Any

from nilai.errors import UsageError, describe, nearest_hint
from nilai.evaluators.evaluator import Evaluator, as_evaluator, library_of
from nilai.values import fingerprint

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
            f'Cannot make {name} ({describe(error)}). Give its arguments as options under [evaluator."{name}"], '
            "or make it in your app and pass it to nilai.evaluator."
        ) from error


def adapted(
    metric: Any, score: Callable[..., Any], needs: Iterable[str], **options: Any
) -> Evaluator:
    """Its version follows the library's and the metric's plain settings, so that a change of either is noticed."""
    library, kind = library_of(metric) or "", type(metric).__name__
    settings = {
        key: value for key, value in vars(metric).items() if isinstance(value, str | int | float)
    }
    made = Evaluator(
        score,
        name=f"{library}/{kind}",
        definition=f"The {kind} metric of {library}.",
        version=f"{version(library)}-{fingerprint(settings, size=4)}",
        **options,
    )
    made.needs = tuple(dict.fromkeys([*made.needs, *needs]))
    return made
