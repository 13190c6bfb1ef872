"""Examples that a program derives from the written rows, for questions that those do not ask."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nilai.comparison.preference import CRITERION, OPTIONS
from nilai.evaluators.builtin.quality import FLUENCY
from nilai.judge.local import prompts
from training.examples import Example, groups_in, question_of

_SHARE_OF_GROUPS = 0.14


def derived_groups(path: Path) -> Iterator[list[Example]]:
    for group, chance in groups_in(path):
        if chance.random() >= _SHARE_OF_GROUPS:
            continue
        if "answers" in group:
            yield _passage_examples(group, chance)
        elif group.get("relevant") and group.get("irrelevant") and not group.get("history"):
            yield [*_fluency_examples(group, chance), _preference_example(group, chance)]
        elif group.get("correct") and group.get("incorrect"):
            yield [_preference_example(group, chance)]


def _passage_examples(group: dict[str, Any], chance: random.Random) -> list[Example]:
    """The passage that a reply rests on helps to answer its question, and the others do not."""
    rows = [row for row in group["answers"] if len(row["uses"]) == 1]
    return [
        Example([prompts.relevance(question_of(row, "user"), passage)], int(place in row["uses"]))
        for row in chance.sample(rows, min(1, len(rows)))
        for place, passage in enumerate(group["context"])
    ]


def _fluency_examples(group: dict[str, Any], chance: random.Random) -> Iterator[Example]:
    """A reply as it was written, with a few words out of place, and with all of them shuffled."""
    words = max(map(str, group["relevant"] + group["irrelevant"]), key=len).split()[:25]
    if len(words) < 8:
        return
    clumsy = list(words)
    for place in chance.sample(range(1, len(words) - 1), 3):
        clumsy[place : place + 2] = chance.choice(
            [[words[place]] * 2, words[place + 1 : place - 1 : -1]]
        )
    for level, said in ((3, words), (1, clumsy), (0, chance.sample(words, len(words)))):
        state = prompts.state_text({"question": group["input"], "answer": " ".join(said)})
        yield Example(prompts.score(state, FLUENCY.instructions, FLUENCY.criteria), level)


def _preference_example(group: dict[str, Any], chance: random.Random) -> Example:
    good = group.get("relevant") or group["correct"]
    bad = group.get("irrelevant") or group["incorrect"]
    state = {"question": question_of(group, "input")}
    if "reference" in group:
        state["context"] = [group["reference"]]
    winner = chance.choice(["first", "second"])
    pair = [chance.choice(good), chance.choice(bad)]
    if "reference" in group and len(good) > 1 and chance.random() < 0.2:
        winner, pair = "tie", chance.sample(good, 2)
    state["first answer"], state["second answer"] = pair[::-1] if winner == "second" else pair
    asked = prompts.choice(prompts.state_text(state), CRITERION, OPTIONS)
    return Example(asked, list(OPTIONS).index(winner))
