"""What makes the local judge's weights, on the real decoder's first two layers."""

from importlib.util import find_spec
from itertools import islice

import numpy as np
import pytest
from support.programs import missing

from nilai.judge.local.catalog import DECODER, WEIGHTS
from nilai.judge.local.readouts import Weights
from training.courses import COURSES, Course, Pass
from training.examples import DATA
from training.support_rows import plain_groups


def files_of(sources):
    return {path for pattern, _ in sources for path in DATA.glob(pattern)}


def test_every_shipped_weight_has_a_course_and_no_held_out_row_is_trained_on():
    assert {path.stem for path in WEIGHTS.glob("*.safetensors")} == set(COURSES)
    trained, held_out = [], []
    for course in COURSES.values():
        trained += [source for each in course.passes for source in each.sources]
        trained += course.refits
        held_out += course.held_out
    assert [source for source in trained + held_out if not files_of([source])] == []
    assert not files_of(trained) & files_of(held_out)
    assert set(DATA.rglob("*.yaml")) - files_of(trained + held_out) == {DATA / "asides.yaml"}


def test_training_from_nothing_gives_the_same_weights_when_it_is_stopped_half_way(tmp_path):
    if not find_spec("torch"):
        missing("torch")
    from training.trainer import Trainer

    def first_group(path):
        return islice(plain_groups(path), 1)

    def interrupt(path):
        raise KeyboardInterrupt

    rows = [("support/formal/desk-01.yaml", first_group)]
    course = Course([Pass(1.0, rows), Pass(0.5, rows)], held_out=rows, refits=rows)
    broken_off = course._replace(passes=[Pass(1.0, rows), Pass(0.5, [("bounds.yaml", interrupt)])])
    trainer = Trainer(DECODER._replace(layers=2, adapted_from=1), tmp_path)
    whole, resumed = tmp_path / "whole.safetensors", tmp_path / "resumed.safetensors"

    trainer.train(course, whole)
    with pytest.raises(KeyboardInterrupt):
        trainer.train(broken_off, resumed)
    trainer.train(course, resumed)
    assert resumed.read_bytes() == whole.read_bytes()

    weights = Weights(whole)
    assert set(weights.readouts) == {"support", "fact"}
    assert len(weights.adapter) == 6
    assert all(np.any(weight) for weight in weights.adapter.values())  # Half of them start at zero.
