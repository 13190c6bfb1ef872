"""Creates a store's tables, and upgrades those of an earlier release."""

import importlib
import pkgutil
import time
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Column, Connection, MetaData, String, Table, func, insert, inspect, select
from sqlalchemy.exc import OperationalError

from nilai.errors import StoreError

if TYPE_CHECKING:
    from nilai.store.database import Store

metadata = MetaData()

HEAD = "0002"
"""The newest revision in migrations/. A test holds the two together."""

_stamp = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
_SCHEMA_LOCK = 0x6E696C6169


def all_tables() -> MetaData:
    """Each module of this package declares its own tables."""
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if not module.ispkg:
            importlib.import_module(f"{__package__}.{module.name}")
    return metadata


def ensure_current(store: "Store") -> None:
    with store.reading() as connection:
        revision = _revision(store, connection)
        if revision == HEAD:
            return
        if revision is None and not store.is_postgres:
            _use_write_ahead_log(connection)
    with store.writing() as connection:
        if store.is_postgres:
            connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
        if _revision(store, connection) is None:
            # The same tables as the migrations make, without the time it takes to import Alembic.
            all_tables().create_all(connection, checkfirst=False)
            _stamp.create(connection)
            connection.execute(insert(_stamp).values(version_num=HEAD))
        elif _revision(store, connection) != HEAD:
            migrate(connection)


def migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "nilai.store:migrations")
    command.upgrade(config, HEAD)


def _revision(store: "Store", connection: Connection) -> str | None:
    if not inspect(connection).has_table(_stamp.name):
        return None
    revision = str(connection.scalar(select(_stamp.c.version_num)))
    if not revision.isdigit() or int(revision) > int(HEAD):
        raise StoreError(
            f"The store {store.name} has format {revision}, from a newer release; this one reads up to {HEAD}. "
            "Upgrade nilai, or pass another --store."
        )
    return revision


def _use_write_ahead_log(connection: Connection) -> None:
    # SQLite does not wait for a lock here, and several processes may be creating the store at once.
    for attempts_left in range(100, -1, -1):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            if not attempts_left or "locked" not in str(error):
                raise
            time.sleep(0.05)
