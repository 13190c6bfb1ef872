"""A score of another kind than the rest is an error wherever the run is read."""

import json
from pathlib import Path

import pytest

import nilai


def run_of(scores):
    def quality(output):
        return scores[output]

    return nilai.evaluate(lambda number: number, list(range(len(scores))), [quality])


def states(run):
    return [outcome.state for result in run.results() for outcome in result.outcomes]


@pytest.mark.parametrize("scores", [[1.0, "0.0"], [7.5, True], [-1, False]])
def test_the_odd_score_is_an_error_in_results_and_exports(scores):
    run = run_of(scores)
    assert states(run) == ["scored", "errored"]
    assert (run["quality"].mean, run["quality"].errored, run.passed) == (scores[0], 1, False)
    assert [result.position for result in run.worst()] == [1]
    run.export("rows.json")
    [metric] = json.loads(Path("rows.json").read_text())[1]["metrics"]
    assert f"gave {scores[1]!r} here" in metric["error"]
    assert "score" not in metric


@pytest.mark.parametrize("scores", [[0.8, False], [1, True], ["good", "bad"], [7.5, 3]])
def test_scores_on_one_scale_are_kept(scores):
    assert states(run_of(scores)) == ["scored", "scored"]


def test_an_odd_named_score_is_an_error_of_its_evaluator():
    run = run_of([{"a": 2, "b": 1}, {"a": True, "b": 1}])
    assert states(run) == ["scored", "scored", "errored"]
    assert [metric.errored for metric in run.metrics.values()] == [1, 1]
