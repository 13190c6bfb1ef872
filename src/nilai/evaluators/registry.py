"""From names to evaluators. A family or a plugin is imported only when a name needs it."""

import pkgutil
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from nilai.errors import UsageError, nearest, nearest_hint
from nilai.evaluators.evaluator import ADAPTED_LIBRARIES, Evaluator, as_evaluator
from nilai.run_records import metric_name

EvaluatorSpec = str | Evaluator | Callable[..., Any]
Tables = Mapping[str, Mapping[str, Any]]

DEFAULTS = ("faithfulness", "answer_relevancy", "maliciousness")

# Family -> module -> names
FAMILIES: dict[str, dict[str, tuple[str, ...]]] = {
    "Answers": {"judged": ("faithfulness", "answer_relevancy", "maliciousness", "answer_accuracy")},
    "Text": {
        "text": ("exact_match", "contains", "deep_equal"),
        "patterns": ("regex", "jsonata"),
        "similarity": ("token_f1", "bleu", "rouge", "semantic_similarity"),
        "assertions": ("assertions",),
        "form": ("valid_json", "expected_language"),
    },
    "Retrieval": {
        "retrieval": (
            "context_relevance",
            "context_precision",
            "context_recall",
            "hit_rate",
            "mrr",
            "ndcg",
        )
    },
    "Agents": {
        "tools": ("tool_correctness", "trajectory_match"),
        "agents": ("task_completion",),
        "spending": ("latency", "time_to_first_token", "tokens"),
    },
    "Conversations": {"conversation": ("conversation_quality",)},
    "Quality and safety": {
        "quality": ("rubric", "fluency", "summary_quality", "refusal", "pii_leak")
    },
    "Vertex AI": {
        "vertex": (
            "vertexai/bleu",
            "vertexai/rouge",
            "vertexai/fluency",
            "vertexai/safety",
            "vertexai/groundedness",
            "vertexai/summarization_quality",
            "vertexai/summarization_helpfulness",
            "vertexai/summarization_verbosity",
        )
    },
}
# A name and `module:attribute`, as in a plugin's entry points.
BUILT_IN = {
    name: f"nilai.evaluators.builtin.{module}:{name.rpartition('/')[2]}"
    for family in FAMILIES.values()
    for module, names in family.items()
    for name in names
}
_GENKIT_SPELLINGS = {"vertexai/fleuncy": "vertexai/fluency"}


_MOST_REMEMBERED = 32
_remembered: dict[str, Evaluator] = {}


def remember(evaluator: Evaluator, version: str) -> None:
    """Let NAME@VERSION find an evaluator that was given in Python, such as a lambda."""
    _remembered.pop(key := f"{evaluator.name}@{version}", None)
    _remembered[key] = evaluator
    for oldest in list(_remembered)[:-_MOST_REMEMBERED]:
        _remembered.pop(oldest, None)


def get_evaluator(name: str, /, **settings: Any) -> Evaluator:
    """A built-in evaluator or a plugin's, with any settings given here. Config is not read."""
    return EvaluatorFinder({}, {}).find(name).configure(**settings)


def resolve_evaluators(
    specs: Iterable[EvaluatorSpec],
    own: Mapping[str, Evaluator],
    tables: Tables,
    *,
    knows_app: bool = True,
) -> list[Evaluator]:
    """`own` are the app's evaluators, and `tables` the [evaluator.NAME] tables of the config.

    Without `knows_app`, a table may belong to an app that is not loaded now.
    """
    finder = EvaluatorFinder(own, tables)
    resolved: dict[str, Evaluator] = {}
    for spec in specs:
        if isinstance(spec, Evaluator) and own.get(spec.name) is spec:
            spec = spec.name
        evaluator = finder.find(spec) if isinstance(spec, str) else as_evaluator(spec)
        evaluator.check_settings()
        if resolved.setdefault(evaluator.name, evaluator).identity != evaluator.identity:
            raise UsageError(
                f"Two evaluators are named {evaluator.name!r}. "
                "Rename one with .configure(name=...)."
            )
    if resolved:
        finder.check_tables(resolved, knows_app)
    return list(resolved.values())


def original_name(evaluator: Evaluator) -> str | None:
    """The built-in evaluator of which this one is a renamed copy."""
    function = evaluator.function
    place = f"{getattr(function, '__module__', '')}:{getattr(function, '__name__', '')}"
    return next(
        (name for name, at in BUILT_IN.items() if at == place and name != evaluator.name), None
    )


def defined_in(tables: Tables) -> list[str]:
    """The evaluators that config makes, as a question or as a copy of another."""
    return [name for name, table in tables.items() if "instructions" in table or "use" in table]


class EvaluatorFinder:
    """The app's own evaluators come first, then the built-in ones, then plugins."""

    def __init__(self, own: Mapping[str, Evaluator], tables: Tables) -> None:
        self._own = own
        self._tables = {self._short(name): table for name, table in tables.items()}

    def find(self, given: str, copies: tuple[str, ...] = ()) -> Evaluator:
        """With its table applied. `copies` are the tables whose `use` led here."""
        if given in _remembered:
            return _remembered[given]
        name = self._short(given)
        table = dict(self._tables.get(name, {}))
        if "name" in table:
            raise UsageError(
                f'[evaluator.{name}] cannot set a name. Write a new table with use = "{name}".'
            )
        if "use" in table:
            original = table.pop("use")
            if name in copies or not isinstance(original, str):
                raise UsageError(
                    f"In [evaluator.{name}], use must name another evaluator, "
                    "and not lead back here."
                )
            return self.find(original, (*copies, name)).configure(name=name, **table)
        if "instructions" in table:
            from nilai.evaluators.question import question_evaluator

            return question_evaluator(name, table)
        if name in self._own:
            return self._own[name].configure(**table)
        if name in BUILT_IN:
            return as_evaluator(pkgutil.resolve_name(BUILT_IN[name])).configure(**table)
        if _is_adapted(name):
            from nilai.evaluators.adapters import by_name

            return by_name(name, table.pop("options", {})).configure(name=name, **table)
        from nilai.evaluators.plugins import load_plugin, offers

        if points := offers().get(name):
            return load_plugin(points).configure(**table)
        if "@" in name:
            raise UsageError(
                f"This Python session has not used {name}. Give the evaluator itself in its place."
            )
        where = f", which [evaluator.{copies[-1]}] uses" if copies else ""
        raise UsageError(
            f"No evaluator {given!r}{where}. {nearest_hint(name, self._names(), most_listed=60)}"
        )

    def check_tables(self, chosen: Iterable[str], knows_app: bool) -> None:
        """A table under a mistyped name would leave the evaluator at its defaults."""
        known = {*chosen, *self._own, *BUILT_IN, *defined_in(self._tables)}
        for name in self._tables.keys() - known:
            if _is_adapted(name) or name in (names := {*known, *self._names()}):
                continue
            hint = nearest_hint(name, names)
            is_slip = nearest(name, names) is not None
            if knows_app or is_slip:
                advice = hint if is_slip else 'To define one, give it use = "NAME" or instructions.'
                raise UsageError(
                    f"The config has [evaluator.{name}], but no evaluator has that name. {advice}"
                )

    def _short(self, given: str) -> str:
        name = given.removeprefix("/evaluator/")
        return metric_name(_GENKIT_SPELLINGS.get(name, name), self._own)

    def _names(self) -> list[str]:
        from nilai.evaluators.plugins import offers

        return [*self._own, *BUILT_IN, *defined_in(self._tables), *offers()]


def _is_adapted(name: str) -> bool:
    return "/" in name and name.partition("/")[0] in ADAPTED_LIBRARIES
