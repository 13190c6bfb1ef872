"""The model calls in a trace, each once, with its model and the tokens that are billed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from nilai.records import Span, Trace, Usage

COST = "llm.cost.total"
CACHE_READ = "gen_ai.usage.cache_read.input_tokens"
CACHE_WRITE = "gen_ai.usage.cache_creation.input_tokens"

# Each library's names for the same facts. Those without a dot are in the `usage` of Genkit's reply.
_PROVIDERS = ("gen_ai.provider.name", "llm.provider", "gen_ai.system", "ai.model.provider")
_MODELS = ("gen_ai.response.model", "gen_ai.request.model", "llm.model_name", "ai.model.id")
_TOTALS = (
    "gen_ai.usage.total_tokens",
    "llm.token_count.total",
    "llm.usage.total_tokens",
    "ai.usage.totalTokens",
    "totalTokens",
)
_CACHE_READS = (
    CACHE_READ,
    "gen_ai.usage.cache_read_input_tokens",
    "gen_ai.usage.details.cache_read_tokens",
    "llm.token_count.prompt_details.cache_read",
    "ai.usage.cachedInputTokens",
    "cachedContentTokens",
)
_CACHE_WRITES = (
    CACHE_WRITE,
    "gen_ai.usage.cache_creation_input_tokens",
    "gen_ai.usage.cache_write_input_tokens",
    "gen_ai.usage.details.cache_write_tokens",
    "llm.token_count.prompt_details.cache_write",
    "ai.usage.inputTokenDetails.cacheWriteTokens",
)
# Agent frameworks that put their own name where the provider's belongs.
_FRAMEWORKS = ("strands-agents", "langchain", "gcp.vertex.agent")


class ModelCall(NamedTuple):
    provider: str | None
    names: tuple[str, ...]  # The model that answered, then the one that was asked for.
    usage: Usage


def model_calls(trace: Trace) -> list[ModelCall]:
    """A client that is instrumented inside a framework reports the same call twice. One counts."""
    models = trace.of_kind("model")
    if len(models) < 2:
        return [_call(span) for span in models]
    by_id = {span.id: span for span in trace.spans}
    wrapper_of = {span.id: _wrapper(span, by_id) for span in models}
    repeated = set()
    for span in models:
        if wrapper := wrapper_of[span.id]:
            repeated.add(span.id if _says_more(wrapper, span) else wrapper.id)
    return [_call(span) for span in models if span.id not in repeated]


def _wrapper(span: Span, by_id: Mapping[str, Span]) -> Span | None:
    """The model span around this one. A call that a tool makes is a call of its own."""
    for _ in by_id:  # Bounded, because imported spans may form a cycle.
        parent = by_id.get(span.parent_id or "")
        if parent is None or parent.kind in ("tool", "flow"):
            return None
        if parent.kind == "model":
            return parent
        span = parent
    return None


def _says_more(wrapper: Span, inner: Span) -> bool:
    return _has_tokens(wrapper) and not _has_tokens(inner)


def _has_tokens(span: Span) -> bool:
    return bool(span.input_tokens or span.output_tokens)


def _call(span: Span) -> ModelCall:
    facts = span.attributes
    reply = facts.get("genkit:output")
    if isinstance(reply, dict) and isinstance(reply.get("usage"), dict):
        facts = facts | reply["usage"]
    usage = Usage.of_call(
        span.input_tokens,
        span.output_tokens,
        total=int(_number(facts, _TOTALS) or 0),
        cache_read=int(_number(facts, _CACHE_READS) or 0),
        cache_write=int(_number(facts, _CACHE_WRITES) or 0),
        cost=_number(facts, (COST,)),
    )
    if not _has_tokens(span):
        # A refused call is not billed. Any other was, by an amount that no price can give.
        usage.priced_calls |= span.error is not None
        return ModelCall(None, (), usage)
    provider = next(iter(_texts(facts, _PROVIDERS)), None)
    names = _texts(facts, _MODELS)
    if not names:  # Genkit names the span PROVIDER/MODEL.
        provider, _, name = span.name.partition("/")
        names = (name,) if name else ()
    return ModelCall(None if provider in _FRAMEWORKS else provider, names, usage)


def _texts(facts: Mapping[str, Any], keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(facts[key] for key in keys if facts.get(key) and isinstance(facts[key], str))


def _number(facts: Mapping[str, Any], keys: tuple[str, ...]) -> float | None:
    for key in keys:
        if isinstance(value := facts.get(key), int | float) and 0 <= value < 1e12:
            return value
    return None
