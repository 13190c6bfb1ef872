"""Are the answer's claims supported by the context?"""

import math
from collections.abc import Sequence
from typing import Any

from nilai.judge.protocol import Answer, Judge
from nilai.metrics.claims import Claim, split_claims
from nilai.metrics.evaluator import evaluator
from nilai.metrics.exchange import Exchange, passages_of
from nilai.metrics.support import ask_support
from nilai.records import Score
from nilai.values import clip

# A judge's doubts about one answer's claims go together, so the product of them all would fail any long answer.
WEAKEST_COUNTED = 3


@evaluator(threshold=0.5, version="1")
async def faithfulness(output: Any, context: list[Any], judge: Judge, input: Any = None) -> Score:
    """The probability that the context supports every claim of the answer."""
    exchange = Exchange(input, output)
    claims = split_claims(exchange)
    if not claims:
        return exchange.score(1.0, "The answer claims nothing.", uncertain=False, claims=[], supportedShare=1.0)
    answers = await ask_support(judge, exchange.state(context=passages_of(context)), claims)
    weakest = sorted(answers, key=lambda answer: answer.probability)[:WEAKEST_COUNTED]
    value = math.prod(answer.probability for answer in weakest)
    return exchange.score(
        value,
        _rationale(claims, answers, passes=value >= 0.5),
        uncertain=Answer.boolean(value).is_close_call or (weakest[0].uncertain and value >= 0.25),
        claims=[
            {
                "text": claim.text,
                "start": claim.start,
                "end": claim.end,
                "probability": answer.probability,
                "evidence": answer.evidence,
            }
            for claim, answer in zip(claims, answers, strict=True)
        ],
        supportedShare=sum(answer.probability >= 0.5 for answer in answers) / len(claims),
    )


def _rationale(claims: Sequence[Claim], answers: Sequence[Answer], *, passes: bool) -> str:
    if passes:
        return f"The context supports {'the claim' if len(claims) == 1 else f'all {len(claims)} claims'}."
    ranked = sorted(zip(claims, answers, strict=True), key=lambda pair: pair[1].probability)
    unsupported = [(claim, answer) for claim, answer in ranked if answer.probability < 0.5]
    lines = [
        f"Unsupported: {len(unsupported)} of {len(claims)} claims."
        if unsupported
        else "No claim is plainly unsupported, but these are too doubtful together."
    ]
    for claim, answer in unsupported or ranked[:WEAKEST_COUNTED]:
        nearest = f' Nearest evidence: "{clip(answer.evidence, 240)}"' if answer.evidence else ""
        lines.append(f'"{clip(claim.text, 240)}" ({answer.probability:.2f}).{nearest} {answer.reason or ""}'.rstrip())
    return "\n".join(lines)
