"""Starts a run: checks all that can be checked, then saves the cases, before anything is spent."""

import subprocess
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec

from nilai.app.conversation import has_turns
from nilai.app.targets import Target
from nilai.errors import InputError, StoreError, UsageError
from nilai.records import ABSENT
from nilai.run_records import RunRecord, RunSpec
from nilai.runs.gates import check_gates
from nilai.runs.job import Job
from nilai.runs.pipeline import Recipe
from nilai.runs.project import Project
from nilai.runs.recipes import Choices, as_recorded, evaluator_infos, make_recipe
from nilai.runs.sources import Source, open_source
from nilai.store.database import Store
from nilai.store.results import add_cases, delete_abandoned_runs, delete_run
from nilai.store.runs import create_run, publish_run
from nilai.tracing.masking import Masker, mask_context
from nilai.values import encode, plain

MAX_REPEATS = 1000
KEPT_SETTINGS = ("app", "judge", "concurrency", "timeout", "retries", "cache", "reasons")
_BATCH_CHARACTERS = 1_000_000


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
        raise UsageError("Repeats call the app again, and a raw evaluation has no app. Use eval:flow.")
    recipe = make_recipe(project, target, choices, extract=not batch)
    source = open_source(project, cases, target, mapping=mapping, bare=batch)
    spec = describe_run(project, recipe, choices)
    spec.source, spec.dataset_id, spec.dataset_version = plain(source.name), source.dataset_id, source.dataset_version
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
        spec.target, spec.target_version, spec.target_config = target.name, target.version, dict(target.config)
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
        raise InputError(f"There are no cases in {source.name or 'what was given'}. Add at least one with an input.")
    add_cases(store, record.id, rows)
    record.spec.cases_digest = digest.hexdigest()
    return present


def _git_commit(root: Path) -> str | None:
    """The commit, with "-dirty" if tracked files have changed since."""
    command = ["git", "--no-optional-locks", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        return subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=5).stdout.strip() or None
    except (OSError, subprocess.TimeoutExpired):
        return None
