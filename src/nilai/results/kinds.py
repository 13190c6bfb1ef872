"""A metric has one kind of score. Only a whole run shows which scores are the odd ones."""

from collections.abc import Iterator

from nilai.records import Outcome, Result
from nilai.results.run import Run
from nilai.results.sheet import ERRORED
from nilai.store.housekeeping import replace_results


def with_one_kind(run: Run) -> Run:
    """Saves the odd scores as errors, so that results, exports and pages agree with the summary."""
    if not any(metric.mixed for metric in run.metrics.values()):
        return run
    replace_results(run.store, run.id, _corrected(run))
    return Run.of(run.store, run.id)


def _corrected(run: Run) -> Iterator[Result]:
    rows = {position: row for row, position in enumerate(run.sheet.positions)}
    for result in run.results():
        if (row := rows.get(result.position)) is None:
            continue
        errors = {
            outcome.evaluator: _as_error(outcome)
            for outcome in result.outcomes
            if outcome.state == "scored"
            and run.sheet.metrics[outcome.metric].states[row] == ERRORED
        }
        if errors:  # As with any error, the evaluator's other scores for this case go too.
            kept = [outcome for outcome in result.outcomes if outcome.evaluator not in errors]
            result.outcomes = [*kept, *errors.values()]
            yield result


def _as_error(outcome: Outcome) -> Outcome:
    reason = (
        f"{outcome.metric} gave {outcome.value!r:.80} here, but numbers for other cases. "
        "Return one kind of score."
    )
    return Outcome(outcome.evaluator, "errored", reason=reason)
