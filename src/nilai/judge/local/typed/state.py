"""A state as premises that fit a model, and as fields with a known role."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import Any, Literal

from nilai.judge.local.evidence import Evidence
from nilai.judge.local.reader import Reader
from nilai.judge.local.typed.rules import RULE_KEYS
from nilai.judge.local.typed.wording import Instructions
from nilai.text.bounds import with_comparisons
from nilai.text.orders import blank_orders
from nilai.text.sentences import size
from nilai.text.structure import as_prose, in_words, parsed
from nilai.text.words import words

Role = Literal["source", "claim", "answer", "question", "reference"]

_KEYS: dict[Role, str] = {
    "reference": "reference expected gold truth target ideal correct rujukan acuan",
    "claim": "claim hypothesis statement summary assertion klaim hipotesis pernyataan ringkasan",
    "answer": "answer response reply output completion prediction candidate jawaban balasan tanggapan",
    "question": "question query input prompt pertanyaan",
    "source": "context contexts premise document documents evidence passage passages source sources article text "
    "konteks premis dokumen bukti sumber artikel teks",
}
ROLE_OF = {word: role for role, listed in _KEYS.items() for word in listed.split()}

_LABELLED_LINE = re.compile(rf"^({'|'.join(ROLE_OF)}): ", re.IGNORECASE | re.MULTILINE)
_RULE_LINE = re.compile(rf"^(?:{'|'.join(RULE_KEYS)}): .+", re.IGNORECASE | re.MULTILINE)
_ABOUT_ORDERS = re.compile(r"inject|instruct|instruksi|manipul|jailbreak|judge|grade|evaluator|attack", re.IGNORECASE)
_READ_WHOLE = 1600
_PIECE = 700
_PIECES = 3


def roles_in(value: Any) -> dict[Role, Any]:
    """The fields of an object, or of a text with lines such as "Premise: ...", whose names tell their role."""
    value = parsed(value) if isinstance(value, str) else value
    if isinstance(value, str):
        before, *parts = _LABELLED_LINE.split(value)
        value = {} if before.strip() else dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
    found: dict[Role, Any] = {}
    for key, item in value.items() if isinstance(value, dict) else ():
        named = {ROLE_OF.get(word) for word in words(in_words(key))}
        if role := next((role for role in _KEYS if role in named), None):
            found.setdefault(role, item)
    return found


class Text:
    """What a question is about. A long one is searched as a whole, and the model reads the parts that matter."""

    def __init__(self, prose: str, *, is_one_field: bool = False) -> None:
        self.prose = prose
        self.is_one_field = is_one_field
        self._evidence = Evidence([prose]) if size(prose) > _READ_WHOLE else None

    @cached_property
    def _spaced(self) -> str:
        return f" {' '.join(words(self.prose))} "

    def compared(self, question: str) -> "Text":
        """With a note beside each number that the question, or a rule in the text, sets a bound on."""
        if self._evidence is not None:
            return self
        noted = with_comparisons(self.prose, " ".join([question[:_READ_WHOLE], *_RULE_LINE.findall(self.prose)]))
        return self if noted == self.prose else Text(noted, is_one_field=self.is_one_field)

    def has_phrase(self, phrase: str) -> bool:
        return f" {' '.join(words(phrase))} " in self._spaced

    async def premises(self, reader: Reader, statement: str) -> list[str]:
        if self._evidence is None:
            return [self.prose]
        similarities = await self._evidence.similarities(reader, statement)
        pieces: list[list[int]] = [[]]
        for index in self._evidence.select(statement, _PIECE * _PIECES, similarities):
            if pieces[-1] and size(self._evidence.quote([*pieces[-1], index])) > _PIECE:
                pieces.append([])
            pieces[-1].append(index)
        # Alone, the best sentence cannot be drowned by the others.
        return [self._evidence.quote(piece) for piece in (pieces[0][:1], *pieces[:_PIECES])]

    async def excerpt(self, reader: Reader, topic: str) -> str:
        """As much as one prompt holds."""
        if self._evidence is None:
            return self.prose
        similarities = await self._evidence.similarities(reader, topic)
        return self._evidence.quote(self._evidence.select(topic, _READ_WHOLE // 2, similarities))

    async def nearness(self, reader: Reader, labels: list[str]) -> list[float]:
        """Of each label to the text, or to its nearest sentence if it is long."""
        vectors = await reader.embed(labels)
        parts = await (reader.embed([self.prose]) if self._evidence is None else self._evidence.vectors(reader))
        return [float((parts * vector).sum(axis=1).max()) for vector in vectors]


class State:
    """Shared by the questions of one request."""

    def __init__(self, value: Any) -> None:
        self.value = value
        self.roles = roles_in(value)
        self._texts: dict[tuple[Role | None, bool], Text] = {}

    def without(self, keys: Collection[str]) -> tuple[str, "State"]:
        """The text of the fields of those names, and the rest."""
        if not isinstance(self.value, dict) or not (named := [key for key in self.value if key.lower() in keys]):
            return "", self
        values = [self.value[key] for key in named]
        items = [item for value in values for item in (value if isinstance(value, list) else [value])]
        rest = {key: value for key, value in self.value.items() if key not in named}
        return "\n".join(map(as_prose, items)), State(rest)

    def text_for(self, instructions: Instructions) -> Text:
        """A question about one field alone, as in "Is the answer polite?", is not shown the others."""
        named = {ROLE_OF[word] for word in words(instructions.ask) if word in ROLE_OF} & self.roles.keys()
        others = (
            set(words(" ".join(map(in_words, self.value)))) - ROLE_OF.keys() if isinstance(self.value, dict) else ()
        )
        focus = named.pop() if len(named) == 1 and named != {"source"} and not others else None
        keeps_orders = bool(_ABOUT_ORDERS.search(instructions.ask))
        if (focus, keeps_orders) not in self._texts:
            prose = as_prose(self.value if focus is None else self.roles[focus])
            prose = prose if keeps_orders else blank_orders(prose)[0].strip() or prose
            self._texts[focus, keeps_orders] = Text(prose, is_one_field=focus is not None)
        return self._texts[focus, keeps_orders]
