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
from nilai.formats.disk import FilePath
from nilai.options import (
    EvaluateOptions,
    ExperimentOptions,
    Factors,
    Options,
    RaceOptions,
    ResumeOptions,
    RunOptions,
    checked,
    is_experiment,
)
from nilai.project import Project
from nilai.results.run import Run
from nilai.running import Runner
from nilai.store import run_edits
from nilai.store.runs import variants_named
from nilai.targets.target import Target

if TYPE_CHECKING:  # These load numpy, which a run does not need.
    from nilai.comparison.comparison import Comparison
    from nilai.comparison.ranking import Ranking
    from nilai.experiments.experiment import Experiment, Grid
    from nilai.review.calibration import CalibrationReport

TargetSpec = Callable[..., Any] | Target | str | None
Evaluators = Iterable[EvaluatorSpec] | EvaluatorSpec | None

StoreLike = FilePath | None


class _OtherExperimentOptions(EvaluateOptions, RaceOptions, total=False):
    """All but those that tell a type checker that it is an experiment."""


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
    **options: Unpack[ExperimentOptions],
) -> Estimate: ...
@overload
def evaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    vary: Factors,
    **options: Unpack[_OtherExperimentOptions],
) -> "Experiment": ...
@overload
def evaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    experiment: str,
    vary: Factors = ...,
    **options: Unpack[_OtherExperimentOptions],
) -> "Experiment": ...
def evaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    dry_run: bool = False,
    **options: Unpack[ExperimentOptions],
) -> "Run | Estimate | Experiment":
    """Run a flow or a plain function over cases, score its answers and save it all.

    `cases` is a file, a dataset's id, rows or a data frame. With a target of None they already
    hold outputs, unless `model` names a chat model to answer them. Each option has the meaning
    of the flag with the same name. With `vary` or `experiment`, each combination of values is run.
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
    **options: Unpack[ExperimentOptions],
) -> Estimate: ...
@overload
async def aevaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    vary: Factors,
    **options: Unpack[_OtherExperimentOptions],
) -> "Experiment": ...
@overload
async def aevaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    experiment: str,
    vary: Factors = ...,
    **options: Unpack[_OtherExperimentOptions],
) -> "Experiment": ...
async def aevaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators = None,
    *,
    dry_run: bool = False,
    **options: Unpack[ExperimentOptions],
) -> "Run | Estimate | Experiment":
    """`evaluate`, for code that is already async."""
    return await _evaluate(target, cases, evaluators, dry_run, options)


async def _evaluate(
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators,
    dry_run: bool,
    keywords: ExperimentOptions,
) -> "Run | Estimate | Experiment":
    options = checked(keywords, ExperimentOptions)
    with callers_project(options, evaluators, imports_app=isinstance(target, str)) as project:
        runner = Runner(project)
        if is_experiment(options):
            from nilai.experiments.experiment import Grid, estimate_grid

            flow = None if target is None else project.target(target)
            if dry_run:
                return await estimate_grid(runner, flow, cases)
            return await _finish_grid(Grid.plan(runner, flow, cases))
        if dry_run:
            return await runner.estimate(target_of(project, target), cases)
        return await finish(runner, runner.plan(target_of(project, target), cases))


@overload
def resume(
    run: Run,
    target: TargetSpec = None,
    evaluators: Evaluators = None,
    **options: Unpack[ResumeOptions],
) -> Run: ...
@overload
def resume(
    run: "Experiment",
    target: TargetSpec = None,
    evaluators: Evaluators = None,
    **options: Unpack[ResumeOptions],
) -> "Experiment": ...
@overload
def resume(
    run: str = "latest",
    target: TargetSpec = None,
    evaluators: Evaluators = None,
    **options: Unpack[ResumeOptions],
) -> "Run | Experiment": ...
def resume(
    run: "Run | Experiment | str" = "latest",
    target: TargetSpec = None,
    evaluators: Evaluators = None,
    **options: Unpack[ResumeOptions],
) -> "Run | Experiment":
    """Finish a run or an experiment, and retry its errors.

    Pass the target and the evaluators again if they have no names to find.
    """
    given = checked(options, ResumeOptions)
    with callers_project(given, evaluators, imports_app=not callable(target)) as project:
        reference = _reference(project, run)
        runner = Runner(project)
        if records := variants_named(project.store, reference):
            from nilai.experiments.experiment import Grid

            return run_blocking(_finish_grid(Grid.plan_resume(runner, records, target)))
        return run_blocking(finish(runner, runner.plan_resume(reference, target)))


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


def load_experiment(
    experiment: str = "latest", *, metric: str | None = None, store: StoreLike = None
) -> "Experiment":
    """By its id, or by anything that names one of its runs."""
    from nilai.experiments.experiment import Experiment

    with Project(store=store) as project:
        return Experiment.of(project.store, experiment, metric)


def rename_run(run: Run | str, label: str | None, *, store: StoreLike = None) -> Run:
    """Give a run another label. A label names its run wherever an id does."""
    with Project(store=store) as project:
        run_id = _reference(project, run)
        return Run.of(project.store, run_edits.rename_run(project.store, run_id, label).id)


def delete_run(run: Run | str, *, store: StoreLike = None) -> None:
    """Delete a run with its results. People's labels of its answers stay."""
    with Project(store=store) as project:
        run_id = _reference(project, run)
        run_edits.remove_run(project.store, run_id)


def callers_project(options: Options, evaluators: Evaluators, *, imports_app: bool) -> Project:
    """The caller's process is the app, so the configured one is imported only to find a name."""
    if isinstance(evaluators, str) or not isinstance(evaluators, Iterable | None):
        evaluators = [evaluators]
    # A generator can be read only once.
    options["evaluators"] = None if evaluators is None else list(evaluators)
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


async def _finish_grid(grid: "Grid") -> "Experiment":
    from nilai.experiments.experiment import conclude_experiment

    with shown_in_notebook(Progress(grid.jobs)):
        experiment = await grid.execute()
    if grid.fatal_error:
        raise StopRun(
            f"{grid.stop_reason} Experiment {experiment.id} is saved, and nilai.resume finishes it."
        ) from grid.fatal_error
    conclude_experiment(grid.runner, experiment)
    return experiment


def _reference(project: Project, given: "Run | Experiment | str") -> str:
    if isinstance(given, str):
        return given
    project.store = given.store if isinstance(given, Run) else given.runs[0].store
    return given.id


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
    """Check a run's judged metrics against your labels. A calibration is used if it helps."""
    from nilai.review import calibration

    first, *others = _opened(store, run, *([second] if second else []))
    with Project() as project:
        return calibration.calibrate(
            first,
            metric,
            accuracy=accuracy,
            second=next(iter(others), None),
            save=save,
            project=project,
        )


def _opened(store: StoreLike, *given: RunLike) -> list[Run]:
    runs = [each for each in given if isinstance(each, Run)]
    if runs and store is None:
        return [open_run(runs[-1].store, each) for each in given]
    with Project(store=store) as project:
        return [open_run(project.store, each) for each in given]
