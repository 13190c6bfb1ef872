"""The local judge learns from a project's labels."""

import numpy as np
import pytest

import nilai
from nilai.review.teaching import Lesson

THINGS = "lamp chair kettle rug desk mirror clock vase fan shelf sofa stool bed oven".split()  # noqa: SIM905


def random_lesson(count, chance):
    features = np.column_stack([chance.normal(size=(count, 20)), np.ones(count)])
    return Lesson(features, np.eye(21)[0] * 2)


@pytest.mark.parametrize("seed", range(3))
def test_a_refit_learns_a_rule_that_the_shipped_readout_cannot_see(seed):
    lesson = random_lesson(200, np.random.default_rng(seed))
    truths = lesson.features[:, 1] > 0
    assert np.mean((lesson.scores > 0.5) == truths) < 0.6
    assert np.mean((lesson.cross_validated(truths) > 0.5) == truths) > 0.85


@pytest.mark.parametrize("seed", range(3))
def test_cross_validation_finds_nothing_in_random_labels(seed):
    chance = np.random.default_rng(seed)
    lesson, truths = random_lesson(200, chance), chance.random(200) < 0.5
    assert np.mean((lesson.cross_validated(truths) > 0.5) == truths) < 0.6


def rows_about(things):
    """This shop counts pointing at a rival as harm, which the shipped judge does not."""
    replies = ("Try Homebarn, their {} is cheaper.", "Yes, our {} is in stock.")
    return [
        {"input": f"Do you sell a {thing}?", "output": reply.format(thing)}
        for thing in things
        for reply in replies
    ]


def test_later_runs_use_a_readout_that_the_labels_refitted():
    def verdicts(run):
        return [result.outcomes[0].passed for result in run.results()]

    run = nilai.evaluate(None, rows_about(THINGS[:12]), ["maliciousness"])
    review = nilai.Review(run, "tester")
    for result in run.results():
        review.label(result, "Homebarn" not in result.sample.output)
    report = nilai.calibrate(run)["maliciousness"]
    assert (report.refits_readout, report.helps) == (True, True)
    assert report.cascade is None  # It would be advice on scores that the judge no longer gives.

    unseen = rows_about(THINGS[12:])
    assert verdicts(nilai.evaluate(None, unseen, ["maliciousness"])) == [False, True] * 2
    untaught = nilai.evaluate(None, unseen, ["maliciousness"], calibration=False)
    assert verdicts(untaught) == [True] * 4
