"""Finds the spans of a case that did other cases' work itself, as the leader of a batch does.

There are two signs. The case hands a result to another case after what looks like a batch. Or it
makes the same call with its own input and with that of a waiting case, which never makes it.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

from nilai.records import Span

_DEEPEST_TEXT = 3
_LONGEST_WAIT_SECONDS = 5
_POLL_SECONDS = 0.005


class Peer:
    """One case among those that are inside an app together. `peers` has them by their texts."""

    __slots__ = ("_batched", "_has_ended", "_peers", "_spans", "_texts", "suspects")

    def __init__(self, peers: "dict[str, list[Peer]]", input: Any, spans: list[Span]) -> None:
        self._peers, self._spans = peers, spans
        self._texts = set() if isinstance(input, list) else set(_texts_in(input, 1))
        self._has_ended = False
        self._batched: set[str] = set()
        self.suspects: list[tuple[str, Peer]] = []

    def __enter__(self) -> None:
        for text in self._texts:
            self._peers.setdefault(text, []).append(self)

    def __exit__(self, *exception: object) -> None:
        self._has_ended = True
        for text in self._texts:
            self._peers[text].remove(self)
            if not self._peers[text]:
                del self._peers[text]

    def note_call(self, span: Span) -> None:
        for text in _texts_in(span.input, _DEEPEST_TEXT):
            if text not in self._texts and (others := self._peers.get(text)):
                self.suspects += [(span.name, other) for other in others[:1]]

    def note_handing_over(self) -> None:
        calls = [span for span in self._spans if span.end]
        self._batched |= {span.name for span in calls if _takes_several(span)}
        counts = Counter((span.name, span.parent_id) for span in calls)
        self._batched |= {name for (name, _), count in counts.items() if count > 1}

    async def confirm_suspects(self) -> None:
        """Only when the other case has ended is it known that it made no such call itself."""
        deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        for name, other in self.suspects:
            if name in self._batched or not self._calls_with_own_input(name):
                continue
            while not (other._has_ended or other._calls(name)) and time.monotonic() < deadline:
                await asyncio.sleep(_POLL_SECONDS)
            if not other._calls(name):
                self._batched.add(name)

    def _calls(self, name: str) -> list[Span]:
        return [span for span in self._spans if span.name == name]

    def _calls_with_own_input(self, name: str) -> bool:
        inputs = [span.input for span in self._calls(name)]
        return not self._texts.isdisjoint(_texts_in(inputs, _DEEPEST_TEXT + 1))

    def shared_spans(self) -> set[str]:
        """The ids of the batched calls and of all that is under them."""
        shared: set[str] = set()
        if self._batched:
            for span in sorted(self._spans, key=lambda span: span.start):
                is_batched = span.name in self._batched and span is not self._spans[0]
                if is_batched or span.parent_id in shared:
                    shared.add(span.id)
        return shared


def _texts_in(value: Any, depth: int) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif depth and isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item, depth - 1)


def _takes_several(span: Span) -> bool:
    """A model's list is its messages."""
    arguments = span.input.values() if isinstance(span.input, dict) else [span.input]
    is_several = any(isinstance(each, list) and len(each) > 1 for each in arguments)
    return is_several and span.kind != "model"
