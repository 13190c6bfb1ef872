"""Which remote calls are awaited right now, for a progress display."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager


class Wait:
    def __init__(self, provider: str) -> None:
        self.provider = provider
        self.since = time.monotonic()
        self.setback: str | None = None  # Why the last attempt failed.


_waits: set[Wait] = set()


@contextmanager
def waiting_for(provider: str) -> Iterator[Wait]:
    wait = Wait(provider)
    _waits.add(wait)
    try:
        yield wait
    finally:
        _waits.discard(wait)


def awaited(at_least: float = 2.0) -> list[str]:
    """A phrase for each provider that has kept a call `at_least` seconds. Safe from any thread."""
    by_provider: dict[str, list[Wait]] = defaultdict(list)
    for wait in _waits.copy():
        by_provider[wait.provider].append(wait)
    phrases = []
    for provider, waits in sorted(by_provider.items()):
        longest = time.monotonic() - min(wait.since for wait in waits)
        if longest >= at_least:
            setback = next(
                (f", retrying after {wait.setback}" for wait in waits if wait.setback), ""
            )
            calls = "1 call" if len(waits) == 1 else f"{len(waits)} calls"
            phrases.append(f"{provider} ({calls}, up to {longest:.0f} s{setback})")
    return phrases
