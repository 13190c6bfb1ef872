"""Runs whose scores a test chooses."""

import nilai
from nilai.datasets.ids import with_ids
from nilai.run_records import EvaluatorInfo, RunSpec
from nilai.store.database import Store
from nilai.store.results import add_results
from nilai.store.runs import create_run, publish_run


def _given(output):
    if output == "skip":
        raise nilai.Skip("It does not apply.")
    if output == "error":
        raise ValueError("Unreadable.")
    return output


def quality(**rule):
    """An evaluator that gives each output as its own score."""
    return nilai.Evaluator(_given, name=rule.pop("name", "quality"), **{"threshold": 0.5, **rule})


def rows_of(scores):
    by_id = (
        scores
        if isinstance(scores, dict)
        else {f"c{number}": score for number, score in enumerate(scores)}
    )
    return [
        {"testCaseId": case_id, "input": f"about {case_id}", "output": score}
        for case_id, score in by_id.items()
    ]


def scored_run(scores, *, rule=None, **options):
    """`scores` is a list, or a dict by case id. "skip" and "error" stand for those outcomes."""
    return nilai.evaluate(None, rows_of(scores), [quality(**rule or {})], **options)


APP = """
import nilai

@nilai.evaluator(threshold=0.5, version="1")
def quality(output):
    if output == "skip":
        raise nilai.Skip("It does not apply.")
    return output if output != "error" else 1 / 0
"""


def stored_run(scores, *, inputs=None, infos=(), seconds=None, cost=None, tags=None, **spec):
    """A finished run of an app, written straight to the store.

    `scores` has a list for each metric. An item is a score, a (score, passed) pair, "skip",
    "error", or "crash" for an error of the app. `seconds`, `cost` and `tags` are lists too.
    """
    count = len(next(iter(scores.values())))
    known = {name: EvaluatorInfo(name, "1") for name in scores} | {i.name: i for i in infos}
    cases = with_ids((nilai.Case(each) for each in inputs or range(count)), "the test")
    results = []
    for row, case in enumerate(cases):
        own = {name: each[row] for name, each in scores.items()}
        sample = nilai.Sample(case.id, case.input, "An answer.", tags=tags[row] if tags else [])
        sample.error = "The app crashed." if "crash" in own.values() else None
        result = nilai.Result(row, sample, [_outcome(*each) for each in own.items()])
        result.seconds, result.app_cost = seconds and seconds[row], cost and cost[row]
        results.append(result)
    with Store(".nilai") as store:
        record = create_run(store, RunSpec(evaluators=list(known.values()), **spec))
        add_results(store, record.id, results)
        record.total = record.done = count
        publish_run(store, record, "finished")
        return nilai.Run.of(store, record.id)


def _outcome(name, score):
    if isinstance(score, str):
        return nilai.Outcome(name, "skipped" if score == "skip" else "errored", reason="No score.")
    value, passed = score if isinstance(score, tuple) else (score, score >= 0.5)
    return nilai.Outcome(name, "scored", value, passed)
