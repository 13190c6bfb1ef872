"""Asks a judge about each row of a labelled file, and measures how well the two agree."""

import asyncio
import random
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nilai.errors import InputError, JudgeError, RemoteError, Skip, nearest_hint
from nilai.evaluators.builtin.judged import (
    answer_accuracy,
    answer_relevancy,
    faithfulness,
    maliciousness,
)
from nilai.evaluators.evaluator import Evaluator
from nilai.formats.cells import Cells, as_passages, structure
from nilai.formats.rows import FORMATS, read_rows
from nilai.judge.protocol import Answer, Judge, Question
from nilai.judge.questions import typed_question
from nilai.run_records import metric_name
from nilai.stats.agreement import (
    auc,
    balanced_accuracy,
    calibration_error,
    group_bootstrap,
    reliability_bins,
)
from nilai.stats.intervals import share_interval
from nilai.values import as_text, clip

METRICS = {
    metric.name: metric
    for metric in (faithfulness, answer_relevancy, maliciousness, answer_accuracy)
}
_FOLDER_NAMES = METRICS | {"relevancy": answer_relevancy, "correctness": answer_accuracy}
_COLUMNS = (
    "state",
    "question",
    "expected",
    "input",
    "output",
    "context",
    "reference",
    "label",
    "group",
    "id",
)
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

_AVERAGED = ("accuracy", "balancedAccuracy", "auc", "calibrationError")

SURE = 0.9

Rows = NDArray[np.intp]


class LabelledRow(NamedTuple):
    """`task` is a question about `given`, or a metric with those arguments.

    `expected` names an option.
    """

    id: str
    group: str
    task: Question | Evaluator
    given: Any
    expected: str

    @property
    def is_held_out(self) -> bool:
        """True for a fixed half of all groups, so that a judge can be tuned on the other half."""
        return sha256(self.group.encode(errors="replace")).digest()[0] % 2 == 1

    async def ask(self, judge: Judge) -> Answer:
        if isinstance(self.task, Question):
            return (await judge.ask(self.given, {"question": self.task}))["question"]
        score = await self.task(**self.given, judge=judge)
        return Answer.boolean(score.value, uncertain=score.uncertain)


class AnsweredFile(NamedTuple):
    path: Path
    rows: list[LabelledRow]
    outcomes: list[Answer | str]  # For each row its answer, or why there is none.
    seconds: float


def labelled_files(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the data files in it, at any depth."""
    found = []
    for path in paths:
        if path.is_dir():
            inside = sorted(file for file in path.rglob("*") if file.suffix.lower() in FORMATS)
        else:
            inside = [path]
        if not inside:
            raise InputError(f"{path} holds no data file ({', '.join(FORMATS)}).")
        found += inside
    return list(dict.fromkeys(found))


def read_labelled(path: Path, metric: str | None = None) -> list[LabelledRow]:
    """A row with `expected` is a typed question. A `label` is for `metric`, or the folder's."""
    if metric is not None and (metric := metric_name(metric)) not in METRICS:
        raise InputError(f"--metric {metric!r} cannot be measured. {nearest_hint(metric, METRICS)}")
    evaluator = _FOLDER_NAMES.get(metric or path.resolve().parent.name)
    rows = list(_rows(path, evaluator))
    if not rows:
        raise InputError(f"{path} has no rows.")
    return rows


def chosen_rows(
    path: Path, metric: str | None, limit: int | None, *, held_out: bool
) -> list[LabelledRow]:
    rows = [row for row in read_labelled(path, metric) if row.is_held_out or not held_out]
    if not rows:
        raise InputError(f"{path} has no held-out rows. Leave out --held-out.")
    return rows if limit is None or limit >= len(rows) else random.Random(0).sample(rows, limit)


def _rows(path: Path, evaluator: Evaluator | None) -> Iterator[LabelledRow]:
    for where, row in read_rows(path, columns=_COLUMNS):
        if not isinstance(row, dict) or not row.keys() & {"label", "expected"}:
            raise InputError(
                f"{where} has no label. "
                "Give it `label` (0 or 1), or `state`, `question` and `expected`."
            )
        name = as_text(row.get("id", row.get("testCaseId", where)))
        read = _metric_row(row, where, evaluator) if "label" in row else _typed_row(row, where)
        yield LabelledRow(name, as_text(row.get("group") or name), *read)


def _metric_row(
    row: dict[str, Any], where: str, evaluator: Evaluator | None
) -> tuple[Evaluator, Any, str]:
    if evaluator is None:
        raise InputError(
            f"{where}: say which metric its label is for, with --metric ({', '.join(METRICS)})."
        )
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
        raise InputError(
            f"{where}: expected is {clip(expected, 60)!r}. "
            f"{nearest_hint(expected, question.options)}"
        )
    return question, row["state"], expected


def _side(value: Any, where: str) -> str:
    if (side := _SIDES.get(as_text(value).strip().lower())) is None:
        raise InputError(
            f"{where} is {clip(as_text(value), 60)!r}. It must be 1 or 0, or true or false."
        )
    return side


async def ask_rows(
    judge: Judge, rows: Sequence[LabelledRow], on_answer: Callable[[], None]
) -> list[Answer | str]:
    """For each row its answer, or why there is none."""
    outcomes: list[Answer | str] = [""] * len(rows)
    waiting = iter(enumerate(rows))

    async def work() -> None:
        for place, row in waiting:
            try:
                outcomes[place] = await row.ask(judge)
            except (JudgeError, RemoteError, Skip) as error:
                outcomes[place] = str(error)
            on_answer()

    try:
        await asyncio.gather(*(work() for _ in range(judge.states_at_once)))
    finally:
        await judge.aclose()
    return outcomes


def predicted(answer: Answer) -> str:
    """As a metric's threshold has it, an even boolean counts as true."""
    if answer.type != "boolean":
        return answer.choice
    return "true" if answer.probability >= 0.5 else "false"


def answer_rows(files: Sequence[AnsweredFile]) -> Iterator[dict[str, Any]]:
    for file in files:
        for row, outcome in zip(file.rows, file.outcomes, strict=True):
            known = {"file": str(file.path), "id": row.id, "expected": row.expected}
            if isinstance(outcome, str):
                yield known | {"error": outcome}
                continue
            yield known | {
                "right": predicted(outcome) == row.expected,
                "predicted": predicted(outcome),
                "probabilities": outcome.probabilities,
                "uncertain": outcome.uncertain,
            }


def accuracy_report(files: Sequence[AnsweredFile]) -> dict[str, Any]:
    """The figures of each file, their means in each folder, and the figures of all rows."""
    by_file = []
    by_folder: dict[str, list[dict[str, Any]]] = {}
    for path, rows, outcomes, seconds in files:
        figures = measure(rows, outcomes)
        by_file.append({"file": str(path), **figures, "secondsPerRow": seconds / len(rows)})
        by_folder.setdefault(str(path.parent), []).append(figures)
    folders = {folder: _means(each) for folder, each in by_folder.items() if len(each) > 1}
    all_rows = [row for file in files for row in file.rows]
    all_outcomes = [outcome for file in files for outcome in file.outcomes]
    return {"files": by_file, "folders": folders, "overall": measure(all_rows, all_outcomes)}


def _means(files: list[dict[str, Any]]) -> dict[str, float]:
    """Every file counts alike, however many rows it has."""
    shared = [key for key in _AVERAGED if all(each[key] for each in files)]
    return {key: fmean(each[key]["value"] for each in files) for key in shared}


def measure(rows: Sequence[LabelledRow], outcomes: Sequence[Answer | str]) -> dict[str, Any]:
    """Each figure is `{value, interval}` or None. Rows with no answer are only counted."""
    answered = [
        (row, answer)
        for row, answer in zip(rows, outcomes, strict=True)
        if isinstance(answer, Answer)
    ]
    errors = [outcome for outcome in outcomes if isinstance(outcome, str)]
    counts = {
        "rows": len(rows),
        "errored": len(errors),
        "firstError": errors[0] if errors else None,
    }
    groups = [row.group for row, _ in answered]
    expected = np.array([row.expected for row, _ in answered], object)
    guessed = np.array([predicted(answer) for _, answer in answered], object)
    confidence = np.array([max(answer.probabilities.values()) for _, answer in answered])
    is_boolean = np.array([answer.type == "boolean" for _, answer in answered], bool)
    chance = np.array([answer.probabilities.get("true", 0.0) for _, answer in answered])
    is_uncertain = np.array([answer.uncertain for _, answer in answered], bool)
    is_right, is_true = expected == guessed, expected == "true"

    def figure(statistic: Callable[[Rows], float | None]) -> dict[str, Any] | None:
        value = statistic(np.arange(len(answered))) if answered else None
        if value is None:
            return None
        interval = group_bootstrap(statistic, groups)
        return {
            "value": value,
            "interval": interval if interval and interval[0] < interval[1] else None,
        }

    def share(hits: NDArray[Any], among: NDArray[Any]) -> dict[str, Any] | None:
        found = figure(lambda at: float(hits[at][among[at]].mean()) if among[at].any() else None)
        # Resampling cannot show doubt when every row agrees.
        if found and found["value"] in (0, 1):
            count = len({group for group, is_in in zip(groups, among, strict=True) if is_in})
            found["interval"] = share_interval(found["value"] * count, count)
        return found and found | {"rows": int(among.sum())}

    accuracy = share(is_right, np.ones(len(answered), bool))
    is_metric = all(isinstance(row.task, Evaluator) for row in rows)
    shortness = np.array(
        [-len(str(row.given["output"])) if is_metric else 0 for row, _ in answered]
    )
    balanced = accuracy
    if not is_right.all():
        balanced = figure(lambda at: balanced_accuracy(guessed[at], expected[at]))
    return counts | {
        "accuracy": accuracy,
        "balancedAccuracy": balanced,
        "auc": figure(lambda at: auc(chance[at][is_boolean[at]], is_true[at][is_boolean[at]])),
        "calibrationError": figure(lambda at: calibration_error(confidence[at], is_right[at])),
        "rightWhenSure": share(is_right, confidence >= SURE),
        "falsePositiveRate": share(~is_right, is_boolean & ~is_true),
        "shortnessAuc": auc(shortness, is_true) if is_metric else None,
        "errorsMarkedUncertain": share(is_uncertain, ~is_right),
        "uncertain": int(is_uncertain.sum()),
        "reliability": [each._asdict() for each in reliability_bins(confidence, is_right)],
    }
