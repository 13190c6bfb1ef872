"""A store's tables. The migrations both create them and upgrade those of an earlier release."""

import importlib
import pkgutil
import threading
from pathlib import Path

from sqlalchemy import Connection, MetaData, column, func, inspect, select, table

from nilai.errors import StoreError

metadata = MetaData()

HEAD = "0002"
"""The newest revision in migrations/. A test holds the two together."""

_stamp = table("alembic_version", column("version_num"))
_SCHEMA_LOCK = 0x6E696C6169
_one_migration = threading.Lock()  # Alembic keeps the migration in progress in a global.


def all_tables() -> MetaData:
    """Each module of this package declares its own tables."""
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if not module.ispkg:
            importlib.import_module(f"{__package__}.{module.name}")
    return metadata


def revision_of(connection: Connection, store_name: str) -> str | None:
    """None for a store with no tables yet."""
    if not inspect(connection).has_table(_stamp.name):
        return None
    revision = str(connection.scalar(select(_stamp.c.version_num)))
    if not revision.isdigit() or int(revision) > int(HEAD):
        raise StoreError(
            f"The store {store_name} has format {revision}, from a newer release; "
            f"this one reads up to {HEAD}. Upgrade nilai, or pass another --store."
        )
    return revision


def migrate(connection: Connection, revision: str = HEAD) -> None:
    """Runs in the caller's transaction, and does nothing if another process came first."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "nilai.store:migrations")
    with _one_migration:
        command.upgrade(config, revision)
