"""eval:list, eval:show, eval:rename and eval:delete."""

import sys
from datetime import UTC, datetime
from typing import Any, Unpack

import click
import msgspec

from nilai.cli import options
from nilai.cli.output import note, print_json, say, show
from nilai.cli.reporting import conclude
from nilai.options import Options, ProjectOptions, ReportOptions
from nilai.project import Project
from nilai.reports.blocks import Card, Cell
from nilai.reports.run_blocks import size_of, subject_of, troubles_of
from nilai.results.grades import mean_text
from nilai.results.run import Run
from nilai.running import Runner
from nilai.store.run_edits import remove_run, rename_run
from nilai.store.runs import experiment_runs, find_run, list_runs, variants_named


@click.command()
@click.option(
    "--limit",
    type=options.count(1),
    default=50,
    show_default=True,
    metavar="N",
    help="The newest N.",
)
@click.option("--flow", help="Only the runs of this flow or model.")
@options.project
def eval_list(limit: int, flow: str | None, as_json: bool, **given: Unpack[ProjectOptions]) -> None:
    """List the stored runs, newest first."""
    with Project(**given) as project:
        runs = Run.many(project.store, list_runs(project.store, limit=limit, target=flow))
    if as_json:
        print_json([_listed(run) for run in runs])
    elif runs:
        show(*map(_card, runs))
    else:
        say(f"No runs{f' of {flow}' if flow else ''} yet. Start one with eval:flow or eval:run.")


def _card(run: Run) -> Card:
    spec = run.record.spec
    result = [size_of(run), *troubles_of(run)]
    if run.summary.status != "finished":
        result.append("dropped" if spec.dropped else run.summary.status)
    result += [f"gate {gate.gate} failed" for gate in run.gates if not gate.passed]
    means = []
    for name, metric in run.metrics.items():
        skipped = f" ({metric.skipped:,} skipped)" if metric.skipped else ""
        means.append(f"{name} {mean_text(metric, name, spec)}{skipped}")
    fields = [(Cell("result", "quiet" if run.passed or spec.dropped else "bad"), ", ".join(result))]
    if means:
        fields.append((Cell("means", "quiet"), "\n".join(means)))
    if spec.experiment:
        fields.append((Cell("part of", "quiet"), spec.experiment.id))
    return Card(f"{run.id}  {subject_of(run)}", fields)


def _listed(run: Run) -> dict[str, Any]:
    spec, created = run.record.spec, datetime.fromtimestamp(run.record.created, UTC)
    about = {
        "createdAt": created,
        "target": spec.target,
        "source": spec.source,
        "label": spec.label,
        "experimentId": spec.experiment and spec.experiment.id,
    }
    return {**msgspec.to_builtins(run.summary), **about}


@click.command()
@click.argument("run", default="latest")
@options.project
@options.flags(ReportOptions, "max_errors", "metric")
def eval_show(run: str, as_json: bool, **given: Unpack[Options]) -> None:
    """Show RUN: its id, the start or end of its id, its label, or "latest".

    An experiment's id or label shows its table. The exit status is the run's own.
    """
    with Project(**given) as project:
        runner = Runner(project, note)
        if run != "latest" and (records := variants_named(project.store, run)):
            from nilai.cli.experiments import show_experiment
            from nilai.experiments.experiment import Experiment

            runs = [_gated(each, given) for each in Run.many(project.store, records)]
            sys.exit(show_experiment(runner, Experiment(runs, given.get("metric")), as_json))
        found = _gated(Run.of(project.store, run), given)
        if info := found.record.spec.experiment:
            note(f"This is one variant. For the table of all: nilai eval:show {info.id}")
        runner.check_files(found.record.spec)
        sys.exit(conclude(runner, found, as_json))


def _gated(run: Run, given: Options) -> Run:
    gates = given.get("gates") or ()
    return run.gated(
        *gates, max_skipped=given.get("max_skipped"), max_errors=given.get("max_errors")
    )


@click.command()
@click.argument("run")
@click.argument("label")
@options.store
@options.as_json
def eval_rename(run: str, label: str, as_json: bool, store: str | None) -> None:
    """Give RUN the label LABEL, which then names it wherever an id does. "" removes the label."""
    with Project(store=store) as project:
        record = rename_run(project.store, run, label)
    if as_json:
        print_json({"runId": record.id, "label": record.spec.label})
    elif record.spec.label:
        say(f"Run {record.id} is now labelled {record.spec.label!r}.")
    else:
        say(f"Run {record.id} has no label now.")


@click.command()
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@options.store
@options.as_json
def eval_delete(runs: tuple[str, ...], as_json: bool, store: str | None) -> None:
    """Delete each RUN with its results, or all runs of an experiment, by its id or label.

    People's labels stay. The traces stay until `nilai prune` removes them.
    """
    with Project(store=store) as project:
        # All are found first, so that a wrong name deletes nothing.
        named = [
            experiment_runs(project.store, run) or [find_run(project.store, run)] for run in runs
        ]
        run_ids = list(dict.fromkeys(record.id for records in named for record in records))
        for run_id in run_ids:
            remove_run(project.store, run_id)
    if as_json:
        print_json({"deleted": run_ids})
    else:
        say(f"Deleted {', '.join(run_ids)}.")
