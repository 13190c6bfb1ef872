"""What a data file holds, in a form that is quick to compare."""

import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from stat import S_ISDIR, S_ISREG

from nilai.values import fingerprint
from nilai.versions.sources import Source

Digests = dict[str, str]
"""By the file's path from the project's root."""

Stamp = tuple[int, int, int] | None
"""It changes when the file is written. None is for what cannot be read twice, such as a pipe."""

CODE = (".py", ".pyc", "__pycache__")
OTHERS = "(one of "
_PASSING = ("-wal", "-shm", "-journal")  # SQLite makes and removes these.
_OFFICE_FILES = (".xlsx", ".docx", ".pptx", ".pdf")
_SOURCES = (".js", ".mjs", ".cjs", ".ts", ".mts", ".py", ".go", ".prompt")
_LIBRARIES = ("node_modules", "venv", "vendor")
_MOST_SOURCES = 2000
_FILES_EXPORTED = 20
_BYTES_AT_ONCE = 64 << 20
_BYTES_SAMPLED = 8000


def file_digest(path: str | Path) -> str:
    """Of a folder, the names in it count."""
    try:
        if os.path.isdir(path):
            return fingerprint(names_in(path), size=6)
        if not os.path.isfile(path):
            return "gone"
        if str(path).endswith(".py"):
            return Source.of(str(path)).digest
        digest = blake2b(digest_size=6)
        for start in range(0, os.path.getsize(path), _BYTES_AT_ONCE):
            # Git changes line endings from one system to another.
            digest.update(_part_of(path, start, _BYTES_AT_ONCE).replace(b"\r\n", b"\n"))
    except OSError:
        return "unreadable"
    digest.update(b"%d" % _size_of_log(path))
    return digest.hexdigest()


def abridged(digests: Digests) -> Digests:
    """For an export, where each score repeats them. One entry stands for all but the first."""
    listed = sorted(digests.items())
    first, others = dict(listed[:_FILES_EXPORTED]), dict(listed[_FILES_EXPORTED:])
    if len(others) < 2:
        return first | others
    name = f"{OTHERS}{len(others)} others, {fingerprint(list(others), size=3)})"
    return first | {name: fingerprint(others, size=6)}


def changed_files(then: Mapping[str, str], now: Mapping[str, str]) -> list[str]:
    return sorted(name for name in then.keys() & now.keys() if then[name] != now[name])


def names_in(folder: str | Path) -> list[str]:
    names = (name for name in os.listdir(folder) if not name.startswith("."))
    return sorted(name for name in names if not name.endswith(CODE + _PASSING))


def stamp_of(path: str | Path) -> Stamp:
    with suppress(OSError):
        status = os.stat(path)
        if S_ISREG(status.st_mode) or S_ISDIR(status.st_mode):
            return status.st_mtime_ns, status.st_size, _size_of_log(path)
    return None


def _size_of_log(path: str | Path) -> int:
    """SQLite writes to its log first, and changes the database itself only later."""
    try:
        return os.path.getsize(f"{path}-wal")
    except OSError:
        return 0


def is_binary(path: Path) -> bool:
    """As an index or a database is, which programs write. People write the other files."""
    if path.suffix.lower() in _OFFICE_FILES:
        return False
    try:
        return b"\0" in _part_of(path, 0, _BYTES_SAMPLED)
    except OSError:  # A folder, or a file that has gone.
        return False


def _part_of(path: str | Path, start: int, size: int) -> bytes:
    """A file that the app has open is read through the app's own descriptor.

    To close another one would drop the process's locks on the file, which SQLite relies on.
    """
    status = os.stat(path)
    with suppress(OSError):  # Windows has no such folder, and its locks are not lost.
        for descriptor in map(int, os.listdir("/dev/fd")):
            with suppress(OSError):
                if os.path.samestat(os.fstat(descriptor), status):
                    return os.pread(descriptor, min(size, status.st_size), start)
    with open(path, "rb") as file:
        file.seek(start)
        return file.read(min(size, status.st_size))


def source_files(root: Path) -> list[str]:
    """An app in another process does not say what it has read, so all that may be code counts."""
    found: list[str] = []
    for folder, inner, names in os.walk(root):
        inner[:] = sorted(name for name in inner if name[0] != "." and name not in _LIBRARIES)
        found += [os.path.join(folder, name) for name in sorted(names) if name.endswith(_SOURCES)]
        if len(found) >= _MOST_SOURCES:
            break
    return found[:_MOST_SOURCES]
