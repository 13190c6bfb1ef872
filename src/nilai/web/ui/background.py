"""Work that may be too slow to hold a page for. The page comes without it, and asks again."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

QUICK_CASES = 1000
"""Work on this few cases is waited for."""

_QUICK_SECONDS = 5
_PATIENCE_SECONDS = 0.06
_REST_FACTOR = 4  # What keeps changing is worked on for a fifth of the time at most.


class Latest(NamedTuple, Generic[T]):
    value: T | None
    is_current: bool


@dataclass
class _Entry:
    stamp: Hashable
    earlier: Any
    awaited_until: float
    future: Future[Any] = field(default_factory=Future)
    rests_until: float = float("inf")


class Background:
    def __init__(self, most_kept: int) -> None:
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._most_kept = most_kept
        self._lock = threading.Lock()

    def get(self, key: Hashable, stamp: Hashable, compute: Callable[[], T], cases: int) -> Latest[T]:
        """What `compute` gives, or gave for an earlier `stamp`. It runs again only when the stamp changes."""
        return self.begin(key, stamp, compute, cases)()

    def begin(self, key: Hashable, stamp: Hashable, compute: Callable[[], T], cases: int) -> Callable[[], Latest[T]]:
        """`get` in two steps, so that the waits for several can overlap."""
        is_quick, now = cases <= QUICK_CASES, time.monotonic()
        with self._lock:
            entry = self._entries.pop(key, None)
            if entry is None or (entry.stamp != stamp and now >= entry.rests_until):
                earlier = entry.future.result() if entry and not entry.future.exception() else None
                entry = _Entry(stamp, earlier, now + (_QUICK_SECONDS if is_quick else _PATIENCE_SECONDS))
                threading.Thread(target=_fill, args=(entry, compute, is_quick), daemon=True).start()
            self._entries[key] = entry
            while len(self._entries) > self._most_kept:
                self._entries.popitem(last=False)
        return partial(self._collect, key, stamp, entry)

    def _collect(self, key: Hashable, stamp: Hashable, entry: _Entry) -> Latest[Any]:
        if not wait([entry.future], max(0, entry.awaited_until - time.monotonic())).done:
            return Latest(entry.earlier, False)
        if entry.future.exception():  # It is told once, and then tried again.
            with self._lock:
                self._entries.pop(key, None)
        return Latest(entry.future.result(), entry.stamp == stamp)


def _fill(entry: _Entry, compute: Callable[[], Any], is_quick: bool) -> None:
    started = time.monotonic()
    try:
        settle = partial(entry.future.set_result, compute())
    except Exception as error:
        settle = partial(entry.future.set_exception, error)
    spent = time.monotonic() - started
    entry.rests_until = 0 if is_quick or spent < _PATIENCE_SECONDS else time.monotonic() + spent * _REST_FACTOR
    settle()
