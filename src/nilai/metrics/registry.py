"""From evaluators' names to evaluators."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from nilai.errors import UsageError, nearest_hint
from nilai.metrics.evaluator import Evaluator

EvaluatorSpec = str | Evaluator | Callable[..., Any]

DEFAULTS = ("faithfulness", "answer_relevancy", "maliciousness")

_BUILT_IN = {
    "faithfulness": "nilai.metrics.faithfulness:faithfulness",
    "answer_relevancy": "nilai.metrics.relevancy:answer_relevancy",
    "maliciousness": "nilai.metrics.maliciousness:maliciousness",
    "answer_accuracy": "nilai.metrics.accuracy:answer_accuracy",
    "deep_equal": "nilai.metrics.equality:deep_equal",
}


def resolve_evaluators(
    specs: Iterable[EvaluatorSpec], own: Mapping[str, Evaluator], tables: Mapping[str, Mapping[str, Any]]
) -> list[Evaluator]:
    """`own` are the app's evaluators, and `tables` the [evaluator.NAME] tables of the config."""
    resolved: dict[str, Evaluator] = {}
    for spec in specs:
        if isinstance(spec, str):
            evaluator = _named(spec, own, tables)
        elif callable(spec):
            evaluator = spec if isinstance(spec, Evaluator) else Evaluator(spec)
        else:
            raise UsageError(f"An evaluator is a name or a function, not {spec!r:.80}.")
        evaluator.check_settings()
        if resolved.setdefault(evaluator.name, evaluator).identity != evaluator.identity:
            raise UsageError(f"Two evaluators are named {evaluator.name!r}. Rename one with .configure(name=...).")
    return list(resolved.values())


def _named(given: str, own: Mapping[str, Evaluator], tables: Mapping[str, Mapping[str, Any]]) -> Evaluator:
    name = given.removeprefix("/evaluator/")
    name = name if name in own else name.removeprefix("genkitEval/")
    table = tables.get(name, {})
    if "instructions" in table:
        from nilai.metrics.question import question_evaluator

        return question_evaluator(name, table)
    if name not in own and name not in _BUILT_IN:
        raise UsageError(f"No evaluator {given!r}. {nearest_hint(name, [*own, *_BUILT_IN, *tables])}")
    found: Evaluator = own.get(name) or pkgutil.resolve_name(_BUILT_IN[name])
    return found.configure(**table)
