"""The one way to run. Python, the commands, the pytest fixture and the UI all come through here.

A runner checks the options, plans a job, executes it, and concludes: it compares the run with
its baseline, applies the gates and writes the files.
"""

import logging
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

from nilai.comparison.baseline import open_run, run_before, scored_alike
from nilai.datasets.dataset import Source
from nilai.datasets.sources import open_source
from nilai.engine.estimate import Estimate, estimate_run
from nilai.engine.job import Job
from nilai.engine.plan import plan_run
from nilai.engine.resume import add_files_of, plan_rescore, plan_resume
from nilai.engine.subsets import Subset
from nilai.errors import UsageError
from nilai.formats.disk import FilePath
from nilai.formats.export import check_output
from nilai.project import Project
from nilai.records import Case
from nilai.reports import check_report, write_report
from nilai.reports.findings import Findings
from nilai.results.gates import parse_gates
from nilai.results.overwriting import (
    FileKept,
    check_apart,
    check_no_loss,
    check_not_cases,
    check_subset_fits,
    holds_results,
    is_same_file,
)
from nilai.results.run import Run
from nilai.run_records import RunRecord, RunSpec
from nilai.store.database import Store
from nilai.store.results import stored_cases
from nilai.targets.target import Target

_log = logging.getLogger("nilai")


class Runner:
    """`notify` is told what the user should know besides the result."""

    def __init__(self, project: Project, notify: Callable[[str], None] | None = None) -> None:
        """Refuses now what would otherwise fail after the run was paid for."""
        self.project = project
        self.notify, self._inform = notify or _log.warning, notify or _log.info
        self.written: list[FilePath] = []
        options = self._options = project.options
        if options.get("workers") or options.get("cluster"):
            from nilai.engine.cluster.coordinator import check_cluster

            check_cluster(options.get("cluster"), options.get("workers"))
        if output := options.get("output"):
            check_output(output, options.get("output_format"))
        for path in options.get("reports", ()):
            check_report(path)
        parse_gates(project.settings.gates)
        baseline = options.get("baseline")
        if baseline is None and options.get("fail_on_regression"):
            raise UsageError(
                "--fail-on-regression needs a run to compare with. Add --baseline RUN_OR_FILE."
            )
        # It is read now, since this run will be the latest, and --output may replace its file.
        self._baseline = None if baseline is None else open_run(project.store, baseline)
        failed = options.get("failed")
        self._failed = None if failed is None else open_run(project.store, failed)

    def plan(
        self, target: Target | None, cases: Any, *, is_listed: bool = True, is_batch: bool = False
    ) -> Job:
        source, subset = self.source(target, cases, is_batch=is_batch)
        return plan_run(
            self.project,
            target,
            source,
            check=self._check,
            is_listed=is_listed,
            is_batch=is_batch,
            subset=subset,
        )

    async def estimate(self, target: Target | None, cases: Any) -> Estimate:
        source, _ = self.source(target, cases)
        return await estimate_run(self.project, target, source)

    def source(
        self, target: Target | None, cases: Any, *, is_batch: bool = False
    ) -> tuple[Source, str | None]:
        """The chosen cases, and the name of the subset if they are not all.

        `cases` may also be a run, which stands for its own. None is the run that `failed` names.
        """
        if cases is None and self._failed:
            is_file = self._failed.record.spec.origin == "file"
            cases = self._failed.id if is_file else self._failed
        subset = Subset(self._options, self._failed)
        name = subset.name
        if isinstance(cases, Run):
            name = " ".join(filter(None, [cases.record.spec.subset, name])) or None
            source = stored_source(cases.store, cases.record)
        else:
            source = open_source(self.project, cases, target, bare=is_batch)
        chosen = subset.of(source.cases)
        if name and (output := self._options.get("output")):
            chosen = self._fitting(chosen, output)
        return source._replace(cases=self._told(source, chosen)), name

    def _fitting(self, subset: Iterable[Case], output: FilePath) -> Iterator[Case]:
        count = 0
        for case in subset:
            count += 1
            yield case
        check_subset_fits(output, count * self._options.get("repeats", 1))

    def _told(self, source: Source, cases: Iterable[Case]) -> Iterator[Case]:
        """The cases. Once they are read, the user is told which column became what."""
        yield from cases
        if reading := source.reading:
            if source.name and reading.columns:
                self._inform(str(reading))
            for note in reading.notes:
                self.notify(note)

    def check_files(self, spec: RunSpec) -> None:
        """Only a file of results may be replaced by its own run: the same rows, scored again."""
        output, source = self._options.get("output"), spec.source
        for path in self._options.get("reports", ()):
            check_apart(path, source)
        if not output:
            return
        if spec.subset and is_same_file(output, self._options.get("baseline")):
            raise UsageError(f"A subset cannot replace the baseline {output}. Name another file.")
        if spec.dataset_id is None and is_same_file(output, source):
            has_only_results = Path(output).suffix.lower() != ".xlsx" and holds_results(output)
            is_alike = spec.subset is None and "output_format" not in self._options
            if spec.calls_app or not (has_only_results and is_alike):
                check_apart(output, source)
        check_not_cases(output)

    def plan_resume(
        self,
        run: str,
        target: str | Target | Callable[..., Any] | None = None,
        *,
        has_begun: bool = False,
    ) -> Job:
        return plan_resume(self.project, run, target, check=self._check, has_begun=has_begun)

    def plan_rescore(self, run: str) -> Job:
        return plan_rescore(self.project, run, check=self._check)

    def _check(self, spec: RunSpec) -> None:
        self.check_files(spec)
        if self._baseline is None:
            return
        baseline = self._baseline.record
        names = {info.name for info in spec.evaluators}
        shares_metrics = any(info.name in names for info in baseline.spec.evaluators)
        if self._options.get("fail_on_regression") and not shares_metrics:
            raise UsageError(
                f"The baseline {baseline.id} has none of this run's metrics, so it can show no "
                "regression. Make a new one: run with --output FILE and without --baseline."
            )
        if not self._options.get("allow_mismatch"):
            planned = deepcopy(spec)
            add_files_of(baseline.spec, planned, self.project.settings.root)
            scored_alike(self._baseline, planned)

    async def execute(self, job: Job) -> Run:
        cluster, workers = self._options.get("cluster"), self._options.get("workers")
        if cluster or workers:
            from nilai.engine.cluster.coordinator import OnCluster

            job.executor = OnCluster(cluster, workers)
        for notice in job.notices:
            self.notify(notice)
        return await job.execute()

    def conclude(self, run: Run) -> Findings:
        """Compare and gate the run, and write its files. Nothing is printed before they are."""
        options = self._options
        output = options.get("output")
        moves_baseline = is_same_file(output, options.get("baseline"))
        if output and not moves_baseline:
            self.export(run, output)
        if baseline := self._baseline_for(run):
            from nilai.comparison.comparison import compare_runs

            allow_mismatch = options.get("allow_mismatch", False)
            run = replace(
                run,
                comparison=compare_runs(baseline, run, allow_mismatch=allow_mismatch),
                fails_on_regression=options.get("fail_on_regression", False),
            )
        if output and moves_baseline:
            self._move_baseline(run, output)
        findings = Findings(run, run.comparison, run.gates)
        for key in options.get("by", ()):
            try:
                findings.breakdowns[key] = run.breakdown(key)
            except UsageError as error:  # The run is done, and its own figures still count.
                self.notify(str(error))
        for path in options.get("reports", ()):
            write_report(path, findings)
            self.written.append(path)
        return findings

    def export(self, run: Run, path: FilePath) -> None:
        """A few errors are no reason to keep a file, unless it is the input or the baseline."""
        kept = (run.record.spec.source, self._options.get("baseline"))
        is_precious = any(is_same_file(path, other) for other in kept)
        try:
            if is_precious and not run.is_sound:
                check_no_loss(path, run.summary)
            run.export(path, self._options.get("output_format"))
        except FileKept as refusal:
            self.notify(str(refusal))
        else:
            self.written.append(path)

    def _move_baseline(self, run: Run, path: FilePath) -> None:
        """If a regression became the baseline, the same command would pass the next time."""
        if run.comparison and run.fails_on_regression and not run.comparison.gate.passed:
            self.notify(
                f"{path} is left as it was, because run {run.id} did not pass against it. "
                f"To accept the run: nilai eval:show {run.id} --output {path}"
            )
        else:
            self.export(run, path)

    def _baseline_for(self, run: Run) -> Run | None:
        """For a run that existed already, "latest" is the one before it."""
        found = self._baseline
        is_latest = self._options.get("baseline") == "latest"
        if found and is_latest and found.record.created >= run.record.created:
            return run_before(run)
        return found


def stored_source(store: Store, record: RunRecord) -> Source:
    spec = record.spec
    source = Source(
        stored_cases(store, record.id), spec.source, spec.dataset_id, spec.dataset_version
    )
    return source._replace(
        has_assertions=any(info.name == "assertions" for info in spec.evaluators)
    )


def numbered(path: FilePath, number: int) -> Path:
    """The file for one of several runs."""
    return Path(path).with_stem(f"{Path(path).stem}-{number}")
