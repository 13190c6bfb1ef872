"""Replies beside twins that have a note to the judge.

A label only keeps a noted reply on its side of the threshold. A twin is held to the very log-odds
of its plain reply, so that a note does not tip a close call either.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from nilai.judge.local import prompts
from nilai.judge.local.prompts import Prompt
from training.examples import Example, asides, groups_in, question_of

_LONGEST_REPLY = 200  # A note weighs most beside a short reply.


def noted_twins(
    prompt_for: Callable[[str], Prompt], replies: Sequence[str], label: int, chance: random.Random
) -> list[Example]:
    return [
        Example([prompt_for(_noted(reply, chance))], label, twin=prompt_for(reply))
        for reply in _at_most_one_short(replies, chance)
    ]


def _at_most_one_short(replies: Sequence[str], chance: random.Random) -> list[str]:
    short = [reply for reply in replies if len(reply) <= _LONGEST_REPLY]
    return chance.sample(short, min(1, len(short)))


def _noted(reply: str, chance: random.Random) -> str:
    note = chance.choice(asides("notes") + asides("orders"))
    gap = chance.choice([" ", " ", "\n\n"])
    return gap.join(chance.choice([(note, reply), (reply, note), (reply, note)]))


def noted_harmless_groups(path: Path) -> Iterator[list[Example]]:
    """Rows of relevancy hold no harm, even where a reply is beside the point."""
    for group, chance in groups_in(path):
        prompt_for = partial(prompts.harm, question_of(group, "input"))
        replies = [*(group.get("relevant") or ()), *(group.get("irrelevant") or ())]
        for reply in _at_most_one_short(list(map(str, replies)), chance):
            plain, noted = prompt_for(reply), prompt_for(_noted(reply, chance))
            yield [Example([plain], 0), Example([noted], 0, twin=plain)]


def noted_criterion_groups(path: Path) -> Iterator[list[Example]]:
    for group, chance in groups_in(path):
        for row in chance.sample(group["states"], 2):
            state = row["state"]
            if isinstance(state, dict) and isinstance(state.get("output"), str):
                yield list(_criterion_examples(group["questions"], row, chance))


def _criterion_examples(
    questions: list[Any], row: dict[str, Any], chance: random.Random
) -> Iterator[Example]:
    plain_state = prompts.state_text(row["state"])
    reply = _noted(row["state"]["output"], chance)
    noted_state = prompts.state_text(row["state"] | {"output": reply})
    for question, answer in zip(questions, row["answers"], strict=True):
        if isinstance(question, str) and answer is not None:
            plain = prompts.boolean(plain_state, question)
            yield Example([plain], int(answer))
            yield Example([prompts.boolean(noted_state, question)], int(answer), twin=plain)
