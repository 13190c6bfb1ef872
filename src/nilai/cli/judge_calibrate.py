"""judge:calibrate."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from nilai.cli import options
from nilai.cli.telling import report_option, tell
from nilai.reports import check_report
from nilai.reports.findings import Findings
from nilai.runs.calibration import calibrate
from nilai.runs.project import Project
from nilai.runs.run import Run


@click.command()
@click.argument("run", default="latest")
@click.option("--metric", help="The metric that the labels are about.  [default: each judged one]")
@click.option(
    "--accuracy", type=float, default=0.95, show_default=True, metavar="SHARE", help="What a cascade should reach."
)
@click.option("--second", metavar="RUN", help="RUN as rescored by a cascade's second judge, to allow for its errors.")
@click.option("--no-save", is_flag=True, help="Report, and leave later runs as they are.")
@report_option
@options.project
def judge_calibrate(
    run: str,
    metric: str | None,
    accuracy: float,
    second: str | None,
    no_save: bool,
    reports: Sequence[Path],
    as_json: bool,
    **flags: Any,
) -> None:
    """Check the judge's scores in RUN against your labels, and save a calibration that later runs use if it helps."""
    for path in reports:
        check_report(path, has_tests=False)
    with Project(**flags) as project:
        first, other = Run.of(project.store, run), Run.of(project.store, second) if second else None
        found = calibrate(first, metric, accuracy=accuracy, second=other, save=not no_save)
    tell(Findings(calibrations=found), {"runId": first.id, "metrics": found} if as_json else None, reports)
