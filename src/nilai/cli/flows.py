"""flow:run, flow:batchRun and eval:extractData."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from itertools import chain
from pathlib import Path
from typing import Any, Unpack

import click

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.foreground import in_foreground
from nilai.cli.output import note, print_json, print_json_chunks, printable, say
from nilai.engine.extraction import extract_samples
from nilai.engine.inference import run_once
from nilai.formats.export import check_output, check_writable, json_array, write_json, write_rows
from nilai.formats.genkit_rows import sample_row
from nilai.formats.json_text import parse_typed
from nilai.options import ExecutionOptions, FileOptions, Options, ProjectOptions
from nilai.project import Project
from nilai.records import ABSENT, Sample
from nilai.results.chats import preview
from nilai.results.number_format import counted
from nilai.results.overwriting import check_holds_one_answer
from nilai.results.run import Run
from nilai.running import Runner
from nilai.tracing.filters import TraceFilter, parse_moment
from nilai.tracing.masking import is_masked
from nilai.values import as_text, clip, encode

_flow_options = options.stacked(
    options.flags("context", "model"),
    options.output,
    options.project,
    options.ignored("-w", "--wait"),
)


@click.command(cls=options.WithAppCommand)
@click.argument("flow")
@click.argument("data", metavar="[JSON]", required=False)
@click.option(
    "-s", "--stream", is_flag=True, help="Show the pieces of a streamed answer as they come."
)
@options.timeout
@options.judge
@_flow_options
def flow_run(
    flow: str, data: str | None, stream: bool, as_json: bool, **given: Unpack[Options]
) -> None:
    """Run FLOW once, print its answer and save its trace. Text that is not JSON is a string."""
    input = ABSENT if data is None else parse_typed(data, "the flow's input")
    output, context = given.get("output"), given.get("context")
    if output:
        check_writable(output)
        check_holds_one_answer(output)
    with Project(**given) as project, redirect_stdout(sys.stderr):
        trace = run_blocking(
            run_once(project, project.target(flow), input, context, _show_chunk if stream else None)
        )
    root = trace.root
    if stream:
        note("")
    if root.error is not None:
        note(f"Error: {flow} failed: {root.error}")
        if as_json:
            print_json({"error": root.error, "traceId": trace.id})
        sys.exit(3)
    result = None if root.output is ABSENT else root.output
    if output:
        write_json(output, result)
    if as_json:
        print_json({"result": result, "traceId": trace.id})
    elif isinstance(result, str):
        say(result)
    else:
        print_json(result)
    note(f"Trace {trace.id}")
    if root.attributes.get("nilai.incomplete"):
        sys.exit(3)


def _show_chunk(chunk: Any) -> None:
    print(
        printable(as_text(chunk)),
        end="" if isinstance(chunk, str) else "\n",
        file=sys.stderr,
        flush=True,
    )


@click.command(cls=options.WithAppCommand)
@click.argument("flow")
@click.argument("file")
@options.flags("label", FileOptions, ExecutionOptions)
@_flow_options
def flow_batch_run(flow: str, file: str, as_json: bool, **given: Unpack[Options]) -> None:
    """Run FLOW on each input in FILE and save the traces, for eval:extractData."""
    output = given.get("output")
    given["evaluators"] = []
    with Project(**given) as project:
        runner = Runner(project, note)
        run = in_foreground(runner, runner.plan(project.target(flow), file, is_batch=True))
        is_empty = run.summary.inference_errors == run.summary.cases
        if output and (run.summary.unfinished or is_empty) and os.path.isfile(output):
            note(f"{output} is left as it was, because the batch is unfinished or has only errors.")
        elif output:
            write_rows(output, _answers(run))
        _show_batch(run, as_json, show_answers=output is None)
    sys.exit(0 if run.is_sound else 3)


def _answers(run: Run) -> Iterator[dict[str, Any]]:
    for result in run.results():
        sample = result.sample
        row = {"input": sample.input, "output": sample.output, "error": sample.error or ABSENT}
        if is_masked(sample):  # So that a reader of the file knows that it is not the original.
            row["traceIds"] = sample.trace_ids
        yield {key: value for key, value in row.items() if value is not ABSENT}


def _show_batch(run: Run, as_json: bool, *, show_answers: bool) -> None:
    summary = run.summary
    if as_json:
        print_json_chunks(
            chain([encode(summary)[:-1], b',"results":'], json_array(_answers(run)), [b"}\n"])
        )
    else:
        for row in _answers(run):
            if show_answers or "error" in row:
                answer = f"Error: {row['error']}" if "error" in row else as_text(row["output"])
                say(f"{preview(row.get('input', ABSENT), 200)}\n  {clip(answer, 600)}")
    done = summary.cases - summary.unfinished
    note(f"Ran {done:,} of {summary.cases:,} inputs; {summary.inference_errors:,} failed.")
    if not run.is_sound:
        note(f"{run.record.stop_reason or ''} To finish it: nilai eval:resume {run.id}".strip())


@click.command(cls=options.WithAppCommand)
@click.argument("flow")
@click.option("--label", help="Only the traces that have this label.")
@click.option(
    "--since",
    metavar="WHEN",
    help="Only those that began since then: an age (2h, 7d) or an ISO time.",
)
@click.option("--until", metavar="WHEN", help="Only those that began before then.")
@click.option(
    "--attribute",
    "attributes",
    metavar="KEY=VALUE",
    multiple=True,
    callback=options.pairs,
    help="Only those in which a span has this attribute.",
)
@click.option(
    "--maxRows",
    "--max-rows",
    "max_rows",
    type=options.count(1),
    metavar="N",
    help="Only the newest N.",
)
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
    **given: Unpack[ProjectOptions],
) -> None:
    """Turn the stored traces of FLOW into rows for eval:run, newest first."""
    if output:
        check_output(output, output_format)
    start, end = (
        parse_moment(text, flag) if text else None
        for text, flag in ((since, "--since"), (until, "--until"))
    )
    count = _Count()
    with redirect_stdout(sys.stderr), Project(**given) as project:
        found = extract_samples(
            project, flow, TraceFilter(label, start, end, attributes or {}), max_rows
        )
        # If there is none, say so before anything is printed.
        samples = count.of(chain([next(found)], found))
        if output:
            write_rows(output, map(sample_row, samples), output_format)
        else:
            print_json_chunks(json_array(map(sample_row, samples)))
    if output and as_json:
        print_json({"rows": count.rows, "errors": count.errors, "output": str(output)})
    note(f"Extracted {counted(count.rows, 'row')}{f' to {output}' if output else ''}.")
    if count.errors:
        note(
            f"With an error in place of an answer: {count.errors:,}. The first: {count.first_error}"
        )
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
