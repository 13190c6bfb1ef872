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
_CLEAR_LEAD = 1.2
_WITHIN_REACH = 4.0
_FITS = -5.0
_FITS_WHEN_PICKED = -7.0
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
    contest = _Contest(inquiry, options)
    logits = await contest.decide()
    floor = np.nanmin(logits) - _BEHIND_WHEN_DROPPED
    return np.nan_to_num(logits, nan=floor), contest.nothing_fits


class _Contest:
    """Each look costs more than the one before it. An option that is out of the running has NaN for its values."""

    def __init__(self, inquiry: Inquiry, options: list[Option]) -> None:
        self._inquiry = inquiry
        self._options = options
        self._is_fallback = np.array([any(map(_FALLBACK.fullmatch, option)) for option in options])
        self._running = np.arange(len(options))
        self._features: dict[str, Numbers] = {}
        self._best_fit = -np.inf

    @property
    def nothing_fits(self) -> bool:
        return bool(self._best_fit < _FITS and not self._is_fallback.any())

    async def decide(self) -> Numbers:
        inquiry = self._inquiry
        nearness = np.zeros(len(self._options))
        if len(self._options) > _SHORTLIST or not inquiry.reach.is_english:
            nearness += await inquiry.text.nearness(inquiry.reader, [option.as_reply("") for option in self._options])
            self._running = _best(nearness + self._is_fallback, _SHORTLIST)

        # A first look leaves the question unread: no use if that is negated, or the text names several options.
        names_several = sum(inquiry.text.has_phrase(option.bare) for option in self._left) > 1
        is_negated = bool(_NEGATED.search(inquiry.ask))
        turns_on_question = (names_several or is_negated) and inquiry.reach.suits_large
        if turns_on_question:
            self._best_fit, self._features = np.inf, {"bare": self._spread(np.zeros(len(self._running)))}
            logits = self._weighed(inquiry.reach.head("choice"))
        else:
            logits = await self._first_look(nearness)
            if (self._is_clear(logits) and self._fits(logits)) or not inquiry.reach.suits_large:
                return logits

        if inquiry.may_prompt:
            self._features["picked"] = self._spread(await inquiry.picks([each.as_reply("") for each in self._left]))
            logits = self._weighed("choice.prompted")
            if self._is_clear(logits) and not is_negated:
                if self._best_fit > _FITS_WHEN_PICKED:
                    self._best_fit = np.inf
                elif self.nothing_fits:  # That model picks an option even so.
                    winner = self._options[np.nanargmax(logits)]
                    (self._best_fit,) = await inquiry.entails(LARGE, [winner.as_reply(inquiry.ask)])
                return logits
        if not is_negated and (inquiry.may_prompt or not turns_on_question):
            rivals = int((logits[self._running] > np.nanmax(logits) - _WITHIN_REACH).sum())
            self._running = self._running[_best(logits[self._running], min(max(2, rivals), _FINALISTS))]
        return _with_dropped(await self._last_look(turns_on_question=turns_on_question), logits)

    async def _first_look(self, nearness: Numbers) -> Numbers:
        inquiry, reach = self._inquiry, self._inquiry.reach
        bare = await inquiry.entails(reach.first_model, [each.bare for each in self._left], with_background=False)
        self._best_fit = bare.max()
        self._features = self._apart("bare", self._spread(bare)) | {"fallback": self._is_fallback * 1.0}
        if not reach.is_english:
            stated = await inquiry.entails(reach.first_model, [each.as_statement(inquiry.ask) for each in self._left])
            self._features["stated"] = self._spread(stated) * ~self._is_fallback
            self._features["near"] = _NEARNESS_SCALE * (nearness - nearness[self._running].mean()) * ~self._is_fallback
        return self._weighed(reach.head("choice"))

    async def _last_look(self, *, turns_on_question: bool) -> Numbers:
        ask, reach = self._inquiry.ask, self._inquiry.reach
        worded = [
            option.as_statement(ask) if turns_on_question else option.as_reply(ask) if reach.is_english else option.bare
            for option in self._left
        ]
        large = await self._inquiry.entails(LARGE, worded)
        self._best_fit = max(self._best_fit, large.max())
        self._features |= self._apart("large", self._spread(large))
        return self._weighed(reach.head("choice", "close"))

    @property
    def _left(self) -> list[Option]:
        return [self._options[at] for at in self._running]

    def _is_clear(self, logits: Numbers) -> bool:
        return lead(logits[self._running]) > _CLEAR_LEAD

    def _fits(self, logits: Numbers) -> bool:
        return bool((self._features["bare"] + self._features["bare_fallback"])[np.nanargmax(logits)] > _FITS)

    def _weighed(self, head: str) -> Numbers:
        return self._inquiry.reader.heads.logits(head, self._features)

    def _apart(self, name: str, values: Numbers) -> dict[str, Numbers]:
        return {name: values * ~self._is_fallback, f"{name}_fallback": values * self._is_fallback}

    def _spread(self, values: Numbers) -> Numbers:
        placed = np.full(len(self._options), np.nan)
        placed[self._running] = values
        return placed


def _best(values: Numbers, count: int) -> NDArray[np.intp]:
    return np.sort(np.argsort(-values, kind="stable")[:count])


def _with_dropped(finalists: Numbers, earlier: Numbers) -> Numbers:
    """The finalists share out the probability that they held together, and the others keep theirs."""
    is_finalist = ~np.isnan(finalists)
    shift = np.logaddexp.reduce(earlier[is_finalist]) - np.logaddexp.reduce(finalists[is_finalist])
    return np.where(is_finalist, finalists + shift, earlier)
