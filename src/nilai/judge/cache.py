"""Answers that need not be asked for twice."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any, Protocol

from msgspec.json import Decoder, decode

from nilai.judge.protocol import Answer, Judge, Question, metered, report_usage
from nilai.judge.wrappers import Wrapper
from nilai.records import Record, Usage
from nilai.values import encode, fingerprint


class _Answering(Record):
    """The models that a judge's latest reply named, as in `Usage.models`."""

    models: dict[str, list[str]] = {}


_decoder = Decoder(Answer)


class AnswerCache(Protocol):
    """Keeps answers by key."""

    async def get(self, keys: Sequence[str]) -> Mapping[str, str]:
        """The entries that exist, as JSON."""

    def put(self, entries: Mapping[str, Record]) -> None:
        """Replaces what a key held. May return before they are saved."""

    def flush(self) -> None:
        """Block until all that was put is saved."""


class CachedJudge(Wrapper):
    """Asks only the questions that the cache cannot answer. A failure raises, so it is never kept.

    One name can stand for a new model at any time. So answers are kept by the model that gave
    them, and only those of the model that answered last are used.
    """

    def __init__(self, judge: Judge, cache: AnswerCache, *, read_only: bool = False) -> None:
        super().__init__(judge)
        self._cache = cache
        self._read_only = read_only
        self._answering: _Answering | None = None
        self._answering_key = fingerprint(["answering", judge.identity])

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        answering = await self._last_answering()
        keys = self._keys(state, questions, answering)
        kept = await self._cache.get(list(keys.values()))
        answers = {name: _decoder.decode(kept[key]) for name, key in keys.items() if key in kept}
        missing = {name: question for name, question in questions.items() if name not in answers}
        fresh = await self._ask_and_keep(state, missing) if missing else {}
        if answers and self._answering != answering:
            fresh |= await self._ask_and_keep(state, {name: questions[name] for name in answers})
        elif answers:
            report_usage(Usage(cached=len(answers), models=answering.models))
        answers |= fresh
        return {name: answers[name] for name in questions}

    async def _last_answering(self) -> _Answering:
        if self._answering is None:
            kept = await self._cache.get([self._answering_key])
            stored = decode(kept.get(self._answering_key, "{}"), type=_Answering)
            self._answering = self._answering or stored
        return self._answering

    async def _ask_and_keep(
        self, state: Any, questions: Mapping[str, Question]
    ) -> dict[str, Answer]:
        with metered() as spent:
            answers = await self._judge.ask(state, questions)
        if self._read_only:
            return answers
        answering = _Answering(spent.models)
        keys = self._keys(state, questions, answering)
        entries: dict[str, Record] = {keys[name]: answers[name] for name in questions}
        if answering != self._answering:
            entries[self._answering_key] = self._answering = answering
        self._cache.put(entries)
        return answers

    def _keys(
        self, state: Any, questions: Mapping[str, Question], answering: _Answering
    ) -> dict[str, str]:
        """The order of fields and options counts, as a model reads them in order."""
        known = [self._judge.identity, state, *answering.models.values()]
        shared = blake2b(encode(known), digest_size=16)
        keys = {}
        for name, question in questions.items():
            digest = shared.copy()
            digest.update(encode(question))
            keys[name] = digest.hexdigest()
        return keys

    async def aclose(self) -> None:
        self._cache.flush()
        await self._judge.aclose()
