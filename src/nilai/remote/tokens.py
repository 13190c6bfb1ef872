"""Token counts: a server's own, and estimates for models whose tokenizer is not at hand."""

import re
from typing import Any

from nilai.values import dig

# Roughly how byte-pair vocabularies cut text: a short word, three digits, a run of marks, or a
# piece of another script.
_PIECE = re.compile(r"[A-Za-z]{1,8}|[0-9]{1,3}|[!-/:-@\[-`{-~]{1,3}|[\u0080-\u1fff]{1,3}|\S|\s{16}")


def estimate_tokens(text: str) -> int:
    return _PIECE.subn("", text)[1]


def reported_count(reply: Any, *keys: str) -> int:
    """The count under these keys of a server's reply. 0 if it has none that can be true."""
    value = dig(reply, *keys)
    return int(value) if isinstance(value, int | float) and 0 <= value < 1e12 else 0
