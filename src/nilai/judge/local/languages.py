"""Which models can read a case, and how far to trust them."""

from typing import NamedTuple

from nilai.judge.local.catalog import MULTILINGUAL, SMALL, Model
from nilai.text.language import guess_language

# The large model is trained on English, yet reads Indonesian and its European neighbours well enough to help.
_READ_BY_LARGE = frozenset(["id", "de", "es", "fr", "it", "nl", "pt"])
# Those in which the multilingual model was taught entailment, or was tested by its makers.
_TAUGHT = _READ_BY_LARGE | {"ar", "bn", "el", "he", "hi", "ja", "ko", "ru", "sw", "ta", "th", "tr", "vi", "zh"}


class Reach(NamedTuple):
    """`others` are the case's languages besides English."""

    others: frozenset[str]

    @classmethod
    def of(cls, *texts: str) -> "Reach":
        return cls.among(*map(guess_language, texts))

    @classmethod
    def among(cls, *languages: str | None) -> "Reach":
        return cls(frozenset(filter(None, languages)) - {"en"})

    @property
    def is_english(self) -> bool:
        return not self.others

    @property
    def first_model(self) -> Model:
        return SMALL if self.is_english else MULTILINGUAL

    @property
    def suits_large(self) -> bool:
        return self.others <= _READ_BY_LARGE

    @property
    def is_out_of_depth(self) -> bool:
        return not self.others <= _TAUGHT

    def head(self, kind: str, look: str = "") -> str:
        return ".".join(filter(None, [kind, "" if self.is_english else "multilingual", look]))
