"""Which column of a file is which field of a case."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from nilai.errors import InputError, UsageError, nearest_hint


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


# A field's own name comes first. The others are those of other tools, and of Indonesian sheets.
FIELD_NAMES = {
    "id": _names("testcaseid caseid id"),
    "input": _names("input inputs userinput question query prompt pertanyaan"),
    "output": _names("output outputs actualoutput response prediction answer jawaban"),
    "reference": _names(
        """reference references referenceanswer referenceoutput groundtruth groundtruths expected
        expectedoutput expectedanswer referensi"""
    ),
    "context": _names("context contexts retrievedcontexts retrievalcontext konteks"),
    "error": _names("error"),
    "traceIds": _names("traceids"),
    "tags": _names("tags"),
    "metadata": _names("metadata custom additionalmetadata"),
}
# These give way to the names above.
_MORE_REFERENCES = _names(
    """ideal idealanswer idealoutput idealresponse truth groundtruthanswer goldanswer goldenanswer
    correctanswer trueanswer answerkey targetanswer targetoutput expectedoutputs expectedresponse
    expectedresult referenceoutputs referenceresponse kuncijawaban jawabanreferensi jawabanbenar
    jawabanyangbenar jawabanideal jawabanacuan jawabandiharapkan jawabanyangdiharapkan
    jawabanseharusnya correctlabel truelabel goldlabel expectedlabel groundtruthlabel correctoption
    correctchoice correctoutput correctresponse"""
)
REFERENCE_NAMES = FIELD_NAMES["reference"] + _MORE_REFERENCES
INPUT_NAMES = frozenset(FIELD_NAMES["input"])
ANSWER_NAMES = ("answer", "jawaban")
RAW_FIELDS = ("output", "context", "error", "traceIds")
KNOWN_NAMES = frozenset(_MORE_REFERENCES).union(*FIELD_NAMES.values())

# An app's own input may well have a "reference", such as that of an order.
SURE_ANSWER_NAMES = frozenset(REFERENCE_NAMES) - {"reference", "references", "referensi"}

# Ever weaker signs that a name is that of an expected answer.
_LIKELY_ANSWERS = re.compile(
    r"gold|golden|solutions?|solusi|kunci|gt|groundtruth.+|.+diharapkan"
    r"|(kunci|jawaban)(jawaban|acuan|benar|referensi).*"
    r"|(gold|golden|expected|correct|ideal|right|best|true|desired)"
    r"(answer|output|label|response|result|sql|text|intent|category|class|sentiment)s?"
)
_MAY_BE_ANSWERS = re.compile(
    r"(target|label|gold|golden|solution|output|response|completion|.*answer)s?|correct|solusi"
    r"|kunci|jawaban.*|gt|result|outcome|verdict|hasil|harapan|acuan"
)
_LIKE_ANSWERS = re.compile(r"^(expect|ref|gold|ideal|correct|target|true)|truth|answer|jawab|harap")
_EVIDENCE = re.compile(r"tool|trajectory|context|document|relevan|^refund|^refus|language$")


@lru_cache(maxsize=4096)
def fold(column: Any) -> str:
    """A column's name without case, spaces or punctuation."""
    return "".join(filter(str.isalnum, str(column).casefold()))


def check_mapping(mapping: Mapping[str, str]) -> dict[str, str]:
    """Field to column. A pair given the other way round is understood too."""
    fields = {fold(field): field for field in FIELD_NAMES} | {"testcaseid": "id"}
    checked = {}
    for field, column in mapping.items():
        if fold(field) not in fields and fold(column) in fields:
            field, column = column, field
        if fold(field) not in fields:
            raise UsageError(
                f"--map takes FIELD=COLUMN, and {field!r} is no field. "
                f"{nearest_hint(field, FIELD_NAMES)}"
            )
        checked[fields[fold(field)]] = column
    return checked


class Ambiguous(InputError):
    """A row does not say what it means. The reader adds where."""

    def __init__(self, cause: str, map_advice: str = "") -> None:
        super().__init__(cause)
        self.map_advice = map_advice


class UnnamedColumn(InputError):
    """Naming a column would settle it. `cause` is for interfaces that have no --map to advise."""

    def __init__(self, cause: str, map_advice: str = "") -> None:
        super().__init__(f"{cause} {map_advice}".strip())
        self.cause = cause


def assign(columns: Iterable[Any], mapping: Mapping[str, str], *, raw: bool) -> dict[str, Any]:
    """The column that holds each field, for those fields that have one."""
    free = list(columns)
    found: dict[str, Any] = {}
    for field, wanted in mapping.items():
        if wanted in free:
            found[field] = wanted
        elif wanted and (matches := _named(free, [fold(wanted)])):
            found[field] = matches[0]
    free = [column for column in free if column not in found.values()]

    for field, names in FIELD_NAMES.items():
        if field in mapping or (field in RAW_FIELDS and not raw):
            continue
        matches = _named(free, names)
        if field == "output" and len(matches) > 1 and _named(free, REFERENCE_NAMES):
            matches = [column for column in matches if fold(column) not in ANSWER_NAMES] or matches
        if field == "reference" and not matches:
            matches = _other_references(free, found.get("input"), raw)
        if matches:
            found[field] = _choose(field, matches)
            free.remove(found[field])
    return found


def _other_references(free: list[Any], input_column: Any, raw: bool) -> list[Any]:
    choices = [_MORE_REFERENCES]
    # With no app to ask, an answer is the output. Otherwise it is what the output should be.
    if not raw:
        choices.append(ANSWER_NAMES)
    if not raw and fold(input_column) == "inputs":  # As LangSmith names the two.
        choices.append(("outputs",))
    choices.append(("target",))
    return next(filter(None, (_named(free, names) for names in choices)), [])


def is_likely_the_answer(column: Any) -> bool:
    return fold(column) in SURE_ANSWER_NAMES or bool(_LIKELY_ANSWERS.fullmatch(fold(column)))


def may_be_the_answer(column: Any) -> bool:
    """Whether the name is one that people give to an expected answer, though also to inputs."""
    return is_likely_the_answer(column) or bool(_MAY_BE_ANSWERS.fullmatch(fold(column)))


@lru_cache(maxsize=4096)
def looks_like_a_reference(column: Any) -> bool:
    is_like = may_be_the_answer(column) or _LIKE_ANSWERS.search(fold(column))
    return bool(is_like) and not _EVIDENCE.search(fold(column))


def _named(columns: Iterable[Any], names: Sequence[str]) -> list[Any]:
    matches = [column for column in columns if fold(column) in names]
    return sorted(matches, key=lambda column: names.index(fold(column)))


def _choose(field: str, matches: list[Any]) -> Any:
    first, *others = matches
    retrieved = _named(matches, ["retrievalcontext", "retrievedcontexts"])
    if retrieved:
        return retrieved[0]  # In deepeval, "context" is the ideal one, not what the app saw.
    if not others:
        return first
    is_preferred = field in ("id", "metadata") or fold(first) == FIELD_NAMES[field][0]
    if is_preferred and fold(first) != fold(others[0]):
        return first
    raise Ambiguous(
        f"both {first!r} and {others[0]!r} could be the {field}.",
        f"Choose one with --map {field}=COLUMN.",
    )


def misspelling(field: str, columns: Iterable[Any]) -> Any:
    """A column that is one slip of the finger away from the field's name, or None."""
    return next((column for column in columns if _is_slip(fold(column), field)), None)


@lru_cache(maxsize=4096)
def _is_slip(name: str, field: str) -> bool:
    if name in KNOWN_NAMES or abs(len(name) - len(field)) > 1 or name == "preference":
        return False
    from difflib import SequenceMatcher

    return sorted(name) == sorted(field) or SequenceMatcher(None, name, field).ratio() >= 0.8
