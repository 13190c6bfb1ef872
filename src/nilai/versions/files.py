"""The project's files that an app or an evaluator reads while it runs, such as a prompt.

No syntax tree shows them, so Python's audit events do. A file that the run itself writes, such as
a log or a cache, is its state and does not count.
"""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from nilai.values import as_text, fingerprint
from nilai.versions.sources import Source, is_own

Digests = dict[str, str]
"""By the file's path from the project's root."""

APP = ""
"""The reader that is no evaluator."""

reader: ContextVar[tuple[str, Any] | None] = ContextVar("nilai_reader", default=None)
"""Whose code is running: APP or an evaluator's name, and the output that it is scoring."""

MOST_FILES = 1000  # For each reader. Those that all cases share are among the first.
_MOST_BYTES = 64 << 20
_READING = {"open", "exec", "os.listdir", "os.scandir", "sqlite3.connect"}
_WRITING = {"os.rename", "os.remove"}
_STARTING_A_PROGRAM = {"subprocess.Popen", "os.system"}
_EVENTS = frozenset(_READING | _WRITING | _STARTING_A_PROGRAM)
_CODE = (".py", ".pyc", "__pycache__")
_SOURCES = (".js", ".mjs", ".cjs", ".ts", ".mts", ".py", ".go", ".prompt")
_LIBRARIES = ("node_modules", "venv", "vendor")
_MOST_SOURCES = 2000


def file_digest(path: str | Path) -> str:
    """Of a folder, the names in it count. Of a large file, its size and its start."""
    try:
        if os.path.isdir(path):
            names = (name for name in os.listdir(path) if not name.startswith("."))
            return fingerprint(sorted(name for name in names if not name.endswith(_CODE)), size=6)
        if not os.path.isfile(path):
            return "gone"
        if str(path).endswith(".py"):
            return Source.of(str(path)).digest
        with open(path, "rb") as file:
            start = file.read(_MOST_BYTES)
            rest = os.path.getsize(path) - len(start)
    except OSError:
        return "unreadable"
    # Git changes line endings from one system to another.
    return blake2b(start.replace(b"\r\n", b"\n") + b"%d" % rest, digest_size=6).hexdigest()


def digests_now(names: Iterable[str], root: Path) -> Digests:
    return {name: file_digest(root / name) for name in names}


def changed_files(then: Mapping[str, str], now: Mapping[str, str]) -> list[str]:
    return sorted(name for name in then.keys() & now.keys() if then[name] != now[name])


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
        self._stamps: dict[tuple[str, str], tuple[int, int]] = {}
        self._databases: set[tuple[str, str]] = set()
        self._seen: set[tuple[str, str]] = set()
        self._runs_programs = False

    @contextmanager
    def following(self) -> Iterator[None]:
        """Here, and in the tasks that are started here."""
        _listen()
        earlier = _current.set(self)
        try:
            yield
        finally:
            _current.reset(earlier)

    def add(self, who: str, name: str, digest: str) -> None:
        digests = self.digests[who]
        if name in self.written or (name not in digests and len(digests) >= MOST_FILES):
            return
        if (who, name) not in self._seen or self._on_change is None:
            self._seen.add((who, name))
            digests[name] = digest
        elif digests[name] != digest and self._runs_programs:  # No event tells what they write.
            self.leave_out(name)
        elif digests[name] != digest:
            self._on_change(name)

    def leave_out(self, name: str) -> None:
        self.written.add(name)
        for digests in self.digests.values():
            digests.pop(name, None)

    def leave_out_changed_databases(self) -> None:
        """No event tells when SQLite writes."""
        for who, name in list(self._databases):
            path = self._root / name
            is_same = _stamp(path) == self._stamps.get((who, name))
            if not is_same or os.path.exists(f"{path}-wal"):
                self.leave_out(name)

    def note(self, event: str, args: tuple[Any, ...], who: str, output: Any) -> None:
        if event in _STARTING_A_PROGRAM:
            self._runs_programs = True
            return
        path = args[1] if event == "os.rename" else getattr(args[0], "co_filename", args[0])
        path = os.path.abspath(os.fsdecode(path))
        # A traceback opens Python files too, so they count only when they are run.
        if path.endswith(_CODE) != (event == "exec") or not (name := self._name(path)):
            return
        if event in _WRITING or (event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)):
            self.leave_out(name)
            self.leave_out(os.path.dirname(name))
            return
        if event == "sqlite3.connect":
            self.leave_out_changed_databases()
            self._databases.add((who, name))
            if os.path.exists(f"{path}-wal"):  # Its file shows no change until later.
                self.leave_out(name)
        digests = self.digests[who]
        has_room = name in digests or len(digests) < MOST_FILES
        if name in self.written or not has_room or not (stamp := _stamp(path)):
            return
        # A file that an answer names is a part of that answer.
        if stamp != self._stamps.get((who, name)) and Path(name).name not in as_text(output):
            self.add(who, name, file_digest(path))
            self._stamps[who, name] = stamp

    def _name(self, path: str) -> str | None:
        """None unless it is the project's. Hidden files hold keys, the store and tools' caches."""
        folder = next(filter(path.startswith, self._folders), None)
        if folder is None or not is_own(path) or path in sys.path:
            return None
        if path.endswith((".pem", ".crt", ".key")) or path == _google_credentials():
            return None
        if any(part.startswith(".") for part in path.removeprefix(folder).split(os.sep)):
            return None
        return Path(os.path.relpath(path, self._root)).as_posix()


def _google_credentials() -> str:
    return os.path.abspath(os.environ.get("GOOGLE_APPLICATION_CREDENTIALS", ""))


def _stamp(path: str | Path) -> tuple[int, int] | None:
    """None for what cannot be read twice, such as a pipe."""
    if not (os.path.isfile(path) or os.path.isdir(path)):
        return None
    status = os.stat(path)
    return status.st_mtime_ns, status.st_size


_current: ContextVar[FilesRead | None] = ContextVar("nilai_files_read", default=None)


@cache
def _listen() -> None:
    """Python cannot remove an audit hook. This one does nothing outside a run."""
    sys.addaudithook(_on_event)


def _on_event(event: str, args: tuple[Any, ...]) -> None:
    if event in _EVENTS and (reading := reader.get()) and (files := _current.get()):
        earlier = reader.set(None)  # Taking a digest opens the file too.
        # Such as a file descriptor in place of a path. An error here would be the app's.
        with suppress(Exception):
            files.note(event, args, *reading)
        reader.reset(earlier)


_read_earlier: dict[object, Digests] = {}


def carry_over(digests: Digests, code: object) -> None:
    """Add what the same code read in this process's last run, as it may keep that in memory."""
    digests.update(_read_earlier.get(code, {}) | digests)
    _read_earlier[code] = digests


def files_read_so_far() -> set[str]:
    return set().union(*_read_earlier.values())


def source_files(root: Path) -> list[str]:
    """An app in another process does not say what it has read, so all that may be code counts."""
    found: list[str] = []
    for folder, inner, names in os.walk(root):
        inner[:] = sorted(name for name in inner if name[0] != "." and name not in _LIBRARIES)
        found += [os.path.join(folder, name) for name in sorted(names) if name.endswith(_SOURCES)]
        if len(found) >= _MOST_SOURCES:
            break
    return found[:_MOST_SOURCES]


def read_while_loading(load: Callable[[], object], root: Path, app: str) -> Digests:
    """The data files that `load` reads. The version of the app's code covers the rest."""
    files = FilesRead({APP: {}}, root, app)
    earlier = reader.set((APP, ""))
    try:
        with files.following():
            load()
    finally:
        reader.reset(earlier)
    files.leave_out_changed_databases()
    return {name: digest for name, digest in files.digests[APP].items() if not name.endswith(".py")}
