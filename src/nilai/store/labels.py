"""People's verdicts. Each belongs to one exact output, so it follows that output into any run."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    String,
    Table,
    Text,
    delete,
    func,
    select,
)

from nilai.store.database import Store, upsert
from nilai.store.schema import metadata

labels = Table(
    "labels",
    metadata,
    Column("output_key", String, primary_key=True),
    Column("metric", String, primary_key=True),  # Empty for a verdict on the whole answer.
    Column("labeller", String, primary_key=True),
    Column("settles", Boolean, primary_key=True),
    Column("passed", Boolean, nullable=False),
    Column("note", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("queue", String, nullable=False),
    Column("run_id", String),
    Column("position", BigInteger),
    Column("seen", Text, nullable=False),  # The case as JSON, so that a label outlives its run.
)

_BATCH = 500


class Slot(NamedTuple):
    """A label replaces only the label in its own slot."""

    output_key: str
    metric: str
    labeller: str
    settles: bool


class Label(NamedTuple):
    """One person's opinion or, if it `settles`, their decision on a disagreement.

    `queue`, `run_id` and `position` say how the case came to be picked.
    """

    output_key: str
    metric: str
    labeller: str
    settles: bool
    passed: bool
    note: str
    created: float
    queue: str = ""
    run_id: str | None = None
    position: int | None = None

    @property
    def slot(self) -> Slot:
        return Slot(self.output_key, self.metric, self.labeller, self.settles)


_FIELDS = [labels.c[name] for name in Label._fields]
_OLDEST_FIRST = (labels.c.created, labels.c.position, *labels.primary_key)


def save_labels(store: Store, rows: Iterable[tuple[Label, str]]) -> None:
    """Save (label, what was seen) pairs, all or none."""
    remaining = iter(rows)
    with store.writing() as connection:
        while batch := list(islice(remaining, _BATCH)):
            by_slot = {label.slot: (*label, seen) for label, seen in batch}
            upsert(connection, labels, list(by_slot.values()))


def delete_label(store: Store, slot: Slot) -> None:
    with store.writing() as connection:
        connection.execute(delete(labels).filter_by(**slot._asdict()))


def find_labels(store: Store, output_keys: Sequence[str] | None = None) -> list[Label]:
    """Oldest first. With no keys, all of them."""
    query = select(*_FIELDS).order_by(*_OLDEST_FIRST)
    if output_keys is not None:
        query = query.where(labels.c.output_key.in_(output_keys))
    with store.reading() as connection:
        return [Label(*row) for row in connection.execute(query)]


def iter_labels(store: Store) -> Iterator[tuple[Label, str]]:
    """Each label with what was seen, oldest first."""
    query = select(labels).order_by(*_OLDEST_FIRST)
    with store.reading() as connection:
        for *label, seen in connection.execution_options(yield_per=_BATCH).execute(query):
            yield Label(*label), seen


class Stamp(NamedTuple):
    """Changes whenever a label is given, changed or removed."""

    total: int
    passes: int
    times: float | None


def labels_stamp(store: Store) -> Stamp:
    query = select(func.count(), func.count().filter(labels.c.passed), func.sum(labels.c.created))
    with store.reading() as connection:
        return Stamp(*connection.execute(query).one())
