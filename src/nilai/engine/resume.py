"""Takes up a stored run again, and never mixes two versions of an app or an evaluator unnoticed."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import msgspec

from nilai.engine.job import Job
from nilai.engine.masked import has_masked_answers
from nilai.engine.pipeline import Recipe
from nilai.engine.plan import (
    Check,
    describe_run,
    evaluator_infos,
    evaluators_of,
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
from nilai.tracing.masking import is_masked
from nilai.versions.digests import changed_files
from nilai.versions.files import digests_now
from nilai.versions.state import AppState

# The fields of a spec that say how answers are scored, and those that say how they are made.
_SCORING = (
    *("settings", "has_judge_object", "has_evaluator_objects", "evaluators"),
    *("gates", "max_skipped", "max_errors"),
)
_ANSWERING = (
    *("target_version", "target_config", "files", "extractors"),
    *("default_model", "chosen_model", "simulator", "providers_digest"),
    *("context", "context_is_masked", "context_digest"),
)
_FILES_NAMED = 5


def plan_resume(
    project: Project,
    reference: str,
    target: str | Target | Callable[..., Any] | None = None,
    *,
    check: Check = lambda spec: None,
    has_begun: bool = False,
) -> Job:
    """A job that finishes a run and retries its errors.

    With `has_begun`, the app must be unchanged even if this run has no answer yet.
    """
    store = project.store
    record = find_run(store, reference)
    then = record.spec
    project = _as_it_was_started(project, record)
    recipe = stored_recipe(project, then, project.target(target) if target else None)
    now = describe_run(project, recipe)
    add_files_of(then, now, project.settings.root)

    answered = answered_count(store, record.id)
    calls_app = answered < record.total or has_masked_answers(project, record.id)
    would_mix = calls_app and (has_begun or answered > 0)
    app_changes = _app_changes(record, now, project.settings.root) if would_mix else []
    outdated = outdated_evaluators(then.evaluators, now.evaluators)
    outdated &= scoring_evaluators(store, record.id)
    added = {info.name for info in now.evaluators} - {info.name for info in then.evaluators}
    changes = app_changes + [_scoring_change(name, then, now) for name in sorted(outdated | added)]
    if changes and not project.options.get("allow_changes"):
        raise UsageError(
            f"Since run {record.id} began, this has changed: {'; '.join(changes)}. "
            "Resuming would mix old and new results. Start a new run, or keep the app's saved "
            "answers and go on with --allow-changes."
        )

    spec = _updated(then, now, ("command", *_SCORING, *(_ANSWERING if calls_app else ())))
    check_gates(spec)
    check(spec)
    notices = [
        f"{change[0].upper()}{change[1:]} changed after {answered:,} of {record.total:,} answers."
        for change in app_changes
    ]
    spec.notes = [*then.notes, *notices]
    if outdated or added:
        notices.append(
            f"Scoring has changed, so this goes on in a copy. Run {record.id} stays as it is."
        )
        record = _copy(project, record, spec, outdated)
    record.spec = spec
    return Job(project, record, recipe, notices=notices)


def add_files_of(then: RunSpec, now: RunSpec, root: Path) -> None:
    """Before anything has run, look at the files that the same readers read in an earlier run."""
    earlier = then.files_by_reader
    for reader, files in now.files_by_reader.items():
        files.update(digests_now(earlier.get(reader, {}).keys() - files.keys(), root))


def _scoring_change(name: str, then: RunSpec, now: RunSpec) -> str:
    files = changed_files(then.files_by_reader.get(name, {}), now.files_by_reader.get(name, {}))
    if files:
        return f"the file {files[0]}, which the evaluator {name} reads"
    return f"the evaluator {name} or its judge"


def _as_it_was_started(project: Project, record: RunRecord) -> Project:
    """The project with the run's own options. What the store could not keep must be given again."""
    spec, options = record.spec, project.options
    if "context" not in options and spec.context_is_masked:
        raise UsageError(
            f"Run {record.id} had credentials in its context, which were not stored. "
            "Pass --context again."
        )
    if "judge" not in options and spec.needs_judge_again:
        raise UsageError(
            f"Run {record.id} was given its judge in Python ({spec.settings['judge']}). "
            "Pass it again: nilai.resume(run, judge=...)."
        )
    if spec.variant and "context" in options:
        context = dict(options["context"] or {})
        for factor in spec.variant:
            if not is_masked(value := spec.context.get(factor)):
                context[factor] = value
        project = project.with_options(context=context)
    return _with_kept(project, kept_options(spec))


def _updated(then: RunSpec, now: RunSpec, fields: Iterable[str]) -> RunSpec:
    return msgspec.structs.replace(then, **{name: getattr(now, name) for name in fields})


def plan_rescore(project: Project, reference: str, *, check: Check = lambda spec: None) -> Job:
    """A job that scores a run's saved answers again, in a new run. It calls no app."""
    record = find_run(project.store, reference)
    then = record.spec
    saved = answered_count(project.store, record.id)
    saved += tally(project.store, record.id).inference_errors
    if then.calls_app and saved < record.total:
        raise UsageError(
            f"Run {record.id} is unfinished. Finish it first: nilai eval:resume {record.id}"
        )
    kept = kept_options(then)
    project = _with_kept(project, {key: kept.get(key) for key in ("app", "command")})
    project = _with_kept(project, {"evaluators": kept["evaluators"] or None})
    recipe = make_recipe(project, None)
    spec = _updated(then, describe_run(project, recipe), _SCORING)
    spec.experiment = None
    check_gates(spec)
    check(spec)
    dropped = {info.name for info in then.evaluators}
    return Job(project, _copy(project, record, spec, dropped), recipe)


def kept_options(spec: RunSpec) -> dict[str, Any]:
    """The options that a run was started with, as far as it has kept them."""
    kept: dict[str, Any] = spec.settings | {
        "command": spec.command,
        "context": spec.context,
        "model": spec.chosen_model,
        "simulator": spec.simulator,
        "evaluators": evaluators_of(spec),
        "gates": spec.gates,
        "max_skipped": spec.max_skipped,
        "max_errors": spec.max_errors,
    }
    app = Path(kept.get("app") or "")
    if app.is_absolute() and not app.exists():  # The project has moved.
        del kept["app"]
    if spec.has_judge_object:
        del kept["judge"]
    return kept


def _with_kept(project: Project, kept: dict[str, Any]) -> Project:
    """What the caller gives now beats what the run has kept."""
    return project.with_options(**kept | project.options)  # type: ignore[arg-type]


def stored_target(project: Project, spec: RunSpec) -> Target:
    if spec.target_kind == "model":
        return project.model(spec.target or "", spec.target_config)
    return project.target(spec.target or "")


def stored_recipe(project: Project, spec: RunSpec, target: Target | None = None) -> Recipe:
    """The recipe that a run's target and the project's options stand for today."""
    if target is None and spec.target is not None and spec.calls_app:
        target = stored_target(project, spec)
    recipe = make_recipe(project, target, extract=not spec.is_batch)
    # While an evaluator is the same, it keeps the calibration that it began with, or has none.
    same = {info.name: info for info in spec.evaluators}
    for name in outdated_evaluators(spec.evaluators, evaluator_infos(project, recipe)):
        del same[name]
    kept = {name: info.calibration for name, info in same.items() if info.calibration}
    fresh = {name: now for name, now in recipe.calibrations.items() if name not in same}
    recipe.calibrations = fresh | kept
    return recipe


def _app_changes(record: RunRecord, now: RunSpec, root: Path) -> list[str]:
    then = record.spec
    # A run of the first release may lack these digests.
    has_other_secret = then.context_digest not in ("", now.context_digest)
    has_other_address = then.providers_digest not in ("", now.providers_digest)
    differences = {
        "the target": (then.target, then.target_config) != (now.target, now.target_config),
        "the app's code or environment": then.target_version not in ("", now.target_version),
        "the default model": then.default_model != now.default_model,
        "a provider's address": has_other_address and record.spending.app.calls > 0,
        "the simulator": then.simulator != now.simulator,
        "the extractors": then.extractors != now.extractors,
        "the context": then.context != now.context,
        "a credential in the context": has_other_secret and then.context == now.context,
    }
    names = changed_files(then.files, now.files)
    names += [name for name, at in AppState.of(root).databases.items() if at > record.created]
    files = [f"the file {name}" for name in names[:_FILES_NAMED]]
    return [what for what, differs in differences.items() if differs] + files


def outdated_evaluators(then: list[EvaluatorInfo], now: list[EvaluatorInfo]) -> set[str]:
    current = {(info.name, info.identity, info.judge_identity): info.files for info in now}
    outdated = set()
    for info in then:
        files = current.get((info.name, info.identity, info.judge_identity))
        if files is None or changed_files(info.files, files):
            outdated.add(info.name)
    return outdated


def _copy(project: Project, original: RunRecord, spec: RunSpec, dropped: set[str]) -> RunRecord:
    spec.rescored_from = original.id
    if spec.origin == "watch":  # The original goes on watching. The copy has the outputs so far.
        spec.origin = "raw"
    with preparing(project.store, spec) as copy:
        copy.total = original.total
        copy_run(project.store, original.id, copy.id, dropped)
    return copy
