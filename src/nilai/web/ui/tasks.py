"""What the UI asks of a process. Each calls the same functions as the command that does the same."""

from dataclasses import dataclass
from typing import Any

from nilai.datasets.dataset import dataset_source
from nilai.engine.inference import run_once
from nilai.engine.job import Feed, Job
from nilai.engine.pipeline import Save
from nilai.engine.plan import Choices, plan_run
from nilai.engine.resume import plan_rescore, plan_resume
from nilai.web.ui.app_process import Session


async def _execute(job: Job, session: Session) -> None:
    """Replies with the run's id once the run is held, so that whoever looks at it next finds it running."""
    executor = job.executor

    async def announced(job: Job, feed: Feed, save: Save) -> None:
        session.reply(job.record.id)
        await executor(job, feed, save)

    job.executor = announced
    session.on_close.append(lambda: job.stop("The UI was closed."))
    await job.execute()


@dataclass
class StartRun:
    flow: str | None
    model: str | None
    config: dict[str, Any]
    dataset: str
    choices: Choices
    repeats: int
    label: str | None

    async def __call__(self, session: Session) -> None:
        project = session.project
        target = (
            project.model(self.model, self.config)
            if self.model
            else project.target(self.flow or "")
        )
        cases = dataset_source(project.store, self.dataset)
        await _execute(
            plan_run(project, target, cases, self.choices, repeats=self.repeats, label=self.label),
            session,
        )


@dataclass
class ResumeRun:
    run_id: str
    context: Any
    allow_changes: bool

    async def __call__(self, session: Session) -> None:
        choices = Choices(context=self.context)
        await _execute(
            plan_resume(session.project, self.run_id, choices, allow_changes=self.allow_changes),
            session,
        )


@dataclass
class RescoreRun:
    run_id: str
    evaluators: list[str] | None

    async def __call__(self, session: Session) -> None:
        await _execute(
            plan_rescore(session.project, self.run_id, Choices(self.evaluators)), session
        )


@dataclass
class RunFlow:
    flow: str
    input: Any
    context: Any

    async def __call__(self, session: Session) -> None:
        project = session.project
        session.reply(
            (await run_once(project, project.target(self.flow), self.input, self.context)).id
        )
