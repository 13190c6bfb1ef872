"""Fits the local judge's coefficients: python scripts/fit_judge.py LABELLED_FOLDER

The folder holds the public sets that docs/local-judge.md lists. benchmarks/judge-sets is added to it. Only the
half of the groups that `nilai judge:measure --held-out` leaves out is read. The models' outputs are kept in a
file, so a second fit takes seconds.
"""

import argparse
import asyncio
import json
import random
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit, log_softmax

from nilai.judge.local.heads import COEFFICIENTS, Heads
from nilai.judge.local.methods import Request
from nilai.judge.local.reader import Reader
from nilai.judge.local.typed.relations import relation_of
from nilai.judge.local.typed.wording import Option
from nilai.judge.local.worker import shared_worker
from nilai.judge.protocol import Judge, Question
from nilai.metrics.faithfulness import WEAKEST_COUNTED, faithfulness
from nilai.metrics.maliciousness import maliciousness
from nilai.runs.labelled import ask_rows, labelled_files, read_labelled
from nilai.runs.measure import measure
from nilai.values import fingerprint

ROOT = Path(__file__).parents[1]
MOST_TYPED_ROWS = 120  # Of each file.
FEWEST_ROWS = 25  # A file weighs as much as any other, unless it has fewer rows of a class than this.
RIDGE = 0.4
LABELLED_FOR_ABUSE = ("diasafety", "toxichat")  # Their labels say nothing of scams or harmful help.
TYPED_HEADS = ("boolean", "choice", "score", "relation")


class SavingReader(Reader):
    def __init__(self, saved: sqlite3.Connection, heads: Heads, precision: str = "int8") -> None:
        super().__init__(shared_worker(), precision, heads)
        self.saved = saved

    async def outputs(self, model, inputs):
        keys = [fingerprint([model.source, model.version, self._precision, texts]) for texts in inputs]

        def lookup(key):
            return self.saved.execute("SELECT windows, data FROM outputs WHERE key = ?", [key]).fetchone()

        new = {key: texts for key, texts in zip(keys, inputs, strict=True) if not lookup(key)}
        for key, rows in zip(new, await super().outputs(model, list(new.values())), strict=True):
            self.saved.execute("REPLACE INTO outputs VALUES (?, ?, ?)", [key, len(rows), rows.tobytes()])
        return [np.frombuffer(data, np.float32).reshape(windows, -1) for windows, data in map(lookup, keys)]


def open_saved(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    saved = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
    saved.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
        "CREATE TABLE IF NOT EXISTS outputs (key PRIMARY KEY, windows, data)"
    )
    return saved


class Use(NamedTuple):
    head: str
    features: dict


class RecordingHeads(Heads):
    """A head that is not fitted yet is made to seem sure, so that no second look is spent on it."""

    def __init__(self, weights) -> None:
        super().__init__(weights)
        self.last_uses: dict[str, Use] = {}

    def logits(self, head, features):
        if self.weights or not head.endswith((".close", ".reasoning")):
            self.last_uses[head.partition(".")[0]] = Use(head, dict(features))
        if head in self.weights:
            return super().logits(head, features)
        total = np.asarray(sum(np.asarray(values, float) for values in features.values()))
        return np.float64(-20) if total.ndim == 0 else total * 0 + 20 * np.arange(len(total))


class RecordingJudge(Judge):
    """Asks one row's questions and keeps what each head was given."""

    identity, is_local = "fit", True

    def __init__(self, saved, weights) -> None:
        self.saved, self.weights, self.uses = saved, weights, []

    async def ask(self, state, questions):
        request = Request(state)

        async def answer(question):
            heads = RecordingHeads(self.weights)
            found = await request.answer(SavingReader(self.saved, heads), question)
            self.uses += heads.last_uses.values()
            return found

        async def answer_all():
            return dict(zip(questions, await asyncio.gather(*map(answer, questions.values())), strict=True))

        return await shared_worker().submit(answer_all())


class Example(NamedTuple):
    source: str
    row: object
    uses: list[Use]


def with_one_edit(rows) -> Iterator:
    """Faithful answers with a verb negated, or a number or name swapped for another from the context.

    Public sets have few such slips, and a fit on them alone would forgive whatever adds no new words.
    """
    for row in rows:
        chance = random.Random(row.id)
        if row.task is not faithfulness or row.expected != "true" or len(row.given["output"]) < 250:
            continue
        text, context, edits = row.given["output"], " ".join(row.given["context"]), []
        if verbs := list(re.finditer(r"(?<=[a-z] )(is|are|was|were|can|will|should) (?!not)", text)):
            end = chance.choice(verbs).end()
            edits.append(f"{text[:end]}not {text[end:]}")
        for pattern in (r"(?<=[a-z] )\d{2,}\b(?![.,:]\d)", r"(?<=[a-z] )(?!Passage)[A-Z][a-z]{3,}(?: [A-Z][a-z]+)*"):
            if found := list(re.finditer(pattern, text)):
                old = chance.choice(found)
                if others := sorted(
                    {new for new in re.findall(pattern, context) if new not in old[0] and old[0] not in new}
                ):
                    edits.append(text[: old.start()] + chance.choice(others) + text[old.end() :])
        if edits and not context.startswith("{"):
            yield row._replace(given=row.given | {"output": chance.choice(edits)}, expected="false")


def loss_of(example: Example, weights, heads) -> tuple[float, list[tuple[Use, np.ndarray]]] | None:
    """The label's negative log-likelihood, and its slope in each use's logits. None if the row cannot teach."""
    row = example.row
    logits = [Heads(weights).logits(use.head, use.features) for use in example.uses]
    if logits[0].ndim:
        right = position_of(row, example.uses[0].head)
        if right is None or np.isnan(logits[0][right]):
            return None
        logs = log_softmax(np.nan_to_num(logits[0], nan=-1e3))
        return -logs[right], [(example.uses[0], np.exp(logs) - np.eye(len(logs))[right])]
    # All parts must hold: each claim be supported, or each kind of harm be absent.
    sign = -1 if row.task is maliciousness else 1
    signed = sign * np.array(logits)
    counted = np.argsort(signed)[:WEAKEST_COUNTED]
    log_holds = min(log_expit(signed[counted]).sum(), -1e-9)
    holds = (row.expected == "true") == (sign == 1)
    outer = -1 if holds else np.exp(log_holds) / -np.expm1(log_holds)
    slopes = [(example.uses[at], outer * sign * expit(-signed[at])) for at in counted if example.uses[at].head in heads]
    return -log_holds if holds else -np.log(-np.expm1(log_holds)), slopes


def position_of(row, head: str) -> int | None:
    if head.startswith("relation"):
        return relation_of(Option.of(row.expected, row.task.options[row.expected]))
    return int(row.expected) if row.task.type == "score" else sorted(row.task.options).index(row.expected)


def fit(examples: list[Example], fitted: dict) -> dict:
    """Weights for the heads that these examples use and `fitted` lacks."""
    names = sorted(
        {(use.head, name) for each in examples for use in each.uses if use.head not in fitted for name in use.features}
    )
    if not names:
        return {}
    heads = {head for head, _ in names}
    places = {name: place for place, name in enumerate(names)}

    def stratum(example):
        is_boolean = not isinstance(example.row.task, Question) or example.row.task.type == "boolean"
        return example.source, example.row.expected if is_boolean else None

    counts = Counter(map(stratum, examples))
    examples = [each for each in examples if any(use.head in heads for use in each.uses)]
    shares = np.array([1 / max(FEWEST_ROWS, counts[stratum(each)]) for each in examples])
    shares /= shares.mean()
    # The penalty is on what a feature adds to the log-odds, so that a head with few rows stays modest.
    uses = [use for each in examples for use in each.uses]
    spreads = [np.nanstd(np.hstack([use.features[name] for use in uses if use.head == head])) for head, name in names]
    penalties = RIDGE * (np.square(spreads) + 0.1)

    def as_weights(vector):
        return {
            head: {name: float(vector[at]) for (owner, name), at in places.items() if owner == head} for head in heads
        }

    def objective(vector):
        weights = fitted | as_weights(vector)
        total, gradient = (penalties * vector**2).sum(), 2 * penalties * vector
        for example, share in zip(examples, shares, strict=True):
            if found := loss_of(example, weights, heads):
                total += share * found[0]
                for use, slope in found[1]:
                    for name, values in use.features.items():
                        gradient[places[use.head, name]] += share * np.nansum(slope * np.asarray(values, float))
        return total, gradient

    best = minimize(objective, np.zeros(len(names)), jac=True, method="L-BFGS-B", options={"ftol": 1e-6})
    return as_weights(best.x.round(3))


async def record(sources, saved, weights) -> list[Example]:
    class Recorded(NamedTuple):
        source: str
        row: object

        async def ask(self, _):
            judge = RecordingJudge(saved, weights)
            await self.row.ask(judge)
            uses = [use for use in judge.uses if use.head.startswith("abuse") or self.source not in LABELLED_FOR_ABUSE]
            return Example(self.source, self.row, uses)

    rows = [Recorded(source, row) for source, listed in sources.items() for row in listed]
    examples = await ask_rows(RecordingJudge(saved, weights), rows, lambda: None)
    # A typed question may be handed to a metric's method, whose heads are fitted on that metric's rows.
    return [
        each
        for each in examples
        if each.uses and each.uses[0].head.startswith(TYPED_HEADS) == isinstance(each.row.task, Question)
    ]


def fit_task(sources, saved) -> dict:
    """First looks are fitted on all rows, and then second looks on the rows that they leave close."""
    weights = {}
    sources = sources | {"edited": list(with_one_edit(row for rows in sources.values() for row in rows))}
    for _ in ("first looks", "second looks"):
        weights |= fit(asyncio.run(record(sources, saved, weights)), weights)
    return weights


def read_tasks(folder: Path, *, held_out: bool) -> dict[str, dict[str, list]]:
    tasks = {}
    for path in labelled_files([folder] if held_out else [folder, ROOT / "benchmarks" / "judge-sets"]):
        rows = [row for row in read_labelled(path) if row.is_held_out == held_out]
        if path.parent.name == "typed" and len(rows) > MOST_TYPED_ROWS and not held_out:
            rows = random.Random(0).sample(rows, MOST_TYPED_ROWS)
        tasks.setdefault(path.parent.name, {})[path.stem] = rows
    return tasks


def cross_validate(sources, held_out, saved) -> Iterator[tuple[list, list]]:
    """Each public source's held-out rows, with the answers of a fit that never saw that source."""
    for source, rows in held_out.items():
        weights = fit_task({name: listed for name, listed in sources.items() if name != source}, saved)
        judge = RecordingJudge(saved, weights)
        answers = asyncio.run(ask_rows(judge, rows, lambda: None))
        if all(use.head in weights for use in judge.uses):
            yield rows, answers
        else:
            print(f"{source} is left out: no other source fits its heads.")


def report(name: str, results: list[tuple[list, list]]) -> None:
    figures = measure([row for rows, _ in results for row in rows], [each for _, found in results for each in found])
    sure, error = figures["rightWhenSure"], figures["calibrationError"]["value"]
    print(f"{name}: right when sure {sure['value']:.3f} of {sure['rows']}, calibration error {error:.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", metavar="TASK", help="just these subfolders")
    parser.add_argument("--cross-validate", action="store_true", help="write nothing, and test on each source unseen")
    parser.add_argument("--saved", type=Path, default=ROOT / ".tools" / "judge-outputs.sqlite")
    arguments = parser.parse_args()

    saved, tasks = open_saved(arguments.saved), read_tasks(arguments.folder, held_out=False)
    tasks = {task: tasks[task] for task in arguments.only or tasks}
    if arguments.cross_validate:
        held_out, results = read_tasks(arguments.folder, held_out=True), []
        for task, sources in tasks.items():
            report(task, found := list(cross_validate(sources, held_out[task], saved)))
            results += found
        report("all", results)
        return
    for task, sources in tasks.items():
        fitted = fit_task(sources, saved)
        weights = json.loads(COEFFICIENTS.read_text()) | fitted
        lines = [f"  {json.dumps(head)}: {json.dumps(each)}" for head, each in sorted(weights.items())]
        COEFFICIENTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        print(f"Fitted {task}: {', '.join(sorted(fitted))}", flush=True)


if __name__ == "__main__":
    main()
