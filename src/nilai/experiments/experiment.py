"""Plans, executes and ranks an experiment. Each variant is a run, and resumes like one."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from nilai.blocking import in_thread
from nilai.comparison.ranking import Ranking
from nilai.engine.estimate import Estimate, estimate_run
from nilai.engine.job import Job
from nilai.engine.plan import plan_run
from nilai.errors import UsageError, nearest_hint
from nilai.experiments import race
from nilai.experiments.variants import Combination, variants_of
from nilai.project import Project
from nilai.records import Usage
from nilai.reports import write_report
from nilai.reports.findings import Findings
from nilai.results.gates import GateResult
from nilai.results.run import Run
from nilai.run_records import MAX_LABEL, ExperimentInfo, RunRecord, RunSpec
from nilai.running import Runner, numbered, stored_source
from nilai.store.database import Store
from nilai.store.results import answered_count, delete_run, iter_results
from nilai.store.run_edits import mark_dropped
from nilai.store.runs import find_run, new_id, variants_named
from nilai.targets.target import Target
from nilai.values import clip


class Experiment(Ranking):
    """`runs` are in the order of the combinations."""

    def __init__(self, runs: Sequence[Run], metric: str | None = None) -> None:
        info = experiment_info(runs[0].record)
        super().__init__(runs, metric or info.metric)
        self.id = info.id

    @classmethod
    def of(cls, store: Store, reference: str, metric: str | None = None) -> "Experiment":
        """By its id, or by anything that names one of its runs."""
        records = variants_named(store, reference)
        records = records or variants_named(store, experiment_info(find_run(store, reference)).id)
        return cls(Run.many(store, records), metric)

    @property
    def is_sound(self) -> bool:
        """Each variant is finished or was dropped, with no more errors than were allowed."""
        return all(map(_is_settled, self.runs))

    @property
    def passed(self) -> bool:
        """Sound, and one of the best variants is through every gate."""
        return self.is_sound and any(run.passed for run in self.runs if run.id in self.best)

    def to_json(self) -> dict[str, Any]:
        return {"experimentId": self.id, **super().to_json()}


def _is_settled(run: Run) -> bool:
    spec = run.record.spec
    return run.is_sound or (spec.dropped and run.summary.errored_cases <= spec.max_errors)


def experiment_info(record: RunRecord) -> ExperimentInfo:
    if record.spec.experiment is None:
        raise UsageError(f"Run {record.id} is not part of an experiment.")
    return record.spec.experiment


@dataclass
class Grid:
    """The jobs of an experiment's variants."""

    runner: Runner
    jobs: list[Job]

    @classmethod
    def plan(cls, runner: Runner, target: Target | None, cases: Any) -> "Grid":
        """With no target, each variant's model answers, and the other factors configure it."""
        options = runner.project.options
        info = ExperimentInfo(
            id=f"exp-{new_id(time.time())}",
            is_race=options.get("race", False),
            metric=options.get("metric"),
            label=options.get("label"),
        )
        _check(runner.project, info)
        setups = _setups(runner.project, target)
        source, subset = runner.source(setups[0].target, cases)
        jobs: list[Job] = []
        with ExitStack() as unless_all_are_planned:
            for project, its_target, variant in setups:
                job = plan_run(
                    project,
                    its_target,
                    source,
                    check=partial(_check_variant, runner),
                    subset=subset,
                    experiment=info,
                    variant=variant.names,
                )
                unless_all_are_planned.callback(delete_run, job.store, job.record.id)
                jobs.append(job)
                # The cases are read once, so all variants get the same even if the file changes.
                source = stored_source(job.store, jobs[0].record)
            unless_all_are_planned.pop_all()
        return cls(runner, jobs)

    @classmethod
    def plan_resume(
        cls,
        runner: Runner,
        records: Sequence[RunRecord],
        target: str | Target | Callable[..., Any] | None = None,
    ) -> "Grid":
        _check(runner.project, experiment_info(records[0]))
        # A variant with no answers yet must be run by the same code as the others.
        has_begun = any(answered_count(runner.project.store, each.id) for each in records)
        jobs = [runner.plan_resume(each.id, target, has_begun=has_begun) for each in records]
        return cls(runner, jobs)

    @property
    def info(self) -> ExperimentInfo:
        return experiment_info(self.jobs[0].record)

    @property
    def fatal_error(self) -> Exception | None:
        return next((job.fatal_error for job in self.jobs if job.fatal_error), None)

    @property
    def stop_reason(self) -> str | None:
        return next((job.stop_reason for job in self.jobs if job.stop_reason), None)

    def stop(self, reason: str) -> None:
        for job in self.jobs:
            job.stop(reason)

    async def execute(self) -> Experiment:
        """Variants take turns, so the judge's cache has the answers that an earlier one gave."""
        spent = Usage()
        for notice in dict.fromkeys(notice for job in self.jobs for notice in job.notices):
            self.runner.notify(notice)
        for job in self.jobs:
            job.spent, job.notices = spent, []  # One budget for all.
        if self.info.is_race:
            await self._race()
        else:
            await self._advance(None)
        return await in_thread(Experiment.of, self.runner.project.store, self.info.id)

    async def _advance(self, positions: list[int] | None) -> None:
        for job in self.jobs:
            if not job.record.spec.dropped:
                await self._work_on(job, positions)

    async def _work_on(self, job: Job, positions: list[int] | None) -> None:
        if self.stop_reason is None:
            job.positions = positions
            await self.runner.execute(job)

    async def _retry_errors_of_the_dropped(self) -> None:
        for job in (job for job in self.jobs if job.record.spec.dropped):
            results = iter_results(job.store, job.record.id)
            if positions := [each.position for each in results if each.errored or each.pending]:
                await self._work_on(job, positions)
                mark_dropped(job.store, job.record)

    async def _race(self) -> None:
        first = self.jobs[0].record
        repeats = first.spec.repeats
        await self._retry_errors_of_the_dropped()
        so_far = 0
        for cases in race.rounds(first.total // repeats):
            positions = [case * repeats + repeat for case in cases for repeat in range(repeats)]
            await self._advance(sorted(positions))
            so_far += len(positions)
            if self.stop_reason:
                return
            if so_far < first.total:
                await in_thread(self._drop_those_behind)

    def _drop_those_behind(self) -> None:
        store = self.runner.project.store
        runs = Run.many(store, [job.record for job in self.jobs])
        behind = race.fallen_behind(runs, self.info.metric)
        for record in (job.record for job in self.jobs):
            if record.id in behind and not record.spec.dropped:
                mark_dropped(store, record)


def conclude_experiment(runner: Runner, experiment: Experiment) -> Findings:
    """Write each variant's results to a numbered file, and the table to each report."""
    options = runner.project.options
    if output := options.get("output"):
        for number, run in enumerate(experiment.runs, 1):
            runner.export(run, numbered(output, number))
    findings = Findings(ranking=experiment, gates=_gates_of_the_best(experiment))
    for path in options.get("reports", ()):
        write_report(path, findings)
        runner.written.append(path)
    return findings


def _gates_of_the_best(experiment: Experiment) -> list[GateResult]:
    """Those of the first of the best variants that passes, or else the leader's."""
    by_id = {run.id: run for run in experiment.runs}
    best = [by_id[run_id] for run_id in experiment.best]
    chosen = next((run for run in best if run.passed), best[0] if best else experiment.runs[0])
    gates = chosen.gates
    for gate in gates:
        gate.reason = f"for {chosen.record.spec.label}, {gate.reason}"
    return gates


async def estimate_grid(runner: Runner, target: Target | None, cases: Any) -> Estimate:
    """For the whole grid. A race spends less, and so do variants that give the same answers."""
    setups = _setups(runner.project, target)
    source, _ = runner.source(setups[0].target, cases)
    source = source._replace(cases=list(source.cases))
    return Estimate.total(
        [await estimate_run(each.project, each.target, source) for each in setups]
    )


def _check(project: Project, info: ExperimentInfo) -> None:
    options = project.options
    for name in ("baseline", "by"):
        if options.get(name):
            raise UsageError(
                f"--{name} is for one run. Afterwards, use it with: nilai eval:show RUN"
            )
    if info.is_race and (options.get("workers") or options.get("cluster")):
        raise UsageError(
            "A race runs in one process. Leave out --race, or --workers and --cluster."
        )


def _check_variant(runner: Runner, spec: RunSpec) -> None:
    runner.check_files(spec)
    metric = runner.project.options.get("metric")
    names = [info.name for info in spec.evaluators]
    # An evaluator that returns several scores has a metric NAME/SCORE for each.
    if metric and not any(f"{metric}/".startswith(f"{name}/") for name in names):
        raise UsageError(f"There is no metric {metric!r} to rank by. {nearest_hint(metric, names)}")


class _Setup(NamedTuple):
    project: Project
    target: Target
    variant: Combination


def _setups(project: Project, target: Target | None) -> list[_Setup]:
    return [_setup(project, target, variant) for variant in variants_of(project)]


def _setup(project: Project, target: Target | None, variant: Combination) -> _Setup:
    options = project.options
    label = " ".join(filter(None, [options.get("label"), variant.label]))
    model = variant.values.get("model", options.get("model"))
    own = project.with_options(
        context={**(options.get("context") or {}), **variant.values},
        model=model,
        label=clip(label, MAX_LABEL),
    )
    if target is None:
        if model is None:
            raise UsageError("An experiment calls an app or a model. Name a flow, or vary `model`.")
        config = {factor: value for factor, value in variant.values.items() if factor != "model"}
        target = own.model(model, config)
    return _Setup(own, target, variant)
