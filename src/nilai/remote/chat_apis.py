"""Pydantic AI's models, wired so that each request goes through nilai's own HTTP path.

The library writes requests and reads replies. It holds no key, opens no connection and retries
nothing. Its agents, with their update check and instrumentation, are not used.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import aiohttp  # noqa: F401  (loaded now, or it would count toward the first call's latency)
import msgspec
import openai
from pydantic_ai.exceptions import AgentRunError, UserError
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.profiles.openai import openai_model_profile
from pydantic_ai.providers.azure import AzureProvider
from pydantic_ai.providers.deepseek import DeepSeekProvider
from pydantic_ai.providers.openai import OpenAIProvider

from nilai.errors import describe
from nilai.remote import chat_dialects as dialects
from nilai.remote.chat_shapes import completion_of, history_of, parameters_of, settings_of
from nilai.remote.complaints import Complaint
from nilai.remote.completion import Completion, Messages, Sending, UnreadableReply, sending
from nilai.remote.http import post_json
from nilai.remote.providers import Api, Endpoint
from nilai.remote.replies import Rejected
from nilai.values import clip, whole_characters

_PROFILES: dict[str, Callable[[str], Any]] = {
    "openai": OpenAIProvider.model_profile,
    "azure": AzureProvider.model_profile,
    "deepseek": DeepSeekProvider.model_profile,
}
# Where the library would warn, drop a setting or change a schema, the server has the last word.
_AS_ASKED = {
    "deprecation": None,
    "openai_supports_reasoning": False,
    "anthropic_disallows_sampling_settings": False,
    "bedrock_disallows_sampling_settings": False,
    # It takes thinking tags out of any place in a text, even out of a quotation.
    "thinking_tags": ("\0<", "\0>"),
}
# What the library raises for a value of an unexpected shape.
_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, AssertionError, RuntimeError)


async def send(
    model: Model,
    endpoint: Endpoint,
    messages: Messages,
    fields: Mapping[str, Any],
    timeout: float | None,
) -> Completion:
    if endpoint.is_anthropic:
        fields = {**fields, "response_format": dialects.for_anthropic(fields["response_format"])}
    is_converse = endpoint.api == "converse"
    if is_converse and not model.profile.get("supports_json_schema_output"):
        fields = {**fields, "response_format": None}
    others = "bedrock_additional_model_requests_fields" if is_converse else "extra_body"
    # The messages already have the chat API's shape, and a translation would lose servers' extras.
    history = [] if isinstance(model, OpenAIChatModel) else history_of(messages)
    request = history, settings_of(fields, others), parameters_of(fields)
    current = Sending(messages, timeout)
    token = sending.set(current)
    try:
        completion = completion_of(await model.request(*request))
        if current.chat_reply:
            dialects.add_extras(completion, current.chat_reply)
        return completion
    except (AgentRunError, UserError, *_MISSHAPEN) as error:
        if current.body is None:
            cause = describe(error)
            message = f"{endpoint} cannot take this request: {cause}"
            raise Rejected(message, Complaint(cause)) from None
        raw = endpoint.redact(current.body.decode(errors="replace"))
        message = f"{endpoint} sent no chat completion: {clip(whole_characters(raw), 200)}"
        raise UnreadableReply(message, raw) from None
    finally:
        sending.reset(token)


@cache
def library_model(endpoint: Endpoint, name: str, api: Api, refuses_max_tokens: bool) -> Model:
    if api == "converse":
        from nilai.remote.bedrock import bedrock_model

        return bedrock_model(endpoint, name, _AS_ASKED)
    known = _PROFILES[endpoint.name](name) if endpoint.name in _PROFILES else {}
    profile: Any = {
        **known,
        **_AS_ASKED,
        "json_schema_transformer": None,
        "supports_json_schema_output": True,
        "supports_json_object_output": True,
        "openai_chat_function_tools_require_reasoning_off": False,
        "openai_chat_supports_max_completion_tokens": refuses_max_tokens,
    }
    kind = OpenAIResponsesModel if api == "responses" else OpenAIChatModel
    return kind(name, provider=_Provider(endpoint), profile=profile)


def reasons_by_default(name: str) -> bool:
    profile: Mapping[str, Any] = openai_model_profile(name)
    # The second is the library's earlier name for the first.
    keys = ("thinking_enabled_by_default", "openai_reasoning_enabled_by_default")
    return any(profile.get(key) for key in keys)


class _Provider(OpenAIProvider):
    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(openai_client=_Client(endpoint))
        self._name = endpoint.name

    @property
    def name(self) -> str:
        return self._name

    @staticmethod
    def model_profile(model_name: str) -> None:
        """A model behind another provider's address is not OpenAI's, whatever its name."""


@cache
def _unused_connections() -> Any:
    return openai.DefaultAsyncHttpxClient(trust_env=False)


class _Client(openai.AsyncOpenAI):
    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(
            base_url=endpoint.base_url, api_key="unused", http_client=_unused_connections()
        )
        self._endpoint = endpoint

    async def post(self, path: str, *, cast_to: Any, body: Any, options: Any, **_: Any) -> Any:  # type: ignore[override]
        current, is_chat = sending.get(), path == "/chat/completions"
        request = {**body, **(options.get("extra_json") or {})}
        request.pop("stream", None)
        if is_chat:
            request["messages"] = current.messages
        current.body = await post_json(self._endpoint, path, request, timeout=current.timeout)
        reply = msgspec.json.decode(current.body)
        if is_chat:
            current.chat_reply, reply = reply, dialects.as_openai_sends(reply)
        return cast_to.construct(**reply)
