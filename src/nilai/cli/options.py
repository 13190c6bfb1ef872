"""Flags that several commands share. Those of a run are made from `nilai.options`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from nilai.options import Factors, FileOptions, Form, JudgeOptions, Option, described

F = TypeVar("F", bound=Callable[..., Any])
Decorator = Callable[[F], F]

FILE = click.Path(path_type=Path)


def stacked(*decorators: Decorator[Any]) -> Callable[[F], F]:
    def apply(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


class WithAppCommand(click.Command):
    """Takes a trailing `-- CMD`, which starts a Genkit app, as the parameter `command`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:end])
        ctx.params["command"] = args[end + 1 :] or None
        return rest

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- COMMAND]"]


def _json_object(
    ctx: click.Context, param: click.Parameter, text: str | None
) -> dict[str, Any] | None:
    if text is None:
        return None
    from nilai.errors import InputError
    from nilai.formats.json_text import parse_json

    value = parse_json(text, param.opts[-1])
    if not isinstance(value, dict):
        raise InputError(
            f"""{param.opts[-1]} must be a JSON object, such as '{{"auth": {{"uid": "1"}}}}'."""
        )
    return value


def _names(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> list[str] | None:
    names = [name.strip() for text in texts for name in text.split(",") if name.strip()]
    if texts and not names:
        raise click.BadParameter("give at least one name, or 'none'.")
    return names or None


def pairs(
    ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]
) -> dict[str, str] | None:
    if malformed := [text for text in texts if "=" not in text]:
        raise click.BadParameter(f"write {param.metavar}, not {malformed[0]!r}.")
    halves = [text.split("=", 1) for text in texts]
    return {key.strip(): value for key, value in halves} or None


def _many(ctx: click.Context, param: click.Parameter, values: tuple[Any, ...]) -> list[Any] | None:
    return list(values) or None


def _factors(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> Factors | None:
    if not texts:
        return None
    from nilai.experiments.variants import parse_factors

    return parse_factors(texts)


def _switch(ctx: click.Context, param: click.Parameter, is_given: bool) -> bool | None:
    return not param.opts[0].startswith("--no-") if is_given else None


# How click reads each form. An option that is left out is None, so that the config decides.
_PARSING: dict[Form, dict[str, Any]] = {
    "switch": {"is_flag": True, "callback": _switch},
    "whole": {"type": int},
    "number": {"type": float},
    "text": {},
    "texts": {"multiple": True, "callback": _many},
    "names": {"multiple": True, "callback": _names},
    "path": {"type": click.Path()},
    "paths": {"type": FILE, "multiple": True},
    "pairs": {"multiple": True, "callback": pairs},
    "factors": {"multiple": True, "callback": _factors},
    "object": {"callback": _json_object},
}


def flags(*wanted: str | type) -> Callable[[F], F]:
    """The flags of run options, each given by its name or by its group."""
    known = described()
    names = [name for one in wanted for name in ([one] if isinstance(one, str) else described(one))]
    return stacked(*(_flag(name, known[name]) for name in names if known[name].flags))


def _flag(name: str, option: Option) -> Decorator[Any]:
    spellings, parsing = option.flags.split(), _PARSING[option.form]
    return click.option(
        *spellings, name, metavar=option.metavar or None, help=option.help, **parsing
    )


def ignored(*flags: str) -> Decorator[Any]:
    """A Genkit flag for what nilai always does."""
    return click.option(*flags, is_flag=True, hidden=True, expose_value=False)


def count(least: int) -> click.IntRange:
    """A number of rows, up to what a database can be asked for."""
    return click.IntRange(least, 10**12)


as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
app = flags("app")
store = flags("store")
judge = flags("judge")
no_cache = flags("cache")
reasons = flags("reasons")
model = flags("model")
timeout = flags("timeout")
concurrency = flags("concurrency")
reading = flags(FileOptions)
encoding = flags("encoding")
output_format = flags("output_format")
output = click.option("-o", "--output", type=FILE, metavar="FILE", help=described()["output"].help)

project = stacked(app, store, as_json)
judging = flags(JudgeOptions)
