"""Teaches the judge from a run's labels. It can take minutes, so it runs in another process."""

import threading
from dataclasses import dataclass
from typing import Any, Literal

import msgspec
from msgspec import Struct

from nilai.blocking import in_thread
from nilai.errors import describe
from nilai.results.run import Run
from nilai.web.security import Refusal
from nilai.web.ui.app_process import Session
from nilai.web.ui.process_pool import ProcessPool


class Lesson(Struct):
    """`metrics` has each metric's calibration report."""

    state: Literal["none", "running", "done", "failed"] = "none"
    metrics: dict[str, Any] = {}
    error: str | None = None


@dataclass
class _Calibrate:
    run_id: str
    metric: str | None

    async def __call__(self, session: Session) -> None:
        from nilai.review.calibration import calibrate

        run = Run.of(session.project.store, self.run_id)
        reports = await in_thread(lambda: calibrate(run, self.metric, project=session.project))
        session.reply(msgspec.to_builtins(reports))


class Teaching:
    """The latest lesson from each run."""

    def __init__(self) -> None:
        self._lessons: dict[str, Lesson] = {}
        self._lock = threading.Lock()

    def of(self, run_id: str) -> Lesson:
        return self._lessons.get(run_id, Lesson())

    def start(self, processes: ProcessPool, run_id: str, metric: str | None) -> None:
        with self._lock:
            if self.of(run_id).state == "running":
                raise Refusal(409, "busy", "The judge is already learning from this run.")
            self._lessons[run_id] = Lesson("running")
        task = _Calibrate(run_id, metric)
        threading.Thread(target=self._teach, args=(processes, task), daemon=True).start()

    def _teach(self, processes: ProcessPool, task: _Calibrate) -> None:
        try:
            lesson = Lesson("done", processes.call(task))
        except Exception as error:
            lesson = Lesson("failed", error=describe(error))
        self._lessons[task.run_id] = lesson
