"""Takes up a stored run again, without ever mixing two versions of an app or an evaluator unnoticed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import msgspec

from nilai.engine.job import Job
from nilai.engine.pipeline import Recipe
from nilai.engine.plan import (
    Choices,
    check_spec,
    describe_run,
    evaluator_infos,
    make_recipe,
    preparing,
)
from nilai.errors import UsageError
from nilai.project import Project
from nilai.results.gates import check_gates
from nilai.run_records import EvaluatorInfo, RunRecord, RunSpec
from nilai.store.results import answered_count, copy_run, scoring_evaluators, tally
from nilai.store.runs import find_run
from nilai.targets.target import Target


def plan_resume(
    project: Project,
    reference: str,
    choices: Choices,
    *,
    target: str | Target | Callable[..., Any] | None = None,
    allow_changes: bool = False,
) -> Job:
    """A job that finishes a run and retries its errors."""
    store = project.store
    record = find_run(store, reference)
    then = record.spec
    _restore_settings(project, then)
    if choices.context is None and then.context_is_masked:
        raise UsageError(
            f"Run {record.id} had credentials in its context, which were not stored. Pass --context again."
        )
    choices.context = then.context if choices.context is None else choices.context
    recipe = stored_recipe(project, then, choices, project.target(target) if target else None)
    now = describe_run(project, recipe, choices)

    answered = answered_count(store, record.id)
    app_changes = _app_changes(then, now) if 0 < answered < record.total else []
    outdated = outdated_evaluators(then.evaluators, now.evaluators) & scoring_evaluators(
        store, record.id
    )
    added = {info.name for info in now.evaluators} - {info.name for info in then.evaluators}
    changes = app_changes + [
        f"the evaluator {name} or its judge" for name in sorted(outdated | added)
    ]
    if changes and not allow_changes:
        raise UsageError(
            f"Since run {record.id} began, this has changed: {'; '.join(changes)}. Resuming would mix old and new "
            "results. Start a new run, or pass --allow-changes to keep the app's saved answers and go on."
        )

    spec = msgspec.structs.replace(
        then, settings=now.settings, command=now.command, evaluators=now.evaluators
    )
    if answered < record.total:
        spec.target_version, spec.default_model = now.target_version, now.default_model
        spec.extractors, spec.context = now.extractors, now.context
    spec.max_errors = project.flags.get("max_errors", then.max_errors)
    spec.max_skipped = project.flags.get("max_skipped", then.max_skipped)
    spec.gates = project.flags.get("gates", then.gates)
    check_gates(spec)
    notices = [
        f"{change[0].upper()}{change[1:]} changed after {answered:,} of {record.total:,} answers."
        for change in app_changes
    ]
    spec.notes = [*then.notes, *notices]
    if outdated or added:
        notices.append(
            f"Scoring has changed, so this goes on in a copy of run {record.id}, which stays as it is."
        )
        record = _copy(project, record, spec, outdated)
    record.spec = spec
    return Job(project, record, recipe, notices=notices)


def plan_rescore(project: Project, reference: str, choices: Choices) -> Job:
    """A job that scores a run's saved answers again, in a new run. It calls no app."""
    record = find_run(project.store, reference)
    then = record.spec
    saved = (
        answered_count(project.store, record.id) + tally(project.store, record.id).inference_errors
    )
    if then.calls_app and saved < record.total:
        raise UsageError(
            f"Run {record.id} is unfinished. Finish it first: nilai eval:resume {record.id}"
        )
    _restore_settings(project, then, only=("app",))
    if choices.evaluators is None and then.evaluators:
        choices.evaluators = [info.name for info in then.evaluators]
    recipe = make_recipe(project, None, choices)
    now = describe_run(project, recipe, choices)
    rules = {
        key: getattr(now, key)
        for key in ("settings", "evaluators", "gates", "max_skipped", "max_errors")
    }
    spec = msgspec.structs.replace(then, **rules)
    check_spec(project, spec)
    return Job(
        project, _copy(project, record, spec, {info.name for info in then.evaluators}), recipe
    )


def _restore_settings(project: Project, spec: RunSpec, only: Sequence[str] | None = None) -> None:
    project.command = project.command or spec.command
    for key, value in spec.settings.items():
        has_moved = key == "app" and (
            value is None or (Path(value).is_absolute() and not Path(value).exists())
        )
        if key not in project.flags and not has_moved and (only is None or key in only):
            setattr(project.settings, key, value)


def stored_recipe(
    project: Project, spec: RunSpec, choices: Choices, target: Target | None = None
) -> Recipe:
    """The recipe that a run's names stand for today, where the caller has not chosen otherwise."""
    if choices.evaluators is None:
        choices.evaluators = [info.name for info in spec.evaluators]
    if target is None and spec.target is not None and spec.calls_app:
        is_model = spec.kind == "model"
        target = (
            project.model(spec.target, spec.target_config)
            if is_model
            else project.target(spec.target)
        )
    recipe = make_recipe(project, target, choices, extract=spec.kind != "batch")
    # A run keeps the calibration that it began with, or the lack of one, for as long as the evaluator is the same.
    same = {info.name: info for info in spec.evaluators}
    for name in outdated_evaluators(spec.evaluators, evaluator_infos(project, recipe, choices)):
        del same[name]
    kept = {name: info.calibration for name, info in same.items() if info.calibration}
    recipe.calibrations = {
        name: now for name, now in recipe.calibrations.items() if name not in same
    } | kept
    return recipe


def _app_changes(then: RunSpec, now: RunSpec) -> list[str]:
    differences = {
        "the app's code": then.target_version != now.target_version,
        "the default model": then.default_model != now.default_model,
        "the extractors": then.extractors != now.extractors,
        "the context": then.context != now.context,
    }
    return [what for what, differs in differences.items() if differs]


def outdated_evaluators(then: list[EvaluatorInfo], now: list[EvaluatorInfo]) -> set[str]:
    current = {(info.name, info.identity, info.judge_identity) for info in now}
    return {
        info.name for info in then if (info.name, info.identity, info.judge_identity) not in current
    }


def _copy(project: Project, original: RunRecord, spec: RunSpec, dropped: set[str]) -> RunRecord:
    spec.rescored_from = original.id
    if spec.kind == "watch":  # The original goes on watching. The copy has only the outputs so far.
        spec.kind = "raw"
    with preparing(project.store, spec) as copy:
        copy.total = original.total
        copy_run(project.store, original.id, copy.id, dropped)
    return copy
