"""Shows how a run is going, on stderr: a live bar on a terminal, and now and then a plain line elsewhere."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from nilai.cli.output import console, note
from nilai.remote.waiting import awaited
from nilai.runs.job import Job

_LINE_SECONDS = 3
_BAR_SECONDS = 0.15
_STALLED_SECONDS = 2


class _Status:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._done, self._moved = -1, time.monotonic()

    def __str__(self) -> str:
        job = self._job
        if job.record.done != self._done:
            self._done, self._moved = job.record.done, time.monotonic()
        counts = {"failed": job.failed, "errored": job.errored}
        parts = [
            f"{job.record.done:,}/{job.record.total:,} cases",
            *(f"{n:,} {what}" for what, n in counts.items() if n),
        ]
        if waits := awaited() or self._stalled_on():
            parts.append(f"waiting for {'; '.join(waits)}")
        return ", ".join(parts)

    def _stalled_on(self) -> list[str]:
        pipeline = self._job.pipeline
        if pipeline is None or time.monotonic() - self._moved < _STALLED_SECONDS:
            return []
        busy = {"the app": pipeline.in_app, "the judge": pipeline.at_judge}
        return [f"{what} ({count} under way)" for what, count in busy.items() if count] or ["an evaluator"]


@contextmanager
def showing_progress(job: Job) -> Iterator[None]:
    status = _Status(job)
    if not sys.stderr.isatty():
        with _every(_LINE_SECONDS, lambda: note(str(status))):
            yield
        return
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (BarColumn(30), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=job.record.total)
        with _every(
            _BAR_SECONDS, lambda: bar.update(task, completed=job.record.done, description=str(status), refresh=True)
        ):
            yield


def telling(status: Callable[[], str]) -> AbstractContextManager[None]:
    """A plain line now and then, with what remote calls are waiting for."""
    return _every(_LINE_SECONDS, lambda: note(", waiting for ".join([status(), *awaited()[:1]])))


@contextmanager
def _every(seconds: float, show: Callable[[], None]) -> Iterator[None]:
    finished = threading.Event()

    def repeat() -> None:
        while not finished.wait(seconds):
            show()

    thread = threading.Thread(target=repeat, name="nilai-progress", daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
