"""Searching the JSON text of stored records."""

import re
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, func, or_

from nilai.store.database import Store
from nilai.values import encode

# Pages show JSON with spaces and line breaks around its punctuation. The store keeps it without.
_LAYOUT = re.compile(r'(?<=":)\s+|(?<=[,{\[])\s+(?=["\d{\[-])|(?<!\s)\s+(?=[}\]])')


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
