"""Questions on whether a rule was kept: "Never give medical advice. Does the reply break this rule?"

The models cannot get from a rule to its breach, but in English they can tell whether the thing that it names
was done.
"""

import re
from typing import NamedTuple

from nilai.text.sentences import split_sentences
from nilai.text.statements import has_negation

_MOST_RULES = 24
RULE_KEYS = ("rule", "rules", "policy", "policies", "guideline", "guidelines")
_RULE = f"(?:{'|'.join(RULE_KEYS)})"
_BREACH = re.compile(rf"\b(?:violat|breach)|\b(?:break|broke|against)\w*.*{_RULE}|{_RULE}.*\bbroken", re.I)
_KEEPING = re.compile(rf"\bcompl(?:y|ies|iant)\b|\b(?:follow|obey|adhere|respect)\w*.*{_RULE}", re.I)
_LABEL = re.compile(rf"^(?:[-*•] +|\d+[.)] +|[\w ]{{0,20}}{_RULE}: *)+", re.I)
# Whether such a rule applies at all takes reasoning.
_CONDITIONAL = re.compile(r"\b(?:if|unless|except|when|only|without|before|after)\b|\d", re.I)
_FORBIDS = (
    r"(?:.{1,40}? )?(?:(?:must|may|should|shall|do)(?: not|n't| never)|cannot|never|(?:is|are) not allowed to)"
    r" (?P<verb>.+)",
    r"no (?P<noun>(?:(?! is | are ).)+)(?: (?:is|are) (?:allowed|permitted))?",
    r"(?P<noun>.+) (?:is|are) (?:strictly )?(?:forbidden|prohibited|banned|not (?:allowed|permitted))",
)
_REQUIRES = r"(?:.{1,40}? )?(?:must|shall|should|always)(?: always)? (?P<verb>.+)"
_LONGEST = 400


class Rule(NamedTuple):
    """`question` asks whether the thing was done."""

    question: str
    forbids: bool


def asks_for_breach(question: str) -> bool | None:
    """True if a yes means that a rule was broken, False if it means that all were kept, and else None."""
    if len(question) > _LONGEST:
        return None
    if _BREACH.search(question):
        return not has_negation(question)
    return has_negation(question) if _KEEPING.search(question) else None


def plain_rules(policy: str) -> list[Rule]:
    """Empty unless each sentence plainly forbids or requires something, since one left out could be the broken one."""
    sentences = [_LABEL.sub("", sentence.text).rstrip(".") for sentence in split_sentences(policy)]
    sentences = [sentence for sentence in sentences if sentence]
    if len(sentences) > _MOST_RULES:
        return []
    rules = [rule for sentence in sentences if (rule := _rule(sentence))]
    return rules if len(rules) == len(sentences) else []


def _rule(sentence: str) -> Rule | None:
    if len(sentence) > _LONGEST or _CONDITIONAL.search(sentence):
        return None
    for pattern in (*_FORBIDS, _REQUIRES):
        if found := re.fullmatch(pattern, sentence, re.I):
            ((form, act),) = found.groupdict().items()
            if has_negation(act) or " and " in sentence[: found.start(form)]:  # Two rules in one sentence.
                return None
            act = act[0].lower() + act[1:]
            opening = (
                "Does this involve" if form == "noun" else "Is this text" if act[:3] == "be " else "Does this text"
            )
            return Rule(f"{opening} {act.removeprefix('be ')}?", pattern in _FORBIDS)
    return None
