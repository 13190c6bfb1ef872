"""What a call cost, in US dollars, by config or by genai-prices' bundled list."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from nilai.config import parse_section
from nilai.records import Usage

Dollars = Annotated[float, Meta(ge=0, le=1e9)]

# Names that are providers in Genkit or in OpenTelemetry, and that genai-prices does not know.
_LISTED_AS = {
    "az.ai.openai": "azure",
    "azure.ai.openai": "azure",
    "azure.ai.inference": "azure",
    "azure-openai": "azure",
    "x_ai": "x-ai",
}


class Price(Struct, forbid_unknown_fields=True, frozen=True):
    """Dollars for a million tokens."""

    input: Dollars
    output: Dollars
    cache_read: Dollars | None = None
    cache_write: Dollars | None = None

    def of(self, usage: Usage) -> float:
        read = self.input if self.cache_read is None else self.cache_read
        write = self.input if self.cache_write is None else self.cache_write
        uncached = usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens
        cache = usage.cache_read_tokens * read + usage.cache_write_tokens * write
        return (uncached * self.input + cache + usage.output_tokens * self.output) / 1e6


class Prices:
    """The prices in config, by provider and model, beat every other source."""

    def __init__(self, configured: Mapping[str, Mapping[str, Price]]) -> None:
        self._configured = configured

    @classmethod
    def of(cls, providers: Mapping[str, Any]) -> "Prices":
        """From the `[providers.NAME]` tables."""
        configured = {}
        for name, table in providers.items():
            where = f"[providers.{name}.prices]"
            configured[name] = parse_section(table.get("prices", {}), dict[str, Price], where)
        return cls(configured)

    def priced(self, usage: Usage, provider: str | None, *names: str) -> Usage:
        """The usage with its cost, if that is known. `names` are the model's, the surest first."""
        if price := self._configured_price(provider, names):
            return replace(usage, priced_calls=usage.calls, known_cost=price.of(usage))
        if usage.priced_calls < usage.calls:
            for name in names:
                if (cost := _listed_cost(usage, provider, name)) is not None:
                    return replace(usage, priced_calls=usage.calls, known_cost=cost)
        return usage

    def _configured_price(self, provider: str | None, names: tuple[str, ...]) -> Price | None:
        own = self._configured.get(provider or "", {})
        if found := [own[name] for name in (*names, "*") if name in own]:
            return found[0]
        if provider:
            return None
        tables = self._configured.values()
        prices = {table[name] for table in tables for name in names if name in table}
        return prices.pop() if len(prices) == 1 else None


def _listed_cost(usage: Usage, provider: str | None, model: str) -> float | None:
    import genai_prices

    # Long prompts cost more for each token, so a sum of calls is priced as its mean call.
    tokens = genai_prices.Usage(
        input_tokens=usage.input_tokens // usage.calls,
        output_tokens=usage.output_tokens // usage.calls,
        cache_read_tokens=usage.cache_read_tokens // usage.calls,
        cache_write_tokens=usage.cache_write_tokens // usage.calls,
    )
    listed_as = _LISTED_AS.get(provider or "", provider)
    try:
        listed = genai_prices.calc_price(tokens, model, provider_id=listed_as)
    except (LookupError, ValueError):
        return None
    return float(listed.total_price) * usage.calls
