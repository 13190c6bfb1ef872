"""A question's instructions and options, taken apart."""

import re
from typing import Any, NamedTuple

from nilai.text.sentences import split_sentences
from nilai.text.statements import declare, is_polar
from nilai.text.structure import as_prose, in_words, parsed
from nilai.text.words import words

_ASKING_KEYS = ("question", "ask", "task", "instruction", "instructions", "pertanyaan", "tugas")
_FORMAT_NOTE = re.compile(r"(?:answer|reply|respond|jawab)\b.{0,20}\b(?:yes|true|ya)\b.{0,30}", re.IGNORECASE)
_RULE = re.compile(r"\b(?:must|only|if|unless|policy|rule|harus|hanya|jika|kebijakan)\b", re.IGNORECASE)


class Instructions(NamedTuple):
    """`ask` is the one sentence that asks. `background` is the rest, such as a policy, or its fields if structured."""

    ask: str
    background: str = ""
    fields: dict[str, Any] = {}

    @classmethod
    def of(cls, written: Any) -> "Instructions":
        written = parsed(written) if isinstance(written, str) else written
        if isinstance(written, dict):
            if len(written) == 1 and (ask := next(iter(written))).endswith("?"):  # {"Is this supported?": "..."}
                return cls(ask, as_prose(written[ask]), {"claim": written[ask]})
            texts = {key: value for key, value in written.items() if isinstance(value, str)}
            ranked = sorted(texts, key=lambda key: (key not in _ASKING_KEYS, not texts[key].rstrip().endswith("?")))
            if ranked:
                rest = {key: value for key, value in written.items() if key != ranked[0]}
                inner = cls.of([texts[ranked[0]]])
                return cls(inner.ask, f"{inner.background} {as_prose(rest)}".strip(), rest)
        lines = written if isinstance(written, list) else [written or ""]
        sentences = [sentence.text for line in lines for sentence in split_sentences(as_prose(line))]
        sentences = [sentence for sentence in sentences if not _FORMAT_NOTE.fullmatch(sentence)] or sentences or [""]
        if len(words(sentences[-1])) < 4 and sentences[-1].endswith("?") and is_polar(sentences[0]):
            return cls(" ".join(sentences))  # Split at an initial or inside a title.
        ask = min(
            sentences, key=lambda each: (not each.endswith(("?", "？")), not is_polar(each), bool(_RULE.search(each)))
        )
        return cls(ask, " ".join(sentence for sentence in sentences if sentence is not ask))


class Option(NamedTuple):
    """Either may be empty: a level has no name, and a description may be left out or only repeat the name."""

    name: str
    description: str

    @classmethod
    def of(cls, name: str, description: Any) -> "Option":
        text = "" if description is None else " ".join(as_prose(description).split())
        name = in_words(name)
        is_code = len(name) < 2 or re.fullmatch(r"(?:\w+ ?)?\d+", name)
        return cls("" if text and (is_code or words(name) == words(text)) else name, text)

    @property
    def bare(self) -> str:
        return self.description or self.name

    def as_reply(self, ask: str) -> str:
        return f"{ask} {': '.join(filter(None, self))}".strip()

    def as_statement(self, ask: str) -> str:
        label = self.name or self.description
        return (len(words(label)) <= 4 and declare(ask, label)) or self.as_reply(ask)
