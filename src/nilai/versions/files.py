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
from stat import S_ISDIR, S_ISREG
from typing import Any

from nilai.values import as_text, fingerprint
from nilai.versions.sources import Source, is_own

Digests = dict[str, str]
"""By the file's path from the project's root."""

_Stamp = tuple[int, int] | None

APP = ""
"""The reader that is no evaluator."""

reader: ContextVar[tuple[str, Any] | None] = ContextVar("nilai_reader", default=None)
"""Whose code is running: APP or an evaluator's name, and the output that it is scoring."""

MOST_FILES = 1000  # For each reader. Those that all cases share are among the first.
_MOST_BYTES = 64 << 20
_BYTES_SAMPLED = 8000
_READING = {"open", "exec", "os.listdir", "os.scandir", "sqlite3.connect"}
_MOVING = {"os.rename", "os.remove"}
_STARTING_A_PROGRAM = {"subprocess.Popen", "os.system"}
_EVENTS = frozenset(_READING | _MOVING | _STARTING_A_PROGRAM)
_CODE = (".py", ".pyc", "__pycache__")
_SOURCES = (".js", ".mjs", ".cjs", ".ts", ".mts", ".py", ".go", ".prompt")
_OFFICE_FILES = (".xlsx", ".docx", ".pptx", ".pdf")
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

    `on_change` is told of a document that someone else changes meanwhile. Without it, the
    newest digest counts.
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
        self._stamps: dict[tuple[str, str], _Stamp] = {}
        self._first_stamps = {
            name: _stamp(root / name) for each in digests.values() for name in each
        }
        self._seen: set[tuple[str, str]] = set()
        self._runs_programs = False

    @contextmanager
    def following(self) -> Iterator[None]:
        """The reads here and in the tasks that are started here, and the writes of any thread."""
        _listen()
        earlier = _current.set(self)
        _following.append(self)
        try:
            yield
        finally:
            _following.remove(self)
            _current.reset(earlier)

    def add(self, who: str, name: str, digest: str) -> None:
        digests = self.digests[who]
        if name in self.written or (name not in digests and len(digests) >= MOST_FILES):
            return
        has_changed = (who, name) in self._seen and digests.get(name) != digest
        if has_changed and self._is_state(self._root / name):
            self.leave_out(name)
        elif has_changed and self._on_change:
            self._on_change(name)
        else:
            self._seen.add((who, name))
            digests[name] = digest

    def leave_out(self, name: str) -> None:
        self.written.add(name)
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
            is_in_use = os.path.exists(f"{path}-wal")  # Its own file changes only later.
            if name in self.written or is_in_use or self._is_changed_state(name, first):
                self.leave_out(name)
                self._first_stamps.pop(name, None)

    def _is_changed_state(self, name: str, first: _Stamp) -> bool:
        path = self._root / name
        if _stamp(path) == first or not self._is_state(path):
            return False
        digest = file_digest(path)
        return any(each.get(name, digest) != digest for each in self.digests.values())

    def _is_state(self, path: Path) -> bool:
        """Of a file that has changed. People edit documents. Libraries keep indexes and logs."""
        return self._runs_programs or not _is_document(path) or _is_open_for_writing(path)

    def note_read(self, event: str, args: tuple[Any, ...], who: str, output: Any) -> None:
        if event in _STARTING_A_PROGRAM:
            self._runs_programs = True  # No event tells what they write.
            return
        path = os.path.abspath(os.fsdecode(getattr(args[0], "co_filename", args[0])))
        # A traceback opens Python files too, so they count only when they are run.
        if path.endswith(_CODE) != (event == "exec") or not (name := self._name(path)):
            return
        digests = self.digests[who]
        has_room = name in digests or len(digests) < MOST_FILES
        if name in self.written or not has_room or not (stamp := _stamp(path)):
            return
        # A file that an answer names is a part of that answer.
        if stamp != self._stamps.get((who, name)) and Path(name).name not in as_text(output):
            self.add(who, name, file_digest(path))
            self._stamps[who, name] = stamp
            self._first_stamps.setdefault(name, stamp)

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


def _is_document(path: Path) -> bool:
    if path.suffix.lower() in _OFFICE_FILES:
        return True
    try:
        with open(path, "rb") as file:
            return b"\0" not in file.read(_BYTES_SAMPLED)
    except OSError:  # A folder, or a file that has gone.
        return False


def _is_open_for_writing(path: Path) -> bool:
    """As a log is, which the app may have opened long before the run."""
    import psutil

    real = os.path.realpath(path)
    opened = psutil.Process().open_files()
    return any(file.path == real and getattr(file, "mode", "") != "r" for file in opened)


def _stamp(path: str | Path) -> _Stamp:
    """None for what cannot be read twice, such as a pipe."""
    with suppress(OSError):
        status = os.stat(path)
        if S_ISREG(status.st_mode) or S_ISDIR(status.st_mode):
            return status.st_mtime_ns, status.st_size
    return None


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
    files.leave_out_state()
    return {name: digest for name, digest in files.digests[APP].items() if not name.endswith(".py")}
