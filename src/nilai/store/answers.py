"""The judge's answers, kept by a digest of all that could change them."""

import asyncio
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import BigInteger, Column, String, Table, Text, select

from nilai.blocking import in_thread
from nilai.errors import StoreError
from nilai.judge.protocol import Answer
from nilai.records import Record
from nilai.store.database import Store, patiently, rows_among, upsert
from nilai.store.schema import metadata
from nilai.tracing.masking import Masker
from nilai.values import encode

answers = Table(
    "answers",
    metadata,
    Column("key", String, primary_key=True),
    Column("created", BigInteger, nullable=False),  # Epoch nanoseconds.
    Column("data", Text, nullable=False),
)

_FLUSH_SECONDS = 0.2


class StoredAnswers:
    """An AnswerCache. Concurrent look-ups share one query, and new answers are saved in batches.

    An answer can quote the state as its evidence, so `masker` hides a run's secrets in it.
    """

    def __init__(self, store: Store, masker: Masker | None = None) -> None:
        self._store = store
        self._masker = masker or store.masker
        self._unsaved: dict[str, str] = {}
        self._timer: threading.Timer | None = None
        self._changing = threading.Lock()
        self._saving = threading.Lock()
        self._lookups: dict[
            asyncio.AbstractEventLoop, tuple[set[str], asyncio.Task[dict[str, str]]]
        ] = {}

    async def get(self, keys: Sequence[str]) -> Mapping[str, str]:
        found = {key: data for key in keys if (data := self._unsaved.get(key))}
        loop = asyncio.get_running_loop()
        if loop not in self._lookups:
            self._lookups[loop] = set(), loop.create_task(self._look_up())
        wanted, lookup = self._lookups[loop]
        wanted.update(keys)
        saved = await asyncio.shield(lookup)
        return found | {key: saved[key] for key in keys if key in saved}

    async def _look_up(self) -> dict[str, str]:
        wanted, _ = self._lookups.pop(asyncio.get_running_loop())
        return await in_thread(patiently, self._read, list(wanted))

    def _read(self, keys: list[str]) -> dict[str, str]:
        query = select(answers.c.key, answers.c.data)
        with self._store.reading() as connection:
            return {row.key: row.data for row in rows_among(connection, query, answers.c.key, keys)}

    def put(self, entries: Mapping[str, Record]) -> None:
        masked = {key: self._without_secrets(entry) for key, entry in entries.items()}
        encoded = {key: encode(entry).decode() for key, entry in masked.items() if entry}
        with self._changing:
            self._unsaved |= encoded
            if self._timer is None:
                self._timer = threading.Timer(_FLUSH_SECONDS, self._flush_in_background)
                self._timer.daemon = True
                self._timer.start()

    def _without_secrets(self, entry: Record) -> Record | None:
        """None if masking would change what the entry means. It is then asked for again."""
        if isinstance(entry, Answer):
            reason, evidence = self._masker.value([entry.reason, entry.evidence])
            entry = replace(entry, reason=reason, evidence=evidence)
            meaning: object = entry.probabilities
        else:
            meaning = entry
        return entry if self._masker.value(meaning) is meaning else None

    def _flush_in_background(self) -> None:
        with suppress(StoreError):  # The answers stay unsaved, so the last flush reports the error.
            self.flush()

    def flush(self) -> None:
        with self._saving:
            with self._changing:
                if self._timer:
                    self._timer.cancel()
                self._timer = None
                batch = sorted(self._unsaved.items())  # In key order, so writers cannot deadlock.
            if batch:
                patiently(self._write, batch)
            with self._changing:
                for key, data in batch:
                    if self._unsaved[key] == data:
                        del self._unsaved[key]

    def _write(self, batch: list[tuple[str, str]]) -> None:
        now = time.time_ns()
        with self._store.writing() as connection:
            upsert(connection, answers, [(key, now, data) for key, data in batch])
