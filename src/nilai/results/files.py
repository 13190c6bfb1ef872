"""A run as a result file, and a result file as a run, so that a baseline can be committed.

A file that exists is replaced only if nothing in it would be lost.
"""

import os
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import islice
from pathlib import Path
from typing import Any, Final

import msgspec

from nilai.errors import InputError, UsageError
from nilai.formats.disk import FilePath
from nilai.formats.export import write_results
from nilai.formats.genkit_rows import read_result_rows
from nilai.formats.rows import read_rows
from nilai.records import Result
from nilai.results.summary import Summary
from nilai.run_records import EvaluatorInfo, RunRecord, RunSpec, metric_name
from nilai.store.database import Store
from nilai.store.results import add_results
from nilai.store.runs import create_run, publish_run
from nilai.values import fingerprint
from nilai.versions.digests import abridged

FILE_KIND: Final = "file"
_BATCH = 1000
_OF_AN_ANSWER = {"output", "error", "metrics", "traceIds"}


def scorer_version(info: EvaluatorInfo) -> str:
    """Equal for the same evaluator, judge and calibration. Empty if those are unknown."""
    if info.judge_identity is None:
        return info.identity
    curve = info.calibration and (info.calibration.slope, info.calibration.intercept)
    return fingerprint([info.identity, info.judge_identity, curve], size=6)


def export_run(
    record: RunRecord,
    results: Iterable[Result],
    metrics: Sequence[str],
    path: FilePath,
    format: str | None = None,
) -> None:
    """Each score says what made it, so that the file can serve as a baseline."""
    stamps: dict[str, dict[str, Any]] = {}
    for info in record.spec.evaluators:
        stamp = {"version": scorer_version(info), "lowerIsBetter": info.direction == "lower"}
        stamp["copyOf"] = info.is_spending and info.copy_of
        stamp["judgeModels"] = info.judge_models
        stamp["files"] = abridged(info.files)
        stamps[info.name] = {key: value for key, value in stamp.items() if value}
    write_results(path, results, metrics=metrics, format=format, stamps=stamps)


def export_over_input(
    record: RunRecord, results: Iterable[Result], metrics: Sequence[str], path: FilePath
) -> None:
    """The file's rows were scored again. It keeps its scores from any other evaluator."""
    infos: dict[str, EvaluatorInfo] = {}
    own = {info.name for info in record.spec.evaluators}
    others = {
        (result.sample.case_id, result.sample.repeat): kept
        for result in _read(path, infos)
        if (kept := [each for each in result.outcomes if each.evaluator not in own])
    }

    def completed(result: Result) -> Result:
        result.outcomes += others.get((result.sample.case_id, result.sample.repeat), ())
        return result

    record = deepcopy(record)
    record.spec.evaluators += [info for name, info in infos.items() if name not in own]
    names = dict.fromkeys([*metrics, *(each.metric for kept in others.values() for each in kept)])
    export_run(record, map(completed, results), list(names), path)


def load_file(path: FilePath) -> tuple[Store, RunRecord]:
    """The file's results in a store of their own, which is removed when nothing refers to it."""
    folder = tempfile.TemporaryDirectory(prefix="nilai-", ignore_cleanup_errors=True)
    store = Store(folder.name)
    weakref.finalize(store, _discard, store.engine.dispose, folder)
    record = create_run(store, RunSpec(FILE_KIND, source=os.fspath(path)), run_id=os.fspath(path))
    infos: dict[str, EvaluatorInfo] = {}
    rows = _read(path, infos)
    while batch := list(islice(rows, _BATCH)):
        record.total += len(batch)
        record.spec.repeats = max(
            record.spec.repeats, *(result.sample.repeat + 1 for result in batch)
        )
        add_results(store, record.id, batch)
    if not record.total:
        raise InputError(f"{os.fspath(path)} holds no results. Give a file that --output wrote.")
    record.done, record.spec.evaluators = record.total, list(infos.values())
    publish_run(store, record, "finished")
    return store, record


def _discard(close: Callable[[], None], folder: tempfile.TemporaryDirectory[str]) -> None:
    close()
    folder.cleanup()


def _read(path: FilePath, infos: dict[str, EvaluatorInfo]) -> Iterator[Result]:
    for result, row in read_result_rows(path):
        for outcome, metric in zip(result.outcomes, row.get("metrics", ()), strict=True):
            # Genkit names the plugin too, and does not say which way a metric points.
            name = outcome.evaluator = metric_name(outcome.evaluator)
            if name not in infos:
                is_lower = metric.get("lowerIsBetter", name == "maliciousness")
                version = str(metric.get("version", ""))
                infos[name] = EvaluatorInfo(
                    name, version, direction="lower" if is_lower else "higher"
                )
                infos[name].copy_of = str(metric.get("copyOf", "")) or None
                with suppress(msgspec.ValidationError):
                    models = msgspec.convert(metric.get("judgeModels"), dict[str, list[str]])
                    infos[name].judge_models = models
                with suppress(msgspec.ValidationError):
                    infos[name].files = msgspec.convert(metric.get("files"), dict[str, str])
        yield result


class FileKept(UsageError):
    """The file holds more than the run would write, so it stays as it is."""


def is_same_file(first: object, second: object) -> bool:
    """Also under another name. Anything but a path is no file."""
    if not isinstance(first, str | os.PathLike) or not isinstance(second, str | os.PathLike):
        return False
    one, other = Path(first).expanduser(), Path(second).expanduser()
    if os.path.exists(one) and os.path.exists(other):
        return one.is_file() and one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def check_apart(written: FilePath, read: object) -> None:
    if is_same_file(written, read):
        raise UsageError(
            f"{os.fspath(written)} is also the input, and writing would replace it. "
            "Name another file."
        )


def holds_results(path: FilePath) -> bool:
    """Whether the file is one that --output wrote."""
    try:
        return any("metrics" in row for _, row in read_result_rows(path))
    except UsageError:
        return False


def check_holds_one_answer(path: FilePath) -> None:
    """A single answer, which is written as JSON, replaces no code, table, cases or results."""
    if not os.path.isfile(path) or not os.path.getsize(path):
        return
    with suppress(ValueError, RecursionError, OSError):
        held = msgspec.json.decode(Path(path).read_bytes())
        rows = held if isinstance(held, list) else []
        if not any(isinstance(row, dict) and "input" in row for row in rows):
            return
    raise UsageError(
        f"{os.fspath(path)} holds more than an earlier answer. "
        "Name another file, or delete it first."
    )


def check_not_cases(path: FilePath) -> None:
    """Rows with none of the keys that we write are someone's cases, and may be the only copy."""
    if not os.path.isfile(path):
        return
    try:
        rows = [row for _, row in islice(read_rows(path), _BATCH) if row]
    except UsageError:
        return
    if rows and not any(isinstance(row, Mapping) and _OF_AN_ANSWER & set(row) for row in rows):
        raise UsageError(
            f"{os.fspath(path)} holds cases, not results, and writing would replace them. "
            "Name another file, or delete it first."
        )


def check_subset_fits(path: FilePath, results: int) -> None:
    """A run of some cases is no update of a file with more."""
    if not os.path.isfile(path) or not holds_results(path):
        return
    held = sum(1 for _ in read_result_rows(path))
    if held > results:
        raise UsageError(
            f"{os.fspath(path)} holds {held:,} results, and this subset has only {results:,}. "
            "Name another file, or delete it first."
        )


def check_no_loss(path: FilePath, summary: Summary) -> None:
    """Refuse to replace a file that has more finished results without an error than the run."""
    run_id, complete = summary.run_id, summary.cases - summary.unfinished - summary.errored_cases
    if not os.path.isfile(path) or not os.path.getsize(path):
        return
    try:
        held = sum(not (each.pending or each.errored) for each, _ in read_result_rows(path))
        if held <= complete:
            return
    except UsageError:
        pass  # It is another kind of file, so we cannot tell that nothing would be lost.
    raise FileKept(
        f"{os.fspath(path)} is left as it was, because run {run_id} has only {complete:,} complete "
        f"results. To see those: nilai eval:show {run_id} --output ANOTHER_FILE"
    )
