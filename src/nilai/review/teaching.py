"""Refits the local judge's readout for one metric, on a project's own labels."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from nilai.blocking import in_thread, run_blocking
from nilai.engine.plan import evaluators_of
from nilai.errors import Skip, UsageError
from nilai.evaluators.arguments import Arguments
from nilai.evaluators.case_judge import BlockingJudge
from nilai.evaluators.evaluator import Evaluator
from nilai.evaluators.registry import resolve_evaluators
from nilai.evaluators.turns import split_turns
from nilai.judge.local import LocalJudge
from nilai.judge.local.answering import Reading
from nilai.judge.local.readouts import probability
from nilai.judge.protocol import Answer, Judge, Question
from nilai.project import Project
from nilai.records import Sample, Trace
from nilai.results.run import Run
from nilai.run_records import EvaluatorInfo
from nilai.stats.calibration import Truths, probabilities
from nilai.stats.paired import Floats
from nilai.store.traces import load_traces

_MOST_LABELS = 1000
_FOLDS = 10
# How far the labels are expected to move a case's log-odds: through the judge's own log-odds,
# through a shift of all cases, and through the rest of what the decoder saw.
_SLOPE_SPREAD, _SHIFT_SPREAD, _FEATURE_SPREAD = 0.4, 2.0, 3.0


class Lesson(NamedTuple):
    """For each labelled case, the features that decided its score. `shipped` weighs them today."""

    features: Floats
    shipped: Floats

    @property
    def scores(self) -> Floats:
        return probabilities(self.features @ self.shipped)

    def fit(self, truths: Truths) -> Floats:
        """A readout by logistic regression, held near the shipped one.

        There are fewer labels than features, so the fit has one unknown for each label.
        """
        logits = self.features @ self.shipped
        mean = self.features.mean(axis=0)
        centred = self.features - mean
        reach = _FEATURE_SPREAD**2 / max(np.square(centred).sum(axis=1).mean(), 1e-9)
        likeness = (
            reach * centred @ centred.T
            + _SLOPE_SPREAD**2 * np.outer(logits, logits)
            + _SHIFT_SPREAD**2
        )
        pulls = _pulls(likeness, logits, truths)
        change = reach * pulls @ centred
        readout = self.shipped * (1 + _SLOPE_SPREAD**2 * pulls @ logits) + change
        readout[-1] += _SHIFT_SPREAD**2 * pulls.sum() - change @ mean
        return np.asarray(readout)

    def cross_validated(self, truths: Truths) -> Floats:
        """Each case's score by a readout that never saw its label."""
        fold_of = np.random.default_rng(0).permutation(len(truths)) % _FOLDS
        logits = np.zeros(len(truths))
        for fold in range(_FOLDS):
            held_out = fold_of == fold
            readout = Lesson(self.features[~held_out], self.shipped).fit(truths[~held_out])
            logits[held_out] = self.features[held_out] @ readout
        return probabilities(logits)


def _pulls(likeness: Floats, logits: Floats, truths: Truths) -> Floats:
    """How hard each label pulls the readout, by Newton's method in short steps."""
    pulls = np.zeros(len(truths))
    for _ in range(100):
        chances = probabilities(logits + likeness @ pulls)
        curvature = (chances * (1 - chances))[:, None] * likeness + np.eye(len(truths))
        step = np.linalg.solve(curvature, truths - chances - pulls)
        moved = np.abs(likeness @ step).max()
        pulls += step / max(1, moved / 3)
        if moved < 1e-4:
            break
    return pulls


class _Observer(Judge):
    """The local judge, keeping what it read for each question."""

    is_local = True

    def __init__(self, judge: LocalJudge) -> None:
        self._judge = judge
        self.identity = judge.identity
        self.readings: list[Reading] = []

    async def ask(self, state: Any, questions: Mapping[str, Question]) -> dict[str, Answer]:
        readings = await (await self._judge.inquiry(state)).readings(questions)
        if any(question.type != "boolean" for question in questions.values()):
            raise Skip("Only yes or no questions can be taught.")
        self.readings += readings.values()
        return {name: Answer.boolean(_chance(reading)) for name, reading in readings.items()}


def _chance(reading: Reading) -> float:
    return probability(reading.logits[reading.deciding])


async def deciding_reading(
    evaluator: Evaluator, judge: LocalJudge, sample: Sample, trace: Trace | None
) -> Reading | None:
    """Of the one question whose probability is the case's score, if there is such a question."""
    if "turns" not in evaluator.reads and split_turns(sample, trace):
        return None  # A label on a conversation does not say which turn it is about.
    observer = _Observer(judge)
    try:
        arguments = Arguments(evaluator).of(sample, trace)
        if evaluator.is_async:
            returned = await evaluator.function(**arguments, judge=observer)
        else:
            blocking = BlockingJudge(observer)
            returned = await in_thread(lambda: evaluator.function(**arguments, judge=blocking))
    except Skip:
        return None
    score = evaluator.outcomes(returned)[0].value
    if len({reading.kind for reading in observer.readings}) != 1:
        return None
    return next((each for each in observer.readings if _chance(each) == score), None)


def read_lesson(
    project: Project, run: Run, info: EvaluatorInfo, samples: Mapping[int, Sample]
) -> tuple[list[int], Lesson] | None:
    """The positions whose score one question decided, and their features.

    Only the local judge has a readout, and it must still be the judge that scored the run.
    """
    judge = LocalJudge()
    evaluator = _unchanged(project, run, info) if info.judge_identity == judge.identity else None
    if evaluator is None:
        return None

    async def read() -> dict[int, Reading]:
        readings = {}
        for position, sample in islice(samples.items(), _MOST_LABELS):
            trace = next(iter(load_traces(run.store, sample.trace_ids[:1]).values()), None)
            if reading := await deciding_reading(evaluator, judge, sample, trace):
                readings[position] = reading
        return readings

    readings = run_blocking(read())
    if len({reading.kind for reading in readings.values()}) != 1:
        return None
    features = [reading.features[reading.deciding] for reading in readings.values()]
    shipped = next(iter(readings.values())).readout
    return list(readings), Lesson(np.array(features, np.float64), shipped.astype(np.float64))


def _unchanged(project: Project, run: Run, info: EvaluatorInfo) -> Evaluator | None:
    """The run's evaluator, if the project still has it as it was."""
    spec = run.record.spec
    given = evaluators_of(spec)[spec.evaluators.index(info)]
    own, tables = project.app.evaluators, project.settings.evaluator
    try:
        (evaluator,) = resolve_evaluators([given], own, tables, knows_app=False)
    except UsageError:
        return None
    return evaluator if evaluator.identity == info.identity else None
