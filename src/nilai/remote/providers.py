"""Turns a provider's name or a URL into an endpoint with the one key that belongs to it."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from nilai.config import parse_section
from nilai.errors import UsageError, nearest_hint
from nilai.records import Usage
from nilai.remote.prices import Price, Prices

URL_KEY_VARIABLE = "NILAI_JUDGE_API_KEY"


class ProviderConfig(Struct, forbid_unknown_fields=True):
    """A `[providers.NAME]` table."""

    base_url: str | None = None
    api_key_env: str | None = None
    concurrency: Annotated[int, Meta(ge=1)] | None = None
    requests_per_minute: Annotated[float, Meta(gt=0)] | None = None
    prices: dict[str, Price] = {}


@dataclass(frozen=True)
class Preset:
    base_url: str
    key_variables: tuple[str, ...] = ()  # Empty for a server that people run themselves.
    url_variables: tuple[str, ...] = ()


_GEMINI = Preset(
    "https://generativelanguage.googleapis.com/v1beta/openai",
    ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    ("GEMINI_BASE_URL",),
)
CHAT_PRESETS = {
    "anthropic": Preset("https://api.anthropic.com/v1", ("ANTHROPIC_API_KEY",)),
    "bazaarlink": Preset("https://api.bazaarlink.ai/v1", ("BAZAARLINK_API_KEY",)),
    "gemini": _GEMINI,
    "googleai": _GEMINI,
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
    prices: Mapping[str, Price] = field(default_factory=dict, compare=False)

    def priced(self, usage: Usage, *model_names: str) -> Usage:
        seller = "typesafe" if self.host == "api.typesafe.ai" else self.name
        return Prices({seller: self.prices}).priced(usage, seller, *model_names)

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).netloc

    def __str__(self) -> str:
        return f"{self.name} at {self.host}"

    def redact(self, text: str) -> str:
        """Servers quote a key that they refuse. A very short one is a placeholder, and part of too many words."""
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
    preset = _PRESETS.get(name)
    prefix = re.sub(r"\W", "_", name).upper()
    url_variable = _first_set((preset and preset.url_variables) or (f"{prefix}_BASE_URL",))
    if url_variable == "OLLAMA_HOST":
        base_url = _base_url(_ollama_url(os.environ[url_variable].strip()), url_variable)
    elif url_variable:
        base_url = _base_url(os.environ[url_variable], url_variable)
    elif config.base_url:
        base_url = _base_url(config.base_url, f"base_url of [providers.{name}]")
    elif preset:
        base_url = preset.base_url
    else:
        raise UsageError(
            f"There is no provider {name!r}. {nearest_hint(name, {*CHAT_PRESETS, *providers})} "
            f"To add one, set {prefix}_BASE_URL, or base_url under [providers.{name}] in nilai.toml."
        )

    is_vendor_host = preset is not None and _origin(base_url) == _origin(preset.base_url)
    vendor_keys = preset.key_variables if preset else ()
    if config.api_key_env:
        return _endpoint(name, base_url, config, (config.api_key_env,), required=True)
    if not vendor_keys:
        return _endpoint(name, base_url, config, (f"{prefix}_API_KEY",), required=False)
    # A config file comes with a checkout, so it cannot send a vendor's key elsewhere without naming it.
    variables = vendor_keys if is_vendor_host or url_variable else ()
    return _endpoint(name, base_url, config, variables, required=is_vendor_host)


def resolve_url(name: str, url: str, providers: Mapping[str, Any]) -> Endpoint:
    """A `jev` or `systemone` server given by its URL. The vendor's key goes only to the vendor's host."""
    base_url = _base_url(url, f"The URL after '{name}:'")
    base_url = (
        base_url.removesuffix("/evaluations").removesuffix("/systemone").removesuffix("/v1") + "/v1"
    )
    preset = _PRESETS[name]
    is_vendor_host = _origin(base_url) == _origin(preset.base_url)
    variables = (URL_KEY_VARIABLE, *preset.key_variables) if is_vendor_host else (URL_KEY_VARIABLE,)
    return _endpoint(
        name, base_url, _read_config(name, providers), variables, required=is_vendor_host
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
    key = os.environ[variable].strip() if variable else None
    if key and not (key.isascii() and key.isprintable()):
        raise UsageError(
            f"{variable} holds a line break or another character that no key has. Copy the key again."
        )
    return Endpoint(
        name,
        base_url,
        key,
        variable or next(iter(key_variables), f"api_key_env of [providers.{name}]"),
        config.concurrency,
        config.requests_per_minute,
        is_self_hosted=name in _PRESETS and not _PRESETS[name].key_variables,
        prices=config.prices,
    )


def _first_set(variables: tuple[str, ...]) -> str | None:
    return next((variable for variable in variables if os.environ.get(variable, "").strip()), None)


def _origin(url: str) -> tuple[str, str]:
    parts = urlsplit(url)
    return parts.scheme, parts.netloc.lower()


def _base_url(url: str, where: str) -> str:
    """A checked URL. A bare host gets `/v1`. No message quotes the URL, since it may hold a secret."""
    try:
        parts = urlsplit(url.strip())
        is_valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        raise UsageError(f"{where} must be a URL with its scheme, such as http://127.0.0.1:4100.")
    if parts.username is not None or parts.query or parts.fragment:
        raise UsageError(
            f"{where} cannot hold a user, password or query. Give the key in an environment variable."
        )
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return f"{parts.scheme}://{parts.netloc}{path or '/v1'}"


def _ollama_url(host: str) -> str:
    """OLLAMA_HOST is also the address that the server binds, so it may lack a scheme, a host or a port."""
    if "://" not in host:
        address = f"127.0.0.1{host}" if host.startswith(":") else host
        host = (
            f"http://{address}" if re.search(r":\d+(/|$)", address) else f"http://{address}:11434"
        )
    return host.replace("//0.0.0.0", "//127.0.0.1").replace("//[::]", "//[::1]")
