"""Changes to a dataset. Each makes one version, and is refused if it would undo another's."""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, delete, func, select, update

from nilai.errors import UsageError
from nilai.formats.reading import Reading
from nilai.records import Case
from nilai.store.database import Store, column_text, upsert
from nilai.store.datasets import (
    DatasetType,
    DatasetVersion,
    datasets,
    example_key,
    examples,
    find_version,
    no_example,
    versions,
)
from nilai.values import encode

_PAGE = 500
_CHANGES_KEPT = 5
_SETTINGS = ("type", "target", "details")
_CONFIGURED = "changed the settings"


class EditConflict(UsageError):
    """Someone else changed the same thing first."""


Verb = Literal["added", "changed", "removed"]


class Change(NamedTuple):
    before: Case | None
    after: Case | None


@dataclass
class Changes:
    """What an edit does: how many examples each verb applies to, and the first few of each."""

    counts: dict[Verb, int] = field(
        default_factory=lambda: {"added": 0, "changed": 0, "removed": 0}
    )
    first: dict[Verb, list[Change]] = field(default_factory=dict)
    reading: Reading = field(default_factory=Reading)  # Of the file that they came from.

    @property
    def columns(self) -> dict[str, str]:
        return self.reading.columns

    def note(self, verb: Verb, before: str | None, after: str | None) -> None:
        """The examples are given as they are stored."""
        self.counts[verb] += 1
        if self.counts[verb] <= _CHANGES_KEPT:
            cases = (data and msgspec.json.decode(data, type=Case) for data in (before, after))
            self.first.setdefault(verb, []).append(Change(*(case or None for case in cases)))

    def clauses(self) -> list[str]:
        return [f"{verb} {count:,}" for verb, count in self.counts.items() if count]

    def __str__(self) -> str:
        return ", ".join(self.clauses()).capitalize() or "Nothing changed"


class Edit:
    """The changes of one new version. Their author saw the version `base`, and made `own`."""

    def __init__(
        self,
        connection: Connection,
        before: DatasetVersion,
        base: int | None = None,
        own: Collection[int] = (),
    ) -> None:
        self._connection, self._before = connection, before
        self._base = before.version if base is None else base
        self._own = {*own, before.version + 1}
        self._mine = examples.c.dataset_id == before.id
        self._is_recent = examples.c.until.is_(None) | (
            (examples.c.until > self._base) & examples.c.until.not_in(own)
        )
        self._next_position = (
            connection.scalar(select(func.max(examples.c.position) + 1).where(self._mine)) or 0
        )
        self.changes = Changes()
        self.is_saved = False
        self.result = msgspec.structs.replace(before, version=before.version + 1, change="")

    def has(self, case_id: str) -> bool:
        """Now, or at any time since the base version."""
        named = select(examples.c.position).where(
            self._mine, examples.c.case_id == example_key(case_id), self._is_recent
        )
        return self._connection.scalar(named) is not None

    def put(self, cases: Iterable[Case]) -> None:
        """Add each case, or replace in place the example that has its id. Their ids must differ."""
        stream = iter(cases)
        while page := list(islice(stream, _PAGE)):
            current = self._current([example_key(case.id) for case in page])
            rows, replaced = [], []
            for case in page:
                data, old = encode(case).decode(), current.get(example_key(case.id))
                if old is None:
                    position, self._next_position = self._next_position, self._next_position + 1
                    self.changes.note("added", None, data)
                elif old.data != data:
                    position = old.position
                    replaced.append(position)
                    self.changes.note("changed", old.data, data)
                else:
                    continue
                place = (self.result.id, position, self.result.version, None)
                trace_id = next(map(column_text, case.trace_ids), None)
                rows.append((*place, example_key(case.id), trace_id, data))
            self._retire(replaced)
            upsert(self._connection, examples, rows)

    def remove(self, case_ids: Iterable[str]) -> None:
        stream = iter(dict.fromkeys(map(example_key, case_ids)))
        while page := list(islice(stream, _PAGE)):
            current = self._current(page)
            for case_id in page:
                if case_id not in current:
                    raise no_example(self._before, case_id)
            self._retire([row.position for row in current.values()])
            for row in current.values():
                self.changes.note("removed", row.data, None)

    def restore(self, version: int, case_id: str | None = None) -> None:
        """Make every example, or one, what it was in an earlier version, and in the same place."""
        chosen = [self._mine, *([examples.c.case_id == example_key(case_id)] if case_id else [])]
        gone = select(examples).where(
            *chosen, examples.c.since <= version, examples.c.until > version
        )
        newer = select(examples).where(
            *chosen, examples.c.since > version, examples.c.until.is_(None)
        )
        then = {row.case_id: row for row in self._connection.execute(gone)}
        now = {row.case_id: row for row in self._connection.execute(newer)}
        keys = iter(then | now)
        while page := list(islice(keys, _PAGE)):
            self._current(page)
            self._retire([now[key].position for key in page if key in now])
            back = [then[key] for key in page if key in then]
            rows = [(*row[:2], self.result.version, None, *row[4:]) for row in back]
            upsert(self._connection, examples, rows)
            for key in page:
                before, after = (side[key].data if key in side else None for side in (now, then))
                verb: Verb = "changed" if after else "removed"
                self.changes.note(verb if before else "added", before, after)

    def keep_only(self, case_ids: Iterable[str | None]) -> None:
        current = self._connection.scalars(
            select(examples.c.case_id).where(self._mine, examples.c.until.is_(None))
        )
        self.remove(set(current) - set(map(example_key, case_ids)))

    def configure(self, type: DatasetType, target: str | None) -> None:
        since = select(versions.c.version).filter_by(
            dataset_id=self._before.id, change=_CONFIGURED.capitalize()
        )
        if not all(map(self._is_known, self._connection.scalars(since))):
            raise self._conflict("The settings")
        self.result.type, self.result.target = type, target and column_text(target)

    def _current(self, case_ids: Sequence[str]) -> dict[str, Row[Any]]:
        """Those of the examples that exist. Refuses if one has changed since its author saw it."""
        rows = self._connection.execute(
            select(examples).where(self._mine, examples.c.case_id.in_(case_ids), self._is_recent)
        )
        found = {}
        for row in rows:
            if not all(map(self._is_known, (row.since, row.until or 0))):
                raise self._conflict(f"Example {row.case_id!r}")
            if row.until is None:
                found[row.case_id] = row
        return found

    def _is_known(self, version: int) -> bool:
        return version <= self._base or version in self._own

    def _conflict(self, what: str) -> EditConflict:
        return EditConflict(
            f"{what} of dataset {self._before.id!r} changed after version {self._base}, which "
            f"you were editing. Nothing was saved. Look at version {self._before.version}, "
            "then make your change again."
        )

    def _retire(self, positions: Sequence[int]) -> None:
        if positions:
            current = update(examples).where(
                self._mine, examples.c.position.in_(positions), examples.c.until.is_(None)
            )
            self._connection.execute(current.values(until=self.result.version))

    def commit(self, *, is_new: bool) -> None:
        before, result, counts = self._before, self.result, self.changes.counts
        changes = self.changes.clauses()
        if is_new:
            changes.insert(0, "created")
        elif any(getattr(result, name) != getattr(before, name) for name in _SETTINGS):
            changes.append(_CONFIGURED)
        if not changes:
            self.result = before
            return
        result.size += counts["added"] - counts["removed"]
        result.change, result.updated = ", ".join(changes).capitalize(), time.time()
        upsert(self._connection, versions, [result.as_row()])
        upsert(self._connection, datasets, [(result.id, result.version, False)])
        self.is_saved = True


def _lock(connection: Connection, dataset_id: str) -> Row[Any] | None:
    return connection.execute(
        select(datasets).where(datasets.c.id == dataset_id).with_for_update()
    ).first()


@contextmanager
def creating(
    store: Store, dataset_id: str, type: DatasetType, target: str | None
) -> Iterator[Edit]:
    with store.writing() as connection:
        upsert(connection, datasets, [(dataset_id, 0, True)], replace=False)
        row = _lock(connection, dataset_id)
        if row is None or not row.deleted:
            raise EditConflict(
                f"A dataset {dataset_id!r} exists already. Choose another id, or add to that one."
            )
        empty = DatasetVersion(
            dataset_id, row.version, type, target and column_text(target), 0, 0, ""
        )
        edit = Edit(connection, empty)
        yield edit
        edit.commit(is_new=True)


@contextmanager
def editing(
    store: Store, dataset_id: str, base: int, own: Collection[int], *, dry_run: bool = False
) -> Iterator[Edit]:
    """All of the block's changes become one version, or none does. No change makes no version."""
    with store.writing() as connection:
        _lock(connection, dataset_id)
        # It is gone if the dataset was deleted and made again.
        find_version(connection, f"{dataset_id}@{base}")
        edit = Edit(connection, find_version(connection, dataset_id), base, own)
        yield edit
        if dry_run:
            connection.rollback()
        else:
            edit.commit(is_new=False)


def delete_dataset(store: Store, dataset_id: str, base: int) -> None:
    """Every version goes. Runs have their own copy of their cases."""
    with store.writing() as connection:
        _lock(connection, dataset_id)
        latest = find_version(connection, dataset_id).version
        if base != latest:
            raise EditConflict(
                f"Dataset {dataset_id!r} is at version {latest}, not {base}. "
                "Look at it before deleting."
            )
        for table in (examples, versions):
            connection.execute(delete(table).where(table.c.dataset_id == dataset_id))
        connection.execute(update(datasets).where(datasets.c.id == dataset_id).values(deleted=True))
