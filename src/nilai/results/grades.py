"""Scores as text. Rounding never carries one across the limit that decides whether it passes."""

from collections.abc import Callable

from nilai.records import Outcome
from nilai.results.gates import parse_gates
from nilai.results.number_format import decimals_for, number
from nilai.results.summary import MetricSummary
from nilai.run_records import EvaluatorInfo, RunSpec
from nilai.values import as_text, clip

_USUAL_THRESHOLD = 0.5


def scorer_of(metric: str, spec: RunSpec) -> EvaluatorInfo:
    """An evaluator's own name may hold a slash, as Genkit's do."""
    owners = (info for info in spec.evaluators if f"{metric}/".startswith(f"{info.name}/"))
    return max(owners, key=lambda info: len(info.name), default=EvaluatorInfo(metric, ""))


def _pass_rule(info: EvaluatorInfo) -> Callable[[float], bool] | None:
    threshold, budget = info.threshold, info.settings.get("budget")
    if info.is_spending and isinstance(budget, int | float):
        return lambda value: value <= budget
    if threshold is None:
        return None
    return lambda value: (value >= threshold) == (info.direction == "higher")


def grade(outcome: Outcome | None, spec: RunSpec) -> str:
    if outcome is None or outcome.value is None:
        return outcome.state if outcome else "no score"
    if not isinstance(value := outcome.value, float):
        return clip(as_text(value), 30)
    info = scorer_of(outcome.evaluator, spec)
    rule = _pass_rule(info)
    if outcome.passed is False and (rule is None or rule(value)):
        # The evaluator has a limit of its own, which is likely the round number next to this one.
        near = round(value, 2)
        return number(round(value, 9), verdict=lambda shown: shown == near)
    return number(value, 3 if info.is_spending else 2, rule)


def missed_threshold(outcome: Outcome, spec: RunSpec) -> str:
    """Reasons are written for the usual threshold, so they do not explain a miss of another."""
    info = scorer_of(outcome.evaluator, spec)
    if outcome.passed is not False or not isinstance(outcome.value, float):
        return ""
    if info.threshold in (None, _USUAL_THRESHOLD):
        return ""
    return f"must be {'at least' if info.direction == 'higher' else 'below'} {info.threshold:g}"


def mean_text(metric: MetricSummary, name: str, spec: RunSpec) -> str:
    """It also keeps its side of each gate, and does not read as perfect if a case failed."""
    rule = _pass_rule(scorer_of(name, spec))
    gates = [gate for gate in parse_gates(spec.gates) if gate.metric_among([name]) == name]
    has_failure = metric.pass_rate not in (None, 1)
    perfect = 1 if metric.direction == "higher" else 0

    def verdict(mean: float) -> list[object]:
        held = [gate.holds_for(mean) for gate in gates if gate.figure == "mean"]
        return [rule and rule(mean), has_failure and mean == perfect, *held]

    return number(metric.mean, decimals_for(metric.interval), verdict)
