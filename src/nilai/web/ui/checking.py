"""Checks a dataset's examples against its flow, as a run would check them."""

import os
from contextlib import suppress

from nilai.datasets.dataset import Dataset
from nilai.datasets.validation import Fault, Schemas
from nilai.errors import NilaiError
from nilai.values import fingerprint
from nilai.web.security import Refusal
from nilai.web.ui.app_process import Catalog
from nilai.web.ui.state import UiState
from nilai.web.ui.tasks import CheckDataset

Faults = dict[str, list[Fault]]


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
