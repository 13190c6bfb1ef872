"""Synthesis in a project: one trace for the whole job, kept even if the job is cut short."""

from collections.abc import Iterable
from os import PathLike, fspath

from msgspec.structs import asdict

from nilai.blocking import run_blocking
from nilai.config import parse_section
from nilai.datasets.synthesis.job import Order, Synthesis, SynthesisJob
from nilai.judge.protocol import Judge
from nilai.store.traces import add_traces
from nilai.tracing.capture import Capture
from nilai.tracing.recording import Recording
from nilai.workspace import Workspace

File = str | PathLike[str]


def synthesize(
    files: File | Iterable[File],
    *,
    model: str | None = None,
    judge: str | Judge | None = None,
    store: File | None = None,
    passages: int | None = None,
    per_passage: int = 1,
    multi_passage: int = 0,
    unanswerable: int = 0,
    encoding: str | None = None,
) -> Synthesis:
    """Write test cases from documents. `passages` limits how many passages are used."""
    listed = [files] if isinstance(files, str | PathLike) else files
    order = Order(
        [fspath(file) for file in listed], passages, per_passage, multi_passage, unanswerable
    )
    checked = parse_section(asdict(order), Order, "the arguments")
    with Workspace(model=model, store=store, encoding=encoding) as project:
        job = SynthesisJob(project.settings, project.store, project.judge(judge), lambda text: None)
        return run_blocking(run_traced(project, job, checked))


async def run_traced(project: Workspace, job: SynthesisJob, order: Order) -> Synthesis:
    capture = Capture()
    capture.enter()
    try:
        with Recording("synthesize", "flow", order) as whole:
            made = await job.run(order)
            whole.output = made.report
    finally:
        add_traces(project.store, [capture.trace()])
    made.report.trace_id = capture.trace_id
    return made
