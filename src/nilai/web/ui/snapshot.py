"""Tells when the files that an app was loaded from have changed."""

import os
import time
from collections.abc import Iterable
from pathlib import Path


class Snapshot:
    """It goes by content, since a build step writes the same files anew at every start of the app."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._taken = time.time_ns()
        self._seen = {path: (_modified(path), _digest(path)) for path in paths}
        self._has_changed = False

    def add(self, paths: Iterable[str], *, were_just_read: bool) -> None:
        for path in set(paths) - self._seen.keys():
            self._seen[path] = (modified := _modified(path)), _digest(path)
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
