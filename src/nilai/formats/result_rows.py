"""Results, read back from the rows that we or Genkit exported."""

from collections.abc import Iterator
from typing import Any

import msgspec

from nilai.errors import InputError
from nilai.formats.disk import PathLike
from nilai.formats.export import EVALUATOR_PREFIX
from nilai.records import ABSENT, Outcome, Result, Sample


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


def read_result_rows(path: PathLike) -> Iterator[tuple[Result, Any]]:
    """The results in a file of ours or of Genkit's, each with its row, which has any stamps."""
    from nilai.formats.cells import Cells
    from nilai.formats.flat_rows import unflatten
    from nilai.formats.rows import read_rows

    for position, (where, given) in enumerate(read_rows(path, columns=["testCaseId"])):
        row = unflatten(given) if type(given) is Cells else given
        yield parse_result(row, position, where), row
