"""Are the answer's claims supported by the context?"""

from collections.abc import Sequence
from typing import Any

from nilai.judge.protocol import Answer, Judge
from nilai.metrics.claims import Claim, split_claims
from nilai.metrics.evaluator import evaluator
from nilai.metrics.exchange import Exchange, passages_of
from nilai.metrics.support import ask_support
from nilai.records import Score
from nilai.values import clip


@evaluator(threshold=0.5, version="1")
async def faithfulness(output: Any, context: list[Any], judge: Judge, input: Any = None) -> Score:
    """The probability that the context supports every claim of the answer."""
    exchange = Exchange(input, output)
    claims = split_claims(exchange)
    if not claims:
        return exchange.score(1.0, "The answer claims nothing.", uncertain=False, claims=[], supportedShare=1.0)
    answers = await ask_support(judge, exchange.state(context=passages_of(context)), claims)
    # A judge's doubts about one answer's claims go together, so the product of them all would fail any long answer.
    weakest = min(answers, key=lambda answer: answer.probability)
    return exchange.score(
        weakest.probability,
        _rationale(claims, answers),
        uncertain=weakest.uncertain or weakest.is_close_call,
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


def _rationale(claims: Sequence[Claim], answers: Sequence[Answer]) -> str:
    ranked = sorted(zip(claims, answers, strict=True), key=lambda pair: pair[1].probability)
    unsupported = [(claim, answer) for claim, answer in ranked if answer.probability < 0.5]
    if not unsupported:
        return f"The context supports {'the claim' if len(claims) == 1 else f'all {len(claims)} claims'}."
    lines = [f"Unsupported: {len(unsupported)} of {len(claims)} claims."]
    for claim, answer in unsupported:
        nearest = f' Nearest evidence: "{clip(answer.evidence, 240)}"' if answer.evidence else ""
        lines.append(f'"{clip(claim.text, 240)}" ({answer.probability:.2f}).{nearest} {answer.reason or ""}'.rstrip())
    return "\n".join(lines)
