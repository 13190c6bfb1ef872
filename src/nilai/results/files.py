"""A run as a result file, and a result file as a run, so that a baseline can be committed."""

import os
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import islice
from typing import Any

import msgspec

from nilai.errors import InputError
from nilai.formats.disk import FilePath
from nilai.formats.export import write_results
from nilai.formats.genkit_rows import read_result_rows
from nilai.records import Result
from nilai.run_records import EvaluatorInfo, RunRecord, RunSpec, metric_name
from nilai.store.database import Store
from nilai.store.results import add_results
from nilai.store.runs import create_run, publish_run
from nilai.values import fingerprint
from nilai.versions.digests import abridged

_BATCH = 1000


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
    record = create_run(store, RunSpec("file", source=os.fspath(path)), run_id=os.fspath(path))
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
