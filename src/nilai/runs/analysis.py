"""Comparison and calibration, for Python programs."""

from os import PathLike, fspath

from nilai.runs import calibration
from nilai.runs.baselines import RunLike, open_run
from nilai.runs.compare import Comparison, compare_runs
from nilai.runs.project import Project
from nilai.runs.run import Run

StoreLike = str | PathLike[str] | None


def compare(
    baseline: RunLike,
    candidate: RunLike = "latest",
    *,
    allow_mismatch: bool = False,
    store: StoreLike = None,
) -> Comparison:
    """Pair two runs by case id and test each metric. Each is a run, a run's id or a file that `export` wrote."""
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
) -> dict[str, calibration.CalibrationReport]:
    """Check a run's judged metrics against your labels. Later runs use the saved calibration only if it helps."""
    first, *others = _opened(store, run, *([second] if second else []))
    return calibration.calibrate(first, metric, accuracy=accuracy, second=next(iter(others), None), save=save)


def _opened(store: StoreLike, *given: RunLike) -> list[Run]:
    runs = [each for each in given if isinstance(each, Run)]
    if runs and store is None:
        return [open_run(runs[-1].store, each) for each in given]
    with Project(store=store and fspath(store)) as project:
        return [open_run(project.store, each) for each in given]
