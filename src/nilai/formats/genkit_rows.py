"""Cases, samples and results as Genkit's rows, and results read back from such rows."""

from collections.abc import Iterator
from typing import Any

import msgspec

from nilai.errors import InputError
from nilai.formats.disk import FilePath
from nilai.records import ABSENT, Case, Outcome, Result, Sample
from nilai.run_records import EVALUATOR_PREFIX


def case_row(case: Case) -> dict[str, Any]:
    return _row(case.id, case, "metadata")


def sample_row(sample: Sample) -> dict[str, Any]:
    row = _row(sample.case_id, sample, "custom")
    row["traceIds"] = sample.trace_ids
    if sample.repeat:
        row["repeat"] = sample.repeat
    return row


def _row(identifier: str | None, record: Case | Sample, metadata_key: str) -> dict[str, Any]:
    row: dict[str, Any] = {} if identifier is None else {"testCaseId": identifier}
    if record.input is not ABSENT:
        row["input"] = record.input
    if record.output is not ABSENT:
        row["output"] = record.output
    if record.error is not None:
        row["error"] = record.error
    if record.context is not None:
        row["context"] = record.context
    if record.reference is not ABSENT:
        row["reference"] = record.reference
    if record.metadata:
        row[metadata_key] = record.metadata
    if record.tags:
        row["tags"] = record.tags
    if record.trace_ids:
        row["traceIds"] = record.trace_ids
    return row


def result_row(result: Result) -> dict[str, Any]:
    row = sample_row(result.sample)
    row["metrics"] = [_metric(outcome) for outcome in result.outcomes]
    if result.pending:
        row["pending"] = True
    return row


def _metric(outcome: Outcome) -> dict[str, Any]:
    metric: dict[str, Any] = {"evaluator": EVALUATOR_PREFIX + outcome.evaluator}
    if outcome.score_id is not None:
        metric["scoreId"] = outcome.score_id
    if outcome.state == "scored":
        metric["score"] = outcome.value
    elif outcome.state == "skipped":
        metric["skipped"] = True
    metric["status"] = outcome.status
    if outcome.state == "errored":
        metric["error"] = outcome.reason or "The evaluator failed."
    elif outcome.reason is not None:
        metric["rationale"] = outcome.reason
    if outcome.uncertain:
        metric["uncertain"] = True
    if outcome.escalated:
        metric["escalated"] = True
    if outcome.details:
        metric["details"] = outcome.details
    return metric


class _MetricRow(msgspec.Struct, rename="camel"):
    evaluator: str
    score_id: str | None = None
    score: bool | int | float | str | None = None
    status: str | None = None
    rationale: str | None = None
    error: str | None = None
    skipped: bool = False
    uncertain: bool = False
    escalated: bool = False
    details: dict[str, Any] = {}

    def outcome(self) -> Outcome:
        name = self.evaluator.removeprefix(EVALUATOR_PREFIX)
        passed = {"PASS": True, "FAIL": False}.get(self.status or "")
        outcome = Outcome(name, "scored", self.score, passed, self.rationale, self.score_id)
        outcome.uncertain, outcome.escalated = self.uncertain, self.escalated
        outcome.details = self.details
        if self.error:  # Genkit's Python SDK also marks these FAIL, but a crash is no grade.
            outcome.state, outcome.reason = "errored", self.error
            outcome.value = outcome.passed = None
        elif self.skipped or (self.score is None and passed is None):
            outcome.state = "skipped"
        elif self.score is None:
            outcome.value = passed
        return outcome


class _ResultRow(msgspec.Struct, rename="camel"):
    test_case_id: str
    input: Any = ABSENT
    output: Any = ABSENT
    context: list[Any] | None = None
    reference: Any = ABSENT
    error: str | None = None
    trace_ids: list[str] = []
    tags: list[str] = []
    custom: dict[str, Any] = {}
    repeat: int = 0
    metrics: list[_MetricRow] = []
    pending: bool = False


def parse_result(row: Any, position: int, where: str) -> Result:
    """One of our result rows, or one of Genkit's."""
    try:
        read = msgspec.convert(row, _ResultRow)
    except ValueError as error:
        raise InputError(
            f"{where}: not a result row ({error}). Give a file that --output wrote."
        ) from None
    sample = Sample(read.test_case_id, read.input, read.output, read.context, read.reference)
    sample.error, sample.trace_ids, sample.tags = read.error, read.trace_ids, read.tags
    sample.metadata, sample.repeat = read.custom, read.repeat
    return Result(position, sample, [metric.outcome() for metric in read.metrics], read.pending)


def read_result_rows(path: FilePath) -> Iterator[tuple[Result, Any]]:
    """The results in a file of ours or of Genkit's, each with its row, which has any stamps."""
    from nilai.formats.cells import Cells
    from nilai.formats.flat_rows import unflatten
    from nilai.formats.rows import read_rows

    for position, (where, given) in enumerate(read_rows(path, columns=["testCaseId"])):
        row = unflatten(given) if type(given) is Cells else given
        yield parse_result(row, position, where), row
