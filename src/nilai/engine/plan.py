"""Plans a run: resolves names and settings, checks them, and saves the cases. Nothing is spent yet."""

import subprocess
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec

from nilai.datasets.dataset import Source
from nilai.datasets.sources import open_source
from nilai.engine.job import Job
from nilai.engine.pipeline import Recipe
from nilai.engine.scoring import calibrations_for
from nilai.errors import InputError, StoreError, UsageError, nearest_hint
from nilai.evaluators.evaluator import Evaluator
from nilai.evaluators.registry import (
    DEFAULTS,
    EvaluatorSpec,
    defined_in,
    original_name,
    resolve_evaluators,
)
from nilai.judge.protocol import Judge
from nilai.project import Project
from nilai.records import ABSENT
from nilai.results.gates import check_gates
from nilai.run_records import EvaluatorInfo, RunRecord, RunSpec
from nilai.signatures import code_version
from nilai.store.database import Store
from nilai.store.results import add_cases, delete_abandoned_runs, delete_run
from nilai.store.runs import create_run, publish_run
from nilai.targets.conversation import has_turns
from nilai.targets.target import Target
from nilai.tracing.extractors import Extractors, ExtractorSpec
from nilai.tracing.masking import Masker, mask_context
from nilai.values import encode, plain

MAX_REPEATS = 1000
KEPT_SETTINGS = ("app", "judge", "concurrency", "timeout", "retries", "cache", "reasons")
_BATCH_CHARACTERS = 1_000_000


@dataclass
class Choices:
    """What the caller asks of each case. `evaluators` of None means the configured ones, or else the defaults."""

    evaluators: Iterable[EvaluatorSpec] | None = None
    judge: str | Judge | None = None
    context: Any = None
    extractors: Mapping[str, ExtractorSpec] = field(default_factory=dict)


def make_recipe(
    project: Project,
    target: Target | None,
    choices: Choices,
    *,
    extract: bool = True,
    dry_run: bool = False,
) -> Recipe:
    """Checks every name, setting and key, with no call to the app or the judge."""
    settings = project.settings
    if choices.context is not None and not isinstance(choices.context, Mapping):
        raise UsageError('The context must be a JSON object, such as {"auth": {"uid": "1"}}.')
    evaluators = resolve_evaluators(
        _chosen(project, target, choices),
        project.app.evaluators,
        settings.evaluator,
        knows_app=project.imports_app,
    )
    named = {
        each.name: each.choose_judge(choices.judge or settings.judge)
        for each in evaluators
        if "judge" in each.reads
    }
    judges = {
        spec: project.judge(spec, context=plain(choices.context), dry_run=dry_run)
        for spec in set(named.values())
    }
    judge_of = {name: judges[spec] for name, spec in named.items()}
    return Recipe(
        target,
        evaluators,
        judge_of,
        Extractors(
            target.name if target else "",
            extractor_specs(project, target, choices.extractors) if extract else {},
        ),
        plain(choices.context),
        settings.concurrency,
        settings.timeout,
        settings.retries,
        calibrations_for(project.store, evaluators, judge_of)
        if judges and settings.calibration
        else {},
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
        if (
            target.name not in configured
            and nearest_hint(name, flows) == f"Did you mean {target.name!r}?"
        ):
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
    info = EvaluatorInfo(
        evaluator.name,
        evaluator.identity,
        evaluator.version,
        *rule,
        copy_of=original_name(evaluator),
    )
    if judge := recipe.judges.get(evaluator.name):
        info.calibration = recipe.calibrations.get(evaluator.name)
        named = evaluator.choose_judge(default_judge)
        info.judge, info.judge_identity = (
            named if isinstance(named, str) else judge.identity,
            judge.identity,
        )
    return info


def as_recorded(values: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: f"function {code_version(value)}" if callable(value) else value
        for key, value in values.items()
    }


def plan_run(
    project: Project,
    target: Target | None,
    cases: Any,
    choices: Choices,
    *,
    repeats: int = 1,
    label: str | None = None,
    mapping: Mapping[str, str] | None = None,
    batch: bool = False,
    listed: bool = True,
) -> Job:
    """A job for a new run. With no target the cases already hold outputs; `batch` is for flow:batchRun."""
    if not 1 <= repeats <= MAX_REPEATS:
        raise UsageError(f"Repeats must be from 1 to {MAX_REPEATS}, not {repeats}.")
    if target is None and repeats > 1:
        raise UsageError(
            "Repeats call the app again, and a raw evaluation has no app. Use eval:flow."
        )
    recipe = make_recipe(project, target, choices, extract=not batch)
    source = open_source(project, cases, target, mapping=mapping, bare=batch)
    spec = describe_run(project, recipe, choices)
    spec.source, spec.dataset_id, spec.dataset_version = (
        plain(source.name),
        source.dataset_id,
        source.dataset_version,
    )
    spec.repeats, spec.label = repeats, plain(label)
    if batch:
        spec.gates = []
    else:
        check_spec(project, spec)
    if batch or not listed:
        spec.kind = "batch"
    with preparing(project.store, spec) as record:
        present = _save_cases(project.store, record, source)
    notices = [
        f"No case has a reference, so {evaluator.name} will skip every case."
        for evaluator in recipe.evaluators
        if "reference" in evaluator.needs and not present["reference"]
    ]
    return Job(project, record, recipe, notices=notices)


def check_spec(project: Project, spec: RunSpec) -> None:
    check_gates(spec)
    for check in project.checks:
        check(spec)


def describe_run(project: Project, recipe: Recipe, choices: Choices) -> RunSpec:
    settings, target = project.settings, recipe.target
    kept = {key: getattr(settings, key) for key in KEPT_SETTINGS}
    kept["judge"] = choices.judge if isinstance(choices.judge, str) else settings.judge
    spec = RunSpec(
        target.kind if target else "raw",
        settings=kept,
        command=project.command,
        evaluators=evaluator_infos(project, recipe, choices),
        extractors=as_recorded(recipe.extractors.specs),
        context=mask_context(recipe.context),
        gates=settings.gates,
        max_skipped=settings.max_skipped,
        max_errors=settings.max_errors,
        git_commit=_git_commit(settings.root),
    )
    if target:
        spec.target, spec.target_version, spec.target_config = (
            target.name,
            target.version,
            dict(target.config),
        )
        spec.default_model = settings.model if target.kind == "flow" else None
    spec = msgspec.json.decode(Masker(recipe.context).json(spec), type=RunSpec)
    spec.context_is_masked = spec.context != recipe.context
    return spec


@contextmanager
def preparing(store: Store, spec: RunSpec) -> Iterator[RunRecord]:
    """A new run, which appears only if the block succeeds."""
    delete_abandoned_runs(store)
    record = create_run(store, spec)
    try:
        yield record
        publish_run(store, record)
    except BaseException:
        with suppress(StoreError):
            delete_run(store, record.id)
        raise


def _save_cases(store: Store, record: RunRecord, source: Source) -> Counter[str]:
    """Returns how many cases have each optional field."""
    digest, present = blake2b(digest_size=8), Counter[str]()
    rows: list[tuple[int, int, str]] = []
    size = 0
    for case in source.cases:
        data = encode(case)
        digest.update(data)
        present["reference"] += case.reference is not ABSENT or has_turns(case.input)
        text = data.decode()
        for repeat in range(record.spec.repeats):
            rows.append((record.total, repeat, text))
            record.total += 1
            size += len(text) + 100
        if size > _BATCH_CHARACTERS:
            add_cases(store, record.id, rows)
            rows, size = [], 0
    if not record.total:
        raise InputError(
            f"There are no cases in {source.name or 'what was given'}. Add at least one with an input."
        )
    add_cases(store, record.id, rows)
    record.spec.cases_digest = digest.hexdigest()
    return present


def _git_commit(root: Path) -> str | None:
    """The commit, with "-dirty" if tracked files have changed since."""
    command = [
        "git",
        "--no-optional-locks",
        "describe",
        "--always",
        "--dirty",
        "--abbrev=40",
        "--exclude=*",
    ]
    try:
        return (
            subprocess.run(
                command, cwd=root, capture_output=True, text=True, timeout=5
            ).stdout.strip()
            or None
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
