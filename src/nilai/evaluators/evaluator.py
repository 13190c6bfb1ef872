"""An evaluator is a function whose parameters name what it needs."""

import copy
import inspect
import math
import re
from collections.abc import Callable, Mapping
from functools import cached_property, update_wrapper
from importlib import import_module
from numbers import Integral, Real
from typing import Any, Generic, Literal, ParamSpec, Protocol, TypedDict, TypeVar, Unpack, overload

import msgspec

from nilai.errors import NilaiError, UsageError, nearest_hint
from nilai.judge.names import without_local
from nilai.judge.protocol import Judge
from nilai.records import Outcome, Score
from nilai.signatures import is_async, type_hints
from nilai.values import as_text, fingerprint, listed, plain
from nilai.versions.code import code_version

Direction = Literal["higher", "lower"]
_Parameters = ParamSpec("_Parameters")
_Returned = TypeVar("_Returned")

FIELDS = (
    "input",
    "output",
    "context",
    "reference",
    "metadata",
    "trace",
    "turns",
    "history",
    "judge",
)

ADAPTED_LIBRARIES = ("ragas", "deepeval", "autoevals")

declared: dict[str, "Evaluator"] = {}
"""The evaluators that the user's code has decorated, by name."""


class Options(TypedDict, total=False):
    definition: str | None
    direction: Direction
    threshold: float | None
    version: str | None
    # Gets the settings before a run, and may raise ValueError.
    check: Callable[[Mapping[str, Any]], object]
    needs_strong_judge: bool
    # It measures time, tokens or money, and reads no text.
    is_spending: bool
    # It gets a conversation as one case, although it does not read `turns`.
    scores_whole: bool
    # For the catalog, in words, where the signature does not tell.
    pass_rule: str
    also_needs: tuple[str, ...]


class Evaluator:
    """A function with its name, needs, settings and pass rule. Calling it calls the function."""

    def __init__(
        self, function: Callable[..., Any], *, name: str | None = None, **options: Unpack[Options]
    ) -> None:
        update_wrapper(self, function, updated=())
        self.function = function
        self.name: str = name or getattr(function, "__name__", type(function).__name__)
        for key in options.keys() - Options.__annotations__.keys():
            hint = nearest_hint(key, Options.__annotations__)
            raise UsageError(f"Evaluator {self.name!r} has no option {key!r}. {hint}")
        self.definition = options.get("definition") or inspect.getdoc(function) or ""
        self.direction = options.get("direction", "higher")
        if self.direction not in ("higher", "lower"):
            raise UsageError(
                f"Evaluator {self.name!r}: direction must be 'higher' or 'lower', "
                f"not {self.direction!r}."
            )
        self.threshold = options.get("threshold")
        self.judge: Judge | str | None = None
        self.criterion: dict[str, Any] = {}  # The arguments of `nilai.criterion`, if that made it.
        self.is_async = is_async(function)
        self.needs_strong_judge = options.get("needs_strong_judge", False)
        self.is_spending = options.get("is_spending", False)
        self.pass_rule, self.also_needs = options.get("pass_rule"), options.get("also_needs", ())
        self._version, self._check = options.get("version"), options.get("check")

        parameters = [
            parameter
            for parameter in inspect.signature(function).parameters.values()
            if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        ]
        required = [parameter for parameter in parameters if parameter.default is parameter.empty]
        asked = [each.name for each in required if each.kind is not each.KEYWORD_ONLY]
        if unknown := [name for name in asked if name not in FIELDS]:
            hints = dict.fromkeys(nearest_hint(name, FIELDS) for name in unknown)
            raise UsageError(
                f"Evaluator {self.name!r} asks for {listed(map(repr, unknown))}, "
                f"which no case has. {' '.join(hints)}"
            )
        self.reads = tuple(parameter.name for parameter in parameters if parameter.name in FIELDS)
        self.scores_whole = options.get("scores_whole", "turns" in self.reads)
        self.needs = tuple(parameter.name for parameter in required if parameter.name in FIELDS)
        self.setting_names = tuple(
            parameter.name for parameter in parameters if parameter.name not in FIELDS
        )
        self.settings: dict[str, Any] = {
            parameter.name: parameter.default
            for parameter in parameters
            if parameter.name not in FIELDS and parameter not in required
        }

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        given = inspect.signature(self.function).bind_partial(*args, **kwargs).arguments
        settings = {key: value for key, value in self.settings.items() if key not in given}
        return self.function(*args, **kwargs, **settings)

    def __repr__(self) -> str:
        return f"<Evaluator {self.name}>"

    @cached_property
    def annotations(self) -> dict[str, Any]:
        return type_hints(self.function)

    @cached_property
    def version(self) -> str:
        """The stated version, or else a digest of the function's code."""
        return self._version or code_version(self.function)

    @property
    def identity(self) -> str:
        """Changes whenever the same sample and judge could get another outcome."""
        settings = {
            key: code_version(item) if callable(item) else item
            for key, item in self.settings.items()
        }
        return fingerprint([self.version, settings, self.threshold, self.direction], size=6)

    def configure(self, **changes: Any) -> "Evaluator":
        """A copy with other settings, or another `name`, `threshold`, `direction` or `judge`."""
        changed = copy.copy(self)
        changed.settings = dict(self.settings)
        for key, value in changes.items():
            if key in self.setting_names:
                changed.settings[key] = self._checked(key, value, self.annotations.get(key, Any))
            elif key in _COMMON_SETTINGS:
                setattr(changed, key, self._checked(key, value, _COMMON_SETTINGS[key]))
            else:
                hint = nearest_hint(key, [*self.setting_names, *_COMMON_SETTINGS])
                raise UsageError(f"Evaluator {self.name!r} has no setting {key!r}. {hint}")
        return changed

    def check_settings(self) -> None:
        if unset := [name for name in self.setting_names if name not in self.settings]:
            raise UsageError(self._how_to_set(unset))
        try:
            if self._check:
                self._check(self.settings)
        except (ValueError, NilaiError) as error:
            raise UsageError(f"Evaluator {self.name!r}: {error}") from None

    def _how_to_set(self, unset: list[str]) -> str:
        table = self.name if re.fullmatch(r"[\w-]+", self.name, re.ASCII) else f'"{self.name}"'
        lines = [f"  {name} = {_example(self.annotations.get(name, Any))}" for name in unset]
        wanted = f"the setting{'s' if unset[1:] else ''} {listed(map(repr, unset))}"
        keywords = ", ".join(f"{name}=..." for name in unset)
        advice = f"In Python, use .configure({keywords}). In nilai.toml, write for example:"
        opening = f"Evaluator {self.name!r} needs {wanted}. {advice}"
        return "\n".join([opening, f"  [evaluator.{table}]", *lines])

    def choose_judge(self, default: Judge | str) -> Judge | str:
        """Its own judge or else the run's, less any local stage if it needs a strong judge."""
        judge = self.judge or default
        return strong_judge(judge, self.name) if self.needs_strong_judge else judge

    def outcomes(self, returned: Any) -> list[Outcome]:
        """Turn what the function returned into one outcome, or one for each named score."""
        if isinstance(returned, bool):
            return [Outcome(self.name, "scored", returned, self._passes(returned))]
        if not isinstance(returned, Mapping):
            return [self._outcome(returned, None)]
        if not returned:
            raise NilaiError(
                "The evaluator returned no scores. Raise nilai.Skip if it does not apply to a case."
            )
        return [self._outcome(score, str(score_id)) for score_id, score in returned.items()]

    def _outcome(self, returned: Any, score_id: str | None) -> Outcome:
        if isinstance(returned, tuple) and len(returned) == 2 and isinstance(returned[1], str):
            returned = Score(*returned)
        score = returned if isinstance(returned, Score) else Score(returned)
        value = _checked_value(score.value)
        passed = self._passes(value) if score.passed is None else bool(score.passed)
        reason = None if score.reason is None else str(score.reason)
        outcome = Outcome(self.name, "scored", value, passed, reason, score_id)
        outcome.uncertain = bool(score.uncertain)
        outcome.details = plain(score.details) if score.details else {}
        return outcome

    def _passes(self, value: float | str) -> bool | None:
        if isinstance(value, bool):
            return value == (self.direction == "higher")
        if isinstance(value, str) or self.threshold is None:
            return None
        return value >= self.threshold if self.direction == "higher" else value < self.threshold

    def _checked(self, key: str, value: Any, annotation: Any) -> Any:
        try:
            return msgspec.convert(value, annotation)
        except msgspec.ValidationError as error:
            raise UsageError(f"Setting {key!r} of evaluator {self.name!r}: {error}.") from None
        except TypeError:  # An annotation that only the function itself can check.
            return value


class TypedEvaluator(Evaluator, Generic[_Parameters, _Returned]):
    """An evaluator as a type checker sees it: with the signature of the decorated function."""

    __call__: Callable[_Parameters, _Returned]


class _Decorator(Protocol):
    @overload
    def __call__(
        self, function: Callable[_Parameters, _Returned], /
    ) -> TypedEvaluator[_Parameters, _Returned]: ...
    @overload
    def __call__(self, metric: object, /) -> Evaluator: ...


def strong_judge(judge: Judge | str, task: str) -> Judge | str:
    if not isinstance(judge, str):
        strong: Judge | str = "" if getattr(judge, "is_local", False) else judge
    else:
        strong = without_local(judge)
    if not strong:
        raise UsageError(
            f"The local judge cannot do {task} well enough to trust. Name a stronger one, "
            "such as --judge jev or --judge ollama/MODEL. "
            "With --judge 'local>jev', the local judge still does all that it can."
        )
    return strong


def library_of(metric: object) -> str | None:
    """The other evaluation library that a metric, or its class, belongs to."""
    lineage = (metric if isinstance(metric, type) else type(metric)).__mro__
    packages = (kind.__module__.partition(".")[0] for kind in lineage)
    return next((package for package in packages if package in ADAPTED_LIBRARIES), None)


def as_evaluator(given: Any, **options: Any) -> Evaluator:
    """An evaluator from an evaluator, a function, or a metric of ragas, deepeval or autoevals."""
    if library := library_of(given):
        given = import_module(f"nilai.evaluators.adapters.{library}").adapt(
            given() if isinstance(given, type) else given
        )
    if isinstance(given, Evaluator):
        changes = {key: value for key, value in options.items() if value is not None}
        return given.configure(**changes) if changes else given
    if not callable(given):
        raise UsageError(f"An evaluator is a name or a function, not {given!r:.80}.")
    return Evaluator(given, **options)


_COMMON_SETTINGS: dict[str, Any] = {
    "name": str,
    "threshold": float | None,
    "direction": Direction,
    "judge": Any,
}


_EXAMPLES = {"integer": 1, "number": 0.5, "boolean": True, "array": [], "object": {}}


def _example(annotation: Any) -> str:
    """A value of a setting's type, as TOML."""
    try:
        schema = msgspec.json.schema(annotation)
    except TypeError:  # An annotation that only the function itself can check.
        schema = {}
    usual = _EXAMPLES.get(schema.get("type", ""), "...")
    value = next(iter(schema.get("examples") or schema.get("enum") or [usual]))
    return f'"{value}"' if isinstance(value, str) else as_text(value)


def _checked_value(value: Any) -> bool | float | str:
    if hasattr(value, "item") and getattr(value, "ndim", None) == 0:
        value = value.item()
    if isinstance(value, bool | str):
        return plain(value)  # type: ignore[no-any-return]
    if isinstance(value, Real) and math.isfinite(value):
        return int(value) if isinstance(value, Integral) else float(value)
    raise NilaiError(
        f"The evaluator returned {value!r:.80}. "
        "Return a bool, a finite number, a label, a Score or a dict of them."
    )


@overload
def evaluator(
    function: Callable[_Parameters, _Returned], /
) -> TypedEvaluator[_Parameters, _Returned]: ...
@overload
def evaluator(name: str | None = None, **options: Unpack[Options]) -> _Decorator: ...
def evaluator(name: Any = None, **options: Any) -> Any:
    """Make a function, or another library's metric, an evaluator of the app.

    Parameters named input, output, context, reference, metadata, trace, turns, history or judge
    are filled for each case, and a case that lacks one with no default is skipped. Any other
    parameter is a setting. A number passes at or above `threshold`, or below it when `direction`
    is "lower".
    """
    is_bare = name is not None and not isinstance(name, str)

    def decorate(function: Any) -> Evaluator:
        made = as_evaluator(function, name=None if is_bare else name, **options)
        is_built_in = made.function is function and made.__module__.startswith("nilai.")
        if not is_built_in:
            declared[made.name] = made
        return made

    return decorate(name) if is_bare else decorate
