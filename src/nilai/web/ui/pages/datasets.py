"""The pages of datasets."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from nilai.records import Case
from nilai.store.datasets import (
    NoSuchDataset,
    ids_mentioning,
    list_datasets,
    list_versions,
    page_of_examples,
)
from nilai.store.runs import list_runs
from nilai.web.security import json_response
from nilai.web.ui.api.datasets import Import, faults_at_once
from nilai.web.ui.rendering import Paging, fragment, render
from nilai.web.ui.state import PAGE_SIZE, Offset, Search, TheUi, UiState

router = APIRouter()

_VERSIONS_SHOWN = 100
_RUNS_SEARCHED = 200
_RUNS_SHOWN = 5


@router.get("/datasets")
def datasets(request: Request, ui: TheUi) -> Response:
    return render(request, "datasets.html", datasets=list_datasets(ui.store))


@router.get("/datasets/{reference}")
def dataset(
    request: Request,
    ui: TheUi,
    reference: str,
    q: Search = "",
    offset: Offset = 0,
    misfits: bool = False,
    example: str | None = None,
    removed: str | None = None,
    was: int = 0,
) -> Response:
    opened = ui.dataset(reference)
    info, schemas = opened.info, ui.schemas(opened)
    faults = faults_at_once(ui, opened, schemas) if schemas else None
    ids = ids_mentioning(ui.store, info, q.strip()) if q.strip() else None
    if misfits:
        found = None if ids is None else set(ids)
        ids = [each for each in faults or () if found is None or each in found]
    if ids is None:
        examples = page_of_examples(ui.store, info, search="", offset=offset, limit=PAGE_SIZE)
    else:
        examples = [opened[each] for each in ids[offset : offset + PAGE_SIZE]]
    versions = list_versions(ui.store, info.id, _VERSIONS_SHOWN)
    runs = list_runs(ui.store, limit=_RUNS_SEARCHED)
    is_removed = removed is not None and _example(ui, reference, removed) is None
    return render(
        request,
        "dataset.html",
        dataset=info,
        versions=versions,
        is_latest=info.version == versions[0].version,
        examples=examples,
        paging=Paging.of(offset, info.size if ids is None else len(ids)),
        schemas=schemas,
        faults=faults,
        opened=_example(ui, reference, example),
        removed=_example(ui, f"{info.id}@{was}", removed) if is_removed else None,
        runs=[run for run in runs if run.spec.dataset_id == info.id][:_RUNS_SHOWN],
    )


def _example(ui: UiState, reference: str, example_id: str | None) -> Case | None:
    with suppress(NoSuchDataset):
        return None if example_id is None else ui.dataset(reference)[example_id]
    return None


@router.post("/datasets/{dataset}/import")
def import_preview(importing: Annotated[Import, Depends()]) -> Response:
    html = fragment("import_preview.html", changes=importing.merge(dry_run=True))
    return json_response({"html": html})
