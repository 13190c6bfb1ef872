"""A run in the terminal: each metric with its interval and counts, then the worst cases and why."""

from collections.abc import Iterator

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from nilai.cli.output import console, printable, table
from nilai.records import ABSENT, Result, Usage
from nilai.runs.run import Run
from nilai.runs.summary import MetricSummary
from nilai.values import as_text, clip

_WORST_SHOWN = 5
_NUMERIC = ("Mean", "95% interval", "Pass rate", "Scored", "Skipped", "Errored")


def show_run(run: Run) -> None:
    screen, spec, summary = console(), run.record.spec, run.summary
    repeats = f" x {summary.repeats} repeats" if summary.repeats > 1 else ""
    subject = " on ".join(filter(None, (spec.target, spec.source))) or "Raw evaluation"
    screen.print(Text.assemble((printable(subject), "bold"), f": {summary.cases:,} cases{repeats}, run {run.id}\n"))
    if run.metrics:
        screen.print(_metric_table(run), "")
    for remark in _remarks(run):
        screen.print(printable(remark))
    if worst := run.worst(_WORST_SHOWN):
        screen.print(Text("\nWorst cases", "bold"))
        for result in worst:
            _show_case(screen, result)


def _metric_table(run: Run) -> Table:
    made = table(("Metric", *_NUMERIC), numeric=_NUMERIC)
    for name, metric in run.metrics.items():
        made.add_row(
            Text.assemble(printable(name), (" (lower is better)" if metric.direction == "lower" else "", "dim")),
            Text("-" if metric.mean is None else f"{metric.mean:,.2f}", "bold"),
            "-" if metric.interval is None else "{:,.2f} to {:,.2f}".format(*metric.interval),
            "-" if metric.pass_rate is None else _percent(metric.pass_rate),
            f"{metric.scored:,}",
            Text(f"{metric.skipped:,}", "yellow" if metric.skipped else ""),
            Text(f"{metric.errored:,}", "bold red" if metric.errored else ""),
        )
    return made


def _percent(share: float) -> str:
    """Never rounds a failure away."""
    return ">99%" if 0.99 < share < 1 else "<1%" if 0 < share < 0.01 else f"{share:.0%}"


def _remarks(run: Run) -> Iterator[str]:
    summary = run.summary
    yield from run.record.spec.notes
    if summary.unfinished:
        yield f"Unfinished: {summary.unfinished:,} of {run.record.total:,} are not in these figures."
    if summary.inference_errors:
        yield f"Inference errors: {summary.inference_errors:,}. They count as errored in every metric."
    for name, metric in run.metrics.items():
        yield from _metric_remarks(name, metric)
    if summary.uncertain_cases:
        yield (
            f"The judge is unsure of {summary.uncertain_cases:,} of the cases. "
            "To pass just those to a stronger one: --judge 'local>jev' or --judge 'local>PROVIDER/MODEL'."
        )
    for who, usage in (("Judge", summary.usage.judge), ("App's models", summary.usage.app)):
        if usage != Usage():
            cached = f", {usage.cached:,} answers from the cache" if usage.cached else ""
            yield f"{who}: {usage.calls:,} calls, {usage.tokens:,} tokens{cached}."


def _metric_remarks(name: str, metric: MetricSummary) -> Iterator[str]:
    for reason, count in metric.skip_reasons.items():
        yield f"{name} skipped {count:,}: {reason}"
    if metric.labels:
        yield f"{name}: {', '.join(f'{clip(label, 30)} {count:,}' for label, count in metric.labels.items())}"
    if metric.escalated:
        yield f"{name}: {_percent(metric.escalated / metric.scored)} escalated to the second judge."


def _show_case(screen: Console, result: Result) -> None:
    sample = result.sample
    rows = Table.grid(padding=(0, 2))
    rows.add_column(no_wrap=True)
    rows.add_column(overflow="fold")
    for name, value in (("input", sample.input), ("output", sample.output)):
        if value is not ABSENT:
            rows.add_row(Text(name, "dim"), printable(clip(as_text(value), 200)))
    if sample.error is not None:
        rows.add_row(Text("error", "red"), printable(clip(sample.error, 600)))
    for outcome in result.outcomes if sample.error is None else ():
        if outcome.state == "errored" or outcome.passed is False:
            value = outcome.value
            grade = "error" if value is None else f"{value:.2f}" if isinstance(value, float) else as_text(value)
            heading = Text(printable(f"{outcome.metric} {clip(grade, 20)}"), "red")
            rows.add_row(heading, printable(clip(outcome.reason or "Failed.", 600)))
    screen.print(
        Text(f"\n{printable(clip(sample.case_id, 80))}", "cyan"), Padding(rows, (0, 0, 0, 2), expand=False), sep="\n"
    )
