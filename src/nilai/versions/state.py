"""The files that an app changes unseen: in native code, as a database does, or while it exits.

They are its state, and no part of a version. That shows only afterwards, so the project remembers
them, and when the app last ran. A later change to one of them was made by someone else.
"""

import atexit
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from nilai.versions.digests import Stamp, stamp_of

# To close a database may write to it, and Python does that even after the last exit handler.
CLOSING_SECONDS = 2

_known_roots: set[Path] = set()  # This process has loaded or run their app.
_watched: dict[Path, set[str]] = {}


class AppState(msgspec.Struct):
    ran_until: float | None = None  # None while the app runs, and after it was killed.
    databases: dict[str, float] = {}  # When someone else last changed each, or 0.
    caches: set[str] = set()  # The files that the app writes as it exits.

    @classmethod
    def of(cls, root: Path) -> "AppState":
        try:
            state = msgspec.json.decode(_memory(root).read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError):
            return cls()
        for name in state.files:
            state._check(root, name)
        return state

    @property
    def files(self) -> set[str]:
        return self.caches | self.databases.keys()

    def _check(self, root: Path, name: str) -> None:
        try:
            changed = os.path.getmtime(root / name)
        except OSError:
            self.caches.discard(name)
            self.databases.pop(name, None)
            return
        # A script may open its database before it first calls us.
        is_opened = root not in _known_roots and changed >= start_of_process()
        if changed > (self.ran_until or changed) and not is_opened:
            self.caches.discard(name)
            if name in self.databases:
                self.databases[name] = changed

    def save(self, root: Path) -> None:
        memory = _memory(root)
        if not self.files and not memory.exists():
            return
        with suppress(OSError):  # In a folder that cannot be written, nothing changes anyway.
            if not memory.parent.exists():
                memory.parent.mkdir()
                (memory.parent / ".gitignore").write_text("*\n")
            draft = memory.with_suffix(f".{os.getpid()}")
            draft.write_bytes(msgspec.json.encode(self))
            draft.replace(memory)


def _memory(root: Path) -> Path:
    return root / ".nilai" / "app-state.json"


def start_of_process() -> float:
    import psutil

    return float(psutil.Process().create_time())


def note_start(root: Path, *, is_loaded: bool = True) -> None:
    """From now on, the app itself makes any change to its state."""
    if not is_loaded:
        _known_roots.add(root)
    state = AppState.of(root)
    _known_roots.add(root)
    state.ran_until = None
    state.save(root)


def note_end(root: Path, caches: Iterable[str] = ()) -> None:
    state = AppState.of(root)
    state.ran_until = time.time() + CLOSING_SECONDS
    state.caches.update(caches)
    state.save(root)


def note_databases(root: Path, names: Iterable[str]) -> None:
    state = AppState.of(root)
    state.databases = dict.fromkeys(names, 0.0) | state.databases
    state.save(root)


def watch_exit(root: Path, names: Iterable[str]) -> None:
    """Notice which of these files the app's exit handlers change."""
    if names := {*names, *AppState.of(root).files}:
        _watched.setdefault(root, set()).update(names)
        atexit.unregister(_Exit.begin)
        atexit.register(_Exit.begin, _Exit())


class _Exit:
    """The newest exit handler runs first, and its argument is freed after the last has run."""

    def __init__(self) -> None:
        self._stamps: dict[Path, dict[str, Stamp]] = {}

    def begin(self) -> None:
        for root, names in _watched.items():
            note_start(root)
            self._stamps[root] = {name: stamp_of(root / name) for name in names}

    def __del__(self) -> None:
        for root, stamps in self._stamps.items():
            changed = [name for name, stamp in stamps.items() if stamp_of(root / name) != stamp]
            note_end(root, changed)
