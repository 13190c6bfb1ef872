"""Asks whether passages support claims."""

from collections.abc import Sequence
from typing import Any

from nilai.judge.hints import Support
from nilai.judge.protocol import Answer, Judge, Question
from nilai.metrics.claims import Claim
from nilai.values import clip

_MOST_QUOTED = 5


async def ask_support(judge: Judge, state: dict[str, Any], claims: Sequence[Claim]) -> list[Answer]:
    """An answer for each claim. `state` has the "question", and the passages as its "context"."""
    passages = tuple(state["context"])
    if not any(map(str.strip, passages)):
        return [Answer.boolean(0.0, reason="The context is empty.")] * len(claims)
    questions = {
        f"claim{number}": Question.boolean(
            {"Does the context support this?": claim.text},
            hint=Support(claim.reply or claim.text, passages, state["question"], bool(claim.reply), len(claims) - 1),
        )
        for number, claim in enumerate(claims, 1)
    }
    answers = await judge.ask(state, questions)
    return [answers[name] for name in questions]


def unsupported(claims: Sequence[Claim], answers: Sequence[Answer]) -> list[str]:
    return [claim.text for claim, answer in zip(claims, answers, strict=True) if answer.probability < 0.5]


def quoted(texts: Sequence[str]) -> str:
    """The first few, for a rationale."""
    more = f" and {len(texts) - _MOST_QUOTED} more" if len(texts) > _MOST_QUOTED else ""
    return ", ".join(f'"{clip(text, 160)}"' for text in texts[:_MOST_QUOTED]) + more
