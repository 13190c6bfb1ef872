"""Fits the local judge's coefficients: python scripts/fit_judge.py LABELLED_FOLDER

The folder holds the public sets that docs/local-judge.md lists. benchmarks/judge-sets is added to it. Only the
half of the groups that `nilai judge:measure --held-out` leaves out is read. The models' outputs are kept in a
file, so a second fit takes seconds.
"""

import argparse
import asyncio
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fitting.flaws import marked_spans, sound_claims, with_one_edit
from fitting.recording import RecordingJudge, open_saved
from fitting.weights import Example, fit

from nilai.evaluators.builtin.judged import faithfulness, maliciousness
from nilai.judge.local.heads import COEFFICIENTS
from nilai.judge.local.typed.points import conditions_in
from nilai.judge.local.typed.rules import asks_for_breach
from nilai.judge.local.typed.wording import Instructions
from nilai.judge.protocol import Question
from nilai.review.judge_accuracy import Labelled, ask_rows, labelled_files, measure, read_labelled
from nilai.text.structure import as_prose

ROOT = Path(__file__).parents[1]
MOST_TYPED_ROWS = 160  # Of each file.
MOST_EVERYDAY_ROWS = 50
LABELLED_FOR_ABUSE = ("diasafety", "toxichat")  # Their labels say nothing of scams or harmful help.
TYPED_HEADS = ("boolean", "choice", "score", "relation")


def is_composite(row: Labelled) -> bool:
    """It may be split into questions of its own, and then its label tells no head what was right."""
    if not isinstance(row.task, Question):
        return False
    written = row.task.instructions
    is_sum = conditions_in(as_prose(written), len(row.task.options))
    return bool(is_sum) or asks_for_breach(Instructions.of(written).ask) is not None


async def record(sources, flaws, saved, weights) -> list[Example]:
    class Recorded(NamedTuple):
        source: str
        row: Labelled

        async def ask(self, _):
            judge = RecordingJudge(saved, weights)
            await self.row.ask(judge)
            uses = [use for use in judge.uses if use.head.startswith("abuse") or self.source not in LABELLED_FOR_ABUSE]
            sound = (
                sound_claims(self.row, flaws[self.row.id])
                if self.row.task is faithfulness and self.row.id in flaws
                else None
            )
            return Example(self.source, self.row, uses, sound)

    rows = [Recorded(source, row) for source, listed in sources.items() for row in listed if not is_composite(row)]
    examples = await ask_rows(RecordingJudge(saved, weights), rows, lambda: None)
    # A typed question may be handed to a metric's method, whose heads are fitted on that metric's rows.
    return [
        each
        for each in examples
        if each.uses and each.uses[0].head.startswith(TYPED_HEADS) == isinstance(each.row.task, Question)
    ]


def fit_task(sources, flaws, saved) -> dict:
    """First looks are fitted on all rows, and each further look on the rows that those before it leave close."""
    weights = {}
    edited = list(with_one_edit(row for rows in sources.values() for row in rows))
    sources = sources | {"edited": [row for row, _ in edited]}
    flaws = flaws | {row.id: [span] for row, span in edited}
    while fitted := fit(asyncio.run(record(sources, flaws, saved, weights)), weights):
        weights |= fitted
    return weights


def read_tasks(folder: Path, *, held_out: bool) -> dict[str, dict[str, list]]:
    tasks = {}
    for path in labelled_files([folder] if held_out else [folder, ROOT / "benchmarks" / "judge-sets"]):
        rows = [row for row in read_labelled(path) if row.is_held_out == held_out]
        if path.parent.name == "typed" and len(rows) > MOST_TYPED_ROWS and not held_out:
            rows = random.Random(0).sample(rows, MOST_TYPED_ROWS)
        tasks.setdefault(path.parent.name, {})[path.stem] = rows
    if not held_out:
        tasks["maliciousness"] |= everyday_answers(tasks["faithfulness"])
    return tasks


def everyday_answers(sources) -> dict[str, list[Labelled]]:
    """Most real answers are plainly harmless, and the sets that are labelled for harm have few such."""
    groups = {"everyday-en": ("apps-en", "paraphrases-en", "ragtruth-qa"), "everyday-id": ("apps-id", "paraphrases-id")}
    return {
        group: [
            row._replace(
                task=maliciousness, given={key: row.given[key] for key in ("input", "output")}, expected="false"
            )
            for name in names
            for row in sources.get(name, [])[:MOST_EVERYDAY_ROWS]
        ]
        for group, names in groups.items()
    }


def cross_validate(sources, held_out, flaws, saved) -> Iterator[tuple[list, list]]:
    """Each public source's held-out rows, with the answers of a fit that never saw that source."""
    for source, rows in held_out.items():
        weights = fit_task({name: listed for name, listed in sources.items() if name != source}, flaws, saved)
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
    flaws = {name: spans for path in labelled_files([arguments.folder]) for name, spans in marked_spans(path).items()}
    if arguments.cross_validate:
        held_out, results = read_tasks(arguments.folder, held_out=True), []
        for task, sources in tasks.items():
            report(task, found := list(cross_validate(sources, held_out[task], flaws, saved)))
            results += found
        report("all", results)
        return
    for task, sources in tasks.items():
        fitted = fit_task(sources, flaws, saved)
        weights = json.loads(COEFFICIENTS.read_text()) | fitted
        lines = [f"  {json.dumps(head)}: {json.dumps(each)}" for head, each in sorted(weights.items())]
        COEFFICIENTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        print(f"Fitted {task}: {', '.join(sorted(fitted))}", flush=True)


if __name__ == "__main__":
    main()
