"""What can be seen in one result that may tell why it failed. None of it changes a score."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from nilai.records import Document, Outcome, Result
from nilai.results.chats import failed_turns, words_in
from nilai.results.diagnosis import blame
from nilai.results.sheet_reading import group_names
from nilai.run_records import EvaluatorInfo
from nilai.text.language import guess_language
from nilai.text.words import terms, words


class Sign(NamedTuple):
    """A symptom's description, a word, the wording of a whole reason, or a tag or other column."""

    kind: Literal["symptom", "answer", "question", "reason", "wording", "column"]
    text: str


BLANK = Sign("symptom", "The answer is blank")
NOTHING_FOUND = Sign("symptom", "The retriever found nothing")
MISSED = Sign("symptom", "Retrieval missed what the answer needs")
REFUSAL = Sign("symptom", "The app refuses, or says that it does not know")
OTHER_LANGUAGE = Sign("symptom", "Wrong language: not that of the question")
CUT_OFF = Sign("symptom", "Cut off in the middle of a sentence")
OTHER_NUMBER = Sign("symptom", "A number that is not in the context or the reference")

_CHARACTERS_READ = 1000
_SOURCE_CHARACTERS = 20_000
_WORDS_OF_AN_ERROR = 5
_FEWEST_WORDS = 4
_FILLER = " \t\r\n\xa0.…-"
_REFUSAL = re.compile(
    r"\b(?:i|we)(?:['’]m|['’]re| am| are| really)? (?:can(?:['’]t| ?not)|could(?:n['’]t| not)"
    r"|unable|not (?:able|sure|allowed)|won['’]t|do(?:n['’]t| not) (?:know|have))"
    r"|\b(?:saya|kami|aku) (?:tidak|tak|belum|nggak|gak|kurang) "
    r"(?:bisa|dapat|tahu|tau|yakin|paham|punya|memiliki|menemukan)"
    r"|\b(?:tidak|belum) (?:bisa|dapat) (?:saya |kami )?(?:membantu|menjawab|bantu|jawab)"
)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_OPEN_END = re.compile(r"[\w,]")
_VARYING = re.compile(r"""\w+://\S+|(?<!\w)(['"]).*?\1(?!\w)|\S*\d\S*""")


def error_wording(message: str) -> str:
    """The same for messages that differ only in their numbers, quotes, addresses or ends."""
    return " ".join(_VARYING.sub(" ", message[:_CHARACTERS_READ]).split()[:_WORDS_OF_AN_ERROR])


def signs_of(result: Result, evaluators: Sequence[EvaluatorInfo]) -> set[Sign]:
    """Words that an answer or a reason only repeats are left out, as they tell of the topic."""
    sample = result.sample
    question, answer = _text(sample.input), _text(sample.output)
    passages = (Document.of(item).text for item in sample.context or ())
    sources = " ".join([_text(sample.reference), *passages])[:_SOURCE_CHARACTERS]
    given = f"{question} {sources}".casefold()
    signs = set(_symptoms(result, question, answer, sources, evaluators))
    signs.update(Sign("question", word) for word in _new_words(question, ""))
    signs.update(Sign("answer", word) for word in _new_words(answer, given))
    said = f"{given} {answer.casefold()}"
    for outcome in result.outcomes:
        if outcome.passed is False and (reason := reason_of(outcome)):
            signs.update(Sign("reason", word) for word in _new_words(reason, said))
            signs.add(Sign("wording", " ".join(_VARYING.sub("…", reason.split("\n")[0]).split())))
    signs.update(Sign("column", f'with the tag "{tag}"') for tag in sample.tags)
    for key, value in sample.metadata.items():
        signs.update(Sign("column", f'whose {key} is "{name}"') for name in group_names(value))
    return signs


def reason_of(outcome: Outcome) -> str:
    """In a conversation it is the first failing turn's, whatever that turn's number."""
    source = next(iter(failed_turns(outcome)), outcome)
    return (source.reason or "")[:_CHARACTERS_READ]


def _text(value: Any) -> str:
    return words_in(value)[:_CHARACTERS_READ]


@lru_cache(50_000)
def _is_telling(word: str) -> bool:
    return len(word) > 1 and not word[0].isdigit() and bool(terms(word))


def _new_words(text: str, known: str) -> list[str]:
    return [word for word in set(words(text)) if _is_telling(word) and word not in known]


def _symptoms(
    result: Result, question: str, answer: str, sources: str, evaluators: Sequence[EvaluatorInfo]
) -> Iterator[Sign]:
    sample = result.sample
    if not answer.strip(_FILLER):
        yield BLANK
    if sample.context == []:
        yield NOTHING_FOUND
    elif (found := blame(result, evaluators)) and found.stage == "retrieval":
        yield MISSED
    if _REFUSAL.search(answer.lower()):
        yield REFUSAL
    is_prose = isinstance(sample.output, str) and len(answer.split()) >= _FEWEST_WORDS
    if is_prose and _OPEN_END.match(sample.output.rstrip()[-1]):
        yield CUT_OFF
    if is_prose and isinstance(sample.input, str) and _is_other_language(question, answer):
        yield OTHER_LANGUAGE
    if sources.strip() and _numbers(answer) - _numbers(f"{question} {sources}"):
        yield OTHER_NUMBER


def _is_other_language(question: str, answer: str) -> bool:
    asked_in = guess_language(question)
    return asked_in is not None and guess_language(answer) not in (asked_in, None)


def _numbers(text: str) -> set[str]:
    return {number.replace(".", "").replace(",", "") for number in _NUMBER.findall(text)}
