"""The project's files that an app or an evaluator reads, such as a prompt or an index.

Python's audit events show most of them, and the code names those that a native library reads. A
file that the app itself writes, such as a log or a cache, is its state and does not count.
"""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from nilai.values import as_text
from nilai.versions import state
from nilai.versions.digests import CODE, OTHERS, Digests, Stamp, file_digest, is_binary, stamp_of
from nilai.versions.paths import files_of_store
from nilai.versions.sources import is_own

APP = ""
"""The reader that is no evaluator."""

reader: ContextVar[tuple[str, Any] | None] = ContextVar("nilai_reader", default=None)
"""Whose code is running: APP or an evaluator's name, and the output that it is scoring."""

MOST_FILES = 1000  # For each reader. Those that all cases share are among the first.
_LAG_OF_FILE_TIMES = 20_000_000  # In nanoseconds. Their clock ticks slower than ours.
_READING = {"open", "exec", "os.listdir", "os.scandir", "sqlite3.connect"}
_MOVING = {"os.rename", "os.remove", "os.mkdir", "os.rmdir"}
_STARTING_A_PROGRAM = {"subprocess.Popen", "os.system"}
_EVENTS = frozenset(_READING | _MOVING | _STARTING_A_PROGRAM)

_opened_in_python: set[Path] = set()  # So Python would also show it if the app wrote them.
_loading_times: dict[Path, tuple[float, float]] = {}  # By the project's root.


def digests_now(names: Iterable[str], root: Path) -> Digests:
    """Without the files that have turned out to be the app's state."""
    left_out = state.AppState.of(root).files
    names = (name for name in names if name not in left_out and not name.startswith(OTHERS))
    return {name: file_digest(root / name) for name in names}


def digests_of_named(paths: Iterable[Path], root: Path) -> Digests:
    """Of the files at these paths, in the project or beside it, and of those in a store."""
    names = []
    for path in sorted(paths):
        if not path.is_relative_to(root.parent) or root.is_relative_to(path) or _is_foreign(path):
            continue
        for file in files_of_store(path) if path.is_dir() else [path]:
            if not _is_written_on_loading(file, root, is_in_store=file != path):
                names.append(_name_of(file, root))
            elif is_binary(file):
                state.note_databases(root, [_name_of(file, root)])
    return digests_now(names, root)


def _is_written_on_loading(file: Path, root: Path, *, is_in_store: bool) -> bool:
    """Some stores write to their files whenever they are opened."""
    if root in _loading_times:
        start, end = _loading_times[root]
        return start <= file.stat().st_mtime <= end
    return is_in_store and state.start_of_process() <= file.stat().st_mtime


class FilesRead:
    """Fills each reader's `digests` as it reads, so that a killed run has them too.

    `on_change` is told of a file that someone else changes meanwhile. Without it, the newest
    digest counts.
    """

    def __init__(
        self,
        digests: Mapping[str, Digests],
        root: Path,
        app: str | None,
        on_change: Callable[[str], None] | None = None,
    ) -> None:
        self.digests, self._root, self._on_change = digests, root, on_change
        self.written: set[str] = set()
        folders = [root, Path(app).parent] if app and os.path.isabs(app) else [root]
        self._folders = [os.path.join(folder, "") for folder in folders]
        self._stamps: dict[tuple[str, str], Stamp] = {}
        names = {name for each in digests.values() for name in each}
        self._first_stamps = {name: stamp_of(root / name) for name in names}
        self._known = {os.path.abspath(root / name): name for name in names}
        self._seen: set[tuple[str, str]] = set()
        self._runs_programs = False
        self._began = time.time_ns() - _LAG_OF_FILE_TIMES

    @contextmanager
    def following(self) -> Iterator[None]:
        """The reads here and in the tasks that are started here, and the writes of any thread."""
        _listen()
        state.note_start(self._root)
        for name in state.AppState.of(self._root).files:
            self.leave_out(name)
        earlier = _current.set(self)
        _following.append(self)
        try:
            yield
        finally:
            _following.remove(self)
            _current.reset(earlier)
            self.leave_out_state()
            if not _following:
                state.note_end(self._root)
            state.watch_exit(self._root, self._first_stamps)

    def add(self, who: str, name: str, digest: str) -> None:
        digests = self.digests[who]
        if name in self.written or (name not in digests and len(digests) >= MOST_FILES):
            return
        has_changed = (who, name) in self._seen and digests.get(name) != digest
        if has_changed and self._is_state(self._root / name):
            self._leave_out_changed(name)
        elif has_changed and self._on_change:
            self._on_change(name)
        else:
            self._seen.add((who, name))
            digests[name] = digest

    def leave_out(self, name: str) -> None:
        self.written.add(name)
        self._first_stamps.pop(name, None)
        for digests in self.digests.values():
            digests.pop(name, None)

    def leave_out_written(self, path: str | os.PathLike[str]) -> None:
        """The file, and the listing of its folder."""
        if name := self._name(os.path.abspath(path)):
            self.leave_out(name)
            self.leave_out(os.path.dirname(name))

    def leave_out_state(self) -> None:
        """Look for writes that no event tells of, such as those of SQLite."""
        for name, first in list(self._first_stamps.items()):
            path = self._root / name
            if stamp_of(path) != first and self._is_state(path):
                self._leave_out_changed(name)

    def _leave_out_changed(self, name: str) -> None:
        self.leave_out(name)
        if _is_native(self._root / name):
            state.note_databases(self._root, [name])

    def _is_state(self, path: Path) -> bool:
        """Of a file that has changed, although Python has not written it."""
        return self._runs_programs or _is_native(path) or _is_open_for_writing(path)

    def note_read(self, event: str, args: tuple[Any, ...], who: str, output: Any) -> None:
        if event in _STARTING_A_PROGRAM:
            self._runs_programs = True  # No event tells what they write.
            return
        path = _path_of(event, args[0])
        # A traceback opens Python files too, so they count only when they are run.
        if path.endswith(CODE) != (event == "exec") or not (name := self._name(path)):
            return
        digests = self.digests[who]
        if name in self.written or (name not in digests and len(digests) >= MOST_FILES):
            return
        stamp = stamp_of(path)
        if stamp and event == "open" and stamp[0] < self._began:  # Else a library may have made it.
            _opened_in_python.add(self._root / name)
        if not stamp:
            if event == "sqlite3.connect":  # That makes the file.
                self.leave_out_written(path)
        # A file that an answer names is a part of that answer.
        elif stamp != self._stamps.get((who, name)) and Path(name).name not in as_text(output):
            self._stamps[who, name] = stamp
            self._first_stamps.setdefault(name, stamp)
            self.add(who, name, file_digest(path))

    def _name(self, path: str) -> str | None:
        """None unless it is the project's. Hidden files hold keys, the store and tools' caches."""
        if path in self._known:
            return self._known[path]
        folder = next(filter(path.startswith, self._folders), None)
        if folder is None or path in sys.path or _is_foreign(path):
            return None
        if any(part.startswith(".") for part in path.removeprefix(folder).split(os.sep)):
            return None
        return _name_of(path, self._root)


def _name_of(path: str | Path, root: Path) -> str:
    return Path(os.path.relpath(path, root)).as_posix()


def _path_of(event: str, subject: Any) -> str:
    path = os.fsdecode(getattr(subject, "co_filename", subject))
    if event == "sqlite3.connect" and path.startswith("file:"):
        path = unquote(urlsplit(path).path)
    return os.path.abspath(path)


def _is_foreign(path: str | Path) -> bool:
    """A library's file, or a key, which differs between machines and changes no result."""
    path, google_key = str(path), os.environ.get("GOOGLE_APPLICATION_CREDENTIALS", "")
    is_key = path.endswith((".pem", ".crt", ".key")) or path == os.path.abspath(google_key)
    return is_key or not is_own(path)


def _is_native(path: Path) -> bool:
    return path not in _opened_in_python and is_binary(path)


def _is_open_for_writing(path: Path) -> bool:
    """As a log is, which the app may have opened long before the run."""
    import psutil

    real = os.path.realpath(path)
    opened = psutil.Process().open_files()
    return any(file.path == real and getattr(file, "mode", "") != "r" for file in opened)


_following: list[FilesRead] = []
_current: ContextVar[FilesRead | None] = ContextVar("nilai_files_read", default=None)


@cache
def _listen() -> None:
    """Python cannot remove an audit hook. This one does nothing outside a run."""
    sys.addaudithook(_on_event)


def _on_event(event: str, args: tuple[Any, ...]) -> None:
    if event not in _EVENTS or not _following:
        return
    reading = reader.get()
    earlier = reader.set(None)  # Taking a digest opens the file too.
    # Such as a file descriptor in place of a path. An error here would be the app's.
    with suppress(Exception):
        if event in _MOVING or (event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)):
            _note_write(event, args)
        elif reading and (files := _current.get()) and files in _following:
            files.note_read(event, args, *reading)
    reader.reset(earlier)


def _note_write(event: str, args: tuple[Any, ...]) -> None:
    if event in _MOVING and args[-1] != -1:  # The path starts at an open folder, which is unknown.
        return
    if event == "os.mkdir" and os.path.isdir(args[0]):  # It only makes sure that there is one.
        return
    for path in args[:2] if event == "os.rename" else args[:1]:
        for files in list(_following):
            files.leave_out_written(os.fsdecode(path))


_read_earlier: dict[object, Digests] = {}


def carry_over(digests: Digests, code: object) -> None:
    """Add what the same code read in this process's last run, as it may keep that in memory."""
    digests.update(_read_earlier.get(code, {}) | digests)
    _read_earlier[code] = digests


def files_read_so_far() -> set[str]:
    return set().union(*_read_earlier.values())


def read_while_loading(load: Callable[[], object], root: Path, app: str) -> Digests:
    """The data files that `load` reads. The version of the app's code covers the rest."""
    files = FilesRead({APP: {}}, root, app)
    state.note_start(root, is_loaded=False)
    start, earlier = time.time(), reader.set((APP, ""))
    try:
        with files.following():
            load()
            reader.set(None)
    finally:
        reader.reset(earlier)
    _loading_times[root] = start, time.time()
    state.note_start(root)  # A command may now call the app outside a run.
    return {name: digest for name, digest in files.digests[APP].items() if not name.endswith(".py")}
