"""How large and how deep a file may be. docs/limits.md states the same figures."""

from typing import Any

from nilai.errors import InputError

MAX_DEPTH = 100
MAX_ROW_CHARACTERS = 64 << 20
MAX_ALIASED_CHARACTERS = 1 << 30
MAX_UNPACKED_BYTES = 1 << 30
MAX_SHEET_CELLS = 50_000_000

_CONTAINERS = frozenset({dict, list})


def too_deep(where: str) -> InputError:
    return InputError(
        f"{where}: the value is nested more than {MAX_DEPTH} levels deep. Flatten it."
    )


def too_long(where: str) -> InputError:
    return InputError(
        f"{where}: this row is over {MAX_ROW_CHARACTERS // 10**6} million characters long. "
        "Check for a quote or bracket that is never closed."
    )


def is_too_deep(value: Any) -> bool:
    if isinstance(value, dict) and _CONTAINERS.isdisjoint(map(type, value.values())):  # Most rows.
        return False
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_DEPTH):
        if not level:
            return False
        inner = {}  # Keyed by identity, because Python values may share parts or hold themselves.
        for parent in level:
            for item in parent.values() if isinstance(parent, dict) else parent:
                if type(item) in _CONTAINERS:
                    inner[id(item)] = item
        level = list(inner.values())
    return bool(level)
