"""The watch options of `nilai start`."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import click

from nilai.cli import options
from nilai.cli.output import note
from nilai.errors import NilaiError, UsageError

if TYPE_CHECKING:
    from nilai.runs.job import Job
    from nilai.runs.project import Project

_STOPPED = "The watch was stopped."

watch_options = options.stacked(
    click.option("--watch", metavar="FLOW", multiple=True, help="Score this flow's traces as they arrive."),
    click.option(
        "--sample", type=float, metavar="SHARE", help="The share of them to score, such as 0.1.  [default: 1]"
    ),
    options.evaluators,
)


@contextmanager
def watching(
    project: "Project", flows: Sequence[str], sample: float | None, evaluators: list[str] | None
) -> Iterator[dict[str, str]]:
    """Watch each flow in the background. Gives the id of each one's run."""
    if not flows:
        if sample is not None or evaluators:
            raise UsageError("--sample and --evaluators are settings of a watch. Add --watch FLOW.")
        yield {}
        return
    from nilai.runs.recipes import Choices
    from nilai.runs.watch import plan_watch

    with ExitStack() as stack:
        share = 1 if sample is None else sample
        jobs = {
            flow: stack.enter_context(plan_watch(project, flow, Choices(evaluators), share=share)) for flow in flows
        }
        for job in jobs.values():
            thread = threading.Thread(target=_watch, args=[job], name="nilai-watch", daemon=True)
            thread.start()
            stack.callback(thread.join)
            stack.callback(job.stop, _STOPPED)
        yield {flow: job.record.id for flow, job in jobs.items()}


def _watch(job: "Job") -> None:
    from nilai.blocking import run_blocking

    try:
        run_blocking(job.execute())
        cause = job.record.stop_reason
    except NilaiError as error:
        cause = str(error)
    if cause not in (None, _STOPPED):
        note(f"The watch of {job.record.spec.target!r} has ended: {cause}")
