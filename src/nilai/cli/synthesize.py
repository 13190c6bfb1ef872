"""The `synthesize` command."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Unpack

import click
import msgspec

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.foreground import progress_lines
from nilai.cli.output import note, print_json, say
from nilai.datasets.dataset import Dataset, check_id
from nilai.datasets.synthesis.job import Order, SynthesisJob
from nilai.datasets.synthesis.synthesize import run_traced
from nilai.errors import InputError, UsageError
from nilai.formats.export import check_output, write_cases
from nilai.formats.rows import read_rows
from nilai.options import ProjectOptions
from nilai.project import Project
from nilai.records import Case
from nilai.store.datasets import NoSuchDataset
from nilai.values import clip

_CASES_SHOWN = 5


_count = partial(click.option, type=click.IntRange(0), metavar="N")


@click.command()
@click.argument("files", nargs=-1, required=True)
@click.option(
    "--dataset", metavar="ID", help="Add the cases to this dataset, which is created if need be."
)
@options.output
@click.option("--model", metavar="PROVIDER/MODEL", help="The chat model that writes the questions.")
@_count("--passages", help="Use only N passages, spread evenly.  [default: all]")
@_count(
    "--per-passage",
    type=click.IntRange(1, 10),
    default=1,
    help="Questions for each passage.  [default: 1]",
)
@_count("--multi-passage", default=0, help="Also write N questions that need two passages.")
@_count(
    "--unanswerable", default=0, help="Also write N questions that the documents do not answer."
)
@_count("--concurrency", type=click.IntRange(1), help="Calls to the model at once.  [default: 8]")
@options.no_cache
@options.encoding
@options.stacked(options.judge, options.timeout, options.store, options.as_json)
def synthesize(
    files: tuple[str, ...],
    dataset: str | None,
    output: Path | None,
    passages: int | None,
    per_passage: int,
    multi_passage: int,
    unanswerable: int,
    as_json: bool,
    **flags: Unpack[ProjectOptions],
) -> None:
    """Write test cases from FILES: PDF, Markdown, HTML or text, or folders of them.

    Each case has a question, a reference answer and its source. If the job is cut short, run it
    again: no finished call is repeated.
    """
    order = Order(list(files), passages, per_passage, multi_passage, unanswerable)
    if dataset is None and output is None:
        raise UsageError("Say where the cases go, with --dataset ID or --output FILE.")
    if dataset is not None:
        check_id(dataset)
    if output:
        check_output(output)
    with Project(**flags) as project:
        job = SynthesisJob(project.settings, project.store, project.judge(), note)
        with progress_lines(
            lambda: f"{job.done:,}/{job.total:,} passages" if job.total else "Reading the files"
        ):
            cases, report = run_blocking(run_traced(project, job, order))
        if cases and output:
            _write(output, cases, is_whole=report.is_sound)
        if cases and dataset:
            _add_to_dataset(project, dataset, cases)
    if as_json:
        print_json({**msgspec.to_builtins(report), "dataset": dataset, "output": output})
    else:
        for case in cases[:_CASES_SHOWN]:
            say(f"{clip(case.input, 200)}\n  {clip(case.reference, 200)}")
        say("\n".join(["", *report.lines()]))
    for problem in report.problems():
        note(problem)
    if cases:
        note(f"Read the cases, then: nilai eval:flow FLOW --input {dataset or output}")
    else:
        note(
            "No question was kept, so nothing was written. "
            "With --json you see those that were dropped."
        )
    sys.exit(0 if report.is_sound else 3)


def _write(output: Path, cases: list[Case], *, is_whole: bool) -> None:
    """A job that failed in part does not replace a file with less."""
    held = 0
    if not is_whole and output.is_file():
        with suppress(InputError):
            held = sum(1 for _ in read_rows(output))
    if held > len(cases):
        note(f"{output} is left as it was, because it has more cases than this job wrote.")
    else:
        write_cases(output, cases)


def _add_to_dataset(project: Project, name: str, cases: list[Case]) -> None:
    """A case that is there already stays as it is, since someone may have corrected it."""
    try:
        existing = Dataset.open(name, store=project.store)
    except NoSuchDataset:
        Dataset.create(name, cases, store=project.store)
        return
    known = {case.id for case in existing}
    if new := [case for case in cases if case.id not in known]:
        existing.merge(new)
