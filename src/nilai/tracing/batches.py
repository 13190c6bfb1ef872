"""Finds the spans of a case that did other cases' work itself, as the leader of a batch does.

There are two signs. The case hands a result to another case after what looks like a batch. Or it
wakes a waiting case after that, or uses that case's words, and the other never makes such a call.
"""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

from nilai.records import Span

_WORD = re.compile(r"\w+")
_DEEPEST_TEXT = 3
_HALF = 0.5
_LONGEST_WAIT_SECONDS = 5
_POLL_SECONDS = 0.005


class Peer:
    """One case among `peers`, which are inside an app together."""

    __slots__ = ("_batched", "_has_ended", "_input", "_peers", "_spans", "_words", "suspects")

    def __init__(self, peers: "set[Peer]", input: Any, spans: list[Span]) -> None:
        self._peers, self._input, self._spans = peers, input, spans
        self._words: list[set[str]] | None = None
        self._has_ended = False
        self._batched: set[str] = set()
        self.suspects: list[tuple[str, Peer]] = []

    def __enter__(self) -> None:
        self._peers.add(self)

    def __exit__(self, *exception: object) -> None:
        self._has_ended = True
        self._peers.remove(self)

    def note_call(self, span: Span) -> None:
        if span.input == self._input:
            return
        for text in _texts_in(span.input, _DEEPEST_TEXT):
            words = _words_of(text)
            if (own := self._share_in(words)) == 1:
                continue
            shares = {other: other._share_in(words) for other in self._peers.copy()}
            likeliest = max(shares, key=shares.__getitem__, default=self)
            if shares.get(likeliest, 0) > max(own, _HALF):
                self.suspects.append((span.name, likeliest))

    def _share_in(self, words: set[str]) -> float:
        """How much of this case's input a query has. An app may have rewritten it."""
        if self._words is None:
            texts = () if isinstance(self._input, list) else _texts_in(self._input, 1)
            self._words = list(filter(None, map(_words_of, texts)))
        return max((len(own & words) / len(own) for own in self._words), default=0)

    def note_handing_over(self) -> None:
        self._batched |= self._like_batches()

    def note_waking(self, other: "Peer") -> None:
        """It may only have given back a pooled connection, so the other's own calls decide."""
        searches = {span.name for span in self._spans if span.kind == "retriever"}
        self.suspects += [(name, other) for name in self._like_batches() & searches]

    def _like_batches(self) -> set[str]:
        calls = [span for span in self._spans if span.end]
        counts = Counter((span.name, span.parent_id) for span in calls)
        repeated = {name for (name, _), count in counts.items() if count > 1}
        return repeated | {span.name for span in calls if _takes_several(span)}

    async def confirm_suspects(self) -> None:
        """Only when the other case has ended is it known that it made no such call itself."""
        deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        like_batches = self._like_batches()
        for name, other in self.suspects:
            if name in self._batched or name not in like_batches:
                continue
            while not (other._has_ended or other._calls(name)) and time.monotonic() < deadline:
                await asyncio.sleep(_POLL_SECONDS)
            if not other._calls(name):
                self._batched.add(name)

    def _calls(self, name: str) -> list[Span]:
        return [span for span in self._spans if span.name == name]

    def shared_spans(self) -> set[str]:
        """The ids of the batched calls and of all that is under them."""
        shared: set[str] = set()
        if self._batched:
            for span in sorted(self._spans, key=lambda span: span.start):
                is_batched = span.name in self._batched and span is not self._spans[0]
                if is_batched or span.parent_id in shared:
                    shared.add(span.id)
        return shared


def _words_of(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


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
