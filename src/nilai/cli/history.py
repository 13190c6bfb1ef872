"""eval:list and eval:show."""

import sys
from datetime import UTC, datetime
from typing import Any

import click
import msgspec

from nilai.cli import options
from nilai.cli.finishing import Finishing, finishing_options
from nilai.cli.output import console, print_json, printable, say, table
from nilai.runs.project import Project
from nilai.runs.run import Run
from nilai.store.runs import list_runs


@click.command()
@click.option("--limit", type=click.IntRange(1), default=50, show_default=True, metavar="N", help="The newest N.")
@click.option("--flow", help="Only the runs of this flow or model.")
@options.project
def eval_list(limit: int, flow: str | None, as_json: bool, **flags: Any) -> None:
    """List the stored runs, newest first."""
    with Project(**flags) as project:
        runs = [Run.of(project.store, record.id) for record in list_runs(project.store, limit=limit, target=flow)]
    if as_json:
        print_json([_listed(run) for run in runs])
        return
    if not runs:
        say("No runs yet. Start one with eval:flow or eval:run.")
        return
    listing = table(("Run", "Target", "Cases", "Errors", "Status", "Means"), numeric=("Cases", "Errors"))
    listing.columns[0].no_wrap = True
    for run in runs:
        spec, summary = run.record.spec, run.summary
        subject = (spec.target or spec.source or "") + (f" ({spec.label})" if spec.label else "")
        means = (
            f"{name} {'-' if metric.mean is None else f'{metric.mean:,.2f}'}"
            + (f" ({metric.skipped:,} skipped)" if metric.skipped else "")
            for name, metric in run.metrics.items()
        )
        counts = (f"{summary.cases:,}", f"{summary.errored_cases:,}")
        listing.add_row(run.id, printable(subject), *counts, summary.status, printable(", ".join(means)))
    console().print(listing)


def _listed(run: Run) -> dict[str, Any]:
    spec, created = run.record.spec, datetime.fromtimestamp(run.record.created, UTC)
    about = {"createdAt": created, "target": spec.target, "source": spec.source, "label": spec.label}
    return msgspec.to_builtins(run.summary) | about  # type: ignore[no-any-return]


@click.command()
@click.argument("run", default="latest")
@options.project
@finishing_options
def eval_show(run: str, **flags: Any) -> None:
    """Show RUN: its id, the start or end of its id, or "latest". The exit status is the run's own."""
    finishing = Finishing.take(flags)
    with Project(**flags) as project:
        finishing.check(project)
        status = finishing.finish(Run.of(project.store, run))
    sys.exit(status)
