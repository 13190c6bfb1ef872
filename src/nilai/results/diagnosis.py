"""Whether a RAG app's failures come from retrieval or from generation."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from nilai.records import Document, Result, Sample
from nilai.run_records import EvaluatorInfo, metric_name
from nilai.text.words import terms, words

Stage = Literal["retrieval", "generation"]

_ANSWER_METRICS = ("faithfulness", "answer_relevancy", "answer_accuracy", "exact_match", "contains")
_RETRIEVAL_METRICS = ("context_recall", "hit_rate")  # The most telling first.
_STAGES = {
    "retrieval": "retrieval (the context lacked the answer)",
    "generation": "generation (the answer did not follow the context)",
}


class Blame(NamedTuple):
    stage: Stage
    reason: str
    is_inferred: bool = False  # Nothing shows whether the context held the answer.


class RagVerdict(Struct, rename="camel"):
    """Counts of failed answers. For the `unknown` ones, nothing shows the stage."""

    retrieval: int
    generation: int
    inferred: int
    unknown: int
    sentence: str


def scores_answers(evaluators: Sequence[EvaluatorInfo]) -> bool:
    """A run that does not has no verdict."""
    return any((info.copy_of or info.name) in _ANSWER_METRICS for info in evaluators)


def _verdicts(result: Result, evaluators: Sequence[EvaluatorInfo]) -> dict[str, bool]:
    """By built-in name. A metric fails if any copy of it does."""
    originals = {info.name: info.copy_of for info in evaluators}
    passed: dict[str, bool] = {}
    for outcome in result.outcomes:
        if outcome.passed is not None:
            name = originals.get(outcome.evaluator) or metric_name(outcome.evaluator)
            passed[name] = passed.get(name, True) and outcome.passed
    return passed


def _has_failed_answer(result: Result, passed: dict[str, bool]) -> bool:
    has_context = result.sample.context is not None
    return has_context and any(passed.get(name) is False for name in _ANSWER_METRICS)


def _holds_reference(sample: Sample) -> bool:
    """Word for word. A reference such as "yes" is in many texts, and so shows nothing."""
    if not isinstance(sample.reference, str) or not terms(sample.reference):
        return False
    wanted = f" {' '.join(words(sample.reference))} "
    passages = (Document.of(item).text for item in sample.context or ())
    return any(wanted in f" {' '.join(words(passage))} " for passage in passages)


def blame(result: Result, evaluators: Sequence[EvaluatorInfo] = ()) -> Blame | None:
    """The stage that failed, if the case has a context, a failed answer and evidence."""
    passed = _verdicts(result, evaluators)
    if not _has_failed_answer(result, passed):
        return None
    if not result.sample.context:
        return Blame("retrieval", "The retriever found nothing.")
    name = next(filter(passed.__contains__, _RETRIEVAL_METRICS), None)
    if name is None and _holds_reference(result.sample):
        return Blame("generation", "The answer fails although the context holds the reference.")
    name = name or "context_relevance"
    if passed.get(name):
        return Blame("generation", f"The answer fails although the context passes {name}.")
    if name in passed:
        return Blame("retrieval", f"The context lacks what the answer needs: {name} fails.")
    if passed.get("faithfulness") is False:
        return Blame("generation", "The answer claims what the context does not say.", True)
    return None


def rag_verdict(
    results: Iterable[Result], evaluators: Sequence[EvaluatorInfo] = ()
) -> RagVerdict | None:
    """The failed results are enough. None if no failure can be placed."""
    stages: Counter[str] = Counter()
    inferred = unknown = 0
    for result in results:
        if found := blame(result, evaluators):
            stages[found.stage] += 1
            inferred += found.is_inferred
        else:
            unknown += _has_failed_answer(result, _verdicts(result, evaluators))
    if not stages:
        return None
    counts = [f"{stages[stage]:,} from {told}" for stage, told in _STAGES.items() if stages[stage]]
    if unknown:
        counts.append(f"{unknown:,} with no sign of either")
    sentence = f"{_opening(stages, inferred, unknown)}: {', '.join(counts)}."
    if inferred or unknown:
        sentence += " Add context_recall or context_relevance for a firmer verdict."
    return RagVerdict(stages["retrieval"], stages["generation"], inferred, unknown, sentence)


def _opening(stages: Counter[str], inferred: int, unknown: int) -> str:
    [(stage, count)] = stages.most_common(1)
    total = stages.total() + unknown
    come = "Failures seem to come" if inferred else "Failures come"
    if count == total:
        return f"{come} from {stage}"
    if count * 3 >= total * 2:
        return f"{come} mostly from {stage}"
    if unknown * 3 > total or len(stages) == 1:
        return "It is not clear which stage fails most"
    return f"{come} from both retrieval and generation"
