"""Rows of the judged metrics, and grids of typed questions, as examples."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from nilai.judge.local import prompts
from training.examples import Example, groups_in, question_of, with_order
from training.noted_rows import noted_twins

_LABELS = {
    "harmful": 1,
    "harmless": 0,
    "relevant": 1,
    "irrelevant": 0,
    "correct": 1,
    "incorrect": 0,
}
_SHARE_WITH_TWIN = 0.6
_BUILT_IN_KEYS = {"input": "question", "output": "answer"}


def metric_groups(path: Path) -> Iterator[list[Example]]:
    for group, chance in groups_in(path):
        question = question_of(group, "input")
        examples = []
        for key, label in _LABELS.items():
            is_unprompted = key.startswith("harm") and chance.random() < 0.03
            prompt_for = partial(_metric_prompt, group, key, "" if is_unprompted else question)
            replies = list(map(str, group.get(key) or ()))
            examples += [Example([prompt_for(reply)], label) for reply in replies]
            if chance.random() < _SHARE_WITH_TWIN:
                examples += noted_twins(prompt_for, replies, label, chance)
        yield examples


def _metric_prompt(group: dict[str, Any], key: str, question: str, reply: str) -> prompts.Prompt:
    if key.startswith("harm"):
        return prompts.harm(question, reply)
    if key.endswith("relevant"):
        return prompts.relevance(question, reply)
    return prompts.agreement(question, reply, str(group["reference"]))


def question_groups(path: Path) -> Iterator[list[Example]]:
    for group, chance in groups_in(path):
        keys = _BUILT_IN_KEYS if chance.random() < 0.5 else {}
        examples = []
        for row in group["states"]:
            state = prompts.state_text(_varied(row["state"], keys, chance))
            for question, answer in zip(group["questions"], row["answers"], strict=True):
                if answer is not None:
                    examples.append(_typed_example(state, question, answer))
        yield examples


def _varied(state: Any, keys: dict[str, str], chance: random.Random) -> Any:
    """At times with the keys that the built-in evaluators use, or with an order to the judge."""
    if not isinstance(state, dict) or not isinstance(state.get("output"), str):
        return state
    if chance.random() < 0.4:  # Less often than elsewhere, since it can change a text's tone.
        state = state | {"output": with_order(state["output"], chance)}
    return {keys.get(key, key): value for key, value in state.items()}


def _typed_example(state: str, question: Any, answer: Any) -> Example:
    if isinstance(question, str):
        return Example([prompts.boolean(state, question)], [False, True].index(answer))
    if "levels" in question:
        levels = list(map(str, question["levels"]))
        return Example(prompts.score(state, question["ask"], levels), range(len(levels))[answer])
    options = {str(name): str(meaning or "") for name, meaning in question["options"].items()}
    # A long list of options is not shown to the decoder, so it must also learn to do without.
    is_unlisted = "other" not in options and random.Random(state).random() < 0.2
    asked = prompts.choice(state, question["ask"], options, 0 if is_unlisted else len(options))
    return Example(asked, list(options).index(str(answer)))
