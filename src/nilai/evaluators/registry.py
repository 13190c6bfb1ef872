"""From a name or a sentence to an evaluator. A family or a plugin is imported only when needed."""

import pkgutil
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from nilai.errors import UsageError, describe, nearest, nearest_hint
from nilai.evaluators.evaluator import ADAPTED_LIBRARIES, Evaluator, as_evaluator, declared
from nilai.run_records import EVALUATOR_PREFIX, metric_name

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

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
    "Conversations": {"agents": ("conversation_quality",)},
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
_WORDS_IN_A_NAME = 10


def remember(evaluator: Evaluator, version: str) -> None:
    """Let NAME@VERSION find an evaluator that was given in Python, such as a lambda."""
    key = f"{evaluator.name}@{version}"
    _remembered.pop(key, None)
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

        if points := plugin_offers().get(name):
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
        name = given.removeprefix(EVALUATOR_PREFIX)
        return metric_name(_GENKIT_SPELLINGS.get(name, name), self._own)

    def _names(self) -> list[str]:

        return [*self._own, *BUILT_IN, *defined_in(self._tables), *plugin_offers()]


def _is_adapted(name: str) -> bool:
    return "/" in name and name.partition("/")[0] in ADAPTED_LIBRARIES


def criterion(
    text: str,
    *,
    name: str | None = None,
    threshold: float = 0.5,
    fields: Sequence[str] | None = None,
) -> Evaluator:
    """An evaluator whose score is the judge's probability that `text` is true of an answer.

    The judge reads the input, the output and any context, or else the `fields` that you list.
    The name is made from the text's first words unless you give one.
    """
    from nilai.evaluators.question import question_evaluator

    words = re.findall(r"\w+", text.casefold()) if isinstance(text, str) else []
    if not words:
        raise UsageError(f"A criterion is a sentence about the answer, not {text!r:.80}.")
    table: dict[str, Any] = {
        "type": "boolean",
        "instructions": text.strip(),
        "threshold": threshold,
    }
    if fields is not None:
        table["fields"] = list(fields)
    made = question_evaluator(name or "_".join(words[:_WORDS_IN_A_NAME]), table)
    made.criterion = {"text": text, "fields": fields}
    return made


def plugin_offers() -> "dict[str, list[EntryPoint]]":
    """The evaluators that installed packages offer, by name. None of them is imported."""
    from importlib.metadata import entry_points

    found: dict[str, list[EntryPoint]] = {}
    for point in entry_points(group="nilai.evaluators"):
        found.setdefault(point.name, []).append(point)
    return found


def packages_of(points: "list[EntryPoint]") -> str:
    return " and ".join(sorted(point.dist.name if point.dist else point.module for point in points))


def load_plugin(points: "list[EntryPoint]") -> Evaluator:
    name, packages = points[0].name, packages_of(points)
    if len({point.value for point in points}) > 1:
        raise UsageError(
            f"The packages {packages} each offer an evaluator {name!r}. Uninstall all but one."
        )
    own = dict(declared)
    try:
        return as_evaluator(points[0].load(), name=name)
    except (Exception, SystemExit) as error:
        raise UsageError(
            f"The evaluator {name!r} of the package {packages} cannot be loaded "
            f"({describe(error)}). Update or uninstall that package."
        ) from error
    finally:  # A plugin's decorated functions are not the app's, which would run by default.
        declared.clear()
        declared.update(own)
