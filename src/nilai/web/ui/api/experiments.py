"""Comparing two runs, and starting, following and reading experiments."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from nilai.comparison.comparison import compare_runs
from nilai.errors import UsageError
from nilai.experiments.experiment import Experiment
from nilai.results.run import Run
from nilai.store.runs import request_stop
from nilai.web.security import json_response
from nilai.web.ui.api.run_options import NewExperiment, Resumption, options_of
from nilai.web.ui.state import TheUi
from nilai.web.ui.tasks import ResumeExperiment, StartExperiment

router = APIRouter(tags=["Comparisons and experiments"])

AllowMismatch = Annotated[
    bool, Query(alias="allowMismatch", description="Compare although the scoring differs.")
]


def _started(experiment_id: str) -> Response:
    return json_response({"experimentId": experiment_id}, 202)


@router.post("/experiments", summary="Run each combination of some values", status_code=202)
def start(ui: TheUi, body: NewExperiment) -> Response:
    options = options_of(body)
    if not options.get("evaluators") and not options.get("criteria"):
        raise UsageError("An experiment ranks its variants by their scores. Choose a metric.")
    reply = ui.processes.call(StartExperiment(body.flow, body.dataset, options))
    return json_response(reply) if options.get("dry_run") else _started(reply)


@router.get("/experiments/{experiment}", summary="Rank an experiment's variants")
def read(ui: TheUi, experiment: str, metric: str | None = None) -> Response:
    runs = Run.many(ui.store, ui.variants(experiment))
    return json_response(Experiment(runs, metric).to_json())


@router.post("/experiments/{experiment}/cancel", summary="Stop an experiment", status_code=202)
def cancel(ui: TheUi, experiment: str) -> Response:
    for record in ui.variants(experiment):
        request_stop(ui.store, record.id)
    ui.processes.end_if_stuck(experiment)
    return _started(experiment)


@router.post("/experiments/{experiment}/resume", summary="Finish an experiment", status_code=202)
def resume(ui: TheUi, experiment: str, body: Resumption | None = None) -> Response:
    options = options_of(body) if body else {}
    return _started(ui.processes.call(ResumeExperiment(ui.variants(experiment), options)))


@router.get("/compare", summary="Compare a candidate run with a baseline")
def compare(
    ui: TheUi, baseline: str, candidate: str, allow_mismatch: AllowMismatch = False
) -> Response:
    return json_response(
        compare_runs(ui.run(baseline), ui.run(candidate), allow_mismatch=allow_mismatch).to_json()
    )
