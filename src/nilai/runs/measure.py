"""How well a judge's answers agree with labels."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nilai.judge.protocol import Answer
from nilai.metrics.evaluator import Evaluator
from nilai.runs.labelled import Labelled
from nilai.stats.agreement import auc, balanced_accuracy, calibration_error, group_bootstrap, reliability_bins
from nilai.stats.intervals import share_interval

SURE = 0.9

Rows = NDArray[np.intp]


def predicted(answer: Answer) -> str:
    """As a metric's threshold has it, an even boolean counts as true."""
    return ("true" if answer.probability >= 0.5 else "false") if answer.type == "boolean" else answer.choice


def measure(rows: Sequence[Labelled], outcomes: Sequence[Answer | str]) -> dict[str, Any]:
    """Each figure is `{value, interval}`, or None where it has no meaning. Rows with no answer are only counted."""
    answered = [(row, answer) for row, answer in zip(rows, outcomes, strict=True) if isinstance(answer, Answer)]
    errors = [outcome for outcome in outcomes if isinstance(outcome, str)]
    counts = {"rows": len(rows), "errored": len(errors), "firstError": errors[0] if errors else None}
    groups = [row.group for row, _ in answered]
    expected = np.array([row.expected for row, _ in answered], object)
    guessed = np.array([predicted(answer) for _, answer in answered], object)
    confidence = np.array([max(answer.probabilities.values()) for _, answer in answered])
    is_boolean = np.array([answer.type == "boolean" for _, answer in answered], bool)
    chance = np.array([answer.probabilities.get("true", 0.0) for _, answer in answered])
    is_right, is_true = expected == guessed, expected == "true"

    def figure(statistic: Callable[[Rows], float | None]) -> dict[str, Any] | None:
        value = statistic(np.arange(len(answered))) if answered else None
        if value is None:
            return None
        interval = group_bootstrap(statistic, groups)
        return {"value": value, "interval": interval if interval and interval[0] < interval[1] else None}

    def share(hits: NDArray[Any], among: NDArray[Any]) -> dict[str, Any] | None:
        found = figure(lambda at: float(hits[at][among[at]].mean()) if among[at].any() else None)
        if found and found["value"] in (0, 1):  # Resampling cannot show doubt when every row agrees.
            count = len({group for group, is_in in zip(groups, among, strict=True) if is_in})
            found["interval"] = share_interval(found["value"] * count, count)
        return found and found | {"rows": int(among.sum())}

    accuracy = share(is_right, np.ones(len(answered), bool))
    is_metric = all(isinstance(row.task, Evaluator) for row in rows)
    shortness = np.array([-len(str(row.given["output"])) if is_metric else 0 for row, _ in answered])
    return counts | {
        "accuracy": accuracy,
        "balancedAccuracy": accuracy
        if is_right.all()
        else figure(lambda at: balanced_accuracy(guessed[at], expected[at])),
        "auc": figure(lambda at: auc(chance[at][is_boolean[at]], is_true[at][is_boolean[at]])),
        "calibrationError": figure(lambda at: calibration_error(confidence[at], is_right[at])),
        "rightWhenSure": share(is_right, confidence >= SURE),
        "falsePositiveRate": share(~is_right, is_boolean & ~is_true),
        "shortnessAuc": auc(shortness, is_true) if is_metric else None,
        "uncertain": sum(answer.uncertain for _, answer in answered),
        "reliability": [each._asdict() for each in reliability_bins(confidence, is_right)],
    }
