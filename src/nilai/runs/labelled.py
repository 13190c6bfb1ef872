"""Labelled files, and a judge's answer to each of their rows."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from nilai.errors import InputError, JudgeError, RemoteError, nearest_hint
from nilai.formats.cells import Cells, as_passages, structure
from nilai.formats.rows import FORMATS, read_rows
from nilai.judge.protocol import Answer, Judge, Question
from nilai.judge.questions import typed_question
from nilai.metrics.accuracy import answer_accuracy
from nilai.metrics.evaluator import Evaluator
from nilai.metrics.faithfulness import faithfulness
from nilai.metrics.maliciousness import maliciousness
from nilai.metrics.relevancy import answer_relevancy
from nilai.values import as_text, clip

METRICS = {metric.name: metric for metric in (faithfulness, answer_relevancy, maliciousness, answer_accuracy)}
_FOLDER_NAMES = METRICS | {"relevancy": answer_relevancy, "correctness": answer_accuracy}
_COLUMNS = ("state", "question", "expected", "input", "output", "context", "reference", "label", "group", "id")
_SIDES = {
    "true": "true",
    "1": "true",
    "1.0": "true",
    "yes": "true",
    "false": "false",
    "0": "false",
    "0.0": "false",
    "no": "false",
}


class Labelled(NamedTuple):
    """`task` is a question about `given`, or a metric whose arguments `given` holds. `expected` names an option."""

    id: str
    group: str
    task: Question | Evaluator
    given: Any
    expected: str

    @property
    def is_held_out(self) -> bool:
        """True for half of all groups. The local judge's coefficients are fitted on the other half."""
        return sha256(self.group.encode(errors="replace")).digest()[0] % 2 == 1

    async def ask(self, judge: Judge) -> Answer:
        if isinstance(self.task, Question):
            return (await judge.ask(self.given, {"question": self.task}))["question"]
        score = await self.task(**self.given, judge=judge)
        return Answer.boolean(score.value, uncertain=score.uncertain)


def labelled_files(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the data files in it, at any depth."""
    found = []
    for path in paths:
        inside = sorted(file for file in path.rglob("*") if file.suffix.lower() in FORMATS) if path.is_dir() else [path]
        if not inside:
            raise InputError(f"{path} holds no data file ({', '.join(FORMATS)}).")
        found += inside
    return list(dict.fromkeys(found))


def read_labelled(path: Path, metric: str | None = None) -> list[Labelled]:
    """Rows with `expected` are typed questions. Rows with `label` are for `metric`, or the one the folder names."""
    if metric is not None and (metric := metric.removeprefix("genkitEval/")) not in METRICS:
        raise InputError(f"--metric {metric!r} is not a metric that can be measured. {nearest_hint(metric, METRICS)}")
    evaluator = _FOLDER_NAMES.get(metric or path.resolve().parent.name)
    rows = list(_rows(path, evaluator))
    if not rows:
        raise InputError(f"{path} has no rows.")
    return rows


def _rows(path: Path, evaluator: Evaluator | None) -> Iterator[Labelled]:
    for where, row in read_rows(path, columns=_COLUMNS):
        if not isinstance(row, dict) or not row.keys() & {"label", "expected"}:
            raise InputError(f"{where} has no label. Give it `label` (0 or 1), or `state`, `question` and `expected`.")
        name = as_text(row.get("id", row.get("testCaseId", where)))
        task, given, expected = _metric_row(row, where, evaluator) if "label" in row else _typed_row(row, where)
        yield Labelled(name, as_text(row.get("group") or name), task, given, expected)


def _metric_row(row: dict[str, Any], where: str, evaluator: Evaluator | None) -> tuple[Evaluator, Any, str]:
    if evaluator is None:
        raise InputError(f"{where}: say which metric its label is for, with --metric ({', '.join(METRICS)}).")
    given = {field: row[field] for field in evaluator.reads if field in row and field != "judge"}
    if "context" in given:
        given["context"] = as_passages(given["context"]) or []
    if missing := [field for field in evaluator.needs if field not in given and field != "judge"]:
        raise InputError(f"{where} has no {missing[0]}, which {evaluator.name} needs.")
    return evaluator, given, _side(row["label"], f"{where}: label")


def _typed_row(row: dict[str, Any], where: str) -> tuple[Question, Any, str]:
    if missing := [field for field in ("state", "question") if field not in row]:
        raise InputError(f"{where} has `expected` but no {missing[0]}.")
    written = (structure(row["question"]) if isinstance(row, Cells) else None) or row["question"]
    question = typed_question(written, (f"{where}: question",))
    if question.type == "boolean":
        return question, row["state"], _side(row["expected"], f"{where}: expected")
    if (expected := as_text(row["expected"])) not in question.options:
        raise InputError(f"{where}: expected is {clip(expected, 60)!r}. {nearest_hint(expected, question.options)}")
    return question, row["state"], expected


def _side(value: Any, where: str) -> str:
    if (side := _SIDES.get(as_text(value).strip().lower())) is None:
        raise InputError(f"{where} is {clip(as_text(value), 60)!r}. It must be 1 or 0, or true or false.")
    return side


async def ask_rows(judge: Judge, rows: Sequence[Labelled], on_answer: Callable[[], None]) -> list[Answer | str]:
    """For each row its answer, or why there is none."""
    outcomes: list[Answer | str] = [""] * len(rows)
    waiting = iter(enumerate(rows))

    async def work() -> None:
        for place, row in waiting:
            try:
                outcomes[place] = await row.ask(judge)
            except (JudgeError, RemoteError) as error:
                outcomes[place] = str(error)
            on_answer()

    try:
        await asyncio.gather(*(work() for _ in range(16 if judge.is_local else 128)))
    finally:
        await judge.aclose()
    return outcomes
