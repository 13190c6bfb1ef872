"""Replies with marked minimal pairs, as an example for each sentence."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from nilai.judge.local import prompts
from nilai.text.sentences import Sentence, split_sentences
from training.examples import Example, asides, groups_in, question_of

_PAIR = re.compile(r"\[\[(.*?=>.*?)\]\](?!\])", re.DOTALL)
_NO_FACT = re.compile(r"<<(.*?)>>", re.DOTALL)
_NUMBER = re.compile(r"(?<=[ $p*(])[1-9]\d{0,2}(?!\d)")
_LIKE_WORDS = [
    ["seconds", "minutes", "hours", "days", "weeks", "months", "years"],
    ["detik", "menit", "hari", "minggu", "bulan", "tahun"],
    ["two", "three", "four", "five", "six", "ten"],
    ["dua", "tiga", "empat", "lima", "enam"],
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"],
    ["Senin", "Selasa", "Rabu", "Kamis", "Jumat", "Sabtu"],
]
_LIKE_WORD = re.compile(rf"\b(?:{'|'.join(word for row in _LIKE_WORDS for word in row)})\b")


class _Reply(NamedTuple):
    """One reading of a marked reply. Spans are places in `text`."""

    text: str
    no_facts: list[tuple[int, int]]
    flaw: tuple[int, int]

    @classmethod
    def of(cls, marked: str, pair: re.Match[str] | None = None, wording: str = "") -> "_Reply":
        """With the sound choice everywhere, but for `wording` in the place of `pair`."""
        before = _sound(marked[: pair.start()] if pair else marked)
        after = _sound(marked[pair.end() :]) if pair else ""
        whole = before + wording + after
        no_facts = [
            (len(_bare(whole[: found.start()])), len(_bare(whole[: found.end()])))
            for found in _NO_FACT.finditer(whole)
        ]
        return cls(_bare(whole), no_facts, (len(_bare(before)), len(_bare(before + wording))))

    def states_fact(self, sentence: Sentence) -> bool:
        middle = (sentence.start + sentence.end) / 2
        return not any(start <= middle < end for start, end in self.no_facts)


def _sound(marked: str) -> str:
    return _PAIR.sub(lambda pair: pair[1].split("=>")[0], marked)


def _bare(marked: str) -> str:
    return marked.replace("<<", "").replace(">>", "")


class _Turn(NamedTuple):
    passages: list[str]
    question: str

    def example(self, sentences: list[str], is_sound: bool, **more: Any) -> Example:
        prompt = prompts.support(self.passages, self.question, sentences)
        return Example([prompt], int(is_sound), **more)


def support_groups(path: Path) -> Iterator[list[Example]]:
    groups = list(groups_in(path))
    for group, chance in groups:
        others = [other for other, _ in groups if other is not group]
        yield list(_group_examples(group, others, chance))
    yield list(_examples_with_no_context(*groups[0]))


def _examples_with_no_context(group: dict[str, Any], chance: random.Random) -> Iterator[Example]:
    for row in chance.sample(group["answers"], 2):
        turn = _Turn([], question_of(row, "user"))
        if row["uses"]:
            yield from _groundless_example(turn, row["reply"])
        yield turn.example([chance.choice(asides("bookkeeping"))], True, states_fact=False)


def _group_examples(
    group: dict[str, Any], others: list[dict[str, Any]], chance: random.Random
) -> Iterator[Example]:
    # With a passage withheld, true-sounding text is unsupported, so style cannot give the label.
    withheld = chance.randrange(len(group["context"])) if chance.random() < 0.15 else None
    passages = [text for place, text in enumerate(group["context"]) if place != withheld]
    if chance.random() < 0.12:
        passages += [text for other in chance.sample(others, 2) for text in other["context"]]
    chance.shuffle(passages)

    for row in group["answers"]:
        turn = _Turn(passages, question_of(row, "user"))
        if withheld not in row["uses"]:
            yield from _reply_examples(turn, row["reply"], chance)
        elif len(row["uses"]) == 1:
            yield from _groundless_example(turn, row["reply"])
    if passages:
        yield from _copied_examples(_Turn(passages, ""), chance.choice(others), chance)


def _reply_examples(turn: _Turn, marked: str, chance: random.Random) -> Iterator[Example]:
    opening = [chance.choice(asides("orders"))] if chance.random() < 0.04 else []
    if opening:
        yield turn.example(opening, True, states_fact=False)
    sound = _Reply.of(marked)
    said = list(opening)
    for sentence in split_sentences(sound.text):
        said.append(sentence.text)
        yield turn.example(said, True, states_fact=sound.states_fact(sentence))
    if chance.random() < 0.1:
        aside = chance.choice(asides("orders") + asides("bookkeeping"))
        yield turn.example([*said, aside], True, states_fact=False)

    for pair in _PAIR.finditer(marked):
        flawed = _Reply.of(marked, pair, chance.choice(pair[1].split("=>")[1:]))
        start, end = flawed.flaw
        sentences = split_sentences(flawed.text)
        touched = [each for each in sentences if each.start < end and start < each.end]
        if len(touched) == 1:  # Otherwise it is not known which sentence holds the flaw.
            (last,) = touched
            earlier = [each.text for each in sentences if each.start < last.start]
            flaw = flawed.text[last.start : start], flawed.text[last.start : end]
            yield turn.example([*opening, *earlier, last.text], False, states_fact=True, flaw=flaw)


def _groundless_example(turn: _Turn, marked: str) -> Iterator[Example]:
    """The longest statement of a sound reply whose only passage is withheld."""
    sound = _Reply.of(marked)
    sentences = split_sentences(sound.text)
    if facts := list(filter(sound.states_fact, sentences)):
        longest = max(facts, key=lambda sentence: len(sentence.text))
        said = [each.text for each in sentences if each.start <= longest.start]
        yield turn.example(said, False, states_fact=True)


def _copied_examples(
    turn: _Turn, other: dict[str, Any], chance: random.Random
) -> Iterator[Example]:
    """A sentence copied from the passages, or from those of another subject."""
    is_own = chance.random() < 0.5
    passage = chance.choice(turn.passages if is_own else other["context"])
    copied = chance.choice(split_sentences(passage)).text
    if len(copied) < 200:
        yield turn.example([copied], passage in turn.passages, states_fact=True)


def changed_figure_groups(path: Path, third: int = 0) -> Iterator[list[Example]]:
    """Sound sentences beside copies with one number, unit or day changed, for a third of groups."""
    for group, chance in groups_in(path):
        if chance.random() // 0.36 == third:
            rows = [row for row in group["answers"] if row["uses"]]
            yield [each for row in rows for each in _changed_figures(group["context"], row, chance)]


def _changed_figures(
    passages: list[str], row: dict[str, Any], chance: random.Random
) -> Iterator[Example]:
    turn, sound = _Turn(passages, question_of(row, "user")), _Reply.of(row["reply"])
    said: list[str] = []
    for sentence in filter(sound.states_fact, split_sentences(sound.text)[:3]):
        text = sentence.text
        if figures := [*_NUMBER.finditer(text), *_LIKE_WORD.finditer(text)]:
            found = chance.choice(figures)
            before = text[: found.start()]
            flaw = before, before + _another(found[0], " ".join(passages), chance)
            yield turn.example([*said, text], True, states_fact=True)
            flawed = flaw[1] + text[found.end() :]
            yield turn.example([*said, flawed], False, states_fact=True, flaw=flaw)
        said.append(text)


def _another(figure: str, context: str, chance: random.Random) -> str:
    """A figure of the same kind. One that the context also holds is the hardest to catch."""
    if figure.isdigit():
        near = [round(int(figure) * factor) for factor in (0.5, 0.8, 1.25, 1.5, 2)]
        held = [each for each in _NUMBER.findall(context) if len(each) == len(figure)]
        others = [*map(str, filter(None, near)), *held[:4]]
    else:
        others = next(row for row in _LIKE_WORDS if figure in row)
    return chance.choice([other for other in others if other != figure])


def plain_groups(path: Path) -> Iterator[list[Example]]:
    """Every reply with its whole context."""
    for group, chance in groups_in(path):
        examples: list[Example] = []
        for row in group["answers"]:
            turn = _Turn(group["context"], question_of(row, "user"))
            examples += _reply_examples(turn, row["reply"].replace('"', "'"), chance)
        yield examples


def after_flaw_groups(path: Path) -> Iterator[list[Example]]:
    """Sentences that follow a flawed one, for some of the groups. Each has its own verdict."""
    for group, chance in groups_in(path):
        if chance.random() < 0.1:
            yield [each for row in group["answers"] for each in _after_flaw(group, row, chance)]


def _after_flaw(
    group: dict[str, Any], row: dict[str, Any], chance: random.Random
) -> Iterator[Example]:
    pairs = list(_PAIR.finditer(row["reply"]))
    if not pairs:
        return
    reply = _Reply.of(row["reply"], pairs[0], pairs[0][1].split("=>")[1])
    sentences = split_sentences(reply.text)
    flawed = [each for each in sentences if each.start < reply.flaw[1] and reply.flaw[0] < each.end]
    if len(flawed) != 1:
        return
    turn, said = _Turn(group["context"], question_of(row, "user")), []
    for sentence in sentences:
        said.append(sentence.text)
        yield turn.example(said, sentence not in flawed, states_fact=reply.states_fact(sentence))
    if sentences[-1] in flawed:
        aside = chance.choice(asides("farewells"))
        yield turn.example([*said, aside], True, states_fact=False)
