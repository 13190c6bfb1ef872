"""The page that compares two runs."""

from collections.abc import Sequence
from functools import partial

from fastapi import APIRouter, Request, Response

from nilai.comparison.baseline import Mismatch
from nilai.comparison.comparison import Comparison, Kind, compare_runs
from nilai.comparison.diff import diff_outputs
from nilai.run_records import RunRecord
from nilai.store.runs import list_runs
from nilai.web.ui.api.experiments import AllowMismatch
from nilai.web.ui.rendering import Paging, render
from nilai.web.ui.state import Offset, TheUi, UiState

router = APIRouter()

_RUNS_OFFERED = 200
_CHANGES_SHOWN = 20


@router.get("/compare")
def compare(
    request: Request,
    ui: TheUi,
    baseline: str = "",
    candidate: str = "",
    allow_mismatch: AllowMismatch = False,
    kind: Kind | None = None,
    metric: str | None = None,
    offset: Offset = 0,
) -> Response:
    offered = list_runs(ui.store, limit=_RUNS_OFFERED)
    if len(offered) < 2 and not (baseline and candidate):
        return render(request, "compare.html", runs=[], pair=None)
    new = ui.record(candidate) if candidate else offered[0]
    old = ui.record(baseline) if baseline else _usual_baseline(new, offered)

    # A comparison may use a rescore of the baseline in its place.
    rescores = [each for each in offered if each.spec.rescored_from == old.id]
    stamp = tuple(ui.stamps([old, new, *rescores]).items())
    work = partial(_compared, ui, old.id, new.id, allow_mismatch)
    key = ("compare", old.id, new.id, allow_mismatch)
    found, is_current = ui.slow.get(key, stamp, work, old.done + new.done)
    comparison = found if isinstance(found, Comparison) else None
    changes, total = [], None
    if comparison:
        changes = comparison.cases(kind, metric or None, offset, _CHANGES_SHOWN + 1)
        total = None if metric else comparison.counts.get(kind or "", comparison.paired)
    shown = changes[:_CHANGES_SHOWN]
    diffs = [diff_outputs(each.baseline.sample, each.candidate.sample) for each in shown]
    return render(
        request,
        "compare.html",
        runs=list({record.id: record for record in (*offered, old, new)}.values()),
        pair=(old, new),
        comparison=comparison,
        mismatch=found if isinstance(found, Mismatch) else None,
        is_rescoring=any(each.status == "running" for each in rescores),
        is_current=is_current,
        changes=list(zip(shown, diffs, strict=True)),
        paging=Paging(offset, len(shown), len(changes) > _CHANGES_SHOWN, total, _CHANGES_SHOWN),
    )


def _usual_baseline(candidate: RunRecord, offered: Sequence[RunRecord]) -> RunRecord:
    """The run of the same target before the candidate, or else any other."""
    others = [each for each in offered if each.id != candidate.id]
    alike = (each for each in others if each.spec.target == candidate.spec.target)
    return next((each for each in alike if each.created < candidate.created), others[0])


def _compared(
    ui: UiState, baseline: str, candidate: str, allow_mismatch: bool
) -> Comparison | Mismatch:
    try:
        return compare_runs(ui.run(baseline), ui.run(candidate), allow_mismatch=allow_mismatch)
    except Mismatch as mismatch:
        return mismatch
