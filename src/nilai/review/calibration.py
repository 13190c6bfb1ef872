"""Can the judge be believed? Its scores against people's labels, and what follows from them."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from msgspec import Struct

from nilai.engine.masked import masked_fields
from nilai.engine.saved_calibrations import RAW_SCORE, scorer_key
from nilai.errors import UsageError
from nilai.project import Project
from nilai.records import Outcome, Result, Sample
from nilai.results.number_format import counted
from nilai.results.run import Run
from nilai.review.labelling import WHOLE_ANSWER, Verdict, Verdicts, labelled_results, output_key
from nilai.review.queues import judged_metrics, random_sample
from nilai.review.standing import LEAST_SAMPLE, Judged, PassRate, distinct, pass_rate
from nilai.run_records import EvaluatorInfo
from nilai.stats.agreement import Bin, auc, balanced_accuracy, calibration_error, reliability_bins
from nilai.stats.calibration import (
    Scaling,
    Truths,
    cross_validated,
    fewest_escalations,
    fit_scaling,
)
from nilai.stats.intervals import Interval, share_interval
from nilai.stats.paired import Floats
from nilai.store.calibrations import save_calibration

if TYPE_CHECKING:
    from nilai.review.teaching import Lesson

LEAST_LABELS = 20
LEAST_OF_EACH = 3
_LEAST_AUC = 0.6
_FEW_LABELS = 200  # Below this, ten bins of a reliability plot would be mostly noise.


class Confusion(Struct, rename="camel"):
    both_pass: int
    only_judge_passes: int
    only_label_passes: int
    both_fail: int


class Agreement(Struct, rename="camel"):
    """`reliability` is about the score's own event, so for maliciousness it counts failures."""

    agreement: float
    interval: Interval
    balanced_accuracy: float
    brier: float
    calibration_error: float
    confusion: Confusion
    reliability: list[Bin]


class Cascade(Struct, rename="camel"):
    """`threshold` is None if no threshold reaches the wanted accuracy."""

    wanted: float
    unaided: float
    second_accuracy: float | None  # None where the second judge is taken to be always right.
    threshold: float | None = None
    escalated: float | None = None
    accuracy: float | None = None


class CalibrationReport(Struct, rename="camel", kw_only=True):
    metric: str
    direction: str
    judge: str | None
    labels: int
    passes: int
    auc: float | None
    raw: Agreement
    calibrated: Agreement | None = None  # Cross-validated.
    refits_readout: bool = False  # Otherwise it only rescales the judge's scores.
    helps: bool = False
    objection: str | None = None  # Why it does not.
    decision: str = ""
    version: int | None = None  # Set if it was saved.
    pass_rate: PassRate | None = None
    cascade: Cascade | None = None
    notes: list[str] = []


@dataclass
class _Evidence:
    """One metric's raw scores by position, and the labels among them."""

    info: EvaluatorInfo
    scores: dict[int, float] = field(default_factory=dict)
    own: dict[int, Verdict] = field(default_factory=dict)
    overall: dict[int, Verdict] = field(default_factory=dict)
    samples: dict[int, Sample] = field(default_factory=dict)  # Of the labelled positions.

    def add(self, result: Result, labels: Verdicts) -> None:
        if (score := _raw_score(result, self.info.name)) is not None:
            self.scores[result.position] = score
            for kept, metric in ((self.own, self.info.name), (self.overall, WHOLE_ANSWER)):
                if metric in labels:
                    kept[result.position] = labels[metric]
                    self.samples[result.position] = result.sample


class _Fit(NamedTuple):
    """A scaling of the judge's scores, or else a readout, with its cross-validated scores."""

    scaling: Scaling
    held_out: Floats
    readout: bytes | None = None


def _raw_score(result: Result, metric: str) -> float | None:
    found: Outcome | None = next((each for each in result.outcomes if each.metric == metric), None)
    score = found and found.details.get(RAW_SCORE, found.value)
    return float(score) if isinstance(score, int | float) and 0 <= score <= 1 else None


def calibrate(
    run: Run,
    metric: str | None = None,
    *,
    accuracy: float = 0.95,
    second: Run | None = None,
    save: bool = True,
    project: Project | None = None,
) -> dict[str, CalibrationReport]:
    """`second` is a rescoring of the run by the judge that a cascade would escalate to.

    With a `project`, the local judge reads the labelled cases again, to refit its readout.
    """
    if not 0.5 <= accuracy <= 1:
        raise UsageError(
            f"The wanted accuracy is a share from 0.5 to 1, such as 0.95, not {accuracy}."
        )
    evidence = _gather(run, metric)
    is_plain = len(evidence) == 1
    if not is_plain and any(each.own for each in evidence):
        evidence = [each for each in evidence if each.own]
    reports = {}
    for each in evidence:
        verdicts = each.overall | each.own if is_plain else each.own or each.overall
        if all(verdict.passed is None for verdict in verdicts.values()):
            continue
        report, fit = _report(run, each, verdicts, accuracy, second, project)
        if fit:
            # A verdict on the whole answer may be about any of several metrics.
            is_about_metric = is_plain or bool(each.own)
            _decide(report, run, each.info, fit, save, is_about_metric)
        reports[each.info.name] = report
    if not reports:
        raise UsageError(
            f"No scored output of run {run.id} has a label that its labellers agree on. "
            "Add some on its review page (nilai start), or fill in the sheet from "
            "`nilai labels:export sheet.xlsx --queue random` and read it with labels:import."
        )
    return reports


def _gather(run: Run, metric: str | None) -> list[_Evidence]:
    infos = judged_metrics(run)
    if metric:
        name, every = run.metric_named(metric), run.record.spec.evaluators
        infos = [info for info in every if info.name == name and info.threshold is not None]
    evidence = [_Evidence(info) for info in infos]
    for result, verdicts in labelled_results(run) if evidence else ():
        for each in evidence:
            each.add(result, verdicts)
    if not any(each.scores for each in evidence):
        lack = f"{metric} is no" if metric else f"Run {run.id} has no"
        raise UsageError(
            f"{lack} metric that gives a probability with a pass mark, so there is nothing to "
            "calibrate. Run one such as faithfulness."
        )
    return [each for each in evidence if each.scores]


def _report(
    run: Run,
    evidence: _Evidence,
    verdicts: dict[int, Verdict],
    accuracy: float,
    second: Run | None,
    project: Project | None,
) -> tuple[CalibrationReport, _Fit | None]:
    """There is no fit if the labels are too few."""
    from nilai.review.teaching import read_lesson

    info, is_higher = evidence.info, evidence.info.direction == "higher"
    agreed = {position: each for position, each in verdicts.items() if each.passed is not None}
    used = distinct(agreed)  # The same output must not be in two folds.
    truths = np.array([verdict.passed == is_higher for verdict in used.values()])
    is_enough = len(used) >= LEAST_LABELS and min(truths.sum(), (~truths).sum()) >= LEAST_OF_EACH
    samples = {  # A masked case keeps the score of its original, and is not read again.
        position: evidence.samples[position]
        for position in used
        if not masked_fields(evidence.samples[position], None)
    }
    taught = read_lesson(project, run, info, samples) if project and is_enough else None
    if taught:  # The run's own scores may come from an earlier readout, which saw these labels.
        evidence.scores.update(zip(taught[0], taught[1].scores.tolist(), strict=True))
    scores = np.array([evidence.scores[position] for position in used])
    report = CalibrationReport(
        metric=info.name,
        direction=info.direction,
        judge=info.judge,
        labels=len(used),
        passes=int((truths == is_higher).sum()),
        auc=auc(scores, truths),
        raw=_agreement(scores, truths, info),
    )
    _add_pass_rate(report, run, evidence, verdicts)
    if not is_enough:
        report.decision = (
            f"A calibration needs {LEAST_LABELS} labels, "
            f"with {LEAST_OF_EACH} passes and {LEAST_OF_EACH} failures."
        )
        return report, None
    if info.calibration and info.calibration.readout and not taught:
        report.decision = (
            "This run was scored with what the judge had already learnt. To teach it again, use "
            "`nilai judge:calibrate` in the project, with the evaluator as it was in the run."
        )
        return report, None

    scaling = fit_scaling(scores, truths)
    fit = _Fit(scaling, cross_validated(scores, truths))
    if taught:
        refit = _refit(taught[1], np.isin(list(used), taught[0]), scores, truths)
        fit = min(fit, refit, key=lambda each: np.square(each.held_out - truths).mean())
    report.calibrated = _agreement(fit.held_out, truths, info)
    report.refits_readout = fit.readout is not None
    report.objection = _objection(report, fit, scores, truths, info)
    report.helps = report.objection is None
    is_taught = report.helps and report.refits_readout  # The run's scores then say little of it.
    if info.judge_identity and ">" not in (info.judge or "") and not is_taught:
        report.cascade = _cascade(evidence, agreed, scaling, accuracy, second)
    return report, fit


def _refit(lesson: "Lesson", is_in_lesson: Truths, scores: Floats, truths: Truths) -> _Fit:
    held_out = scores.copy()
    held_out[is_in_lesson] = lesson.cross_validated(truths[is_in_lesson])
    readout = lesson.fit(truths[is_in_lesson]).astype("<f4").tobytes()
    return _Fit(Scaling(1.0, 0.0), held_out, readout)


def _decide(
    report: CalibrationReport,
    run: Run,
    info: EvaluatorInfo,
    fit: _Fit,
    save: bool,
    is_about_metric: bool,
) -> None:
    """Saves the fit if it may be saved, and says what follows."""
    if not is_about_metric:
        report.decision = (
            "Not saved: the labels are on whole answers. "
            f"To fit them here, pass --metric {info.name}."
        )
        return
    if not info.judge_identity:
        report.decision = "Not saved: this metric asks no judge."
        return
    outcome = "It would help, but was not saved."
    if save:
        key = scorer_key(info.identity, info.judge_identity)
        report.version = save_calibration(
            run.store,
            info.name,
            key,
            *fit.scaling,
            helps=report.helps,
            labels=report.labels,
            readout=fit.readout,
        )
        outcome = f"Saved as version {report.version}. Later runs use it."
    if report.objection:
        report.decision = f"Later runs will not use this calibration: {report.objection}."
    else:
        how = "teaches the judge your standard" if fit.readout else "rescales the judge's scores"
        report.decision = f"This calibration {how}. {outcome}"


def _events(scores: Floats, info: EvaluatorInfo) -> Truths:
    return scores >= (info.threshold or 0)


def _agreement(scores: Floats, truths: Truths, info: EvaluatorInfo) -> Agreement:
    events, is_higher = _events(scores, info), info.direction == "higher"
    judge, label = events == is_higher, truths == is_higher
    cells = (judge & label, judge & ~label, ~judge & label, ~judge & ~label)
    agreed = int((events == truths).sum())
    bins = 5 if len(scores) < _FEW_LABELS else 10
    return Agreement(
        agreed / len(scores),
        share_interval(agreed, len(scores)),
        balanced_accuracy(events, truths),
        float(((scores - truths) ** 2).mean()),
        calibration_error(scores, truths, bins),
        Confusion(*(int(cell.sum()) for cell in cells)),
        reliability_bins(scores, truths, bins),
    )


def _objection(
    report: CalibrationReport, fit: _Fit, scores: Floats, truths: Truths, info: EvaluatorInfo
) -> str | None:
    """Why this calibration should not be used, if so."""
    held_out = fit.held_out
    ranking, fitted = (held_out, held_out) if fit.readout else (scores, fit.scaling(scores))
    # A useless judge errs less when flattened to the base rate, but then grades every case alike.
    is_flat = fit.scaling.slope <= 0 or len(set(_events(fitted, info))) < 2
    if is_flat or (auc(ranking, truths) or 0) < _LEAST_AUC:
        return "the judge hardly tells these passes from these failures"
    if report.calibrated and report.calibrated.agreement < report.raw.agreement:
        return "on held-out labels it agrees less often"
    gains = (scores - truths) ** 2 - (held_out - truths) ** 2
    if gains.mean() <= gains.std(ddof=1) / np.sqrt(len(gains)):
        return "on held-out labels it is not clearly better"
    return None


def _add_pass_rate(
    report: CalibrationReport, run: Run, evidence: _Evidence, verdicts: dict[int, Verdict]
) -> None:
    info, is_higher = evidence.info, evidence.info.direction == "higher"
    positions, scores = np.array(list(evidence.scores)), np.array(list(evidence.scores.values()))
    passed = (_events(scores, info) == is_higher).astype(float)
    judged = Judged(positions, scores if is_higher else 1 - scores, passed)
    sample = random_sample(run, verdicts, positions)
    report.pass_rate = pass_rate(run, sample, judged)
    if report.pass_rate is None:
        report.notes.append(
            f"A corrected pass rate needs {LEAST_SAMPLE} labels from the random queue, "
            f"and there are {len(sample)}."
        )
    if len(sample) < len(verdicts):
        report.notes.append(
            "Not all labels were drawn at random, so agreement over the whole run may differ."
        )
    if disputed := sum(verdict.passed is None for verdict in distinct(verdicts).values()):
        report.notes.append(
            f"The labellers disagree on {counted(disputed, 'output')}. "
            "Until that is settled, only the pass rate counts them."
        )


def _cascade(
    evidence: _Evidence,
    labels: dict[int, Verdict],
    scaling: Scaling,
    wanted: float,
    second: Run | None,
) -> Cascade:
    """Over the whole run. For a case with no label, the fitted curve gives its chance of error."""
    info, is_higher = evidence.info, evidence.info.direction == "higher"
    scores = np.array(list(evidence.scores.values()))
    chances = scaling(scores)
    for row, position in enumerate(evidence.scores):
        if position in labels:
            chances[row] = labels[position].passed == is_higher
    errors = np.where(_events(scores, info), 1 - chances, chances)
    second_accuracy = _accuracy_of(second, info.name, labels) if second else None
    later_errors = np.full(len(scores), 0 if second_accuracy is None else 1 - second_accuracy)
    found = fewest_escalations(scores, errors, later_errors, wanted)
    return Cascade(wanted, 1 - float(errors.mean()), second_accuracy, *found or ())


def _accuracy_of(second: Run, metric: str, labels: dict[int, Verdict]) -> float:
    passed = {verdict.labels[0].output_key: verdict.passed for verdict in labels.values()}
    agreed = []
    for result in second.results():
        if (key := output_key(result.sample)) in passed:
            verdicts = [each.passed for each in result.outcomes if each.metric == metric]
            agreed += [each == passed[key] for each in verdicts if each is not None]
    if len(agreed) < LEAST_LABELS:
        raise UsageError(
            f"Run {second.id} scored {metric} on {len(agreed)} of the labelled outputs, "
            f"and {LEAST_LABELS} are needed. "
            "Make it with: nilai eval:rescore RUN --judge SECOND_JUDGE"
        )
    return sum(agreed) / len(agreed)
