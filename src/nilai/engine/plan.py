"""Plans a run: checks its names and settings, and saves its cases. Nothing is spent yet."""

import subprocess
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import blake2b, scrypt
from pathlib import Path
from typing import Any

import msgspec

from nilai.datasets.dataset import Source
from nilai.engine.job import Job
from nilai.engine.masked import keep_originals
from nilai.engine.pipeline import Recipe
from nilai.engine.saved_calibrations import calibrations_for
from nilai.errors import InputError, StoreError, UsageError, nearest
from nilai.evaluators.evaluator import Evaluator, declared
from nilai.evaluators.registry import (
    DEFAULTS,
    EvaluatorSpec,
    criterion,
    defined_in,
    original_name,
    remember,
    resolve_evaluators,
)
from nilai.judge.names import parse_judge
from nilai.judge.protocol import Judge
from nilai.project import Project
from nilai.records import ABSENT
from nilai.remote.prices import Prices
from nilai.results.files import scorer_version
from nilai.results.gates import check_gates
from nilai.run_records import EvaluatorInfo, ExperimentInfo, RunRecord, RunSpec, checked_label
from nilai.store.database import Store
from nilai.store.datasets import NoSuchDataset, find_dataset
from nilai.store.results import add_cases, delete_abandoned_runs, delete_run
from nilai.store.runs import create_run, publish_run
from nilai.targets.conversation import has_turns, with_simulator_checked
from nilai.targets.target import Target
from nilai.tracing.extractors import Extractors, ExtractorSpec
from nilai.tracing.masking import mask_context
from nilai.values import encode, fingerprint, plain
from nilai.versions.code import code_version, paths_named
from nilai.versions.files import digests_of_named

Check = Callable[[RunSpec], None]
"""It may refuse a run before anything is saved or spent."""

KEPT_SETTINGS = ("app", "judge", "concurrency", "timeout", "retries", "cache", "reasons")
_BATCH_CHARACTERS = 1_000_000


def make_recipe(
    project: Project, target: Target | None, *, extract: bool = True, has_assertions: bool = False
) -> Recipe:
    """Checks every name, setting and key, with no call to the app or the judge."""
    settings, options = project.settings, project.options
    context = plain(options.get("context"))
    evaluators = resolve_evaluators(
        [*_chosen(project, target), *_for_assertions(project, has_assertions)],
        project.app.evaluators,
        settings.evaluator,
        knows_app=project.imports_app,
    )
    if settings.mask_for_judge:
        _refuse_own_models(evaluators)
    named = {
        each.name: each.choose_judge(project.default_judge)
        for each in evaluators
        if "judge" in each.reads
    }
    judges = {
        spec: project.judge(spec, context=context, dry_run=options.get("dry_run", False))
        for spec in set(named.values())
    }
    judge_of = {name: judges[spec] for name, spec in named.items()}
    rules = extractor_specs(project, target, options.get("extractors") or {}) if extract else {}
    recipe = Recipe(
        target,
        evaluators,
        judge_of,
        Extractors(target.name if target else "", rules),
        context,
        settings.concurrency,
        settings.timeout,
        settings.retries,
        model=settings.model,
        simulator=settings.simulator,
        prices=Prices.of(settings.providers),
        has_local_judge=any(map(_is_partly_local, judges)),
    )
    if judges and settings.calibration:
        recipe.calibrations = calibrations_for(project.store, evaluators, judge_of)
    return recipe


def _refuse_own_models(evaluators: Iterable[Evaluator]) -> None:
    modules = ("nilai.evaluators.adapters.", "nilai.evaluators.builtin.vertex")
    for evaluator in evaluators:
        if evaluator.__module__.startswith(modules):
            raise UsageError(
                f"{evaluator.name} may call a model of its own, which mask_for_judge cannot keep "
                "the original text from. Leave that evaluator out, or turn the setting off."
            )


def _is_partly_local(judge: str | Judge) -> bool:
    if isinstance(judge, str):
        return any(stage.is_local for stage in parse_judge(judge))
    return judge.is_local


def _chosen(project: Project, target: Target | None) -> Iterable[EvaluatorSpec]:
    """The caller's evaluators, or else the configured ones, or else the defaults."""
    given = project.options.get("evaluators", project.settings.evaluators)
    criteria = [criterion(text) for text in project.options.get("criteria", ())]
    if given is not None:
        return [*(spec for spec in given if spec != "none"), *criteria]
    if criteria:
        return criteria
    own = project.app.evaluators
    if not project.imports_app:
        # A test suite or a notebook declares many; only those beside the flow are its own.
        module = getattr(target, "module", None)
        own = {name: evaluator for name, evaluator in own.items() if evaluator.__module__ == module}
    return [*DEFAULTS, *own, *defined_in(project.settings.evaluator)]


def _for_assertions(project: Project, has_assertions: bool) -> list[str]:
    """A case's own assertions are checked whatever else is, unless nothing is to be."""
    given = project.options.get("evaluators", project.settings.evaluators)
    is_none = given is not None and all(spec == "none" for spec in given)
    return ["assertions"] if has_assertions and not is_none else []


def extractor_specs(
    project: Project, target: Target | None, given: Mapping[str, ExtractorSpec]
) -> dict[str, ExtractorSpec]:
    """The caller's rules beat the config's, which beat the flow's own."""
    if target is None:
        return dict(given)
    configured, flows = project.settings.extractors, project.app.flows
    for name in configured.keys() - flows.keys() - {target.name}:
        # A name may belong to an app that is not loaded now, so only a likely slip is refused.
        is_slip = nearest(name, flows) == target.name
        if is_slip and target.name not in configured:
            raise UsageError(
                f"The config has [extractors.{name}], but no flow has that name. "
                f"Did you mean {target.name!r}?"
            )
    return {**target.extractors, **configured.get(target.name, {}), **given}


def evaluator_infos(project: Project, recipe: Recipe) -> list[EvaluatorInfo]:
    return [_info(evaluator, recipe, project) for evaluator in recipe.evaluators]


def _info(evaluator: Evaluator, recipe: Recipe, project: Project) -> EvaluatorInfo:
    settings = plain(as_recorded(evaluator.settings))
    info = EvaluatorInfo(
        name=evaluator.name,
        identity=evaluator.identity,
        version=evaluator.version,
        definition=evaluator.definition,
        direction=evaluator.direction,
        threshold=evaluator.threshold,
        settings=settings,
        files=digests_of_named(paths_named(evaluator.function), project.settings.root),
        copy_of=original_name(evaluator),
        criterion=evaluator.criterion,
    )
    if judge := recipe.judges.get(evaluator.name):
        named = evaluator.choose_judge(project.default_judge)
        info.judge = named if isinstance(named, str) else judge.identity
        info.judge_identity = judge.identity
        info.calibration = recipe.calibrations.get(evaluator.name)
    return info


def evaluators_of(spec: RunSpec) -> list[EvaluatorSpec]:
    """What finds a run's evaluators again: a name, or for a criterion its sentence."""
    return [_criterion_of(info) if info.criterion else info.name for info in spec.evaluators]


def _criterion_of(info: EvaluatorInfo) -> Evaluator:
    made = criterion(**info.criterion)
    return made.configure(name=info.name, threshold=info.threshold, direction=info.direction)


def as_recorded(values: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: f"function {code_version(value)}" if callable(value) else value
        for key, value in values.items()
    }


def plan_run(
    project: Project,
    target: Target | None,
    source: Source,
    *,
    check: Check = lambda spec: None,
    is_listed: bool = True,
    is_batch: bool = False,
    subset: str | None = None,
    experiment: ExperimentInfo | None = None,
    variant: Mapping[str, Any] = {},
) -> Job:
    """A job for a new run. With no target the cases already hold outputs.

    A batch only calls the app: it has no extractors and no gates.
    """
    repeats = project.options.get("repeats", 1)
    if target is None and repeats > 1:
        raise UsageError(
            "Repeats call the app again, and a raw evaluation has no app. Use eval:flow."
        )
    project = with_dataset_evaluators(project, source)
    recipe = make_recipe(
        project, target, extract=not is_batch, has_assertions=source.has_assertions and not is_batch
    )
    spec = describe_run(project, recipe)
    masker = project.masker(recipe.context, target)
    spec.mapping = dict(project.options.get("mapping") or {})
    spec.sheets, spec.encoding = list(project.options.get("sheets", ())), project.settings.encoding
    spec.source, spec.subset = plain(source.name), plain(subset)
    spec.dataset_id, spec.dataset_version = source.dataset_id, source.dataset_version
    spec.repeats = repeats
    spec.label = checked_label(masker.text(project.options.get("label") or ""))
    spec.experiment, spec.variant = experiment, masker.value(plain(variant))
    spec.is_listed = is_listed and not is_batch
    if is_batch:
        spec.gates = []
    check_gates(spec)
    check(spec)
    with preparing(project.store, spec) as record:
        cases = with_simulator_checked(source.cases, target, project.settings)
        masked = keep_originals(project, cases, masker)
        present = _save_cases(project.store, record, source._replace(cases=masked))
    return Job(project, record, recipe, notices=_notices(recipe, present))


def with_dataset_evaluators(project: Project, source: Source) -> Project:
    """A dataset's usual evaluators apply where the caller and the config name none."""
    is_chosen = project.options.get("evaluators", project.settings.evaluators) is not None
    if source.dataset_id is None or is_chosen or project.options.get("criteria"):
        return project
    with suppress(NoSuchDataset):  # A run outlives its dataset.
        found = find_dataset(project.store, f"{source.dataset_id}@{source.dataset_version}")
        if found.details and found.details.evaluators:
            return project.with_options(evaluators=found.details.evaluators)
    return project


def _notices(recipe: Recipe, present: set[str]) -> list[str]:
    notices = []
    for evaluator in recipe.evaluators:
        if "reference" in evaluator.needs and "reference" not in present:
            notices.append(f"No case has a reference, so {evaluator.name} will skip every case.")
    needs_context = any("context" in evaluator.needs for evaluator in recipe.evaluators)
    if recipe.target and needs_context and "context" in present:
        notices.append(
            "The cases have a context of their own, which is not used. An app is judged on what "
            "it retrieves: mark its retriever with @nilai.retriever, or name an extractor."
        )
    return notices


def describe_run(project: Project, recipe: Recipe) -> RunSpec:
    settings, target, judge = project.settings, recipe.target, project.default_judge
    masker = project.masker(recipe.context, target)
    kept = {key: getattr(settings, key) for key in KEPT_SETTINGS}
    kept["judge"] = judge if isinstance(judge, str) else judge.identity
    spec = RunSpec(
        "app" if target else "raw",
        has_judge_object=not isinstance(judge, str),
        has_evaluator_objects=not all(
            _has_name_for_commands(each, project)
            for each in project.options.get("evaluators") or ()
        ),
        settings=kept,
        command=project.command,
        evaluators=evaluator_infos(project, recipe),
        extractors=as_recorded(recipe.extractors.specs),
        context=masker.value(mask_context(recipe.context)),
        gates=settings.gates,
        max_skipped=settings.max_skipped,
        max_errors=settings.max_errors,
        git_commit=_git_commit(settings.root),
    )
    if spec.has_judge_object or spec.has_evaluator_objects:
        for evaluator, info in zip(recipe.evaluators, spec.evaluators, strict=True):
            with_judge = evaluator.configure(judge=evaluator.judge or judge)
            remember(with_judge if info.judge else evaluator, scorer_version(info))
    if target:
        spec.target, spec.target_kind = target.name, target.kind
        spec.target_version, spec.target_config = target.version, dict(target.config)
        spec.simulator = settings.simulator
        spec.files = digests_of_named(target.paths_named, settings.root) | project.files_of_app
        addresses = {name: table.get("base_url") for name, table in settings.providers.items()}
        spec.providers_digest = fingerprint(
            [item for item in sorted(addresses.items()) if item[1]], size=6
        )
        if target.kind == "flow":
            spec.default_model, spec.chosen_model = settings.model, project.options.get("model")
    # The user's function is for text, and could damage the digests here.
    spec = msgspec.json.decode(encode(masker.built_in.value(spec)), type=RunSpec)
    spec.context_is_masked = spec.context != recipe.context
    if spec.context_is_masked:
        spec.context_digest = _slow_digest(recipe.context, salt=fingerprint(spec.context))
    return spec


def _has_name_for_commands(given: object, project: Project) -> bool:
    if not isinstance(given, Evaluator):
        return isinstance(given, str) and "@" not in given
    is_the_apps = bool(project.settings.app) and declared.get(given.name) is given
    return is_the_apps or bool(given.criterion)


def _slow_digest(value: Any, salt: str) -> str:
    """It tells whether secrets have changed, and makes guessing them costly."""
    data = encode(value, sort_keys=True)
    return scrypt(data, salt=salt.encode(), n=2**14, r=8, p=1, dklen=8).hex()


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


def _save_cases(store: Store, record: RunRecord, source: Source) -> set[str]:
    """Returns the optional fields that any case has."""
    digest = blake2b(digest_size=8)
    present: set[str] = set()
    rows: list[tuple[int, int, str]] = []
    size = 0
    for case in source.cases:
        data = encode(case)
        digest.update(data)
        if case.reference is not ABSENT or has_turns(case.input):
            present.add("reference")
        if case.context:
            present.add("context")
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
            f"There are no cases in {source.name or 'what was given'}. "
            "Add at least one with an input."
        )
    add_cases(store, record.id, rows)
    record.spec.cases_digest = digest.hexdigest()
    return present


def _git_commit(root: Path) -> str | None:
    """The commit, with "-dirty" if tracked files have changed since."""
    command = "git --no-optional-locks describe --always --dirty --abbrev=40 --exclude=*"
    try:
        git = subprocess.run(command.split(), cwd=root, capture_output=True, text=True, timeout=5)
    except (OSError, subprocess.TimeoutExpired):
        return None
    return git.stdout.strip() or None
