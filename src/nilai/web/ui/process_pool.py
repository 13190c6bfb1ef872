"""Keeps the user's code in child processes: a fresh one after each edit, and one for each task."""

import multiprocessing
import os
import threading
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil

from nilai.errors import AppError, NilaiError
from nilai.options import Options
from nilai.project import Project
from nilai.web.security import Refusal
from nilai.web.ui.app_process import EXIT_SECONDS, Catalog, Task, serve

MOST_WORKERS = 8
LOAD_SECONDS = 120

_CHECK_SECONDS = 0.5
_WIND_DOWN_SECONDS = 1.5
_WHY_LATE = "If it starts a server when imported, put that under `if __name__ == '__main__':`."
_CONFIG_FILES = ("nilai.toml", "pyproject.toml")


class Snapshot:
    """It goes by content, since a build step writes the same files anew at every start."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._taken = time.time_ns()
        self._seen = {path: (_modified(path), _digest(path)) for path in paths}
        self._has_changed = False

    def add(self, paths: Iterable[str], *, were_just_read: bool) -> None:
        for path in set(paths) - self._seen.keys():
            modified = _modified(path)
            self._seen[path] = modified, _digest(path)
            # If it was saved while the app loaded, there is no telling which text the app got.
            is_recent = self._taken < (modified or 0) < time.time_ns() and os.path.isfile(path)
            self._has_changed |= were_just_read and is_recent

    @property
    def has_changed(self) -> bool:
        for path, (modified, digest) in list(self._seen.items()):
            if (now := _modified(path)) != modified:
                self._seen[path] = now, digest
                self._has_changed |= _digest(path) != digest
        return self._has_changed


def _modified(path: str) -> int | None:
    try:
        return os.stat(path).st_mtime_ns
    except OSError:
        return None


def _digest(path: str) -> int | None:
    try:
        return hash(frozenset(os.listdir(path)) if os.path.isdir(path) else Path(path).read_bytes())
    except OSError:
        return None


class AppProcess:
    def __init__(self, options: Options, files: Sequence[str]) -> None:
        self.catalog: Catalog | None = None
        self.is_busy = False
        self.has_ended = False
        self.caller: str | None = None  # Who waits for its task, and may cancel it.
        self.is_cancelled = False
        self.loaded = threading.Event()
        self.freed = threading.Event()
        self._deadline = time.monotonic() + LOAD_SECONDS
        self._snapshot = Snapshot(files)
        self._may_build = "command" in options
        self._reply: Future[Any] = Future()
        self.last_reply: Any = None
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=(theirs, options), name="nilai-app")
        self._process.start()
        theirs.close()
        threading.Thread(target=self._listen, name="nilai-worker", daemon=True).start()

    @property
    def is_stale(self) -> bool:
        # A command may rebuild its files as it starts, and they are then half written.
        return (self.loaded.is_set() or not self._may_build) and self._snapshot.has_changed

    def give_up_if_late(self) -> None:
        if not self.loaded.is_set() and time.monotonic() > self._deadline:
            self.catalog = Catalog(
                error=f"The app has not loaded in {LOAD_SECONDS} seconds. {_WHY_LATE}"
            )
            self.kill()

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._receive(self._connection.recv())
        self._process.join(EXIT_SECONDS)
        ending = f"The app's process ended with status {self._process.exitcode}."
        self.catalog = self.catalog or Catalog(error=f"{ending} Its output is in the terminal.")
        self.has_ended = True
        self.loaded.set()
        if not self._reply.done():
            self._reply.set_exception(NilaiError(ending))

    def _receive(self, message: Any) -> None:
        if isinstance(message, NilaiError):
            self._reply.set_exception(message)
        elif isinstance(message, tuple):
            self.last_reply = message[0]
            self._reply.set_result(message[0])
        else:
            self._snapshot.add(message.files, were_just_read=self.catalog is None)
            if self._reply.done():
                self.is_busy, self.last_reply = False, None
                self.freed.set()
            self.catalog = message
            self.loaded.set()

    def reserve(self, caller: str | None) -> None:
        self._reply, self.is_busy, self.caller = Future(), True, caller
        self.freed.clear()

    @property
    def is_awaited(self) -> bool:
        return self.caller is not None and not self._reply.done() and not self.has_ended

    def call(self, task: Task, seconds: float | None) -> Any:
        self.loaded.wait()
        if self.catalog and self.catalog.error:
            raise AppError(self.catalog.error)
        with suppress(OSError):  # If it has ended, the reply says so.
            self._connection.send(task)
        try:
            return self._reply.result(seconds)
        except TimeoutError:
            self.kill()
            raise NilaiError(
                f"The app blocked for {seconds:g} seconds, so its process was ended."
            ) from None

    def ask_to_end(self) -> None:
        with suppress(OSError):
            self._connection.send(None)

    def end(self) -> None:
        family = self._family()
        self.ask_to_end()
        self._process.join(EXIT_SECONDS + 1 if self.loaded.is_set() else 0)
        self.kill(family)

    def kill(self, family: Sequence[psutil.Process] = ()) -> None:
        """The process, and whatever it has started."""
        for process in (*family, *self._family()):
            with suppress(psutil.Error):
                process.kill()
        self._process.kill()
        self._process.join()

    def kill_unless_done(self, seconds: float) -> None:
        def kill(reply: Future[Any]) -> None:
            if self.is_busy and self._reply is reply:
                self.kill()

        timer = threading.Timer(seconds, kill, [self._reply])
        timer.daemon = True
        timer.start()

    def _family(self) -> list[psutil.Process]:
        if not self._process.is_alive():
            return []
        try:
            return list(psutil.Process(self._process.pid).children(recursive=True))
        except psutil.Error:
            return []


class ProcessPool:
    """Each opens a project like `project`. It reads the config anew, but keeps the store."""

    def __init__(self, project: Project) -> None:
        settings = project.settings
        self._options = project.options | Options(store=settings.store)
        self._files = {
            *(str(settings.root / name) for name in _CONFIG_FILES),
            *filter(None, [settings.app]),
        }
        self._current: list[AppProcess] = []
        # They finish their task with the code that it began with.
        self._retired: list[AppProcess] = []
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="nilai-reload", daemon=True)

    def __enter__(self) -> Self:
        self._spawn()
        self._watcher.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.set()
        self._watcher.join()
        everyone = [*self._current, *self._retired]
        for child in everyone:
            child.ask_to_end()
        for child in everyone:
            child.end()

    @property
    def catalog(self) -> Catalog | None:
        """None while the app is loading."""
        return next((child.catalog for child in self._current if child.catalog), None)

    def loaded_catalog(self) -> Catalog:
        with self._lock:
            self._tidy()
            child = self._current[0]
        child.loaded.wait(LOAD_SECONDS)
        return child.catalog or Catalog(error="The app is still loading.")

    def call(self, task: Task, seconds: float | None = None, caller: str | None = None) -> Any:
        """Do a task with the code as it is saved now. A `caller` can cancel it.

        Returns at its reply, and raises what it raised before that.
        """
        if (processes := self._current) and all(child.is_busy for child in processes):
            # One that has only just finished is quicker than a new one.
            processes[0].freed.wait(_WIND_DOWN_SECONDS)
        with self._lock:
            self._tidy()
            child = next(
                (each for each in self._current if not each.is_busy or each.has_ended), None
            )
            if child is None and len(self._current) + len(self._retired) >= MOST_WORKERS:
                raise Refusal(
                    429, "busy", f"{MOST_WORKERS} tasks are under way. Wait for one, or cancel it."
                )
            child = child or self._spawn()
            child.reserve(caller)
        try:
            return child.call(task, seconds)
        except NilaiError:
            if child.is_cancelled:
                raise Refusal(409, "cancelled", "The call was cancelled.") from None
            raise

    def is_calling(self, caller: str) -> bool:
        return bool(self._calls_of(caller))

    def cancel(self, caller: str | None = None) -> int:
        """End the calls that this caller waits for, or everyone's. Returns how many there were."""
        with self._lock:
            cancelled = self._calls_of(caller)
            self._retired += [child for child in self._current if child in cancelled]
            self._current = [child for child in self._current if child not in cancelled]
            for child in cancelled:
                child.is_cancelled = True
                child.kill()
        return len(cancelled)

    def _calls_of(self, caller: str | None) -> list[AppProcess]:
        awaited = (child for child in (*self._current, *self._retired) if child.is_awaited)
        return [child for child in awaited if caller in (None, child.caller)]

    def reload(self) -> None:
        with self._lock:
            self._tidy(reload=True)

    def end_if_stuck(self, run_id: str) -> None:
        """A run that will not stop is held by an app that blocks. It can be resumed later."""
        for child in (*self._current, *self._retired):
            if child.last_reply == run_id:
                child.kill_unless_done(EXIT_SECONDS + 2)

    def _spawn(self) -> AppProcess:
        child = AppProcess(self._options, sorted(self._files))
        self._current.append(child)
        return child

    def _watch(self) -> None:
        while not self._closing.wait(_CHECK_SECONDS):
            with self._lock:
                self._tidy()

    def _tidy(self, *, reload: bool = False) -> None:
        for child in self._current:
            child.give_up_if_late()
            # Folders only stand in for a module that a broken app lacks.
            self._files.update(filter(os.path.isfile, child.catalog.files if child.catalog else ()))
        # A failure may have come from a port or a lock that the earlier code has held until now.
        is_broken = self.catalog and self.catalog.error
        may_mend = is_broken and any(not each.is_busy for each in self._retired)
        if reload or may_mend or any(child.is_stale for child in self._current):
            self._retired += self._current
            self._current = []
        # One that failed to load stays, to show its error until the code changes.
        alive = [
            each
            for each in self._current
            if not each.has_ended or (each.catalog and each.catalog.error)
        ]
        spare = [child for child in alive if not child.is_busy or child.has_ended][1:]
        self._current = [child for child in alive if child not in spare]
        leaving = [
            *spare,
            *(child for child in self._retired if not child.is_busy or child.has_ended),
        ]
        self._retired = [child for child in self._retired if child not in leaving]
        for child in leaving:
            child.end()  # Before the next starts, since an app may hold a port or a lock.
        if not self._current:
            self._spawn()
