"""Runs, for Python programs."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike, fspath
from typing import Any, TypedDict, Unpack

from nilai.app.targets import Target
from nilai.blocking import run_blocking
from nilai.errors import StopRun, UsageError, nearest_hint
from nilai.judge.protocol import Judge
from nilai.metrics.registry import EvaluatorSpec
from nilai.runs.job import Job
from nilai.runs.planning import plan_run
from nilai.runs.project import Project
from nilai.runs.recipes import Choices
from nilai.runs.resuming import plan_rescore, plan_resume
from nilai.runs.run import Run
from nilai.tracing.extractors import ExtractorSpec

TargetSpec = Callable[..., Any] | Target | str | None
Evaluators = Iterable[EvaluatorSpec] | None


class Options(TypedDict, total=False):
    """Each has the meaning of the flag with the same name."""

    app: str
    store: str | PathLike[str]
    judge: str | Judge
    context: Mapping[str, Any]
    extractors: Mapping[str, ExtractorSpec]
    concurrency: int
    timeout: float
    retries: int
    cache: bool
    reasons: bool
    calibration: bool
    max_tokens: int
    max_errors: int
    max_skipped: float
    gates: list[str]


def evaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    repeats: int = 1,
    label: str | None = None,
    mapping: Mapping[str, str] | None = None,
    **options: Unpack[Options],
) -> Run:
    """Run a flow or a plain function over cases, score its answers and save it all.

    With a target of None, the cases already hold outputs. `cases` is a file, a dataset's id, rows or a data frame.
    """
    return run_blocking(aevaluate(target, cases, evaluators, repeats=repeats, label=label, mapping=mapping, **options))


async def aevaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    repeats: int = 1,
    label: str | None = None,
    mapping: Mapping[str, str] | None = None,
    **options: Unpack[Options],
) -> Run:
    """`evaluate`, for code that is already async."""

    def plan(project: Project, choices: Choices) -> Job:
        found = None if target is None else project.target(target)
        return plan_run(project, found, cases, choices, repeats=repeats, label=label, mapping=mapping)

    return await execute_plan(plan, evaluators, options, imports_app=isinstance(target, str))


def resume(
    run: Run | str = "latest",
    target: TargetSpec = None,
    evaluators: Evaluators = None,
    *,
    allow_changes: bool = False,
    **options: Unpack[Options],
) -> Run:
    """Finish a run and retry its errors. Pass the target and the evaluators again if they have no names to find."""

    def plan(project: Project, choices: Choices) -> Job:
        return plan_resume(project, _reference(project, run), choices, target=target, allow_changes=allow_changes)

    return run_blocking(execute_plan(plan, evaluators, options, imports_app=not callable(target)))


def rescore(run: Run | str = "latest", evaluators: Evaluators = None, **options: Unpack[Options]) -> Run:
    """Score a run's saved answers again, in a new run, with no call to the app."""

    def plan(project: Project, choices: Choices) -> Job:
        return plan_rescore(project, _reference(project, run), choices)

    return run_blocking(execute_plan(plan, evaluators, options, imports_app=False))


def load_run(run: str = "latest", *, store: str | PathLike[str] | None = None) -> Run:
    with Project(store=store and fspath(store)) as project:
        return Run.of(project.store, run)


def _reference(project: Project, run: Run | str) -> str:
    if isinstance(run, str):
        return run
    project.store = run.store
    return run.id


async def execute_plan(
    plan: Callable[[Project, Choices], Job], evaluators: Evaluators, options: Options, *, imports_app: bool
) -> Run:
    for name in options.keys() - Options.__annotations__.keys():
        raise UsageError(f"There is no option {name!r}. {nearest_hint(name, Options.__annotations__)}")
    flags: dict[str, Any] = dict(options)
    choices = Choices(
        evaluators, flags.pop("judge", None), flags.pop("context", None), flags.pop("extractors", None) or {}
    )
    max_tokens = flags.pop("max_tokens", None)
    with Project(imports_app=imports_app or "app" in flags, **flags) as project:
        job = plan(project, choices)
        job.max_tokens = max_tokens
        run = await job.execute()
    if job.fatal_error:
        raise StopRun(
            f"{run.record.stop_reason} Run {run.id} is saved, and nilai.resume finishes it."
        ) from job.fatal_error
    return run
