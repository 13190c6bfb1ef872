"""Tokens for counting overlap. A script that is written without spaces counts by the character."""

import re
import unicodedata
from collections.abc import Hashable, Iterable

import regex

_UNSPACED = r"[\p{Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}&&\p{L}]"
_CHARACTER = rf"{_UNSPACED}\p{{M}}*"
_TOKEN = regex.compile(
    rf"{_CHARACTER}|[[\p{{L}}\p{{N}}]--{_UNSPACED}][[\p{{L}}\p{{M}}\p{{N}}]--{_UNSPACED}]*", regex.V1
)
_ASCII_TOKEN = re.compile("[a-z0-9]+")
_STANDS_ALONE = regex.compile(rf"{_CHARACTER}|[[\p{{P}}\p{{S}}]--\p{{ASCII}}]", regex.V1)
_IN_WORD = r"[^\s!-&(-/:-@\[-`{-~]"
_WORD_OR_MARK = re.compile(rf"{_IN_WORD}++(?![.,-])|(?:{_IN_WORD}++|(?<=[0-9])[.,](?=[0-9])|(?<![0-9])-)++|\S")


def tokens(text: str) -> list[str]:
    """Runs of letters and digits, in lower case. A text that has none, such as "👍", gives its symbols."""
    if text.isascii():
        found = _ASCII_TOKEN.findall(text.lower())
    else:
        found = _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold())
    return found or list("".join(text.split()))


def cased_tokens(text: str) -> list[str]:
    """Words and punctuation, as machine translation is scored. A number, "don't" and "well-known" stay whole."""
    if not text.isascii():
        text = _STANDS_ALONE.sub(r" \g<0> ", unicodedata.normalize("NFC", text))
    return _WORD_OR_MARK.findall(text)


def grams(words: list[str], size: int) -> Iterable[Hashable]:
    """Each run of `size` words."""
    return words if size == 1 else zip(*[words[start:] for start in range(size)], strict=False)
