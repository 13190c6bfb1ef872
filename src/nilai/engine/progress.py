"""How far a run or an experiment has come, as a line of text and as a bar in a notebook."""

import html
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import copy_context

from nilai.engine.job import Job
from nilai.remote.waiting import awaited

BAR_SECONDS = 0.15

_STALLED_SECONDS = 2


class Progress:
    def __init__(self, jobs: Sequence[Job]) -> None:
        self._jobs = jobs
        self._seen, self._moved = -1, time.monotonic()

    @property
    def done(self) -> int:
        return sum(job.record.done for job in self._jobs)

    @property
    def total(self) -> int:
        """What is left of a variant that a race has dropped does not count."""
        records = (job.record for job in self._jobs)
        return sum(record.done if record.spec.dropped else record.total for record in records)

    def __str__(self) -> str:
        if self.done != self._seen:
            self._seen, self._moved = self.done, time.monotonic()
        counts = {
            "failed": sum(job.failed for job in self._jobs),
            "errored": sum(job.errored for job in self._jobs),
            f"of {len(self._jobs)} variants dropped": sum(
                job.record.spec.dropped for job in self._jobs
            ),
        }
        parts = [f"{self.done:,}/{self.total:,} cases"]
        parts += [f"{count:,} {what}" for what, count in counts.items() if count]
        if waits := awaited() or self._stalled_on():
            parts.append(f"waiting for {'; '.join(waits)}")
        return ", ".join(parts)

    def _stalled_on(self) -> list[str]:
        pipelines = [job.pipeline for job in self._jobs if job.pipeline]
        if not pipelines or time.monotonic() - self._moved < _STALLED_SECONDS:
            return []
        in_app = sum(pipeline.in_app for pipeline in pipelines)
        waits = [f"the app ({in_app} under way)"] if in_app else []
        # Most of the cases at the judge only stand in line, so their number would mislead.
        if any(pipeline.at_judge for pipeline in pipelines):
            waits.append("the judge")
        return waits or ["an evaluator"]


@contextmanager
def every(seconds: float, show: Callable[[], object]) -> Iterator[None]:
    """Call `show` from a thread of its own, so that an app which blocks cannot hold it back."""
    finished = threading.Event()

    def repeat() -> None:
        while not finished.wait(seconds):
            show()

    # A notebook finds the cell to draw in through a context variable.
    thread = threading.Thread(
        target=copy_context().run, args=[repeat], name="nilai-progress", daemon=True
    )
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


@contextmanager
def shown_in_notebook(progress: Progress) -> Iterator[None]:
    """Outside a notebook this does nothing."""
    ipython = sys.modules.get("IPython")
    if not hasattr(ipython and ipython.get_ipython(), "kernel"):
        yield
        return
    display = sys.modules["IPython.display"].display

    def bar() -> dict[str, str]:
        text = str(progress)
        meter = f'<progress value="{progress.done}" max="{progress.total}"></progress>'
        return {"text/plain": text, "text/html": f"{meter} {html.escape(text)}"}

    handle = display(bar(), raw=True, display_id=True)
    try:
        with every(BAR_SECONDS, lambda: handle.update(bar(), raw=True)):
            yield
    finally:
        handle.update(bar(), raw=True)
