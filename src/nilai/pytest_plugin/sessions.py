"""A test session's evaluations. Each is an unlisted run, and at the end they become one.

A test's baseline is a run of its own, or its part of an earlier session's run.
"""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from nilai.api import Evaluators, TargetSpec, callers_project, finish, target_of
from nilai.comparison.baseline import RunLike, open_run
from nilai.engine.plan import preparing
from nilai.errors import UsageError
from nilai.options import EvaluateOptions, checked
from nilai.records import Case, Result
from nilai.results.files import export_run, scorer_version
from nilai.results.run import Run
from nilai.run_records import EvaluatorInfo, RunRecord, RunSpec
from nilai.running import Runner
from nilai.store.database import Store
from nilai.store.results import add_cases, add_results, delete_run, failed_case_ids, iter_results
from nilai.store.runs import find_run, publish_run
from nilai.store.traces import move_traces
from nilai.values import encode, fingerprint

_BATCH = 200
# With fewer cases, even a large loss is seldom clear, so the test could hardly fail.
_FEWEST_FOR_STATISTICS = 20


async def evaluate_part(
    store: str,
    on_planned: Callable[[str], None],
    target: TargetSpec,
    cases: Any,
    evaluators: Evaluators,
    options: dict[str, Any],
) -> Run:
    if "store" in options:
        raise UsageError(
            "A test session has one store. Choose it with --nilai-store or NILAI_STORE."
        )
    # The configured gates are for whole runs, and may name metrics that one test does not use.
    given = checked({"gates": [], **options, "store": store}, EvaluateOptions)
    with callers_project(given, evaluators, imports_app=isinstance(target, str)) as project:
        runner = Runner(project)
        job = runner.plan(target_of(project, target), cases, is_listed=False)
        on_planned(job.record.id)
        return await finish(runner, job)


def merge_parts(location: str, parts: Sequence[tuple[str, str]]) -> list[str]:
    """Join (test, run id) parts into a run for each number of repeats, and describe those."""
    with Store(location) as store:
        by_repeats = defaultdict(list)
        # A test that was run again, as by a plugin for flaky tests, counts once.
        for test, run_id in sorted(dict(parts).items()):
            record = find_run(store, run_id)
            by_repeats[record.spec.repeats].append((test, record))
        merged = [
            repr(_merged(store, by_repeats[repeats], repeats))
            for repeats in sorted(by_repeats, reverse=True)
        ]
        for _, run_id in parts:
            delete_run(store, run_id)
    return merged


def _merged(store: Store, parts: list[tuple[str, RunRecord]], repeats: int) -> Run:
    first = parts[0][1].spec
    spec = RunSpec(
        "raw",
        settings=first.settings,
        source="pytest",
        repeats=repeats,
        git_commit=first.git_commit,
    )
    spec.evaluators = _evaluators([info for _, part in parts for info in part.spec.evaluators])
    spec.max_errors = sum(part.spec.max_errors for _, part in parts)
    spec.cases_digest = fingerprint(
        [(test, part.spec.cases_digest) for test, part in parts], size=8
    )
    with preparing(store, spec) as record:
        results = _renumbered(store, parts)
        while batch := list(islice(results, _BATCH)):
            add_cases(store, record.id, map(_case_row, batch))
            add_results(store, record.id, batch)
        move_traces(store, [part.id for _, part in parts], record.id)
        for _, part in parts:
            record.total, record.done = record.total + part.total, record.done + part.done
            record.spending.judge.add(part.spending.judge)
            record.spending.app.add(part.spending.app)
    publish_run(store, record, "finished" if record.done == record.total else "stopped")
    return Run.of(store, record.id)


def _renumbered(store: Store, parts: list[tuple[str, RunRecord]]) -> Iterator[Result]:
    start = 0
    for test, part in parts:
        for result in iter_results(store, part.id):
            result.position += start
            result.sample.case_id = f"{test}::{result.sample.case_id}"
            result.sample.metadata = {"test": test, **result.sample.metadata}
            yield result
        start += part.total


def _case_row(result: Result) -> tuple[int, int, str]:
    sample = result.sample
    fields = {name: getattr(sample, name) for name in Case.__struct_fields__ if name != "id"}
    return result.position, sample.repeat, encode(Case(id=sample.case_id, **fields)).decode()


def _evaluators(infos: list[EvaluatorInfo]) -> list[EvaluatorInfo]:
    """Tests may give one evaluator different settings. Its identity then covers them all."""
    variants: dict[str, dict[str, EvaluatorInfo]] = defaultdict(dict)
    for info in infos:
        variants[info.name].setdefault(scorer_version(info), info)
    merged = []
    for by_version in variants.values():
        info, *others = by_version.values()
        if others:
            info = replace(info, identity=fingerprint(sorted(by_version), size=6))
        merged.append(info)
    return merged


class Baseline:
    def __init__(self, store: Store, given: RunLike) -> None:
        self._run = open_run(store, given)
        self._by_test: dict[str, list[Result]] = defaultdict(list)
        for result in self._run.results():
            sample = result.sample
            test = str(sample.metadata.pop("test", ""))
            if sample.case_id.startswith(f"{test}::"):
                sample.case_id = sample.case_id.removeprefix(f"{test}::")
                self._by_test[test].append(result)

    def of(self, test: str) -> Run | None:
        """None for a test that the earlier session did not have."""
        run = self._run
        if not self._by_test:
            return run
        if test not in self._by_test:
            return None
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "baseline.jsonl")
            export_run(run.record, self._by_test[test], list(run.metrics), path)
            return open_run(run.store, path)


def newly_failing(run: Run) -> str | None:
    """A small test fails on any case that did not fail in its baseline."""
    comparison = run.comparison
    if not (comparison and run.fails_on_regression) or comparison.paired >= _FEWEST_FOR_STATISTICS:
        return None
    baseline = comparison.baseline
    new = failed_case_ids(run.store, run.id) - failed_case_ids(baseline.store, baseline.id)
    return f"{len(new):,} failed that did not fail in the baseline." if new else None
