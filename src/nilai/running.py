"""The one way to run. Python, the commands, the pytest fixture and the UI all come through here.

A runner checks the options, plans a job, executes it, and concludes: it compares the run with
its baseline, applies the gates and writes the files.
"""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from nilai.comparison.baseline import check_comparable, open_run, run_before
from nilai.engine.job import Job
from nilai.engine.plan import plan_run
from nilai.engine.resume import plan_rescore, plan_resume
from nilai.errors import UsageError
from nilai.formats.export import check_output
from nilai.options import FilePath
from nilai.project import Project
from nilai.reports import check_report, write_report
from nilai.reports.findings import Findings
from nilai.results.gates import parse_gates
from nilai.results.run import Run
from nilai.run_records import RunSpec
from nilai.targets.target import Target

_log = logging.getLogger("nilai")


class Runner:
    """`notify` is told what the user should know besides the result."""

    def __init__(self, project: Project, notify: Callable[[str], None] = _log.warning) -> None:
        """Refuses now what would otherwise fail after the run was paid for."""
        self.project, self._notify = project, notify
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

    def plan(self, target: Target | None, cases: Any, *, is_listed: bool = True) -> Job:
        return plan_run(self.project, target, cases, check=self._check, is_listed=is_listed)

    def plan_resume(self, run: str, target: str | Target | Callable[..., Any] | None = None) -> Job:
        return plan_resume(self.project, run, target, check=self._check)

    def plan_rescore(self, run: str) -> Job:
        return plan_rescore(self.project, run, check=self._check)

    def _check(self, spec: RunSpec) -> None:
        if self._baseline is None:
            return
        baseline = self._baseline.record
        names = {info.name for info in spec.evaluators}
        shares_metrics = any(info.name in names for info in baseline.spec.evaluators)
        if self._options.get("fail_on_regression") and not shares_metrics:
            raise UsageError(
                f"The baseline {baseline.id} has none of this run's metrics, "
                "so it can show no regression."
            )
        if not self._options.get("allow_mismatch"):
            check_comparable(baseline, spec)

    async def execute(self, job: Job) -> Run:
        cluster, workers = self._options.get("cluster"), self._options.get("workers")
        if cluster or workers:
            from nilai.engine.cluster.coordinator import OnCluster

            job.executor = OnCluster(cluster, workers)
        for notice in job.notices:
            self._notify(notice)
        return await job.execute()

    def conclude(self, run: Run) -> Findings:
        """Compare and gate the run, and write its files. Nothing is printed before they are."""
        options = self._options
        if output := options.get("output"):
            run.export(output, options.get("output_format"))
            self.written.append(output)
        if baseline := self._baseline_for(run):
            from nilai.comparison.comparison import compare_runs

            allow_mismatch = options.get("allow_mismatch", False)
            run = replace(
                run,
                comparison=compare_runs(baseline, run, allow_mismatch=allow_mismatch),
                fails_on_regression=options.get("fail_on_regression", False),
            )
        findings = Findings(run, run.comparison, run.gates)
        for key in options.get("by", ()):
            try:
                findings.breakdowns[key] = run.breakdown(key)
            except UsageError as error:  # The run is done, and its own figures still count.
                self._notify(str(error))
        for path in options.get("reports", ()):
            write_report(path, findings)
            self.written.append(path)
        return findings

    def _baseline_for(self, run: Run) -> Run | None:
        """For a run that existed already, "latest" is the one before it."""
        found = self._baseline
        is_latest = self._options.get("baseline") == "latest"
        if found and is_latest and found.record.created >= run.record.created:
            return run_before(run)
        return found
