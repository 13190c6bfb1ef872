"""Finds which parts of a failed criterion to name. It has no say in the verdict."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nilai.judge.protocol import Answer

_AND = "(?:and|but|dan|tetapi|tapi|serta)"
# A comma joins parts only in a list that ends with "and". In "2 and 5", the "and" joins numbers.
_JOINT = re.compile(rf"(,? {_AND} (?!\W?\d)|; |, (?=[^.]* {_AND} ))")
_MOST_PARTS = 6
_FEWEST_WORDS_ALONE = 3


class Part(NamedTuple):
    """A short part, such as "concise", means nothing alone. It is asked after its `lead`."""

    text: str
    asked: str
    lead: str | None = None


def parts_of(criterion: str) -> list[Part]:
    """There are none if the criterion is simple, or has too many to name."""
    first, *rest = _JOINT.split(criterion.strip(" .?"))
    parts = [Part(first, first)]
    for joint, text in zip(rest[::2], rest[1::2], strict=True):
        if len(text.split()) >= _FEWEST_WORDS_ALONE:
            parts.append(Part(text, text))
        else:
            lead = parts[-1].asked
            parts.append(Part(text, lead + joint + text, lead))
    return parts if 1 < len(parts) <= _MOST_PARTS else []


def reason_for(parts: Sequence[Part], answers: Mapping[str, Answer]) -> str:
    """A part whose lead has failed cannot be judged, and is not named."""
    judged = {
        part.text: answers[part.asked]
        for part in parts
        if part.lead is None or answers[part.lead].probability >= 0.5
    }
    failed = [text for text, answer in judged.items() if answer.probability < 0.5]
    if surely_failed := [text for text in failed if not judged[text].uncertain]:
        return f"Not met: {_listed(surely_failed)}."
    weakest = min(judged, key=lambda text: judged[text].probability)
    return f"Perhaps not met: {_listed(failed or [weakest])}."


def _listed(texts: Sequence[str]) -> str:
    return "; ".join(f'"{text}"' for text in texts)
