"""The pages of experiments, and of any runs that are ranked like an experiment's variants."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from nilai.comparison.baseline import Mismatch
from nilai.comparison.ranking import Ranking, rank_runs
from nilai.errors import UsageError
from nilai.experiments.variants import MAX_VARIANTS
from nilai.results.run import Run
from nilai.run_records import ExperimentInfo, RunRecord
from nilai.store.runs import list_runs
from nilai.web.ui.api.experiments import AllowMismatch
from nilai.web.ui.charts import frontier
from nilai.web.ui.rendering import Paging, render
from nilai.web.ui.state import PAGE_SIZE, Offset, TheUi, UiState

router = APIRouter()

_CASES_SHOWN = 20


@router.get("/experiments")
def experiments(request: Request, ui: TheUi, offset: Offset = 0) -> Response:
    variants: dict[str, list[RunRecord]] = {}
    records = [record for record in list_runs(ui.store) if record.spec.experiment]
    copied = {record.spec.rescored_from for record in records}
    for record in records:
        if record.spec.experiment and record.id not in copied:
            variants.setdefault(record.spec.experiment.id, []).insert(0, record)
    shown = list(variants.items())[offset : offset + PAGE_SIZE]
    return render(
        request,
        "experiments.html",
        experiments=shown,
        errors={name: _errors_in(ui, its_records) for name, its_records in shown},
        paging=Paging.of(offset, len(variants)),
    )


def _errors_in(ui: UiState, records: Sequence[RunRecord]) -> int:
    return sum(run.summary.errored_cases for run, _ in ui.runs_at_once(records) if run)


@router.get("/experiments/{experiment_id}")
def experiment(
    request: Request, ui: TheUi, experiment_id: str, metric: str = "", offset: Offset = 0
) -> Response:
    records = ui.variants(experiment_id)
    info = records[0].spec.experiment
    metric = metric or (info and info.metric) or ""
    return _ranking_page(request, ui, records, info, metric, offset, allow_mismatch=True)


@router.get("/compare/many")
def many_runs(
    request: Request,
    ui: TheUi,
    run: Annotated[list[str], Query(min_length=2, max_length=MAX_VARIANTS)],
    metric: str = "",
    allow_mismatch: AllowMismatch = False,
    offset: Offset = 0,
) -> Response:
    records = [ui.record(reference) for reference in run]
    return _ranking_page(request, ui, records, None, metric, offset, allow_mismatch=allow_mismatch)


def _ranking_page(
    request: Request,
    ui: UiState,
    records: Sequence[RunRecord],
    info: ExperimentInfo | None,
    metric: str,
    offset: int,
    *,
    allow_mismatch: bool,
) -> Response:
    key = ("ranking", *(record.id for record in records), metric, allow_mismatch)
    stamp = (*ui.stamps(records).values(), *(record.spec.label for record in records))
    work = partial(_ranked, ui, records, metric, allow_mismatch)
    found, is_current = ui.slow.get(key, stamp, work, sum(record.done for record in records))
    ranking = found if isinstance(found, Ranking) else None
    return render(
        request,
        "experiment.html",
        records=records,
        info=info,
        metric=metric,
        ranking=ranking,
        refusal=found if isinstance(found, UsageError) else None,
        is_mismatch=isinstance(found, Mismatch),
        is_current=is_current,
        chart=ranking and frontier(ranking),
        grid=ranking.grid(offset, _CASES_SHOWN) if ranking else [],
        paging=Paging.of(offset, ranking.paired if ranking else 0, _CASES_SHOWN),
    )


def _ranked(
    ui: UiState, records: Sequence[RunRecord], metric: str, allow_mismatch: bool
) -> Ranking | UsageError:
    try:
        runs = Run.many(ui.store, records)
        return rank_runs(runs, metric or None, allow_mismatch=allow_mismatch)
    except UsageError as refusal:
        return refusal
