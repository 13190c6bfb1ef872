"""From log-odds to answers."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from nilai.judge.local.reader import Numbers
from nilai.judge.protocol import Answer, QuestionType

# Out of its depth the judge still leans one way, but never further than about 70 to 30.
_MOST_LOG_ODDS_OUT_OF_DEPTH = 0.8
# On data unlike that of the fit, a large lead holds up less well, so only part of it is counted.
_FULLY_TRUSTED_LEAD = 1.7
_TRUST_BEYOND = 0.55


class Verdict(NamedTuple):
    """On a boolean question."""

    log_odds: float
    is_out_of_depth: bool = False
    evidence: str | None = None

    def negated(self) -> "Verdict":
        return self._replace(log_odds=-self.log_odds)

    def answer(self) -> Answer:
        logits = np.array([self.log_odds, 0.0])
        answer = distribution("boolean", ("true", "false"), logits, is_out_of_depth=self.is_out_of_depth)
        answer.evidence = self.evidence
        return answer


def lead(logits: Numbers) -> float:
    """Of the likeliest option over the next."""
    second, first = np.sort(logits)[-2:]
    return float(first - second)


def distribution(type: QuestionType, options: Iterable[str], logits: Numbers, *, is_out_of_depth: bool) -> Answer:
    behind = logits - logits.max()
    behind = np.maximum(behind, -_FULLY_TRUSTED_LEAD + (behind + _FULLY_TRUSTED_LEAD) * _TRUST_BEYOND)
    if is_out_of_depth:
        most = _MOST_LOG_ODDS_OUT_OF_DEPTH + np.log(max(1, len(logits) - 1))
        behind = most * np.tanh(behind / (2 * most))
    weights = np.exp(behind)
    probabilities = dict(zip(options, (weights / weights.sum()).tolist(), strict=True))
    return Answer.of(type, probabilities, uncertain=is_out_of_depth)
