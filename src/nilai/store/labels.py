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


class Label(NamedTuple):
    """`queue`, `run_id` and `position` say how the case came to be picked."""

    output_key: str
    metric: str
    passed: bool
    note: str
    created: float
    queue: str
    run_id: str | None
    position: int | None


_FIELDS = [labels.c[name] for name in Label._fields]


def save_labels(store: Store, rows: Iterable[tuple[Label, str]]) -> None:
    """Save (label, what was seen) pairs, all or none. Each replaces any label of that output and metric."""
    remaining = iter(rows)
    with store.writing() as connection:
        while batch := list(islice(remaining, _BATCH)):
            upsert(
                connection,
                labels,
                list(
                    {
                        label[:2]: (*label[:2], "unnamed", False, *label[2:], seen)
                        for label, seen in batch
                    }.values()
                ),
            )


def delete_label(store: Store, output_key: str, metric: str) -> None:
    with store.writing() as connection:
        connection.execute(
            delete(labels).where(labels.c.output_key == output_key, labels.c.metric == metric)
        )


def find_labels(
    store: Store, output_keys: Sequence[str] | None = None
) -> dict[str, dict[str, Label]]:
    """By output, then by metric. With no keys, all of them."""
    query = select(*_FIELDS)
    found: dict[str, dict[str, Label]] = {}
    with store.reading() as connection:
        for row in connection.execute(
            query if output_keys is None else query.where(_FIELDS[0].in_(output_keys))
        ):
            found.setdefault(row.output_key, {})[row.metric] = Label(*row)
    return found


def iter_labels(store: Store) -> Iterator[tuple[Label, str]]:
    """Each label with what was seen, oldest first."""
    query = select(*_FIELDS, labels.c.seen).order_by(
        labels.c.created, labels.c.position, *labels.primary_key
    )
    with store.reading() as connection:
        for *label, seen in connection.execution_options(yield_per=_BATCH).execute(query):
            yield Label(*label), seen


def count_labels(store: Store) -> int:
    with store.reading() as connection:
        return connection.scalar(select(func.count()).select_from(labels)) or 0
