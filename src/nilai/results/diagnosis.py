"""Whether a RAG app's failures come from retrieval or from generation."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from nilai.records import Result
from nilai.run_records import EvaluatorInfo

Stage = Literal["retrieval", "generation"]

_ANSWER_METRICS = ("faithfulness", "answer_relevancy", "answer_accuracy", "exact_match", "contains")
_RETRIEVAL_METRICS = ("context_recall", "hit_rate", "context_relevance")  # The most telling first.


class Blame(NamedTuple):
    stage: Stage
    reason: str
    is_inferred: bool = False  # No metric looked at the context.


class RagVerdict(Struct, rename="camel"):
    """Counts of failed answers."""

    retrieval: int
    generation: int
    inferred: int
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
            name = originals.get(outcome.evaluator) or outcome.evaluator.removeprefix("genkitEval/")
            passed[name] = passed.get(name, True) and outcome.passed
    return passed


def blame(result: Result, evaluators: Sequence[EvaluatorInfo] = ()) -> Blame | None:
    """None unless the case has a context and a failed answer."""
    context, passed = result.sample.context, _verdicts(result, evaluators)
    if context is None or not any(passed.get(name) is False for name in _ANSWER_METRICS):
        return None
    if not context:
        return Blame("retrieval", "The retriever found nothing.")
    for name in _RETRIEVAL_METRICS:
        if passed.get(name) is False:
            return Blame("retrieval", f"The context lacks what the answer needs: {name} fails.")
        if passed.get(name):
            return Blame("generation", f"The answer fails although the context passes {name}.")
    if passed.get("faithfulness") is False:
        return Blame(
            "generation", "The answer claims what the context does not say.", is_inferred=True
        )
    if passed.get("faithfulness"):
        return Blame(
            "retrieval", "The answer keeps to the context, and still fails.", is_inferred=True
        )
    return None


def rag_verdict(
    results: Iterable[Result], evaluators: Sequence[EvaluatorInfo] = ()
) -> RagVerdict | None:
    """The failed results are enough. None if no failure can be placed."""
    counts = {"retrieval": 0, "generation": 0}
    inferred = 0
    for found in filter(None, (blame(result, evaluators) for result in results)):
        counts[found.stage] += 1
        inferred += found.is_inferred
    retrieval, generation = counts["retrieval"], counts["generation"]
    if not (total := retrieval + generation):
        return None
    stage = max(counts, key=counts.__getitem__)
    share = "" if counts[stage] == total else "mostly "
    source = (
        f"{share}from {stage}"
        if counts[stage] * 3 >= total * 2
        else "from both retrieval and generation"
    )
    sentence = (
        f"Failures {'seem to ' if inferred else ''}come {source}: {retrieval:,} from retrieval (the context lacked "
        f"the answer), {generation:,} from generation (the answer did not follow the context)."
    )
    if inferred:
        sentence += " Add context_recall or context_relevance for a firmer verdict."
    return RagVerdict(retrieval, generation, inferred, sentence)
