"""Amazon Bedrock's Converse API. boto3 writes and signs each request, and nilai sends it."""

import os
from types import SimpleNamespace
from typing import Any

import boto3
import botocore.session
from botocore import UNSIGNED
from botocore.awsrequest import AWSResponse
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from pydantic_ai.models import Model
from pydantic_ai.models.bedrock import BedrockConverseModel
from pydantic_ai.providers.bedrock import BedrockProvider

from nilai.blocking import run_blocking
from nilai.errors import StopRun, describe
from nilai.remote.completion import sending
from nilai.remote.http import post
from nilai.remote.providers import Endpoint, aws_region


def bedrock_model(endpoint: Endpoint, name: str, profile: Any) -> Model:
    def send(request: Any, **_: Any) -> Any:
        current = sending.get()
        headers = {key: _text(value) for key, value in request.headers.items()}
        posting = post(endpoint, request.url, request.body, headers, current.timeout)
        current.body = body = run_blocking(posting).body
        return AWSResponse(request.url, 200, {}, SimpleNamespace(stream=lambda: [body]))

    client = _client(endpoint)
    client.meta.events.register("before-send", send)
    provider = BedrockProvider(bedrock_client=client)
    # With no limit, the library would stream Claude's reply. Every Claude can write this much.
    settings: Any = {"max_tokens": 4096} if "anthropic" in name else None
    return BedrockConverseModel(name, provider=provider, profile=profile, settings=settings)


def _text(value: str | bytes) -> str:
    return value.decode() if isinstance(value, bytes) else value


def _client(endpoint: Endpoint) -> Any:
    config = Config(
        retries={"total_max_attempts": 1},
        signature_version=UNSIGNED if endpoint.key else "v4",
    )
    try:
        core = botocore.session.get_session()
        # boto3 would otherwise look for an EC2 role on any machine.
        if os.environ.get("AWS_EC2_METADATA_DISABLED", "").lower() != "false":
            core.get_component("credential_provider").remove("iam-role")
        if not endpoint.key and not core.get_credentials():
            raise StopRun(
                "bedrock needs credentials. Set AWS_BEARER_TOKEN_BEDROCK or AWS_PROFILE. "
                "To use the role of an EC2 machine, set AWS_EC2_METADATA_DISABLED=false."
            )
        session = boto3.Session(botocore_session=core, region_name=aws_region())
        return session.client("bedrock-runtime", endpoint_url=endpoint.base_url, config=config)
    except (BotoCoreError, ClientError) as error:
        raise StopRun(f"AWS gave no credentials ({describe(error)}).") from None
