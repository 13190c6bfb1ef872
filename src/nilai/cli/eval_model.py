"""eval:model."""

import sys
from collections.abc import Sequence
from typing import Any

import click

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.evals import new_run_options, show_estimate
from nilai.cli.executing import Execution
from nilai.cli.finishing import Finishing
from nilai.cli.output import note, print_json_chunks, say
from nilai.errors import InputError, UsageError
from nilai.formats.json_text import parse_json
from nilai.runs.planning import plan_run
from nilai.runs.project import Project
from nilai.runs.recipes import Choices
from nilai.runs.run import Run
from nilai.values import as_text


def _configs(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> list[dict[str, Any]]:
    configs = [parse_json(text, "--config") for text in texts]
    if not all(isinstance(config, dict) for config in configs):
        raise InputError("""--config must be a JSON object, such as '{"temperature": 0}'.""")
    return configs or [{}]


@click.command(cls=options.WithAppCommand)
@click.argument("models", metavar="[MODEL]...", nargs=-1)
@click.option("--input", "source", required=True, metavar="FILE_OR_DATASET", help="Prompts, or GenerateRequests.")
@click.option(
    "--config", "configs", metavar="JSON", multiple=True, callback=_configs, help="Model settings. Repeat to try each."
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
    execution, finishing, choices = Execution.take(flags), Finishing.take(flags), Choices(evaluators)
    with Project(**flags) as project:
        names = [name.strip() for given in models or [project.settings.model or ""] for name in given.split(",")]
        if not all(names):
            raise UsageError("Name a model, as in: nilai eval:model ollama/llama3.2 --input prompts.json")
        finishing.check(project)
        targets = [project.model(name, config) for name in names for config in configs]
        if dry_run:
            from nilai.runs.dry_run import estimate_run

            note(f"For each of {len(targets)} runs:" if len(targets) > 1 else "For the run:")
            estimate = estimate_run(project, targets[0], source, choices, repeats=repeats, mapping=mapping)
            show_estimate(run_blocking(estimate), finishing.as_json)
            return
        runs = []
        for target in targets:
            named = label or (as_text(target.config) if len(configs) > 1 else None)
            job = plan_run(project, target, source, choices, repeats=repeats, label=named, mapping=mapping)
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
