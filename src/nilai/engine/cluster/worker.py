"""A worker's side of a run: the usual pipeline on a thread, fed by calls from the run."""

import asyncio
import os
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, chdir
from copy import deepcopy
from pathlib import Path

import msgspec
from msgspec.structs import replace

from nilai.blocking import in_thread, run_blocking
from nilai.engine.cluster.messages import Briefing, Bundle, Report, Saved, unpack
from nilai.engine.cluster.objects import unpacked_objects
from nilai.engine.job import all_or_none
from nilai.engine.pipeline import Recipe, open_pipeline
from nilai.engine.plan import describe_run, evaluators_of
from nilai.engine.resume import outdated_evaluators, stored_recipe
from nilai.errors import StopRun, describe
from nilai.evaluators import evaluator
from nilai.judge.budget import BudgetSpent, limited
from nilai.judge.protocol import metered
from nilai.project import Project
from nilai.records import Result, Trace, Usage
from nilai.remote.pacing import share_limits
from nilai.sdk import decorators
from nilai.store.results import Item
from nilai.tracing.masking import CaseMaskers, Masker
from nilai.values import encode
from nilai.versions.files import FilesRead

_REPORT_SECONDS = 0.1
_ABANDONED_SECONDS = 20


class _Session:
    def __init__(self, briefing: Briefing, archive: bytes | None) -> None:
        self.id = briefing.session
        self.last_contact = time.monotonic()
        self.is_closing = False
        self._inbox: list[Item] = []
        self._saved: list[Saved] = []
        self._usage, self._reported = Usage(), Usage()
        self._spent = Usage()  # By the app too.
        self._fatal_error: str | None = None
        self._maskers = CaseMaskers(Masker())  # Only this machine knows its own keys.
        self._files: FilesRead | None = None
        self._written: set[str] = set()  # Those that the run has been told of.
        self._unfinished = 0
        self._lock = threading.Lock()
        self._has_news = threading.Event()
        self.thread = threading.Thread(
            target=self._serve, args=(briefing, archive), name="nilai-run", daemon=True
        )
        self.thread.start()

    def exchange(self, items: list[Item]) -> bytes:
        self.last_contact = time.monotonic()
        with self._lock:
            self._inbox += items
            self._unfinished += len(items)
        self._has_news.wait(_REPORT_SECONDS)
        with self._lock:
            self._has_news.clear()
            saved, self._saved = self._saved, []
            before, self._reported = self._reported, deepcopy(self._usage)
        report = Report(saved, self._reported.since(before), self._fatal_error)
        if files := self._files:
            # At once, since another worker may see the change before this one's case ends.
            files.leave_out_state()
            report.files_written = list(files.written - self._written)
            self._written.update(report.files_written)
        if files and saved:
            for reader, digests in files.digests.items():
                report.files_read += [(reader, *item) for item in list(digests.items())]
        return encode(report)

    def _save(
        self, result: Result, traces: Sequence[Trace] = (), usage: Usage | None = None
    ) -> None:
        if usage:
            self._spent.add(usage)
        result, traces = self._maskers.masked(result, traces)
        saved = replace(result), list(traces), usage
        with self._lock:
            self._saved.append(saved)
            self._unfinished -= not result.pending
            if not self._unfinished:
                self._has_news.set()

    def _serve(self, briefing: Briefing, archive: bytes | None) -> None:
        try:
            with (
                ExitStack() as cleanup,
                metered(self._usage),
                metered(self._spent),
                limited(briefing.limits, self._spent),
            ):
                recipe, settings = _recipe(briefing, archive, cleanup), briefing.settings
                unread: dict[str, dict[str, str]] = {
                    reader: {} for reader in briefing.spec.files_by_reader
                }
                self._files = FilesRead(unread, settings.root, settings.app)
                with self._files.following():
                    run_blocking(self._work(recipe))
        except BudgetSpent as error:
            self._fatal_error = f"{error} Each worker has a share of the budget."
        except Exception as error:
            self._fatal_error = Masker().text(describe(error))

    async def _work(self, recipe: Recipe) -> None:
        queue: asyncio.Queue[Item] = asyncio.Queue()

        async def work() -> None:
            while True:
                await pipeline.process(await queue.get(), self._save)

        async def receive() -> None:
            while not self.is_closing and time.monotonic() - self.last_contact < _ABANDONED_SECONDS:
                with self._lock:
                    arrived, self._inbox = self._inbox, []
                for item in arrived:
                    queue.put_nowait(item)
                await asyncio.sleep(0.005)
            raise StopRun("It heard nothing from the run for too long.")

        async with open_pipeline(recipe) as pipeline:
            await all_or_none([receive(), *(work() for _ in range(recipe.window))])


def _recipe(briefing: Briefing, archive: bytes | None, cleanup: ExitStack) -> Recipe:
    _enter_project(briefing, archive, cleanup)
    settings, spec = briefing.settings, briefing.spec
    # A SQLite file is safe to share only within one machine.
    is_same_machine = archive is None and socket.gethostname() == briefing.host
    settings.cache &= "://" in settings.store or is_same_machine
    settings.calibration = False  # The run's own is in its spec.
    objects = unpacked_objects(briefing.objects)
    project = Project(
        settings=settings,
        command=spec.command,
        context=briefing.context,
        judge=objects.get("judge"),
        extractors=objects.get("extractors"),
        evaluators=objects.get("evaluators") or evaluators_of(spec),
    )
    cleanup.enter_context(project)
    if objects:  # They came from the run, so they are its own versions.
        target = project.target(objects["target"]) if "target" in objects else None
        return stored_recipe(project, spec, target)
    recipe = stored_recipe(project, spec)
    here = describe_run(project, recipe)
    changed = outdated_evaluators(spec.evaluators, here.evaluators)
    if changed or (recipe.target and here.target_version != spec.target_version):
        what = ", ".join(sorted(changed)) or "the app"
        raise StopRun(
            f"It has another version of {what}, or other settings. Set up each machine alike."
        )
    return recipe


def _enter_project(briefing: Briefing, archive: bytes | None, cleanup: ExitStack) -> None:
    """Move to the project's folder, or to a copy of it, until the run ends."""
    settings = briefing.settings
    working_folder, code_folder = briefing.working_folder, briefing.bundle_folder
    if archive is not None:
        scratch = cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        code_folder = Path(scratch).resolve()
        unpack(archive, code_folder)

        def moved(path: Path) -> Path:
            if not path.is_relative_to(briefing.bundle_folder):
                return code_folder
            return code_folder / path.relative_to(briefing.bundle_folder)

        settings.root, working_folder = moved(settings.root), moved(working_folder)
        if settings.app and Path(settings.app).is_absolute():
            settings.app = str(moved(Path(settings.app)))
    cleanup.enter_context(chdir(working_folder if working_folder.is_dir() else code_folder))
    cleanup.callback(_forget_app, code_folder, set(sys.modules), list(sys.path))
    sys.path += [os.getcwd(), str(code_folder)]


def _forget_app(folder: Path, earlier_modules: set[str], earlier_path: list[str]) -> None:
    """A worker outlives a run, and the next run may bring other code. Models stay loaded."""
    sys.path[:] = earlier_path
    decorators.flows.clear()
    evaluator.declared.clear()
    for name in sys.modules.keys() - earlier_modules:
        file = Path(getattr(sys.modules[name], "__dict__", {}).get("__file__") or os.devnull)
        if (
            file.is_relative_to(folder)
            and not file.is_relative_to(sys.prefix)
            and not name.startswith("nilai.")
        ):
            del sys.modules[name]


_session: _Session | None = None
_opening = threading.Lock()


async def sees_project(briefing: Briefing) -> bool:
    def has_same_code() -> bool:
        return (
            briefing.bundle_folder.is_dir()
            and Bundle(briefing.settings).code_digest == briefing.code_digest
        )

    return await in_thread(has_same_code)


async def open_session(briefing: Briefing, archive: bytes | None) -> bool:
    """False while another run has the worker, since a process has one app and working folder."""
    global _session
    with _opening:
        if _session and _session.thread.is_alive():
            return False
        _session = _Session(briefing, archive)
        return True


async def exchange(session: str, items: bytes, workers: int) -> bytes:
    """Take more items, and report what is finished."""
    if _session is None or _session.id != session:
        raise ConnectionError("This worker has left the run.")
    share_limits(workers)
    return await in_thread(_session.exchange, msgspec.json.decode(items, type=list[Item]))


async def close_session(session: str) -> None:
    if _session and _session.id == session:
        _session.is_closing = True
        await in_thread(_session.thread.join, 5)
