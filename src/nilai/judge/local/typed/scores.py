"""A place on ordered levels.

A text seldom entails a middle level, so besides each level's own reading, the lean of all of them counts.
"""

import asyncio
import re

import numpy as np

from nilai.judge.local.catalog import LARGE
from nilai.judge.local.prompts import MOST_OPTIONS
from nilai.judge.local.reader import Numbers
from nilai.judge.local.typed.booleans import judge_part
from nilai.judge.local.typed.inquiry import Inquiry
from nilai.judge.local.typed.points import conditions_in, starting_levels, total
from nilai.judge.local.typed.wording import Option
from nilai.judge.local.verdicts import lead
from nilai.text.statements import declare
from nilai.text.words import words

_CLEAR_LEAD = 2.5
_NEAR_TIE = 0.7
_SLIP = 0.01  # The chance of any level, should the rubric have been misread.
_BARE_DEGREE = re.compile(
    r"(?:very |sangat )?(?:low|medium|moderate|high|rendah|sedang|tinggi)|\d+(?: \w+)?", re.IGNORECASE
)
_HOW = re.compile(r"(?:how|seberapa) (?!many|much|is|was|does|did|would|do|are)(\w+)", re.IGNORECASE)
_OF_QUALITY = re.compile(r"\b(?:stars?|review|rating|quality|bintang)\b", re.IGNORECASE)


async def judge_score(inquiry: Inquiry, levels: list[Option], rubric: str) -> Numbers:
    """A logit for each level. `rubric` is all of the instructions."""
    conditions = conditions_in(rubric, len(levels))
    if not conditions:
        return await _read_levels(inquiry, levels)
    start, starts = np.zeros(len(levels)), starting_levels(rubric, levels, conditions)
    logits = await _read_levels(inquiry, [levels[at] for at in starts]) if len(starts) > 1 else np.zeros(1)
    start[starts] = np.exp(logits - np.logaddexp.reduce(logits))
    verdicts = await asyncio.gather(*(judge_part(inquiry.reader, inquiry.text, each.statement) for each in conditions))
    chances = total(start, conditions, [verdict.answer().probability for verdict in verdicts])
    return np.log(chances + _SLIP)


async def _read_levels(inquiry: Inquiry, levels: list[Option]) -> Numbers:
    heads, reach = inquiry.reader.heads, inquiry.reach
    places = np.linspace(-1, 1, len(levels))
    if all(_BARE_DEGREE.fullmatch(level.bare) for level in levels):
        bare = stated = [_degree(inquiry.ask, place) for place in places]
    else:
        bare = [level.bare for level in levels]
        stated = [level.as_statement(inquiry.ask) if len(words(level.bare)) <= 4 else level.bare for level in levels]

    def leaning(name: str, entails: Numbers) -> dict[str, Numbers]:
        return {name: entails, f"{name}_lean": places * (entails * places).sum() / (places * places).sum()}

    features = {"extreme": places**2} | leaning("bare", await inquiry.entails(reach.first_model, bare))
    logits = heads.logits("score", features)
    if lead(logits) < _CLEAR_LEAD and reach.suits_large:
        features |= leaning("large", await inquiry.entails(LARGE, stated))
        logits = heads.logits("score.close", features)
        if lead(logits) < _NEAR_TIE and inquiry.may_prompt and len(levels) <= MOST_OPTIONS:
            logits = heads.logits("score.prompted", features | {"picked": await inquiry.picks(bare)})
    return logits


def _degree(ask: str, place: float) -> str:
    """Words for a level, such as "3" or "high", that says nothing without the question."""
    step = round(2 * place) + 2
    if how := _HOW.search(ask):
        is_english = how.group().lower().startswith("how")
        degrees = (
            ("not at all", "slightly", "fairly", "very", "extremely")
            if is_english
            else ("tidak", "kurang", "cukup", "sangat", "luar biasa")
        )
        label = f"{degrees[step]} {how[1]}"
    elif _OF_QUALITY.search(ask):
        return f"It is {('terrible', 'bad', 'average', 'good', 'excellent')[step]}."
    else:
        label = ("very low", "low", "medium", "high", "very high")[step]
    return declare(ask, label) or f"{ask} {label}"
