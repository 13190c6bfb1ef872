"""How much wording the output shares with the reference. Of a list of references, the closest counts."""

import re
from collections import Counter
from typing import Any, Literal, NamedTuple

from nilai.metrics.equality import alternatives
from nilai.metrics.evaluator import evaluator
from nilai.metrics.tokenizing import grams, spaced, tokens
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
        ours, theirs = Counter(grams(said, size)), Counter(grams(wanted, size))
        return cls.of((ours & theirs).total(), ours.total(), theirs.total())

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
    """Sentence BLEU from 0 to 1, as sacreBLEU computes it by default.

    Chinese, Japanese and Thai count by the character. A list gives several references.
    """
    from sacrebleu.metrics.bleu import BLEU
    from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a
    from sacrebleu.tokenizers.tokenizer_re import TokenizerRegexp

    said, wanted = spaced(as_text(output)), [spaced(text) for text in alternatives(output, reference)]
    if not said.strip():
        return Score(float(not all(map(str.strip, wanted))), "The output is empty.")
    found = BLEU(effective_order=True).sentence_score(said, wanted)
    for tokenizer in (Tokenizer13a, TokenizerRegexp):  # Each would keep the last 65,536 texts.
        tokenizer.__call__.cache_clear()
    shared = ", ".join(f"{count} of {total}" for count, total in zip(found.counts, found.totals, strict=True))
    brevity = f" The output is short, which multiplies the score by {found.bp:.2f}." if found.bp < 1 else ""
    return Score(min(1.0, round(found.score / 100, 12)), f"Shared runs of 1, 2, 3 and 4 words: {shared}.{brevity}")
