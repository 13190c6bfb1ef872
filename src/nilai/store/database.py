"""The connection to a store: a folder that holds one SQLite file, or a PostgreSQL database."""

import re
import time
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, Self, TypeVar

from msgspec import Struct
from sqlalchemy import (
    URL,
    Boolean,
    ColumnElement,
    Connection,
    Engine,
    Row,
    Select,
    Table,
    create_engine,
    event,
    func,
    make_url,
    or_,
)
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from nilai.errors import StoreError, UsageError
from nilai.store import schema
from nilai.tracing.masking import Masker
from nilai.values import encode, whole_characters

T = TypeVar("T")
AnyRow = Row[*tuple[Any, ...]]
AnySelect = Select[*tuple[Any, ...]]

FILE_NAME = "nilai.db"
_LOCK_WAIT_SECONDS = 60
_OUTAGE_SECONDS = 60
_MOST_PARAMETERS = 30_000
_VALUES_A_QUERY = 2_000
# Pages show JSON with spaces and line breaks around its punctuation. The store keeps it without.
_LAYOUT = re.compile(r'(?<=":)\s+|(?<=[,{\[])\s+(?=["\d{\[-])|(?<!\s)\s+(?=[}\]])')


class StoreUnreachable(StoreError):
    """The database server went away, and may come back."""


class Store:
    """Opens a store, and creates or upgrades it as needed. Threads and processes may share it."""

    def __init__(self, location: str | Path, masker: Masker | None = None) -> None:
        self.masker = masker or Masker()
        """For what is saved outside a run, which has its own."""
        self.is_postgres = "://" in str(location)
        if self.is_postgres:
            self.engine = _postgres_engine(str(location))
            self.name = self.engine.url.set(query={}).render_as_string()
        else:
            self.engine = _sqlite_engine(Path(location))
            self.name = str(location)
        weakref.finalize(self, self.engine.dispose)  # A run keeps its store open for its user.
        try:
            self._bring_up_to_date()
        except BaseException:
            self.close()
            raise

    def _bring_up_to_date(self) -> None:
        with self.reading() as connection:
            revision = schema.revision_of(connection, self.name)
            if revision is None and not self.is_postgres:
                _use_write_ahead_log(connection)
        if revision != schema.HEAD:
            with self.writing() as connection:
                schema.migrate(connection)

    def close(self) -> None:
        self.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection whose queries all see the same moment."""
        with self.reading() as connection:
            if self.is_postgres:
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction. On SQLite it takes the write lock first, so what it reads stays true."""
        with self._explained(), self.engine.begin() as connection:
            if not self.is_postgres:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise self._explain(error) from error

    def _explain(self, error: DBAPIError) -> StoreError:
        cause = " ".join(str(error.orig).split())
        code = _error_code(error)
        is_outage = self.is_postgres and isinstance(error, OperationalError) and not code
        if is_outage or error.connection_invalidated or code.startswith(("08", "57P")):
            return StoreUnreachable(f"Cannot reach the store {self.name}: {cause}")
        advice = next((text for starts, text in _ADVICE if code.startswith(starts)), "")
        return StoreError(f"Cannot use the store {self.name}: {cause}. {advice}".strip())


def _error_code(error: DBAPIError) -> str:
    cause = error.orig
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""


_ADVICE = (
    (("SQLITE_FULL", "SQLITE_IOERR", "53100"), "Free some disk space. What was saved is intact."),
    (
        ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM", "25006", "42501"),
        "Make it writable, or pass --store.",
    ),
    (
        ("SQLITE_NOTADB", "SQLITE_CORRUPT"),
        "It is damaged and was left as it is. Restore a backup, or pass --store.",
    ),
    (("SQLITE_BUSY",), f"Another process has held it for {_LOCK_WAIT_SECONDS} seconds."),
)


def patiently(action: Callable[..., T], *args: Any) -> T:
    """Repeat an idempotent action while the database server restarts."""
    deadline = time.monotonic() + _OUTAGE_SECONDS
    while True:
        try:
            return action(*args)
        except StoreUnreachable:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


def upsert(
    connection: Connection, table: Table, rows: Sequence[tuple[Any, ...]], *, replace: bool = True
) -> None:
    """Write rows, given in the table's column order. `replace` is for a row with the same key.

    Many rows go in one statement, since a driver waits for the interpreter lock at each step.
    """
    quote = connection.dialect.identifier_preparer.quote
    names = [quote(column.name) for column in table.columns]
    keys = [quote(column.name) for column in table.primary_key]
    changes = ", ".join(f"{name} = excluded.{name}" for name in names if name not in keys)
    action = f"UPDATE SET {changes}" if replace and changes else "NOTHING"
    conflict = f"ON CONFLICT ({', '.join(keys)}) DO {action}"
    mark = "?" if connection.dialect.name == "sqlite" else "%s"
    marks = f"({', '.join([mark] * len(names))})"
    most_rows = min(_MOST_PARAMETERS // len(names), 512)
    start = 0
    while start < len(rows):
        # Sizes are powers of two, so that the driver can reuse a few prepared statements.
        size = 1 << (min(len(rows) - start, most_rows).bit_length() - 1)
        statement = (
            f"INSERT INTO {quote(table.name)} ({', '.join(names)}) "
            f"VALUES {', '.join([marks] * size)} {conflict}"
        )
        values = list(chain.from_iterable(rows[start : start + size]))
        if connection.dialect.name == "sqlite":
            _booleans_to_numbers(values, table)
        connection.exec_driver_sql(statement, tuple(values))
        start += size


def _booleans_to_numbers(values: list[Any], table: Table) -> None:
    """SQLite keeps them so, and its driver is slow to find that out for each one."""
    width = len(table.columns)
    for place, column in enumerate(table.columns):
        if isinstance(column.type, Boolean):
            values[place::width] = map({False: 0, True: 1}.get, values[place::width])


def rows_among(
    connection: Connection, query: AnySelect, column: ColumnElement[Any], values: Sequence[Any]
) -> Iterator[AnyRow]:
    """The query's rows that have one of these values, however many those are."""
    for start in range(0, len(values), _VALUES_A_QUERY):
        some = values[start : start + _VALUES_A_QUERY]
        yield from connection.execute(query.where(column.in_(some))).all()


def column_text(text: str) -> str:
    """Text for a column that is searched or sorted. PostgreSQL can hold NUL only inside JSON."""
    return whole_characters(text).replace("\0", "\ufffd")


def _sqlite_engine(folder: Path) -> Engine:
    try:
        if not folder.exists():
            folder.mkdir(parents=True, exist_ok=True)
            (folder / ".gitignore").write_text("*\n")
        elif not folder.is_dir():
            raise UsageError(f"The store {folder} is a file. Give a folder, or a PostgreSQL URL.")
    except OSError as error:
        raise StoreError(
            f"Cannot create the store {folder}: {error.strerror}. Pass another with --store."
        ) from None
    engine = create_engine(
        URL.create("sqlite", database=str(folder / FILE_NAME)),
        connect_args={"timeout": _LOCK_WAIT_SECONDS, "isolation_level": None},
        max_overflow=-1,
        pool_use_lifo=True,  # The connection that was used last has its statements prepared.
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, record: object) -> None:
        # With the write-ahead log this is safe against any crash of the process.
        connection.execute("PRAGMA synchronous = NORMAL")

    return engine


def _use_write_ahead_log(connection: Connection) -> None:
    # SQLite does not wait for a lock here, and several processes may create the store at once.
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            if not _error_code(error).startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _postgres_engine(location: str) -> Engine:
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise UsageError(
            "The store's URL is malformed. Write postgresql://USER:PASSWORD@HOST/DATABASE."
        ) from None
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise UsageError(f"A store is a folder or a postgresql:// URL, not {url.drivername}://.")
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg", query={"connect_timeout": "10", **url.query}),
            pool_pre_ping=True,
            max_overflow=20,
        )
    except ImportError:
        raise UsageError(
            "A PostgreSQL store needs a driver. Install nilai with the 'postgres' extra."
        ) from None


def mentions(
    store: Store, column: ColumnElement[Any], text: str, record: type[Struct]
) -> ColumnElement[bool]:
    """Whether a record holds `text`, in a string or as part of a JSON value.

    The case of ASCII letters does not matter. The names of the record's own fields do not count.
    """
    needles = {encode(text).decode()[1:-1]}
    if any(mark in text for mark in '"[]') and "\0" not in text:
        needles.add(_LAYOUT.sub("", text))
    for field in record.__struct_encode_fields__:
        if text.lower() in field.lower():
            column = func.replace(column, f'"{field}":', "")
    # SQLite's LIKE ignores case by itself, and is much faster without the lower() of icontains.
    holds = column.icontains if store.is_postgres else column.contains
    return or_(*(holds(needle, autoescape=True) for needle in sorted(needles)))
