"""An experiment in the terminal. It loads numpy, so the commands import it only for one."""

from nilai.blocking import run_blocking
from nilai.cli.foreground import attended
from nilai.cli.output import note
from nilai.cli.reporting import exit_status, show_findings
from nilai.experiments.experiment import Experiment, Grid, conclude_experiment
from nilai.running import Runner


def run_grid(grid: Grid, as_json: bool) -> int:
    """Returns the exit status."""
    note(f"Experiment {grid.info.id} has {len(grid.jobs)} variants.")
    with attended(grid.jobs):
        experiment = run_blocking(grid.execute())
    if grid.stop_reason:
        note(f"The experiment stopped: {grid.stop_reason}")
    return show_experiment(grid.runner, experiment, as_json)


def show_experiment(runner: Runner, experiment: Experiment, as_json: bool) -> int:
    findings = conclude_experiment(runner, experiment)
    document = experiment.to_json() | {"gates": findings.gates}
    show_findings(findings, document if as_json else None)
    for path in runner.written:
        note(f"Wrote {path}")
    if not experiment.is_sound:
        note(f"To finish it and retry its errors: nilai eval:resume {experiment.id}")
    return exit_status(experiment.is_sound, findings)
