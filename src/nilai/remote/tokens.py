"""Token counts for models whose tokenizer is not at hand."""

import re

# Roughly how byte-pair vocabularies cut text: a short word, three digits, a run of marks, or a piece of another script.
_PIECE = re.compile(r"[A-Za-z]{1,8}|[0-9]{1,3}|[!-/:-@\[-`{-~]{1,3}|[\u0080-\u1fff]{1,3}|\S|\s{16}")


def estimate_tokens(text: str) -> int:
    return _PIECE.subn("", text)[1]
