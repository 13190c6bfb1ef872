"""A run as a report: each metric with its interval and counts, remarks, then the worst cases."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from nilai.records import Result, Usage
from nilai.reports.blocks import (
    LOWER_IS_BETTER,
    Block,
    Cell,
    Gauge,
    Heading,
    Lines,
    Room,
    Table,
    cells,
)
from nilai.reports.cards import case_card, in_brief
from nilai.results.breakdown import Group
from nilai.results.gates import GateResult
from nilai.results.grades import mean_text
from nilai.results.number_format import (
    counted,
    decimals_for,
    duration,
    money,
    percent,
    span,
)
from nilai.results.run import Run
from nilai.results.summary import MetricSummary
from nilai.values import clip

if TYPE_CHECKING:
    from nilai.results.failures import FailureGroup

_FEW = 5
_NO_PRICE = "cost unknown (a price can go under [providers.NAME.prices])"
_FIGURES = ["Mean", "95% interval", "Pass rate", "Scored", "Skipped", "Errored"]

Breakdowns = Mapping[str, Mapping[str, Group]]


class _Row(NamedTuple):
    title: str
    name: str
    metric: MetricSummary


def subject_of(run: Run) -> str:
    spec = run.record.spec
    subject = " on ".join(filter(None, (spec.target, spec.source))) or "Raw evaluation"
    return f"{subject} ({spec.label})" if spec.label else subject


def metric_title(name: str, direction: str) -> str:
    return f"{name} {LOWER_IS_BETTER}" if direction == "lower" else name


def legend(directions: Sequence[str]) -> list[Cell]:
    return [Cell(f"{LOWER_IS_BETTER} Lower is better.", "quiet")] if "lower" in directions else []


def figure_blocks(run: Run, breakdowns: Breakdowns, room: Room) -> Iterator[Block]:
    summary, metrics = run.summary, run.metrics
    yield Heading(subject_of(run), f"{size_of(run)}, run {run.id}")
    if metrics:
        rows = [_Row(metric_title(name, m.direction), name, m) for name, m in metrics.items()]
        yield _table("Metric", rows, run)
    else:
        answered = summary.cases * summary.repeats - summary.unfinished - summary.inference_errors
        saved = f"{counted(answered, 'answer')} saved, with no evaluator to score them."
        yield Lines([Cell(saved)])
    if remarks := [*legend([each.direction for each in metrics.values()]), *toned_remarks(run)]:
        yield Lines(remarks)
    for by, groups in breakdowns.items():
        for name, metric in metrics.items():
            rows = [_Row(clip(key, 60), name, group.metrics[name]) for key, group in groups.items()]
            yield Heading(f"{metric_title(name, metric.direction)} by {by}")
            yield _table(by, rows, run)
    yield from _unstable_blocks(run, room)


def _unstable_blocks(run: Run, room: Room) -> Iterator[Block]:
    rows = []
    for case in run.unstable(room.cases):
        passed = f"{case.passes} of {case.trials}" if case.trials else "-"
        scores = None if case.low is None or case.high is None else (case.low, case.high)
        rows.append(cells(clip(case.case_id, 60), case.metric, passed, span(scores)))
    if rows:
        counts = [f"{m.unstable:,} on {name}" for name, m in run.metrics.items() if m.unstable]
        yield Heading("Cases whose repeats disagree", ", ".join(counts))
        yield Table(["Case", "Metric", "Passed", "Scores"], rows, text_columns=2)


def _table(first: str, rows: Sequence[_Row], run: Run) -> Table:
    figures = [_figures(row, run) for row in rows]
    return Table([first, *_FIGURES], figures, gauges=[_gauge(row.metric) for row in rows])


def _figures(row: _Row, run: Run) -> list[Cell]:
    metric = row.metric
    places = decimals_for(metric.interval)
    return [
        Cell(row.title),
        Cell(mean_text(metric, row.name, run.record.spec), "strong"),
        *cells(span(metric.interval, places), percent(metric.pass_rate), f"{metric.scored:,}"),
        Cell(f"{metric.skipped:,}", "warning" if metric.skipped else "quiet"),
        Cell(f"{metric.errored:,}", "bad" if metric.errored else "quiet"),
    ]


def _gauge(metric: MetricSummary) -> Gauge | None:
    if metric.mean is None or metric.interval is None or metric.histogram_range != (0, 1):
        return None
    return Gauge(metric.mean, metric.interval)


def worst_blocks(run: Run, room: Room) -> Iterator[Block]:
    """Many failures are grouped by cause. Then each cause's typical case comes before the rest."""
    summary, worst = run.summary, run.worst(room.cases * run.summary.repeats)
    if summary.failed_cases + summary.errored_cases > _FEW and (groups := run.failure_groups()):
        headers = ["Cases" if summary.repeats == 1 else "Results", "Cause", "A typical case"]
        yield Heading("Why cases fail")
        yield Table(headers, [_group_row(group, room) for group in groups], text_columns=3)
        typical = [group.examples[0] for group in groups] if len(groups) > 1 else []
        # The errors of one group are alike, so more of them say less than more failures do.
        worst = [*typical, *sorted(worst, key=lambda result: result.errored)]
    by_case: dict[str, Result] = {}
    for result in worst:
        by_case.setdefault(result.sample.case_id, result)
    if by_case:
        troubles = ", ".join(troubles_of(run))
        is_cut = max(len(by_case), summary.failed_cases, summary.errored_cases) > room.cases
        yield Heading("Worst cases", f"{room.cases:,} of {troubles}" if is_cut else troubles)
    for result in islice(by_case.values(), room.cases):
        yield case_card(result, run.record.spec, room)


def troubles_of(run: Run) -> list[str]:
    counts = {"failed": run.summary.failed_cases, "errored": run.summary.errored_cases}
    return [f"{count:,} {state}" for state, count in counts.items() if count]


def size_of(run: Run) -> str:
    repeats = f" x {run.summary.repeats} repeats" if run.summary.repeats > 1 else ""
    subset = f" (only {run.record.spec.subset})" if run.record.spec.subset else ""
    return counted(run.summary.cases, "case") + repeats + subset


def _group_row(group: "FailureGroup", room: Room) -> list[Cell]:
    example = in_brief(group.examples[0], min(room.characters // 3, 100))
    return [Cell(f"{group.size:,}", "strong"), Cell(group.description), Cell(example, "quiet")]


def gate_blocks(gates: Sequence[GateResult]) -> Iterator[Block]:
    if gates:
        failed = sum(not gate.passed for gate in gates)
        yield Heading("Gates", f"{failed} of {len(gates)} failed" if failed else "all passed")
        yield Lines([_gate_line(gate) for gate in gates])


def _gate_line(gate: GateResult) -> Cell:
    if gate.passed:
        return Cell(f"PASS {gate.gate}: {gate.reason}", "good")
    return Cell(f"FAIL {gate.gate}: {gate.reason}", "bad")


def toned_remarks(run: Run) -> Iterator[Cell]:
    yield from _warnings(run)
    if run.summary.rag:
        yield Cell(run.summary.rag.sentence)
    yield from _on_metrics(run)
    yield from (Cell(text, "quiet") for text in (*_on_judges(run), *_on_spending(run)))


def _warnings(run: Run) -> Iterator[Cell]:
    summary = run.summary
    if summary.unfinished:
        share = f"{summary.unfinished:,} of {run.record.total:,}"
        yield Cell(f"Unfinished: {share} are not in these figures.", "bad")
    if summary.inference_errors:
        errors = f"{counted(summary.inference_errors, 'case')} got an error in place of an answer."
        yield Cell(errors + (" Every metric counts that as errored." if run.metrics else ""), "bad")
    for name, metric in run.metrics.items():
        if metric.mixed:
            mixed = f"{name} gave numbers, and other scores for {counted(metric.mixed, 'case')}"
            yield Cell(f"{mixed}. Those count as errors. Return one kind of score.", "bad")
    yield from (Cell(note, "warning") for note in run.record.spec.notes)
    if summary.copies:
        copies = f"Identical to an earlier case: {summary.copies:,} of {summary.cases:,}."
        yield Cell(f"{copies} Intervals and gates count each once.", "warning")


def _on_metrics(run: Run) -> Iterator[Cell]:
    skipping = defaultdict(list)
    for name, metric in run.metrics.items():
        for reason, count in metric.skip_reasons.items():
            skipping[count, reason].append(name)
    for (count, reason), names in skipping.items():
        yield Cell(f"{', '.join(names)} skipped {count:,}: {clip(reason, 300)}", "warning")
    for name, metric in run.metrics.items():
        if metric.labels:
            labels = (f"{clip(label, 30)} {count:,}" for label, count in metric.labels.items())
            yield Cell(f"{name}: {', '.join(labels)}")
        if metric.escalated:
            share = percent(metric.escalated / max(1, metric.scored))
            yield Cell(f"{name}: {share} escalated to the second judge.")


def _on_judges(run: Run) -> Iterator[str]:
    evaluators = run.record.spec.evaluators
    for info in evaluators:
        if calibration := info.calibration:
            yield f"{info.name} is calibrated with your labels (version {calibration.version})."
    for names in run.record.spending.judge.models.values():
        if len(names) > 1:
            yield (
                f"The judge's answers came from more than one model: {', '.join(names)}. "
                f"To have one model score it all: nilai eval:rescore {run.id}"
            )
    if count := run.summary.uncertain_cases:
        named = [clip(case_id, 40) for case_id in run.closest_calls(_FEW)]
        rest = f" and {count - len(named):,} more" if count > len(named) else ""
        unsure = f"The judge is unsure of {counted(count, 'case')}: {', '.join(named)}{rest}."
        if {info.judge for info in evaluators if info.judge} == {"local"}:
            unsure += " To pass just those to a stronger one:"
            unsure += " --judge 'local>jev' or --judge 'local>PROVIDER/MODEL'."
        yield unsure


def _on_spending(run: Run) -> Iterator[str]:
    summary = run.summary
    if latency := summary.latency:
        usual, slow = duration(latency.p50), duration(latency.p95)
        yield f"A usual answer took {usual}, and a slow one (p95) took {slow}."
    judge = "Judge and simulated user" if run.record.spec.simulator else "Judge"
    for who, usage in ((judge, summary.usage.judge), ("App's models", summary.usage.app)):
        if parts := list(_spent(usage)):
            yield f"{who}: {', '.join(parts)}."


def _spent(usage: Usage) -> Iterator[str]:
    if usage.cached:
        yield f"{counted(usage.cached, 'answer')} from the cache"
    if usage.calls:
        yield f"{counted(usage.calls, 'call')}, {counted(usage.tokens, 'token')}"
        yield money(usage.cost) if usage.cost is not None else _NO_PRICE
