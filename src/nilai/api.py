"""Running, comparing and calibrating, for Python programs."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, Unpack, overload

from nilai.blocking import run_blocking
from nilai.comparison.baseline import RunLike, open_run
from nilai.engine.estimate import Estimate
from nilai.engine.job import Job
from nilai.engine.progress import Progress, shown_in_notebook
from nilai.errors import StopRun
from nilai.evaluators.registry import EvaluatorSpec
from nilai.options import EvaluateOptions, FilePath, Options, ResumeOptions, RunOptions, checked
from nilai.project import Project
from nilai.results.run import Run
from nilai.running import Runner
from nilai.store import housekeeping
from nilai.targets.target import Target

if TYPE_CHECKING:  # These load numpy, which a run does not need.
    from nilai.comparison.comparison import Comparison
    from nilai.comparison.ranking import Ranking
    from nilai.review.calibration import CalibrationReport

TargetSpec = Callable[..., Any] | Target | str | None
Evaluators = Iterable[EvaluatorSpec] | None

StoreLike = FilePath | None


@overload
def evaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    dry_run: Literal[False] = False,
    **options: Unpack[EvaluateOptions],
) -> Run: ...
@overload
def evaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    dry_run: Literal[True],
    **options: Unpack[EvaluateOptions],
) -> Estimate: ...
def evaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    dry_run: bool = False,
    **options: Unpack[EvaluateOptions],
) -> Run | Estimate:
    """Run a flow or a plain function over cases, score its answers and save it all.

    `cases` is a file, a dataset's id, rows or a data frame. With a target of None they already
    hold outputs, unless `model` names a chat model to answer them. Each option has the meaning
    of the flag with the same name.
    """
    return run_blocking(_evaluate(target, cases, evaluators, dry_run, options))


@overload
async def aevaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    dry_run: Literal[False] = False,
    **options: Unpack[EvaluateOptions],
) -> Run: ...
@overload
async def aevaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    dry_run: Literal[True],
    **options: Unpack[EvaluateOptions],
) -> Estimate: ...
async def aevaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    dry_run: bool = False,
    **options: Unpack[EvaluateOptions],
) -> Run | Estimate:
    """`evaluate`, for code that is already async."""
    return await _evaluate(target, cases, evaluators, dry_run, options)


async def _evaluate(
    target: TargetSpec, cases: Any, evaluators: Evaluators, dry_run: bool, options: EvaluateOptions
) -> Run | Estimate:
    given = checked(options, EvaluateOptions)
    with callers_project(given, evaluators, imports_app=isinstance(target, str)) as project:
        runner, found = Runner(project), target_of(project, target)
        if dry_run:
            return await runner.estimate(found, cases)
        return await finish(runner, runner.plan(found, cases))


def resume(
    run: Run | str = "latest",
    target: TargetSpec = None,
    evaluators: Evaluators = None,
    **options: Unpack[ResumeOptions],
) -> Run:
    """Finish a run and retry its errors.

    Pass the target and the evaluators again if they have no names to find.
    """
    given = checked(options, ResumeOptions)
    with callers_project(given, evaluators, imports_app=not callable(target)) as project:
        run_id = _reference(project, run)
        runner = Runner(project)
        return run_blocking(finish(runner, runner.plan_resume(run_id, target)))


def rescore(
    run: Run | str = "latest", evaluators: Evaluators = None, **options: Unpack[RunOptions]
) -> Run:
    """Score a run's saved answers again, in a new run, with no call to the app."""
    with callers_project(checked(options, RunOptions), evaluators, imports_app=False) as project:
        run_id = _reference(project, run)
        runner = Runner(project)
        return run_blocking(finish(runner, runner.plan_rescore(run_id)))


def load_run(run: str = "latest", *, store: StoreLike = None) -> Run:
    with Project(store=store) as project:
        return Run.of(project.store, run)


def rename_run(run: Run | str, label: str | None, *, store: StoreLike = None) -> Run:
    """Give a run another label. A label names its run wherever an id does."""
    with Project(store=store) as project:
        run_id = _reference(project, run)
        return Run.of(project.store, housekeeping.rename_run(project.store, run_id, label).id)


def delete_run(run: Run | str, *, store: StoreLike = None) -> None:
    """Delete a run with its results. People's labels of its answers stay."""
    with Project(store=store) as project:
        run_id = _reference(project, run)
        housekeeping.remove_run(project.store, run_id)


def callers_project(options: Options, evaluators: Evaluators, *, imports_app: bool) -> Project:
    """The caller's process is the app, so the configured one is imported only to find a name."""
    options["evaluators"] = evaluators
    return Project(imports_app=imports_app or "app" in options, **options)


def target_of(project: Project, target: TargetSpec) -> Target | None:
    if target is not None:
        return project.target(target)
    model = project.options.get("model")
    return project.model(model, {}) if model else None


async def finish(runner: Runner, job: Job) -> Run:
    with shown_in_notebook(Progress([job])):
        run = await runner.execute(job)
    if job.fatal_error:
        raise StopRun(
            f"{run.record.stop_reason} Run {run.id} is saved, and nilai.resume finishes it."
        ) from job.fatal_error
    return runner.conclude(run).run or run


def _reference(project: Project, run: Run | str) -> str:
    if isinstance(run, str):
        return run
    project.store = run.store
    return run.id


@overload
def compare(
    baseline: RunLike,
    candidate: RunLike = "latest",
    *,
    allow_mismatch: bool = False,
    store: StoreLike = None,
) -> "Comparison": ...
@overload
def compare(
    baseline: RunLike,
    candidate: RunLike,
    *others: RunLike,
    metric: str | None = None,
    allow_mismatch: bool = False,
    store: StoreLike = None,
) -> "Ranking": ...
def compare(
    baseline: RunLike,
    candidate: RunLike = "latest",
    *others: RunLike,
    metric: str | None = None,
    allow_mismatch: bool = False,
    store: StoreLike = None,
) -> "Comparison | Ranking":
    """Compare two runs case by case. More runs, or a `metric` to rank by, give a ranking.

    Each is a run, a run's id or label, or a file that `export` wrote.
    """
    from nilai.comparison.comparison import compare_runs
    from nilai.comparison.ranking import rank_runs

    runs = _opened(store, baseline, candidate, *others)
    if others or metric:
        return rank_runs(runs, metric, allow_mismatch=allow_mismatch)
    return compare_runs(*runs, allow_mismatch=allow_mismatch)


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
    with Project(store=store) as project:
        return [open_run(project.store, each) for each in given]
