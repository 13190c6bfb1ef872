"""Rubrics that give or take points."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nilai.judge.local.typed.points import Condition, conditions_in, total
from nilai.judge.protocol import Question


@pytest.mark.parametrize(
    ("rubric", "expected"),
    [
        (
            "Add 2 points if it rhymes. Deduct one if it is long.",
            [("it rhymes", 2), ("it is long", -1)],
        ),
        (
            "Rate it: +1 if it rhymes, and -1 when it is long.",
            [("it rhymes", 1), ("it is long", -1)],
        ),
        ("If it rhymes, award a point.", [("it rhymes", 1)]),
        (
            "One point for each of these:\n1. It rhymes\n2. It is short\nBe fair.",
            [("It rhymes", 1), ("It is short", 1)],
        ),
        ("Kurangi 1 poin jika ada salah ketik.", [("ada salah ketik", -1)]),
        ("Answer 1 if it rhymes and 0 if it does not.", []),
        ("Give 1 if it is poor, 3 if it is fair, and 5 if it is good.", []),
        (
            "Give 5 points if it is perfect. Give 3 points if it has slips. Give 0 points if it is wrong.",
            [],
        ),
        ("Use a scale of 1-5 if you can.", []),
    ],
)
def test_only_changes_of_the_score_are_conditions(rubric, expected):
    assert conditions_in(rubric, levels=6) == expected


@settings(derandomize=True, max_examples=50)
@given(
    st.lists(
        st.tuples(st.integers(-3, 3), st.fractions(0, 1, max_denominator=50).map(float)), max_size=5
    ),
    st.integers(0, 4),
)
def test_the_total_is_that_of_trying_every_outcome(parts, first):
    expected = np.zeros(5)
    for outcome in product([False, True], repeat=len(parts)):
        level = first + sum(
            points for (points, _), holds in zip(parts, outcome, strict=True) if holds
        )
        weight = np.prod(
            [
                chance if holds else 1 - chance
                for (_, chance), holds in zip(parts, outcome, strict=True)
            ]
        )
        expected[min(4, max(0, level))] += weight
    found = total(
        np.eye(5)[first],
        [Condition("", points) for points, _ in parts],
        [chance for _, chance in parts],
    )
    np.testing.assert_allclose(found, expected, atol=1e-9)


@pytest.mark.parametrize(
    ("state", "level"),
    [
        ("A flat with a garden and a garage.", "4"),
        ("A flat with a garden.", "3"),
        ("A flat with a leaking roof.", "1"),
    ],
)
def test_the_points_are_added_to_the_stated_start(ask, state, level):
    rubric = "Start at 2. Add 1 if it has a garden. Add 1 if it has a garage. Subtract 1 if it needs repairs."
    levels = ["1", "2", "3", "4", "5"]
    assert levels[int(ask(state, Question.score(rubric, levels)).choice)] == level
