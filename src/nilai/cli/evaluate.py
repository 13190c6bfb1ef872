"""eval:flow, eval:run, eval:model, eval:resume and eval:rescore."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

import click

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.foreground import Execution, execution_options
from nilai.cli.output import note, print_json, print_json_chunks, say
from nilai.cli.reporting import Finishing, finishing_options
from nilai.engine.job import Job
from nilai.engine.plan import Choices, plan_run
from nilai.engine.resume import plan_rescore, plan_resume
from nilai.errors import InputError, UsageError
from nilai.formats.json_text import parse_json
from nilai.project import Project
from nilai.results.run import Run
from nilai.values import as_text

run_options = options.stacked(
    options.project,
    options.judging,
    execution_options,
    finishing_options,
    options.ignored("-f", "--force"),
)
new_run_options = options.stacked(
    options.evaluators, options.mapping, options.label, options.dry_run, run_options
)


@click.command(cls=options.WithAppCommand)
@click.argument("flow")
@click.argument("rows", metavar="[JSON]", required=False)
@click.option(
    "--input",
    "source",
    metavar="FILE_OR_DATASET",
    help="The cases: a file, a dataset's ID or ID@VERSION.",
)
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
    _start(
        flow, source if rows is None else inline if isinstance(inline, list) else [inline], **flags
    )


@click.command(cls=options.WithAppCommand)
@click.argument("file")
@new_run_options
def eval_run(file: str, **flags: Any) -> None:
    """Score the outputs in FILE. Each row has an input and an output, and may have context and a reference."""
    _start(None, file, **flags)


@click.command(cls=options.WithAppCommand)
@click.argument("run", default="latest")
@options.context
@click.option(
    "--allow-changes", is_flag=True, help="Go on although the app or an evaluator has changed."
)
@run_options
def eval_resume(run: str, context: Any, allow_changes: bool, **flags: Any) -> None:
    """Finish RUN and retry its errors. Saved answers are not asked for again."""
    _run(
        lambda project: plan_resume(
            project, run, Choices(context=context), allow_changes=allow_changes
        ),
        flags,
    )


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
            from nilai.engine.estimate import estimate_run

            estimate = run_blocking(
                estimate_run(project, target, cases, choices, repeats=repeats, mapping=mapping)
            )
            show_estimate(estimate, as_json)
            sys.exit(0)
        return plan_run(
            project, target, cases, choices, repeats=repeats, label=label, mapping=mapping
        )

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
    say(
        f"Remote judges would get at most {estimate.judge_calls:,} calls with about {estimate.judge_tokens:,} tokens."
    )
    say(
        f"This is counted from {estimate.basis}; the cache already answers {estimate.cached_questions:,} questions."
    )


def _configs(
    ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]
) -> list[dict[str, Any]]:
    configs = [parse_json(text, "--config") for text in texts]
    if not all(isinstance(config, dict) for config in configs):
        raise InputError("""--config must be a JSON object, such as '{"temperature": 0}'.""")
    return configs or [{}]


@click.command(cls=options.WithAppCommand)
@click.argument("models", metavar="[MODEL]...", nargs=-1)
@click.option(
    "--input",
    "source",
    required=True,
    metavar="FILE_OR_DATASET",
    help="Prompts, or GenerateRequests.",
)
@click.option(
    "--config",
    "configs",
    metavar="JSON",
    multiple=True,
    callback=_configs,
    help="Model settings. Repeat to try each.",
)
@options.repeats
@new_run_options
def eval_model(
    models: tuple[str, ...],
    source: str,
    configs: list[dict[str, Any]],
    evaluators: list[str] | None,
    mapping: dict[str, str] | None,
    label: str | None,
    repeats: int,
    dry_run: bool,
    **flags: Any,
) -> None:
    """Run each MODEL, such as ollama/llama3.2, with each --config over the cases, and score the answers.

    Each pair makes a run of its own. With several, --json prints a list, and --output numbers its files.
    """
    execution, finishing, choices = (
        Execution.take(flags),
        Finishing.take(flags),
        Choices(evaluators),
    )
    with Project(**flags) as project:
        names = [
            name.strip()
            for given in models or [project.settings.model or ""]
            for name in given.split(",")
        ]
        if not all(names):
            raise UsageError(
                "Name a model, as in: nilai eval:model ollama/llama3.2 --input prompts.json"
            )
        finishing.check(project)
        targets = [project.model(name, config) for name in names for config in configs]
        if dry_run:
            from nilai.engine.estimate import estimate_run

            note(f"For each of {len(targets)} runs:" if len(targets) > 1 else "For the run:")
            estimate = estimate_run(
                project, targets[0], source, choices, repeats=repeats, mapping=mapping
            )
            show_estimate(run_blocking(estimate), finishing.as_json)
            return
        runs = []
        for target in targets:
            named = label or (as_text(target.config) if len(configs) > 1 else None)
            job = plan_run(
                project, target, source, choices, repeats=repeats, label=named, mapping=mapping
            )
            # All runs get the same examples, even if the dataset is edited meanwhile.
            source = job.record.spec.source or source
            runs.append(execution.run(job))
            if runs[-1].record.stop_reason == "Interrupted.":
                break
        status = finishing.finish(runs[0]) if len(targets) == 1 else _finish_each(finishing, runs)
    sys.exit(status)


def _finish_each(finishing: Finishing, runs: Sequence[Run]) -> int:
    statuses = []
    for number, run in enumerate(runs, 1):
        if finishing.as_json:
            print_json_chunks([b"[" if number == 1 else b","])
        elif number > 1:
            say()
        statuses.append(finishing.numbered(number).finish(run))
    if finishing.as_json:
        print_json_chunks([b"]\n"])
    if len(runs) > 1:
        note(f"To tell which is better: nilai eval:compare {runs[0].id} {runs[1].id}")
    return max(statuses)
