"""Gates: conditions such as 'faithfulness>=0.8' or 'latency.p95<2' that a run must meet."""

import math
import operator
import re
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from nilai.errors import UsageError, nearest_hint
from nilai.results.breakdown import group_rows, rows_in
from nilai.results.number_format import counted, number, percent
from nilai.results.sheet import Scores
from nilai.results.summary import (
    MetricSummary,
    Rows,
    Summary,
    group_means,
    numbers_in,
    pick,
    summarise_metric,
)
from nilai.run_records import RunSpec, metric_name
from nilai.stats.intervals import percentile
from nilai.values import decimals_keeping

if TYPE_CHECKING:
    from nilai.results.run import Run

_FORM = re.compile(
    r"(?P<subject>.*?[^=<>!\s])\s*(?P<test>>=|<=|>|<)\s*"
    r"(?P<limit>[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(?P<percent>%?)"
)
_GROUP = re.compile(r"\s*\[(?:([^=\]]+)=)?([^\]]+)\]")
_PERCENTILE = re.compile(r"p(100|\d\d?)")
_TESTS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_FIGURES = {
    "mean": "mean",
    "passrate": "pass rate",
    "lower": "lower bound",
    "upper": "upper bound",
    "total": "total",
}
# Every run of an app has these, with no evaluator.
_MEASURED = ("latency", "cost")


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
    group: tuple[str, str] | None  # "tag" or a key of the metadata, and its value.

    @classmethod
    def parse(cls, text: str) -> "Gate":
        found = _FORM.fullmatch(text.strip().replace("≥", ">=").replace("≤", "<="))
        if not found or not math.isfinite(limit := float(found["limit"])):
            raise UsageError(
                f"Cannot read the gate {text!r}. Write a metric, one of >=, >, <=, < and a number, "
                "such as 'faithfulness>=0.8' or 'latency.p95<2'. In a shell, keep the quotes."
            )
        limit /= 100 if found["percent"] else 1
        chosen = _GROUP.search(found["subject"])
        group = ((chosen[1] or "tag").strip(), chosen[2].strip()) if chosen else None
        metric, figure = _metric_and_figure(_GROUP.sub("", found["subject"], count=1))
        if figure == "pass rate" and not 0 <= limit <= 1:
            raise UsageError(
                f"The gate {text!r} asks for a pass rate outside 0 to 1. Write 0.9 or 90%."
            )
        return cls(text.strip(), metric, figure, found["test"], limit, group)

    def metric_among(self, names: Collection[str]) -> str:
        return metric_name(self.metric, names)

    @property
    def reads_values(self) -> bool:
        """Its figure is not among those of a summary."""
        return self.figure == "total" or bool(_PERCENTILE.fullmatch(self.figure))

    def holds_for(self, value: float) -> bool:
        # A sum of floats may miss the limit by a rounding error.
        rounded = self.limit if math.isclose(value, self.limit) else value
        return bool(_TESTS[self.test](rounded, self.limit))

    def shown(self, value: float) -> str:
        """With enough decimals to show on which side of the limit it lies."""

        def verdict(shown: float) -> tuple[bool, bool]:
            return self.holds_for(shown), shown == 0

        if self.figure == "pass rate":
            return f"{value:.{decimals_keeping(verdict, value) - 2}%}"
        return number(value, verdict=verdict)


def _metric_and_figure(subject: str) -> tuple[str, str]:
    metric, _, suffix = subject.rpartition(".")
    suffix = suffix.lower().replace("_", "")
    figure = suffix if _PERCENTILE.fullmatch(suffix) else _FIGURES.get(suffix)
    return (metric, figure) if metric and figure else (subject, "mean")


def parse_gates(texts: Iterable[str]) -> list[Gate]:
    return [Gate.parse(text) for text in texts if text != "none"]


def check_gates(spec: RunSpec, metrics: Iterable[str] = ()) -> None:
    """Refuse a gate that is malformed or names no metric. Named scores are known only later."""
    names = [*(info.name for info in spec.evaluators), *metrics]
    names += _MEASURED if spec.calls_app else ()
    for gate in parse_gates(spec.gates):
        name = gate.metric_among(names)
        if name in names or any(name.startswith(f"{evaluator}/") for evaluator in names):
            continue
        if name.rpartition(".")[0] in names:
            hint = "After the dot, write mean, passRate, lower or upper. "
            hint += "A total, or a percentile such as p95, works too."
        elif name in _MEASURED:
            hint = "Only a run that calls the app has a latency and a cost."
        else:
            hint = nearest_hint(name, names)
            hint += " To leave out the configured gates, pass --gate none."
        raise UsageError(f"The gate {gate.text!r} names no metric of this run. {hint}")


def unsoundness(summary: Summary, max_errors: int) -> str | None:
    """Why the scored cases cannot speak for the run, if so."""
    if summary.unfinished:
        return f"the run is unfinished, with {summary.unfinished:,} to go"
    if summary.errored_cases > max_errors:
        allowed = f"the limit is {max_errors:,}" if max_errors else "no error is allowed"
        return f"{counted(summary.errored_cases, 'case')} errored, and {allowed}"
    return None


class _Reading(NamedTuple):
    """A gate's figure, and the cases behind it."""

    value: float | None
    metric: MetricSummary
    total: int
    remark: str = ""


def apply_gates(run: "Run") -> list[GateResult]:
    return [_apply(gate, run) for gate in parse_gates(run.record.spec.gates)]


def _apply(gate: Gate, run: "Run") -> GateResult:
    """Where some cases are identical, the gate must also hold with each of them counted once."""
    unsound = unsoundness(run.summary, run.record.spec.max_errors)
    try:
        readings = list(_readings(gate, run))
    except UsageError as error:
        return GateResult(gate.text, False, None, unsound or str(error))
    if unsound:
        return GateResult(gate.text, False, readings[0].value, unsound)
    results = [_judge(gate, reading, run) for reading in readings]
    return next((result for result in results if not result.passed), results[0])


def _readings(gate: Gate, run: "Run") -> Iterator[_Reading]:
    name = gate.metric_among(run.metrics)
    if name not in (*run.metrics, *_MEASURED):
        raise UsageError(f"no case has the score {name!r}. {nearest_hint(name, run.metrics)}")
    values: list[float] = []
    distinct_values: list[float] = []
    if name in run.metrics and not (gate.group or gate.reads_values):
        metric, total = run.metrics[name], run.record.total
    else:
        sheet = run.sheet
        scores: Scores = sheet.metrics.get(name) or getattr(sheet, name)
        rows = _rows_of(run, *gate.group) if gate.group else None
        metric, total = summarise_metric(sheet, scores, rows), len(rows or sheet)
        values = numbers_in(pick(scores.values, rows))
        if sheet.originals:
            distinct_values = group_means(pick(sheet.originals, rows), pick(scores.values, rows))
    yield _Reading(_figure(gate, metric, values), metric, total)
    if distinct := metric.distinct:
        total = distinct.scored + distinct.skipped + distinct.errored
        value = _figure(gate, distinct, distinct_values)
        yield _Reading(value, distinct, total, ", with identical cases counted once")


def _rows_of(run: "Run", key: str, value: str) -> Rows:
    if not (rows := rows_in(run, key, value)):
        hint = nearest_hint(value, group_rows(run.sheet, key))
        raise UsageError(f"no case has the {key} {value!r}. {hint}")
    return rows


def _figure(gate: Gate, metric: MetricSummary, values: list[float]) -> float | None:
    if not gate.reads_values:
        low, high = metric.interval or (None, None)
        bounds = {"lower bound": low, "upper bound": high}
        return {"mean": metric.mean, "pass rate": metric.pass_rate, **bounds}[gate.figure]
    if not values:
        return None
    if gate.figure == "total":
        return sum(values)
    return percentile(sorted(values), int(gate.figure[1:]))


def _judge(gate: Gate, reading: _Reading, run: "Run") -> GateResult:
    value, metric, total, remark = reading
    name, max_skipped = gate.metric_among(run.metrics), run.record.spec.max_skipped
    has_verdicts = gate.figure == "pass rate" and metric.verdicts
    # Also those where the evaluator gave only other scores, or none that passes or fails.
    skipped = total - metric.errored - (metric.verdicts if has_verdicts else metric.scored)
    share = f"{skipped:,} of {total:,}"
    if skipped and (name not in run.metrics or gate.figure == "total"):
        reason = f"the {name} is unknown for {share}"
    elif skipped / max(1, total) > max_skipped:
        reason = f"{share} were skipped{remark}, and --max-skipped allows {percent(max_skipped)}"
    elif metric.errored > metric.scored > 0:
        reason = f"too little evidence: {metric.errored:,} of {total:,} errored{remark}"
    elif value is None:
        reason = f"{name} has no {gate.figure}" if metric.scored else "no case was scored"
    else:
        reason = f"the {gate.figure} is {gate.shown(value)}{remark}"
        if unscored := skipped + metric.errored:
            reason += f", without {counted(unscored, 'unscored case')}"
        return GateResult(gate.text, gate.holds_for(value), value, reason)
    return GateResult(gate.text, False, value, reason)
