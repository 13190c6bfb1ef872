"""How close the output is to the reference, in wording or in meaning.

Of a list of references, the closest counts. A script that is written without spaces is counted by
the character.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable
from functools import reduce
from itertools import chain
from operator import or_
from typing import Any, Literal, NamedTuple

from nilai.evaluators.builtin.text import alternatives, with_minus
from nilai.evaluators.evaluator import evaluator
from nilai.judge.local import embed
from nilai.records import Score
from nilai.text.subsequence import common_length
from nilai.values import as_text, clip

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
_UNSPACED += "\uff66-\uff9f\U00020000-\U0003ffff"
_WITH_MARKS = map(chr, chain(range(0x300, 0x3100), range(0xA600, 0xAC00)))
_MARKS = "".join(each for each in _WITH_MARKS if unicodedata.category(each)[0] == "M")
_CHARACTER = rf"[{_UNSPACED}](?<=[^\W\d])[{_MARKS}]*"
_TOKEN = re.compile(rf"{_CHARACTER}|(?:[^\W_{_UNSPACED}]|\d)(?:[^\W_{_UNSPACED}]+|[\d{_MARKS}])*")
_ASCII_TOKEN = re.compile("[a-z0-9]+")
_STANDS_ALONE = re.compile(rf"{_CHARACTER}|[^\w\s\0-\x7f\xad\u200b-\u200f\ufe0f{_MARKS}]")
_IN_WORD = r"[^\s!-&(-/:-@\[-`{-~]"
_WORD_OR_MARK = re.compile(
    rf"{_IN_WORD}++(?![.,-])|(?:{_IN_WORD}++|(?<=[0-9])[.,](?=[0-9])|(?<![0-9])-)++|\S"
)

_ARTICLES = {"a", "an", "the"}
_INSIDE_NUMBER = re.compile(r"(?<=\d)[.,](?=\d)")
# Unicode counts these as letters, so a number stays one token with its point and its sign.
_POINT, _SIGN = "ˑ", "ˍ"
_AS_WRITTEN = str.maketrans(_POINT + _SIGN, ".-")


def tokens(text: str) -> list[str]:
    """Runs of letters and digits, in lower case. A text with none, such as "👍", gives symbols."""
    if text.isascii():
        found = _ASCII_TOKEN.findall(text.lower())
    else:
        found = _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold())
    return found or list("".join(text.split()))


def cased_tokens(text: str) -> list[str]:
    """Words and punctuation, as in sacreBLEU. A number, "don't" and "well-known" stay whole."""
    if not text.isascii():
        text = _STANDS_ALONE.sub(r" \g<0> ", unicodedata.normalize("NFC", text.replace("−", "-")))
    return _WORD_OR_MARK.findall(text)


def grams(words: list[str], size: int) -> Iterable[Hashable]:
    """Each run of `size` words."""
    return words if size == 1 else zip(*[words[start:] for start in range(size)], strict=False)


class _Overlap(NamedTuple):
    precision: float
    recall: float
    f: float

    @classmethod
    def of(cls, shared: int, said: int, wanted: int) -> "_Overlap":
        if not shared:
            return cls(*[float(said == wanted == 0)] * 3)
        return cls(shared / said, shared / wanted, 2 * shared / (said + wanted))

    @classmethod
    def of_grams(cls, said: list[str], wanted: list[str], size: int) -> "_Overlap":
        if min(len(said), len(wanted)) < size:
            return cls(*[float(said == wanted)] * 3)
        return cls.of(_shared(said, [wanted], size), len(said) - size + 1, len(wanted) - size + 1)

    def score(self, value: float, said: list[str], wanted: list[str]) -> Score:
        present = set(said)
        absent = dict.fromkeys(word for word in wanted if word not in present)
        missing = " ".join(absent).translate(_AS_WRITTEN)
        lacks = f" The output lacks: {clip(missing, 200)}" if missing else ""
        return Score(value, f"Precision {self.precision:.2f}, recall {self.recall:.2f}.{lacks}")


def _signed_tokens(text: str) -> list[str]:
    return tokens(with_minus(text, _SIGN))


def _answer_words(text: str) -> list[str]:
    found = _signed_tokens(_INSIDE_NUMBER.sub(_POINT, text))
    return [word for word in found if word not in _ARTICLES] or found


@evaluator(threshold=0.5, version="2")
def token_f1(output: Any, reference: Any) -> Score:
    """The F1 of the words that the output shares with the reference, in any order.

    Case, punctuation and English articles do not count. A number such as -10.000 is one word.
    """
    said = _answer_words(as_text(output))
    found = [
        (_Overlap.of_grams(said, wanted, 1), wanted)
        for wanted in map(_answer_words, alternatives(output, reference))
    ]
    best, wanted = max(found, key=lambda pair: pair[0].f)
    return best.score(best.f, said, wanted)


@evaluator(threshold=0.5, version="2")
def rouge(
    output: Any,
    reference: Any,
    *,
    variant: Literal["rougeL", "rouge1", "rouge2"] = "rougeL",
    measure: Literal["f", "precision", "recall"] = "f",
) -> Score:
    """ROUGE from 0 to 1, as in Google's rouge-score without stemming, and for any script.

    Unlike there, a number keeps its minus. `variant` is rougeL, rouge1 or rouge2, and `measure` is
    f, precision or recall.
    """
    said = _signed_tokens(as_text(output))
    found = [
        (_overlap(said, wanted, variant), wanted)
        for wanted in map(_signed_tokens, alternatives(output, reference))
    ]
    best, wanted = max(found, key=lambda pair: getattr(pair[0], measure))
    return best.score(getattr(best, measure), said, wanted)


def _overlap(said: list[str], wanted: list[str], variant: str) -> _Overlap:
    if variant != "rougeL":
        return _Overlap.of_grams(said, wanted, int(variant[-1]))
    return _Overlap.of(common_length(said, wanted), len(said), len(wanted))


@evaluator(threshold=0.3, version="2")
def bleu(output: Any, reference: Any) -> Score:
    """Sentence BLEU from 0 to 1, with sacreBLEU's default tokens and smoothing."""
    said = cased_tokens(as_text(output))
    wanted = [cased_tokens(text) for text in alternatives(output, reference)]
    if not said:
        return Score(float(not all(wanted)), "The output is empty.")
    counts = [
        (_shared(said, wanted, size), len(said) - size + 1)
        for size in range(1, min(4, len(said)) + 1)
    ]
    precision, smoothing = 1.0, 1.0
    for shared, total in counts:
        smoothing /= 1 if shared else 2
        precision *= (shared or smoothing) / total
    nearest = min(map(len, wanted), key=lambda length: (abs(length - len(said)), length))
    brevity = min(1.0, math.exp(1 - nearest / len(said)))
    runs = ", ".join(f"{shared} of {total}" for shared, total in counts)
    reason = f"Shared runs of 1 to {len(counts)} words: {runs}."
    if brevity < 1:
        reason += f" The output is short, which multiplies the score by {brevity:.2f}."
    return Score(brevity * precision ** (1 / len(counts)) if counts[0][0] else 0.0, reason)


def _shared(said: list[str], references: list[list[str]], size: int) -> int:
    """The runs of `size` words that a reference has too, each at most as often as it has them."""
    ours = Counter(grams(said, size))
    if len(ours) > len(said) - size:  # None is repeated, so there is nothing to count.
        return len(ours.keys() & chain.from_iterable(grams(wanted, size) for wanted in references))
    allowed = reduce(
        or_, (Counter(filter(ours.__contains__, grams(wanted, size))) for wanted in references)
    )
    return sum(map(min, allowed.values(), map(ours.__getitem__, allowed)))


@evaluator(threshold=0.7, version="1")
async def semantic_similarity(output: Any, reference: Any) -> Score:
    """The cosine between the local embeddings of the output and the reference, across languages.

    It measures the topic. A wrong number or a "not" lowers it little, so use answer_accuracy for
    correctness.
    """
    said, wanted = as_text(output), alternatives(output, reference)
    if not said.strip():
        return Score(float(not all(map(str.strip, wanted))), "The output is empty.")
    vectors = await embed([said, *wanted])
    cosine, nearest = max(zip((vectors[1:] @ vectors[0]).tolist(), wanted, strict=True))
    return Score(min(1.0, max(0.0, cosine)), f'It is compared with "{clip(nearest, 160)}".')
