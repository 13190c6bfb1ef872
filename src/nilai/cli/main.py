"""The `nilai` command and its process.

A command's module is imported only when it runs, so that help is instant. Only `main` may set up
the streams, tune the collector, and exit whatever still runs.
"""

import atexit
import gc
import io
import os
import sys
import threading
from collections.abc import Callable
from contextlib import nullcontext, redirect_stdout, suppress
from importlib import import_module
from typing import Any

import click

from nilai.cli import output
from nilai.errors import NilaiError, StoreError, UsageError, describe, nearest_hint

# Section -> name -> (module:function, help)
SECTIONS = {
    "Get started": {
        "init": ("init:init", "Write a starter project that evaluates at once."),
        "start": ("start:start", "Open the developer UI and receive traces."),
        "doctor": ("doctor:doctor", "Check the app, the store, the judge and the keys."),
    },
    "Evaluate": {
        "eval:flow": ("evaluate:eval_flow", "Run a flow over cases and score its answers."),
        "eval:run": ("evaluate:eval_run", "Score outputs that are already in a file."),
        "eval:model": ("evaluate:eval_model", "Run models over a dataset and score their answers."),
        "eval:resume": ("evaluate:eval_resume", "Finish a run and retry its errors."),
        "eval:rescore": (
            "evaluate:eval_rescore",
            "Score a run's saved answers again, without the app.",
        ),
        "eval:compare": ("compare:eval_compare", "Tell whether one run is better than another."),
        "eval:prefer": (
            "compare:eval_prefer",
            "Ask the judge which of two runs has the better answers.",
        ),
        "eval:list": ("history:eval_list", "List the stored runs."),
        "eval:show": ("history:eval_show", "Show or export a stored run."),
        "eval:rename": ("history:eval_rename", "Give a run a label."),
        "eval:delete": ("history:eval_delete", "Delete runs."),
        "evaluators": ("evaluators:evaluators", "List the evaluators."),
    },
    "Flows and traces": {
        "flow:run": ("flows:flow_run", "Run a flow once."),
        "flow:batchRun": ("flows:flow_batch_run", "Run a flow on each input in a file."),
        "eval:extractData": (
            "flows:eval_extract_data",
            "Turn a flow's traces into rows for eval:run.",
        ),
    },
    "Datasets": {
        "dataset:create": ("datasets:dataset_create", "Create a dataset."),
        "dataset:list": ("datasets:dataset_list", "List the datasets."),
        "dataset:show": ("datasets:dataset_show", "Show a dataset's examples and versions."),
        "dataset:add": ("datasets:dataset_add", "Add an example."),
        "dataset:edit": ("datasets:dataset_edit", "Change an example, or a dataset's settings."),
        "dataset:remove": ("datasets:dataset_remove", "Remove examples."),
        "dataset:import": ("datasets:dataset_import", "Add the examples in a file."),
        "dataset:restore": ("datasets:dataset_restore", "Bring back an earlier version."),
        "dataset:export": ("datasets:dataset_export", "Write the examples to a file."),
        "dataset:validate": (
            "datasets:dataset_validate",
            "Check the examples against a flow's schemas.",
        ),
        "dataset:delete": ("datasets:dataset_delete", "Delete a dataset."),
        "synthesize": ("synthesize:synthesize", "Write test cases from documents."),
    },
    "Judge": {
        "ask": ("ask:ask", "Ask the judge typed questions about a state."),
        "serve": ("serve:serve", "Serve the judge API."),
        "judge:pull": ("judge:judge_pull", "Download the local judge's models ahead of time."),
        "judge:measure": ("judge:judge_measure", "Measure a judge against labelled files."),
        "judge:calibrate": (
            "judge:judge_calibrate",
            "Check and correct the judge with your labels.",
        ),
        "labels:import": ("labels:labels_import", "Read pass and fail labels from a file."),
        "labels:export": ("labels:labels_export", "Write the labels to a file."),
        "labels:show": ("labels:labels_show", "Show the corrected pass rate, and who agrees."),
    },
    "Store": {
        "import": ("store:import_", "Bring in a .genkit folder or OTLP files."),
        "prune": ("store:prune", "Remove old traces and cached answers."),
        "store:copy": ("store:store_copy", "Copy a store, to PostgreSQL or back."),
    },
}
COMMANDS = {name: entry for section in SECTIONS.values() for name, entry in section.items()}

# Genkit takes these anywhere. nilai never prompts or looks for updates, so they do nothing.
_GENKIT_SWITCHES = ("--non-interactive", "--no-update-notification")
_ALWAYS_CALL_THE_APP = ("eval:flow", "eval:run", "eval:model", "flow:run", "flow:batchRun")
_ERROR_STATUS = 3

_LINGER_SECONDS = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            raise click.UsageError(f"No command {name!r}. {nearest_hint(name, COMMANDS)}", ctx)
        location, summary = COMMANDS[name]
        module, _, function = location.partition(":")
        command: click.Command = getattr(import_module(f"nilai.cli.{module}"), function)
        command.short_help = summary
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for title, section in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [(name.ljust(width), summary) for name, (_, summary) in section.items()]
                )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        own = [arg for arg in args[:end] if arg not in _GENKIT_SWITCHES]
        # Options belong to commands, but people also put them first.
        name = next((arg for arg in own if arg in COMMANDS), None)
        if name and own[0].startswith("-"):
            own.remove(name)
            own.insert(0, name)
        ctx.meta["json"] = "--json" in own
        calls_app = bool(own) and own[0] in _ALWAYS_CALL_THE_APP and not {"-h", "--help"} & set(own)
        ctx.meta["app"] = args[end + 1 :] if calls_app and not ctx.resilient_parsing else []
        return super().parse_args(ctx, own + args[end:])

    def invoke(self, ctx: click.Context) -> Any:
        output.claim_stdout()
        try:
            if ctx.meta["app"]:  # A Genkit app boots while our own imports run.
                from nilai.genkit.launch import launched_early

                ctx.with_resource(launched_early(ctx.meta["app"]))
            prints_json = ctx.meta["json"] and "--help" not in ctx.args
            with redirect_stdout(sys.stderr) if prints_json else nullcontext():
                return super().invoke(ctx)
        except click.UsageError as error:
            if ctx.meta["json"]:
                output.print_json({"error": error.format_message()})
            raise
        except BrokenPipeError:
            raise
        except (NilaiError, OSError, KeyboardInterrupt) as error:
            message = "Interrupted." if isinstance(error, KeyboardInterrupt) else describe(error)
            output.report_error(message, as_json=ctx.meta["json"])
            ctx.exit(2 if isinstance(error, UsageError | StoreError) else _ERROR_STATUS)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="nilai", message="%(prog)s %(version)s")
@click.pass_obj
def cli(after_import: Callable[[], None] | None) -> None:
    """Evaluate LLM applications. New here? Run `nilai init`."""
    if after_import:
        after_import()


def main() -> None:
    if "--json" in sys.argv:
        _reserve_stdout()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Imports make many objects and few cycles. By default, a tenth of their time goes to looking.
    gc.set_threshold(20_000, 20, 100)
    try:
        # Frozen objects are not collected at exit, which is quicker. The app's must be, or a file
        # that it left open loses its last lines. So the freeze comes before the app is loaded.
        cli(prog_name="nilai", obj=gc.freeze)
    except SystemExit as ending:
        _exit(ending.code if isinstance(ending.code, int) else 1)


def _reserve_stdout() -> None:
    """Send what child processes and C libraries print to stderr, so stdout has one document."""
    sys.stdout = open(os.dup(1), "w", encoding=sys.stdout.encoding)  # noqa: SIM115
    os.dup2(2, 1)


def _exit(status: int) -> None:
    """Exit as usual, so that the app's files are closed, but do not wait for a stuck thread."""
    with suppress(OSError, ValueError):
        sys.stdout.flush()
    deadline = threading.Timer(_LINGER_SECONDS, os._exit, [status])
    deadline.daemon = True
    deadline.start()
    # Exit handlers run once all threads have ended, and may take long, as when sending spans.
    atexit.register(deadline.cancel)
    raise SystemExit(status)
