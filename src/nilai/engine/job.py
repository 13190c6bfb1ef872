"""Works through what is left of a stored run, and saves its results in small batches.

A new run and a resumed one are the same thing here. Saving has a thread of its own, so that a
blocked app cannot hold results back.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

from msgspec.structs import replace

from nilai.blocking import in_thread
from nilai.engine.masked import Restorer
from nilai.engine.pipeline import Pipeline, Recipe, Save, open_pipeline
from nilai.errors import StopRun, StoreError, describe
from nilai.judge.budget import BudgetSpent, Limits, limited
from nilai.judge.protocol import metered
from nilai.project import Project
from nilai.records import ABSENT, Outcome, Result, Trace, Usage
from nilai.results.kinds import with_one_kind
from nilai.results.run import Run
from nilai.run_records import RunRecord
from nilai.store.database import Store, patiently
from nilai.store.housekeeping import forget_scores, mark_free
from nilai.store.results import Item, ResultRows, next_work, result_rows, save_results, tally
from nilai.store.runs import Lease
from nilai.store.traces import TraceRows, load_traces, save_traces, trace_rows
from nilai.targets.conversation import has_turns
from nilai.targets.function import FunctionTarget
from nilai.targets.simulated_user import has_goal
from nilai.tracing.frameworks import advice_on_tracing, shows_inner_work
from nilai.tracing.masking import CaseMaskers, Masker
from nilai.versions.files import FilesRead, carry_over
from nilai.versions.sources import is_own

_FLUSH_SECONDS = 0.2
_HEARTBEAT_SECONDS = 1
_BATCH_CHARACTERS = 1_000_000
_BACKLOG_CHARACTERS = 8_000_000
_ROW_OVERHEAD = 500
_UNSAVABLE = (ArithmeticError, RecursionError, TypeError, ValueError)


class Writer:
    """The writing thread calls `on_stop` when someone cancels the run, or the store fails."""

    def __init__(
        self,
        store: Store,
        record: RunRecord,
        lease: Lease,
        masker: Masker,
        on_stop: Callable[[str], None],
    ) -> None:
        self._store, self._record, self._lease = store, record, lease
        self._maskers, self._on_stop = CaseMaskers(masker), on_stop
        self._lock = threading.Lock()
        self._results: dict[int, ResultRows] = {}
        # Most are replaced by their scored result before the next write, so their rows can wait.
        self._answers: dict[int, tuple[Result, Masker]] = {}
        self._traces: list[TraceRows] = []
        self._size = 0
        self._wake = threading.Event()
        self._closing = False
        self.replaces: set[int] = set()
        """Positions whose earlier scores must go when their new result is saved."""
        self.error: Exception | None = None
        self._thread = threading.Thread(
            target=self._write_until_closed, name="nilai-writer", daemon=True
        )
        self._thread.start()

    def save(self, result: Result, traces: Sequence[Trace]) -> Result:
        """Returns what is saved. A value that the store cannot hold is an error of its case."""
        try:
            self._add(result, traces)
        except _UNSAVABLE as error:
            result = _unsaved(result, f"The result cannot be saved: {describe(error)}")
            self._add(result, ())
        return result

    def _add(self, result: Result, traces: Sequence[Trace]) -> None:
        record = self._record
        masker = self._maskers.of(result, traces)
        rows = None if result.pending else result_rows(record.id, result, masker)
        added = [
            trace_rows(trace, masker, label=record.spec.label, run_id=record.id) for trace in traces
        ]
        size = _ROW_OVERHEAD + sum(trace.size for trace in added) + (rows.size if rows else 0)
        with self._lock:
            if rows:
                self._results[result.position] = rows
                self._answers.pop(result.position, None)
            else:
                self._answers[result.position] = result, masker
            self._traces += added
            self._size += size
        if self._size > _BATCH_CHARACTERS and not self._wake.is_set():
            self._wake.set()

    async def keep_up(self) -> None:
        """Wait while too much is unsaved, so that memory stays flat when the store is slow."""
        while self._size > _BACKLOG_CHARACTERS and self.error is None:
            await asyncio.sleep(0.005)

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        self._thread.join()

    def _write_until_closed(self) -> None:
        last_write = time.monotonic()
        try:
            while True:
                self._wake.wait(_FLUSH_SECONDS)
                self._wake.clear()
                is_last = self._closing
                with self._lock:
                    results, answers, traces = self._results, self._answers, self._traces
                    self._results, self._answers, self._traces, self._size = {}, {}, [], 0
                for position, (answer, masker) in answers.items():
                    with suppress(*_UNSAVABLE):  # Its scored result will say so.
                        results[position] = result_rows(self._record.id, answer, masker)
                if results or traces or time.monotonic() - last_write > _HEARTBEAT_SECONDS:
                    patiently(self._write, results, traces)
                    last_write = time.monotonic()
                if is_last:
                    return
        except Exception as error:
            self.error = error
            self._on_stop(str(error))

    def _write(self, results: dict[int, ResultRows], traces: list[TraceRows]) -> None:
        stale = [position for position in results if position in self.replaces]
        with self._store.writing() as connection:
            if self._lease.renew(connection):
                self._on_stop("Cancelled.")
            save_results(connection, self._record.id, list(results.values()), stale)
            save_traces(connection, traces)
        self.replaces.difference_update(stale)


def _unsaved(result: Result, cause: str) -> Result:
    sample = replace(result.sample, output=ABSENT, context=None, trace_ids=[], error=cause)
    names = dict.fromkeys(outcome.evaluator for outcome in result.outcomes)
    outcomes = [Outcome(name, "errored", reason=cause) for name in names]
    return replace(result, sample=sample, outcomes=outcomes)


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
                    self._page = (await in_thread(patiently, self._read_page, self._after))[::-1]
                    self._is_open = bool(self._page)
                    self._after = self._page[0].position if self._page else self._after
        return self._page.pop() if self._is_open else None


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
        return FilesRead(spec.files_by_reader, settings.root, settings.app, self._on_changed_file)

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
        judged = {
            info.name
            for info in record.spec.evaluators
            if any(stage in (info.judge_identity or "") for stage in mixed)
        }
        forget_scores(self.store, record, judged)
        self.positions = None
        return True

    async def _execute_once(self) -> Run:
        lease = Lease(self.store, self.record)
        await in_thread(patiently, lease.acquire)
        try:
            return await self._execute(lease)
        except StoreError as error:
            raise StopRun(
                f"{error} Run {self.record.id} stopped; eval:resume finishes it."
            ) from error

    async def _execute(self, lease: Lease) -> Run:
        record, masker = self.record, self._masker
        writer = Writer(self.store, record, lease, masker, self.stop)
        try:
            await self._work(writer)
            if self._has_inner_spans is False and isinstance(self.recipe.target, FunctionTarget):
                notes = [*record.spec.notes, *advice_on_tracing(is_own)]
                record.spec.notes = list(dict.fromkeys(notes))
        except (StopRun, StoreError) as error:
            self.fatal_error = None if isinstance(error, BudgetSpent) else error
            self.stop(str(error))
        except BaseException:
            self.stop("Interrupted.")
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
            result = writer.save(result, traces)
            if not result.pending:
                record.done += 1
                self.errored += result.errored
                self.failed += result.failed

        with (
            metered(spending.judge),
            metered(self.spent),
            limited(self.limits, self.spent),
            self.files.following(),
        ):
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
        reads = {field for evaluator in self.recipe.evaluators for field in evaluator.reads}
        reads_trace = bool(reads & {"trace", "context"})
        wanting = [
            (item, trace_ids[0])
            for item in page
            if (trace_ids := (item.previous.sample if item.previous else item.case).trace_ids)
            and (reads_trace or has_turns(item.case.input) or has_goal(item.case.input))
        ]
        traces = load_traces(self.store, [key for _, key in wanting]) if wanting else {}
        for item, key in wanting:
            item.trace = traces.get(key)
        for item in page:
            self._restorer.restore(item)
        return page

    def _release(self, lease: Lease, masker: Masker) -> None:
        record = self.record
        self.files.leave_out_changed_databases()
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
