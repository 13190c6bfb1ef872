"""Gates: conditions such as 'faithfulness>=0.8' that a run must meet."""

import math
import operator
import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec import Struct

from nilai.errors import UsageError, nearest_hint
from nilai.results.number_format import counted, number, percent
from nilai.results.summary import MetricSummary, Summary
from nilai.run_records import RunSpec

_FORM = re.compile(
    r"(?P<subject>.+?)\s*(?P<test>>=|<=|>|<)\s*(?P<limit>[-+]?[\d.]+(?:e[-+]?\d+)?)\s*(?P<percent>%?)"
)
_TESTS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_FIGURES = {"mean": "mean", "passrate": "pass rate", "lower": "lower bound", "upper": "upper bound"}


class GateResult(Struct):
    gate: str
    passed: bool
    value: float | None
    reason: str


class Gate(NamedTuple):
    text: str
    metric: str
    figure: str
    test: str
    limit: float

    @classmethod
    def parse(cls, text: str) -> "Gate":
        found = _FORM.fullmatch(text.strip().replace("≥", ">=").replace("≤", "<="))
        try:
            limit = float(found["limit"]) / (100 if found["percent"] else 1) if found else math.nan
        except ValueError:
            limit = math.nan
        if not found or not math.isfinite(limit) or found["subject"][-1] in "=<>!":
            raise UsageError(
                f"Cannot read the gate {text!r}. Write a metric, one of >=, >, <=, < and a number, such as "
                "'faithfulness>=0.8' or 'faithfulness.passRate>=90%'. In a shell, keep the quotes."
            )
        metric, _, suffix = found["subject"].rpartition(".")
        figure = _FIGURES.get(suffix.lower().replace("_", "")) if metric else None
        if figure == "pass rate" and not 0 <= limit <= 1:
            raise UsageError(
                f"The gate {text!r} asks for a pass rate outside 0 to 1. Write 0.9 or 90%."
            )
        return cls(
            text.strip(),
            metric if figure else found["subject"],
            figure or "mean",
            found["test"],
            limit,
        )

    def metric_among(self, names: Collection[str]) -> str:
        return self.metric if self.metric in names else self.metric.removeprefix("genkitEval/")

    def value_of(self, metric: MetricSummary) -> float | None:
        low, high = metric.interval or (None, None)
        return {
            "mean": metric.mean,
            "pass rate": metric.pass_rate,
            "lower bound": low,
            "upper bound": high,
        }[self.figure]

    def holds_for(self, value: float) -> bool:
        # A sum of floats may miss the limit by a rounding error.
        return bool(
            _TESTS[self.test](self.limit if math.isclose(value, self.limit) else value, self.limit)
        )


def parse_gates(texts: Iterable[str]) -> list[Gate]:
    return [Gate.parse(text) for text in texts if text != "none"]


def check_gates(spec: RunSpec, metrics: Iterable[str] = ()) -> None:
    """Refuse a gate that is malformed, or names no metric of the run. Named scores are only known once it has run."""
    names = [*(info.name for info in spec.evaluators), *metrics]
    for gate in parse_gates(spec.gates):
        name = gate.metric_among(names)
        if name not in names and not any(name.startswith(f"{evaluator}/") for evaluator in names):
            if name.rpartition(".")[0] in names:
                hint = "After the dot, write mean, passRate, lower or upper."
            else:
                hint = f"{nearest_hint(name, names)} To leave out the configured gates, pass --gate none."
            raise UsageError(f"The gate {gate.text!r} names no metric of this run. {hint}")


def unsoundness(summary: Summary, max_errors: int) -> str | None:
    """Why the scored cases cannot speak for the run, if so."""
    if summary.unfinished:
        return f"the run is unfinished, with {summary.unfinished:,} to go"
    if summary.errored_cases > max_errors:
        allowed = f"the limit is {max_errors:,}" if max_errors else "no error is allowed"
        return f"{counted(summary.errored_cases, 'case')} errored, and {allowed}"
    return None


def apply_gates(summary: Summary, spec: RunSpec) -> list[GateResult]:
    return [_apply(gate, summary, spec) for gate in parse_gates(spec.gates)]


def _apply(gate: Gate, summary: Summary, spec: RunSpec) -> GateResult:
    name = gate.metric_among(summary.metrics)
    metric = summary.metrics.get(name)
    value = gate.value_of(metric) if metric else None

    def failed(reason: str) -> GateResult:
        return GateResult(gate.text, False, value, reason)

    if reason := unsoundness(summary, spec.max_errors):
        return failed(reason)
    if metric is None:
        return failed(f"no case has the score {name!r}. {nearest_hint(name, summary.metrics)}")
    total = summary.cases * summary.repeats
    # Also those where the evaluator gave only other scores.
    skipped = total - metric.scored - metric.errored
    if skipped / max(1, total) > spec.max_skipped:
        return failed(
            f"{skipped:,} of {total:,} were skipped, and --max-skipped allows {percent(spec.max_skipped)}"
        )
    if value is None:
        return failed(f"{name} has no {gate.figure}" if metric.scored else "no case was scored")
    decimals = next(
        (
            places
            for places in range(2, 9)
            if gate.holds_for(round(value, places)) == gate.holds_for(value)
        ),
        9,
    )
    shown = f"{value:.{decimals - 2}%}" if gate.figure == "pass rate" else number(value, decimals)
    return GateResult(gate.text, gate.holds_for(value), value, f"the {gate.figure} is {shown}")
