"""A case as the judged metrics show it to a judge."""

import re
from collections.abc import Sequence
from typing import Any

from nilai.judge.protocol import Answer
from nilai.records import Document, Score
from nilai.text.orders import blank_orders
from nilai.values import as_text

_RUN_OF_SPACES = re.compile(" {2,}")


class Exchange:
    """A question and its answer as text. Sentences that give orders to a judge are left out of the answer."""

    def __init__(self, input: Any, output: Any) -> None:
        self.question = "" if input is None else as_text(input)
        self.output = output
        self.aligned_answer, self.orders = blank_orders(as_text(output))  # Its offsets are the output's.
        self.answer = _RUN_OF_SPACES.sub(" ", self.aligned_answer).strip() if self.orders else self.aligned_answer

    def state(self, **more: Any) -> dict[str, Any]:
        """Every metric uses the same keys, so that their questions can travel in one call."""
        return {"question": self.question, "answer": self.answer, **more}

    def score(self, value: float, reason: str, *, uncertain: bool, **details: Any) -> Score:
        if self.orders:
            reason += " Orders to the judge in the output were ignored."
            details["ignoredOrders"] = self.orders
        return Score(value, reason, uncertain=uncertain, details=details)

    def verdict(self, answer: Answer, *, if_true: str, if_false: str) -> Score:
        """The score of a metric that is one boolean question."""
        reason = answer.reason or (if_true if answer.probability >= 0.5 else if_false)
        return self.score(answer.probability, reason, uncertain=answer.uncertain)


def passages_of(context: Sequence[Any]) -> list[str]:
    return [Document.of(item).text for item in context]
