"""The page that compares two runs."""

from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response

from nilai.comparison.baseline import Mismatch
from nilai.comparison.comparison import Comparison, compare_runs
from nilai.comparison.diff import diff_outputs
from nilai.store.runs import list_runs
from nilai.web.ui.api.review import AllowMismatch
from nilai.web.ui.rendering import Paging, render
from nilai.web.ui.state import Offset, TheUi, UiState

router = APIRouter()

_RUNS_OFFERED = 200
_CHANGES_SHOWN = 20


def _compared(
    ui: UiState, baseline: str, candidate: str, allow_mismatch: bool
) -> Comparison | Mismatch:
    try:
        return compare_runs(ui.run(baseline), ui.run(candidate), allow_mismatch=allow_mismatch)
    except Mismatch as mismatch:
        return mismatch


@router.get("/compare")
def compare(
    request: Request,
    ui: TheUi,
    baseline: str = "",
    candidate: str = "",
    allow_mismatch: AllowMismatch = False,
    kind: Literal["worse", "better", "same"] | None = None,
    metric: str | None = None,
    offset: Offset = 0,
) -> Response:
    offered = list_runs(ui.store, limit=_RUNS_OFFERED)
    if len(offered) < 2 and not (baseline and candidate):
        return render(request, "compare.html", runs=[], pair=None)
    new = ui.record(candidate) if candidate else offered[0]
    others = [each for each in offered if each.id != new.id]
    earlier = (
        each
        for each in others
        if each.created < new.created and each.spec.target == new.spec.target
    )
    old = ui.record(baseline) if baseline else next(earlier, others[0])

    stamp, key = tuple(ui.stamps([old, new]).values()), ("compare", old.id, new.id, allow_mismatch)
    found, is_current = ui.slow.get(
        key, stamp, partial(_compared, ui, old.id, new.id, allow_mismatch), old.done + new.done
    )
    comparison = found if isinstance(found, Comparison) else None
    changes = (
        comparison.cases(kind, metric or None, offset, _CHANGES_SHOWN + 1) if comparison else []
    )
    shown = changes[:_CHANGES_SHOWN]
    total = (
        None if metric or not comparison else comparison.counts[kind] if kind else comparison.paired
    )
    return render(
        request,
        "compare.html",
        runs=list({record.id: record for record in (*offered, old, new)}.values()),
        pair=(old, new),
        comparison=comparison,
        mismatch=found if isinstance(found, Mismatch) else None,
        is_current=is_current,
        changes=[
            (each, diff_outputs(each.baseline.sample, each.candidate.sample)) for each in shown
        ],
        paging=Paging(offset, len(shown), len(changes) > _CHANGES_SHOWN, total, _CHANGES_SHOWN),
    )
