"""eval:extractData."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from itertools import chain
from pathlib import Path
from typing import Any

import click

from nilai.cli import options
from nilai.cli.output import note, print_json, print_json_chunks
from nilai.formats.export import check_output, json_array, sample_row, write_samples
from nilai.records import Sample
from nilai.runs.extraction import extract_samples
from nilai.runs.figures import counted
from nilai.runs.project import Project
from nilai.tracing.filters import TraceFilter, parse_moment


@click.command(cls=options.WithAppCommand)
@click.argument("flow")
@click.option("--label", help="Only the traces that have this label.")
@click.option("--since", metavar="WHEN", help="Only those that began since then: an age (2h, 7d) or an ISO time.")
@click.option("--until", metavar="WHEN", help="Only those that began before then.")
@click.option(
    "--attribute",
    "attributes",
    metavar="KEY=VALUE",
    multiple=True,
    callback=options.pairs,
    help="Only those in which a span has this attribute.",
)
@click.option("--maxRows", "--max-rows", "max_rows", type=options.count(1), metavar="N", help="Only the newest N.")
@options.output
@options.output_format
@options.project
def eval_extract_data(
    flow: str,
    label: str | None,
    since: str | None,
    until: str | None,
    attributes: dict[str, str] | None,
    max_rows: int | None,
    output: Path | None,
    output_format: str | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Turn the stored traces of FLOW into rows for eval:run, newest first."""
    if output:
        check_output(output, output_format)
    start, end = (parse_moment(text, flag) if text else None for text, flag in ((since, "--since"), (until, "--until")))
    count = _Count()
    with redirect_stdout(sys.stderr), Project(**flags) as project:
        found = extract_samples(project, flow, TraceFilter(label, start, end, attributes or {}), max_rows)
        samples = count.of(chain([next(found)], found))  # If there is none, say so before anything is printed.
        if output:
            write_samples(output, samples, output_format)
        else:
            print_json_chunks(json_array(map(sample_row, samples)))
    if output and as_json:
        print_json({"rows": count.rows, "errors": count.errors, "output": str(output)})
    note(f"Extracted {counted(count.rows, 'row')}{f' to {output}' if output else ''}.")
    if count.errors:
        note(f"With an error in place of an answer: {count.errors:,}. The first: {count.first_error}")
        sys.exit(3)


class _Count:
    rows = errors = 0
    first_error: str | None = None

    def of(self, samples: Iterable[Sample]) -> Iterator[Sample]:
        for sample in samples:
            self.rows += 1
            self.errors += sample.error is not None
            self.first_error = self.first_error or sample.error
            yield sample
