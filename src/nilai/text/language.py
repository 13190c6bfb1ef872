"""A guess at a text's language."""

from collections import Counter
from functools import cache
from typing import Any

_SAMPLE = 1500
_SURE_ENOUGH = 0.5
# The identifier cannot tell these from the larger language on a sentence or two.
_COUNTED_AS = {"ms": "id", "pcm": "en", "wuu": "zh", "yue": "zh"}
_NAMES = {
    "de": "German",
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "id": "Indonesian",
    "it": "Italian",
    "ja": "Japanese",
    "ko": "Korean",
    "nl": "Dutch",
    "pt": "Portuguese",
    "th": "Thai",
    "tr": "Turkish",
    "vi": "Vietnamese",
    "zh": "Chinese",
}


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def known_languages() -> list[str]:
    return sorted(set(_identifier().labels) - _COUNTED_AS.keys())


def name_of_language(text: str) -> str | None:
    """In English, to tell a model what to write in."""
    return _NAMES.get(guess_language(text) or "")


def guess_language(text: str) -> str | None:
    """An ISO 639 code, or None if the text is too short or too mixed to tell."""
    middle = max(_SAMPLE, len(text) // 2)
    sample = f"{text[:_SAMPLE]} {text[middle : middle + _SAMPLE]}"
    if sample.isascii() and not any(map(str.islower, sample.split())):  # Only names and numbers.
        return None
    chances: Counter[str] = Counter()
    for language, chance in _identifier().rank(sample.encode(errors="replace").decode()):
        chances[_COUNTED_AS.get(language, language)] += chance
    ((best, chance),) = chances.most_common(1)
    return best if chance >= _SURE_ENOUGH else None
