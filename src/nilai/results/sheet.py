"""A run's finished results as columns of numbers, with one row for each result.

Summaries, gates, breakdowns and comparisons all read the sheet. It holds digests in place of
text, so it is small, and a finished run keeps it in the store.
"""

import math
from array import array
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

import msgspec
from msgspec import Struct

from nilai.errors import StoreError
from nilai.run_records import EvaluatorInfo, RunRecord
from nilai.store.database import Store
from nilai.store.runs import kept_sheet, replace_sheet

if TYPE_CHECKING:
    Integers: TypeAlias = array[int]
    Numbers: TypeAlias = array[float]
else:
    Integers = Numbers = array

# A metric's state in one row. From SCORED on it has a score, and from FAILED on a verdict too.
LACKING, SKIPPED, ERRORED, SCORED, FAILED, PASSED = range(6)

OTHER_GROUPS = "(other)"


class Scores(Struct):
    """One metric in every row. A value is NaN where there is no number."""

    info: EvaluatorInfo
    states: bytearray = bytearray()
    values: Numbers = msgspec.field(default_factory=lambda: array("d"))
    uncertain: bytearray = bytearray()
    escalated: bytearray = bytearray()
    labels: dict[str, int] = {}
    skip_reasons: dict[str, int] = {}
    mixed: int = 0  # Scores of another kind than the numbers, which count as errored.
    is_quantity: bool = False  # No share, even if it stays from 0 to 1.

    def grow(self, rows: int) -> None:
        more = rows - len(self.states)
        self.values.extend(array("d", [math.nan]) * more)
        for column in (self.states, self.uncertain, self.escalated):
            column.extend(bytes(more))


class Digests(Struct):
    """Eight bytes for each row, all zero where the field is absent."""

    id: bytearray = bytearray()
    name: bytearray = bytearray()  # The id without its occurrence number.
    input: bytearray = bytearray()
    reference: bytearray = bytearray()
    context: bytearray = bytearray()
    output: bytearray = bytearray()
    metadata: bytearray = bytearray()


class Cause(Struct):
    """A group of failures, as it is kept."""

    description: str
    metrics: list[str]
    typical: list[int]
    positions: list[int]


class Sheet(Struct):
    """`groups` has the rows of each tag, and of each value of each key of the metadata."""

    positions: Integers
    errored: bytearray
    unanswered: bytearray
    digests: Digests
    groups: dict[str, dict[str, Integers]]
    metrics: dict[str, Scores]
    latency: Scores
    cost: Scores
    cases: Integers | None = None  # Each row's case, if there are repeats.
    originals: Integers | None = None  # The first of each row's identical cases, if any are.
    causes: list[Cause] | None = None  # None until the failures have been grouped.

    def __len__(self) -> int:
        return len(self.positions)


def stored_sheet(store: Store, record: RunRecord) -> Sheet | None:
    return _unpacked(_kept(store, record))


def _kept(store: Store, record: RunRecord) -> bytes:
    kept = kept_sheet(store, record.id) if record.status == "finished" else None
    return kept or b""


def _unpacked(kept: bytes) -> Sheet | None:
    with suppress(msgspec.DecodeError):  # There is none, or another release kept it.
        return msgspec.msgpack.decode(kept, type=Sheet, dec_hook=lambda _, pair: array(*pair))
    return None


def packed(sheet: Sheet) -> bytes:
    return msgspec.msgpack.encode(sheet, enc_hook=lambda each: (each.typecode, each.tobytes()))


def causes_of(store: Store, record: RunRecord, find: Callable[[], list[Cause]]) -> list[Cause]:
    """What `find` gives. A finished run keeps that until its results change."""
    kept = _kept(store, record)
    if (sheet := _unpacked(kept)) is None:
        return find()
    if sheet.causes is None:
        sheet.causes = find()
        with suppress(StoreError):  # A store that is read-only can still be shown.
            replace_sheet(store, record.id, kept, packed(sheet))
    return sheet.causes


def identifying(digests: Digests, calls_app: bool) -> list[bytearray]:
    """What makes two cases of one run identical. An app's answers are no part of its cases."""
    given = [digests.input, digests.reference]
    return given if calls_app else [*given, digests.context, digests.output]
