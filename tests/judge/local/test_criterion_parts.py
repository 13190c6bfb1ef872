"""Which parts of a failed criterion are named, given what the judge thinks of each."""

import pytest

from nilai.judge.local.criterion_parts import parts_of, reason_for
from nilai.judge.protocol import Answer


@pytest.mark.parametrize(
    ("chances", "reason"),
    [
        ((0.1, 0.9), 'Not met: "It greets the customer".'),
        ((0.1, 0.2), 'Not met: "It greets the customer"; "gives a ticket number".'),
        ((0.48, 0.1), 'Not met: "gives a ticket number".'),
        ((0.48, 0.9), 'Perhaps not met: "It greets the customer".'),
        ((0.9, 0.8), 'Perhaps not met: "gives a ticket number".'),
    ],
)
def test_a_close_call_is_not_stated_as_a_failure(chances, reason):
    parts = parts_of("It greets the customer and gives a ticket number.")
    answers = {
        part.asked: Answer.boolean(chance, uncertain=0.25 < chance < 0.75)
        for part, chance in zip(parts, chances, strict=True)
    }
    assert reason_for(parts, answers) == reason
