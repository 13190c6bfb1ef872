"""Findings in the terminal, as JSON and in report files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from nilai.cli import options
from nilai.cli.output import console, note, print_json
from nilai.reports import write_report
from nilai.reports.blocks import TERMINAL
from nilai.reports.findings import Findings

report_option = click.option(
    "--report",
    "reports",
    type=options.FILE,
    metavar="FILE",
    multiple=True,
    help="Write a report: .html, .md, or .xml for JUnit. Repeatable.",
)
regression_options = options.stacked(
    click.option("--fail-on-regression", is_flag=True, help="Exit 1 if a metric is clearly worse than the baseline's."),
    click.option("--allow-mismatch", is_flag=True, help="Compare although a judge or an evaluator has changed."),
)


def tell(findings: Findings, document: Any | None, reports: Sequence[Path]) -> None:
    """`document` is printed as JSON in place of the text."""
    if document is not None:
        print_json(document)
    else:
        from nilai.reports.terminal import Terminal

        # The gates come last, next to the prompt.
        Terminal(console()).show([*findings.figures(TERMINAL), *findings.cases(TERMINAL), *findings.verdicts()])
    for path in reports:
        write_report(path, findings)
        note(f"Wrote {path}")


def exit_status(is_sound: bool, findings: Findings) -> int:
    return 3 if not is_sound else 0 if all(gate.passed for gate in findings.gates) else 1
