"""Turns a provider's name or a URL into an endpoint with the one key that belongs to it."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal
from urllib.parse import parse_qs, quote, urlsplit

from msgspec import Meta, Struct

from nilai.config import parse_section
from nilai.errors import UsageError, nearest_hint
from nilai.records import Usage
from nilai.remote.prices import Price, Prices

URL_KEY_VARIABLE = "NILAI_JUDGE_API_KEY"

Api = Literal["chat", "responses", "converse"]

_AZURE_HOSTS = (".openai.azure.com", ".cognitiveservices.azure.com", ".services.ai.azure.com")
_FIRST_AZURE_RESPONSES = "2025-03-01"
_OPENAI_HEADERS = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}


class ProviderConfig(Struct, forbid_unknown_fields=True):
    """A `[providers.NAME]` table."""

    base_url: str | None = None
    api_key_env: str | None = None
    api: Literal["chat", "responses"] = "chat"
    concurrency: Annotated[int, Meta(ge=1)] | None = None
    requests_per_minute: Annotated[float, Meta(gt=0)] | None = None
    prices: dict[str, Price] = {}


@dataclass(frozen=True)
class Preset:
    base_url: str | None
    key_variables: tuple[str, ...] = ()  # Empty for a server that people run themselves.
    url_variables: tuple[str, ...] = ()
    host_endings: tuple[str, ...] = ()  # For a vendor with a host for each customer or region.

    def owns(self, url: str) -> bool:
        parts = urlsplit(url)
        if self.host_endings:
            return parts.scheme == "https" and parts.netloc.lower().endswith(self.host_endings)
        own = urlsplit(self.base_url or "")
        return (parts.scheme, parts.netloc.lower()) == (own.scheme, own.netloc)


_GEMINI = Preset(
    "https://generativelanguage.googleapis.com/v1beta/openai",
    ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    ("GEMINI_BASE_URL",),
)
CHAT_PRESETS = {
    "anthropic": Preset("https://api.anthropic.com/v1", ("ANTHROPIC_API_KEY",)),
    "azure": Preset(
        None,
        ("AZURE_OPENAI_API_KEY", "AZURE_API_KEY"),
        ("AZURE_BASE_URL", "AZURE_OPENAI_ENDPOINT"),
        _AZURE_HOSTS,
    ),
    "bazaarlink": Preset("https://api.bazaarlink.ai/v1", ("BAZAARLINK_API_KEY",)),
    "bedrock": Preset(None, ("AWS_BEARER_TOKEN_BEDROCK",), ("AWS_ENDPOINT_URL_BEDROCK_RUNTIME",)),
    "deepseek": Preset("https://api.deepseek.com/v1", ("DEEPSEEK_API_KEY",)),
    "gemini": _GEMINI,
    "googleai": _GEMINI,
    "groq": Preset("https://api.groq.com/openai/v1", ("GROQ_API_KEY",)),
    "llamacpp": Preset("http://127.0.0.1:8080/v1"),
    "ollama": Preset("http://127.0.0.1:11434/v1", url_variables=("OLLAMA_BASE_URL", "OLLAMA_HOST")),
    "openai": Preset(
        "https://api.openai.com/v1", ("OPENAI_API_KEY",), ("OPENAI_BASE_URL", "OPENAI_API_BASE")
    ),
    "openrouter": Preset("https://openrouter.ai/api/v1", ("OPENROUTER_API_KEY",)),
    "vllm": Preset("http://127.0.0.1:8000/v1"),
}
_PRESETS = {
    **CHAT_PRESETS,
    "jev": CHAT_PRESETS["bazaarlink"],
    "systemone": Preset(
        "https://api.typesafe.ai/v1", ("TYPESAFE_API_KEY",), ("TYPESAFE_BASE_URL",)
    ),
}


@dataclass(frozen=True)
class Endpoint:
    """A server, the key that it may see, and the user's limits for it."""

    name: str
    base_url: str
    key: str | None = field(default=None, repr=False)
    key_variable: str = URL_KEY_VARIABLE
    concurrency: int | None = None
    requests_per_minute: float | None = None
    is_self_hosted: bool = False
    api: Api = "chat"
    api_version: str | None = None  # Azure's.
    other_headers: tuple[tuple[str, str], ...] = ()
    prices: Mapping[str, Price] = field(default_factory=dict, compare=False)

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).netloc

    @property
    def is_azure(self) -> bool:
        return self.name == "azure" or bool(self.api_version) or self.host.endswith(_AZURE_HOSTS)

    @property
    def is_anthropic(self) -> bool:
        return self.name == "anthropic" or self.host == "api.anthropic.com"

    @property
    def headers(self) -> dict[str, str]:
        headers = dict(self.other_headers)
        if self.key and self.is_azure:
            headers["api-key"] = self.key
        if self.key and not self.api_version:
            headers["Authorization"] = f"Bearer {self.key}"
        return headers

    def __str__(self) -> str:
        return f"{self.name} at {self.host}"

    def url_of(self, path: str, model: str = "") -> str:
        """Azure's dated API has the deployment in the path of a chat, and its version after it."""
        if not self.api_version:
            return self.base_url + path
        base_url = self.base_url
        if path == "/responses":
            base_url = base_url.partition("/deployments/")[0]
            if self.api_version < _FIRST_AZURE_RESPONSES:
                return f"{base_url}/v1{path}"
        elif base_url.endswith("/openai"):
            base_url += f"/deployments/{quote(model, safe='')}"
        return f"{base_url}{path}?api-version={quote(self.api_version, safe='')}"

    def priced(self, usage: Usage, *model_names: str) -> Usage:
        seller = "typesafe" if self.host == "api.typesafe.ai" else self.name
        return Prices({seller: self.prices}).priced(usage, seller, *model_names)

    def redact(self, text: str) -> str:
        """Servers quote a key that they refuse. A very short one is part of too many words."""
        return text.replace(self.key, "[key]") if self.key and len(self.key) > 4 else text


def resolve_model(model: str, providers: Mapping[str, Any]) -> tuple[Endpoint, str]:
    """Split PROVIDER/MODEL into the provider's endpoint and its own name for the model."""
    provider, _, name = model.strip().partition("/")
    if not provider or not name:
        raise UsageError(
            f"A model is named PROVIDER/MODEL, such as 'ollama/smollm2', not {model!r}."
        )
    return resolve_provider(provider, providers), name


def resolve_provider(name: str, providers: Mapping[str, Any]) -> Endpoint:
    """The environment names the host first, then config, then the preset."""
    config = _read_config(name, providers)
    prefix = re.sub(r"\W", "_", name).upper()
    own_variable = f"{prefix}_BASE_URL"
    # With an address of its own, it is a provider like any other: Bedrock also has a chat API.
    if name == "bedrock" and not config.base_url and not _first_set((own_variable,)):
        return _bedrock(config)
    preset = Preset(None) if name == "bedrock" else _PRESETS.get(name, Preset(None))
    url_variable = _first_set(preset.url_variables or (own_variable,))
    if url_variable:
        url, source = os.environ[url_variable].strip(), url_variable
    else:
        url, source = config.base_url or preset.base_url or "", f"base_url of [providers.{name}]"
    if not url:
        raise _no_address(name, own_variable, providers)
    base_url, api_version = _address(name, url, source)

    # A config file comes with a checkout, so it cannot send a vendor's key elsewhere unnamed.
    variables: tuple[str, ...]
    if config.api_key_env:
        variables, required = (config.api_key_env,), True
    elif not preset.key_variables:
        variables, required = (f"{prefix}_API_KEY",), False
    else:
        required = preset.owns(base_url)
        variables = preset.key_variables if required or url_variable else ()
    endpoint = _endpoint(name, base_url, config, variables, required=required)
    return replace(endpoint, api_version=api_version, other_headers=_account_headers(endpoint))


def resolve_url(name: str, url: str, providers: Mapping[str, Any]) -> Endpoint:
    """A `jev` or `systemone` server given by its URL. The vendor's key goes only to its host."""
    base_url = _checked(url, f"The URL after '{name}:'")
    for ending in ("/evaluations", "/systemone", "/v1"):
        base_url = base_url.removesuffix(ending)
    preset = _PRESETS[name]
    is_vendor_host = preset.owns(base_url)
    variables = (URL_KEY_VARIABLE, *preset.key_variables) if is_vendor_host else (URL_KEY_VARIABLE,)
    config = _read_config(name, providers)
    return _endpoint(name, f"{base_url}/v1", config, variables, required=is_vendor_host)


def aws_region() -> str:
    variable = _first_set(("AWS_REGION", "AWS_DEFAULT_REGION"))
    # It becomes part of the host that gets the credentials.
    if not variable or not re.fullmatch(r"[a-z0-9-]+", os.environ[variable]):
        raise UsageError("bedrock needs a region. Set AWS_REGION to one such as us-east-1.")
    return os.environ[variable]


def _bedrock(config: ProviderConfig) -> Endpoint:
    preset = _PRESETS["bedrock"]
    base_url = f"https://bedrock-runtime.{aws_region()}.amazonaws.com"
    if variable := _first_set(preset.url_variables):
        base_url = _checked(os.environ[variable], variable)
    variables = (config.api_key_env,) if config.api_key_env else preset.key_variables
    endpoint = _endpoint("bedrock", base_url, config, variables, required=bool(config.api_key_env))
    return replace(endpoint, api="converse")


def _no_address(name: str, variable: str, providers: Mapping[str, Any]) -> UsageError:
    if name == "azure":
        return UsageError(
            "azure needs its address. Set AZURE_OPENAI_ENDPOINT to https://NAME.openai.azure.com."
        )
    return UsageError(
        f"There is no provider {name!r}. {nearest_hint(name, {*CHAT_PRESETS, *providers})} "
        f"To add one, set {variable}, or base_url under [providers.{name}] in nilai.toml."
    )


def _read_config(name: str, providers: Mapping[str, Any]) -> ProviderConfig:
    return parse_section(providers.get(name, {}), ProviderConfig, f"[providers.{name}]")


def _endpoint(
    name: str,
    base_url: str,
    config: ProviderConfig,
    key_variables: tuple[str, ...],
    *,
    required: bool,
) -> Endpoint:
    variable = _first_set(key_variables)
    if required and not variable:
        # Perhaps the key itself, so it is not quoted.
        if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", key_variables[0]):
            raise UsageError(
                f"api_key_env of [providers.{name}] must name an environment variable that is set."
            )
        raise UsageError(
            f"{name} needs a key. Set {' or '.join(key_variables)} in the environment."
        )
    return Endpoint(
        name,
        base_url,
        _header_value(variable) if variable else None,
        variable or next(iter(key_variables), f"api_key_env of [providers.{name}]"),
        config.concurrency,
        config.requests_per_minute,
        is_self_hosted=name in _PRESETS and not _PRESETS[name].key_variables,
        api=config.api,
        prices=config.prices,
    )


def _account_headers(endpoint: Endpoint) -> tuple[tuple[str, str], ...]:
    if endpoint.key_variable != "OPENAI_API_KEY":
        return ()
    named = _OPENAI_HEADERS.items()
    return tuple((header, _header_value(name)) for header, name in named if _first_set((name,)))


def _header_value(variable: str) -> str:
    value = os.environ[variable].strip()
    if not (value.isascii() and value.isprintable()):
        raise UsageError(
            f"{variable} holds a line break or another character that no key has. Copy it again."
        )
    return value


def _first_set(variables: tuple[str, ...]) -> str | None:
    return next((variable for variable in variables if os.environ.get(variable, "").strip()), None)


def _address(name: str, url: str, source: str) -> tuple[str, str | None]:
    """The base URL, completed as the vendor's own SDK does it, and Azure's version of the API."""
    if source == "OLLAMA_HOST":
        url = _ollama_url(url)
    api_version = None
    address, _, query = url.partition("?")
    if (fields := parse_qs(query)).keys() == {"api-version"}:
        url, api_version = address, fields["api-version"][0]
    base_url = _checked(url, source).removesuffix("/chat/completions").removesuffix("/responses")
    path = urlsplit(base_url).path
    if name == "azure" and not path.endswith("/v1"):
        variable = _first_set(("AZURE_OPENAI_API_VERSION", "OPENAI_API_VERSION"))
        api_version = api_version or (variable and os.environ[variable].strip())
    if (name == "azure" or api_version) and path in ("", "/openai"):
        ending = "/openai" if api_version else "/openai/v1"
        return base_url.removesuffix(path) + ending, api_version
    is_anthropic_root = source == "ANTHROPIC_BASE_URL" and not path.endswith("/v1")
    return f"{base_url}/v1" if is_anthropic_root or not path else base_url, api_version


def _checked(url: str, where: str) -> str:
    """No message quotes the URL, since it may hold a secret."""
    try:
        parts = urlsplit(url.strip())
        is_valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        raise UsageError(f"{where} must be a URL with its scheme, such as http://127.0.0.1:4100.")
    if parts.username is not None or parts.query or parts.fragment:
        raise UsageError(
            f"{where} cannot hold a user, password or query. "
            "Give the key in an environment variable."
        )
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


def _ollama_url(host: str) -> str:
    """It is also the address that the server binds, so it may lack a scheme, a host or a port."""
    if "://" not in host:
        address = f"127.0.0.1{host}" if host.startswith(":") else host
        has_port = re.search(r":\d+(/|$)", address)
        host = f"http://{address}" if has_port else f"http://{address}:11434"
    return host.replace("//0.0.0.0", "//127.0.0.1").replace("//[::]", "//[::1]")
