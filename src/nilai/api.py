"""Running, comparing and calibrating, for Python programs."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from nilai.blocking import run_blocking
from nilai.comparison.baseline import RunLike, open_run
from nilai.engine.job import Job
from nilai.engine.plan import Choices, plan_run
from nilai.engine.resume import plan_rescore, plan_resume
from nilai.errors import StopRun, UsageError, nearest_hint
from nilai.evaluators.registry import EvaluatorSpec
from nilai.judge.protocol import Judge
from nilai.project import Project
from nilai.results.run import Run
from nilai.targets.target import Target
from nilai.tracing.extractors import ExtractorSpec

if TYPE_CHECKING:  # These load numpy, which a run does not need.
    from nilai.comparison.comparison import Comparison
    from nilai.review.calibration import CalibrationReport

TargetSpec = Callable[..., Any] | Target | str | None
Evaluators = Iterable[EvaluatorSpec] | None

StoreLike = str | PathLike[str] | None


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


class NewRunOptions(Options, total=False):
    repeats: int
    label: str | None
    mapping: Mapping[str, str] | None


def evaluate(
    target: TargetSpec, cases: Any, evaluators: Evaluators = None, **options: Unpack[NewRunOptions]
) -> Run:
    """Run a flow or a plain function over cases, score its answers and save it all.

    With a target of None, the cases already hold outputs. `cases` is a file, a dataset's id, rows or a data frame.
    """
    return run_blocking(aevaluate(target, cases, evaluators, **options))


async def aevaluate(
    target: TargetSpec, cases: Any, evaluators: Evaluators = None, **options: Unpack[NewRunOptions]
) -> Run:
    """`evaluate`, for code that is already async."""
    return await execute_new(target, cases, evaluators, options)


async def execute_new(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators,
    options: Mapping[str, Any],
    on_unlisted: Callable[[str], None] | None = None,
) -> Run:
    """With `on_unlisted`, the run stays off the lists, and that function gets its id before it starts."""
    _check_names(options, NewRunOptions)
    shared: Any = {
        name: value for name, value in options.items() if name in Options.__annotations__
    }
    own = {name: value for name, value in options.items() if name not in shared}

    def plan(project: Project, choices: Choices) -> Job:
        found = None if target is None else project.target(target)
        job = plan_run(project, found, cases, choices, listed=on_unlisted is None, **own)
        if on_unlisted:
            on_unlisted(job.record.id)
        return job

    return await _execute(plan, evaluators, shared, imports_app=isinstance(target, str))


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
        return plan_resume(
            project, _reference(project, run), choices, target=target, allow_changes=allow_changes
        )

    return run_blocking(_execute(plan, evaluators, options, imports_app=not callable(target)))


def rescore(
    run: Run | str = "latest", evaluators: Evaluators = None, **options: Unpack[Options]
) -> Run:
    """Score a run's saved answers again, in a new run, with no call to the app."""

    def plan(project: Project, choices: Choices) -> Job:
        return plan_rescore(project, _reference(project, run), choices)

    return run_blocking(_execute(plan, evaluators, options, imports_app=False))


def load_run(run: str = "latest", *, store: str | PathLike[str] | None = None) -> Run:
    with Project(store=store and fspath(store)) as project:
        return Run.of(project.store, run)


def _reference(project: Project, run: Run | str) -> str:
    if isinstance(run, str):
        return run
    project.store = run.store
    return run.id


def _check_names(options: Mapping[str, Any], known: type) -> None:
    for name in options.keys() - known.__annotations__.keys():
        raise UsageError(
            f"There is no option {name!r}. {nearest_hint(name, known.__annotations__)}"
        )


async def _execute(
    plan: Callable[[Project, Choices], Job],
    evaluators: Evaluators,
    options: Options,
    *,
    imports_app: bool,
) -> Run:
    _check_names(options, Options)
    flags: dict[str, Any] = dict(options)
    choices = Choices(
        evaluators,
        flags.pop("judge", None),
        flags.pop("context", None),
        flags.pop("extractors", None) or {},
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


def compare(
    baseline: RunLike,
    candidate: RunLike = "latest",
    *,
    allow_mismatch: bool = False,
    store: StoreLike = None,
) -> "Comparison":
    """Pair two runs by case id and test each metric. Each is a run, a run's id or a file that `export` wrote."""
    from nilai.comparison.comparison import compare_runs

    before, after = _opened(store, baseline, candidate)
    return compare_runs(before, after, allow_mismatch=allow_mismatch)


def calibrate(
    run: RunLike = "latest",
    metric: str | None = None,
    *,
    accuracy: float = 0.95,
    second: RunLike | None = None,
    save: bool = True,
    store: StoreLike = None,
) -> dict[str, "CalibrationReport"]:
    """Check a run's judged metrics against your labels. Later runs use the saved calibration only if it helps."""
    from nilai.review import calibration

    first, *others = _opened(store, run, *([second] if second else []))
    return calibration.calibrate(
        first, metric, accuracy=accuracy, second=next(iter(others), None), save=save
    )


def _opened(store: StoreLike, *given: RunLike) -> list[Run]:
    runs = [each for each in given if isinstance(each, Run)]
    if runs and store is None:
        return [open_run(runs[-1].store, each) for each in given]
    with Project(store=store and fspath(store)) as project:
        return [open_run(project.store, each) for each in given]
