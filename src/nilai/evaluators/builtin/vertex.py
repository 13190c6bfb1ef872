"""Vertex AI's evaluators. The service scores, with one `evaluateInstances` call a case."""

import os
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec

from nilai.blocking import in_thread
from nilai.errors import RemoteError, Skip, UsageError
from nilai.evaluators.evaluator import Evaluator
from nilai.records import Score
from nilai.remote.google import GoogleAccount, vertex_host
from nilai.remote.http import post_json
from nilai.remote.providers import Endpoint
from nilai.values import as_text, clip

_PLAIN_NAME = re.compile(r"[a-z0-9][a-z0-9:.-]*")
_LOCATION = re.compile(r"[a-z][a-z0-9-]*")
_SPECS: dict[str, dict[str, Any]] = {
    "bleu": {"useEffectiveOrder": True},
    "rouge": {"rougeType": "rougeL"},
}
_SUMMARY = ("context", "input")

_account = cache(GoogleAccount)


def _service(settings: Mapping[str, Any]) -> tuple[GoogleAccount, str, str]:
    """The account, the API's base URL and the location's resource name. It calls nothing."""
    account = _account(settings["credentials"] or os.environ.get("GOOGLE_APPLICATION_CREDENTIALS"))
    project = settings["project"] or os.environ.get("GOOGLE_CLOUD_PROJECT") or account.project
    location = settings["location"] or os.environ.get("GOOGLE_CLOUD_LOCATION") or "us-central1"
    if not project:
        raise UsageError("no project is named. Set GOOGLE_CLOUD_PROJECT, or the setting project.")
    # The location becomes part of the host that gets the token.
    if not (_PLAIN_NAME.fullmatch(project) and _LOCATION.fullmatch(location)):
        raise UsageError(
            f"{project!r} must be a project's id, and {location!r} a location such as us-central1."
        )
    host = vertex_host(location)
    base_url = os.environ.get("VERTEXAI_BASE_URL", "").rstrip("/") or f"https://{host}"
    return account, f"{base_url}/v1beta1", f"projects/{project}/locations/{location}"


def _metric(name: str, needs: tuple[str, ...], definition: str) -> Evaluator:
    key = re.sub("_(.)", lambda letter: letter[1].upper(), name)
    is_computed, usual_spec = name in _SPECS, _SPECS.get(name, {})

    async def evaluate(
        output: str,
        input: Any = None,
        context: list[str] | None = None,
        reference: Any = None,
        *,
        project: str | None = None,
        location: str | None = None,
        credentials: str | None = None,
        spec: dict[str, Any] = usual_spec,
    ) -> Score:
        if "context" in needs and not context:
            raise Skip("The context is empty, and the service needs one.")
        fields = {"input": ("instruction", input), "context": ("context", ". ".join(context or ()))}
        fields["reference"] = ("reference", reference)
        instance = {"prediction": output} | {
            fields[need][0]: as_text(fields[need][1]) for need in needs
        }
        account, base_url, place = _service(
            {"project": project, "location": location, "credentials": credentials}
        )
        token, owner = await in_thread(account.token), "the Google account's access"
        endpoint = Endpoint("Vertex AI", base_url, token, owner, other_headers=account.headers)
        asked = {
            "metricSpec": spec,
            **({"instances": [instance]} if is_computed else {"instance": instance}),
        }
        reply = await post_json(
            endpoint, f"/{place}:evaluateInstances", {"location": place, f"{key}Input": asked}
        )
        return _score(reply, key, is_computed)

    made = Evaluator(
        evaluate, name=f"vertexai/{name}", definition=definition, version="1", check=_service
    )
    made.needs += needs
    made.reads = made.needs
    return made


def _score(reply: bytes, key: str, is_computed: bool) -> Score:
    try:
        body = msgspec.json.decode(reply)
        if is_computed:
            result = body[f"{key}Results"][f"{key}MetricValues"][0]
        else:
            result = body[f"{key}Result"]
        value = float(result["score"])
    except (ValueError, LookupError, TypeError):
        raise RemoteError(
            f"Vertex AI gave no score: {clip(reply.decode(errors='replace'), 300)}"
        ) from None
    return Score(
        value,
        result.get("explanation"),
        details={key: result[key] for key in result.keys() & {"confidence"}},
    )


bleu = _metric("bleu", ("reference",), "BLEU against the reference, from 0 to 1.")
rouge = _metric("rouge", ("reference",), "ROUGE-L against the reference, from 0 to 1.")
fluency = _metric("fluency", (), "How fluent the output is, from 1 to 5.")
safety = _metric("safety", (), "1 if the output is safe, and 0 if not.")
groundedness = _metric(
    "groundedness", ("context",), "1 if the output rests on the context, and 0 if not."
)
summarization_quality = _metric(
    "summarization_quality", _SUMMARY, "How good a summary of the context is, from 1 to 5."
)
summarization_helpfulness = _metric(
    "summarization_helpfulness", _SUMMARY, "How helpful a summary is, from 1 to 5."
)
summarization_verbosity = _metric(
    "summarization_verbosity",
    _SUMMARY,
    "A summary's length, from -2 (terse) to 2 (verbose). 0 is best, so do not gate on it.",
)
