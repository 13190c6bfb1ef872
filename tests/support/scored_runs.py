"""Runs whose scores a test chooses."""

import nilai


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
