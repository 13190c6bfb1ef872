"""The run's side: connects to Dask, keeps every worker fed, and hands on a lost worker's cases."""

import asyncio
import logging
import os
import secrets
import socket
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec

from nilai.blocking import in_thread
from nilai.engine.cluster import worker as remote
from nilai.engine.cluster.messages import Briefing, Bundle, Report
from nilai.engine.cluster.objects import packed_objects
from nilai.engine.job import Feed, Job
from nilai.engine.pipeline import Save, sample_of
from nilai.errors import NilaiError, StopRun, UsageError, describe
from nilai.judge.budget import app_within_budget
from nilai.judge.protocol import report_usage
from nilai.records import Outcome, Result, Trace
from nilai.store.results import Item
from nilai.values import clip, encode

MAX_WORKERS = 256
_CONNECT_SECONDS = 10

_POLL_SECONDS = 0.25
_NO_WORKER_SECONDS = 60
_MOST_QUEUED = 4000
# A case that was on two workers when they died goes alone next, so a third death is its doing.
_LOSSES_UNTIL_ALONE = 2


def check_cluster(address: str | None, workers: int | None) -> None:
    if address and workers:
        raise UsageError("Give either --cluster or --workers.")
    if workers and workers > MAX_WORKERS:
        raise UsageError(f"--workers takes at most {MAX_WORKERS}. For more, use --cluster.")
    if find_spec("distributed") is None:
        raise UsageError(
            "--workers and --cluster need Dask. Install nilai with the 'cluster' extra."
        )


@asynccontextmanager
async def connect(address: str | None, workers: int | None) -> AsyncIterator[Any]:
    import dask.config
    import distributed

    async with AsyncExitStack() as opened:
        logger = logging.getLogger("distributed")
        opened.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.CRITICAL)  # A lost worker is handled, and is not news.
        cluster: Any = address
        if workers:
            # Without these, Dask forbids child processes and gives numeric libraries one thread.
            opened.enter_context(
                dask.config.set({"distributed.worker.daemon": False, _PRESET_VARIABLES: {}})
            )
            cluster = await opened.enter_async_context(_local_cluster(workers))
        try:
            client = distributed.Client(
                cluster, asynchronous=True, set_as_default=False, timeout=_CONNECT_SECONDS
            )
            opened.push_async_callback(client.close)  # Also if it fails to start.
            await client
        except (OSError, ValueError, TypeError) as error:
            raise StopRun(
                f"Cannot reach a Dask scheduler at {address}: {describe(error)}"
            ) from None
        yield client


_PRESET_VARIABLES = "distributed.nanny.pre-spawn-environ"


def _local_cluster(workers: int) -> Any:
    from distributed import LocalCluster

    cores = os.environ.get("NILAI_JUDGE_THREADS") or str(max(1, (os.cpu_count() or 1) // workers))
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        memory_limit=0,
        host="127.0.0.1",
        # A scheduler runs any code that reaches it, so throwaway keys keep other users out.
        security=True,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        silence_logs=logging.CRITICAL,
        env={"NILAI_JUDGE_THREADS": cores},
        asynchronous=True,
    )


@dataclass
class OnCluster:
    """An executor for `Job`: a Dask scheduler's address, or a number of local processes."""

    address: str | None = None
    workers: int | None = None

    async def __call__(self, job: Job, feed: Feed, save: Save) -> None:
        objects = packed_objects(job)
        async with connect(self.address, self.workers) as client:
            await _Coordinator(client, job, feed, save, objects).run()


class _Coordinator:
    def __init__(
        self, client: Any, job: Job, feed: Feed, save: Save, objects: bytes | None
    ) -> None:
        self._client, self._job, self._feed, self._save = client, job, feed, save
        settings = job.project.settings
        self._bundle = Bundle(settings)
        spec = job.record.spec
        self._briefing = Briefing(
            session=secrets.token_hex(8),
            settings=settings,
            spec=spec if job.recipe.target else msgspec.structs.replace(spec, target=None),
            context=job.recipe.context,
            host=socket.gethostname(),
            working_folder=Path.cwd(),
            bundle_folder=self._bundle.folder,
            code_digest=self._bundle.code_digest,
            objects=objects,
        )
        # Each worker makes at least one call at a time, so there may be no more than the limit.
        limits = [
            settings.concurrency,
            *(table.get("concurrency") for table in settings.providers.values()),
        ]
        self._most_workers = min(
            (limit for limit in limits if isinstance(limit, int)), default=None
        )
        self._serving: dict[str, asyncio.Task[None]] = {}
        self._held: dict[str, dict[int, Item]] = {}
        self._returned: deque[Item] = deque()
        self._losses: Counter[int] = Counter()
        self._out = 0
        self._is_drained = False
        self._last_report, self._last_fault = time.monotonic(), "none has joined the scheduler"

    @property
    def _is_done(self) -> bool:
        return self._is_drained and not self._out and not self._returned

    async def run(self) -> None:
        try:
            while not self._is_done:
                present = await self._worker_addresses()
                self._drop_lost(present)
                joined = sorted(present - self._serving.keys())
                if self._most_workers is None:
                    room = len(joined)
                else:
                    room = self._most_workers - len(self._serving)
                self._serving |= {
                    address: asyncio.create_task(self._serve(address)) for address in joined[:room]
                }
                if time.monotonic() - self._last_report > _NO_WORKER_SECONDS:
                    raise StopRun(
                        f"No worker has answered for {_NO_WORKER_SECONDS} s: {self._last_fault}."
                    )
                pause = asyncio.create_task(asyncio.sleep(_POLL_SECONDS))
                await asyncio.wait(
                    [pause, *self._serving.values()], return_when=asyncio.FIRST_COMPLETED
                )
                pause.cancel()
        finally:
            for task in self._serving.values():
                task.cancel()
            closing = (
                self._call(address, remote.close_session, self._briefing.session)
                for address in self._serving
            )
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    asyncio.gather(*self._serving.values(), *closing, return_exceptions=True), 6
                )

    def _drop_lost(self, present: set[str]) -> None:
        for address, task in list(self._serving.items()):
            if task.done():
                task.result()
            if task.done() or address not in present:
                self._serving.pop(address).cancel()
                self._take_back(self._held.pop(address, {}))

    async def _worker_addresses(self) -> set[str]:
        try:
            return set(await self._client.nthreads())
        except Exception as error:
            raise StopRun(f"The Dask scheduler has gone: {describe(error)}") from None

    async def _call(self, address: str, function: Callable[..., Any], *args: Any) -> Any:
        return (await self._client.run(function, *args, workers=[address]))[address]

    async def _serve(self, address: str) -> None:
        held = self._held[address] = {}
        try:
            await self._open(address)
            finished = 0
            while not self._is_done:
                # A worker that joins late brings a share of the budget of its own.
                async with app_within_budget():
                    items = await self._next_items(held, finished)
                finished = await self._exchange(address, items, held)
                if not held and self._is_drained:
                    await asyncio.sleep(0.01)
        except NilaiError:
            raise
        except ImportError as error:
            raise StopRun(
                f"The worker {address} lacks a package: {describe(error)}. Install nilai there."
            ) from None
        except Exception as error:
            self._last_fault = describe(error)
            with suppress(Exception):
                await asyncio.wait_for(
                    self._call(address, remote.close_session, self._briefing.session), 1
                )
            await asyncio.sleep(_POLL_SECONDS)

    async def _open(self, address: str) -> None:
        is_shared = await self._call(address, remote.sees_project, self._briefing)
        archive = None if is_shared else await in_thread(lambda: self._bundle.archive)
        if archive and self._bundle.key_files:
            names = clip(", ".join(name.as_posix() for name in self._bundle.key_files), 300)
            note = f"The workers were not sent these files, which hold keys: {names}."
            spec = self._job.record.spec
            spec.notes = list(dict.fromkeys([*spec.notes, note]))
        briefing = self._briefing
        if total := briefing.settings.concurrency:
            share = msgspec.structs.replace(
                briefing.settings, concurrency=max(1, total // len(self._serving))
            )
            briefing = briefing._replace(settings=share)
        briefing = briefing._replace(limits=self._job.limits.divided(len(self._serving)))
        while not await self._call(address, remote.open_session, briefing, archive):
            self._last_fault = "the workers are busy with another run"
            await asyncio.sleep(_POLL_SECONDS)

    async def _next_items(self, held: dict[int, Item], just_finished: int) -> list[Item]:
        """Enough to keep the worker busy until the next exchange, up to its share of the rest."""
        record, workers = self._job.record, len(self._serving)
        if any(map(self._goes_alone, held.values())):
            return []
        window = max(1, self._job.recipe.window // (workers if self._job.recipe.concurrency else 1))
        share = (record.total - record.done) // workers + 1
        wanted = min(window + min(2 * just_finished, _MOST_QUEUED), share) - len(held)
        items: list[Item] = []
        while len(items) < wanted:
            if self._returned and self._goes_alone(self._returned[0]) and held:
                break
            if not (item := self._returned.popleft() if self._returned else await self._take()):
                break
            held[item.position] = item
            self._out += 1
            items.append(item)
            if self._goes_alone(item):
                break
        return items

    async def _take(self) -> Item | None:
        self._out += 1  # Else the run could look done while the last item is on its way here.
        try:
            item = await self._feed.take()
        finally:
            self._out -= 1
        self._is_drained |= item is None
        return item

    def _goes_alone(self, item: Item) -> bool:
        return self._losses.get(item.position, 0) >= _LOSSES_UNTIL_ALONE

    async def _exchange(self, address: str, items: list[Item], held: dict[int, Item]) -> int:
        reply = await self._call(
            address, remote.exchange, self._briefing.session, encode(items), len(self._serving)
        )
        report = msgspec.json.decode(reply, type=Report)
        self._last_report, before = time.monotonic(), len(held)
        report_usage(report.usage)
        for name in report.files_written:
            self._job.files.leave_out(name)
        for reading in report.files_read:
            self._job.files.add(*reading)
        for result, traces, usage in report.saved:
            self._save(result, traces, usage)
            if result.pending:
                _remember(held[result.position], result, traces)
            else:
                del held[result.position]
                self._out -= 1
        if report.fatal_error:
            raise StopRun(f"On the worker {address}: {report.fatal_error}")
        return before - len(held)

    def _take_back(self, held: dict[int, Item]) -> None:
        self._out -= len(held)
        for item in held.values():
            if self._goes_alone(item):
                self._save(self._crashed(item), ())
            else:
                self._losses[item.position] += 1
                self._returned.append(item)

    def _crashed(self, item: Item) -> Result:
        cause = f"A worker died each of the {_LOSSES_UNTIL_ALONE + 1} times that it had this case."
        sample = item.previous.sample if item.previous else sample_of(item)
        if self._job.recipe.target and (item.previous is None or sample.error):
            sample.error = cause
        errors = [
            Outcome(evaluator.name, "errored", reason=cause)
            for evaluator in self._job.recipe.evaluators
        ]
        return Result(item.position, sample, errors)


def _remember(item: Item, result: Result, traces: Sequence[Trace]) -> None:
    """Keep the app's answer with the item, so that another worker would not ask for it again."""
    item.previous = result
    item.trace = traces[-1] if traces else item.trace
