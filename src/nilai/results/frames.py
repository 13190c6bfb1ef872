"""A run as a data frame."""

from typing import TYPE_CHECKING, Any

from nilai.errors import UsageError
from nilai.records import ABSENT, Result

if TYPE_CHECKING:
    import pandas

    from nilai.results.run import Run

_FIELDS = ("case_id", "repeat", "input", "output", "reference", "context", "error", "tags")
_OWN = (*_FIELDS, "failed", "seconds", "app_cost", "judge_cost")


def to_pandas(run: "Run") -> "pandas.DataFrame":
    try:
        import pandas
    except ImportError:
        raise UsageError("to_pandas needs pandas. Install it with: pip install pandas") from None
    metrics = {name: f"metric.{name}" if name in _OWN else name for name in run.metrics}
    rows = [_row(result, metrics) for result in run.results() if not result.pending]
    frame = pandas.DataFrame(rows)
    first = [*_OWN, *metrics.values()]
    frame = frame.reindex(columns=[*first, *sorted(set(frame.columns).difference(first))])
    numbers = [column for name, column in metrics.items() if not run.metrics[name].labels]
    for column in ("seconds", "app_cost", "judge_cost", *numbers):
        # Text among numbers is an error of the evaluator, and no score.
        values = [None if isinstance(value, str) else value for value in frame[column]]
        frame[column] = pandas.Series(values, dtype=float)
    return frame if run.summary.repeats > 1 else frame.drop(columns="repeat")


def _row(result: Result, metrics: dict[str, str]) -> dict[str, Any]:
    values = ((name, getattr(result.sample, name)) for name in _FIELDS)
    row = {name: None if value is ABSENT else value for name, value in values}
    row |= {"failed": result.failed, "seconds": result.seconds}
    row |= {"app_cost": result.app_cost, "judge_cost": result.judge_cost}
    row |= {f"metadata.{key}": value for key, value in result.sample.metadata.items()}
    for outcome in result.outcomes:
        column = metrics.get(outcome.metric, outcome.metric)
        if outcome.state == "scored":
            row[column] = outcome.value
        if outcome.passed is not None:
            row[f"{column}.passed"] = outcome.passed
        if outcome.reason:
            row[f"{column}.reason"] = outcome.reason
    return row
