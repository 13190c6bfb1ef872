"""Runs a job in the foreground: progress on stderr, and a clean stop on Ctrl-C.

Progress is a live bar on a terminal, and now and then a plain line elsewhere.
"""

import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, redirect_stdout

from nilai.blocking import run_blocking
from nilai.cli.output import console, note
from nilai.engine.job import Job
from nilai.engine.progress import BAR_SECONDS, Progress, every
from nilai.remote.waiting import awaited
from nilai.results.run import Run
from nilai.running import Runner

_LINE_SECONDS = 3


def in_foreground(runner: Runner, job: Job) -> Run:
    with attended([job]):
        return run_blocking(runner.execute(job))


@contextmanager
def attended(jobs: Sequence[Job]) -> Iterator[None]:
    with redirect_stdout(sys.stderr), _stopping_on_signals(jobs), _showing(Progress(jobs)):
        yield


@contextmanager
def _showing(progress: Progress) -> Iterator[None]:
    if not sys.stderr.isatty():
        with every(_LINE_SECONDS, lambda: note(str(progress))):
            yield
        return
    import rich.progress as rich

    bar = rich.Progress(
        rich.BarColumn(30),
        rich.TimeElapsedColumn(),
        rich.TextColumn("{task.description}", markup=False),
        console=console(stderr=True),
        transient=True,
        auto_refresh=False,
    )
    task = bar.add_task("", total=progress.total)

    def redraw() -> None:
        bar.update(task, completed=progress.done, total=progress.total, description=str(progress))
        bar.refresh()

    with bar, every(BAR_SECONDS, redraw):
        yield


def progress_lines(status: Callable[[], str]) -> AbstractContextManager[None]:
    """A plain line now and then, with what remote calls are waiting for."""
    return every(_LINE_SECONDS, lambda: note(", waiting for ".join([status(), *awaited()[:1]])))


@contextmanager
def _stopping_on_signals(jobs: Sequence[Job]) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(number: int, frame: object) -> None:
        for job in jobs:
            job.interrupt()
        # A second Ctrl-C also gets through an app that blocks the event loop.
        signal.signal(signal.SIGINT, signal.default_int_handler)

    earlier = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
