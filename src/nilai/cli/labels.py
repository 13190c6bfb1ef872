"""labels:import, labels:export and labels:show."""

from pathlib import Path
from typing import Unpack

import click

from nilai.cli import options
from nilai.cli.output import note, print_json, say, show
from nilai.errors import InputError
from nilai.formats.export import check_output
from nilai.options import RunOptions
from nilai.project import Project
from nilai.reports.label_blocks import import_summary, standing_blocks
from nilai.results.number_format import counted
from nilai.results.run import Run
from nilai.review.importing import import_labels
from nilai.review.labelling import QUEUES, checked_labeller
from nilai.review.sheets import export_labels, write_sheet
from nilai.review.standing import standings
from nilai.store.runs import list_runs

_UNMATCHED_SHOWN = 10

_metric = click.option(
    "--metric",
    default="",
    help="The metric that the labels are about.  [default: the whole answer]",
)
_run = click.option(
    "--run", "reference", metavar="RUN", help="The run that has the outputs.  [default: latest]"
)


@click.command()
@click.argument("file", type=options.FILE)
@_run
@_metric
@click.option(
    "--labeller",
    metavar="NAME",
    help="Who labelled the rows that name nobody.  [default: the file's name]",
)
@click.option(
    "--random", "is_random", is_flag=True, help="The rows are a random sample of the run."
)
@options.flags("sheets", "encoding")
@options.project
def labels_import(
    file: Path,
    reference: str | None,
    metric: str,
    labeller: str | None,
    is_random: bool,
    as_json: bool,
    **given: Unpack[RunOptions],
) -> None:
    """Read labels from FILE. They never replace another labeller's.

    Each row has a label (pass or fail) and a testCaseId or an input. It may have a note.
    """
    with Project(**given) as project:
        store = project.store
        has_run = reference or list_runs(store, limit=1)
        run = Run.of(store, reference or "latest") if has_run else None
        imported = import_labels(
            store,
            file,
            run=run,
            metric=metric,
            is_random=is_random,
            labeller=labeller,
            encoding=project.settings.encoding,
            sheets=project.options.get("sheets", ()),
        )
    if not imported.saved:
        raise InputError(
            f"No label was saved. {imported.unmatched[0]}. Name the labelled run with --run."
        )
    if as_json:
        print_json(imported._asdict())
        return
    say(import_summary(imported))
    for reason in imported.unmatched[:_UNMATCHED_SHOWN]:
        note(f"  {reason}")
    if imported.disputed:
        note("`nilai labels:show` tells who differs. To correct someone's labels, pass --labeller.")


@click.command()
@click.argument("file", type=options.FILE)
@click.option(
    "--queue", type=click.Choice(QUEUES), help="Write a sheet of outputs to label instead."
)
@_run
@_metric
@click.option(
    "--labeller", metavar="NAME", help="Who is to give the second opinions.  [default: you]"
)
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
    reference: str | None,
    metric: str,
    labeller: str | None,
    limit: int,
    as_json: bool,
    **given: Unpack[RunOptions],
) -> None:
    """Write every label to FILE, each with its labeller and the output that it is about."""
    format = check_output(file, given.pop("output_format", None))
    with Project(**given) as project:
        if queue:
            run = Run.of(project.store, reference or "latest")
            name = labeller and checked_labeller(labeller)
            count = write_sheet(
                run, file, queue, metric=metric, limit=limit, labeller=name, format=format
            )
        else:
            count = export_labels(project.store, file, format)
    if as_json:
        print_json({"file": str(file), "rows": count})
    elif queue:
        say(f"Wrote {counted(count, 'output')} to {file}. Label them pass or fail from the top.")
        note(f"Then run: nilai labels:import {file} --labeller NAME")
    else:
        say(f"Wrote {counted(count, 'label')} to {file}.")


@click.command()
@click.argument("reference", metavar="[RUN]", default="latest")
@options.project
def labels_show(reference: str, as_json: bool, **given: Unpack[RunOptions]) -> None:
    """Show RUN's corrected pass rate, and how its labellers agree with each other and the judge."""
    with Project(**given) as project:
        run = Run.of(project.store, reference)
        found = standings(run)
    if as_json:
        print_json({"runId": run.id, "metrics": found})
    elif found:
        show(*(block for each in found.items() for block in standing_blocks(*each)))
    else:
        say(f"No output of run {run.id} has a label yet.")
        note(
            "Label some on its review page, or with: nilai labels:export sheet.xlsx --queue random"
        )
