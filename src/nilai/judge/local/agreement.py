"""Does an answer agree with a reference?"""

import re

import numpy as np

from nilai.judge.hints import Agreement
from nilai.judge.local.catalog import LARGE
from nilai.judge.local.evidence import Evidence
from nilai.judge.local.languages import Reach
from nilai.judge.local.reader import Reader
from nilai.judge.local.verdicts import Verdict
from nilai.text.chatter import substance
from nilai.text.numbers import changed_units, unmatched_numbers
from nilai.text.sentences import chunks, size, split_sentences
from nilai.text.statements import affirm, has_negation, is_polar, yes_or_no
from nilai.text.structure import as_prose, parsed
from nilai.text.words import terms, words

_ANSWER_SIZE = 500
_REFERENCE_SIZE = 400
_MOST_WORDS_OF_PHRASE = 5
_CLEAR = 2.0
_BY_RULE = 4.0
_DENIED = re.compile(r"(?:\b(?:not|never|bukan|tidak)|n't)(?: (?!but|melainkan|tetapi)\w+){1,4}", re.IGNORECASE)
# A slash between digits or in a unit such as km/h separates nothing, and neither does one in an address.
_SEPARATOR = re.compile(r"\s\|\s|(?<![/:])/(?!/|\w{1,2}\b(?!\W*\w))(?:(?<!\d/)|(?!\d{1,2}\b(?! \w)))")


async def judge_agreement(reader: Reader, hint: Agreement) -> Verdict:
    answer = as_prose(hint.answer)
    alternatives = _alternatives(hint.reference, hint.answer)
    if any(_plain(answer) == _plain(alternative) for alternative in alternatives):
        return Verdict(_BY_RULE)
    if not any(substance(sentence.text) for sentence in split_sentences(answer)):
        declines_too = not any(substance(sentence.text) for sentence in split_sentences(hint.reference))
        return Verdict(_BY_RULE if declines_too and answer.strip() else -_BY_RULE)
    question = chunks(hint.question, _REFERENCE_SIZE)[-1].strip()
    reference = max(alternatives, key=lambda option: _recall(option, answer, question) + _spelling(option, answer))

    expected, given = yes_or_no(reference), yes_or_no(answer)
    if (
        expected is not None
        and given is not None
        and (expected != given or min(map(len, map(words, (answer, reference)))) == 1)
    ):
        return Verdict(_BY_RULE if expected == given else -_BY_RULE)
    if expected is not None and len(words(reference)) == 1 and is_polar(question):
        verdict = await _compare(reader, "", answer, affirm(question))
        return verdict if expected else verdict.negated()
    verdicts = [await _compare(reader, question, answer, part) for part in chunks(reference, _REFERENCE_SIZE)]
    return verdicts[0]._replace(log_odds=float(np.mean([verdict.log_odds for verdict in verdicts])))


def _alternatives(reference: str, answer: str) -> list[str]:
    """A list of texts, or short texts between bars or slashes, gives several right answers."""
    value = parsed(reference)
    if isinstance(value, list) and value and isinstance(parsed(answer), str):
        return [as_prose(item) for item in value]
    if not isinstance(value, str):
        return [as_prose(value)]
    is_prose = (
        "/" in value
        and " | " not in value
        and value.rstrip().endswith(".")
        and len(words(value)) > 4 * (value.count("/") + 1)
    )
    parts = [value] if is_prose or "://" in value else _SEPARATOR.split(value)
    return [part.strip() for part in parts if part.strip()] or [value]


def _plain(text: str) -> list[str]:
    return text.casefold().strip().rstrip(".!").split()


def _recall(text: str, other: str, question: str) -> float:
    """The share of the text's terms that the other has too. Repeating the question earns nothing."""
    stems = set(terms(text))
    stems = stems - set(terms(question)) or stems
    return len(stems & set(terms(other))) / max(1, len(stems))


def _spelling(text: str, other: str) -> float:
    """The share of the text's runs of three letters that the other has too, which forgives variants of a name."""
    spelt, known = (f" {' '.join(words(each))} " for each in (text, other))
    runs = {spelt[place : place + 3] for place in range(len(spelt) - 2)}
    return sum(run in known for run in runs) / max(1, len(runs))


async def _compare(reader: Reader, question: str, answer: str, reference: str) -> Verdict:
    reach = Reach.of(question, answer, reference)
    if size(answer) > max(_ANSWER_SIZE, 2 * size(reference)):
        whole = Evidence([answer])
        answer = whole.quote({0, *whole.select(f"{reference} {question}", max(300, 2 * size(reference)))})
    question = question and f"{question.rstrip('?')}?"
    if changed_units(reference, answer) and not unmatched_numbers(answer, f"{reference} {question}"):
        return Verdict(-_BY_RULE, reach.is_out_of_depth)  # The same figure in another unit, and no converted one.
    features: dict[str, float] = {"lacks_number": min(1, unmatched_numbers(reference, f"{answer} {question}"))}
    if (len(words(reference)) <= _MOST_WORDS_OF_PHRASE and question) or len(words(reference)) <= 2:
        kind = "agreement.phrase"
        pairs = [(f"Question: {question} Answer: {answer}", f"The answer is {reference}.")]
        affirmed = answer if has_negation(f"{question} {reference}") else _DENIED.sub("", answer)
        features["recall"] = _recall(reference, affirmed, question)
        features["spelling"] = _spelling(reference, affirmed)
        features["precision"] = _recall(affirmed, reference, question)
    else:
        # A terse answer follows from a full reference, and a full answer implies it. Either is agreement.
        kind = "agreement.sentence"
        pairs = [
            (f"{question} {answer}", f"{question} {reference}"),
            (f"{question} {reference}", f"{question} {answer}"),
        ]
        features["other_number"] = features["lacks_number"] * min(
            1, unmatched_numbers(answer, f"{reference} {question}")
        )

    features["entails"] = (await reader.infer(reach.first_model, pairs)).entails.max()
    log_odds = reader.heads.log_odds(kind, features)
    # Shared words must not outvote a model that sees a negation or another unit.
    if (abs(log_odds) < _CLEAR or log_odds * features["entails"] < 0) and reach.suits_large:
        features["large"] = (await reader.infer(LARGE, pairs)).entails.max()
        log_odds = reader.heads.log_odds(f"{kind}.close", features)
    return Verdict(log_odds, reach.is_out_of_depth)
