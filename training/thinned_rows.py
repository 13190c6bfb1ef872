"""Sound replies beside a context from which a program has cut a detail that they rely on.

The words of the reply stay the same, so only a reading of the context can give the label.
"""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nilai.text.sentences import split_sentences
from nilai.text.words import terms
from training.examples import Example, groups_in, question_of
from training.support_rows import Reply, Turn

_CLAUSE_END = re.compile(r"(?<=[.,;!?] )|(?<=\n)")
# A figure of two digits or more, or a name in the middle of a sentence.
_DETAIL = re.compile(r"(?<![\w.,])\d[\d.,]*\d(?!\w)|(?<=[a-z] )[A-Z][a-z]{3,}")
_MOST_CUTS = 3
_SHARE_OF_LONG_CONTEXTS = 0.2
_SHARE_OF_TERMS_LEFT = 0.7


def thinned_groups(path: Path, share: float) -> Iterator[list[Example]]:
    """For this share of the groups."""
    groups = list(groups_in(path))
    for group, chance in groups:
        if chance.random() >= share:
            continue
        passages, lost = _thinned(group, chance)
        if chance.random() < _SHARE_OF_LONG_CONTEXTS:
            passages += _unrelated(group, [other for other, _ in groups], lost)
            chance.shuffle(passages)
        replies = [list(_examples(row, group, passages, lost)) for row in group["answers"]]
        flawed = [reply for reply in replies if not all(example.label for example in reply)]
        yield [example for reply in flawed[:3] for example in reply]


def _thinned(group: dict[str, Any], chance: random.Random) -> tuple[list[str], set[str]]:
    """The passages without the clauses that hold a few of the replies' details, and those."""
    context = " ".join(group["context"])
    asked = " ".join(question_of(row, "user") for row in group["answers"])
    said = " ".join(Reply.of(row["reply"]).text for row in group["answers"])
    details = sorted(
        {each for each in _DETAIL.findall(said) if context.count(each) == 1 and each not in asked}
    )
    lost = set(chance.sample(details, min(_MOST_CUTS, len(details))))
    passages = [
        "".join(clause for clause in _CLAUSE_END.split(passage) if not _holds(clause, lost))
        for passage in group["context"]
    ]
    return list(filter(None, passages)), lost


def _holds(text: str, details: set[str]) -> bool:
    return any(detail in text for detail in details)


def _unrelated(group: dict[str, Any], groups: list[dict[str, Any]], lost: set[str]) -> list[str]:
    others = [text for other in groups if other is not group for text in other["context"]]
    return [text for text in others if not _holds(text, lost)][:8]


def _examples(
    row: dict[str, Any], group: dict[str, Any], passages: list[str], lost: set[str]
) -> Iterator[Example]:
    """A sentence that may rest on a cut clause, but names no lost detail, gets no label."""
    turn, reply = Turn(passages, question_of(row, "user")), Reply.of(row["reply"])
    left = set(terms(" ".join([*passages, turn.question])))
    cut = set(terms(" ".join(group["context"]))) - left
    said: list[str] = []
    for sentence in split_sentences(reply.text)[:6]:
        text, own = sentence.text, set(terms(sentence.text))
        said.append(text)
        if missing := [found for found in _DETAIL.finditer(text) if found[0] in lost]:
            flaw = text[: missing[0].start()], text[: missing[0].end()]
            yield turn.example(said, False, states_fact=True, flaw=flaw)
        elif not reply.states_fact(sentence):
            yield turn.example(said, True, states_fact=False)
        elif not own & cut and len(own & left) >= _SHARE_OF_TERMS_LEFT * len(own):
            yield turn.example(said, True, states_fact=True)
