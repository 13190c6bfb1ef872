"""A choice among options. They arrive sorted by name, so the order in which they were written changes nothing."""

import re

import numpy as np
from numpy.typing import NDArray

from nilai.judge.local.catalog import LARGE
from nilai.judge.local.prompts import MOST_OPTIONS
from nilai.judge.local.reader import Numbers
from nilai.judge.local.typed.inquiry import Inquiry
from nilai.judge.local.typed.wording import Option
from nilai.judge.local.verdicts import lead

_SHORTLIST = MOST_OPTIONS
_FINALISTS = 3
_CLEAR_LEAD = 1.5
_WITHIN_REACH = 4.0
_FITS = -3.0
_NOTHING_FITS = -5.0
_BEHIND_WHEN_DROPPED = 2.0
_NEARNESS_SCALE = 10  # To about that of log-odds.
# No text entails such an option. It wins when the others fail.
_FALLBACK = re.compile(
    r"(?:neutral|netral|none|other|others|unknown|unclear|n/a|not (?:stated|mentioned|specified|applicable)|no match"
    r"|something else|lainnya|lain-lain|tidak (?:ada|diketahui|disebutkan))(?: of the .*)?\W*",
    re.IGNORECASE,
)
_NEGATED = re.compile(r"\b(?:not|never|least|except|tidak|bukan|kecuali)\b|n't", re.IGNORECASE)


async def judge_choice(inquiry: Inquiry, options: list[Option]) -> tuple[Numbers, bool]:
    """A logit for each option, and whether none seems to fit."""
    heads, reach = inquiry.reader.heads, inquiry.reach
    is_fallback = np.array([any(map(_FALLBACK.fullmatch, option)) for option in options])
    running = np.arange(len(options))
    nearness = np.zeros(len(options))
    if len(options) > _SHORTLIST or not reach.is_english:
        nearness += await inquiry.text.nearness(inquiry.reader, [option.as_reply("") for option in options])
        running = _best(nearness + is_fallback, _SHORTLIST)

    def spread(values: Numbers) -> Numbers:
        placed = np.full(len(options), np.nan)
        placed[running] = values
        return placed

    def apart(name: str, values: Numbers) -> dict[str, Numbers]:
        return {name: values * ~is_fallback, f"{name}_fallback": values * is_fallback}

    bare = spread(await inquiry.entails(reach.first_model, [options[at].bare for at in running], with_background=False))
    features = apart("bare", bare) | {"fallback": is_fallback * 1.0}
    if not reach.is_english:
        statements = [options[at].as_statement(inquiry.ask) for at in running]
        features["stated"] = spread(await inquiry.entails(reach.first_model, statements)) * ~is_fallback
        features["near"] = _NEARNESS_SCALE * (nearness - nearness[running].mean()) * ~is_fallback
    logits = heads.logits(reach.head("choice"), features)

    # So far the question itself went unread, which will not do if the text names several options or it is negated.
    names_several = sum(inquiry.text.has_phrase(options[at].bare) for at in running) > 1
    turns_on_question = names_several or bool(_NEGATED.search(inquiry.ask))
    features = {name: values * (not turns_on_question) for name, values in features.items()}
    best = np.nanmax(bare)
    is_settled = lead(logits[running]) > _CLEAR_LEAD and bare[np.nanargmax(logits)] > _FITS and not turns_on_question
    if not is_settled and inquiry.may_prompt:
        features["picked"] = spread(await inquiry.picks([options[at].as_reply("") for at in running]))
        logits = heads.logits("choice.prompted", features)
        # That model picks an option even when none fits, so it cannot settle whether one does.
        is_settled = lead(logits[running]) > _CLEAR_LEAD and best > _NOTHING_FITS and not turns_on_question
    if not is_settled and reach.suits_large:
        if not turns_on_question:
            rivals = int((logits[running] > np.nanmax(logits) - _WITHIN_REACH).sum())
            running = running[_best(logits[running], min(max(2, rivals), _FINALISTS))]
        worded = [_for_large(options[at], inquiry, turns_on_question=turns_on_question) for at in running]
        large = spread(await inquiry.entails(LARGE, worded))
        logits = _with_dropped(heads.logits(reach.head("choice", "close"), features | apart("large", large)), logits)
        best = max(best, np.nanmax(large))
    floor = np.nanmin(logits) - _BEHIND_WHEN_DROPPED
    return np.nan_to_num(logits, nan=floor), bool(best < _NOTHING_FITS and not is_fallback.any())


def _for_large(option: Option, inquiry: Inquiry, *, turns_on_question: bool) -> str:
    if turns_on_question:
        return option.as_statement(inquiry.ask)
    return option.as_reply(inquiry.ask) if inquiry.reach.is_english else option.bare


def _best(values: Numbers, count: int) -> NDArray[np.intp]:
    return np.sort(np.argsort(-values, kind="stable")[:count])


def _with_dropped(finalists: Numbers, earlier: Numbers) -> Numbers:
    """The finalists share out the probability that they held together, and the others keep theirs."""
    is_finalist = ~np.isnan(finalists)
    shift = np.logaddexp.reduce(earlier[is_finalist]) - np.logaddexp.reduce(finalists[is_finalist])
    return np.where(is_finalist, finalists + shift, earlier)
