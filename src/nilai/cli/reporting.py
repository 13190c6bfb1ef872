"""Shows what was found about a finished run, and chooses the exit status."""

from collections.abc import Sequence
from typing import Any

import msgspec

from nilai.cli.output import note, print_json, show
from nilai.formats.disk import FilePath
from nilai.reports import write_report
from nilai.reports.blocks import TERMINAL
from nilai.reports.findings import Findings
from nilai.results.run import Run
from nilai.running import Runner
from nilai.web.links import run_link

_UNSTABLE_IN_JSON = 1000


def show_findings(
    findings: Findings, document: Any | None, reports: Sequence[FilePath] = ()
) -> None:
    """`document` is printed as JSON in place of the text.

    The reports are written first, since printing ends the command if its reader has left.
    """
    for path in reports:
        write_report(path, findings)
    if document is not None:
        print_json(document)
    else:  # The gates come last, next to the prompt.
        show(*findings.figures(TERMINAL), *findings.cases(TERMINAL), *findings.verdicts())
    for path in reports:
        note(f"Wrote {path}")


def exit_status(is_sound: bool, findings: Findings) -> int:
    if not is_sound:
        return 3
    return 0 if all(gate.passed for gate in findings.gates) else 1


def conclude(runner: Runner, run: Run, as_json: bool) -> int:
    """Conclude the run and show what was found. Returns the exit status."""
    findings = runner.conclude(run)
    show_findings(findings, _document(run, findings) if as_json else None)
    if not as_json:
        note(f"\nWith `nilai start`: {run_link(run.store.name, run.id)}")
    for path in runner.written:
        note(f"Wrote {path}")
    if run.record.stop_reason:
        note(f"The run stopped: {run.record.stop_reason}")
    if not run.is_sound:
        note(f"To finish it and retry its errors: nilai eval:resume {run.id}")
    return exit_status(run.is_sound, findings)


def _document(run: Run, findings: Findings) -> dict[str, Any]:
    parts = {
        "gates": findings.gates,
        "comparison": findings.comparison and findings.comparison.to_json(),
        "failureGroups": _failure_groups(run),
        "breakdowns": findings.breakdowns,
        "unstableCases": run.unstable(_UNSTABLE_IN_JSON),
    }
    return {
        **msgspec.to_builtins(run.summary),
        **{key: part for key, part in parts.items() if part},
    }


def _failure_groups(run: Run) -> list[dict[str, Any]]:
    return [
        {
            "description": group.description,
            "size": group.size,
            "metrics": group.metrics,
            "typical": [result.sample.case_id for result in group.examples],
        }
        for group in run.failure_groups()
    ]
