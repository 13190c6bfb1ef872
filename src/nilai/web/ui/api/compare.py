"""Comparing runs."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from nilai.comparison.comparison import compare_runs
from nilai.web.security import json_response
from nilai.web.ui.state import TheUi

router = APIRouter(tags=["Runs"])

AllowMismatch = Annotated[
    bool, Query(alias="allowMismatch", description="Compare although the scoring differs.")
]


@router.get("/compare", summary="Compare a candidate run with a baseline")
def compare(
    ui: TheUi, baseline: str, candidate: str, allow_mismatch: AllowMismatch = False
) -> Response:
    return json_response(
        compare_runs(ui.run(baseline), ui.run(candidate), allow_mismatch=allow_mismatch).to_json()
    )
