"""Datasets. An example has a row for each of its states, so a change copies no other example."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    Index,
    Integer,
    Select,
    String,
    Table,
    Text,
    func,
    select,
)

from nilai.errors import UsageError, nearest_hint
from nilai.records import Case
from nilai.store.database import Store, column_text, mentions
from nilai.store.schema import metadata

DatasetType = Literal["flow", "model"]

# The row outlives a deletion, so that ID@VERSION never comes to mean other examples.
datasets = Table(
    "datasets",
    metadata,
    Column("id", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("deleted", Boolean, nullable=False),
)

versions = Table(
    "dataset_versions",
    metadata,
    Column("dataset_id", String, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("type", String, nullable=False),
    Column("target", String),
    Column("size", BigInteger, nullable=False),
    Column("updated", Double, nullable=False),
    Column("change", String, nullable=False),
    Column("details", Text),
)

examples = Table(
    "dataset_examples",
    metadata,
    Column("dataset_id", String, primary_key=True),
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("since", Integer, primary_key=True, autoincrement=False),
    Column("until", Integer),  # The first version without this state; null while it is current.
    Column("case_id", String, nullable=False),
    Column("trace_id", String),  # The trace that the example was made from.
    Column("data", Text, nullable=False),
    Index("ix_dataset_examples_case", "dataset_id", "case_id"),
)

_PAGE = 500
_decode_case = msgspec.json.Decoder(Case).decode


class Details(Struct, rename="camel", omit_defaults=True):
    """What an imported dataset says about itself: its own schemas, and its usual evaluators."""

    input_schema: dict[str, Any] | None = None
    reference_schema: dict[str, Any] | None = None
    evaluators: list[str] = []


class DatasetVersion(Struct, rename="camel"):
    """A dataset as it stood after one change."""

    id: str
    version: int
    type: DatasetType
    target: str | None
    size: int
    updated: float
    change: str
    details: Details | None = None

    @classmethod
    def of_row(cls, row: Sequence[Any]) -> "DatasetVersion":
        version = cls(*row[:-1])
        version.details = msgspec.json.decode(row[-1], type=Details) if row[-1] else None
        return version

    def as_row(self) -> tuple[Any, ...]:
        details = self.details and msgspec.json.encode(self.details).decode()
        return (*msgspec.structs.astuple(self)[:-1], details)


class NoSuchDataset(UsageError):
    """The dataset, version or example is not in the store."""


def _latest() -> Select[*tuple[Any, ...]]:
    is_latest = (datasets.c.id == versions.c.dataset_id) & (
        datasets.c.version == versions.c.version
    )
    return select(versions).join(datasets, is_latest)


def list_datasets(store: Store) -> list[DatasetVersion]:
    """The latest version of each, last changed first."""
    with store.reading() as connection:
        return [
            DatasetVersion.of_row(row)
            for row in connection.execute(_latest().order_by(versions.c.updated.desc()))
        ]


def find_dataset(store: Store, reference: str) -> DatasetVersion:
    """ID is the latest version, and ID@VERSION that one."""
    with store.reading() as connection:
        return find_version(connection, reference)


def find_version(connection: Connection, reference: str) -> DatasetVersion:
    name, pinned, number = column_text(reference).partition("@")
    latest = connection.execute(_latest().where(datasets.c.id == name)).first()
    if latest is None:
        known = connection.scalars(select(datasets.c.id).where(~datasets.c.deleted)).all()
        if known:
            hint = nearest_hint(name, known)
        else:
            hint = "Create one with dataset:create, or name a file."
        raise NoSuchDataset(f"No dataset {name!r}. {hint}")
    if not pinned:
        return DatasetVersion.of_row(latest)
    wanted = int(number) if number.isdecimal() and len(number) < 10 else 0
    query = select(versions).filter_by(dataset_id=name, version=wanted)
    if row := connection.execute(query).first():
        return DatasetVersion.of_row(row)
    raise NoSuchDataset(
        f"Dataset {name!r} has no version {number!r}. Its latest is {latest.version}."
    )


def list_versions(store: Store, dataset_id: str, limit: int | None = None) -> list[DatasetVersion]:
    """Newest first."""
    query = (
        select(versions)
        .where(versions.c.dataset_id == dataset_id)
        .order_by(versions.c.version.desc())
    )
    with store.reading() as connection:
        return [DatasetVersion.of_row(row) for row in connection.execute(query.limit(limit))]


def _examples_of(dataset: DatasetVersion, *conditions: ColumnElement[bool]) -> Select[Any]:
    holds = (examples.c.since <= dataset.version) & (
        examples.c.until.is_(None) | (examples.c.until > dataset.version)
    )
    query = select(examples.c.position, examples.c.data).where(
        examples.c.dataset_id == dataset.id, holds, *conditions
    )
    return query.order_by(examples.c.position)


def iter_examples(store: Store, dataset: DatasetVersion) -> Iterator[Case]:
    after, count = -1, 0
    while count < dataset.size:
        with store.reading() as connection:
            rows = connection.execute(
                _examples_of(dataset, examples.c.position > after).limit(_PAGE)
            ).all()
        if not rows:
            raise NoSuchDataset(f"Dataset {dataset.id!r} was deleted while it was being read.")
        yield from [_decode_case(row.data) for row in rows]
        after, count = rows[-1].position, count + len(rows)


def _is_found(store: Store, search: str) -> ColumnElement[bool]:
    """An id is found only whole, since a generated one may hold any digits."""
    text: ColumnElement[Any] = examples.c.data
    for key, identifier in (('"id":"', examples.c.case_id), ('["', examples.c.trace_id)):
        text = func.replace(text, key + func.coalesce(identifier, "") + '"', "")
    anywhere, in_text = (mentions(store, each, search, Case) for each in (examples.c.data, text))
    return (anywhere & in_text) | (examples.c.case_id == example_key(search))


def page_of_examples(
    store: Store, dataset: DatasetVersion, *, search: str, offset: int, limit: int
) -> list[Case]:
    query = _examples_of(dataset, *([_is_found(store, search)] if search else []))
    with store.reading() as connection:
        return [
            _decode_case(row.data) for row in connection.execute(query.offset(offset).limit(limit))
        ]


def ids_mentioning(store: Store, dataset: DatasetVersion, search: str) -> list[str]:
    query = _examples_of(dataset, _is_found(store, search))
    with store.reading() as connection:
        return list(connection.scalars(query.with_only_columns(examples.c.case_id)))


def find_example(store: Store, dataset: DatasetVersion, case_id: str) -> Case:
    with store.reading() as connection:
        row = connection.execute(
            _examples_of(dataset, examples.c.case_id == example_key(case_id)).order_by(None)
        ).first()
    if row is None:
        raise no_example(dataset, case_id)
    return _decode_case(row.data)


def example_history(store: Store, dataset: DatasetVersion, case_id: str) -> list[tuple[int, Case]]:
    """Each version that added or changed the example, with the result. Newest first."""
    query = select(examples.c.since, examples.c.data).where(
        examples.c.dataset_id == dataset.id,
        examples.c.case_id == example_key(case_id),
        examples.c.since <= dataset.version,
    )
    with store.reading() as connection:
        rows = connection.execute(query.order_by(examples.c.since.desc()))
        return [(row.since, _decode_case(row.data)) for row in rows]


def no_example(dataset: DatasetVersion, case_id: str) -> NoSuchDataset:
    return NoSuchDataset(
        f"Dataset {dataset.id!r} has no example {case_id!r}. See its ids with dataset:show."
    )


def example_key(case_id: str | None) -> str:
    return column_text(case_id or "")


def examples_ever_held(store: Store, dataset_id: str) -> set[str]:
    """The JSON of each example in any version of the dataset."""
    with store.reading() as connection:
        return set(
            connection.scalars(select(examples.c.data).where(examples.c.dataset_id == dataset_id))
        )
