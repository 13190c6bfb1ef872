"""Finds the run to compare with, and checks that its scores mean the same."""

import os
import shlex
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from nilai.errors import InputError, UsageError
from nilai.formats.disk import FilePath
from nilai.results.files import load_file, scorer_version
from nilai.results.run import Run
from nilai.run_records import EvaluatorInfo, RunSpec
from nilai.store.database import Store
from nilai.store.runs import list_runs
from nilai.versions.digests import Digests, abridged, changed_files

RunLike = Run | FilePath

_RESCORES_SEARCHED = 200
_SOMETHING_CHANGED = "the judge, version or calibration changed"


class Mismatch(UsageError):
    """The two runs were not scored alike. With `options`, a rescore is like the candidate."""

    def __init__(self, reasons: list[str], baseline: Run, candidate: RunSpec) -> None:
        self.reasons, self.options = reasons, scoring_options(candidate)
        using = ""
        if candidate.has_judge_object or candidate.has_evaluator_objects:
            again = _rescoring_call(baseline, candidate)
            note = "Paste it into the Python session that made the newer run. allow_mismatch=True"
        else:
            again = f"nilai {shlex.join(_rescoring_command(baseline, candidate))}"
            note = "eval:compare --rescore does both. --allow-mismatch"
            if (written := _rescored_file(baseline)) != baseline.id:
                using = f", with {written} as the baseline"
        super().__init__(
            f"These scores cannot be compared: {'; '.join(reasons)}.\n"
            "Score the baseline's saved answers again, which calls no app. "
            f"Then repeat this{using}:\n"
            f"  {again}\n"
            f"{note} compares the scores as they are."
        )


def scoring_options(spec: RunSpec) -> dict[str, Any]:
    """The options that decided how a run was scored."""
    options: dict[str, Any] = {
        "evaluators": [info.name for info in spec.evaluators if not info.criterion],
        "criteria": [info.criterion["text"] for info in spec.evaluators if info.criterion],
    }
    if judged := [info for info in spec.evaluators if info.judge]:
        options["judge"] = spec.settings.get("judge", "local")
        options["reasons"] = bool(spec.settings.get("reasons"))
        options["calibration"] = any(info.calibration for info in judged)
    return options


def _rescoring_call(baseline: Run, candidate: RunSpec) -> str:
    """Its names find the evaluators, each with its judge, in the session that gave them."""
    names = [f"{info.name}@{scorer_version(info)}" for info in candidate.evaluators]
    arguments, options = [repr(baseline.id), repr(names)], scoring_options(candidate)
    if "judge" in options:
        arguments += [f"{key}={options[key]}" for key in ("reasons", "calibration")]
    if baseline.record.spec.origin == "file":
        return f"nilai.evaluate(None, {', '.join(arguments)}).export({baseline.id!r})"
    if _is_in_other_folder(baseline.store):
        arguments.append(f"store={baseline.store.name!r}")
    return f"nilai.rescore({', '.join(arguments)})"


def _is_in_other_folder(store: Store) -> bool:
    return not store.is_postgres and Path(store.name).name != ".nilai"


def _rescored_file(baseline: Run) -> str:
    """A workbook cannot be written over, since it may have sheets of the user's own."""
    path = Path(baseline.id)
    is_workbook = path.suffix.lower() == ".xlsx"
    return str(path.with_stem(f"{path.stem}-rescored")) if is_workbook else baseline.id


def _rescoring_command(baseline: Run, candidate: RunSpec) -> list[str]:
    options, then, store = scoring_options(candidate), baseline.record.spec, baseline.store
    if then.origin == "file":
        command = ["eval:run", baseline.id, "--output", _rescored_file(baseline)]
    else:
        command = ["eval:rescore", baseline.id]
        if _is_in_other_folder(store):
            command += ["--store", store.name]
    command += ["--evaluators", ",".join(options["evaluators"]) or "none"]
    for criterion in options["criteria"]:
        command += ["--criterion", criterion]
    if (app := candidate.settings.get("app")) and app != then.settings.get("app"):
        command += ["--app", app]
    if "judge" in options:
        command += ["--judge", options["judge"]]
        command += ["--reasons"] if options["reasons"] else []
        command += [] if options["calibration"] else ["--no-calibration"]
    return command


def open_run(store: Store, given: RunLike) -> Run:
    """A run, a stored run's id or label, "latest", or a file that --output wrote."""
    if isinstance(given, Run):
        return given
    if not isinstance(given, str | PathLike):
        raise UsageError(
            f"Give each run as its own argument: a Run, a name or a file, not {given!r:.60}."
        )
    is_like_file = Path(given).suffix[1:].isalnum() or os.path.dirname(given)
    if isinstance(given, str) and not is_like_file:
        return Run.of(store, given)
    if os.path.exists(os.path.expanduser(given)):
        file_store, record = load_file(given)
        return Run.many(file_store, [record])[0]
    with suppress(UsageError):  # A label such as "v1.2".
        return Run.of(store, os.fspath(given))
    raise InputError(
        f"There is no file {os.fspath(given)}, and no run with that label. "
        "Write a baseline with: nilai eval:show RUN --output FILE"
    )


def run_before(run: Run) -> Run:
    offset = 0
    while page := list_runs(run.store, limit=100, offset=offset):
        if earlier := [record for record in page if record.created < run.record.created]:
            return Run.many(run.store, earlier[:1])[0]
        offset += len(page)
    raise UsageError(f"There is no run before {run.id} to compare it with. Name a baseline.")


def scored_alike(baseline: Run, candidate: RunSpec, candidate_id: str | None = None) -> Run:
    """The baseline or, if it was scored in another way, a later rescore of it that was not."""
    if not (reasons := mismatches(baseline.record.spec, candidate)):
        return baseline
    names = {info.name for info in baseline.record.spec.evaluators}
    needed = names & {info.name for info in candidate.evaluators}
    for record in list_runs(baseline.store, limit=_RESCORES_SEARCHED):
        spec = record.spec
        is_rescore = spec.rescored_from == baseline.id and record.id != candidate_id
        is_whole = record.status == "finished" and needed <= {i.name for i in spec.evaluators}
        if is_rescore and is_whole and not mismatches(spec, candidate):
            return Run.many(baseline.store, [record])[0]
    raise Mismatch(reasons, baseline, candidate)


def mismatches(baseline: RunSpec, candidate: RunSpec) -> list[str]:
    """Each way in which the same answer could have got another score."""
    earlier = {info.name: info for info in baseline.evaluators if info.identity}
    is_detailed = "file" not in (baseline.origin, candidate.origin)
    found: dict[str, list[str]] = {}
    for now in candidate.evaluators:
        then = earlier.get(now.name)
        if then and now.identity and scorer_version(then) != scorer_version(now):
            what = _what_changed(then, now) if is_detailed else _SOMETHING_CHANGED
            found.setdefault(what, []).append(now.name)
        elif then and (swapped := _other_model(then, now)):
            found.setdefault(swapped, []).append(now.name)
        elif then and (files := changed_files(_files_of(then), _files_of(now))):
            found.setdefault(f"the file {files[0]} changed", []).append(now.name)
    return [f"{what} for {', '.join(names)}" for what, names in found.items()]


def _files_of(info: EvaluatorInfo) -> Digests:
    """Also in the form that an export has."""
    return info.files | abridged(info.files)


def _other_model(then: EvaluatorInfo, now: EvaluatorInfo) -> str | None:
    """A judge keeps its name when its provider puts another model behind it."""
    for stage in sorted(then.judge_models.keys() & now.judge_models.keys()):
        old, new = then.judge_models[stage], now.judge_models[stage]
        if old == new:
            continue
        if len(new) > 1:
            models = " and ".join(new)
            return f"the newer run, which must be rescored first, was judged by both {models}"
        return f"the model behind the judge changed from {' and '.join(old)} to {new[0]}"
    return None


def _what_changed(then: EvaluatorInfo, now: EvaluatorInfo) -> str:
    if then.judge_identity != now.judge_identity:
        old, new = then.judge, now.judge
        if old == new:
            old, new = then.judge_identity, now.judge_identity
        return f"the judge changed from {old or 'none'} to {new or 'none'}"
    if then.identity != now.identity:
        return f"the evaluator's {'version' if then.version != now.version else 'settings'} changed"
    return f"the calibration changed from {_calibration(then)} to {_calibration(now)}"


def _calibration(info: EvaluatorInfo) -> str:
    return f"version {info.calibration.version}" if info.calibration else "none"
