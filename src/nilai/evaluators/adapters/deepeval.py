"""A deepeval metric that measures an `LLMTestCase`."""

import copy
import math
from typing import Any

from deepeval.metrics import BaseMetric
from deepeval.test_case import LLMTestCase

from nilai.errors import NilaiError, UsageError
from nilai.evaluators.adapters import adapted
from nilai.evaluators.evaluator import Evaluator
from nilai.records import Score

_OUR_NAMES = {"expected_output": "reference", "retrieval_context": "context", "context": "context"}


def adapt(metric: Any) -> Evaluator:
    if not isinstance(metric, BaseMetric):
        raise UsageError(f"{type(metric).__name__} is not a deepeval metric for single test cases.")
    read = getattr(metric, "evaluation_params", None) or getattr(metric, "_required_params", None)
    if isinstance(read, list):
        needs = [_OUR_NAMES[each.value] for each in read if each.value in _OUR_NAMES]
    else:
        needs = []

    def score(
        output: str, input: str = "", reference: str | None = None, context: list[str] | None = None
    ) -> Score:
        case = LLMTestCase(
            input=input,
            actual_output=output,
            expected_output=reference,
            retrieval_context=context,
            context=context,
        )
        own = copy.copy(metric)  # A metric keeps its last result, and cases run side by side.
        own.measure(case, **quiet)
        if own.error or own.score is None:
            raise NilaiError(f"deepeval gave no score: {own.error}")
        return Score(own.score, own.reason, own.is_successful())

    quiet = {"_show_indicator": False} if type(metric).__module__.startswith("deepeval.") else {}
    return adapted(
        metric, score, needs, direction=_direction(metric), pass_rule="by deepeval's threshold"
    )


def _direction(metric: Any) -> str:
    probe = copy.copy(metric)
    probe.score, probe.error = math.inf, None
    return "lower" if metric.threshold is not None and probe.is_successful() is False else "higher"
