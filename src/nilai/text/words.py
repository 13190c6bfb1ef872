"""Words in a form that can be matched."""

import re
import unicodedata

from nilai.text.language import FUNCTION_WORDS

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]+|\d+(?:[.,]\d+)*|(?:[^\W\d_{_UNSPACED}]|[\u0900-\u0963\u0970-\u0dff])+")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_ENDING = re.compile(r"(?<=\w{3})(?:nya|ies|ing|ed|es|ly|[sey])$")
_STEM_LENGTH = 6


def words(text: str) -> list[str]:
    """In lower case and without accents. A script that has no spaces gives overlapping pairs of characters."""
    if text.isascii():
        return _WORD.findall(text.lower())
    found: list[str] = []
    for word in _WORD.findall(unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))):
        if _IS_UNSPACED.match(word):
            found.extend(word[place : place + 2] for place in range(max(1, len(word) - 1)))
        else:
            found.append(word.casefold())
    return found


def stem(word: str) -> str:
    return re.sub("[.,]", "", word) if word[0].isdigit() else _ENDING.sub("", word)[:_STEM_LENGTH]


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return [stem(word) for word in words(text) if word not in FUNCTION_WORDS]
