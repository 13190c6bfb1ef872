"""A metric of `ragas.metrics.collections`, or an older one that scores a `SingleTurnSample`."""

import inspect
from typing import Any

from ragas._analytics import do_not_track
from ragas.dataset_schema import SingleTurnSample

from nilai.errors import Skip, UsageError
from nilai.evaluators.adapters import adapted
from nilai.evaluators.evaluator import Evaluator
from nilai.evaluators.expectations import column, structured
from nilai.records import ABSENT, Score

do_not_track.cache_clear()  # It may have been read before the switch was set.

_OUR_NAMES = {
    "user_input": "input",
    "response": "output",
    "reference": "reference",
    "retrieved_contexts": "context",
}
_LOWER_IS_BETTER = ("NoiseSensitivity",)


def adapt(metric: Any) -> Evaluator:
    is_older = hasattr(metric, "single_turn_ascore")
    required = _older_fields(metric) if is_older else _fields(metric)

    async def score(
        output: str,
        metadata: Any,
        input: str = ABSENT,
        reference: str = ABSENT,
        context: list[str] = ABSENT,
    ) -> Score:
        ours = {"input": input, "output": output, "reference": reference, "context": context}
        fields = {}
        for name, is_required in required.items():
            if name in _OUR_NAMES:
                value = ours[_OUR_NAMES[name]]
            else:
                value = structured(column(metadata, (name,)))
            if value is not ABSENT:
                fields[name] = value
            elif is_required:
                raise Skip(f"The case has no column {name}.")
        if is_older:
            return Score(await metric.single_turn_ascore(SingleTurnSample(**fields)))
        result = await metric.ascore(**fields)
        return Score(result.value, result.reason)

    needs = [
        _OUR_NAMES[name]
        for name, is_required in required.items()
        if is_required and name in _OUR_NAMES
    ]
    return adapted(
        metric,
        score,
        needs,
        direction="lower" if type(metric).__name__ in _LOWER_IS_BETTER else "higher",
    )


def _fields(metric: Any) -> dict[str, bool]:
    """Each field that it reads, and whether it must have it."""
    signature = inspect.signature(getattr(metric, "ascore", lambda: None))
    parameters = [each for each in signature.parameters.values() if each.kind < each.VAR_KEYWORD]
    fields = {each.name: each.default is each.empty for each in parameters}
    if not fields:
        raise UsageError(
            f"{type(metric).__name__} does not say what it reads. "
            "Call it from an evaluator of your own."
        )
    return fields


def _older_fields(metric: Any) -> dict[str, bool]:
    required = metric.get_required_columns()["SINGLE_TURN"]
    return {
        name: name in required
        for name in metric.get_required_columns(with_optional=True)["SINGLE_TURN"]
    }
