"""An autoevals scorer."""

import copy
import os
import re
from typing import Any

from autoevals.oai import _client_var

from nilai.errors import NilaiError, Skip, UsageError, describe
from nilai.evaluators.adapters import adapted
from nilai.evaluators.evaluator import Evaluator
from nilai.evaluators.expectations import column
from nilai.records import ABSENT, Score
from nilai.values import as_text

_HOST_VARIABLES = ("OPENAI_BASE_URL", "BRAINTRUST_API_KEY", "BRAINTRUST_AI_GATEWAY_URL")
_VARIABLE = re.compile(r"\{\{\{?\s*(\w+)\s*\}\}")
_NO_REFERENCE = ("ValidJSON", "Moderation", "Faithfulness", "ContextRelevancy", "AnswerRelevancy")


def adapt(metric: Any) -> Evaluator:
    if not hasattr(metric, "eval"):
        raise UsageError(f"{type(metric).__name__} is not an autoevals scorer.")
    scorer = _with_client(metric)

    def score(
        output: Any,
        metadata: Any,
        input: Any = None,
        reference: Any = None,
        context: list[str] | None = None,
    ) -> Score:
        fields = {"input": input, "context": context}
        given = {key: value for key, value in fields.items() if value is not None}
        for name in variables - {"output", "expected"}:
            value = fixed.get(name, given.get(name, column(metadata, (name,))))
            if value is ABSENT or value is None or not as_text(value).strip():
                raise Skip(f"The scorer's prompt needs {name}. Give it a column of that name.")
            given[name] = value
        result = scorer.eval(output, reference if reads_reference or is_custom else None, **given)
        if result.error:
            raise NilaiError(f"autoevals gave no score: {result.error}")
        if result.score is None:
            raise Skip("autoevals gave no score for this case.")
        return Score(result.score, (result.metadata or {}).get("rationale"))

    is_custom = not type(metric).__module__.startswith("autoevals.")
    prompts = getattr(metric, "messages", None)
    variables = set(_VARIABLE.findall(str(prompts))) if prompts else set()
    fixed = getattr(metric, "render_args", {})
    # One class serves all scorers that ask a model.
    kind = metric.name if prompts and not is_custom else type(metric).__name__
    reads_reference = "expected" in variables if prompts else kind not in _NO_REFERENCE
    # Without one, most scorers would compare the output with the text "None".
    return adapted(metric, score, ["reference"] if reads_reference and not is_custom else [], kind)


def _with_client(metric: Any) -> Any:
    """Left alone, autoevals sends the cases and the OpenAI key to its maker's gateway."""
    has_url = "base_url" in getattr(metric, "extra_args", {})
    has_host = has_url or any(map(os.environ.get, _HOST_VARIABLES))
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
