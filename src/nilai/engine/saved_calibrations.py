"""Finds the calibrations that `review` has saved, and applies them to new scores."""

from collections.abc import Iterable, Mapping

from nilai.evaluators.evaluator import Evaluator
from nilai.judge.protocol import Answer, Judge
from nilai.records import Outcome
from nilai.run_records import Calibration
from nilai.store.calibrations import calibration_in_use
from nilai.store.database import Store
from nilai.values import fingerprint, probability_text

RAW_SCORE = "rawScore"


def scorer_key(evaluator_identity: str, judge_identity: str) -> str:
    """A calibration holds only for the evaluator and the judge whose scores it was fitted to."""
    return fingerprint([evaluator_identity, judge_identity], size=8)


def calibrations_for(
    store: Store, evaluators: Iterable[Evaluator], judges: Mapping[str, Judge]
) -> dict[str, Calibration]:
    keys = {
        each.name: scorer_key(each.identity, judges[each.name].identity)
        for each in evaluators
        if each.name in judges
    }
    return {
        name: found for name, key in keys.items() if (found := calibration_in_use(store, name, key))
    }


def apply_calibration(
    calibration: Calibration, evaluator: Evaluator, outcomes: list[Outcome]
) -> None:
    """Replace each probability and its verdict. The judge's own score stays in the details."""
    from nilai.stats.calibration import Scaling

    for outcome in outcomes:
        raw = outcome.value
        if outcome.score_id is not None or isinstance(raw, bool | str | None) or not 0 <= raw <= 1:
            continue
        value = float(Scaling(calibration.slope, calibration.intercept)(raw))
        was_out_of_depth = outcome.uncertain and not Answer.boolean(raw).is_close_call
        was_passed = outcome.passed
        outcome.value, outcome.passed = value, evaluator.outcomes(value)[0].passed
        outcome.uncertain = was_out_of_depth or Answer.boolean(value).is_close_call
        outcome.details = outcome.details | {RAW_SCORE: raw}
        outcome.details.pop("calibrated", None)
        if outcome.passed != was_passed:
            old, new = (probability_text(each, evaluator.threshold or 0) for each in (raw, value))
            turned = f"Your labels turn the judge's {old} into {new}, a {outcome.status.lower()}."
            outcome.reason = f"{turned} {outcome.reason or ''}".rstrip()
