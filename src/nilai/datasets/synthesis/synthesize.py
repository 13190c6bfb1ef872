"""Synthesis as a Python function, and as the flow `synthesizeQuestions` of every project."""

import sys
from collections.abc import Iterable
from os import PathLike, fspath
from typing import Any

from msgspec.structs import asdict

from nilai.blocking import run_blocking
from nilai.config import Settings, parse_section
from nilai.datasets.synthesis.job import Order, Synthesis, SynthesisJob
from nilai.datasets.synthesis.questions import check_model
from nilai.errors import NilaiError
from nilai.formats.disk import FilePath
from nilai.formats.genkit_rows import case_row
from nilai.judge.protocol import Judge
from nilai.store.database import Store
from nilai.store.traces import add_traces
from nilai.targets.function import FunctionTarget
from nilai.targets.target import Target
from nilai.tracing.capture import Capture, place
from nilai.tracing.recording import Recording
from nilai.workspace import Workspace


def synthesize(
    files: FilePath | Iterable[FilePath],
    *,
    model: str | None = None,
    judge: str | Judge | None = None,
    store: FilePath | None = None,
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
    """One trace for the whole job, kept even if the job is cut short."""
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


def synthesis_flow(settings: Settings, store: Store, judge: Judge) -> Target:
    """Its input is a file, a list of files or an `Order`. Its output is a list of cases."""
    check_model(settings)

    async def synthesizeQuestions(files: str | list[str] | dict[str, Any]) -> list[dict[str, Any]]:
        listed = [files] if isinstance(files, str) else files
        given = listed if isinstance(listed, dict) else {"files": listed}
        order = parse_section(given, Order, "the input of synthesizeQuestions")
        cases, report = await SynthesisJob(settings, store, judge, _tell).run(order)
        _tell("\n".join([*report.lines(), *report.problems()]))
        if not cases:
            raise NilaiError("No question was fit to keep. Try a stronger model.")
        if not report.is_sound and (capture := place.get()[0]):
            # flow:run writes the cases, and exits 3.
            capture.trace().root.attributes["nilai.incomplete"] = True
        return [case_row(case) for case in cases]

    target = FunctionTarget(synthesizeQuestions)
    target.has_own_deadlines = True
    return target


def _tell(text: str) -> None:
    shown = (char if char.isprintable() or char == "\n" else "\ufffd" for char in text)
    print("".join(shown), file=sys.stderr)
