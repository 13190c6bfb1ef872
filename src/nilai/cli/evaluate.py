"""eval:flow, eval:run, eval:model, eval:resume and eval:rescore."""

import sys
from collections.abc import Sequence
from typing import Any, Unpack

import click

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.foreground import in_foreground
from nilai.cli.output import note, print_json, print_json_chunks, say
from nilai.cli.reporting import conclude
from nilai.engine.estimate import Estimate
from nilai.errors import InputError, UsageError
from nilai.formats.json_text import parse_json
from nilai.options import (
    AppOptions,
    CaseOptions,
    Options,
    ResumeOptions,
    RunOptions,
    VariantOptions,
    is_experiment,
)
from nilai.project import Project
from nilai.results.number_format import money
from nilai.results.run import Run
from nilai.running import Runner, numbered
from nilai.store.runs import variants_named
from nilai.targets.target import Target
from nilai.values import as_text

_always = options.stacked(options.as_json, options.ignored("-f", "--force"))
_new_run = options.stacked(
    options.flags("evaluators", "criteria", CaseOptions, "dry_run", RunOptions), _always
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
@options.flags(AppOptions, VariantOptions)
@_new_run
def eval_flow(
    flow: str, rows: str | None, source: str | None, as_json: bool, **given: Unpack[Options]
) -> None:
    """Run FLOW over cases and score its answers. The cases come from --input, or inline as JSON."""
    has_none = rows is None and source is None and given.get("failed") is None
    if has_none or (rows is not None and source is not None):
        raise UsageError("Give the cases either with --input FILE_OR_DATASET or inline as JSON.")
    _start(flow, source if rows is None else _inline_cases(rows), as_json, given)


def _inline_cases(text: str) -> list[Any]:
    if not text.lstrip().startswith(("[", "{", '"')):
        raise UsageError(f"Inline cases are JSON. For a file or a dataset, write --input {text}")
    rows = parse_json(text, "the inline cases")
    return rows if isinstance(rows, list) else [rows]


@click.command(cls=options.WithAppCommand)
@click.argument("file")
@_new_run
def eval_run(file: str, as_json: bool, **given: Unpack[Options]) -> None:
    """Score the outputs in FILE.

    Each row has an input and an output, and may have context and a reference.
    """
    _start(None, file, as_json, given)


def _start(flow: str | None, cases: Any, as_json: bool, given: Options) -> None:
    with Project(**given) as project:
        runner = Runner(project, note)
        target = None if flow is None else project.target(flow)
        if is_experiment(project.options):
            _start_experiment(runner, target, cases, as_json)
            return
        if project.options.get("dry_run"):
            _show_estimate(run_blocking(runner.estimate(target, cases)), as_json)
            return
        run = in_foreground(runner, runner.plan(target, cases))
        sys.exit(conclude(runner, run, as_json))


def _start_experiment(runner: Runner, target: Target | None, cases: Any, as_json: bool) -> None:
    from nilai.cli.experiments import run_grid
    from nilai.experiments.experiment import Grid, estimate_grid

    if runner.project.options.get("dry_run"):
        _show_estimate(run_blocking(estimate_grid(runner, target, cases)), as_json)
    else:
        sys.exit(run_grid(Grid.plan(runner, target, cases), as_json))


@click.command(cls=options.WithAppCommand)
@click.argument("run", default="latest")
@options.flags(ResumeOptions)
@_always
def eval_resume(run: str, as_json: bool, **given: Unpack[Options]) -> None:
    """Finish RUN, or an experiment, and retry its errors. No saved answer is asked for again."""
    with Project(**given) as project:
        runner = Runner(project, note)
        if records := variants_named(project.store, run):
            from nilai.cli.experiments import run_grid
            from nilai.experiments.experiment import Grid

            sys.exit(run_grid(Grid.plan_resume(runner, records), as_json))
        sys.exit(conclude(runner, in_foreground(runner, runner.plan_resume(run)), as_json))


@click.command(cls=options.WithAppCommand)
@click.argument("run", default="latest")
@options.flags("evaluators", "criteria", RunOptions)
@_always
def eval_rescore(run: str, as_json: bool, **given: Unpack[Options]) -> None:
    """Score the saved answers of RUN again, in a new run, with today's evaluators and judge."""
    with Project(**given) as project:
        runner = Runner(project, note)
        sys.exit(conclude(runner, in_foreground(runner, runner.plan_rescore(run)), as_json))


def _show_estimate(estimate: Estimate, as_json: bool) -> None:
    if as_json:
        print_json(estimate)
        return
    say(f"{estimate.cases:,} cases would make {estimate.app_calls:,} calls to the app.")
    say(
        f"Remote judges would get at most {estimate.judge_calls:,} calls "
        f"with about {estimate.judge_tokens:,} tokens."
    )
    app, judge = (money(cost) for cost in (estimate.app_cost, estimate.judge_cost))
    say(f"Cost: {money(estimate.cost)} (the app {app}, the judge {judge}).")
    if estimate.cost is None:
        say("A cost needs the model's price and, for a flow, an earlier run, as with --limit 5.")
    say(
        f"This is counted from {estimate.basis}; "
        f"the cache already answers {estimate.cached_questions:,} questions."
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
@_new_run
def eval_model(
    models: tuple[str, ...],
    source: str,
    configs: list[dict[str, Any]],
    as_json: bool,
    **given: Unpack[Options],
) -> None:
    """Run each MODEL, such as ollama/llama3.2, with each --config, and score the answers.

    Each pair makes a run of its own. With several, --json prints a list, and --output numbers
    its files.
    """
    with Project(**given) as project:
        listed = models or [project.settings.model or ""]
        names = [name.strip() for text in listed for name in text.split(",")]
        if not all(names):
            raise UsageError(
                "Name a model, as in: nilai eval:model ollama/llama3.2 --input prompts.json"
            )
        targets = [project.model(name, config) for name in names for config in configs]
        if project.options.get("dry_run"):
            each = [run_blocking(Runner(project).estimate(target, source)) for target in targets]
            _show_estimate(Estimate.total(each), as_json)
            return
        runners = []
        for number, target in enumerate(targets, 1):
            own = _numbered_files(project.options, number) if len(targets) > 1 else Options()
            if len(configs) > 1:
                own["label"] = project.options.get("label") or as_text(target.config)
            runners.append(Runner(project.with_options(**own), note))
        runs = []
        for runner, target in zip(runners, targets, strict=True):
            job = runner.plan(target, source)
            # All runs get the same examples, even if the dataset is edited meanwhile.
            source = job.record.spec.source or source
            runs.append(in_foreground(runner, job))
            if job.is_interrupted:
                break
        if len(targets) == 1:
            sys.exit(conclude(runners[0], runs[0], as_json))
        sys.exit(_conclude_each(runners, runs, as_json))


def _numbered_files(given: Options, number: int) -> Options:
    output = given.get("output")
    reports = [numbered(path, number) for path in given.get("reports", ())]
    return Options(output=numbered(output, number) if output else None, reports=reports)


def _conclude_each(runners: Sequence[Runner], runs: Sequence[Run], as_json: bool) -> int:
    statuses: list[int] = []
    for runner, run in zip(runners, runs, strict=False):
        if as_json:
            print_json_chunks([b"," if statuses else b"["])
        elif statuses:
            say()
        statuses.append(conclude(runner, run, as_json))
    if as_json:
        print_json_chunks([b"]\n"])
    if len(runs) > 1:
        note(f"To tell which is better: nilai eval:compare {' '.join(run.id for run in runs)}")
    return max(statuses)
