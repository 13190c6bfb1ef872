"""A yes/no question, decided by whether the text entails its yes."""

import re

import numpy as np

from nilai.judge.local.catalog import LARGE, Model
from nilai.judge.local.reader import Numbers, Reader
from nilai.judge.local.typed.inquiry import Inquiry
from nilai.judge.local.typed.state import Text
from nilai.judge.local.typed.wording import Instructions
from nilai.judge.local.verdicts import Verdict
from nilai.text.statements import affirm, is_polar, without_negation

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

    async def read(model: Model) -> Numbers:
        """The log-odds that the text entails a yes, and that it contradicts one."""
        if not is_described:
            return (await _truths(inquiry, model, [statement]))[0]
        asked, yes, no = await _truths(inquiry, model, [statement, true or statement, false or statement])
        return (asked + 2 * yes - 2 * no) / 3 if false else (asked + 2 * yes) / 3

    heads, reach = inquiry.reader.heads, inquiry.reach
    entails, contradicts = await read(reach.first_model)
    features = {"entails": entails}
    log_odds = heads.log_odds("boolean", features)
    if (abs(log_odds) < _CLEAR or takes_reasoning) and reach.suits_large:
        features["large"], _ = await read(LARGE)
        if not reach.is_english:  # Only the multilingual model tells contradiction from silence.
            log_odds = heads.log_odds("boolean.multilingual.close", features | {"contradicts": contradicts})
        else:
            log_odds = heads.log_odds("boolean.reasoning" if takes_reasoning else "boolean.close", features)
        if abs(log_odds) < _CLEAR and inquiry.may_prompt:
            features["prompted"] = await _prompted(inquiry, statement, true, false)
            log_odds = heads.log_odds("boolean.prompted", features)
    if (is_met := inquiry.meets_bound()) is not None:
        # A bound that is met may be only one condition of several, so the models still have their say.
        log_odds = heads.log_odds("boolean.bound", {"so_far": log_odds, "is_met": is_met})
    return Verdict(log_odds, reach.is_out_of_depth or not inquiry.text.prose)


async def judge_part(reader: Reader, text: Text, ask: str) -> Verdict:
    """One condition of a rubric, or one rule of a policy, apart from the rest of it."""
    return await judge_boolean(Inquiry(reader, text, Instructions(ask), []), "", "")


async def _prompted(inquiry: Inquiry, statement: str, true: str, false: str) -> float:
    if opposite := without_negation(statement):
        return -await inquiry.says_yes(f"Is this true? {opposite}")
    question = f"{inquiry.ask.rstrip('?')}?" if is_polar(inquiry.ask) else f"Is this true? {statement}"
    sides = [f"{side}: {meaning.rstrip('.')}." for side, meaning in (("Yes", true), ("No", false)) if meaning]
    return await inquiry.says_yes(" ".join([question, *sides]))


async def _truths(inquiry: Inquiry, model: Model, statements: list[str]) -> list[Numbers]:
    """No text entails that something is absent from it, so a negated statement is read as its opposite's failure."""
    opposites = [without_negation(statement) for statement in statements]
    found = await inquiry.infer(model, [opposite or text for opposite, text in zip(opposites, statements, strict=True)])
    return [-pair if opposite else pair for pair, opposite in zip(np.column_stack(found), opposites, strict=True)]
