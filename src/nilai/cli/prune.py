"""prune."""

from typing import Any

import click

from nilai.cli import options
from nilai.cli.output import print_json, say
from nilai.runs.project import Project
from nilai.store import pruning
from nilai.tracing.filters import parse_moment


@click.command()
@click.option("--older-than", default="30d", show_default=True, metavar="WHEN", help="An age (12h, 7d) or an ISO time.")
@click.option("--dry-run", is_flag=True, help="Count what would go, and remove nothing.")
@options.store
@options.as_json
def prune(older_than: str, dry_run: bool, as_json: bool, **flags: Any) -> None:
    """Remove old traces and cached judge answers. A trace that a run or a dataset refers to is kept."""
    before = parse_moment(older_than, "--older-than")
    with Project(**flags) as project:
        pruned = pruning.prune(project.store, before, dry_run=dry_run)
    if as_json:
        counts = {"traces": pruned.traces, "keptTraces": pruned.kept_traces, "cachedAnswers": pruned.cached_answers}
        print_json({**counts, "dryRun": dry_run})
        return
    verb = "Would remove" if dry_run else "Removed"
    say(f"{verb} {pruned.traces:,} traces and {pruned.cached_answers:,} cached answers.")
    if pruned.kept_traces:
        say(f"{pruned.kept_traces:,} traces of that age stay, because a run or a dataset refers to them.")
