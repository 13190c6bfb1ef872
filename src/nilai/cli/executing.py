"""Runs a job in the foreground: progress on stderr, and a clean stop on Ctrl-C."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, fields
from typing import Any, Self

import click

from nilai.blocking import run_blocking
from nilai.cli import options
from nilai.cli.output import note
from nilai.cli.progress import showing_progress
from nilai.runs.job import Job
from nilai.runs.run import Run

execution_options = options.stacked(
    options.concurrency,
    options.timeout,
    options.retries,
    click.option("--max-tokens", type=click.IntRange(1), metavar="N", help="Stop, resumably, after N paid tokens."),
    click.option("--max-errors", type=click.IntRange(0), metavar="N", help="Exit 0 with up to N errored cases."),
    click.option("--workers", type=click.IntRange(1), metavar="N", help="Work in N local processes."),
    click.option("--cluster", metavar="ADDRESS", help="Work on a Dask cluster."),
)


class FromFlags:
    @classmethod
    def take(cls, flags: dict[str, Any]) -> Self:
        """Remove this class's own flags. What is left at the end are settings."""
        return cls(**{each.name: flags.pop(each.name) for each in fields(cls) if each.name in flags})  # type: ignore[arg-type]


@dataclass
class Execution(FromFlags):
    max_tokens: int | None = None
    workers: int | None = None
    cluster: str | None = None

    def __post_init__(self) -> None:
        if self.workers or self.cluster:
            from nilai.runs.cluster.connection import check_cluster

            check_cluster(self.cluster, self.workers)

    def run(self, job: Job) -> Run:
        job.max_tokens = self.max_tokens
        if self.workers or self.cluster:
            from nilai.runs.cluster.coordinator import OnCluster

            job.executor = OnCluster(self.cluster, self.workers)
        for notice in job.notices:
            note(notice)
        with redirect_stdout(sys.stderr), _stopping_on_signals(job), showing_progress(job):
            return run_blocking(job.execute())


@contextmanager
def _stopping_on_signals(job: Job) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(number: int, frame: object) -> None:
        job.stop("Interrupted.")
        # A second Ctrl-C also gets through an app that blocks the event loop.
        signal.signal(signal.SIGINT, signal.default_int_handler)

    earlier = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
