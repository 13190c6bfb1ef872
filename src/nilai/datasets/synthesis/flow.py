"""The flow `synthesizeQuestions`, which every project has."""

import sys
from typing import Any

from nilai.config import Settings, parse_section
from nilai.datasets.synthesis.job import Order, SynthesisJob
from nilai.datasets.synthesis.questions import check_model
from nilai.errors import NilaiError
from nilai.formats.export import case_row
from nilai.judge.protocol import Judge
from nilai.store.database import Store
from nilai.targets.function import FunctionTarget
from nilai.targets.target import Target
from nilai.tracing.capture import place


def synthesis_flow(settings: Settings, store: Store, judge: Judge) -> Target:
    """Its input is a file, a list of files or an `Order`. Its output is a list of cases."""
    check_model(settings)

    async def synthesizeQuestions(files: str | list[str] | dict[str, Any]) -> list[dict[str, Any]]:
        listed = [files] if isinstance(files, str) else files
        given = listed if isinstance(listed, dict) else {"files": listed}
        order = parse_section(given, Order, "the input of synthesizeQuestions")
        cases, report = await SynthesisJob(settings, store, judge, _tell).run(order)
        _tell("\n".join([*report.lines(), *report.problems()]))
        if not cases:
            raise NilaiError("No question was fit to keep. Try a stronger model.")
        if not report.is_sound and (capture := place.get()[0]):
            # flow:run writes the cases, and exits 3.
            capture.trace().root.attributes["nilai.incomplete"] = True
        return [case_row(case) for case in cases]

    target = FunctionTarget(synthesizeQuestions)
    target.has_own_deadlines = True
    return target


def _tell(text: str) -> None:
    print(
        "".join(char if char.isprintable() or char == "\n" else "\ufffd" for char in text),
        file=sys.stderr,
    )
