"""What each adapter is trained on, and in what order."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from training.bound_rows import bound_question_groups, bound_reply_groups
from training.derived_rows import derived_groups
from training.examples import Example
from training.noted_rows import noted_criterion_groups, noted_harmless_groups
from training.question_rows import metric_groups, question_groups
from training.reworded_rows import reworded_groups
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
    refits: Sources = ()  # The readouts of their kinds are fitted to these once more, at the end.


_CHAT_SUPPORT: Sources = [("support/basic/*", support_groups)]
_MORE_SUPPORT: Sources = [
    ("support/basic/*", changed_figure_groups),
    ("support/basic/*", after_flaw_groups),
    ("support/further/*", support_groups),
    ("support/formal/*", plain_groups),
    ("bounds.yaml", bound_reply_groups),
]
_SUPPORT_REVISION: Sources = [
    ("support/basic/*", partial(changed_figure_groups, third=1)),
    ("support/further/*-1?.yaml", support_groups),
    ("support/formal/*-01.yaml", plain_groups),
    ("support/formal/desk-*", plain_groups),
    ("support/basic/[ai]*-05.yaml", support_groups),
]

_METRICS: Sources = [
    ("metrics/*", metric_groups),
    ("metrics/relevancy-0[1-7].yaml", noted_harmless_groups),
]
_QUESTIONS: Sources = [
    ("metrics/*-0[1-7].yaml", derived_groups),
    ("support/basic/*", derived_groups),
    ("questions/*", question_groups),
    ("questions/built-in-*", question_groups),  # Twice, since they are few.
    ("questions/criteria-0[1-4].yaml", noted_criterion_groups),
    ("bounds.yaml", bound_question_groups),
]
_REWORDED: Sources = [("metrics/*-0[1-7].yaml", reworded_groups)]
_GRADES: Sources = [("grades/*", question_groups)]

COURSES = {
    "support": Course(
        passes=[
            Pass(1.0, _CHAT_SUPPORT),
            Pass(1.0, [*_CHAT_SUPPORT, *_MORE_SUPPORT]),
            Pass(0.4, _SUPPORT_REVISION),
        ],
        held_out=[("held_out/support/*", support_groups), ("held_out/formal/*", plain_groups)],
    ),
    "metrics": Course(
        passes=[Pass(1.0, [*_METRICS, *_QUESTIONS]), Pass(0.7, [*_METRICS, *_QUESTIONS])],
        held_out=[("held_out/metrics/*", metric_groups), ("held_out/questions/*", question_groups)],
        refits=[
            ("readouts/*", metric_groups),
            ("metrics/harm-0[12].yaml", metric_groups),
            ("metrics/correctness-1?.yaml", metric_groups),
        ],
    ),
    "questions": Course(
        passes=[
            Pass(1.0, [*_QUESTIONS, *_REWORDED, *_GRADES]),
            Pass(1.0, [*_QUESTIONS, *_REWORDED, *_GRADES]),
            Pass(0.5, [("questions/typed-*", question_groups), *_GRADES]),
        ],
        held_out=[("held_out/questions/*", question_groups)],
    ),
}
