"""Work that may be too slow to hold a page for. The page comes without it, and asks again."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 0.12
_MOST_KEPT = 64
_REST_FACTOR = 4  # What keeps changing is worked on for a fifth of the time at most.


class Latest(NamedTuple, Generic[T]):
    value: T | None
    is_current: bool


@dataclass
class _Entry:
    stamp: Hashable
    earlier: Any = None
    future: Future[Any] = field(default_factory=Future)
    rests_until: float = float("inf")


class Background:
    def __init__(self, most_kept: int = _MOST_KEPT) -> None:
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._most_kept = most_kept
        self._lock = threading.Lock()

    def get(
        self, key: Hashable, stamp: Hashable, compute: Callable[[], T], patience: float = PATIENCE_SECONDS
    ) -> Latest[T]:
        """What `compute` gives, or gave for an earlier `stamp`. It runs again only when the stamp changes."""
        with self._lock:
            entry = self._entries.pop(key, None)
            has_failed = entry is not None and entry.future.done() and entry.future.exception() is not None
            if entry is None or (entry.stamp != stamp and time.monotonic() >= entry.rests_until):
                entry = _Entry(stamp, entry.future.result() if entry and not has_failed else None)
                threading.Thread(target=_fill, args=(entry, compute), name="nilai-background", daemon=True).start()
            self._entries[key] = entry
            while len(self._entries) > self._most_kept:
                self._entries.popitem(last=False)
        if not wait([entry.future], patience).done:
            return Latest(entry.earlier, False)
        if entry.future.exception():  # It is told once, and then tried again.
            with self._lock:
                self._entries.pop(key, None)
        return Latest(entry.future.result(), entry.stamp == stamp)


def _fill(entry: _Entry, compute: Callable[[], Any]) -> None:
    started = time.monotonic()
    try:
        entry.future.set_result(compute())
    except Exception as error:
        entry.future.set_exception(error)
    spent = time.monotonic() - started
    entry.rests_until = 0 if spent < PATIENCE_SECONDS else time.monotonic() + spent * _REST_FACTOR
