"""Works through what is left of a stored run. A new run and a resumed one are the same here."""

import asyncio
import gc
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

from nilai.blocking import in_thread
from nilai.engine.masked import Restorer
from nilai.engine.pipeline import Pipeline, Recipe, Save, open_pipeline
from nilai.engine.writer import Writer
from nilai.errors import StopRun, StoreError
from nilai.judge.budget import BudgetSpent, Limits, limited
from nilai.judge.protocol import metered
from nilai.project import Project
from nilai.records import Result, Trace, Usage
from nilai.results.run import Run, with_one_kind
from nilai.run_records import RunRecord
from nilai.store.database import Store, patiently
from nilai.store.results import Item, next_work, tally
from nilai.store.run_edits import forget_scores, mark_free
from nilai.store.runs import Lease
from nilai.store.traces import load_traces
from nilai.targets.conversation import has_turns
from nilai.targets.function import FunctionTarget
from nilai.targets.simulated_user import has_goal
from nilai.tracing.frameworks import advice_on_tracing, shows_inner_work
from nilai.tracing.masking import Masker
from nilai.versions.files import FilesRead, carry_over
from nilai.versions.sources import is_own

_OBJECTS_A_COLLECTION = 20_000


class Feed:
    """Hands out the run's unfinished positions, which it reads from the store page by page."""

    def __init__(self, read_page: Callable[[int], list[Item]], writer: Writer) -> None:
        self._read_page, self._writer = read_page, writer
        self._page: list[Item] = []
        self._after = -1
        self._is_open = True
        self._reading = asyncio.Lock()

    async def take(self) -> Item | None:
        await self._writer.keep_up()
        while self._is_open and not self._page:
            async with self._reading:
                if self._is_open and not self._page:
                    await self._turn_page()
        return self._page.pop() if self._is_open else None

    async def _turn_page(self) -> None:
        page = await in_thread(patiently, self._read_page, self._after)
        if page:
            self._page, self._after = page[::-1], page[-1].position
        else:
            self._is_open = False


class Executor(Protocol):
    async def __call__(self, job: "Job", feed: Feed, save: Save) -> None:
        """Finish every item of the feed."""


async def in_this_process(job: "Job", feed: Feed, save: Save) -> None:
    async def work() -> None:
        while item := await feed.take():
            await pipeline.process(item, save)

    async with open_pipeline(job.recipe) as pipeline:
        job.pipeline = pipeline
        await all_or_none([work() for _ in range(min(job.recipe.window, job.record.total))])


async def all_or_none(coroutines: Sequence[Coroutine[Any, Any, None]]) -> None:
    """Run them together. The first error cancels the rest and is raised as itself."""
    try:
        async with asyncio.TaskGroup() as group:
            for coroutine in coroutines:
                group.create_task(coroutine)
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


@contextmanager
def _fewer_collections() -> Iterator[None]:
    """A run makes many objects and few cycles, so the collector may look for them less often."""
    usual = gc.get_threshold()[0]
    is_frequent = 0 < usual < _OBJECTS_A_COLLECTION  # Else another run has seen to it.
    if is_frequent:
        gc.set_threshold(_OBJECTS_A_COLLECTION)
    try:
        yield
    finally:
        if is_frequent:
            gc.set_threshold(usual)


@dataclass
class Job:
    project: Project
    record: RunRecord
    recipe: Recipe
    executor: Executor = in_this_process
    notices: list[str] = field(default_factory=list)
    """What the user should know before the run starts."""
    positions: Sequence[int] | None = None
    """If given, only these are worked on. They are sorted."""
    spent: Usage = field(default_factory=Usage)
    """What counts against the budget from earlier executions, of this job or of others."""
    errored: int = 0
    failed: int = 0
    pipeline: Pipeline | None = None
    fatal_error: Exception | None = None
    _stop: Callable[[], object] | None = None
    stop_reason: str | None = None
    is_interrupted: bool = False
    _has_inner_spans: bool | None = None  # None until the app has answered.

    @property
    def store(self) -> Store:
        return self.project.store

    @property
    def limits(self) -> Limits:
        options = self.project.options
        return Limits(options.get("max_tokens"), options.get("max_cost"))

    @cached_property
    def _masker(self) -> Masker:
        return self.project.masker(self.recipe.context, self.recipe.target)

    @cached_property
    def _restorer(self) -> Restorer:
        spec, recipe = self.record.spec, self.recipe
        return Restorer(self.project, spec, recipe.target, recipe.evaluators, self._masker)

    @cached_property
    def files(self) -> FilesRead:
        spec, settings = self.record.spec, self.project.settings
        carry_over(spec.files, (settings.root, spec.target, spec.target_version))
        for info in spec.evaluators:
            carry_over(info.files, (settings.root, info.identity))
        files = FilesRead(spec.files_by_reader, settings.root, settings.app, self._on_changed_file)
        options = self.project.options
        for path in filter(None, [options.get("output"), *options.get("reports", ())]):
            files.leave_out_written(path)
        return files

    def _on_changed_file(self, name: str) -> None:
        spec, change = self.record.spec, f"The file {name} changed during the run."
        spec.notes = list(dict.fromkeys([*spec.notes, change]))
        if spec.origin != "watch" and not self.project.options.get("allow_changes"):
            self.stop(f"{change} Start a new run, or resume with --allow-changes.")

    def stop(self, reason: str) -> None:
        """End the run in a state that resumes. Any thread or signal handler may call this."""
        self.stop_reason = self.stop_reason or reason
        if self._stop:
            with suppress(RuntimeError):  # Its loop has closed.
                self._stop()

    def interrupt(self) -> None:
        """Stop because the user wants the whole command to end."""
        self.is_interrupted = True
        self.stop("Interrupted.")

    async def execute(self) -> Run:
        run = await self._execute_once()
        if self._forget_mixed_scores():
            self.errored = self.failed = 0
            run = await self._execute_once()
        return run

    def _forget_mixed_scores(self) -> bool:
        """If another model began to answer under a judge's name, it must score every case."""
        record, usage = self.record, self.record.spending.judge
        mixed = [stage for stage, names in usage.models.items() if len(names) > 1]
        if not mixed or record.status != "finished" or self.stop_reason:
            return False
        usage.models = {stage: names for stage, names in usage.models.items() if stage not in mixed}
        judged = set()
        for info in record.spec.evaluators:
            if any(stage in (info.judge_identity or "") for stage in mixed):
                judged.add(info.name)
        forget_scores(self.store, record, judged)
        self.positions = None
        return True

    async def _execute_once(self) -> Run:
        lease = Lease(self.store, self.record)
        await in_thread(patiently, lease.acquire)
        try:
            with _fewer_collections(), self.files.following():
                return await self._execute(lease)
        except StoreError as error:
            raise StopRun(
                f"{error} Run {self.record.id} stopped; eval:resume finishes it."
            ) from error

    async def _execute(self, lease: Lease) -> Run:
        record, masker = self.record, self._masker
        writer = Writer(self.store, record, lease, masker, self.stop, self.files.leave_out_state)
        try:
            await self._work(writer)
            if self._has_inner_spans is False and isinstance(self.recipe.target, FunctionTarget):
                notes = [*record.spec.notes, *advice_on_tracing(is_own)]
                record.spec.notes = list(dict.fromkeys(notes))
        except (StopRun, StoreError) as error:
            self.fatal_error = None if isinstance(error, BudgetSpent) else error
            self.stop(str(error))
        except BaseException:
            self.interrupt()
            raise
        finally:
            # Not awaited, so that a second cancellation cannot cut the last save short.
            writer.close()
            try:
                self._release(lease, masker)
            except StoreError as error:
                raise writer.error or error from None
        if writer.error:
            raise writer.error
        return await in_thread(patiently, lambda: with_one_kind(Run.of(self.store, record.id)))

    async def _work(self, writer: Writer) -> None:
        record, spending = self.record, self.record.spending
        before = await in_thread(patiently, tally, self.store, record.id)
        record.done = before.done - (before.errored if self.positions is None else 0)
        feed = Feed(lambda after: self._read_page(after, writer), writer)

        def save(result: Result, traces: Sequence[Trace] = (), usage: Usage | None = None) -> None:
            if traces and result.sample.error is None and not self._has_inner_spans:
                self._has_inner_spans = any(map(shows_inner_work, traces))
            if usage and usage.calls:
                spending.app.add(usage)
                self.spent.add(usage)
            writer.save(result, traces)
            if not result.pending:
                record.done += 1
                self.errored += result.errored
                self.failed += result.failed

        with metered(spending.judge), metered(self.spent), limited(self.limits, self.spent):
            working = asyncio.create_task(self.executor(self, feed, save))
        loop = asyncio.get_running_loop()
        self._stop = lambda: loop.call_soon_threadsafe(working.cancel)
        if self.stop_reason:
            self._stop()
        try:
            await asyncio.wait([working])
        finally:
            if working.cancel():
                await asyncio.wait([working])
        if not working.cancelled():
            working.result()

    def _read_page(self, after: int, writer: Writer) -> list[Item]:
        page = next_work(self.store, self.record.id, after, self.positions)
        writer.replaces.update(work.position for work in page if work.previous)
        self._add_stored_traces(page)
        self._restorer.restore(page)
        return page

    def _add_stored_traces(self, page: list[Item]) -> None:
        """Only where an evaluator will read one, or a conversation must be split by it."""
        reads = {field for evaluator in self.recipe.evaluators for field in evaluator.reads}
        reads_trace = bool(reads & {"trace", "context"})
        wanting: list[tuple[Item, str]] = []
        for item in page:
            row = item.previous.sample if item.previous else item.case
            given = item.case.input
            if row.trace_ids and (reads_trace or has_turns(given) or has_goal(given)):
                wanting.append((item, row.trace_ids[0]))
        if wanting:
            traces = load_traces(self.store, [trace_id for _, trace_id in wanting])
            for item, trace_id in wanting:
                item.trace = traces.get(trace_id)

    def _release(self, lease: Lease, masker: Masker) -> None:
        record = self.record
        self.files.leave_out_state()
        record.done = patiently(tally, self.store, record.id).done
        record.status = "finished" if record.done == record.total else "stopped"
        if record.status == "finished":
            record.spec.dropped = False
        else:
            usual = "Interrupted." if self.positions is None else "It is waiting for its turn."
            record.stop_reason = masker.text(self.stop_reason or usual)
        usage = record.spending.app
        if usage.calls and usage.cost is not None:
            # This app shows its model calls, so an answer that shows none cost nothing.
            patiently(mark_free, self.store, record.id)
        patiently(lease.release)
