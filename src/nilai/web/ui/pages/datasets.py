"""The pages of datasets."""

from functools import partial

from fastapi import APIRouter, Request, Response

from nilai.datasets.dataset import Dataset
from nilai.datasets.validation import Schemas
from nilai.records import Case
from nilai.store.datasets import list_datasets, list_versions, page_of_examples
from nilai.store.runs import list_runs
from nilai.values import fingerprint
from nilai.web.ui.rendering import Paging, render
from nilai.web.ui.state import PAGE_SIZE, Offset, Search, TheUi

router = APIRouter()

_VERSIONS_SHOWN = 100
_RUNS_SEARCHED = 200


@router.get("/datasets")
def datasets(request: Request, ui: TheUi) -> Response:
    return render(request, "datasets.html", datasets=list_datasets(ui.store))


def _misfits(dataset: Dataset, schemas: Schemas) -> list[str]:
    return list(dataset.validate(schemas))


@router.get("/datasets/{reference}")
def dataset(
    request: Request,
    ui: TheUi,
    reference: str,
    q: Search = "",
    offset: Offset = 0,
    misfits: bool = False,
    example: str | None = None,
) -> Response:
    opened = ui.dataset(reference)
    info, schemas = opened.info, ui.schemas(opened)
    misfit_ids = None
    if schemas:
        key = ("misfits", info.id, info.version, fingerprint(schemas))
        misfit_ids = ui.slow.get(key, None, partial(_misfits, opened, schemas), info.size).value
    examples: list[Case]
    if misfits and not q:
        examples = [
            opened[case_id] for case_id in (misfit_ids or [])[offset : offset + PAGE_SIZE + 1]
        ]
    else:
        examples = page_of_examples(
            ui.store, info, search=q.strip(), offset=offset, limit=PAGE_SIZE + 1
        )
    total = None if q else len(misfit_ids or ()) if misfits else info.size
    versions = list_versions(ui.store, info.id, _VERSIONS_SHOWN)
    runs = [
        run for run in list_runs(ui.store, limit=_RUNS_SEARCHED) if run.spec.dataset_id == info.id
    ]
    return render(
        request,
        "dataset.html",
        dataset=info,
        versions=versions,
        is_latest=info.version == versions[0].version,
        examples=examples[:PAGE_SIZE],
        paging=Paging(offset, len(examples[:PAGE_SIZE]), len(examples) > PAGE_SIZE, total),
        schemas=schemas,
        misfit_ids=misfit_ids,
        opened=None if example is None else opened[example],
        runs=runs[:5],
    )
