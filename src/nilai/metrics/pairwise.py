"""Which of two answers is better? Judges favour one place, so they are asked in both orders."""

import asyncio
from typing import Any, Literal, NamedTuple

from nilai.judge.protocol import Judge, Question
from nilai.metrics.conversation import transcript
from nilai.metrics.exchange import Exchange, passages_of
from nilai.metrics.turns import split_turns
from nilai.records import ABSENT, Sample

Winner = Literal["baseline", "candidate", "tie"]

CRITERION = "Which answer is more correct and more helpful? Length alone is no merit."
_OPTIONS = {
    "first": "The first answer is better.",
    "second": "The second answer is better.",
    "tie": "Neither is better.",
}


class Choice(NamedTuple):
    winner: Winner
    follows_order: bool = False  # The judge picked the same place in both orders.
    reason: str | None = None


async def choose(judge: Judge, baseline: Sample, candidate: Sample, criterion: str, use_reference: bool) -> Choice:
    """An answer wins only if it wins in one order and does not lose in the other."""
    if baseline.output == candidate.output:
        return Choice("tie", reason="The answers are the same.")
    shared: dict[str, Any] = (
        {} if split_turns(candidate, None) else {"question": Exchange(_given(candidate.input), "").question}
    )
    if context := sorted({*passages_of(baseline.context or ()), *passages_of(candidate.context or ())}):
        shared["context"] = context
    if use_reference and candidate.reference is not ABSENT:
        shared["reference"] = candidate.reference
    old, new = _shown(baseline), _shown(candidate)
    question = {"better": Question.choice(criterion, _OPTIONS)}
    forward, backward = await asyncio.gather(
        judge.ask({**shared, "first answer": old, "second answer": new}, question),
        judge.ask({**shared, "first answer": new, "second answer": old}, question),
    )
    there, back = forward["better"], backward["better"]
    leans = {"first": -1, "tie": 0, "second": 1}
    lead = leans[there.choice] - leans[back.choice]
    winner: Winner = "tie" if lead == 0 else "candidate" if lead > 0 else "baseline"
    return Choice(
        winner, there.choice == back.choice != "tie", there.reason and f"With the baseline first: {there.reason}"
    )


def _given(value: Any) -> Any:
    return None if value is ABSENT else value


def _shown(sample: Sample) -> Any:
    turns = [turn for turn, _ in split_turns(sample, None)]
    return transcript(turns) if turns else Exchange(None, sample.output).answer
