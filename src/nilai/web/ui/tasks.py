"""What the UI asks of a process. Each task calls the same functions as its command."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from nilai.comparison.baseline import scoring_options
from nilai.datasets.dataset import Dataset, dataset_source
from nilai.engine.inference import run_once
from nilai.engine.job import Executor, Feed, Job
from nilai.engine.pipeline import Save
from nilai.engine.plan import evaluators_of
from nilai.engine.resume import kept_options, stored_target
from nilai.errors import UsageError
from nilai.experiments.experiment import Grid, estimate_grid
from nilai.options import Options
from nilai.results.run import Run
from nilai.run_records import RunRecord, RunSpec
from nilai.running import Runner
from nilai.web.ui.app_process import Session


def _announce(jobs: Sequence[Job], reply: str, session: Session) -> None:
    """Replies once a run is held, so that whoever looks at it next finds it running."""
    unsent = [reply]

    async def announced(executor: Executor, job: Job, feed: Feed, save: Save) -> None:
        if unsent:
            session.reply(unsent.pop())
        await executor(job, feed, save)

    for job in jobs:
        job.executor = partial(announced, job.executor)
        session.on_close.append(partial(job.stop, "The UI was closed."))


async def _execute(runner: Runner, job: Job, session: Session) -> None:
    _announce([job], job.record.id, session)
    run = await runner.execute(job)
    if run.record.status == "finished":
        run.failure_groups()  # The run keeps them, so its page need not wait.


async def _execute_grid(grid: Grid, session: Session) -> None:
    _announce(grid.jobs, grid.info.id, session)
    await grid.execute()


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
class RepeatRun:
    """Today's code on a run's own cases. All else is as it was, unless `options` say otherwise."""

    run_id: str
    options: Options

    async def __call__(self, session: Session) -> None:
        run = Run.of(session.project.store, self.run_id)
        spec = run.record.spec
        self._check(spec)
        kept: Any = kept_options(spec) | {"repeats": spec.repeats} | self.options
        project = session.project.with_options(**kept)
        runner = Runner(project)
        await _execute(runner, runner.plan(stored_target(project, spec), run), session)

    def _check(self, spec: RunSpec) -> None:
        if not spec.calls_app:
            raise UsageError("This run called no app. Score its answers again instead.")
        advice = "Choose Again, then Run with other settings, and give it there."
        if spec.context_is_masked and "context" not in self.options:
            raise UsageError(f"This run's context had secrets, which were not stored. {advice}")
        if spec.needs_judge_again and "judge" not in self.options:
            raise UsageError(f"This run got its judge in Python. {advice}")


@dataclass
class StartExperiment:
    """Without a flow, each variant's model answers the cases."""

    flow: str | None
    dataset: str
    options: Options

    async def __call__(self, session: Session) -> None:
        project = session.project.with_options(**self.options)
        target = project.target(self.flow) if self.flow else None
        cases = dataset_source(project.store, self.dataset)
        if self.options.get("dry_run"):
            session.reply(await estimate_grid(Runner(project), target, cases))
        else:
            await _execute_grid(Grid.plan(Runner(project), target, cases), session)


@dataclass
class ResumeExperiment:
    records: list[RunRecord]
    options: Options

    async def __call__(self, session: Session) -> None:
        runner = Runner(session.project.with_options(**self.options))
        await _execute_grid(Grid.plan_resume(runner, self.records), session)


@dataclass
class ResumeRun:
    run_id: str
    options: Options

    async def __call__(self, session: Session) -> None:
        runner = Runner(session.project.with_options(**self.options))
        await _execute(runner, runner.plan_resume(self.run_id), session)


@dataclass
class RescoreRun:
    """With `like`, the evaluators and the judge are those of that run."""

    run_id: str
    options: Options
    like: RunSpec | None = None

    async def __call__(self, session: Session) -> None:
        options: Any = self.options
        if self.like:
            alike = scoring_options(self.like) | {"evaluators": evaluators_of(self.like)}
            options = alike | options
        runner = Runner(session.project.with_options(**options))
        await _execute(runner, runner.plan_rescore(self.run_id), session)


@dataclass
class CheckDataset:
    reference: str

    async def __call__(self, session: Session) -> None:
        dataset = Dataset.open(self.reference, store=session.project.store)
        session.reply(dataset.validate(dataset.schemas(session.project)))


@dataclass
class RunFlow:
    flow: str
    input: Any
    context: Any

    async def __call__(self, session: Session) -> None:
        project = session.project
        trace = await run_once(project, project.target(self.flow), self.input, self.context)
        session.reply(trace.id)
