"""What a reader must know beside a run's figures."""

from collections import defaultdict
from collections.abc import Iterator

from nilai.records import Usage
from nilai.reports.blocks import Cell
from nilai.runs.figures import counted, percent
from nilai.runs.run import Run
from nilai.values import clip


def run_remarks(run: Run) -> list[str]:
    return [remark.text for remark in toned_remarks(run)]


def toned_remarks(run: Run) -> Iterator[Cell]:
    summary, spec = run.summary, run.record.spec
    if summary.unfinished:
        yield Cell(f"Unfinished: {summary.unfinished:,} of {run.record.total:,} are not in these figures.", "bad")
    if summary.inference_errors:
        where = ", counted as errored in every metric" if run.metrics else ""
        yield Cell(f"{counted(summary.inference_errors, 'inference error')}{where}.", "bad")
    yield from (Cell(note, "warning") for note in spec.notes)
    if summary.rag:
        yield Cell(summary.rag.sentence)
    skipping = defaultdict(list)
    for name, metric in run.metrics.items():
        for reason, count in metric.skip_reasons.items():
            skipping[count, reason].append(name)
    for (count, reason), names in skipping.items():
        yield Cell(f"{', '.join(names)} skipped {count:,}: {clip(reason, 300)}", "warning")
    for name, metric in run.metrics.items():
        if metric.labels:
            yield Cell(f"{name}: {', '.join(f'{clip(label, 30)} {count:,}' for label, count in metric.labels.items())}")
        if metric.escalated:
            yield Cell(f"{name}: {percent(metric.escalated / metric.scored)} escalated to the second judge.")
    for info in spec.evaluators:
        if info.calibration:
            yield Cell(f"{info.name} is calibrated with your labels (version {info.calibration.version}).", "quiet")
    if summary.uncertain_cases:
        unsure = f"The judge is unsure of {counted(summary.uncertain_cases, 'case')}."
        if {info.judge for info in spec.evaluators if info.judge} == {"local"}:
            unsure += " To pass just those to a stronger one: --judge 'local>jev' or --judge 'local>PROVIDER/MODEL'."
        yield Cell(unsure, "quiet")
    for who, usage in (("Judge", summary.usage.judge), ("App's models", summary.usage.app)):
        spent = [f"{counted(usage.calls, 'call')}, {counted(usage.tokens, 'token')}"] if usage.calls else []
        spent += [f"{counted(usage.cached, 'answer')} from the cache"] if usage.cached else []
        if usage != Usage() and spent:
            yield Cell(f"{who}: {', '.join(spent)}.", "quiet")
