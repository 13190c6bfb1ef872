"""Answers that need not be asked for twice."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any, Protocol

from msgspec.json import Decoder

from nilai.judge.protocol import Answer, Judge, Question, report_usage
from nilai.records import Usage
from nilai.values import encode

_decoder = Decoder(Answer)


class AnswerCache(Protocol):
    """Keeps answers by key."""

    async def get(self, keys: Sequence[str]) -> Mapping[str, str]:
        """The entries that exist, as JSON."""

    def put(self, entries: Mapping[str, Answer]) -> None:
        """May return before they are saved."""

    def flush(self) -> None:
        """Block until all that was put is saved."""


class CachedJudge(Judge):
    """Asks only the questions that the cache cannot answer. A failure raises, so it is never kept."""

    def __init__(self, judge: Judge, cache: AnswerCache, *, read_only: bool = False) -> None:
        self._judge = judge
        self._cache = cache
        self._read_only = read_only
        self.identity = judge.identity
        self.is_local = judge.is_local

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        keys = self._keys(state, questions)
        kept = await self._cache.get(list(keys.values()))
        answers = {name: _decoder.decode(kept[key]) for name, key in keys.items() if key in kept}
        report_usage(Usage(cached=len(answers)))
        if missing := {
            name: question for name, question in questions.items() if name not in answers
        }:
            fresh = await self._judge.ask(state, missing)
            if not self._read_only:
                self._cache.put({keys[name]: fresh[name] for name in missing})
            answers |= fresh
        return {name: answers[name] for name in questions}

    def _keys(self, state: Any, questions: Mapping[str, Question]) -> dict[str, str]:
        """The order of fields and options counts, since a model reads them in order. A question's name does not."""
        shared = blake2b(encode([self._judge.identity, state]), digest_size=16)
        keys = {}
        for name, question in questions.items():
            digest = shared.copy()
            digest.update(encode(question))
            keys[name] = digest.hexdigest()
        return keys

    def count_tokens(self, text: str) -> int:
        return self._judge.count_tokens(text)

    def load(self) -> None:
        self._judge.load()

    async def aclose(self) -> None:
        self._cache.flush()
        await self._judge.aclose()
