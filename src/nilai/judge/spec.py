"""From a judge's name to the judge, or to one that only counts what it would spend."""

import os
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from nilai.errors import UsageError, describe, nearest_hint
from nilai.judge.cache import AnswerCache, CachedJudge
from nilai.judge.names import Stage, parse_judge
from nilai.judge.protocol import Judge
from nilai.judge.wrappers import Cascade, DryRunJudge, MaskedJudge
from nilai.tracing.masking import Masker

_BUILT_IN = ("local", "jev", "systemone")


def make_judge(
    spec: str | Judge,
    *,
    timeout: float | None = None,
    cache: AnswerCache | None = None,
    reasons: bool = False,
    providers: Mapping[str, Any] = MappingProxyType({}),
    dry_run: bool = False,
    masker: Masker | None = None,
) -> Judge:
    """Check the name and the presence of keys, with no call and no model load.

    With `dry_run` the judge reports what it would spend. What the cache lacks gets even odds.
    """

    def wrapped(stage: Judge) -> Judge:
        if masker and not stage.is_local:
            stage = MaskedJudge(stage, masker)
        stage = DryRunJudge(stage) if dry_run else stage
        # Each stage has entries of its own, so a new second stage does not repeat the first.
        return stage if cache is None else CachedJudge(stage, cache, read_only=dry_run)

    def chain(stage: Stage, *rest: Stage) -> Judge:
        first = wrapped(_back_end(stage, timeout, reasons, providers))
        if not rest:
            return first
        if stage.threshold is None:
            return Cascade(first, chain(*rest))
        return Cascade(first, chain(*rest), stage.threshold)

    if isinstance(spec, str):
        return chain(*parse_judge(spec))
    if not isinstance(spec, Judge):
        raise UsageError(
            f"A judge is a name such as 'local' or an instance of nilai.Judge, not {spec!r:.80}."
        )
    return wrapped(spec)


def _back_end(
    stage: Stage, timeout: float | None, reasons: bool, providers: Mapping[str, Any]
) -> Judge:
    kind, argument = stage.kind, stage.argument
    if "/" in kind:
        from nilai.judge.chat import ChatJudge
        from nilai.remote.chat import ChatModel

        return ChatJudge(ChatModel(stage.name, providers, timeout), reasons=reasons)
    if stage.is_local:
        from nilai.judge.local import LocalJudge

        return LocalJudge(argument or None)
    if kind in ("jev", "systemone"):
        from nilai.judge.dialects import JEV, SYSTEMONE
        from nilai.judge.hosted import HostedJudge
        from nilai.remote.providers import resolve_provider, resolve_url

        url, _, model = (argument or "").partition("#")
        # An empty URL is most often an unset shell variable. It must not mean the vendor.
        if url or (argument is not None and not model):
            endpoint = resolve_url(kind, url, providers)
        else:
            endpoint = resolve_provider(kind, providers)
        if kind == "jev":
            return HostedJudge(JEV, endpoint, model or JEV.model, timeout)
        model = model or os.environ.get("TYPESAFE_DEFAULT_MODEL") or SYSTEMONE.model
        return HostedJudge(SYSTEMONE, endpoint, model, timeout)
    if kind in ("http", "https"):
        raise UsageError("Say which API the judge's server speaks: write jev:URL or systemone:URL.")
    return _plugin(kind, argument or None)


def _plugin(kind: str, argument: str | None) -> Judge:
    from importlib.metadata import entry_points

    offered = entry_points(group="nilai.judges")
    if kind not in offered.names:
        raise UsageError(
            f"There is no judge {kind!r}. {nearest_hint(kind, [*_BUILT_IN, *offered.names])} "
            "A chat model is named PROVIDER/MODEL, such as 'ollama/smollm2'."
        )
    point = offered[kind]
    plugin = f"The judge {kind!r} of the package {point.dist.name if point.dist else point.module}"
    try:
        judge = point.load()(argument)
    except (Exception, SystemExit) as error:
        raise UsageError(
            f"{plugin} cannot be loaded ({describe(error)}). Check its argument, or update it."
        ) from error
    if not isinstance(judge, Judge):
        raise UsageError(
            f"{plugin} is a {type(judge).__name__}, not a nilai.Judge. "
            "Update or uninstall that package."
        )
    return judge
