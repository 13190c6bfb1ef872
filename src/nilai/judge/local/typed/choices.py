"""A choice among options. Each is read on its own, so their order changes nothing."""

import re

import numpy as np
from numpy.typing import NDArray

from nilai.judge.local.catalog import LARGE
from nilai.judge.local.reader import Numbers
from nilai.judge.local.typed.inquiry import Inquiry
from nilai.judge.local.typed.wording import Option
from nilai.judge.local.verdicts import lead

_SHORTLIST = 10
_FINALISTS = 3
_CLEAR_LEAD = 1.5
_WITHIN_REACH = 4.0
_FITS = -3.0
_NOTHING_FITS = -5.0
_BEHIND_WHEN_DROPPED = 2.0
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
    if len(options) > _SHORTLIST:
        nearness = await inquiry.text.nearness(inquiry.reader, [option.as_reply("") for option in options])
        running = _best(np.array(nearness) + is_fallback, _SHORTLIST)

    def spread(values: Numbers) -> Numbers:
        placed = np.full(len(options), np.nan)
        placed[running] = values
        return placed

    bare = spread(await inquiry.entails(reach.first_model, [options[at].bare for at in running], with_background=False))
    features = {"bare": bare * ~is_fallback, "fallback": is_fallback * 1.0, "bare_fallback": bare * is_fallback}
    if not reach.is_english:
        statements = [options[at].as_statement(inquiry.ask) for at in running]
        features["stated"] = spread(await inquiry.entails(reach.first_model, statements)) * ~is_fallback
    logits = heads.logits(reach.head("choice"), features)

    # So far the question itself went unread, which will not do if the text names several options or it is negated.
    names_several = sum(inquiry.text.has_phrase(options[at].bare) for at in running) > 1
    turns_on_question = names_several or bool(_NEGATED.search(inquiry.ask))
    is_settled = lead(logits[running]) > _CLEAR_LEAD and bare[np.nanargmax(logits)] > _FITS
    best = np.nanmax(bare)
    if (turns_on_question or not is_settled) and reach.suits_large:
        if not turns_on_question:
            rivals = int((logits[running] > np.nanmax(logits) - _WITHIN_REACH).sum())
            running = running[_best(logits[running], min(max(2, rivals), _FINALISTS))]
        word = Option.as_reply if reach.is_english and not turns_on_question else Option.as_statement
        large = spread(await inquiry.entails(LARGE, [word(options[at], inquiry.ask) for at in running]))
        features = {name: values * (not turns_on_question) for name, values in features.items()} | {"large": large}
        logits = _with_dropped(heads.logits(reach.head("choice", "close"), features), logits)
        best = max(best, np.nanmax(large))
    floor = np.nanmin(logits) - _BEHIND_WHEN_DROPPED
    return np.nan_to_num(logits, nan=floor), bool(best < _NOTHING_FITS and not is_fallback.any())


def _best(values: Numbers, count: int) -> NDArray[np.intp]:
    return np.sort(np.argsort(-values, kind="stable")[:count])


def _with_dropped(finalists: Numbers, earlier: Numbers) -> Numbers:
    """The finalists share out the probability that they held together, and the others keep theirs."""
    is_finalist = ~np.isnan(finalists)
    shift = np.logaddexp.reduce(earlier[is_finalist]) - np.logaddexp.reduce(finalists[is_finalist])
    return np.where(is_finalist, finalists + shift, earlier)
