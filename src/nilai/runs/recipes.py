"""Resolves names and settings into what a run does with each case, and into the record of that."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from nilai.app.targets import Target
from nilai.errors import UsageError, nearest_hint
from nilai.judge.protocol import Judge
from nilai.metrics.evaluator import Evaluator
from nilai.metrics.registry import DEFAULTS, EvaluatorSpec, defined_in, original_name, resolve_evaluators
from nilai.run_records import EvaluatorInfo
from nilai.runs.calibrated import calibrations_for
from nilai.runs.pipeline import Recipe
from nilai.runs.project import Project
from nilai.signatures import code_version
from nilai.tracing.extractors import Extractors, ExtractorSpec
from nilai.tracing.masking import mask_context
from nilai.values import plain


@dataclass
class Choices:
    """What the caller asks of each case. `evaluators` of None means the configured ones, or else the defaults."""

    evaluators: Iterable[EvaluatorSpec] | None = None
    judge: str | Judge | None = None
    context: Any = None
    extractors: Mapping[str, ExtractorSpec] = field(default_factory=dict)


def make_recipe(
    project: Project, target: Target | None, choices: Choices, *, extract: bool = True, dry_run: bool = False
) -> Recipe:
    """Checks every name, setting and key, with no call to the app or the judge."""
    settings = project.settings
    if choices.context is not None and not isinstance(choices.context, Mapping):
        raise UsageError('The context must be a JSON object, such as {"auth": {"uid": "1"}}.')
    evaluators = resolve_evaluators(
        _chosen(project, target, choices), project.app.evaluators, settings.evaluator, knows_app=project.imports_app
    )
    named = {
        each.name: each.choose_judge(choices.judge or settings.judge) for each in evaluators if "judge" in each.reads
    }
    judges = {
        spec: project.judge(spec, context=plain(choices.context), dry_run=dry_run) for spec in set(named.values())
    }
    judge_of = {name: judges[spec] for name, spec in named.items()}
    return Recipe(
        target,
        evaluators,
        judge_of,
        Extractors(
            target.name if target else "", extractor_specs(project, target, choices.extractors) if extract else {}
        ),
        plain(choices.context),
        settings.concurrency,
        settings.timeout,
        settings.retries,
        calibrations_for(project.store, evaluators, judge_of) if judges and settings.calibration else {},
    )


def _chosen(project: Project, target: Target | None, choices: Choices) -> Iterable[EvaluatorSpec]:
    given = project.settings.evaluators if choices.evaluators is None else choices.evaluators
    if isinstance(given, str) or not isinstance(given, Iterable | None):
        given = [given]
    if given is not None:
        return [] if (given := list(given)) == ["none"] else given
    own = project.app.evaluators
    if not project.imports_app:
        # A test suite or a notebook declares many evaluators; only those beside the flow are its own.
        module = getattr(target, "module", None)
        own = {name: evaluator for name, evaluator in own.items() if evaluator.__module__ == module}
    return [*DEFAULTS, *own, *defined_in(project.settings.evaluator)]


def extractor_specs(
    project: Project, target: Target | None, given: Mapping[str, ExtractorSpec]
) -> dict[str, ExtractorSpec]:
    """The caller's rules beat the config's, which beat the flow's own."""
    if target is None:
        return dict(given)
    configured, flows = project.settings.extractors, project.app.flows
    for name in configured.keys() - flows.keys() - {target.name}:
        # Another name may belong to an app that is not loaded now, so only a likely slip is refused.
        if target.name not in configured and nearest_hint(name, flows) == f"Did you mean {target.name!r}?":
            raise UsageError(
                f"The config has [extractors.{name}], but no flow has that name. Did you mean {target.name!r}?"
            )
    return {**target.extractors, **configured.get(target.name, {}), **given}


def evaluator_infos(project: Project, recipe: Recipe, choices: Choices) -> list[EvaluatorInfo]:
    default_judge = choices.judge or project.settings.judge
    return [_info(evaluator, recipe, default_judge) for evaluator in recipe.evaluators]


def _info(evaluator: Evaluator, recipe: Recipe, default_judge: str | Judge) -> EvaluatorInfo:
    settings = mask_context(plain(as_recorded(evaluator.settings)))
    rule = (evaluator.definition, evaluator.direction, evaluator.threshold, settings)
    info = EvaluatorInfo(evaluator.name, evaluator.identity, evaluator.version, *rule, copy_of=original_name(evaluator))
    if judge := recipe.judges.get(evaluator.name):
        info.calibration = recipe.calibrations.get(evaluator.name)
        named = evaluator.choose_judge(default_judge)
        info.judge, info.judge_identity = named if isinstance(named, str) else judge.identity, judge.identity
    return info


def as_recorded(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: f"function {code_version(value)}" if callable(value) else value for key, value in values.items()}
