"""eval:list and eval:show."""

import sys
from datetime import UTC, datetime
from typing import Any

import click
import msgspec

from nilai.cli import options
from nilai.cli.output import console, print_json, say
from nilai.cli.reporting import Finishing, finishing_options
from nilai.project import Project
from nilai.reports.blocks import Cell, Table
from nilai.reports.run_blocks import subject_of
from nilai.results.number_format import number
from nilai.results.run import Run
from nilai.store.runs import list_runs


@click.command()
@click.option(
    "--limit",
    type=options.count(1),
    default=50,
    show_default=True,
    metavar="N",
    help="The newest N.",
)
@click.option("--flow", help="Only the runs of this flow or model.")
@options.project
def eval_list(limit: int, flow: str | None, as_json: bool, **flags: Any) -> None:
    """List the stored runs, newest first."""
    with Project(**flags) as project:
        runs = Run.many(project.store, list_runs(project.store, limit=limit, target=flow))
    if as_json:
        print_json([_listed(run) for run in runs])
    elif runs:
        from nilai.reports.terminal import Terminal

        Terminal(console()).show(
            [Table(["Run", "Subject", "Means", "Cases"], [*map(_row, runs)], text_columns=3)]
        )
    else:
        say(f"No runs{f' of {flow}' if flow else ''} yet. Start one with eval:flow or eval:run.")


def _row(run: Run) -> list[Cell]:
    summary = run.summary
    means = (
        f"{name} {number(metric.mean)}"
        + (f" ({metric.skipped:,} skipped)" if metric.skipped else "")
        for name, metric in run.metrics.items()
    )
    cases = [f"{summary.cases:,}"]
    cases += [f"{summary.errored_cases:,} errored"] if summary.errored_cases else []
    cases += [summary.status] if summary.status != "finished" else []
    cells = [Cell(run.id), Cell(subject_of(run)), Cell("\n".join(means))]
    return [*cells, Cell("\n".join(cases), "" if run.is_sound else "bad")]


def _listed(run: Run) -> dict[str, Any]:
    spec, created = run.record.spec, datetime.fromtimestamp(run.record.created, UTC)
    about = {
        "createdAt": created,
        "target": spec.target,
        "source": spec.source,
        "label": spec.label,
    }
    return {**msgspec.to_builtins(run.summary), **about}


@click.command()
@click.argument("run", default="latest")
@options.project
@finishing_options
@click.option(
    "--max-errors", type=click.IntRange(0), metavar="N", help="Exit 0 with up to N errored cases."
)
def eval_show(
    run: str,
    gates: list[str] | None,
    max_skipped: float | None,
    max_errors: int | None,
    **flags: Any,
) -> None:
    """Show RUN: its id, the start or end of its id, or "latest". The exit status is the run's own."""
    finishing = Finishing.take(flags)
    with Project(**flags) as project:
        finishing.check(project)
        found = Run.of(project.store, run).gated(
            *gates or (), max_skipped=max_skipped, max_errors=max_errors
        )
        status = finishing.finish(found)
    sys.exit(status)
