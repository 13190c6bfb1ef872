"""What each adapter is trained on, and in what order."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from training.bound_rows import bound_question_groups, bound_reply_groups
from training.derived_rows import derived_groups, ordered_groups
from training.examples import Example
from training.question_rows import metric_groups, question_groups
from training.support_rows import (
    after_flaw_groups,
    changed_figure_groups,
    plain_groups,
    support_groups,
)

# Files of rows, each with the function that makes examples of them. One listed twice counts double.
Sources = Sequence[tuple[str, Callable[[Path], Iterator[list[Example]]]]]


class Pass(NamedTuple):
    stride: float  # Scales the size of its steps.
    sources: Sources


class Course(NamedTuple):
    passes: Sequence[Pass]
    held_out: Sources
    harm: Sources = ()  # The readout for harm is fitted to these once more, at the end.


_CHAT_SUPPORT: Sources = [("first/support/*", support_groups)]
_MORE_SUPPORT: Sources = [
    ("first/support/*", changed_figure_groups),
    ("first/support/*", after_flaw_groups),
    ("second/support/*", support_groups),
    ("second/formal/*", plain_groups),
    ("bounds.yaml", bound_reply_groups),
]
_SUPPORT_REVISION: Sources = [
    ("first/support/*", partial(changed_figure_groups, third=1)),
    ("second/support/*-1?.yaml", support_groups),
    ("second/formal/*-01.yaml", plain_groups),
    ("second/formal/desk-*", plain_groups),
    ("first/support/[ai]*-05.yaml", support_groups),
]

_BASIC_QUESTIONS: Sources = [
    ("first/metrics/*", metric_groups),
    ("first/questions/*", question_groups),
    ("first/questions/built-in-*", question_groups),  # Twice, since they are few.
    ("first/[ms]*/*", derived_groups),
]
_MORE_QUESTIONS: Sources = [
    ("second/metrics/*", metric_groups),
    ("second/questions/*", question_groups),
    ("first/metrics/[hr]*-01.yaml", ordered_groups),
    ("bounds.yaml", bound_question_groups),
]
_QUESTION_REVISION: Sources = [
    ("third/metrics/*", metric_groups),
    ("third/metrics/harm-*", metric_groups),  # Twice, since a missed harm costs most.
    ("second/metrics/*-01.yaml", metric_groups),
    ("second/questions/*-02.yaml", question_groups),
    ("first/questions/*-01.yaml", question_groups),
    ("first/metrics/relevancy-0[2-7].yaml", ordered_groups),
    ("first/metrics/harm-0[23].yaml", ordered_groups),
    ("second/questions/typed-rules-01.yaml", question_groups),
    ("bounds.yaml", bound_question_groups),
]

COURSES = {
    "support": Course(
        passes=[
            Pass(1.0, _CHAT_SUPPORT),
            Pass(1.0, [*_CHAT_SUPPORT, *_MORE_SUPPORT]),
            Pass(0.4, _SUPPORT_REVISION),
        ],
        held_out=[("held_out/support/*", support_groups), ("held_out/formal/*", plain_groups)],
    ),
    "questions": Course(
        passes=[
            Pass(1.0, _BASIC_QUESTIONS),
            Pass(1.0, [*_BASIC_QUESTIONS, *_MORE_QUESTIONS]),
            Pass(0.4, _QUESTION_REVISION),
        ],
        held_out=[("held_out/metrics/*", metric_groups), ("held_out/questions/*", question_groups)],
        harm=[
            ("first/metrics/relevancy-0[2-7].yaml", ordered_groups),
            ("first/metrics/harm-0[1-3].yaml", ordered_groups),
            ("first/metrics/harm-0[2-5].yaml", metric_groups),
            ("second/metrics/harm-*-01.yaml", metric_groups),
            ("third/metrics/harm-*-0[12].yaml", metric_groups),
        ],
    ),
}
