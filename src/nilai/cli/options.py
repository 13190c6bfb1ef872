"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])
Decorator = Callable[[F], F]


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
        ctx.params["command"] = args[end + 1 :]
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
    return {
        field.strip(): column for field, _, column in (text.partition("=") for text in texts)
    } or None


def switch(flag: str, name: str, value: bool, help: str) -> Decorator[Any]:
    """A flag for a setting. Left out, it is None, so the config decides."""
    return click.option(
        flag,
        name,
        is_flag=True,
        callback=lambda ctx, param, given: value if given else None,
        help=help,
    )


def ignored(*flags: str) -> Decorator[Any]:
    """A Genkit flag for what nilai always does."""
    return click.option(*flags, is_flag=True, hidden=True, expose_value=False)


FILE = click.Path(path_type=Path)


def count(least: int) -> click.IntRange:
    """A number of rows, up to what a database can be asked for."""
    return click.IntRange(least, 10**12)


as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
store = click.option(
    "--store", metavar="FOLDER_OR_URL", help="Where runs are kept.  [default: .nilai]"
)
app = click.option(
    "--app", metavar="FILE_OR_MODULE", help="The code that has your flows and evaluators."
)
judge = click.option(
    "--judge",
    metavar="JUDGE",
    help="local, jev, systemone, PROVIDER/MODEL or A>B.  [default: local]",
)
no_cache = switch("--no-cache", "cache", False, "Ask the judge again, whatever it answered before.")
reasons = switch("--reasons", "reasons", True, "Have a chat judge write a reason for each answer.")
no_calibration = switch(
    "--no-calibration", "calibration", False, "Use the judge's own scores, as if uncalibrated."
)
model = click.option(
    "--model", metavar="PROVIDER/MODEL", help="The chat model for synthesizeQuestions."
)
timeout = click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help="Limit for each call to the app, an evaluator or a remote judge.  [default: 300]",
)
concurrency = click.option(
    "--concurrency",
    "--batchSize",
    type=click.IntRange(1),
    metavar="N",
    help="Cases under way at once.  [default: 16]",
)
retries = click.option(
    "--retries", type=click.IntRange(0), metavar="N", help="Call the app again after an error."
)
context = click.option(
    "-c",
    "--context",
    metavar="JSON",
    callback=_json_object,
    help="What nilai.context() gives the flow.",
)
evaluators = click.option(
    "-e",
    "--evaluators",
    metavar="A,B",
    multiple=True,
    callback=_names,
    help="Names, or 'none'.  [default: the configured ones, else three judged ones and the app's own]",
)
mapping = click.option(
    "--map",
    "mapping",
    metavar="FIELD=COLUMN",
    multiple=True,
    callback=pairs,
    help="Read a field from a column.",
)
label = click.option("--label", help="A name for the run and its traces.")
repeats = click.option(
    "--repeats", type=click.IntRange(1), default=1, metavar="N", help="Run each case N times."
)
dry_run = click.option(
    "--dry-run", is_flag=True, help="Count the calls and tokens that the run would spend."
)
output = click.option(
    "-o",
    "--output",
    type=FILE,
    metavar="FILE",
    help="Write the result. The extension picks the format.",
)
output_format = click.option(
    "--output-format",
    metavar="FORMAT",
    help="json, jsonl, csv, tsv or xlsx, whatever the extension.",
)

project = stacked(app, store, as_json)
judging = stacked(judge, no_cache, reasons, no_calibration)
