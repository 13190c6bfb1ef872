"""Datasets and their examples."""

import os
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field

from nilai.datasets.dataset import Dataset
from nilai.datasets.validation import Fault, Schemas
from nilai.errors import NilaiError, UsageError
from nilai.formats.genkit_rows import case_row
from nilai.records import Case
from nilai.store.dataset_edits import Changes
from nilai.store.datasets import DatasetType, list_datasets, page_of_examples
from nilai.values import fingerprint
from nilai.web.security import Refusal, json_response
from nilai.web.ui.api.bodies import (
    UPLOAD,
    Body,
    Encoding,
    Format,
    Names,
    ReadAs,
    Sheets,
    Upload,
    advice_without_flags,
    download,
)
from nilai.web.ui.app_process import Catalog
from nilai.web.ui.state import PAGE_SIZE, Limit, Offset, Search, TheUi, UiState
from nilai.web.ui.tasks import CheckDataset

router = APIRouter(tags=["Datasets"])

Seen = Annotated[
    int,
    Query(ge=1, description="The version that you read. A change by another since then gives 409."),
]
ExampleId = Annotated[str, Query(alias="id", description="The example's testCaseId.")]
Faults = dict[str, list[Fault]]


class DatasetSettings(Body):
    type: DatasetType = "flow"
    target: str | None = Field(
        None, max_length=500, description="The flow whose schemas the examples should fit."
    )


class NewDataset(DatasetSettings):
    id: str


class Example(Body):
    input: Any
    input_as: ReadAs = "text"
    reference: Any = None
    reference_as: ReadAs = "text"
    tags: Names = []

    def values(self, schemas: Schemas) -> tuple[Any, Any]:
        return self.typed("input", schemas.input), self.typed("reference", schemas.reference)


class NewExample(Example):
    test_case_id: str | None = None


@router.get("/datasets", summary="List the datasets")
def datasets(ui: TheUi) -> Response:
    return json_response(list_datasets(ui.store))


@router.post("/datasets", summary="Create a dataset", status_code=201)
def create(ui: TheUi, body: NewDataset) -> Response:
    return json_response(
        Dataset.create(body.id.strip(), type=body.type, target=body.target, store=ui.store).info,
        201,
    )


@router.get("/datasets/{dataset}", summary="Read a dataset, given as ID or ID@VERSION")
def read(ui: TheUi, dataset: str) -> Response:
    return json_response(ui.dataset(dataset).info)


@router.put("/datasets/{dataset}", summary="Change a dataset's type and target")
def configure(ui: TheUi, dataset: str, version: Seen, body: DatasetSettings) -> Response:
    opened = ui.dataset(dataset, version)
    opened.configure(type=body.type, target=body.target)
    return json_response(opened.info)


@router.delete("/datasets/{dataset}", summary="Delete a dataset with all its versions")
def delete(ui: TheUi, dataset: str, version: Seen) -> Response:
    ui.dataset(dataset, version).delete()
    return json_response({"deleted": dataset})


@router.get("/datasets/{dataset}/versions", summary="List a dataset's versions")
def versions(ui: TheUi, dataset: str) -> Response:
    return json_response(ui.dataset(dataset).versions())


@router.get("/datasets/{dataset}/examples", summary="List examples")
def examples(
    ui: TheUi, dataset: str, q: Search = "", offset: Offset = 0, limit: Limit = PAGE_SIZE
) -> Response:
    found = page_of_examples(
        ui.store, ui.dataset(dataset).info, search=q, offset=offset, limit=limit
    )
    return json_response([case_row(case) for case in found])


def _saved(dataset: Dataset, case: Case, schemas: Schemas, status: int) -> Response:
    return json_response(
        {"dataset": dataset.info, "example": case_row(case), "faults": schemas.faults(case)}, status
    )


@router.post("/datasets/{dataset}/examples", summary="Add an example", status_code=201)
def add(ui: TheUi, dataset: str, body: NewExample) -> Response:
    opened = ui.dataset(dataset)
    schemas = ui.schemas(opened, wait=True) or Schemas()
    return _saved(
        opened,
        opened.add(*body.values(schemas), id=body.test_case_id, tags=body.tags),
        schemas,
        201,
    )


@router.put(
    "/datasets/{dataset}/examples", summary="Replace an example's input, reference and tags"
)
def edit(ui: TheUi, dataset: str, example: ExampleId, version: Seen, body: Example) -> Response:
    opened = ui.dataset(dataset, version)
    schemas = ui.schemas(opened, wait=True) or Schemas()
    input, reference = body.values(schemas)
    return _saved(
        opened, opened.edit(example, input=input, reference=reference, tags=body.tags), schemas, 200
    )


@router.delete("/datasets/{dataset}/examples", summary="Remove an example")
def remove(ui: TheUi, dataset: str, example: ExampleId, version: Seen) -> Response:
    opened = ui.dataset(dataset, version)
    opened.remove(example)
    return json_response(opened.info)


@dataclass
class Import:
    ui: TheUi
    dataset: str
    version: Seen
    upload: Upload
    replace: Annotated[bool, Query(description="Also remove what is not in the file.")] = False
    input: Annotated[str | None, Query(description="The input's column.")] = None
    reference: Annotated[str | None, Query(description="The reference's column.")] = None
    no_reference: Annotated[bool, Query(alias="noReference")] = False
    sheet: Sheets = None
    encoding: Encoding = None

    def merge(self, *, dry_run: bool) -> Changes:
        opened, (path, name) = self.ui.dataset(self.dataset, self.version), self.upload
        schemas = self.ui.schemas(opened, wait=True) if opened.info.target else None
        with advice_without_flags():
            return opened.merge(
                path,
                replace=self.replace,
                mapping=self._mapping(),
                encoding=self.encoding or None,
                sheets=self.sheet or (),
                schemas=schemas,
                name=name,
                dry_run=dry_run,
            )

    def _mapping(self) -> dict[str, str]:
        columns = {"input": self.input, "reference": self.reference}
        mapping = {field: column for field, column in columns.items() if column}
        return mapping | {"reference": ""} if self.no_reference else mapping


def _changed(ui: UiState, dataset: str, changes: Changes) -> Response:
    counts = {str(verb): count for verb, count in changes.counts.items()}
    told = {"change": str(changes), **counts, "columns": changes.columns}
    return json_response({"dataset": ui.dataset(dataset).info, **told})


@router.post("/datasets/{dataset}/import", summary="Add a file's examples", openapi_extra=UPLOAD)
def import_file(
    importing: Annotated[Import, Depends()],
    dry_run: Annotated[bool, Query(alias="dryRun", description="Save nothing.")] = False,
) -> Response:
    return _changed(importing.ui, importing.dataset, importing.merge(dry_run=dry_run))


@router.post("/datasets/{dataset}/restore", summary="Bring back an earlier version")
def restore(
    ui: TheUi,
    dataset: str,
    version: Seen,
    earlier: Annotated[int, Query(alias="from", ge=1)],
    example: Annotated[str | None, Query(alias="id", description="Only this example.")] = None,
) -> Response:
    return _changed(ui, dataset, ui.dataset(dataset, version).restore(earlier, example))


@router.get("/datasets/{dataset}/export", summary="Download the examples")
def export(ui: TheUi, dataset: str, format: Format = "json") -> Response:
    opened = ui.dataset(dataset)
    return download(f"{opened.id}-{opened.version}.{format}", opened.export)


@router.get(
    "/datasets/{dataset}/validation", summary="Check every example against the target's schemas"
)
def validation(ui: TheUi, dataset: str) -> Response:
    opened = ui.dataset(dataset)
    if (schemas := ui.schemas(opened, wait=True)) is None:
        raise UsageError(
            f"Dataset {opened.id!r} has no target that the app offers to check it against."
        )
    faulty = find_faults(ui, opened, schemas)
    return json_response({"valid": not faulty, "errors": faulty})


def find_faults(ui: UiState, dataset: Dataset, schemas: Schemas) -> Faults:
    """No schema shows a Python flow's validators or parameters, so its own process is asked."""
    if schemas.input in (None, {"type": "string"}) and not dataset.validate(schemas):
        return {}
    catalog = ui.processes.catalog
    if catalog and catalog.is_python and dataset.info.target is not None:
        with suppress(NilaiError, Refusal):  # The app is broken or busy. The schemas still tell.
            task = CheckDataset(f"{dataset.id}@{dataset.version}")
            faults: Faults = ui.processes.call(task, catalog.timeout)
            return faults
    return dataset.validate(schemas)


def faults_at_once(ui: UiState, dataset: Dataset, schemas: Schemas) -> Faults | None:
    """Kept until the dataset or the code changes. None while a large dataset is being checked."""
    files = (ui.processes.catalog or Catalog()).files
    code = fingerprint([schemas.input, schemas.reference, list(map(_changed_at, files))])
    key = ("faults", dataset.id, dataset.version, code)
    return ui.slow.get(key, None, lambda: find_faults(ui, dataset, schemas), len(dataset)).value


def _changed_at(path: str) -> float | None:
    with suppress(OSError):
        return os.path.getmtime(path)
    return None
