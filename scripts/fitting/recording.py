"""Runs the local judge on labelled rows, and keeps what each of its heads was given."""

import asyncio
import sqlite3
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nilai.judge.local.heads import Heads
from nilai.judge.local.methods import Request
from nilai.judge.local.reader import Reader
from nilai.judge.local.worker import shared_worker
from nilai.judge.protocol import Judge
from nilai.values import fingerprint


class SavingReader(Reader):
    def __init__(self, saved: sqlite3.Connection, heads: Heads, precision: str = "int8") -> None:
        super().__init__(shared_worker(), precision, heads)
        self.saved = saved

    async def outputs(self, model, inputs):
        keys = [fingerprint([model.source, model.version, self._precision, texts]) for texts in inputs]

        def lookup(key):
            return self.saved.execute("SELECT windows, data FROM outputs WHERE key = ?", [key]).fetchone()

        new = {key: texts for key, texts in zip(keys, inputs, strict=True) if not lookup(key)}
        for key, rows in zip(new, await super().outputs(model, list(new.values())), strict=True):
            self.saved.execute("REPLACE INTO outputs VALUES (?, ?, ?)", [key, len(rows), rows.tobytes()])
        return [np.frombuffer(data, np.float32).reshape(windows, -1) for windows, data in map(lookup, keys)]


def open_saved(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    saved = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
    saved.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
        "CREATE TABLE IF NOT EXISTS outputs (key PRIMARY KEY, windows, data)"
    )
    return saved


class Use(NamedTuple):
    """`place` is that of the question among those of its row."""

    head: str
    features: dict
    place: int


class RecordingHeads(Heads):
    """Keeps the last look of each kind, or else the first whose head is not fitted yet.

    Such a head is made to seem sure, so that no further look is spent on it.
    """

    def __init__(self, weights, place: int) -> None:
        super().__init__(weights)
        self.place = place
        self.last_uses: dict[str, Use] = {}

    def logits(self, head, features):
        kind = head.partition(".")[0]
        if "so_far" in features:  # It sums up the looks before it, of whatever kind.
            if all(use.head in self.weights for use in self.last_uses.values()):
                self.last_uses = {kind: Use(head, dict(features), self.place)}
        elif kind not in self.last_uses or self.last_uses[kind].head in self.weights:
            self.last_uses[kind] = Use(head, dict(features), self.place)
        if head in self.weights:
            return super().logits(head, features)
        total = np.asarray(sum(np.asarray(values, float) for values in features.values()))
        return np.float64(-20) if total.ndim == 0 else total * 0 + 20 * np.arange(len(total))


class RecordingJudge(Judge):
    identity, is_local = "fit", True

    def __init__(self, saved, weights) -> None:
        self.saved, self.weights, self.uses = saved, weights, []

    async def ask(self, state, questions):
        request = Request(state)

        async def answer(place, question):
            heads = RecordingHeads(self.weights, place)
            found = await request.answer(SavingReader(self.saved, heads), question)
            self.uses += heads.last_uses.values()
            return found

        async def answer_all():
            answers = await asyncio.gather(*(answer(*each) for each in enumerate(questions.values())))
            return dict(zip(questions, answers, strict=True))

        return await shared_worker().submit(answer_all())
