"""Searching the JSON text of stored records."""

from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, func

from nilai.store.database import Store
from nilai.values import encode


def mentions(
    store: Store, column: ColumnElement[Any], text: str, record: type[Struct]
) -> ColumnElement[bool]:
    """Whether a record holds `text`, in any case of ASCII letters. The names of its own fields do not count."""
    needle = encode(text).decode()[1:-1]
    for field in record.__struct_encode_fields__:
        if needle.lower() in field.lower():
            column = func.replace(column, f'"{field}":', "")
    # SQLite's LIKE ignores case by itself, and is much faster without the lower() that icontains adds.
    return (column.icontains if store.is_postgres else column.contains)(needle, autoescape=True)
