"""What the UI asks of a process. Each calls the same functions as the command that does the same."""

from dataclasses import dataclass
from typing import Any

from nilai.datasets.dataset import dataset_source
from nilai.engine.inference import run_once
from nilai.engine.job import Feed, Job
from nilai.engine.pipeline import Save
from nilai.options import Options
from nilai.running import Runner
from nilai.web.ui.app_process import Session


async def _execute(runner: Runner, job: Job, session: Session) -> None:
    """Replies with the run's id once the run is held, so that whoever looks at it next finds it running."""
    executor = job.executor

    async def announced(job: Job, feed: Feed, save: Save) -> None:
        session.reply(job.record.id)
        await executor(job, feed, save)

    job.executor = announced
    session.on_close.append(lambda: job.stop("The UI was closed."))
    await runner.execute(job)


@dataclass
class StartRun:
    """Without a flow, the target is the option `model` with the settings in `config`."""

    flow: str | None
    config: dict[str, Any]
    dataset: str
    options: Options

    async def __call__(self, session: Session) -> None:
        project = session.project.with_options(**self.options)
        runner = Runner(project)
        model = self.options.get("model") or ""
        target = project.target(self.flow) if self.flow else project.model(model, self.config)
        cases = dataset_source(project.store, self.dataset)
        if self.options.get("dry_run"):
            session.reply(await runner.estimate(target, cases))
        else:
            await _execute(runner, runner.plan(target, cases), session)


@dataclass
class ResumeRun:
    run_id: str
    options: Options

    async def __call__(self, session: Session) -> None:
        runner = Runner(session.project.with_options(**self.options))
        await _execute(runner, runner.plan_resume(self.run_id), session)


@dataclass
class RescoreRun:
    run_id: str
    options: Options

    async def __call__(self, session: Session) -> None:
        runner = Runner(session.project.with_options(**self.options))
        await _execute(runner, runner.plan_rescore(self.run_id), session)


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
