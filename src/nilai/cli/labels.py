"""labels:import and labels:export."""

from pathlib import Path
from typing import Any

import click

from nilai.cli import options
from nilai.cli.output import note, print_json, say
from nilai.errors import InputError
from nilai.formats.export import check_output, write_rows
from nilai.project import Project
from nilai.results.number_format import counted
from nilai.results.run import Run
from nilai.review.import_export import import_labels, label_rows, queue_rows
from nilai.review.labelling import CLOSE, RANDOM
from nilai.store.labels import count_labels
from nilai.store.runs import list_runs

_UNMATCHED_SHOWN = 10

_metric = click.option(
    "--metric",
    default="",
    help="The metric that the labels are about.  [default: the whole answer]",
)


@click.command()
@click.argument("file", type=options.FILE)
@click.option(
    "--run",
    "reference",
    metavar="RUN",
    help="The run whose outputs were labelled.  [default: latest]",
)
@_metric
@click.option(
    "--random", "is_random", is_flag=True, help="The rows are a random sample of the run."
)
@options.project
def labels_import(
    file: Path, reference: str | None, metric: str, is_random: bool, as_json: bool, **flags: Any
) -> None:
    """Read labels from FILE. Each row has a label (pass or fail), a testCaseId or an input, and may have a note."""
    with Project(**flags) as project:
        store = project.store
        run = (
            Run.of(store, reference or "latest") if reference or list_runs(store, limit=1) else None
        )
        imported = import_labels(store, file, run=run, metric=metric, is_random=is_random)
    if not imported.saved:
        raise InputError(
            f"No label fits an output. {imported.unmatched[0]}. Name the labelled run with --run."
        )
    if as_json:
        print_json(imported._asdict())
        return
    left_out = [(imported.blank, "with no label"), (len(imported.unmatched), "that fit no output")]
    remarks = "".join(
        f" Left out {counted(count, 'row')} {why}." for count, why in left_out if count
    )
    say(f"Saved {counted(imported.saved, 'label')}.{remarks}")
    for reason in imported.unmatched[:_UNMATCHED_SHOWN]:
        note(f"  {reason}")


@click.command()
@click.argument("file", type=options.FILE)
@click.option(
    "--queue", type=click.Choice([RANDOM, CLOSE]), help="Write a sheet of outputs to label instead."
)
@click.option(
    "--run",
    "reference",
    metavar="RUN",
    default="latest",
    help="The run to draw from.  [default: latest]",
)
@_metric
@click.option(
    "--limit",
    type=options.count(1),
    default=100,
    show_default=True,
    metavar="N",
    help="Rows in the sheet.",
)
@options.output_format
@options.project
def labels_export(
    file: Path,
    queue: str | None,
    reference: str,
    metric: str,
    limit: int,
    output_format: str | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Write every label to FILE, each with the output that it is about."""
    check_output(file, output_format)
    with Project(**flags) as project:
        sheet = (
            list(queue_rows(Run.of(project.store, reference), queue, metric, limit))
            if queue
            else None
        )
        count = count_labels(project.store) if sheet is None else len(sheet)
        write_rows(file, label_rows(project.store) if sheet is None else sheet, output_format)
    if as_json:
        print_json({"file": str(file), "rows": count})
    elif queue:
        say(
            f"Wrote {counted(count, 'output')} to {file}. Label them pass or fail from the top, then run labels:import."
        )
    else:
        say(f"Wrote {counted(count, 'label')} to {file}.")
