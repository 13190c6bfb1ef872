"""Scores a sample of a flow's traces as they arrive. The scores gather in one run, which grows."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from nilai.blocking import in_thread
from nilai.engine.extraction import calls_of, extracted_case, extractors_of
from nilai.engine.job import Feed, Job, all_or_none
from nilai.engine.pipeline import Save, open_pipeline
from nilai.engine.plan import as_recorded, describe_run, make_recipe, preparing
from nilai.errors import UsageError
from nilai.project import Project
from nilai.run_records import RunRecord, RunSpec
from nilai.store.database import patiently
from nilai.store.results import Item
from nilai.store.runs import list_runs
from nilai.store.traces import load_traces
from nilai.store.watches import Taken, count_taken, next_arrivals, take
from nilai.tracing.extractors import Extractors
from nilai.values import encode, fingerprint
from nilai.versions.files import digests_now

QUIET_SECONDS = 6.0
"""An exporter holds spans back for up to five seconds, so part of a trace can be that late."""

_POLL_SECONDS = 0.25


@contextmanager
def plan_watch(
    project: Project,
    flow: str,
    *,
    share: float = 1.0,
    quiet: float = QUIET_SECONDS,
) -> Iterator[Job]:
    """A job that goes on until it is stopped. It continues an earlier one with these settings."""
    if not 0 < share <= 1:
        raise UsageError(f"--sample is a share above 0 and at most 1, such as 0.1, not {share:g}.")
    recipe = make_recipe(project, None)
    if not recipe.evaluators:
        raise UsageError("A watch needs at least one evaluator. Name some with --evaluators.")
    with extractors_of(project, flow) as extractors:
        spec = describe_run(project, recipe)
        spec.origin, spec.target = "watch", flow
        spec.source = f"{share:.4g} of live traces" if share < 1 else "live traces"
        spec.extractors = as_recorded(extractors.specs)
        record = _run_for(project, spec)
        record.total = count_taken(project.store, record.id)
        yield Job(
            project, record, recipe, executor=_Watcher(flow, extractors, share, quiet, record)
        )


def _run_for(project: Project, spec: RunSpec) -> RunRecord:
    def settings(of: RunSpec) -> tuple[object, ...]:
        return (
            of.source,
            of.extractors,
            [(each.name, each.identity, each.judge_identity) for each in of.evaluators],
        )

    earlier = (
        record
        for record in list_runs(project.store, target=spec.target)
        if record.spec.origin == "watch"
    )
    if (record := next(earlier, None)) and settings(record.spec) == settings(spec):
        read = record.spec.files_by_reader.values()
        if all(digests_now(files, project.settings.root) == files for files in read):
            return record
    with preparing(project.store, spec) as record:
        return record


def is_sampled(trace_id: str, share: float) -> bool:
    """By the id alone, so a trace that is sent again gets the same answer."""
    return int(fingerprint(trace_id, size=6), 16) < share * 2**48


class _Watcher:
    def __init__(
        self, flow: str, extractors: Extractors, share: float, quiet: float, record: RunRecord
    ) -> None:
        self._flow, self._extractors, self._share, self._quiet = flow, extractors, share, quiet
        self._cursor = int(record.created * 1e9), ""

    async def __call__(self, job: Job, feed: Feed, save: Save) -> None:
        waiting: asyncio.Queue[Item] = asyncio.Queue(job.recipe.window)

        async def supply() -> None:
            while item := await feed.take():  # What an earlier watch left unfinished.
                await waiting.put(item)
            while True:
                items = await in_thread(patiently, self._take_page, job)
                for item in items or ():
                    await waiting.put(item)
                await asyncio.sleep(_POLL_SECONDS if items is None else 0)

        async def work() -> None:
            while True:
                await pipeline.process(await waiting.get(), save)

        async with open_pipeline(job.recipe) as pipeline:
            job.pipeline = pipeline
            await all_or_none([supply(), *(work() for _ in range(job.recipe.window))])

    def _take_page(self, job: Job) -> list[Item] | None:
        """None when nothing new has arrived."""
        record, before = job.record, time.time_ns() - int(self._quiet * 1e9)
        if not (page := next_arrivals(job.store, record.id, self._flow, self._cursor, before)):
            self._cursor = max(self._cursor, (before - 10**9, ""))
            return None
        traces = load_traces(
            job.store, [trace_id for _, trace_id in page if is_sampled(trace_id, self._share)]
        )
        items: list[Item] = []
        taken = []
        for trace in sorted(traces.values(), key=lambda trace: trace.spans[0].start):
            for call in calls_of(self._flow, trace):
                case, position = extracted_case(call, self._extractors), record.total + len(items)
                case.id = f"{trace.id}-{call.root.id}"
                items.append(Item(position, 0, case, trace=call))
                taken.append(Taken(position, trace.id, call.root.start, encode(case).decode()))
        take(job.store, record.id, taken)
        record.total += len(items)
        self._cursor = page[-1]
        return items
