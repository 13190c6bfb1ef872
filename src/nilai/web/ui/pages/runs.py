"""The list of runs, and the form that starts a run or an experiment."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from nilai.engine.resume import kept_options
from nilai.options import EvaluateOptions, Option, Options
from nilai.run_records import RunRecord, RunSpec
from nilai.store.datasets import DatasetVersion, NoSuchDataset, list_datasets
from nilai.store.runs import list_runs, run_targets, search_runs
from nilai.web.security import json_response
from nilai.web.ui.api.run_options import NewExperiment, NewRun, offered, options_of
from nilai.web.ui.app_process import Task
from nilai.web.ui.charts import trends
from nilai.web.ui.rendering import Paging, fragment, render
from nilai.web.ui.standing import RunRow
from nilai.web.ui.state import PAGE_SIZE, Offset, Search, TheUi, UiState
from nilai.web.ui.tasks import StartExperiment, StartRun

router = APIRouter()


@router.get("/")
async def home() -> Response:
    return RedirectResponse("/evaluate")


@router.get("/evaluate")
def runs(
    request: Request, ui: TheUi, target: str = "", q: Search = "", offset: Offset = 0
) -> Response:
    found = search_runs(ui.store, q.strip(), target or None, offset, PAGE_SIZE + 1)
    shown = found[:PAGE_SIZE]
    # A run's change is from the one before it, even if a search or the page's end hides that one.
    nearby = list_runs(ui.store, target=target or None, offset=offset, limit=2 * PAGE_SIZE)
    records = list({record.id: record for record in (*shown, *nearby)}.values())
    totals = {run.id: run for run, _ in ui.runs_at_once(records) if run}
    history = sorted(totals.values(), key=lambda run: -run.record.created)
    answered = _when_answered(records)
    by_answers = sorted(history, key=lambda run: -answered[run.id])
    rows = []
    for record in shown:
        earlier = [run for run in by_answers if answered[run.id] < answered[record.id]]
        rows.append(RunRow(record, totals.get(record.id), earlier))
    return render(
        request,
        "runs.html",
        rows=rows,
        names=list(dict.fromkeys(name for row in rows if row.run for name in row.run.metrics)),
        picked=ui.existing(request.query_params.getlist("pick")),
        trends=trends(history, shown[0]) if shown and not q else {},
        targets=run_targets(ui.store),
        paging=Paging(offset, len(shown), len(found) > PAGE_SIZE),
    )


def _when_answered(records: list[RunRecord]) -> dict[str, float]:
    """Old answers that were scored again today are no change from yesterday's."""
    answered: dict[str, float] = {}
    for record in sorted(records, key=lambda each: each.created):
        answered[record.id] = answered.get(record.spec.rescored_from or "", record.created)
    return answered


@dataclass
class Setup:
    """What the form starts with. A choice in the address beats the run that it is `like`."""

    dataset: str
    kind: str
    target: str | None
    options: dict[str, Any]
    earlier: RunSpec | None


@router.get("/evaluate/new")
@router.get("/experiments/new")
def new_run(
    request: Request, ui: TheUi, dataset: str = "", like: str = "", kind: str = "", flow: str = ""
) -> Response:
    earlier = ui.record(like).spec if like else None
    datasets = {info.id: info for info in list_datasets(ui.store)}
    chosen = dataset or _dataset_of(earlier) or next(iter(datasets), "")
    info = _found(ui, chosen)
    if earlier and not dataset:
        usual_kind, usual_target = earlier.target_kind, earlier.target
    else:
        usual_kind, usual_target = (info.type, info.target) if info else ("flow", None)
    setup = Setup(chosen, kind or usual_kind, flow or usual_target, _options(earlier), earlier)
    return render(
        request,
        "new_run.html",
        setup=setup,
        datasets={chosen: info} | datasets if chosen else datasets,
        options=_offered_options(),
        is_experiment=request.url.path.startswith("/experiments"),
    )


@router.post("/evaluate/new")
def estimate_run(ui: TheUi, body: NewRun) -> Response:
    options: Options = {**options_of(body), "dry_run": True}
    return _estimate(ui, StartRun(body.flow, body.config or {}, body.dataset, options))


@router.post("/experiments/new")
def estimate_experiment(ui: TheUi, body: NewExperiment) -> Response:
    options: Options = {**options_of(body), "dry_run": True}
    return _estimate(ui, StartExperiment(body.flow, body.dataset, options))


def _estimate(ui: UiState, task: Task) -> Response:
    return json_response({"html": fragment("estimate.html", estimate=ui.processes.call(task))})


def _offered_options() -> dict[str, Option]:
    """Those that are written come first, and the switches last."""
    ranks = {"text": 0, "object": 0, "texts": 1, "switch": 3}
    options = offered(EvaluateOptions, "criteria").items()
    return dict(sorted(options, key=lambda item: ranks.get(item[1].form, 2)))


def _dataset_of(spec: RunSpec | None) -> str | None:
    return f"{spec.dataset_id}@{spec.dataset_version}" if spec and spec.dataset_id else None


def _found(ui: UiState, reference: str) -> DatasetVersion | None:
    try:
        return ui.dataset(reference).info
    except NoSuchDataset:
        return None


def _options(spec: RunSpec | None) -> dict[str, Any]:
    if spec is None:
        return {}
    return kept_options(spec) | {
        "context": None if spec.context_is_masked else spec.context,
        "repeats": spec.repeats,
        "evaluators": [info.name for info in spec.evaluators if not info.criterion],
        "criteria": [info.criterion["text"] for info in spec.evaluators if info.criterion],
    }
