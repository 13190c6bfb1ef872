"""Brings a .genkit folder or OTLP files into the store. Whatever is there already is left alone."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from nilai.datasets.dataset import Dataset
from nilai.datasets.ids import with_ids
from nilai.errors import InputError, UsageError
from nilai.formats.cases import read_cases
from nilai.formats.disk import open_bytes, read_text
from nilai.formats.genkit_rows import parse_result
from nilai.formats.json_text import json_rows, parse_json
from nilai.genkit.connect import genkit_direction
from nilai.genkit.traces import TraceData, whole_trace
from nilai.records import Case, Outcome, Result, Span, Trace
from nilai.run_records import EVALUATOR_PREFIX, EvaluatorInfo, RunSpec
from nilai.store.database import Store
from nilai.store.datasets import Details, NoSuchDataset, examples_ever_held
from nilai.store.run_edits import has_run, save_finished_run
from nilai.store.traces import add_spans, add_traces
from nilai.tracing.otlp import Batch, from_json, from_protobuf
from nilai.values import encode

T = TypeVar("T")

MAX_PROTOBUF_BYTES = 256 << 20

_GENKIT_FOLDERS = ("datasets", "evals", "traces")
_PROTOBUF_ENDINGS = (".pb", ".binpb", ".proto", ".protobuf", ".bin")
_JSON_ENDINGS = (".json", ".jsonl", ".ndjson")
_BATCH_SPANS = 2000
_OTHER_SIGNALS = {"resourceLogs", "resourceMetrics"}  # OTLP too, but not traces.


@dataclass
class Imported:
    """Counts by kind: "datasets", "runs" and "traces"."""

    found: Counter[str] = field(default_factory=Counter)
    new: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class _DatasetInfo(Struct, rename="camel"):
    dataset_type: str = "FLOW"
    target_action: str | None = None
    schema: dict[str, dict[str, Any] | None] | None = None
    metric_refs: list[str] | None = None

    @property
    def details(self) -> Details | None:
        schemas = self.schema or {}
        details = Details(
            schemas.get("inputSchema") or None,
            schemas.get("referenceSchema") or None,
            [name.removeprefix(EVALUATOR_PREFIX) for name in self.metric_refs or ()],
        )
        return None if details == Details() else details


class _RunKey(Struct, rename="camel"):
    eval_run_id: str
    created_at: datetime
    action_ref: str | None = None
    action_config: Any = None
    dataset_id: str | None = None
    dataset_version: int | None = None
    metrics_metadata: dict[str, dict[str, Any]] | None = None


class _StoredRun(Struct, rename="camel"):
    key: _RunKey
    results: list[Any]
    metrics_metadata: dict[str, dict[str, Any]] | None = None


class Importer:
    """One unreadable file is noted in `imported.problems`, and the rest still come in."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._spans: list[Span] = []
        self._traces: list[Trace] = []
        self._trace_ids: set[str] = set()
        self.imported = Imported()

    def bring(self, path: Path) -> None:
        if not (steps := list(self._steps(path))):
            raise UsageError(f"{path} holds no Genkit datasets, runs or traces, and no OTLP files.")
        for step in steps:
            try:
                step()
            except UsageError as error:
                self.imported.problems.append(str(error))
        self._flush()

    def _steps(self, path: Path) -> Iterator[Callable[[], None]]:
        if not os.path.isdir(path):
            yield partial(self._trace_file, path)
            return
        folder = path / ".genkit" if (path / ".genkit").is_dir() else path
        if not any((folder / name).is_dir() for name in _GENKIT_FOLDERS):
            files = [
                file
                for file in _files(folder)
                if file.suffix.lower() in ("", *_JSON_ENDINGS, *_PROTOBUF_ENDINGS)
            ]
            yield from (partial(self._trace_file, file) for file in files)
            return
        for name, step in (("datasets", self._dataset), ("evals", self._run)):
            files = [
                file
                for file in _files(folder / name)
                if file.suffix == ".json" and file.name != "index.json"
            ]
            yield from (partial(step, file) for file in files)
        yield from (partial(self._trace_file, file) for file in _files(folder / "traces"))

    def _dataset(self, path: Path) -> None:
        index = path.with_name("index.json")
        info = (_read(index, dict[str, _DatasetInfo]) if index.exists() else {}).get(
            path.stem, _DatasetInfo()
        )
        cases = list(with_ids(read_cases(path), str(path)))
        try:
            dataset = Dataset.open(path.stem, store=self._store)
        except NoSuchDataset:
            is_model, action = info.dataset_type == "MODEL", info.target_action or ""
            target = action if action.startswith("/flow/") and not is_model else None
            try:
                Dataset.create(
                    path.stem,
                    cases,
                    type="model" if is_model else "flow",
                    target=target,
                    details=info.details,
                    store=self._store,
                )
            except InputError as error:
                raise InputError(f"{path}: {error}") from None
            self.imported.new["datasets"] += 1
            if info.dataset_type == "EXECUTABLE_PROMPT":
                note = f"Dataset {path.stem} is a flow dataset here. Call its prompt from a flow."
                self.imported.notes.append(note)
        else:
            # Only what changed in Genkit since the last import, so that edits made here stay.
            held = examples_ever_held(self._store, dataset.id)
            before = dataset.version
            if changed := [case for case in cases if encode(case).decode() not in held]:
                dataset.merge(changed)
            if info.details != dataset.info.details:
                dataset.describe(info.details)
            if dataset.version != before:
                self.imported.new["datasets"] += 1
        self.imported.found["datasets"] += 1

    def _run(self, path: Path) -> None:
        if not has_run(self._store, path.stem):
            run = _read(path, _StoredRun)
            results = [
                parse_result(row, place, f"{path}, result {place + 1}")
                for place, row in enumerate(run.results)
            ]
            names = list(
                dict.fromkeys(
                    outcome.evaluator for result in results for outcome in result.outcomes
                )
            )
            _repair(results, names)
            rows = [(_case_of(result, is_raw=not run.key.action_ref), result) for result in results]
            created = run.key.created_at.timestamp()
            self.imported.new["runs"] += save_finished_run(
                self._store, run.key.eval_run_id, created, _spec(run, names), rows
            )
        self.imported.found["runs"] += 1

    def _trace_file(self, path: Path) -> None:
        """Genkit's TraceData, or OTLP export requests: one in protobuf, or any number in JSON."""
        if path.suffix.lower() in _PROTOBUF_ENDINGS:
            with open_bytes(path, str(path)) as file:
                data = file.read(MAX_PROTOBUF_BYTES + 1)
            if len(data) > MAX_PROTOBUF_BYTES:
                raise InputError(
                    f"{path} is over {MAX_PROTOBUF_BYTES >> 20} MiB. "
                    "Split it, or export JSON Lines."
                )
            self._add_batch(partial(from_protobuf, data), str(path))
            return
        line = None
        for line, value in json_rows(path, str(path), lines=True):
            where = f"{path}, line {line}"
            if isinstance(value, dict) and "resourceSpans" in value:
                self._add_batch(partial(from_json, value), where)
            elif isinstance(value, dict) and isinstance(value.get("spans"), dict):
                trace = _convert(value, TraceData, where)
                if trace.spans:
                    self._traces.append(whole_trace(trace.trace_id, trace.spans.values()))
            elif not isinstance(value, dict) or _OTHER_SIGNALS.isdisjoint(value):
                raise InputError(
                    f"{where}: not an OTLP request or a Genkit trace. "
                    "For cases, use dataset:import."
                )
            if len(self._spans) + 10 * len(self._traces) >= _BATCH_SPANS:
                self._flush()
        if line is None:
            raise InputError(f"{path} is empty.")

    def _add_batch(self, decode: Callable[[], Batch], where: str) -> None:
        try:
            batch = decode()
        except InputError as error:
            raise InputError(f"{where}: {error}") from None
        self._spans += batch.spans
        if batch.rejected:
            self.imported.problems.append(
                f"{where}: {batch.rejected:,} spans have no valid ids in hex, and were left out."
            )

    def _flush(self) -> None:
        self._trace_ids.update(
            (span.trace_id for span in self._spans), (trace.id for trace in self._traces)
        )
        self.imported.found["traces"] = len(self._trace_ids)
        self.imported.new["traces"] += add_spans(self._store, self._spans, is_live=False)
        self.imported.new["traces"] += add_traces(self._store, self._traces, is_live=False)
        self._spans, self._traces = [], []


def _files(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return [entry for entry in entries if entry.is_file() and not entry.name.startswith(".")]


def _read(path: Path, shape: type[T]) -> T:
    return _convert(parse_json(read_text(path), str(path)), shape, str(path))


def _convert(value: Any, shape: type[T], where: str) -> T:
    try:
        return msgspec.convert(value, shape)
    except ValueError as error:  # Half a surrogate pair raises no ValidationError.
        raise InputError(f"{where}: not as Genkit writes it ({error}).") from None


def _repair(results: list[Result], evaluators: list[str]) -> None:
    """Make ids and metrics unique, and count a failed case beside every mean."""
    ids: Counter[str] = Counter()
    for result in results:
        case_id = result.sample.case_id
        ids[case_id] += 1
        if ids[case_id] > 1:
            result.sample.case_id = f"{case_id}-{ids[case_id]}"
        if result.sample.error is not None and not result.outcomes:
            result.outcomes = [
                Outcome(name, "errored", reason="The case has an error.") for name in evaluators
            ]
        metrics: Counter[str] = Counter()
        for outcome in result.outcomes:
            metrics[outcome.metric] += 1
            if (count := metrics[outcome.metric]) > 1:
                outcome.score_id = f"{outcome.score_id}-{count}" if outcome.score_id else str(count)
            if outcome.passed is None and isinstance(outcome.value, bool):
                outcome.passed = outcome.value


def _case_of(result: Result, *, is_raw: bool) -> Case:
    sample = result.sample
    case = Case(sample.input, sample.reference, sample.case_id, metadata=sample.metadata)
    if is_raw:
        case.output, case.context = sample.output, sample.context
        case.error, case.trace_ids = sample.error, sample.trace_ids
    return case


def _spec(run: _StoredRun, evaluators: list[str]) -> RunSpec:
    key, about = run.key, run.metrics_metadata or run.key.metrics_metadata or {}
    kind, _, target = (key.action_ref or "/raw").removeprefix("/").partition("/")
    spec = RunSpec("raw" if kind == "raw" else "app", target or None)
    spec.target_kind = "model" if kind == "model" else "flow"
    spec.target_config = key.action_config if isinstance(key.action_config, dict) else {}
    spec.source = "Genkit"
    if key.dataset_id:
        spec.source = f"Genkit's {key.dataset_id}, version {key.dataset_version}"
    spec.notes = ["Imported from Genkit, whose own evaluators gave these scores."]
    for name in evaluators:
        definition = str(about.get(name, {}).get("definition") or "")
        info = EvaluatorInfo(name, "genkit", "genkit", definition, genkit_direction(name))
        spec.evaluators.append(info)
    return spec
