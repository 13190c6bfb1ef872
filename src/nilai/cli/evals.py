"""eval:flow, eval:run, eval:resume and eval:rescore."""

import sys
from collections.abc import Callable
from typing import Any

import click

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.executing import Execution, execution_options
from nilai.cli.finishing import Finishing, finishing_options
from nilai.cli.output import print_json, say
from nilai.errors import UsageError
from nilai.formats.json_text import parse_json
from nilai.runs.job import Job
from nilai.runs.planning import plan_run
from nilai.runs.project import Project
from nilai.runs.recipes import Choices
from nilai.runs.resuming import plan_rescore, plan_resume

run_options = options.stacked(
    options.project, options.judging, execution_options, finishing_options, options.ignored("-f", "--force")
)
new_run_options = options.stacked(options.evaluators, options.mapping, options.label, options.dry_run, run_options)


@click.command(cls=options.WithAppCommand)
@click.argument("flow")
@click.argument("rows", metavar="[JSON]", required=False)
@click.option("--input", "source", metavar="FILE_OR_DATASET", help="The cases: a file, a dataset's ID or ID@VERSION.")
@options.context
@options.repeats
@new_run_options
def eval_flow(flow: str, rows: str | None, source: str | None, **flags: Any) -> None:
    """Run FLOW over cases and score its answers. The cases come from --input, or inline as JSON."""
    if (rows is None) == (source is None):
        raise UsageError("Give the cases either with --input FILE_OR_DATASET or inline as JSON.")
    if rows is not None and not rows.lstrip().startswith(("[", "{", '"')):
        raise UsageError(f"Inline cases are JSON. For a file or a dataset, write --input {rows}")
    inline = None if rows is None else parse_json(rows, "the inline cases")
    _start(flow, source if rows is None else inline if isinstance(inline, list) else [inline], **flags)


@click.command(cls=options.WithAppCommand)
@click.argument("file")
@new_run_options
def eval_run(file: str, **flags: Any) -> None:
    """Score the outputs in FILE. Each row has an input and an output, and may have context and a reference."""
    _start(None, file, **flags)


@click.command(cls=options.WithAppCommand)
@click.argument("run", default="latest")
@options.context
@click.option("--allow-changes", is_flag=True, help="Go on although the app or an evaluator has changed.")
@run_options
def eval_resume(run: str, context: Any, allow_changes: bool, **flags: Any) -> None:
    """Finish RUN and retry its errors. Saved answers are not asked for again."""
    _run(lambda project: plan_resume(project, run, Choices(context=context), allow_changes=allow_changes), flags)


@click.command(cls=options.WithAppCommand)
@click.argument("run", default="latest")
@options.evaluators
@run_options
def eval_rescore(run: str, evaluators: list[str] | None, **flags: Any) -> None:
    """Score the saved answers of RUN again, in a new run, with today's evaluators and judge."""
    _run(lambda project: plan_rescore(project, run, Choices(evaluators)), flags)


def _start(
    flow: str | None,
    cases: Any,
    *,
    evaluators: list[str] | None,
    mapping: dict[str, str] | None,
    label: str | None,
    dry_run: bool,
    context: Any = None,
    repeats: int = 1,
    **flags: Any,
) -> None:
    choices = Choices(evaluators, context=context)

    def plan(project: Project) -> Job:
        target = None if flow is None else project.target(flow)
        if dry_run:
            from nilai.runs.dry_run import estimate_run

            estimate = run_blocking(estimate_run(project, target, cases, choices, repeats=repeats, mapping=mapping))
            show_estimate(estimate, as_json)
            sys.exit(0)
        return plan_run(project, target, cases, choices, repeats=repeats, label=label, mapping=mapping)

    as_json = flags["as_json"]
    _run(plan, flags)


def _run(plan: Callable[[Project], Job], flags: dict[str, Any]) -> None:
    execution, finishing = Execution.take(flags), Finishing.take(flags)
    with Project(**flags) as project:
        finishing.check(project)
        status = finishing.finish(execution.run(plan(project)))
    sys.exit(status)


def show_estimate(estimate: Any, as_json: bool) -> None:
    if as_json:
        print_json(estimate)
        return
    say(f"{estimate.cases:,} cases would make {estimate.app_calls:,} calls to the app.")
    say(f"Remote judges would get at most {estimate.judge_calls:,} calls with about {estimate.judge_tokens:,} tokens.")
    say(f"This is counted from {estimate.basis}; the cache already answers {estimate.cached_questions:,} questions.")
