"""A run as the verdict of one test."""

from nilai.reports.blocks import TERMINAL
from nilai.reports.findings import Findings
from nilai.reports.terminal import plain_text
from nilai.results.gates import unsoundness
from nilai.results.run import Run


def why_failed(run: Run, other_cause: str | None = None) -> str | None:
    """One line for pytest's summary, then the figures and the worst cases. None is a pass."""
    if (cause := _cause(run) or other_cause) is None:
        return None
    findings = Findings(run, gates=run.gates)
    # The heading names a run that the session's run will replace.
    _, *figures = findings.figures(TERMINAL)
    return f"{cause}\n\n{plain_text([*figures, *findings.cases(TERMINAL)])}"


def _cause(run: Run) -> str | None:
    summary, spec = run.summary, run.record.spec
    if reason := run.record.stop_reason or unsoundness(summary, spec.max_errors):
        return f"{reason[0].upper()}{reason[1:].removesuffix('.')}."
    if gates := run.gates:
        failed = [f"Gate {gate.gate} failed: {gate.reason}." for gate in gates if not gate.passed]
        return " ".join(failed) or None
    total = summary.cases * summary.repeats
    if summary.failed_cases:
        failing = [
            name for name, metric in run.metrics.items() if metric.pass_rate not in (None, 1)
        ]
        return f"{summary.failed_cases:,} of {total:,} failed {', '.join(failing)}."
    for name, metric in run.metrics.items():
        if metric.skipped / total > spec.max_skipped:
            return (
                f"{name} skipped {metric.skipped:,} of {total:,}. To allow that, pass max_skipped=."
            )
    if run.metrics and all(metric.pass_rate is None for metric in run.metrics.values()):
        return (
            "No metric passes or fails a case, so this test cannot fail. "
            "Give one a threshold, or pass gates=."
        )
    return None
