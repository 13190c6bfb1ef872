"""A test session's evaluations. Each is an unlisted run, and at the end they become one."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from msgspec.structs import replace

from nilai.api import Evaluators, TargetSpec, callers_project, finish, target_of
from nilai.engine.plan import preparing
from nilai.errors import UsageError
from nilai.options import EvaluateOptions, checked
from nilai.records import Case, Result
from nilai.results.files import scorer_version
from nilai.results.run import Run
from nilai.run_records import EvaluatorInfo, RunRecord, RunSpec
from nilai.running import Runner
from nilai.store.database import Store
from nilai.store.results import add_cases, add_results, delete_run, iter_results
from nilai.store.runs import find_run, publish_run
from nilai.store.traces import move_traces
from nilai.values import encode, fingerprint

_BATCH = 200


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
            add_cases(
                store,
                record.id,
                [(r.position, r.sample.repeat, encode(_case(r)).decode()) for r in batch],
            )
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


def _case(result: Result) -> Case:
    return Case(
        id=result.sample.case_id,
        **{name: getattr(result.sample, name) for name in Case.__struct_fields__ if name != "id"},
    )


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
