"""Finds the run to compare with, and checks that its scores mean the same."""

import os
import shlex
from os import PathLike
from pathlib import Path

from nilai.errors import InputError, UsageError
from nilai.results.files import FILE_KIND, load_file, scorer_version
from nilai.results.run import Run
from nilai.run_records import EvaluatorInfo, RunRecord, RunSpec
from nilai.store.database import Store
from nilai.store.runs import list_runs

RunLike = Run | str | PathLike[str]


class Mismatch(UsageError):
    """The two runs were not scored alike."""

    def __init__(self, reasons: list[str], baseline: RunRecord, candidate: RunSpec) -> None:
        self.reasons = reasons
        again = ["eval:rescore", baseline.id]
        if baseline.spec.kind == FILE_KIND:
            names = ",".join(info.name for info in candidate.evaluators)
            again = ["eval:run", baseline.id, "--evaluators", names, "--output", baseline.id]
        if any(info.judge for info in candidate.evaluators):
            again += ["--judge", candidate.settings.get("judge", "local")]
        super().__init__(
            f"These scores cannot be compared: {'; '.join(reasons)}.\n"
            "Score the baseline's saved answers again, which calls no app:\n"
            f"  nilai {shlex.join(again)}\n"
            "eval:compare --rescore does that and compares. --allow-mismatch compares the scores as they are."
        )


def open_run(store: Store, given: RunLike) -> Run:
    """A run, a stored run's id, "latest", or a file that --output wrote."""
    if isinstance(given, Run):
        return given
    if (
        isinstance(given, str)
        and not Path(given).suffix[1:].isalnum()
        and not os.path.dirname(given)
    ):
        return Run.of(store, given)
    if not os.path.exists(os.path.expanduser(given)):
        raise InputError(
            f"There is no file {os.fspath(given)}. Write a baseline with: nilai eval:show RUN --output FILE"
        )
    file_store, record = load_file(given)
    return Run.many(file_store, [record])[0]


def run_before(run: Run) -> Run:
    offset = 0
    while page := list_runs(run.store, limit=100, offset=offset):
        if earlier := [record for record in page if record.created < run.record.created]:
            return Run.many(run.store, earlier[:1])[0]
        offset += len(page)
    raise UsageError(f"There is no run before {run.id} to compare it with. Name a baseline.")


def check_comparable(baseline: RunRecord, candidate: RunSpec) -> None:
    if reasons := mismatches(baseline.spec, candidate):
        raise Mismatch(reasons, baseline, candidate)


def mismatches(baseline: RunSpec, candidate: RunSpec) -> list[str]:
    """Each way in which the same answer could have got another score."""
    earlier = {info.name: info for info in baseline.evaluators if info.identity}
    found: dict[str, list[str]] = {}
    for now in candidate.evaluators:
        if (
            (then := earlier.get(now.name))
            and now.identity
            and scorer_version(then) != scorer_version(now)
        ):
            is_detailed = FILE_KIND not in (baseline.kind, candidate.kind)
            what = (
                _what_changed(then, now)
                if is_detailed
                else "the judge, version or calibration changed"
            )
            found.setdefault(what, []).append(now.name)
    return [f"{what} for {', '.join(names)}" for what, names in found.items()]


def _what_changed(then: EvaluatorInfo, now: EvaluatorInfo) -> str:
    if then.judge_identity != now.judge_identity:
        old, new = (
            (then.judge, now.judge)
            if then.judge != now.judge
            else (then.judge_identity, now.judge_identity)
        )
        return f"the judge changed from {old or 'none'} to {new or 'none'}"
    if then.identity != now.identity:
        return f"the evaluator's {'version' if then.version != now.version else 'settings'} changed"
    old, new = (
        f"version {info.calibration.version}" if info.calibration else "none"
        for info in (then, now)
    )
    return f"the calibration changed from {old} to {new}"
