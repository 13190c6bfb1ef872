"""judge:pull, judge:measure and judge:calibrate."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Unpack

import click
from rich.progress import Progress

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.output import console, note, print_json, say, show
from nilai.cli.reporting import show_findings
from nilai.config import load_settings
from nilai.formats.export import check_output, write_rows
from nilai.judge.names import parse_judge
from nilai.judge.protocol import Judge
from nilai.options import JudgeOptions, ProjectOptions
from nilai.project import Project
from nilai.reports import check_report
from nilai.reports.blocks import Table, cells
from nilai.reports.findings import Findings
from nilai.results.run import Run
from nilai.review.calibration import calibrate
from nilai.review.judge_accuracy import (
    METRICS,
    SURE,
    AnsweredFile,
    LabelledRow,
    accuracy_report,
    answer_rows,
    ask_rows,
    chosen_rows,
    labelled_files,
)

_FIGURES = {
    "accuracy": "accuracy",
    "balanced": "balancedAccuracy",
    "AUC": "auc",
    "calibration error": "calibrationError",
}
_PLOT_WIDTH = 40


@click.command()
@options.judge
@click.option("--force", is_flag=True, help="Download and build again, to replace a damaged model.")
@options.as_json
def judge_pull(judge: str | None, force: bool, as_json: bool) -> None:
    """Download and build the local judge's models now, so that later runs need no connection."""
    from nilai.judge.local import LocalJudge
    from nilai.judge.local.building import discard
    from nilai.judge.local.catalog import built_folder
    from nilai.judge.local.models import Models
    from nilai.judge.local.runtime import best_precision

    stages = parse_judge(load_settings(judge=judge).judge)
    named = [stage.argument or None for stage in stages if stage.is_local] or [None]
    pulled = []
    for model in dict.fromkeys(model for name in named for model in LocalJudge(name).models):
        if force:
            discard(model, best_precision())
        Models(best_precision()).load(model)  # Only loading it shows that it is whole.
        folder = built_folder(model, best_precision())
        megabytes = round(sum(file.stat().st_size for file in folder.iterdir()) / 1e6)
        pulled.append(
            {
                "model": model.source,
                "revision": model.revision,
                "folder": str(folder),
                "megabytes": megabytes,
            }
        )
        if not as_json:
            say(f"{model.source} ({model.purpose}) is ready: {megabytes:,} MB in {folder}")
    if as_json:
        print_json({"models": pulled})


@click.command()
@click.argument("paths", nargs=-1, required=True, type=options.FILE, metavar="FILES...")
@click.option(
    "--metric",
    metavar="NAME",
    help=f"What `label` is for: {', '.join(METRICS)}.  [default: the folder's name]",
)
@click.option(
    "--limit", type=options.count(1), metavar="N", help="A seeded sample of N rows from each file."
)
@click.option(
    "--held-out",
    is_flag=True,
    help="Only a fixed half of the groups, so that you can tune on the other half.",
)
@click.option(
    "-o",
    "--output",
    type=options.FILE,
    metavar="FILE",
    help="Write each row's answer, to read the errors.",
)
@options.judge
@options.timeout
@options.as_json
def judge_measure(
    paths: tuple[Path, ...],
    metric: str | None,
    limit: int | None,
    held_out: bool,
    output: Path | None,
    as_json: bool,
    **given: Unpack[JudgeOptions],
) -> None:
    """Measure a judge against labelled FILES, or folders of them.

    \b
    A typed question:  {"state", "question": {"type", "instructions", "criteria"}, "expected"}
    A metric's case:   {"input", "output", "context", "reference", "label": 0 or 1}

    Rows with the same `group` are resampled together for the 95% intervals. No answer comes from
    the cache.
    """
    files = {
        path: chosen_rows(path, metric, limit, held_out=held_out) for path in labelled_files(paths)
    }
    if output:
        check_output(output)
    given["cache"] = False
    with Project(**given) as project:
        judge = project.judge()
        judge.load()
        answered = [_ask(judge, path, rows) for path, rows in files.items()]
    report: dict[str, Any] = {"judge": judge.identity, **accuracy_report(answered)}
    overall = report["overall"]
    if output:
        write_rows(output, answer_rows(answered))
    if as_json:
        print_json(report)
    else:
        _show(report)
    if overall["errored"]:
        note(
            f"{overall['errored']:,} rows got no answer and are in no figure. "
            f"The first: {overall['firstError']}"
        )
        raise click.exceptions.Exit(3)


def _ask(judge: Judge, path: Path, rows: list[LabelledRow]) -> AnsweredFile:
    stderr = console(stderr=True)
    note(f"{path}: {len(rows):,} rows")
    with Progress(console=stderr, transient=True, disable=not stderr.is_terminal) as bar:
        task = bar.add_task("", total=len(rows))
        started = time.perf_counter()
        outcomes = run_blocking(ask_rows(judge, rows, lambda: bar.advance(task)))
    return AnsweredFile(path, rows, outcomes, time.perf_counter() - started)


def _cell(figure: dict[str, Any] | None) -> str:
    if figure is None:
        return "-"
    interval = " ({:.2f}-{:.2f})".format(*figure["interval"]) if figure["interval"] else ""
    return f"{figure['value']:.2f}{interval}"


def _show(report: dict[str, Any]) -> None:
    say(f"Judge: {report['judge']}\n")
    lines = []
    for each in report["files"]:
        path = Path(each["file"])
        name = str(Path(path.parent.name, path.stem))
        rows = f"{each['rows']:,}" + (f" ({each['errored']:,} errored)" if each["errored"] else "")
        figures = [_cell(each[key]) for key in _FIGURES.values()]
        speed = f"{each['secondsPerRow']:.2f}"
        lines.append(cells(name, rows, *figures, f"{each['uncertain']:,}", speed))
    for folder, means in report["folders"].items():
        figures = [f"{means[key]:.2f}" if key in means else "-" for key in _FIGURES.values()]
        lines.append(cells(f"mean of {Path(folder).name or 'the files'}", "", *figures, "", ""))
    show(Table(["file", "rows", *_FIGURES, "uncertain", "s/row"], lines))

    overall = report["overall"]
    if overall["reliability"]:
        say("\nReliability: the bar is how often the judge was right, and | is how sure it was.")
    for each in overall["reliability"]:
        bar = list(("#" * round(each["observed"] * _PLOT_WIDTH)).ljust(_PLOT_WIDTH + 1))
        bar[round(each["confidence"] * _PLOT_WIDTH)] = "|"
        say(
            f"  {each['low']:.1f}-{each['high']:.1f}  {''.join(bar)}  "
            f"{each['observed']:4.0%} of {each['cases']:,}"
        )
    if sure := overall["rightWhenSure"]:
        say(f"Right when at least {SURE} sure: {_cell(sure)}, of {sure['rows']:,} rows.")


@click.command()
@click.argument("run", default="latest")
@click.option("--metric", help="The metric that the labels are about.  [default: each judged one]")
@click.option(
    "--accuracy",
    type=float,
    default=0.95,
    show_default=True,
    metavar="SHARE",
    help="What a cascade should reach.",
)
@click.option(
    "--second",
    metavar="RUN",
    help="RUN as rescored by a cascade's second judge, to allow for its errors.",
)
@click.option("--no-save", is_flag=True, help="Report, and leave later runs as they are.")
@options.flags("reports")
@options.project
def judge_calibrate(
    run: str,
    metric: str | None,
    accuracy: float,
    second: str | None,
    no_save: bool,
    reports: Sequence[Path],
    as_json: bool,
    **given: Unpack[ProjectOptions],
) -> None:
    """Check the judge's scores in RUN against your labels, and teach it from them.

    What is learnt is cross-validated, and later runs use it only if it is better.
    """
    for path in reports:
        check_report(path, has_tests=False)
    with Project(**given) as project:
        first = Run.of(project.store, run)
        other = Run.of(project.store, second) if second else None
        found = calibrate(
            first, metric, accuracy=accuracy, second=other, save=not no_save, project=project
        )
    document = {"runId": first.id, "metrics": found}
    show_findings(Findings(calibrations=found), document if as_json else None, reports)
