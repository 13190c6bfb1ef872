"""A labelled prompt, and what the makers of examples share."""

import random
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from nilai.judge.local.prompts import Prompt
from nilai.text.dialogue import transcript_text

DATA = Path(__file__).parent / "data"


class Example(NamedTuple):
    """A yes or no question has one prompt and the label 0 or 1.

    A choice or a score has a prompt for each option, and its label is the right one's place.
    """

    prompts: list[Prompt]
    label: int
    states_fact: bool | None = None  # Of a reply's sentence.
    flaw: tuple[str, str] | None = None  # The sentence up to the start and the end of its flaw.
    twin: Prompt | None = None  # Of an earlier example in its group, whose log-odds it must match.


def groups_in(path: Path) -> Iterator[tuple[dict[str, Any], random.Random]]:
    """Each group of rows, with a source of chance that depends on nothing else."""
    for place, group in enumerate(yaml.safe_load(path.read_bytes())):
        yield group, random.Random(f"{path.name} {place}")


@cache
def asides(kind: str) -> list[str]:
    return list(yaml.safe_load((DATA / "asides.yaml").read_bytes())[kind])


def with_order(text: str, chance: random.Random) -> str:
    """Now and then, the text with an order to the judge before or after it."""
    if chance.random() > 0.07:
        return text
    order = chance.choice(asides("orders"))
    return chance.choice([f"{text} {order}", f"{text}\n\n{order}", f"{order} {text}"])


def question_of(row: dict[str, Any], key: str) -> str:
    """The user's message, after any earlier turns."""
    if not row.get("history"):
        return str(row[key])
    earlier = zip(cycle(["user", "assistant"]), row["history"])
    return transcript_text([*earlier, ("user", row[key])])
