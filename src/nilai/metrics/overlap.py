"""How much wording the output shares with the reference. Of a list of references, the closest counts."""

import math
import re
from collections import Counter
from functools import reduce
from itertools import chain
from operator import or_
from typing import Any, Literal, NamedTuple

from nilai.metrics.equality import alternatives
from nilai.metrics.evaluator import evaluator
from nilai.metrics.tokenizing import cased_tokens, grams, tokens
from nilai.records import Score
from nilai.values import as_text, clip

_ARTICLES = {"a", "an", "the"}
_INSIDE_NUMBER = re.compile(r"(?<=\d)[.,](?=\d)")
_DIGIT_JOINT = "ˑ"  # Unicode counts it as a letter, so the number stays one token.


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
        missing = " ".join(dict.fromkeys(word for word in wanted if word not in present)).replace(_DIGIT_JOINT, ".")
        lacks = f" The output lacks: {clip(missing, 200)}" if missing else ""
        return Score(value, f"Precision {self.precision:.2f}, recall {self.recall:.2f}.{lacks}")


def _answer_words(text: str) -> list[str]:
    found = tokens(_INSIDE_NUMBER.sub(_DIGIT_JOINT, text))
    return [word for word in found if word not in _ARTICLES] or found


@evaluator(threshold=0.5, version="1")
def token_f1(output: Any, reference: Any) -> Score:
    """The F1 of the words that the output shares with the reference, in any order.

    Case, punctuation and English articles do not count. A number such as 10.000 is one word.
    """
    said = _answer_words(as_text(output))
    found = [
        (_Overlap.of_grams(said, wanted, 1), wanted) for wanted in map(_answer_words, alternatives(output, reference))
    ]
    best, wanted = max(found, key=lambda pair: pair[0].f)
    return best.score(best.f, said, wanted)


@evaluator(threshold=0.5, version="1")
def rouge(
    output: Any,
    reference: Any,
    *,
    variant: Literal["rougeL", "rouge1", "rouge2"] = "rougeL",
    measure: Literal["f", "precision", "recall"] = "f",
) -> Score:
    """ROUGE from 0 to 1: by default the F-measure of the longest common subsequence of words.

    `variant` is rougeL, rouge1 or rouge2, and `measure` is f, precision or recall. On English it equals Google's
    rouge-score without stemming, except that equal texts always score 1. Other scripts keep their letters, and
    Chinese, Japanese and Thai count by the character.
    """
    said = tokens(as_text(output))
    found = [
        (
            _subsequence(said, wanted) if variant == "rougeL" else _Overlap.of_grams(said, wanted, int(variant[-1])),
            wanted,
        )
        for wanted in map(tokens, alternatives(output, reference))
    ]
    best, wanted = max(found, key=lambda pair: getattr(pair[0], measure))
    return best.score(getattr(best, measure), said, wanted)


def _subsequence(said: list[str], wanted: list[str]) -> _Overlap:
    from rapidfuzz.distance.LCSseq import similarity

    return _Overlap.of(similarity(said, wanted), len(said), len(wanted))


@evaluator(threshold=0.3, version="1")
def bleu(output: Any, reference: Any) -> Score:
    """Sentence BLEU from 0 to 1, with the tokens and smoothing that sacreBLEU uses by default.

    Chinese, Japanese and Thai count by the character. A list gives several references.
    """
    said, wanted = cased_tokens(as_text(output)), [cased_tokens(text) for text in alternatives(output, reference)]
    if not said:
        return Score(float(not all(wanted)), "The output is empty.")
    counts = [(_shared(said, wanted, size), len(said) - size + 1) for size in range(1, min(4, len(said)) + 1)]
    precision, smoothing = 1.0, 1.0
    for shared, total in counts:
        smoothing /= 1 if shared else 2
        precision *= (shared or smoothing) / total
    nearest = min(map(len, wanted), key=lambda length: (abs(length - len(said)), length))
    brevity = min(1.0, math.exp(1 - nearest / len(said)))
    reason = (
        f"Shared runs of 1 to {len(counts)} words: {', '.join(f'{shared} of {total}' for shared, total in counts)}."
    )
    short = f" The output is short, which multiplies the score by {brevity:.2f}." if brevity < 1 else ""
    return Score(brevity * precision ** (1 / len(counts)) if counts[0][0] else 0.0, reason + short)


def _shared(said: list[str], references: list[list[str]], size: int) -> int:
    """The runs of `size` words that a reference has too, each at most as often as one reference has it."""
    ours = Counter(grams(said, size))
    if len(ours) > len(said) - size:  # None is repeated, so there is nothing to count.
        return len(ours.keys() & chain.from_iterable(grams(wanted, size) for wanted in references))
    allowed = reduce(or_, (Counter(filter(ours.__contains__, grams(wanted, size))) for wanted in references))
    return sum(map(min, allowed.values(), map(ours.__getitem__, allowed)))
