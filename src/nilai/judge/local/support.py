"""Do the passages support a claim?

An entailment model reads the claim against the few sentences that bear on it. It is strict with harmless rewording
and lax with figures, so plain counts of what the claim adds are weighed beside it. On a close call a larger model
reads more of the passages.
"""

import math
import re
from functools import lru_cache
from itertools import pairwise

from nilai.judge.hints import Support
from nilai.judge.local import prompts
from nilai.judge.local.catalog import LARGE
from nilai.judge.local.evidence import Evidence
from nilai.judge.local.languages import Reach
from nilai.judge.local.reader import Reader
from nilai.judge.local.verdicts import Verdict
from nilai.text.language import guess_language
from nilai.text.numbers import changed_units, unmatched_numbers
from nilai.text.sentences import chunks
from nilai.text.statements import affirm, declare, has_negation, is_polar, yes_or_no
from nilai.text.words import terms, words

_NARROW = 420
_WIDE = 750
_CLOSE = (-2.2, 1.6)
_TRUST = 0.65  # People draw the line of support differently, so a fit is too sure of any source that it has not seen.
_BY_RULE = 4.5
_SHORT_CLAIM = 8  # Words.
_MOST_SIBLINGS = 7
_TYPICAL_NOVELTY = 0.25
# A pointer to a passage, and a conversion such as "58 °F (14 °C)".
_NO_NEW_FIGURE = re.compile(
    r"\b[Pp]assages? \d+|(?<=[a-zCF]) \(\d[\d.,]* ?(?:°|degrees |cm|km|kg|ml|mm|m\b)[\w ]{0,10}\)"
)
_BETWEEN_ITEMS = re.compile(r",? (?:and|or|as well as|including|such as|dan|atau|serta|termasuk|seperti) |, ")
_MOST_WORDS_OF_ITEM = 3
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][\w'-]+")


async def judge_support(reader: Reader, hint: Support, evidence: Evidence) -> Verdict:
    if not evidence.units:
        return Verdict(-_BY_RULE)
    if not hint.is_reply and evidence.states(hint.claim):
        return Verdict(_BY_RULE, evidence=hint.claim)
    statement = _with_question(hint.question, hint.claim) if hint.is_reply else hint.claim
    language = guess_language(statement) or guess_language(hint.question)
    reach = Reach.among(language, *evidence.languages)
    is_translated = bool(language and evidence.languages and language not in evidence.languages)

    similarities = None
    stems = terms(statement)
    if evidence.size > _NARROW and (
        len(reach.others | evidence.languages) > 1 or is_translated or len(evidence.absent(stems)) * 2 > len(stems)
    ):
        similarities = await evidence.similarities(reader, statement)
    chosen = evidence.select(statement, _NARROW, similarities)
    quote, nearest = evidence.quote(chosen), evidence.units[chosen[0]]
    # The multilingual model is easily thrown by a neighbouring sentence, so it also reads the nearest one alone.
    premises = [quote] if reach.is_english else [quote, nearest]
    entails = float(
        (await reader.infer(reach.first_model, [(premise, statement) for premise in premises])).entails.max()
    )

    features = _novelty(hint, evidence, quote, is_translated=is_translated) | {"entails": entails}
    # The model is to be trusted less on a long record, of which it saw a few fields.
    log_odds = reader.heads.log_odds("support", features | {"entails_is_data": entails * features["is_data"]})
    is_close = _CLOSE[0] < log_odds < _CLOSE[1]
    # The base model can be sure of a wrong figure, and the multilingual one can miss a plain match.
    is_suspect = bool(features["new_numbers"]) if log_odds > 0 else not reach.is_english
    if reach.suits_large and (is_close or is_suspect):
        if is_prompted := reader.may_prompt(reach):
            wider = evidence.with_opener(evidence.select(statement, prompts.MOST_TEXT, similarities))
            second = await prompts.concludes(reader, evidence.quote(wider), statement)
        else:  # More text than this only distracts an entailment model.
            wider = set(evidence.select(statement, _WIDE, similarities))
            second = await reader.entails(LARGE, evidence.quote(wider), statement)
        log_odds = reader.heads.log_odds("support.close", features | {"second": second, "by_large": not is_prompted})
    return Verdict(log_odds * _TRUST, reach.is_out_of_depth, nearest)


def _with_question(question: str, reply: str) -> str:
    question = chunks(question, 300)[-1]
    is_yes = yes_or_no(reply)
    if is_yes is None or len(words(reply)) > 1 or not is_polar(question):
        return declare(question, reply) or f"{question} {reply}"
    denial = "Tidak benar bahwa" if guess_language(question) == "id" else "It is false that"
    return affirm(question) if is_yes else f"{denial} {affirm(question)}"


@lru_cache(maxsize=32)
def _terms_of_question(question: str) -> frozenset[str]:
    """It may hold a whole document, and comes again with each claim."""
    return frozenset(terms(question))


def _novelty(hint: Support, evidence: Evidence, quote: str, *, is_translated: bool) -> dict[str, float]:
    asked = _terms_of_question(hint.question)
    said = words(hint.claim)
    stems = [] if yes_or_no(hint.claim) is not None and hint.is_reply else terms(hint.claim)
    new = set(evidence.absent(stems)) - asked
    copied = set(pairwise(words(quote)))
    return {
        # A short claim in other words is all new, and none the less supported, so its few words count for little.
        "new_words": _TYPICAL_NOVELTY
        if is_translated
        else sum(stem in new for stem in stems) / max(_SHORT_CLAIM, len(stems)),
        "new_names": 0
        if is_translated
        else min(2, sum(stem in new for stem in terms(" ".join(_NAME.findall(_NO_NEW_FIGURE.sub("", hint.claim)))))),
        # One invented item of a list hardly moves a model that finds the others.
        "new_items": 0 if is_translated else min(2, sum(new.issuperset(item) for item in _items(hint.claim))),
        "new_numbers": min(
            2,
            unmatched_numbers(_NO_NEW_FIGURE.sub("", hint.claim), evidence.numbers)
            + 2 * changed_units(hint.claim, quote),
        ),
        "new_negation": not (is_translated or hint.is_reply) and has_negation(hint.claim) and not has_negation(quote),
        "denied_field": evidence.flags.deny(hint.claim),
        "copied": sum(pair in copied for pair in pairwise(said)) / max(1, len(said) - 1),
        "is_data": evidence.flags.is_data and evidence.size > _WIDE,
        "unread": math.log(min(20, max(1, evidence.size / _WIDE))),
        # An answer is about as likely to be faithful whatever its length, so each of many claims is likelier to be.
        "siblings": math.log1p(min(hint.siblings, _MOST_SIBLINGS)),
    }


def _items(claim: str) -> list[list[str]]:
    """The terms of each short phrase that follows a comma or a word such as "and"."""
    phrases = [phrase for phrase in _BETWEEN_ITEMS.split(claim)[1:] if len(words(phrase)) <= _MOST_WORDS_OF_ITEM]
    return list(filter(None, map(terms, phrases)))
