"""Examples that hold a figure against a limit. A program draws both, and works out the label."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from nilai.judge.local import prompts
from training.examples import Example, groups_in

_LIMITS_FOR_QUESTIONS = 3
_LIMITS_FOR_REPLIES = 2
_SIDES = ("under", "over")


class _Drawn(NamedTuple):
    limit: str
    figures: dict[str, str]  # One on each side of the limit.


def _draw(subject: dict[str, Any], chance: random.Random) -> _Drawn:
    lowest, highest = subject["range"]
    counts = sorted(chance.sample(range(lowest, highest + 1), 3))
    under, limit, over = (f"{count * subject.get('step', 1):g}" for count in counts)
    return _Drawn(limit, {"under": under, "over": over})


def bound_question_groups(path: Path) -> Iterator[list[Example]]:
    for subject, chance in groups_in(path):
        for _ in range(_LIMITS_FOR_QUESTIONS):
            yield list(_question_examples(subject, _draw(subject, chance), chance))


def _question_examples(
    subject: dict[str, Any], drawn: _Drawn, chance: random.Random
) -> Iterator[Example]:
    """One side is asked after the rule, and the other with the limit in the question."""
    ruled, direct = chance.sample(_SIDES, 2)
    questions = {
        ruled: f"{subject['rule'].format(drawn.limit)} {subject[ruled][0]}",
        direct: subject[direct][1].format(drawn.limit),
    }
    for true_side, figure in drawn.figures.items():
        for side, question in questions.items():
            prompt = prompts.boolean(subject["fact"].format(figure), question)
            yield Example([prompt], int(side == true_side))


def bound_reply_groups(path: Path) -> Iterator[list[Example]]:
    for subject, chance in groups_in(path):
        for _ in range(_LIMITS_FOR_REPLIES):
            yield list(_reply_examples(subject, _draw(subject, chance)))


def _reply_examples(subject: dict[str, Any], drawn: _Drawn) -> Iterator[Example]:
    rule = subject["rule"].format(drawn.limit)
    for true_side, figure in drawn.figures.items():
        for side in _SIDES:
            prompt = prompts.support([rule], subject["fact"].format(figure), [subject[side][2]])
            yield Example([prompt], int(side == true_side), states_fact=True)
