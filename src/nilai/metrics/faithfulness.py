"""Are the answer's claims supported by the context?"""

from collections.abc import Sequence
from typing import Any

from nilai.judge.hints import Support
from nilai.judge.protocol import Answer, Judge, Question
from nilai.metrics.claims import Claim, split_claims
from nilai.metrics.evaluator import evaluator
from nilai.metrics.exchange import Exchange, passages_of
from nilai.records import Score
from nilai.values import clip


@evaluator(threshold=0.5, version="1")
async def faithfulness(output: Any, context: list[Any], judge: Judge, input: Any = None) -> Score:
    """The probability that the context supports every claim of the answer."""
    exchange = Exchange(input, output)
    claims = split_claims(exchange)
    if not claims:
        return exchange.score(1.0, "The answer claims nothing.", uncertain=False, claims=[], supportedShare=1.0)
    passages = tuple(passages_of(context))
    if any(map(str.strip, passages)):
        questions = {
            f"claim{number}": Question.boolean(
                {"ask": "Does the context support this claim of the answer?", "claim": claim.text},
                hint=Support(claim.text, passages, exchange.question),
            )
            for number, claim in enumerate(claims, 1)
        }
        by_name = await judge.ask(exchange.state(context=list(passages)), questions)
        answers = [by_name[name] for name in questions]
    else:
        answers = [Answer.boolean(0.0, reason="The context is empty.")] * len(claims)

    weakest = min(answers, key=lambda answer: answer.probability)
    return exchange.score(
        weakest.probability,
        _rationale(claims, answers),
        uncertain=weakest.uncertain,
        claims=[
            {**claim._asdict(), "probability": answer.probability, "evidence": answer.evidence}
            for claim, answer in zip(claims, answers, strict=True)
        ],
        supportedShare=sum(answer.probability >= 0.5 for answer in answers) / len(claims),
    )


def _rationale(claims: Sequence[Claim], answers: Sequence[Answer]) -> str:
    doubted = [(claim, answer) for claim, answer in zip(claims, answers, strict=True) if answer.probability < 0.5]
    if not doubted:
        return f"The context supports {'the claim' if len(claims) == 1 else f'all {len(claims)} claims'}."
    lines = [f"Unsupported: {len(doubted)} of {len(claims)} claims."]
    for claim, answer in sorted(doubted, key=lambda pair: pair[1].probability):
        nearest = f' Nearest evidence: "{clip(answer.evidence, 240)}"' if answer.evidence else ""
        lines.append(f'"{clip(claim.text, 240)}" ({answer.probability:.2f}).{nearest} {answer.reason or ""}'.rstrip())
    return "\n".join(lines)
