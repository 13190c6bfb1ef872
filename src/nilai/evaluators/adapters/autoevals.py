"""An autoevals scorer."""

import copy
import os
from typing import Any

from autoevals.oai import _client_var

from nilai.errors import NilaiError, Skip, UsageError, describe
from nilai.evaluators.adapters import adapted
from nilai.evaluators.evaluator import Evaluator
from nilai.records import Score

_HOST_VARIABLES = ("OPENAI_BASE_URL", "BRAINTRUST_API_KEY", "BRAINTRUST_AI_GATEWAY_URL")
_NO_REFERENCE = ("ValidJSON", "Moderation", "Faithfulness", "ContextRelevancy", "AnswerRelevancy")


def adapt(metric: Any) -> Evaluator:
    if not hasattr(metric, "eval"):
        raise UsageError(f"{type(metric).__name__} is not an autoevals scorer.")
    scorer = _with_client(metric)

    def score(
        output: Any, input: Any = None, reference: Any = None, context: list[str] | None = None
    ) -> Score:
        given = {
            key: value
            for key, value in (("input", input), ("context", context))
            if value is not None
        }
        result = scorer.eval(output, reference if reads_reference or is_custom else None, **given)
        if result.error:
            raise NilaiError(f"autoevals gave no score: {result.error}")
        if result.score is None:
            raise Skip("autoevals gave no score for this case.")
        return Score(result.score, (result.metadata or {}).get("rationale"))

    is_custom = not type(metric).__module__.startswith("autoevals.")
    prompts = getattr(metric, "messages", None)
    reads_reference = (
        "expected}}" in str(prompts) if prompts else type(metric).__name__ not in _NO_REFERENCE
    )
    # Without one, most scorers would compare the output with the text "None".
    return adapted(metric, score, ["reference"] if reads_reference and not is_custom else [])


def _with_client(metric: Any) -> Any:
    """Left alone, autoevals sends the cases and the OpenAI key to its maker's gateway, which the user never named."""
    has_host = any(map(os.environ.get, _HOST_VARIABLES)) or "base_url" in getattr(
        metric, "extra_args", {}
    )
    if getattr(metric, "client", True) is not None or _client_var.get(None) or has_host:
        return metric
    direct = copy.copy(metric)
    try:
        from openai import OpenAI

        direct.client = OpenAI(api_key=getattr(metric, "extra_args", {}).get("api_key"))
    except Exception as error:
        raise UsageError(
            f"{type(metric).__name__} needs an OpenAI client ({describe(error)})."
        ) from None
    return direct
