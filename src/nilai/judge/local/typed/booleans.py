"""A yes/no question, decided by whether the text entails its yes."""

import re

from nilai.judge.local.catalog import LARGE, Model
from nilai.judge.local.typed.inquiry import Inquiry
from nilai.judge.local.verdicts import Verdict
from nilai.text.statements import affirm, without_negation

_CLEAR = 2.6
_CALLED_ANSWER = re.compile(r"^The (?:answer|response|reply|output) is")
_SIDE_NAME = re.compile(
    r"^(?:yes|no|true|false|ya|tidak)(?:\s*[,.:;–—-]\s*|$)|^(?:true|false|yes) (?:if|when) ", re.IGNORECASE
)
# An entailment model is much less reliable when it has to apply a rule or compare numbers.
_REASONING = re.compile(
    r"\b(?:should|must|eligible|qualif\w+|polic\w+|rules?|violat\w+|compl[iy]\w*|enough|exceeds?|harus|berhak|aturan)\b"
    r"|\b(?:over|under|than|least|most|within|above|below|before|after|dari)\b \W?\d",
    re.IGNORECASE,
)


async def judge_boolean(inquiry: Inquiry, true: str, false: str) -> Verdict:
    true, false = _SIDE_NAME.sub("", true), _SIDE_NAME.sub("", false)
    is_label = len(inquiry.ask.split()) == 1 and inquiry.ask.isascii()  # Such as "urgent".
    statement = affirm(f"This is {inquiry.ask}" if is_label else inquiry.ask) if inquiry.ask else true or false
    # The model is shown a text, and does not know that it is someone's answer.
    statement = _CALLED_ANSWER.sub("The text is", statement) if inquiry.text.is_one_field else statement
    takes_reasoning = bool(_REASONING.search(f"{inquiry.ask} {inquiry.background}"))
    is_described = bool(true or false)

    async def read(model: Model) -> float:
        if not is_described:
            return (await _truths(inquiry, model, [statement]))[0]
        asked, yes, no = await _truths(inquiry, model, [statement, true or statement, false or statement])
        return (asked + 2 * yes - 2 * no) / 3 if false else (asked + 2 * yes) / 3

    heads, reach = inquiry.reader.heads, inquiry.reach
    features = {"entails": await read(reach.first_model)}
    log_odds = heads.log_odds("boolean", features)
    if (abs(log_odds) < _CLEAR or takes_reasoning) and reach.suits_large:
        features["large"] = await read(LARGE)
        log_odds = heads.log_odds("boolean.reasoning" if takes_reasoning else reach.head("boolean", "close"), features)
    return Verdict(log_odds, reach.is_out_of_depth or not inquiry.text.prose)


async def _truths(inquiry: Inquiry, model: Model, statements: list[str]) -> list[float]:
    """No text entails that something is absent from it, so a negated statement is read as its opposite's failure."""
    opposites = [without_negation(statement) for statement in statements]
    found = await inquiry.entails(
        model, [opposite or text for opposite, text in zip(opposites, statements, strict=True)]
    )
    return [-float(value) if opposite else float(value) for value, opposite in zip(found, opposites, strict=True)]
