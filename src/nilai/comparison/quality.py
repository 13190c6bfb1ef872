"""One figure of quality for each of many runs on each case, so that the runs can be ranked."""

from collections.abc import Sequence

import numpy as np

from nilai.comparison.changes import CaseScores
from nilai.comparison.pairing import NONE, Cases, match
from nilai.errors import UsageError, nearest_hint
from nilai.results.run import Run
from nilai.run_records import metric_name
from nilai.stats.paired import Floats


class Quality:
    """`values` has a row for each run and a column for each distinct case, with NaN for no score.

    The cases are those of the largest run. With several metrics, a value is their mean on a scale
    of 0 to 1. A case that the app did not answer has the worst score.
    """

    def __init__(self, runs: Sequence[Run], metric: str | None = None) -> None:
        calls_app = any(run.record.spec.calls_app for run in runs)
        self.sides = [Cases(run, calls_app) for run in runs]
        self.largest = max(self.sides, key=len)
        self.partners = [match(side, self.largest, calls_app) for side in self.sides]
        names = [_named(runs, metric)] if metric else _quality_metrics(runs)
        self.sign, self.is_share = 1, True
        self.metrics: list[str] = []
        self.values = np.full((len(runs), self.largest.units), np.nan)
        measured = {name: _Measured(self.sides, name) for name in names}
        usable = {name: each for name, each in measured.items() if each.has_figures}
        shares = {name: each for name, each in usable.items() if each.can_be_share}
        if len(usable) > 1 and shares:
            self.metrics = list(shares)
            self._fill([_averaged(list(shares.values()), run) for run in range(len(runs))], 0)
        elif usable:
            name, only = next(iter(usable.items()))
            self.metrics, self.sign, self.is_share = [name], only.sign, only.is_share
            self._fill(only.values, only.worst)
        self.left_out = [name for name in names if name not in self.metrics]

    def _fill(self, by_unit: Sequence[Floats], worst: float) -> None:
        columns, count = self.largest.unit_of_case, self.largest.units
        for row, (side, partners) in enumerate(zip(self.sides, self.partners, strict=True)):
            unanswered = side.means(np.frombuffer(side.sheet.unanswered, np.bool_))
            values = (1 - unanswered) * by_unit[row] + unanswered * worst
            values[unanswered == 1] = worst
            values = values[np.append(side.unit_of_case, NONE)[partners]]
            is_known = ~np.isnan(values)
            sums = np.bincount(columns[is_known], values[is_known], count)
            with np.errstate(invalid="ignore"):
                self.values[row] = sums / np.bincount(columns[is_known], minlength=count)


class _Measured:
    """One metric on each unit of each run. Scores that are text count by their verdicts."""

    def __init__(self, sides: Sequence[Cases], name: str) -> None:
        columns = [side.sheet.metrics.get(name) for side in sides]
        self.scores = [
            CaseScores.of(side, column, np.arange(side.units + 1))
            for side, column in zip(sides, columns, strict=True)
        ]
        self.values = [each.value for each in self.scores]
        self.sign = -1 if any(c and c.info.direction == "lower" for c in columns) else 1
        if all(np.isnan(each).all() for each in self.values):
            self.values, self.sign = [each.passed for each in self.scores], 1
        seen = np.concatenate(self.values)
        seen = seen[~np.isnan(seen)]
        self.has_figures = bool(len(seen))
        low, high = (seen.min(), seen.max()) if self.has_figures else (0, 1)
        is_quantity = any(column and column.is_quantity for column in columns)
        self.is_share = bool(low >= 0 and high <= 1 and not is_quantity)
        low, high = (0, 1) if self.is_share else (low, high)
        self.worst = float(low if self.sign > 0 else high)
        has_verdicts = any(not np.isnan(each.passed).all() for each in self.scores)
        self.can_be_share = self.is_share or has_verdicts

    def shares(self, run: int) -> Floats:
        """From 0 to 1, where 1 is best."""
        if not self.is_share:
            return self.scores[run].passed
        return self.values[run] if self.sign > 0 else 1 - self.values[run]


def _averaged(metrics: Sequence[_Measured], run: int) -> Floats:
    """Without a metric that errored, the others would give too good or too bad a figure."""
    shares = np.array([metric.shares(run) for metric in metrics])
    errored = np.array([metric.scores[run].errored > 0 for metric in metrics])
    is_unknown = np.isnan(shares)
    with np.errstate(invalid="ignore"):
        means = np.nansum(shares, axis=0) / (~is_unknown).sum(axis=0)
    return np.where((errored & is_unknown).any(axis=0), np.nan, means)


def _quality_metrics(runs: Sequence[Run]) -> list[str]:
    """The scores of the evaluators that all the runs have."""
    infos = [{name: each.info for name, each in run.sheet.metrics.items()} for run in runs]
    shared = set.intersection(*({info.name for info in own.values()} for own in infos))
    names = {
        name: None
        for run, own in zip(runs, infos, strict=True)
        for name, info in own.items()
        if info.name in shared and not info.is_spending and _is_scored(run, name)
    }
    return list(names)


def _is_scored(run: Run, name: str) -> bool:
    return name in run.metrics and run.metrics[name].scored > 0


def _named(runs: Sequence[Run], metric: str) -> str:
    known = {name for run in runs for name in run.metrics}
    name = metric_name(metric, known)
    # So far an evaluator of named scores may have given only errors.
    if name not in known and name.partition("/")[0] not in known:
        raise UsageError(f"The runs have no metric {metric!r}. {nearest_hint(name, known)}")
    return name
