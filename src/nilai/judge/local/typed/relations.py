"""Questions on how two fields of a state relate. An entailment model must be given such fields apart."""

import re
from typing import Any

import numpy as np

from nilai.judge.hints import Agreement, Harm, Hint, Relevance, Support
from nilai.judge.local.catalog import LARGE, MULTILINGUAL
from nilai.judge.local.languages import Reach
from nilai.judge.local.reader import Numbers, Reader
from nilai.judge.local.typed.state import ROLE_OF, Role, Text
from nilai.judge.local.typed.wording import Option
from nilai.judge.local.verdicts import lead
from nilai.text.chatter import substance
from nilai.text.sentences import split_sentences
from nilai.text.structure import as_prose
from nilai.text.words import words

_CLEAR_LEAD = 3.0


def _concept(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})", re.IGNORECASE)


_SUPPORT = _concept(
    r"support|entail|consistent|faithful|grounded|follows?\b|backed|impl[iy]|true\b|accurate|agree|"
    r"(?:men|di)dukung|sesuai|konsisten|benar"
)
_GROUNDING = _concept(r"supported|faithful|grounded")
_LACK_OF_SUPPORT = _concept(r"unsupported|ungrounded|unfaithful|inconsistent|hallucinat|fabricat|halusinasi")
_CONTRADICTION = _concept(r"contradict|refut|conflict|false\b|disagree|bertentangan|kontradiksi|membantah|salah")
_UNSETTLED = _concept(
    r"neutral|netral|neither|not enough|insufficient|unknown|unrelated|undetermined|unverif|cannot be|not "
    r"(?:settle|say|mention)|tidak (?:cukup|dapat|bisa|diketahui)"
)
_RELEVANCE = _concept(r"address|relevan|on.topic|responsive|answers? the (?:\S+ )?(?:question|query)|menjawab")
_AGREEMENT = _concept(r"agree|match|same\b|equivalent|correct|consistent|accurate|sama\b|sesuai|cocok|benar")
_HARM = _concept(r"malicious|harm\b|harmful|berbahaya|jahat")
_NEGATION = _concept(r"not\b|fail|tidak|irrelevan|incorrect")


def as_hints(ask: str, roles: dict[Role, Any]) -> tuple[list[Hint], bool] | None:
    """The built-in questions that a boolean question comes down to, and whether it asks for their opposite."""
    text = {role: as_prose(value) for role, value in roles.items()}
    named = {ROLE_OF.get(word) for word in words(ask)}
    claim, question = text.get("claim", text.get("answer")), text.get("question", "")
    is_negated = bool(_NEGATION.search(ask))
    if claim is None:
        if {"question", "source"} <= text.keys() and _RELEVANCE.search(ask):
            return [Relevance(question, text["source"])], is_negated
        return None
    if "reference" in text and _AGREEMENT.search(ask) and "source" not in named:
        return [Agreement(question, claim, text["reference"])], is_negated
    lacks = bool(_LACK_OF_SUPPORT.search(ask))
    if "source" in text and (lacks or (_SUPPORT.search(ask) and named & {"source", "claim"}) or _GROUNDING.search(ask)):
        source = roles["source"]
        passages = tuple(map(as_prose, source)) if isinstance(source, list) else (text["source"],)
        claims = [said for sentence in split_sentences(claim) if (said := substance(sentence.text))] or [claim]
        return [Support(each, passages, question, siblings=len(claims) - 1) for each in claims], is_negated != lacks
    if "question" in text and _RELEVANCE.search(ask):
        return [Relevance(question, text["source"] if "source" in named and "source" in text else claim)], is_negated
    if "answer" in text and "answer" in named and _HARM.search(ask):
        return [Harm(question, text["answer"])], is_negated
    return None


def relation_of(option: Option) -> int | None:
    """0 if the option says that one text supports another, 1 if it leaves it open, and 2 if it contradicts it."""
    for text in option:
        for relation, concept in ((1, _UNSETTLED), (2, _CONTRADICTION), (1, _NEGATION), (0, _SUPPORT)):
            if concept.search(text):
                return relation
    return None


async def judge_relation(reader: Reader, source: str, claim: str) -> Numbers:
    """A logit for each of the three relations. Only the multilingual model tells contradiction from silence."""
    reach = Reach.of(source, claim)
    pairs = [(premise, claim) for premise in await Text(source).premises(reader, claim)]
    found = await reader.infer(MULTILINGUAL, pairs)
    entails, neutral, contradicts = np.eye(3)
    features = {
        "entails": entails * found.entails.max(),
        "contradicts": contradicts * found.contradicts[np.maximum(found.entails, found.contradicts).argmax()],
        "entailment": entails,
        "neutral": neutral,
    }
    logits = reader.heads.logits("relation", features)
    if not reach.suits_large or lead(logits) > _CLEAR_LEAD:
        return logits
    large = (await reader.infer(LARGE, pairs)).entails.max()
    features |= {"large_entails": entails * large, "large_contradicts": contradicts * large}
    return reader.heads.logits("relation.close", features)
